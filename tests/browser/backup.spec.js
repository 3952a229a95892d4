// All that a player keeps: through an upgrade, a backup, a deletion and storage that fails.
import { readFileSync } from "node:fs";
import { button, expect, field, notice, press, tap, test } from "./fixtures.js";
import { endGame, enterScores, entry, menu, openFile, savedFile, scores, shelf, startGame } from "./games.js";

const DAY = 86_400_000;
const OLDER = JSON.parse(readFileSync("tests/fixtures/format-2/browser.json", "utf8"));
const pastGames = (page) => page.locator(".past-games .row:not(.gone)");

/** Fills the browser's storage as release 0.2.0 left it. */
async function leaveOlderStorage(page) {
  await page.route("/blank", (route) => route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }));
  await page.goto("/blank");
  await page.evaluate(async ({ localStorage: local, sessionStorage: session, ...stores }) => {
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
    const request = indexedDB.open("tilepeg:/");
    request.onupgradeneeded = () => {
      for (const [name, records] of Object.entries(stores)) {
        const store = request.result.createObjectStore(name);
        for (const [key, text] of Object.entries(records)) store.put(text, key);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, OLDER);
}

/** It starts in the game of Scrabble, and does not reload. */
async function expectEverything(page) {
  const follow = (name) => press(page.getByRole("link", { name, exact: true }));
  await expect(scores(page)).toHaveText(["24", "0"]);
  await expect(page.getByRole("timer")).toHaveText(["24:00", "24:50"]);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");

  await follow("Word");
  await expect(page.locator(".compared .row-button")).toHaveText([/^QUIZ/]);
  for (const [word, verdict] of [["yeet", "In my words"], ["zo", "In club.txt"], ["qi", "Not in club.txt"]]) {
    await page.getByTestId("word").fill(word);
    await expect(page.getByTestId("verdict")).toHaveText(verdict);
  }

  await follow("Cribbage");
  await follow("Hand");
  await expect(button(page, "No nob in the crib")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByText("My practice: streak 1, best 1", { exact: true })).toBeVisible();
  await follow("Game");
  await tap(page, "Records");
  await expect(page.getByText("Ann and Bob are level at 2–2")).toBeVisible();
  await tap(page, "Close");
}

test("all that release 0.2.0 stored opens, and one backup takes it to a new phone", async ({ page, browser, baseURL }) => {
  await leaveOlderStorage(page);
  await page.goto("/");
  await expectEverything(page);
  const backup = await savedFile(page, "Back up");
  const migrated = backup.replaceAll('{"format":2', '{"format":3');

  const phone = await (await browser.newContext({ baseURL, hasTouch: true })).newPage();
  await phone.goto("/?view=scrabble");
  await openFile(phone, "Restore", backup);
  await expect(phone.getByText("Restored 5 games.")).toBeVisible();
  await expect(field(phone, "Player 2")).toHaveValue("Bob");
  expect(await savedFile(phone, "Back up")).toBe(migrated);
  await openFile(phone, "Restore", backup);
  await expect(phone.getByText("Restored 0 games. Skipped 5 already here.")).toBeVisible();
  expect(await savedFile(phone, "Back up")).toBe(migrated);

  await press(phone.getByRole("button", { name: /^Ann 24/ }));
  await expectEverything(phone);
});

test("a correction stands when an older backup is restored", async ({ page }) => {
  await startGame(page, "cribbage");
  await tap(page, "5 for Bob");
  await menu(page, "New or past game");
  const backup = await savedFile(page, "Back up");
  await press(page.getByRole("button", { name: /^Ann 0, Bob 5/ }));
  await press(entry(page, "Bob, Pegging"));
  await tap(page.getByRole("dialog"), "3");
  await menu(page, "New or past game");

  await openFile(page, "Restore", backup);
  await expect(page.getByText("Kept the later version of 1 game.")).toBeVisible();
  await expect(pastGames(page)).toHaveText([/Ann 0, Bob 3/]);
});

test("a deleted game can be brought back for a month", async ({ page }) => {
  const visitAfter = async (days) => {
    await page.clock.setFixedTime(Date.now() + days * DAY);
    await page.reload();
  };
  await startGame(page, "cribbage");
  await tap(page, "5 for Bob");
  await menu(page, "New or past game");
  await tap(page, "Delete Ann 0, Bob 5");
  await expect(pastGames(page)).toHaveCount(0);

  await visitAfter(30);
  await press(page.getByText("Deleted games"));
  await tap(page, "Bring back Ann 0, Bob 5", "Delete Ann 0, Bob 5");
  await expect(pastGames(page)).toHaveCount(0);
  await expect(page.getByText("Deleted games")).toBeVisible();

  await visitAfter(62);
  await expect(page.getByText("None yet.")).toBeVisible();
  await expect(page.getByText("Deleted games")).toHaveCount(0);
});

test("the recap suggests a backup once", async ({ page }) => {
  await startGame(page, "scrabble");
  await endGame(page);
  expect(await savedFile(page, "Back up")).toContain('"Ann","Bob"');
  await tap(page, "Rematch");
  await endGame(page);
  await expect(button(page, "Rematch")).toBeVisible();
  await expect(button(page, "Back up")).toHaveCount(0);
});

test("a record that is opened counts for nobody until it is claimed", async ({ page }) => {
  await page.goto("/?view=scrabble");
  await press(page.getByText("Open a game record"));
  await openFile(page, "Open a .gcg file", readFileSync("tests/fixtures/made-up.gcg"));
  await tap(page, "Close");
  await menu(page, "Records");
  await expect(page.getByText("Finish a game, and its records will be here.")).toBeVisible();
  await tap(page, "Close", "Count it as mine");
  await menu(page, "New or past game");
  await expect(page.getByRole("group", { name: "Past players" }).getByRole("button")).toHaveText(["North Seat", "South Seat"]);
});

test("a name is one player however its accent was typed", async ({ page }) => {
  const game = (started, name) => `format=1&game=cribbage&started=${started}&player=Ann&player=${encodeURIComponent(name)}&target=61&dealer=0&entry=pegging&by=1&points=61&end=game`;
  await page.goto("/?view=cribbage");
  await openFile(page, "Restore", `${game(1, "Zoë")}\n${game(2, "Zoe\u0308")}`);
  await expect(pastGames(page)).toHaveCount(2);
  await tap(page, "Records");
  await expect(page.getByText("Zoë leads Ann 2–0")).toBeVisible();
});

test("if the database never answers, the game works and says that it is not saved", async ({ page }) => {
  await startGame(page, "cribbage");
  await expect.poll(async () => Object.keys(await shelf(page))).toHaveLength(1);
  await page.addInitScript(() => (IDBFactory.prototype.open = () => new EventTarget()));
  await page.reload();
  await expect(notice(page).first()).toHaveText(/cannot be opened now/);

  await tap(page, "Start the game", "2 for Ann");
  await expect(scores(page)).toHaveText(["2", "0"]);
  await expect(notice(page)).toHaveText(/not being saved/, { timeout: 20_000 });
});

test("if localStorage is full, the game is saved and the page says what is not", async ({ page }) => {
  await page.addInitScript(() => {
    const setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = function (...pair) {
      if (this === localStorage) throw new DOMException("Full", "QuotaExceededError");
      setItem.apply(this, pair);
    };
  });
  await startGame(page, "scrabble");
  await enterScores(page, 24);
  await expect(notice(page)).toHaveText(/^Settings, merged names and practice are not being saved/);
  await page.reload();
  await expect(scores(page)).toHaveText(["24", "0"]);
});
