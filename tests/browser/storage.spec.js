import { readFileSync } from "node:fs";
import { BUILD } from "./build.js";
import { POLICY, button, doubleTap, expect, expectInSight, expectSound, notice, press, tap, test, undo } from "./fixtures.js";
import { entry, menu, openFile, savedFile, scores, shelf, startGame, storedGames } from "./games.js";
import { nextRelease } from "./releases.js";
import { serve } from "./server.js";

const FIXTURE = readFileSync("tests/fixtures/format-1/cribbage.txt", "utf8").trim();
const pastGames = (page) => page.locator(".past-games .row:not(.gone) .row-button");
const saved = (page, text) => expect.poll(async () => (await storedGames(page)).join()).toContain(text);

const blockStorage = (page) =>
  page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  });

const fillStorage = (page) =>
  page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });

/** So many games in format 1, in which Bob has 1, 2, 3 and so on. */
function oldGames(count) {
  const game = (points) => `format=1&game=cribbage&started=${points}&player=Ann&player=Bob&target=61&dealer=0&entry=pegging&by=1&points=${points}&end=game`;
  return Array.from({ length: count }, (_, index) => game(index + 1));
}

async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return other;
}

test("an entry made just before a reload is there after it, once", async ({ page }) => {
  await startGame(page, "cribbage");
  for (const total of ["2", "4", "6"]) {
    const reloaded = page.waitForEvent("load");
    await button(page, "2 for Ann").evaluate((key) => (key.click(), location.reload()));
    await reloaded;
    await expect(scores(page)).toHaveText([total, "0"]);
  }
});

test("a reload while only some entries have arrived repeats none", async ({ page }) => {
  await startGame(page, "cribbage");
  await saved(page, "Ann");
  await page.evaluate(() => (IDBTransaction.prototype.addEventListener = () => {}));
  await tap(page, "2 for Ann", "3 for Bob");
  await page.reload();
  await expect(scores(page)).toHaveText(["2", "3"]);
});

test("a link opens what it names, and offers to resume", async ({ page }) => {
  await startGame(page, "cribbage");
  await tap(page, "5 for Bob");
  await page.goto("/?word=cat");
  await expect(page.getByTestId("total")).toHaveText("5");
  await page.getByRole("link", { name: "Resume" }).tap();
  await expect(scores(page)).toHaveText(["0", "5"]);
});

test("past games are reopened, deleted with undo, backed up and restored", async ({ page, browser, baseURL }) => {
  await startGame(page, "cribbage");
  await tap(page, "5 for Bob");
  await menu(page, "New or past game");
  await tap(page, "Delete Ann 0, Bob 5");
  await expect(pastGames(page)).toHaveCount(0);
  await tap(page, "Undo");
  await expect(pastGames(page)).toHaveCount(1);
  const backup = await savedFile(page, "Back up");

  const device = await (await browser.newContext({ baseURL, hasTouch: true })).newPage();
  await device.goto("/?view=cribbage");
  await openFile(device, "Restore", `\ufeff${backup}`);
  await expect(pastGames(device)).toHaveCount(1);
  await openFile(device, "Restore", `${backup}${backup.replace('"points":5', '"points":6')}junk`);
  await expect(device.getByText("Restored 1 game. Skipped 1 already here.")).toBeVisible();
  await expect(notice(device)).toHaveText(/Line 5/);
  await device.getByRole("button", { name: /^Ann 0, Bob 6/ }).tap();
  await expect(scores(device)).toHaveText(["0", "6"]);
});

test("a save that is damaged or newer is reported and kept, and the others open", async ({ page }) => {
  await startGame(page, "cribbage");
  await saved(page, "Ann");
  const [key] = Object.keys(await shelf(page));
  const records = { [key]: "format=1&game=crib", "cribbage:1:1": '{"format":4}', "cribbage:2:2": FIXTURE };
  await shelf(page, records);
  await page.reload();
  await expect(notice(page)).toHaveText([/newer version/, /cannot be read/]);
  await expectSound(page);
  await pastGames(page).tap();
  await expect(scores(page)).toHaveText(["16", "11"]);
  expect(await shelf(page)).toEqual(records);
});

test("with storage blocked, play goes on and the page says that it is not saving", async ({ page }) => {
  await blockStorage(page);
  await startGame(page, "cribbage");
  await tap(page, "2 for Ann", "3 for Bob");
  await expect(scores(page)).toHaveText(["2", "3"]);
  await expect(notice(page)).toHaveText(/not being saved/);
  await menu(page, "New or past game");
  await expectSound(page);
  expect(await savedFile(page.getByRole("dialog"), "Back it up")).toContain('{"by":1,"points":3}');
});

test("entries made while storage is full are saved once there is room", async ({ page }) => {
  await startGame(page, "cribbage");
  await saved(page, "Ann");
  await fillStorage(page);
  await tap(page, "2 for Ann");
  await expect(notice(page)).toHaveText(/not being saved/);
  await page.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
  await tap(page, "3 for Bob");
  await expect(notice(page)).toHaveCount(0);
  await saved(page, '"points":2}},{"peg":{"by":1,"points":3}');
});

test("two tabs follow each other's entries", async ({ page }) => {
  await startGame(page, "cribbage");
  await saved(page, "Ann");
  const other = await secondTab(page);
  await Promise.all([tap(page, "1 for Ann", "2 for Ann"), tap(other, "4 for Bob", "5 for Bob")]);
  for (const tab of [page, other]) await expect(scores(tab)).toHaveText(["3", "9"]);
});

test("tabs that hear nothing of each other merge entries, and keep both sides of a clash", async ({ page, context }) => {
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await startGame(page, "cribbage");
  await saved(page, "Ann");
  const other = await secondTab(page);
  await expect(scores(other)).toHaveText(["0", "0"]);
  await tap(page, "1 for Ann");
  await saved(page, '"points":1');
  await tap(other, "4 for Bob");
  await expect(scores(other)).toHaveText(["1", "4"]);
  await entry(page, "Ann, Pegging").tap();
  await tap(page.getByRole("dialog"), "2");
  await expect(notice(page)).toHaveText(/Both versions are kept/);
  await menu(page, "New or past game");
  await expect(pastGames(page).filter({ hasText: /Ann 1, Bob 4|Ann 2, Bob 0/ })).toHaveCount(2);
});

for (const trouble of ["blocked", "full"]) {
  test(`with storage ${trouble}, the warning stays in sight, and closing the tab asks first`, async ({ page }) => {
    if (trouble === "blocked") await blockStorage(page);
    await startGame(page, "cribbage");
    if (trouble === "full") await fillStorage(page);
    await tap(page, "2 for Ann");
    await expect(notice(page)).toHaveText(/not being saved/);
    await expectInSight(page, notice(page));
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await expectInSight(page, notice(page));

    const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
    expect(question.type()).toBe("beforeunload");
    await question.dismiss();
    await expect(scores(page)).toHaveText(["2", "0"]);
  });
}

test("an update asks first if it would lose a game", { tag: "@release" }, async ({ page }, { outputDir }) => {
  const mounts = { "/": BUILD };
  const site = await serve(mounts, POLICY);
  await page.goto(`${site.url}?view=cribbage`);
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
  mounts["/"] = nextRelease(outputDir);
  await page.reload();
  await expect(button(page, "Update")).toBeVisible();

  await fillStorage(page);
  await tap(page, "Start the game", "2 for Player 1");
  await expect(notice(page)).toHaveText(/not being saved/);
  await tap(page, "Update");
  expect(await savedFile(page.getByRole("dialog", { name: "This game is not saved" }), "Back it up")).toContain('"points":2');
  await expect(page.locator("#next")).toHaveCount(0);
  await tap(page, "Leave it");
  await expect(page.locator("#next")).toHaveCount(1);
  site.close();
});

test("two tabs make the same entry at once and one reloads, and both entries stay", async ({ page, context }) => {
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await startGame(page, "cribbage");
  await saved(page, "Ann");
  const other = await secondTab(page);
  await tap(other, "2 for Ann");
  await saved(page, '"points":2');

  // This tab's write never lands, as if the reload had cut it short.
  await fillStorage(page);
  page.on("dialog", (question) => question.accept());
  await tap(page, "2 for Ann");
  await expect(scores(page)).toHaveText(["2", "0"]);
  await page.reload();
  await expect(scores(page)).toHaveText(["4", "0"]);
  await saved(page, '"points":2}},{"peg":{"by":0,"points":2}');
});

test("a database made by release 0.1.0 opens with its game", async ({ page }) => {
  await page.route("/blank", (route) => route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }));
  await page.goto("/blank");
  await page.evaluate(async (game) => {
    const key = "cribbage:01798228800000:1";
    const request = indexedDB.open("tilepeg:/", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("games").put(game, key);
      request.result.createObjectStore("word-lists");
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
    localStorage.setItem("tilepeg:/:v1:open-cribbage", key);
    localStorage.setItem("tilepeg:/:v1:unfinished-cribbage", "1");
  }, FIXTURE);

  await page.goto("/");
  await expect(scores(page)).toHaveText(["16", "11"]);
  await tap(page, "2 for East & West");
  await saved(page, '{"peg":{"by":1,"points":2}}');
  expect(await storedGames(page)).toHaveLength(1);
});

test("Undo eats nothing of a restored or finished game, and after a reload undoes the correction", async ({ page }) => {
  await page.goto("/?view=cribbage");
  await openFile(page, "Restore", oldGames(60).at(-1));
  await press(pastGames(page));
  await expect(scores(page)).toHaveText(["0", "60"]);
  await expect(undo(page)).toBeDisabled();

  await tap(page, "3 for Ann", "1 for Bob");
  await menu(page, "New or past game");
  await press(pastGames(page));
  await expect(scores(page)).toHaveText(["3", "61"]);
  await expect(undo(page)).toBeDisabled();

  await press(entry(page, "Ann, Pegging"));
  await tap(page.getByRole("dialog"), "7");
  await page.reload();
  await expect(scores(page)).toHaveText(["7", "61"]);
  await tap(page, "Undo: correct Ann +3");
  await expect(scores(page)).toHaveText(["3", "61"]);
  await expect(undo(page)).toBeDisabled();
});

test("a double tap deletes one past game, and Show more rebuilds no row", async ({ page }) => {
  await page.goto("/?view=cribbage");
  await openFile(page, "Restore", oldGames(14).join("\n"));
  await expect(pastGames(page)).toHaveCount(10);
  await pastGames(page).evaluateAll((rows) => rows.forEach((row) => (row.wasThere = true)));
  await tap(page, "Show more");
  await expect(pastGames(page)).toHaveCount(14);
  expect(await pastGames(page).evaluateAll((rows) => rows.filter((row) => row.wasThere).length)).toBe(10);

  await doubleTap(button(page, "Delete Ann 0, Bob 14"), 1.5);
  await expect(pastGames(page)).toHaveCount(13);
  expect(await storedGames(page)).toHaveLength(13);
});

test("an empty backup is refused, and each backup is named for its time", async ({ page }) => {
  const names = [];
  page.on("download", (download) => names.push(download.suggestedFilename()));
  await page.goto("/?view=cribbage");
  await tap(page, "Back up");
  await expect(notice(page)).toHaveText(/no games to back up/);

  await openFile(page, "Restore", FIXTURE);
  await expect(pastGames(page)).toHaveCount(1);
  await savedFile(page, "Back up");
  await page.waitForTimeout(1000);
  await savedFile(page, "Back up");
  expect(names).toEqual(Array(2).fill(expect.stringMatching(/^tilepeg-backup-\d{4}-\d\d-\d\d-\d{6}\.txt$/)));
  expect(names[0]).not.toBe(names[1]);
});

test("undoing a deletion brings back what another tab has played since the game was listed", async ({ page, context }) => {
  await startGame(page, "cribbage");
  await tap(page, "5 for Bob");
  const other = await context.newPage();
  await other.goto("/?view=cribbage");
  await expect(scores(other)).toHaveText(["0", "5"]);
  await menu(page, "New or past game");
  await expect(pastGames(page)).toHaveCount(1);
  await tap(other, "2 for Ann");
  await expect.poll(async () => (await storedGames(page))[0].match(/"peg"/g).length).toBe(2);
  await other.close();

  await tap(page, "Delete Ann 0, Bob 5", "Undo");
  await expect(pastGames(page)).toHaveText([/^Ann 2, Bob 5/]);
});
