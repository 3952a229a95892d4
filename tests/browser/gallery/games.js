// Both games and their dialogs, with long and similar names.
import { readFileSync } from "node:fs";
import { expect, press } from "../fixtures.js";
import { scores } from "../games.js";
import { button, control, field, saying, tap, unfold, visit } from "./translation.js";

const NAMES = ["Margaret", "Marianne", "Bartholomew Fitzgerald", "Jo"];
const RECORD = readFileSync("tests/fixtures/made-up.gcg", "utf8").replaceAll(" Seat", "").replace(/^#title.*/m, "#title Featherstonehaugh Invitational 2026");
const SEATS = { scrabble: { 2: "2 players", 3: "3", 4: "4" }, cribbage: { 2: "2 players", 3: "3", 4: "2 pairs" } };

/** A scene is its steps in turn. */
const steps = (...all) => async (page) => {
  for (const step of all) await step(page);
};
const taps = (...names) => (page) => tap(page, ...names);
const fromMenu = (item) => steps(taps("Menu"), (page) => tap(page.getByRole("dialog"), item));
const firstEntry = (page) => press(page.locator(".entry").first());

const seated = (view, players) => async (page) => {
  await visit(page, `/?view=${view}`);
  await tap(page, SEATS[view][players]);
  for (const [seat, name] of NAMES.slice(0, players).entries()) await field(page, `Player ${seat + 1}`).fill(name);
};
const start = async (page) => {
  await tap(page, "Start the game");
  await expect(scores(page).first()).toHaveText("0");
};
const enter = (name, ...texts) => async (page) => {
  for (const text of texts) {
    await field(page, name).fill(text);
    await press(page.locator(".enter").first());
  }
};
const withClock = async (page) => {
  await unfold("Tiles: *")(page);
  await control(page, "combobox", "Clock").selectOption({ index: 1 });
};
const pasted = (record) => async (page) => {
  await visit(page, "/?view=scrabble");
  await unfold("Open a game record")(page);
  await field(page, "Or paste a record").fill(record);
  await tap(page, "Open the pasted record");
};

const sheet = steps(seated("scrabble", 4), start, enter("Score", "356", "24"));
const board = steps(seated("scrabble", 4), taps("The board"), withClock, start, enter("Word", "quixote"));
const ended = steps(sheet, fromMenu("End the game"), (page) => press(control(page, "button", "Finish anyway")));
const deal = (players, ...choices) => steps(seated("cribbage", players), taps(...choices), start);
const pegged = steps(deal(2), taps("2 for Margaret", "8 in Marianne’s hand"));
const won = steps(deal(2, "To 61", "Plain score"), async (page) => {
  while (!(await button(page, "Rematch").count())) await tap(page, "6 for Marianne");
});

const reviewed = steps(pasted(readFileSync("tests/fixtures/whole-racks.gcg", "utf8")), async (page) => {
  await press(control(page, "link", "Review the game"));
  await expect(page.getByTestId("judged")).toHaveText(saying("All 26 turns judged"), { timeout: 90_000 });
});

const sentGame = (query) => async (page) => {
  await visit(page, `/${readFileSync("tests/fixtures/format-3/link.txt", "utf8").trim().replace("#", `&turn=17${query}#`)}`);
  await expect(scores(page).first()).toHaveText("244");
};

export const GAMES = {
  "scrabble, new": steps(seated("scrabble", 4), withClock),
  "scrabble, sheet": sheet,
  "scrabble, worked out": steps(sheet, taps("Work it out"), (page) => field(page, "Word").fill("oxyphenbutazone")),
  "scrabble, board": steps(board, (page) => field(page, "Word").fill("zoo")),
  "scrabble, score sheet": steps(board, enter("Word", "zoo"), taps("Sheet")),
  "scrabble, menu": steps(board, taps("Menu")),
  "scrabble, challenge": steps(board, taps("Challenge")),
  "scrabble, exchange": steps(board, taps("Exchange")),
  "scrabble, correction": steps(board, firstEntry),
  "scrabble, insertion": steps(sheet, firstEntry, (page) => press(control(page, "button", "Insert a turn before"))),
  "scrabble, unseen tiles": steps(board, fromMenu("Unseen tiles")),
  "scrabble, save as GCG": steps(board, fromMenu("Save as GCG")),
  ...Object.fromEntries(
    ["End the game", "Wrong player?", "Adjust a score", "Overtime", "Seating", "Rename the players"].map((item) => [
      `scrabble, ${item.toLowerCase().replace("?", "")}`,
      steps(sheet, fromMenu(item)),
    ]),
  ),
  "scrabble, turn not entered": steps(sheet, (page) => field(page, "Score").fill("31"), fromMenu("End the game")),
  "scrabble, challenge with a penalty": steps(sheet, taps("Challenge"), unfold("It stands, with a penalty")),
  "scrabble, clock left running": steps(board, (page) => page.clock.setFixedTime(Date.now() + 12 * 3_600_000), (page) =>
    expect(button(page, "It was a break")).toBeVisible(),
  ),
  "scrabble, deleted games": steps(
    ended,
    fromMenu("New or past game"),
    (page) => press(control(page, "button", "Delete *")),
    unfold("Deleted games"),
  ),
  "scrabble, someone else's": steps(pasted(RECORD), taps("Close"), (page) =>
    button(page, "Count it as mine").scrollIntoViewIfNeeded(),
  ),
  "scrabble, won": ended,
  "scrabble, share": steps(ended, taps("Share")),
  "scrabble, records": steps(ended, fromMenu("Records"), (page) => press(page.locator("summary").getByText(NAMES[2], { exact: true }))),
  "scrabble, past games": steps(ended, fromMenu("New or past game"), (page) => page.locator(".past-games").scrollIntoViewIfNeeded()),
  "scrabble, review": steps(reviewed, taps("Biggest miss")),
  "scrabble, review, recap": steps(reviewed, (page) => control(page, "group", "Recap").scrollIntoViewIfNeeded()),
  "scrabble, review, trying": steps(reviewed, taps("Biggest miss", "Try it first"), (page) => field(page, "Your word").fill("zo")),
  "scrabble, sent": sentGame(""),
  "scrabble, replay card": sentGame("&embed=card"),
  "scrabble, in a post": steps(ended, taps("Share", "In a post"), (page) => expect(field(page, "Snippet")).toHaveValue(/iframe/)),
  "scrabble, bad link": (page) => visit(page, "/?view=scrabble#game=1.abc").then(() => expect(page.getByTestId("notice")).toBeVisible()),
  "cribbage, sent": steps(seated("cribbage", 3), start, taps(`5 for ${NAMES[2]}`), fromMenu("Share"), async (page) => {
    await visit(page, await field(page, "Link").inputValue());
    await expect(button(page, "Keep it")).toBeVisible();
  }),
  "scrabble, look up": steps(sheet, fromMenu("Look up a word"), async (page) => {
    await field(page, "Word to look up").fill("qi");
    await expect(page.getByTestId("hooks")).toBeVisible({ timeout: 90_000 });
  }),
  "scrabble, doubtful record": pasted("#player1 a Margaret\n#player2 b Marianne\n#lexicon CSW21\n>a: 8G JOG +21 20\n"),
  "scrabble, which tiles": pasted("#player1 a Margaret\n#player2 b Marianne\n>a: 8G KIWI +44 44\n"),
  "scrabble, not saved": steps(
    (page) => page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: null })),
    sheet,
    fromMenu("New or past game"),
  ),

  "cribbage, new": seated("cribbage", 4),
  "cribbage, two": pegged,
  "cribbage, three": steps(deal(3), taps("2 for Margaret")),
  "cribbage, pairs laying cards": deal(4, "Lay the cards"),
  "cribbage, more": steps(pegged, taps("More in Margaret’s hand")),
  "cribbage, last deal": steps(pegged, taps("4 in Margaret’s hand", "4 in Margaret’s crib"), fromMenu("Muggins")),
  "cribbage, correction": steps(pegged, firstEntry),
  ...Object.fromEntries(["Correct the dealer", "Muggins", "His heels"].map((item) => [`cribbage, ${item.toLowerCase()}`, steps(deal(4), fromMenu(item))])),
  "cribbage, five-card match": steps(seated("cribbage", 2), unfold("Match: no end"), taps("Best of 3"), unfold("Game: six-card cribbage"), taps("Five-card cribbage"), start),
  "cribbage, won": won,
};
