import { readFileSync } from "node:fs";
import { button, expect, expectInSight, expectSound, field, notice, press, tap, test, total } from "./fixtures.js";
import { entry, menu, scores, startGame } from "./games.js";
import { SLOW, loadWords, newTiles, openRecord } from "./positions.js";

const PLAYERS = "#player1 a Ann\n#player2 b Bob\n";
const RECORD = `${PLAYERS}>a: AEGJOPT 8G POT +10 10\n#note Too <b>timid</b>.\n>b: H8 .X +9 9\n>a: -3 +0 10\n`;

const link = (page, name) => page.getByRole("link", { name, exact: true });
const follow = (page, name) => press(link(page, name));
const verdict = (page) => page.getByTestId("verdict");
const moves = (page) => page.getByRole("group", { name: "Strongest plays" }).getByRole("button");

async function review(page, record) {
  await loadWords(page);
  await openRecord(page, record);
  await follow(page, "Review the game");
}

test("a record is reviewed turn by turn, takes a rack, and opens in Board and back", async ({ page }) => {
  await review(page, RECORD);
  await expect(verdict(page)).toHaveText(/^A large miss: \d+\. JOG scores 12 more, and /);
  await expect(page.getByTestId("judged")).toHaveText("1 of 3 turns judged, 1 more by points");
  await expect(page.getByText("Too <b>timid</b>.")).toBeVisible();
  await press(moves(page).first());
  expect(await newTiles(page)).toBe("JOG");

  await tap(page, "Next");
  await expect(verdict(page)).toContainText("By points alone, from the tiles played: X.");
  await expect(scores(page)).toHaveText(["10", "9"]);
  await tap(page, "Next");
  await expect(verdict(page)).toHaveText("Not judged. The rack is not known.");
  await tap(page, "Back");
  await field(page, "Rack").fill("qqq");
  await expect(button(page, "Use this rack")).toBeDisabled();
  await field(page, "Rack").fill("xjg");
  await tap(page, "Use this rack");
  await expect(verdict(page)).toHaveText("Fine. JOG scores 2 more. By points alone, from part of the rack: XJG.");

  await follow(page, "Open in Board");
  await expect(total(page)).toHaveText("9");
  await page.goBack();
  await page.reload();
  await expect(verdict(page)).toContainText("JOG scores 2 more.");
  await tap(page, "Biggest miss");
  await expect(verdict(page)).toContainText("A large miss");
  await page.goBack();
  await expect(button(page, "Menu")).toBeVisible();
});

test("board, verdict and chart fit a small phone, and the recap has each player's losses", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openRecord(page, readFileSync("tests/fixtures/whole-racks.gcg", "utf8"));
  await follow(page, "Review the game");
  await expect(page.getByTestId("judged")).toHaveText("All 26 turns judged", SLOW);
  await tap(page, "Biggest miss");
  await expectInSight(page, page.locator(".board"), verdict(page), page.getByTestId("chart"));
  await expect(page.getByRole("row", { name: /^Points lost a turn \d+\.\d \d+\.\d$/ })).toBeVisible();
  await expect(page.getByRole("row", { name: /^Bingos missed \d \d$/ })).toBeVisible();
  await expectSound(page);
});

test("Try it first hides the answer until the turn is played again", async ({ page }) => {
  await review(page, RECORD);
  await tap(page, "Try it first");
  await page.reload();
  await field(page, "Your word").fill("8G jot");
  for (const secret of [verdict(page), moves(page)]) await expect(secret).toHaveCount(0);
  await tap(page, "Check");
  await expect(page.getByText("Not in the list: JOT. Try again.")).toBeVisible();
  await field(page, "Your word").fill("8G go");
  await tap(page, "Check");
  await expect(moves(page).filter({ hasText: "your try" })).toHaveText(/^GO/);
  await expect(verdict(page)).toContainText("JOG");
});

test("a withdrawn play opens on the board that it was made on, and a correction keeps the review", async ({ page }) => {
  await review(page, `${PLAYERS}>a: AEGJOPT 8G POT +10 10\n>b: AEGJOSX H8 .XE +10 10\n>b: AEGJOSX -- -10 0\n>a: AEGJSUU H7 G. +3 13\n`);
  for (const rest of ["&rack=AEGJOSX&play=H8\\+OXE", ""]) {
    await tap(page, "Next");
    await expect(link(page, "Open in Board")).toHaveAttribute("href", new RegExp(`board=(15/){7}6POT6(/15){7}${rest}$`));
  }
  await follow(page, "‹ Game");
  await press(entry(page, /^Ann, GO/));
  await field(page.getByRole("dialog"), "Word").fill("jog");
  await press(page.getByRole("dialog").locator(".enter").first());
  await expect(entry(page, /^Ann, JOG/)).toBeVisible();
  await expect(link(page, "Review the game")).toBeVisible();
});

test("a word is looked up without leaving the game", async ({ page }) => {
  await loadWords(page);
  await startGame(page, "scrabble");
  await menu(page, "Look up a word");
  await field(page, "Word to look up").fill("jog");
  await expect(verdict(page)).toContainText("JOG is in your list");
  await expect(page.getByTestId("hooks")).toHaveText("Hooks before JOG: none. After it: S.");
});

test("a turn opens in Board with its game's tiles", async ({ page }) => {
  await openRecord(page, "#tile-distribution polish\n#player1 a Ann\n#player2 b Bob\n>a: 8G KA +6 6\n");
  await follow(page, "Review the game");
  await expect(notice(page)).toHaveText(/no Polish word list/);
  await follow(page, "Open in Board");
  await expect(total(page)).toHaveText("6");

  for (const leave of [() => page.reload(), () => page.goBack().then(() => follow(page, "Open in Board"))]) {
    await leave();
    await expect(page.locator(".rules:visible")).toHaveText("Tiles: Polish.");
  }
});

test("a game in progress gives no hints, even one that began as a record", async ({ page }) => {
  const expectNoHints = async () => {
    await expect(link(page, "Review the game")).toHaveCount(0);
    await tap(page, "Menu");
    await follow(page, "Step through");
    await expect(page.locator(".review")).not.toContainText(/strongest|miss|list|Board|AEGJOPT/);
    await follow(page, "‹ Game");
  };
  await startGame(page, "scrabble", "The board");
  await field(page, "Word").fill("zzq");
  await press(page.locator(".enter").first());
  await expectNoHints();

  await menu(page, "New or past game");
  await openRecord(page, readFileSync("benches/full-game.gcg", "utf8"));
  await expect(link(page, "Review the game")).toBeVisible();
  await tap(page, "Pass");
  await expectNoHints();
});

test("a turn opened from a Polish record stays Polish after Back", async ({ page }) => {
  await page.goto("/?view=scrabble");
  await press(page.getByText("Open a game record"));
  await field(page, "Or paste a record").fill("#lexicon OSPS49\n#player1 a Ann\n#player2 b Bob\n>a: ŻÓŁWAEI 8G ŻÓŁW +28 28");
  await tap(page, "Open the pasted record");
  await follow(page, "Review the game");
  await follow(page, "Open in Board");
  await expect(total(page)).toHaveText("28");

  await page.goBack();
  await follow(page, "‹ Game");
  await press(page.getByRole("link", { name: "Board", exact: true }));
  await expect(total(page)).toHaveText("28");
  await expect(page.locator(".rules:visible")).toHaveText(/Polish/);
});
