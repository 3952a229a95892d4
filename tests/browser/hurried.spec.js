// Things entered late, twice, half or not at all.
import { button, doubleTap, expect, field, press, tap, test, undo } from "./fixtures.js";
import { endGame, enterScores, entry, menu, scores, startGame } from "./games.js";

const dialog = (page) => page.getByRole("dialog");
const toPlay = (page) => page.locator(".score.to-play");

test("a late point stays in its deal, and the last deal can be topped up", async ({ page }) => {
  await startGame(page, "cribbage");
  await tap(page, "2 for Bob", "8 in Bob’s hand", "12 in Ann’s hand");
  await menu(page, "Muggins");
  await expect(button(dialog(page), "Bob")).toHaveAttribute("aria-pressed", "true");
  await tap(page, "Close", "1 for Ann", "6 in Ann’s crib");
  await expect(scores(page)).toHaveText(["19", "10"]);

  await tap(page, "More in Ann’s hand", "Last deal");
  await tap(dialog(page), "2");
  await menu(page, "His heels");
  await tap(page, "Last deal: Ann");
  await expect(scores(page)).toHaveText(["23", "10"]);
  await expect(button(page, "4 in Ann’s hand")).toBeVisible();
  await expect(button(page, "Jack cut? His heels")).toBeVisible();
});

test("a new game asks who deals", async ({ page }) => {
  await startGame(page, "cribbage", "Bob deals");
  await tap(page, "Jack cut? His heels");
  await expect(scores(page)).toHaveText(["0", "2"]);
});

test("a go is pegged by a quick tap for each player, or by one tap", async ({ page }) => {
  await startGame(page, "cribbage", "Lay the cards");
  await tap(page, "king", "queen", "9");
  await doubleTap(button(page, "Go"));
  await expect(scores(page)).toHaveText(["0", "1"]);
  await tap(page, "king", "queen", "9", "Nobody can lay");
  await expect(scores(page)).toHaveText(["1", "1"]);
});

test("a forgotten card and a wrong dealer move the later cards", async ({ page }) => {
  await startGame(page, "cribbage", "Lay the cards");
  await tap(page, "7", "9", "6");
  await press(entry(page, "Ann, 9 makes 16"));
  await tap(dialog(page), "Insert before", "8");
  await expect(scores(page)).toHaveText(["6", "3"]);
  await menu(page, "Correct the dealer");
  await tap(dialog(page), "Bob");
  await expect(scores(page)).toHaveText(["3", "6"]);
});

test("a worked-out turn gains a cross-word and keeps its premiums", async ({ page }) => {
  await startGame(page, "scrabble");
  await tap(page, "Work it out");
  await field(page, "Word").fill("quiz");
  await field(page, "Double letter").fill("1");
  await tap(page, "×3", "Enter 96");
  await page.reload();

  await press(entry(page, "Ann, QUIZ"));
  await tap(dialog(page), "Work it out", "Add a cross-word");
  await field(dialog(page), "Word").fill("za");
  await tap(dialog(page), "Enter 107");
  await expect(scores(page)).toHaveText(["107", "0"]);
});

test("ending the game asks about a typed score, and the game can be reopened", async ({ page }) => {
  await startGame(page, "scrabble");
  await field(page, "Score").fill("24");
  await menu(page, "End the game");
  await tap(page, "Count it", "Nobody", "Finish anyway");
  await expect(page.getByRole("heading", { name: "Ann won by 24" })).toBeVisible();

  await page.reload();
  await menu(page, "Reopen the game");
  await enterScores(page, 30);
  await endGame(page);
  await expect(page.getByRole("heading", { name: "Bob won by 6" })).toBeVisible();
});

test("a half-typed score waits for its own player", async ({ page }) => {
  await startGame(page, "scrabble");
  await enterScores(page, 20);
  await field(page, "Score").fill("31");
  await press(undo(page));
  await expect(toPlay(page)).toContainText("Ann");
  await expect(field(page, "Score")).toHaveValue("");

  await page.reload();
  await enterScores(page, 22);
  await expect(field(page, "Score")).toHaveValue("31");
});

test("Wrong player? holds through Seating and a reload", async ({ page }) => {
  await startGame(page, "scrabble", "3");
  await enterScores(page, 20);
  await menu(page, "Wrong player?");
  await tap(dialog(page), "Player 3");
  await menu(page, "Seating");
  await tap(page, "Move up Bob", "Close");
  await page.reload();
  await expect(toPlay(page)).toContainText("Player 3");
});

test("a missed challenge is inserted, with its two plain outcomes first", async ({ page }) => {
  await startGame(page, "scrabble");
  await enterScores(page, 20, 12);
  await press(entry(page, "Bob, +12"));
  await tap(dialog(page), "Insert a turn before", "Challenge");
  await expect(button(page, "It stands")).toBeVisible();
  await expect(button(page, "+5")).toHaveCount(0);
  await tap(page, "Take the play off");
  await expect(scores(page)).toHaveText(["0", "12"]);
});

for (const [view, score] of Object.entries({ scrabble: (page) => enterScores(page, 2), cribbage: (page) => tap(page, "2 for Ann") })) {
  test(`a note on a turn of ${view} is kept however its dialog goes`, async ({ page }) => {
    await startGame(page, view);
    await score(page);
    const ways = { Closed: () => tap(page, "Close"), Back: () => page.goBack(), Reloaded: () => page.reload() };

    for (const [note, leave] of Object.entries(ways)) {
      await press(entry(page, /^Ann, /));
      await field(dialog(page), "Note").fill(note);
      await leave();
      await expect(dialog(page)).toHaveCount(0);
      await expect(page.locator(".entry-note")).toHaveText(note);
    }
  });
}

for (const [way, name] of [["A score sheet", "Score"], ["The board", "Word"]]) {
  test(`with the keyboard up, whose turn it is stays in sight: ${way}`, async ({ page }) => {
    await startGame(page, "scrabble", way);
    await field(page, name).fill(name === "Word" ? "cat" : "12");
    await page.setViewportSize({ width: 360, height: 300 });
    await field(page, name).evaluate((input) => input.scrollIntoView());
    await expect(page.getByText("Ann to play · Ann 0, Bob 0")).toBeInViewport({ ratio: 0.99 });
    await field(page, name).tap({ trial: true });
  });
}

test("a slow double tap removes one compared word", async ({ page }) => {
  await page.goto("/?view=word&keep=word%3Dquiz&keep=word%3Dzoo&keep=word%3Dcat");
  await doubleTap(button(page, "Remove QUIZ for 22"), 0.8);
  await expect(page.locator(".compared .row-button")).toHaveCount(2);
});
