import { button, chartInk, doubleTap, expect, expectInSight, expectSound, field, notice, press, tap, test, total, undo } from "./fixtures.js";

const DOUBLE_DOUBLE = "/?view=hand&cards=4C,4D,5H,5S&starter=6C";
const slots = (page) => page.getByRole("group", { name: "Cards picked" });
const deck = (page) => page.getByRole("group", { name: "Deck" });
const litRows = (page) => page.locator(".combinations").getByRole("button", { pressed: true });

test.use({ viewport: { width: 360, height: 640 } });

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

test("the cards, the total, its name, its rarity and the chart are on the first screen", async ({ page }) => {
  await page.goto(DOUBLE_DOUBLE);
  const name = page.getByText("Four fifteens and a double-double run of three");
  const rarity = page.getByText("1 in 3,456 random hands is this good");
  await expectInSight(page, slots(page), total(page), name, rarity, page.getByTestId("chart"));
  await expect(page.locator(".combinations").getByRole("button")).toHaveCount(10);
  await expectSound(page);
});

test("with four cards the deck shares the screen, and shows what each starter would bring", async ({ page }) => {
  await page.goto("/?view=hand&cards=5C,5D,5S,JH");
  const outlook = page.getByText("After the cut: 14 to 29, average 16.5");
  await expectInSight(page, slots(page), total(page), outlook, page.getByTestId("chart"), deck(page));
  await expect(button(page, "5 of hearts").locator(".card-score")).toHaveText("29");
  await expect(page.locator(".outcome .row-points").first()).toHaveText("29");
  await expectSound(page);

  await tap(page, "Count it myself");
  await expect(page.locator(".card-score:visible, .outcome")).toHaveCount(0);
});

test("a double tap on the fifth card does nothing more, and a cleared hand comes back", async ({ page }) => {
  await page.goto("/?view=hand&cards=5C,5D,5S,JH");
  await doubleTap(button(page, "5 of hearts"));
  await expect(page).toHaveURL("/?view=hand&cards=5C,5D,5S,JH&starter=5H");
  await expect(deck(page)).toBeHidden();

  await tap(page, "Reset");
  await expect(total(page)).toHaveText("0");
  await press(undo(page));
  await expect(total(page)).toHaveText("29");
});

test("the deck works by arrow keys", async ({ page }) => {
  await page.goto("/?view=hand");
  await button(page, "ace of clubs").focus();
  for (const key of ["ArrowRight", "Enter", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(field(page, "Or type the cards")).toHaveValue("2C,2D");

  // The deck folds away after the fifth card, and hands the focus on.
  for (const key of ["ArrowRight", "Enter", "ArrowRight", "Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(button(page, "Starter: 5 of diamonds")).toBeFocused();
});

test("typed cards are counted aloud, and a combination lights its cards", async ({ page }) => {
  await page.goto("/?view=hand");
  await field(page, "Or type the cards").fill("3c 4♦ 4h 5s zz 6c");
  await expect(page.getByText("Fifteen two, fifteen four, and a double run of four is fourteen.")).toBeVisible();
  await expect(notice(page)).toHaveText(/“zz” is not a card/);
  await expect.poll(() => chartInk(page)).not.toBe(0);
  const unlit = await chartInk(page);

  await press(page.getByRole("button", { name: /^Pair/ }));
  await expect(page.locator(".slot.lit")).toHaveText([/4♦/, /4♥/]);
  await expect.poll(() => chartInk(page)).not.toBe(unlit);
  await expectInSight(page, slots(page));
});

test("a segment lights its row and its cards, and a card lights its combinations", async ({ page }) => {
  await page.goto(DOUBLE_DOUBLE);
  await page.getByTestId("chart").tap({ position: { x: 125, y: 10 } });
  await expect(litRows(page)).toHaveAccessibleName("Pair for 2: 4 of clubs, 4 of diamonds");
  await expect(page.locator(".slot.lit")).toHaveText([/4♣/, /4♦/]);

  await tap(page, "Card 1: 4 of clubs");
  await expect(litRows(page)).toHaveCount(5);
  await expect(page.locator(".slot.lit")).toHaveCount(0);
});

test("typed cards, and what they make, are in sight together, with the keyboard up too", async ({ page }) => {
  const typed = field(page, "Or type the cards");
  for (const height of [640, 340]) {
    await page.setViewportSize({ width: 360, height });
    for (const [view, cards, makes] of [["hand", "4c 4d 5h 5s 6c", "24"], ["discard", "7c 9h 5h 5c 5d js", "20.37"], ["pegging", "4 6 5", "5"]]) {
      await page.goto(`/?view=${view}`);
      await typed.pressSequentially(cards);
      await expect(total(page)).toHaveText(makes);
      await expectInSight(page, total(page), typed);
      await typed.click({ trial: true });
    }
  }
});

test("five typed cards take the place of the starter too", async ({ page }) => {
  await page.goto("/?view=hand&cards=5C,5H,6S,JH&starter=4H");
  await field(page, "Or type the cards").fill("7c 8d 8h 9s 7h");
  await expect(total(page)).toHaveText("24");
});

test("a nob in the crib points to the house rule, which the stage names", async ({ page }) => {
  await page.goto("/?view=hand&cards=2C,4D,6H,JS&starter=8S&crib=1");
  await expect(total(page)).toHaveText("1");
  await tap(page, "Show the switch");
  await expect(button(page, "No nob in the crib")).toBeFocused();
  await page.keyboard.press("Space");
  await expect(total(page)).toHaveText("0");
  await expect(page).toHaveURL(/cribnobs=0/);
  await expect(page.locator(".stage")).toContainText("House rules: no nob in the crib.");
});

test("counting it myself totals a claim with no cards", async ({ page }) => {
  await page.goto("/?view=hand&quiz=1");
  await doubleTap(button(page, "More fifteens"));
  await tap(page, "More pairs", "Of 4", "Double");
  await expect(total(page)).toHaveText("14");
  await expect.poll(() => chartInk(page)).not.toBe(0);
  await expectSound(page);

  await expect(button(page, "Four sevens")).toHaveCount(0);
  await tap(page, "Four sevens add 11", "Four sevens");
  await expect(total(page)).toHaveText("25");
});

test("the answer stays hidden until asked for, then names the mistakes in sight", async ({ page }) => {
  await page.goto("/?view=hand&cards=2C,3D,4H,8C&starter=5S&quiz=1");
  await tap(page, "More fifteens", "More fifteens", "Of 3", "His nob");
  await expect(total(page)).toHaveText("8");
  await expect(page.locator(".combinations")).toHaveCount(0);
  await tap(page, "Check my count");
  const mistakes = page.locator(".mistakes p");
  await expect(mistakes).toHaveText([/Missed 1 point for runs/, /Overclaimed 1 point for his nob/]);
  await expectInSight(page, page.getByText("It is 8, but not as you counted it."), mistakes.last());

  await tap(page, "Practise");
  await expect(field(page, "What is this hand worth?")).toBeVisible();
  await expect(page.locator(".slot .vacant, .mistakes, .judgement:visible")).toHaveCount(0);
});

test("a changed card, picked or typed, clears the old answer", async ({ page }) => {
  const changes = [() => tap(page, "Starter: 6 of clubs", "6 of hearts"), () => field(page, "Starter").fill("6H")];
  for (const change of changes) {
    await page.goto(`${DOUBLE_DOUBLE}&quiz=1&fifteens=4&pairs=2&run=3&runs=4&answer=1`);
    await expect(page.locator(".judgement")).toHaveText("Right: you counted all 24.");
    await change();
    await expect(page.locator(".judgement")).toBeHidden();
    await expect(field(page, "What is this hand worth?")).toBeVisible();
  }
});

test("the whole deck is in sight when a card is changed from far down the page", async ({ page }) => {
  await page.goto("/?view=hand&cards=4C,4D,5H,5S&starter=6C");
  await page.locator(".spoken").scrollIntoViewIfNeeded();
  await page.evaluate(() => scrollBy(0, 200));
  await press(page.getByRole("button", { name: /^Starter:/ }));
  await expectInSight(page, page.getByRole("group", { name: "Deck" }));
  await page.getByRole("group", { name: "Deck" }).getByRole("button").first().tap({ trial: true });
});
