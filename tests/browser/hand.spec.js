import { button, chartInk, expect, field, notice, tap, test, total } from "./fixtures.js";

test("five taps make a hand, and two change a card", async ({ page }) => {
  await page.goto("/?view=hand");
  await tap(page, "5 of clubs", "5 of diamonds");
  await expect(total(page)).toHaveText("2");
  await expect(button(page, "5 of clubs")).toBeDisabled();
  await tap(page, "5 of spades", "jack of hearts", "5 of hearts");
  await expect(total(page)).toHaveText("29");
  await expect(page).toHaveURL("/?view=hand&cards=5C,5D,5S,JH&starter=5H");
  await expect.poll(() => chartInk(page)).not.toBe(0);
  const best = await chartInk(page);

  await tap(page, "Card 4: jack of hearts", "king of spades");
  await expect(total(page)).toHaveText("28");
  await expect.poll(() => chartInk(page)).not.toBe(best);
});

test("the deck works by arrow keys", async ({ page }) => {
  await page.goto("/?view=hand");
  await button(page, "ace of clubs").focus();
  for (const key of ["ArrowRight", "Enter", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(field(page, "Or type the cards")).toHaveValue("2C,2D");
});

test("typed cards are counted aloud, and a combination lights its cards", async ({ page }) => {
  await page.goto("/?view=hand");
  await field(page, "Or type the cards").fill("3c 4♦ 4h 5s zz 6c");
  await expect(page.getByText("Fifteen two, fifteen four, and a double run of four is fourteen.")).toBeVisible();
  await expect(notice(page)).toHaveText(/“zz” is not a card/);
  await page.getByRole("button", { name: /^Pair/ }).tap();
  await expect(page.locator(".slot.lit")).toHaveText([/4♦/, /4♥/]);
});

test("a nob in the crib points to the house rule", async ({ page }) => {
  await page.goto("/?view=hand&cards=2C,4D,6H,JS&starter=8S&crib=1");
  await expect(total(page)).toHaveText("1");
  await tap(page, "Show the switch");
  await expect(page.getByLabel("No nob in the crib")).toBeFocused();
  await page.keyboard.press("Space");
  await expect(total(page)).toHaveText("0");
  await expect(page).toHaveURL(/cribnobs=0/);
});

test("counting it myself totals a claim with no cards", async ({ page }) => {
  await page.goto("/?view=hand&quiz=1");
  await tap(page, "More fifteens", "More fifteens", "More pairs", "Of 4", "Double");
  await expect(total(page)).toHaveText("14");
  await expect.poll(() => chartInk(page)).not.toBe(0);
});

test("the answer stays hidden until asked for, then names the mistakes", async ({ page }) => {
  await page.goto("/?view=hand&cards=2C,3D,4H,8C&starter=5S&quiz=1");
  await tap(page, "More fifteens", "More fifteens", "Of 3");
  await page.getByLabel("His nob").check();
  await expect(total(page)).toHaveText("8");
  await expect(page.locator(".combinations")).toHaveCount(0);
  await tap(page, "Show the answer");
  await expect(page.locator(".verdict li")).toHaveText([/Missed 1 point for runs/, /Overclaimed 1 point for his nob/]);

  await tap(page, "Deal a hand");
  await expect(total(page)).toHaveText("0");
  await expect(page.locator(".slot .vacant, .verdict")).toHaveCount(0);
});
