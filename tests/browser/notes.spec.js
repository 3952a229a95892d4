import { button, expect, expectSound, field, press, tap, test, undo } from "./fixtures.js";
import { challengeWithPenalty, entry, scores, startGame } from "./games.js";

const MARKUP = "<b>x</b>";
const dialog = (page) => page.getByRole("dialog");
const notes = (page) => page.locator(".entry-note:visible");

async function typeNote(page, line, note) {
  await press(entry(page, line));
  await field(dialog(page), "Note").fill(note);
}

async function scoreTwenty(page) {
  await startGame(page, "scrabble");
  await field(page, "Score").fill("20");
  await press(button(page, "Enter 20").first());
}

/** Adds a note, changes it with the score, undoes both at once, reloads and takes it away. */
async function expectNotesToWork(page, line, correct, corrected) {
  const before = await scores(page).allTextContents();
  await typeNote(page, line, MARKUP);
  await expectSound(page);
  await tap(dialog(page), "Save note", "Close");
  await expect(notes(page)).toHaveText([MARKUP]);
  await expect(undo(page)).toHaveAccessibleName(/note on/);

  await typeNote(page, line, "Counted again");
  await correct();
  await expect(scores(page)).toHaveText(corrected);
  await expect(notes(page)).toHaveText(["Counted again"]);
  await press(undo(page));
  await expect(scores(page)).toHaveText(before);

  await page.reload();
  await expect(notes(page)).toHaveText([MARKUP]);
  await expect(page.locator(".sheet b")).toHaveCount(0);
  await expectSound(page);

  await press(entry(page, line));
  await expect(field(dialog(page), "Note")).toHaveValue(MARKUP);
  await field(dialog(page), "Note").fill("");
  await correct();
  await expect(scores(page)).toHaveText(corrected);
  await expect(notes(page)).toHaveCount(0);
}

test("a note on a Scrabble turn stays text, and goes with a correction", async ({ page }) => {
  await scoreTwenty(page);
  await expect(scores(page)).toHaveText(["20", "0"]);
  const correct = async () => {
    await field(dialog(page), "Score").fill("24");
    await field(dialog(page), "Score").press("Enter");
  };
  await expectNotesToWork(page, "Ann, +20", correct, ["24", "0"]);
});

test("saving a note keeps a correction that is being typed", async ({ page }) => {
  await scoreTwenty(page);
  await typeNote(page, "Ann, +20", "It was 21");
  await field(dialog(page), "Score").fill("21");
  await tap(dialog(page), "Save note");
  await expect(button(dialog(page), "Saved")).toBeDisabled();
  await tap(dialog(page), "Enter 21");
  await expect(scores(page)).toHaveText(["21", "0"]);
  await expect(notes(page)).toHaveText(["It was 21"]);
});

test("a note on a cribbage line stays text, and goes with a correction", async ({ page }) => {
  await startGame(page, "cribbage");
  await tap(page, "3 for Bob");
  await expect(scores(page)).toHaveText(["0", "3"]);
  await expectNotesToWork(page, "Bob, Pegging", () => tap(dialog(page), "4"), ["0", "4"]);
});

test("a challenger loses 10 and keeps their turn", async ({ page }) => {
  await scoreTwenty(page);
  await challengeWithPenalty(page, "Bob loses 10");
  await typeNote(page, "Bob, Challenge penalty, -10", "It was good");
  await tap(dialog(page), "Save note", "Close");
  await expect(notes(page)).toHaveText(["It was good"]);

  await page.reload();
  await field(page, "Score").fill("30");
  await press(button(page, "Enter 30").first());
  await expect(scores(page)).toHaveText(["20", "20"]);
});
