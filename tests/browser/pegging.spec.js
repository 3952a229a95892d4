import { button, chartInk, expect, field, notice, tap, test, total } from "./fixtures.js";

test("one tap a card, with the reason, the go and undo", async ({ page }) => {
  await page.goto("/?view=pegging");
  await tap(page, "4", "6", "5");
  await expect(page.locator(".spoken")).toHaveText("“Run of three and fifteen, for 5.”");
  const ink = await chartInk(page);
  await tap(page, "king", "7");
  await expect(notice(page)).toHaveText(/would make 32/);
  await expect(page.getByTestId("count")).toHaveText("25");
  await tap(page, "Go, then play it");
  await expect(page.getByTestId("count")).toHaveText("7");
  await expect(total(page)).toHaveText("6");
  await expect(page).toHaveURL("/?view=pegging&cards=4,6,5,K,go,7");
  expect(await chartInk(page)).not.toBe(ink);
  await tap(page, "Undo", "Undo");
  await expect(total(page)).toHaveText("5");
  await field(page, "Or type the cards").fill("a a a a a");
  await expect(notice(page)).toHaveText(/fifth ace/);
});

test("six taps rank the throws, and a tap on one shows its chart", async ({ page }) => {
  await page.goto("/?view=discard");
  await tap(page, "7 of clubs", "9 of hearts", "5 of hearts", "5 of clubs", "5 of diamonds", "jack of spades", "Random");
  const throws = page.locator(".throws button");
  await expect(throws).toHaveCount(15);
  await expect(total(page)).toHaveText("20.91");
  const ink = await chartInk(page);
  await throws.nth(1).tap();
  await expect(page).toHaveURL(/opponent=random&throw=9H,JS/);
  expect(await chartInk(page)).not.toBe(ink);
  await expect(page.locator(".slot.lit")).toHaveText([/9 of hearts/, /jack of spades/]);
  await expect(page.getByTestId("chart")).toBeInViewport();
  await throws.first().tap();
  await tap(page, "Their crib");
  await expect(total(page)).toHaveText("12.40");
  await tap(page, "Clear the cards");
  await expect(button(page, "7 of clubs")).toBeVisible();
});
