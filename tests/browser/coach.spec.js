import { button, chartInk, doubleTap, expect, expectInSight, expectSound, field, notice, press, redo, tap, test, total, undo } from "./fixtures.js";
import { menu, startGame } from "./games.js";

const verdict = (page) => page.getByTestId("verdict");

test("with both scores Discard ranks by the chance of winning, and says why", async ({ page }) => {
  await page.goto("/?view=discard&cards=5C,5D,JH,KS,7C,8D&crib=theirs");
  await expect(total(page)).toHaveText("5.31");
  await expect(page.locator(".stage")).not.toContainText(/Wins|%/);

  await press(page.getByText("Play to the score", { exact: true }));
  await field(page, "My score").fill("111");
  await expect(notice(page)).toHaveText(/Give both scores/);
  await field(page, "Their score").fill("121");
  await expect(notice(page)).toHaveText(/is over at 121/);
  await field(page, "Their score").fill("108");
  await expect(page).toHaveURL(/me=111&them=108/);

  await page.reload();
  await expect(verdict(page)).toHaveText("You need 10 and count first: this keeps 10 for certain.");
  await expect(page.getByText("Wins >99.9% from 111–108")).toBeVisible();
  await expect(page.getByTestId("chart")).toHaveAccessibleName(/^Chance of winning by throw/);
  await expect.poll(() => chartInk(page)).not.toBe(0);
  await expectSound(page);
});

test("Pegging advises from the cards held, and a tap lays one", async ({ page }) => {
  await page.goto("/?view=pegging&cards=9,2");
  await expect(verdict(page)).toBeHidden();
  await press(page.getByText("Which card should I lay?", { exact: true }));
  await field(page, "My cards").fill("k 8 4 x");
  await expect(notice(page)).toHaveText(/“x” is not a card/);
  await expect(verdict(page)).toHaveText(/^Lay the 4: fifteen for 2/);

  const cards = page.getByRole("group", { name: "My cards, best first" }).getByRole("button");
  await expect(cards.last()).toContainText("Leaves 21: fifteen cards make 31");
  await expectSound(page);
  await doubleTap(cards.first());
  await expect(page).toHaveURL(/cards=9,2,4&hold=K,8&holder=pone$/);
  await expect(verdict(page)).toBeHidden();
});

test("counting practice records only the first answer to a hand that it dealt", async ({ page }) => {
  const answer = async (guess) => {
    await field(page, "What is this hand worth?").fill(guess);
    await tap(page, "Check");
  };
  await page.goto("/?view=hand&cards=5C,5D,5S,JH&starter=5H&quiz=1");
  await answer("29");
  await expect(total(page)).toHaveText("29");
  await expect(page.getByText("Streak 1")).toHaveCount(0);

  await doubleTap(button(page, "Practise"));
  await expect(field(page, "What is this hand worth?")).toBeFocused();
  await expect(total(page)).toHaveCount(0);
  await answer("19");
  await expect(page.getByText("Streak 0, best 0", { exact: true })).toBeVisible();

  const right = await total(page).textContent();
  await press(undo(page));
  await answer(right);
  await page.reload();
  await expect(page.getByText("Streak 0, best 0", { exact: true })).toBeVisible();
  await expectInSight(page, total(page), button(page, "Next hand"));
  await expectSound(page);
});

test("pegging practice asks for a card, and keeps its own record", async ({ page }) => {
  await page.goto("/?view=pegging");
  await tap(page, "Practise");
  await expect(verdict(page)).toHaveText("Which card would you lay?");
  await press(page.getByRole("group", { name: "My cards" }).getByRole("button", { disabled: false }).first());
  await expect(verdict(page)).toHaveText(/Lay the /);
  await expect(page.locator("summary", { hasText: "My practice" })).toHaveText(/best [01]/);
});

test("throwing practice never shows its answer early", async ({ page }) => {
  await page.goto("/?view=discard");
  await page.evaluate(() => {
    const note = () => (window.wasShown ||= /Throw |Best:/.test(document.querySelector(".stage")?.textContent));
    new MutationObserver(note).observe(document.body, { childList: true, characterData: true, subtree: true });
  });
  await tap(page, "Practise");
  await press(undo(page));
  await press(redo(page));
  const cards = page.getByRole("group", { name: "Cards dealt" }).getByRole("button");
  await press(cards.nth(0));
  expect(await page.evaluate(() => window.wasShown)).toBe(false);

  await press(cards.nth(5));
  await expect(total(page)).toBeVisible();
  expect(await page.evaluate(() => window.wasShown)).toBe(true);
  await tap(page, "Next hand");
  await expect(total(page)).toHaveCount(0);
});

for (const timezoneId of ["Pacific/Auckland", "America/Los_Angeles"]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test("the hand of the day is the same for everyone", async ({ page }) => {
      await page.clock.setFixedTime("2026-12-26T20:00:00Z");
      await page.goto("/?view=hand");
      await press(page.getByRole("link", { name: "Hand of the day" }));
      await expect(page).toHaveURL("/?view=hand&cards=QS,AD,3C,7D&starter=9D&quiz=1&day=2026-12-26");
      await expect(total(page)).toHaveCount(0);
    });
  });
}

test("a game of two shows its chances until they are hidden, and ends with their course", async ({ page }) => {
  const chances = page.locator(".score-aside:visible");
  await startGame(page, "cribbage", "To 61");
  await expect(chances).toHaveText(["54% to win", "46% to win"]);
  await tap(page, "8 in Bob’s hand", "8 in Ann’s hand", "4 in Ann’s crib");
  await expect(chances.first()).not.toHaveText("54% to win");

  await menu(page, "Show chances");
  await page.reload();
  await expect(button(page, "2 in Ann’s hand")).toBeVisible();
  await expect(chances).toHaveCount(0);

  await tap(page, "2 in Ann’s hand", "16 in Bob’s hand", "16 in Bob’s crib", "14 in Bob’s hand", "0 in Ann’s hand", "0 in Ann’s crib");
  await tap(page, "0 in Ann’s hand", "7 in Bob’s hand");
  await expect(page.getByText(/^Deal 2 turned the game: Bob went from \d+% to .?\d+%\.$/)).toBeVisible();
  await expectSound(page);
});

test("a game of three has no chances", async ({ page }) => {
  await startGame(page, "cribbage", "3");
  await expect(page.locator(".stage")).not.toContainText("%");
});

test("practice has a plain way out", async ({ page }) => {
  await page.goto("/?view=discard");
  await tap(page, "Practise");
  await press(page.getByRole("link", { name: "Hand", exact: true }));
  await press(page.getByRole("link", { name: "Discard", exact: true }));
  await expectInSight(page, button(page, "Stop practising"));
  await tap(page, "Stop practising");
  await expect(page.getByRole("group", { name: "Deck" })).toBeVisible();
});
