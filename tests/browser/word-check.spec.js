import { readFileSync } from "node:fs";
import { BUILD } from "./build.js";
import { POLICY, builtInWords, button, doubleTap, expect, expectInSight, expectSound, field, notice, press, tap, test, total } from "./fixtures.js";
import { openFile, startGame } from "./games.js";
import { serve } from "./server.js";

const LIST = "**/words/en-packed.txt*";
const SLOW = { timeout: 60_000 };

const verdict = (page) => page.getByTestId("verdict");
const fullVerdict = (page) => page.getByTestId("full-verdict");
const line = (page) => page.locator(".live-verdict");
const type = (page, word) => page.getByTestId("word").fill(word);

async function turnOn(page) {
  await tap(page, "Check the word");
  await expect(line(page)).not.toHaveText("Check the word");
}

async function openDialog(page) {
  await press(line(page));
  await expect(page.getByRole("dialog", { name: "Word check" })).toBeVisible();
}

/** Types a word, and reads its verdict in full. */
async function expectSentence(page, word, sentence) {
  await type(page, word);
  await openDialog(page);
  await expect(fullVerdict(page)).toHaveText(sentence, SLOW);
  await tap(page, "Close");
}

/** The keys of the shelf of word lists. */
const storedKeys = (page) =>
  page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("tilepeg:/"));
    const keys = await done(database.transaction("word-lists").objectStore("word-lists").getAllKeys());
    database.close();
    return keys;
  });

/** Puts word lists into storage as the first release kept them. */
async function storeFormat1(page, id) {
  const records = JSON.parse(readFileSync("tests/fixtures/format-1/word-lists.json", "utf8"));
  const ofList = Object.entries(records).filter(([key]) => key.startsWith(`${id}:`));
  await page.goto("/?word=cat");
  await page.evaluate(async (entries) => {
    const opening = indexedDB.open("tilepeg:/");
    opening.onupgradeneeded = () => ["games", "word-lists"].map((store) => opening.result.createObjectStore(store));
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction("word-lists", "readwrite");
    for (const [key, words] of entries) transaction.objectStore("word-lists").put(words, key);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, ofList);
  await page.reload();
}

test("the built-in list is unfiltered, has our changes, and judges two words as the one that is scored", async ({ page }) => {
  await page.goto("/");
  await turnOn(page);
  for (const word of ["PAWN", "HELL", "OK", "EMOJI"]) await expectSentence(page, word, new RegExp(`^${word} is in`));
  await expectSentence(page, "cat dog", /^CATDOG is not in/);
  await expectSentence(page, "uk", /^UK is not in/);
  expect(builtInWords().match(/^..$/gm)).toHaveLength(127);

  await openDialog(page);
  await press(page.getByText("Two-letter words", { exact: true }));
  await expect(page.locator(".two-letter-words")).toHaveText(/^AA( [A-Z]{2}){125} ZO$/);
});

test("the verdict moves nothing, follows each keystroke, and stays on until it is turned off", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("/?word=quixotic&dl=4&times=9&bingo=1");
  const chart = page.getByTestId("chart");
  await expect(button(page, "Check the word")).toBeVisible();
  const place = await chart.boundingBox();

  await doubleTap(button(page, "Check the word"));
  await expect(verdict(page)).toHaveText("In the built-in list", SLOW);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await chart.boundingBox()).toEqual(place);
  await expectInSight(page, total(page), verdict(page), chart);

  // Whenever the page changes, any verdict on it is about the word that is in the field.
  await page.evaluate(() => {
    window.seen = new Set();
    const note = () => {
      const text = (id) => document.querySelector(`[data-testid=${id}]`);
      if (text("verdict")) window.seen.add(`${text("word").value}: ${text("verdict").textContent}`);
      requestAnimationFrame(note);
    };
    note();
  });
  for (const [word, text] of [["quixoti", "Not in the built-in list"], ["qi", "In the built-in list"], ["qix", "Not in the built-in list"]]) {
    await type(page, word);
    await expect.poll(() => page.evaluate(() => [...window.seen].at(-1))).toBe(`${word}: ${text}`);
  }
  expect(await page.evaluate(() => window.seen.size)).toBe(4);

  await page.goto("/?word=zo");
  await expect(verdict(page)).toHaveText("In the built-in list");
  await openDialog(page);
  await tap(page, "Turn the word check off");
  await expect(verdict(page)).toHaveCount(0);
  await page.reload();
  await expect(button(page, "Check the word")).toBeVisible();
});

test("my words are counted, kept for their language, shared with other tabs, and removable", async ({ page, context }) => {
  await storeFormat1(page, "en");
  await type(page, "yeet");
  await turnOn(page);
  await expect(verdict(page)).toHaveText("Not in club.txt");
  const other = await context.newPage();
  await other.goto("/?word=yeet");
  await expect(verdict(other)).toHaveText("Not in club.txt");

  await page.bringToFront();
  await openDialog(page);
  await tap(page, "Add YEET to my words");
  await expect(fullVerdict(page)).toHaveText("YEET is in my words, but not in your list “club.txt”.");
  await expect(verdict(other)).toHaveText("In my words");
  await expectSound(page);
  await other.goto("/?word=yeet&tiles=nl");
  await openDialog(other);
  await expect(other.getByText("There is no Dutch list yet.")).toBeVisible();
  await expect(button(other, "Remove YEET")).toHaveCount(0);
  await other.close();

  await page.goto("/?word=cat");
  await expectSentence(page, "y?et", /^A word that fits Y\?ET is in my words/);
  await type(page, "yeet");
  await openDialog(page);
  await tap(page, "Remove YEET");
  await expect(verdict(page)).toHaveText("Not in club.txt");
  await tap(page, "Close");
  await tap(page.locator(".toast"), "Undo");
  await expect(verdict(page)).toHaveText("In my words");
});

test("an own list that the first release stored is still in use", async ({ page }) => {
  await storeFormat1(page, "en");
  await turnOn(page);
  await expectSentence(page, "qz?x", "A word that fits QZ?X is in your list “club.txt”.");
  await expectSentence(page, "bat", "BAT is in your list “club.txt”.");
  await expectSentence(page, "dog", "DOG is not in your list “club.txt”.");
});

test("an own list says what it left out, and a bad one replaces nothing", async ({ page }) => {
  await storeFormat1(page, "en");
  await turnOn(page);
  await openDialog(page);
  await openFile(page, "Load your own list", "2\ncat/SM\ndog/SM\n");
  await expect(notice(page)).toHaveText([/^Left out what is not a word/, /spelling dictionary of stems/]);
  await openFile(page, "Load your own list", "cat, zo, qi");
  await expect(page.getByText("Loaded 1 word.")).toBeVisible();
  await tap(page, "Every word");
  await expect(page.getByText("Loaded 3 words.")).toBeVisible();
  await openFile(page, "Load your own list", "", "empty.txt");
  await expect(notice(page)).toHaveText(/has no words/);
  await tap(page, "Close");
  await expectSentence(page, "qi", "QI is in your list “file.txt”.");
});

test("with storage blocked, an own list and my words last until the page closes", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: null }));
  await page.goto("/?tiles=nl&word=chat");
  await turnOn(page);
  await openDialog(page);
  await openFile(page, "Load your own list", "chien");
  await expect(notice(page).filter({ hasText: "lasts only until you close the page" })).toBeVisible();
  await tap(page, "Add CHAT to my words");
  await expect(verdict(page)).toHaveText("In my words");
});

test("the list works offline", { tag: "@release" }, async ({ page }) => {
  const site = await serve({ "/": BUILD }, POLICY);
  await page.goto(`${site.url}?word=cat`);
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
  await turnOn(page);
  await expectSentence(page, "qu?z", /^A word that fits QU\?Z is in the built-in list\.It is not an official list/);
  await expectSound(page);
  site.close();
  await page.reload();
  await expectSentence(page, "emojy", /^EMOJY is not in the built-in list/);
  await expect(total(page)).toHaveText("17");
});

test("a challenge gets one verdict for all the play's words", async ({ page }) => {
  await startGame(page, "scrabble");
  await field(page, "Score").fill("9");
  await tap(page, "Enter 9", "Challenge");
  await field(page, "Words challenged").fill("cat qzx");
  await tap(page, "Check the word list");
  await expect(verdict(page)).toHaveText(/^At least one of CAT and QZX is not in/);
});

test("closing the dialog while a list loads does no harm", async ({ page }) => {
  await startGame(page, "scrabble");
  await field(page, "Score").fill("9");
  await tap(page, "Enter 9", "Challenge");
  await page.getByText("Word list", { exact: true }).tap();
  await page.evaluate(() => document.addEventListener("change", () => document.querySelector(".dialog-title button").click()));
  await openFile(page, "Load your own list", "cat\n".repeat(500_000));
  await field(page, "Score").fill("8");
  await tap(page, "Enter 8", "Challenge", "Check the word list");
  await expect(notice(page)).toHaveText("Type a word to check.");
});

test("a list of 300,000 words loads with progress, stays, and can be removed", async ({ page }) => {
  const word = (number) => [...number.toString(26)].map((digit) => String.fromCharCode(97 + parseInt(digit, 26))).join("");
  const lines = Array.from({ length: 300_000 }, (_, number) => `ż${word(number).replace(/[qvx]/g, "ą")} a definition`);
  await page.goto("/?tiles=pl&word=kot");
  await turnOn(page);
  await openDialog(page);
  await expect(notice(page)).toHaveText(/no Polish word list/);
  await openFile(page, "Load your own list", lines.join("\r\n"), "<b>sjp.txt");
  await expect(page.getByText(/Reading the word list: \d+%/)).toBeVisible();
  await expect(page.getByText("Loaded 300,000 words.")).toBeVisible(SLOW);
  await expectSound(page);
  await page.reload();
  await expectSentence(page, "żbad", "ŻBAD is in your list “<b>sjp.txt”.");
  await openDialog(page);
  await tap(page, "Remove your list");
  await expect(page.getByText("There is no Polish list yet.")).toBeVisible();
  await tap(page, "Undo: back to “<b>sjp.txt”");
  await expect(fullVerdict(page)).toHaveText("ŻBAD is in your list “<b>sjp.txt”.", SLOW);
});

test.describe("the download", () => {
  test.use({ expectsErrors: true, serviceWorkers: "block" });

  /** Holds back the answer to each request for the list. */
  async function hold(page) {
    const held = [];
    await page.route(LIST, (route) => void held.push(route));
    return held;
  }

  test("an older copy of the built-in list serves offline, and is then replaced once", async ({ page }) => {
    await storeFormat1(page, "built-in");
    await page.route(LIST, (route) => route.abort());
    await turnOn(page);
    await expectSentence(page, "ua", /^UA is in the built-in list.*an older copy/);

    await page.unrouteAll();
    await tap(page, "Retry");
    await expectSentence(page, "ok", /^OK is in the built-in list/);

    await page.route(LIST, (route) => route.abort());
    await page.reload();
    await expectSentence(page, "ua", /^UA is not in the built-in list.*lacks many newer words/);
  });

  test("each failure is named, stores nothing, and can be retried", async ({ page }) => {
    const whole = readFileSync(`${BUILD}/words/en-packed.txt`, "utf8");
    const failures = [
      [{ status: 404 }, /word list is missing/],
      [{ body: "Service unavailable\nPlease try later\n" }, /not the whole word list/],
      [{ status: 503 }, /error 503/],
      [{ body: whole.slice(0, whole.indexOf("Ab")) }, /not the whole word list/],
      [null, /could not be fetched.*needs a connection/],
    ];
    const held = await hold(page);
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto("/?word=cat");
    await turnOn(page);

    for (const [answer, message] of failures) {
      await expect.poll(() => held.length).toBe(1);
      await (answer ? held.pop().fulfill(answer) : held.pop().abort("connectionreset"));
      await expect(notice(page)).toHaveText(message);
      await expect(verdict(page)).toHaveCount(0);
      await expectInSight(page, notice(page), button(page, "Retry"));
      expect(await storedKeys(page)).toEqual([]);
      await tap(page, "Retry");
    }
    await expect.poll(() => held.length).toBe(1);
    await held.pop().continue();
    await expect(verdict(page)).toHaveText("In the built-in list", SLOW);
    await expect(notice(page)).toHaveCount(0);
  });

  test("a host that hangs is given up on", async ({ page }) => {
    await page.clock.install();
    const held = await hold(page);
    await page.goto("/?word=cat");
    await turnOn(page);
    await expect.poll(() => held.length).toBe(1);
    await page.clock.fastForward(21_000);
    await expect(notice(page)).toHaveText(/could not be fetched/);
    await tap(page, "Retry");
    await expect.poll(() => held.length).toBe(2);
  });

  test("it is fetched once, and an own list that is loaded meanwhile stays in use", async ({ page }) => {
    const held = await hold(page);
    await page.goto("/?word=cat");
    await turnOn(page);
    for (const word of ["cats", "dog", "zzz"]) await type(page, word);
    await press(page.getByRole("link", { name: "List", exact: true }));
    await page.goBack();

    await openDialog(page);
    await openFile(page, "Load your own list", "zzz", "club.txt");
    await expect(verdict(page)).toHaveText("In club.txt");
    expect(held).toHaveLength(1);
    await held[0].continue();
    await expect.poll(() => storedKeys(page), SLOW).toContain("built-in:0");
    await expect(verdict(page)).toHaveText("In club.txt");
    await page.reload();
    await expect(verdict(page)).toHaveText("In club.txt");
    expect(held).toHaveLength(1);
  });

  test("a blog's frame fetches nothing unasked, even if the verdict is on in the page", async ({ page }) => {
    const held = await hold(page);
    await page.goto("/");
    await turnOn(page);
    await page.goto("/?embed=1&word=cat");
    await expect(total(page)).toHaveText("5");
    await expect(button(page, "Check the word")).toBeVisible();
    expect(held).toHaveLength(0);
    await turnOn(page);
    await expect.poll(() => held.length).toBe(1);
  });
});
