import { readFileSync } from "node:fs";
import { button, chartInk, doubleTap, expect, expectInSight, expectSound, field, notice, press, redo, tap, test, undo } from "./fixtures.js";
import { challengeWithPenalty, entry, openFile, savedFile, scores, startGame, storedGames } from "./games.js";

const RECORD = readFileSync("tests/fixtures/made-up.gcg", "utf8");
const square = (scope, name) => scope.getByRole("group", { name: "Board" }).getByRole("button", { name: new RegExp(`^${name}\\b`) });
const enter = (scope, points) => press(button(scope, `Enter ${points}`).first());

/** Types a word, taps its first square and enters it. */
async function play(page, word, first, points) {
  await field(page, "Word").fill(word);
  await press(square(page, first));
  await enter(page, points);
}

async function score(page, points) {
  await field(page, "Score").fill(points);
  await enter(page, points);
}

test("a whole game on the board, with a challenge, a corrected turn, a reload and an ending", async ({ page }) => {
  await startGame(page, "scrabble", "The board");
  await field(page, "Word").fill("jog");
  await press(square(page, "G8"));
  await expect.poll(() => chartInk(page)).not.toBe(0);
  await expectSound(page);
  await enter(page, 22);
  await play(page, "ox", "I9", 14);
  await play(page, "xis", "J9", 12);
  await play(page, "zadj", "G5", 23);
  await tap(page, "Challenge");
  await expectSound(page);
  await tap(page, "Take the play off");
  await expect(scores(page)).toHaveText(["34", "14"]);

  await field(page, "Word").fill("retains");
  await press(page.getByRole("link", { name: "Word" }));
  await press(page.getByRole("link", { name: "Game" }));
  await tap(page, "Tile 6, N, is a blank");
  await press(square(page, "D12"));
  await enter(page, 75);
  await page.reload();
  await expect(scores(page)).toHaveText(["109", "14"]);
  await expect(square(page, "I12")).toHaveAccessibleName("I12, N, blank");

  const dialog = page.getByRole("dialog");
  await press(entry(page, "Bob, OX"));
  await field(dialog, "Word").fill("oh");
  await expectSound(page);
  await enter(dialog, 10);
  await expect(notice(page).first()).toHaveText("Ann, XIS: Not counted. The X clashes with the H on J9.");
  await press(undo(page));
  await press(entry(page, "Bob, OX"));
  await tap(dialog, "Tile 2, X, is a blank");
  await enter(dialog, 6);
  await expect(scores(page)).toHaveText(["93", "6"]);

  await tap(page, "Exchange", "3", "Pass", "Menu", "End the game");
  await field(page, "Bob’s leftover tiles").fill("q?");
  await expect(dialog.getByRole("row", { name: "Ann 93 +10 103" })).toBeVisible();
  await expect(dialog).toContainText("Bob: That is 2 tiles left over, but by the board there should be 7.");
  await expectSound(page);
  await expect(button(page, "Finish")).toHaveCount(0);
  await tap(page, "Finish anyway");
  await expect(page.locator(".victory h2")).toHaveText("Ann won by 107");
  await expect(square(page, "G8")).toHaveAccessibleName("G8, J");
  await expect(page.getByRole("row", { name: "Bingos 1 0" })).toBeVisible();
  await expectSound(page);
  await tap(page, "Menu", "Save as GCG");
  await expect(dialog).toContainText("only a tournament ending");
  expect(await savedFile(page, "Save the file")).toMatch(/>Ann: RETAI\?S 12D RETAInS \+67 93\n>Bob: (\S{3}) -\1 \+0 6/);

  await press(page.getByRole("link", { name: "Review the game" }));
  await expect(page.locator(".board-square.filled")).toHaveCount(3);
  await expectSound(page);
  await page.goBack();
  await tap(page, "Menu", "Rename the players");
  await field(page, "Player 2").fill("  Bobby ");
  await expectSound(page);
  await tap(page, "Save", "Rematch");
  await expect(page.getByRole("heading", { name: "Bobby to play" })).toBeVisible();
});

test("a play that cannot stand says why, and the table can overrule it and add the tiles later", async ({ page }) => {
  await startGame(page, "scrabble", "The board");
  await square(page, "A1").focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await field(page, "Word").fill("jog");
  await expect(notice(page)).toHaveText(/must cover the centre/);
  await press(page.getByText("Give the score yourself", { exact: true }));
  await field(page, "The table’s score").fill("20");
  await enter(page, 20);
  await tap(page, "Menu", "Save as GCG");
  await expect(page.getByRole("dialog")).toContainText("Ann’s turn for 20 has no tiles yet");
  await tap(page, "Add its tiles");
  await press(square(page.getByRole("dialog"), "G8"));
  await enter(page.getByRole("dialog"), 20);
  await expect(notice(page)).toHaveText("Ann, JOG: Given 20, but the tiles make 22.");
  await tap(page, "Menu", "Unseen tiles");
  await expect(page.getByRole("dialog")).toContainText("41 vowels, 54 consonants and 2 blanks");
  await expect(page.getByRole("dialog")).toContainText("83 tiles in the bag");
  await expectSound(page);
});

test("a score sheet takes digits and one tap, or words to work out", async ({ page }) => {
  await startGame(page, "scrabble", "3");
  await score(page, "24");
  await expect(field(page, "Score")).toBeFocused();
  await tap(page, "Work it out");
  await expect(field(page, "Word")).toBeFocused();
  await field(page, "Word").fill("quiz");
  await tap(page, "×2", "Add a cross-word");
  await field(page, "Word").fill("qi");
  await expectSound(page);
  await enter(page, 55);
  await expect(page.getByText("Bob ahead by 31")).toBeVisible();
  await challengeWithPenalty(page, "+5 a word");
  await expect(button(page, "Challenge")).toBeDisabled();
  await tap(page, "Menu", "Overtime");
  await expectSound(page);
  await tap(page, "Take off 10");
  await expect(scores(page)).toHaveText(["24", "65", "-10"]);
  await press(entry(page, "Bob, QUIZ, QI"));
  await tap(page, "Insert a turn before");
  await field(page.getByRole("dialog"), "Score").fill("12+8");
  await page.keyboard.press("Enter");
  await tap(page, "Menu", "Seating");
  await expectSound(page);
  await tap(page, "Move up Bob", "Leave: Player 3");
  await expect(scores(page)).toHaveText(["85", "24", "-10"]);
  await expect(page.getByRole("heading", { name: "Ann to play" })).toBeVisible();
  await tap(page, "Menu", "Adjust a score");
  await expect(page.getByRole("group", { name: "Player" }).getByRole("button")).toHaveText(["Bob", "Ann"]);
  await tap(page, "Close", "Menu", "End the game");
  await expect(page.getByRole("group", { name: "Who went out" }).getByRole("button")).toHaveText(["Bob", "Ann", "Nobody"]);
});

test("correcting the leftover tiles corrects every score", async ({ page }) => {
  await startGame(page, "scrabble", "3");
  for (const points of ["100", "98", "90"]) await score(page, points);
  await tap(page, "Menu", "End the game");
  await field(page, "Ann’s leftover tiles").fill("q");
  await field(page, "Bob’s leftover tiles").fill("e");
  await tap(page, "Finish");
  await expect(scores(page)).toHaveText(["90", "97", "101"]);
  await press(entry(page, "Ann, Rack Q"));
  await field(page, "Leftover tiles").fill("zz");
  await expect(notice(page)).toHaveText(/2 of Z, and the set has 1/);
  await expect(button(page, "Save anyway")).toBeVisible();
  await field(page, "Leftover tiles").fill("h");
  await expectSound(page);
  await tap(page, "Save");
  await expect(scores(page)).toHaveText(["96", "97", "95"]);
});

test("a record is decoded as it declares, and has the page's tiles if it names none", async ({ page }) => {
  await page.goto("/?view=scrabble&tiles=fr");
  await press(page.getByText("Open a game record"));
  const record = "#character-encoding ISO-8859-1\n#player1 c César\n#player2 z Zoé\n>c: 8G KIWI +44 44\n";
  await openFile(page, "Open a .gcg file", Buffer.from(record, "latin1"));
  await expect(page.getByRole("heading", { name: "Zoé to play" })).toBeVisible();
  await expect(scores(page)).toHaveText(["44", "0"]);
  await expect(notice(page)).toHaveCount(0);
});

test("a super-board game keeps the house rules it was played with", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto("/?view=scrabble&tiles=en-super&values=Q:5");
  await tap(page, "The board", "Start the game");
  await expect(page.locator(".board-square")).toHaveCount(441);
  await play(page, "quiz", "K11", 34);
  await page.goto("/?view=scrabble");
  await play(page, "qi", "K11", 6);
  await expect(page.locator(".stage")).toContainText("Q is worth 5");
  await expectSound(page);
});

test("a record opens from a file or a paste, and a bad one changes nothing", async ({ page }) => {
  await page.goto("/?view=scrabble");
  await press(page.getByText("Open a game record"));
  await field(page, "Or paste a record").fill(RECORD.replace("9I OX", "OX"));
  await tap(page, "Open the pasted record");
  await expect(notice(page)).toHaveText(/^Line 6 cannot be read/);
  await expectSound(page);
  await openFile(page, "Open a .gcg file", " ".repeat(1_000_001));
  await expect(notice(page)).toHaveText(/limit is 1 MB/);
  expect(await storedGames(page)).toEqual([]);
  await openFile(page, "Open a .gcg file", RECORD.replace("JOG +22", "JOG +20"));
  await expect(page.getByRole("dialog")).toContainText("Line 5, JOG: Given 20, but the tiles make 22.");
  await expect(scores(page)).toHaveText(["102", "34"]);

  await tap(page, "Close");
  await expect(page.locator(".stage")).toContainText("A made-up game with every kind of line");
  await expect(undo(page)).toBeDisabled();
  await tap(page, "Show the whole sheet");
  await press(entry(page, "South Seat, OX"));
  await expect(field(page.getByRole("dialog"), "Note")).toHaveValue("A note\nmay run over lines.");
});

test("with two players, the last rack is filled in from the unseen tiles", async ({ page }) => {
  await page.goto("/?view=scrabble");
  await page.getByText("None yet").waitFor();
  const game = "format=1&game=scrabble&started=1&player=A&player=B&keeping=board&ending=tournament&set=en&name=Tiny&board=standard&bingo=50";
  await openFile(page, "Restore", `${game}&tiles=A+1+2,T+1+1,Q+10+1&entry=play&by=0&points=4&text=A,T&at=8H&end=game`);
  await press(page.getByRole("button", { name: /^A 4, B 0/ }));
  await tap(page, "Menu", "End the game");
  await expect(field(page, "B’s leftover tiles")).toHaveValue("AQ");
  // So small a set deals B no tiles, which the page doubts.
  await tap(page, "Finish anyway");
  await expect(scores(page)).toHaveText(["26", "0"]);
});

test("a record that names no tiles takes the set that it suggests in one tap", async ({ page }) => {
  await page.goto("/?view=scrabble");
  await press(page.getByText("Open a game record"));
  await field(page, "Or paste a record").fill("#player1 a Ann\n#player2 b Bob\n>a: 8G KIWI +44 44\n>b: G8 .YZ +40 40\n");
  await tap(page, "Open the pasted record");
  await expectSound(page);
  await tap(page, "Use French");
  await expect(scores(page)).toHaveText(["44", "40"]);
  await expect(page.locator(".stage")).toContainText("French");
  await expect(notice(page)).toHaveCount(0);
});

test("an exchange from a bag that is nearly empty says so first, and going out offers the ending", async ({ page }) => {
  await page.goto("/?view=scrabble");
  await page.getByText("None yet").waitFor();
  const game = "format=1&game=scrabble&started=1&player=A&player=B&keeping=board&ending=box&set=en&name=Tiny&board=standard&bingo=50";
  await openFile(page, "Restore", `${game}&tiles=A+1+14&end=game`);
  await press(page.getByRole("button", { name: /^A 0, B 0/ }));
  await tap(page, "Exchange");
  await expect(notice(page)).toHaveText(/needs tiles in the bag, and there were none/);
  await expectInSight(page, notice(page));
  await tap(page, "Do not exchange");
  await play(page, "aaaaaaa", "H8", 66);
  await expect(page.getByText("A has gone out.")).toBeVisible();
  await tap(page, "End it", "Finish");
  await expect(scores(page)).toHaveText(["73", "-7"]);
});

test("a double tap passes once, and withdraws or removes only what the first tap meant", async ({ page }) => {
  await startGame(page, "scrabble");
  const entries = page.locator(".sheet .entry");
  await doubleTap(button(page, "Pass"));
  await expect(entries).toHaveCount(1);

  await score(page, "20");
  await doubleTap(button(page, "Challenge"));
  await expect(scores(page)).toHaveText(["0", "20"]);
  await doubleTap(button(page, "Take the play off"));
  await expect(entries).toHaveCount(3);

  await doubleTap(entry(page, "Bob, Withdrawn"));
  await expect(entries).toHaveCount(3);
  await doubleTap(button(page, "Remove"));
  await expect(entries).toHaveCount(2);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(scores(page)).toHaveText(["0", "20"]);
});

test("correcting a turn by working it out saves what it shows, and each change is one named Undo", async ({ page }) => {
  await startGame(page, "scrabble");
  await tap(page, "Work it out");
  await field(page, "Word").fill("quiz");
  await enter(page, 22);
  await expect(undo(page)).toHaveAccessibleName("Undo: Ann QUIZ +22");

  const dialog = page.getByRole("dialog");
  await press(entry(page, "Ann, QUIZ"));
  await tap(dialog, "Work it out", "×2");
  await enter(dialog, 44);
  await expect(scores(page)).toHaveText(["44", "0"]);
  await challengeWithPenalty(page, "+5");
  await press(entry(page, "Ann, Challenge bonus"));
  await tap(page, "Take the play off");
  await expect(scores(page)).toHaveText(["0", "0"]);
  await tap(page, "Menu", "End the game", "Finish anyway");

  await page.reload();
  for (const [change, points] of [["the ending", "0"], ["change to Ann Withdrawn -44", "49"], ["Ann Challenge bonus +5", "44"]]) {
    await expect(undo(page)).toHaveAccessibleName(`Undo: ${change}`);
    await press(undo(page));
    await expect(scores(page)).toHaveText([points, "0"]);
  }
  await press(redo(page));
  await expect(scores(page)).toHaveText(["49", "0"]);
});

test("a blank stays with its letter, a half-typed turn outlasts a reload, and the next inherits nothing", async ({ page }) => {
  await startGame(page, "scrabble", "The board");
  await field(page, "Word").fill("uiz");
  await tap(page, "Tile 3, Z, is a blank");
  await field(page, "Word").press("Home");
  await field(page, "Word").press("q");
  await press(square(page, "G8"));
  await page.reload();
  await expect(square(page, "J8")).toHaveAccessibleName("J8, Z, blank, new");
  await enter(page, 24);

  await field(page, "Word").fill("quay");
  await expect(page.getByRole("group", { name: "Blanks" }).getByRole("button", { pressed: false })).toHaveCount(4);
  await expect(page.locator(".aimed")).toHaveCount(0);
  await tap(page, "Menu", "New or past game", "A score sheet", "Start the game", "Work it out");
  await expect(field(page, "Word")).toHaveValue("");
  await field(page, "Word").fill("quiz");
  await tap(page, "×2", "Add a cross-word", "Menu", "Wrong player?", "Bob");
  await expect(page.locator(".score.to-play")).toContainText("Bob");
  await field(page, "Word").fill("qi");
  await page.reload();
  await enter(page, 55);
  await expect(scores(page)).toHaveText(["0", "55"]);
  await field(page, "Word").fill("qi");
  await expect(button(page, "Enter 11")).toBeVisible();
});

test("the whole board is on the first screen, and a keystroke touches only the squares that change", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await startGame(page, "scrabble", "The board");
  await expectInSight(page, scores(page).first(), button(page, "Pass"), square(page, "A1"), square(page, "O15"));
  await press(square(page, "G8"));
  await field(page, "Word").fill("jo");
  await expect(square(page, "H8")).toHaveAccessibleName("H8, O, new");

  await page.getByRole("group", { name: "Board" }).evaluate((board) => {
    window.touched = new Set();
    const note = (changes) => changes.forEach(({ target }) => window.touched.add(target));
    new MutationObserver(note).observe(board, { subtree: true, childList: true, attributes: true });
  });
  await field(page, "Word").press("g");
  await expect(button(page, "Enter 22")).toBeVisible();
  expect(await page.evaluate(() => [...window.touched].map((each) => each.ariaLabel))).toEqual(["I8, G, new"]);

  await press(square(page, "A1"));
  await expectInSight(page, notice(page));
});

test("with the keyboard up, the field, Enter and the preview are in sight, and taps keep the keyboard", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await startGame(page, "scrabble", "The board");
  await play(page, "jog", "G8", 22);
  await field(page, "Word").focus();
  // A phone's keyboard shrinks the visual viewport alone.
  await page.evaluate(() => {
    Object.defineProperty(window.visualViewport, "height", { value: 330 });
    window.visualViewport.dispatchEvent(new Event("resize"));
  });
  const expectAboveKeyboard = async (...parts) => {
    for (const part of parts) {
      await expect(part).toBeInViewport({ ratio: 0.95 });
      const { y, height } = await part.boundingBox();
      expect(y + height).toBeLessThanOrEqual(330);
    }
  };

  await field(page, "Word").fill("jackets");
  await expectAboveKeyboard(field(page, "Word"), square(page, "G9"), square(page, "G14"), page.locator(".enter").first());
  await press(square(page, "A12"));
  await expectAboveKeyboard(notice(page));
  await press(square(page, "G8"));
  await tap(page, "Tile 4, K, is a blank");
  await enter(page, 17);
  await expect(scores(page)).toHaveText(["22", "17"]);
  await expect(field(page, "Word")).toBeFocused();
  await expectAboveKeyboard(page.getByText("Ann to play · Ann 22, Bob 17"));
  await tap(page, "Hide the keyboard");
  await expectInSight(page, scores(page).first());
});
