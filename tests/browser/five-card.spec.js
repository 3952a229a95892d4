import { expect, field, press, tap, test, total } from "./fixtures.js";
import { scores } from "./games.js";

const unfold = (page, summary) => press(page.locator("summary", { hasText: summary }));
const tab = (page, name) => press(page.getByRole("link", { name, exact: true }));

test("five-card is one choice, which every view and the next visit keep", async ({ page }) => {
  await page.goto("/?view=hand");
  await expect(page.locator(".stage")).not.toContainText(/card cribbage/);
  await unfold(page, "Game: six-card");
  await tap(page, "Five-card cribbage");

  for (const view of ["Pegging", "Discard"]) {
    await tab(page, view);
    await expect(page).toHaveURL(/game=five/);
    await expect(page.getByText("Play to the score", { exact: true })).toHaveCount(0);
  }

  await page.goto("/?view=cribbage");
  await tap(page, "Start the game");
  await expect(scores(page)).toHaveText(["0", "3"]);
  await expect(page.locator(".stage")).not.toContainText("%");
});

test("a five-card link names its game, and leaves the reader's own choice alone", async ({ page }) => {
  await page.goto("/?view=hand&game=five&cards=2H,4H,8H&starter=KH&embed=card");
  await expect(total(page)).toHaveText("4");
  await expect(page.locator(".stage")).toContainText("Five-card cribbage");

  await page.goto("/?view=hand&game=five&cards=2H,4H,8H&starter=KH");
  await expect(total(page)).toHaveText("4");
  await page.goto("/?view=hand");
  await expect(page.getByText("Game: six-card")).toBeVisible();
});

test("three players throw one card from five", async ({ page }) => {
  await page.goto("/?view=discard&players=3&cards=5H,6H,7H,JH,KC");
  await expect(page.locator(".stage")).toContainText("Throw K♣");
});

test("a match ends with a winner", async ({ page }) => {
  await page.goto("/?view=cribbage");
  await unfold(page, "Match: no end");
  await field(page, "Player 1").fill("Ann");
  await tap(page, "Best of 3", "A skunk counts twice", "To 61", "Plain score", "Start the game");
  for (const points of [14, 13, 14, 13, 14]) await tap(page, `${points} for Ann`);
  await expect(page.getByText(/Ann won the match/).first()).toBeVisible();
});
