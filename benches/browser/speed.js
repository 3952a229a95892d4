// Times the page in Chromium, beside a page that only echoes its field.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { shelf, storedGames } from "../../tests/browser/games.js";
import { ENDGAMES } from "../../tests/browser/positions.js";
import { withSite } from "./site.js";

// Lighthouse's mobile profile.
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const PHONE_SLOWDOWN = 4;
const DEALS = ["7C 9H 5H 5C 5D JS", "2C 3D 5H JS QC KD", "AH 4H 6H 8H 9S TD", "3C 3D 4H 5S JC JH"];
const FULL_GAME = readFileSync("benches/full-game.gcg", "utf8");
const SUPER_BOARD = `${"21/".repeat(6)}10R10/10E10/10T10/10A10/6RELATIONS6/10N10/10E10/10D10${"/21".repeat(7)}`;
const MIDDLE_GAME = "15/15/15/7PEGS4/7L7/7A7/7Y7/5QUEST5/7R1I5/9L5/9E5/15/15/15/15";
const SAVED_GAME = readFileSync("tests/fixtures/format-1/scrabble.txt", "utf8").trim();
const DEAL = [
  ...[0, 1, 0, 1].map((by) => ({ peg: { by, points: 2 } })),
  ...[0, 1].map((by) => ({ hand: { by, points: 8 } })),
  { crib: { points: 4 } },
  { next_deal: {} },
];
const CRIBBAGE_GAME = { format: 2, game: { cribbage: { setup: { players: ["Ann", "Bob"], target: 121 }, log: Array(9).fill(DEAL).flat() } } };

const quantile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)].toFixed(1);
const report = (name, times) =>
  console.log(`${name.padEnd(52)} first ${times[0].toFixed(1)}, median ${quantile(times, 0.5)}, p95 ${quantile(times, 0.95)} ms`);

async function phone(browser, { slowdown = 1, network } = {}) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, serviceWorkers: "block" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  if (network) await devtools.send("Network.emulateNetworkConditions", network);
  return page;
}

/** Runs in the page. */
function noteWhenShown(selector) {
  const note = () => document.querySelector(selector)?.textContent && (window.shownAt ??= performance.now());
  new MutationObserver(note).observe(document, { childList: true, subtree: true });
}

const timeShown = async (page) => (await page.waitForFunction(() => window.shownAt)).jsonValue();

/** From asking for the page, with nothing cached, to the first text that is painted and to a total. */
async function firstVisit(browser, url) {
  const page = await phone(browser, { slowdown: PHONE_SLOWDOWN, network: SLOW_4G });
  await page.addInitScript(noteWhenShown, "[data-testid=total]");
  await page.goto(url);
  const score = await timeShown(page);
  const painted = await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint")[0]?.startTime);
  const paint = await painted.jsonValue();
  await page.close();
  return { paint, score };
}

/** For each text: from the field's input event until the page, its chart and its layout are current.
 * A search pauses as it goes, so `answer` names the test id that shows when it has ended. */
const typeEach = (field, texts, answer) =>
  field.evaluate(async (input, [texts, answer]) => {
    const times = [];
    const isSearching = () => answer && !document.querySelector(`[data-testid=${answer}]`)?.textContent;
    for (const text of texts) {
      await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
      const before = document.body.textContent;
      const start = performance.now();
      input.value = text;
      input.dispatchEvent(new Event("input", { bubbles: true }));
      // Effects run as microtasks, and some start others.
      for (let turn = 0; turn < 100; turn++) await null;
      while (isSearching()) await new Promise((resolve) => setTimeout(resolve));
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
      if (document.body.textContent === before) throw new Error(`The page had not answered “${text}”.`);
    }
    return times;
  }, [texts, answer]);

/** Each step back or forward replays the log from its start. */
const replays = (screen) =>
  screen.evaluate(async (screen) => {
    const times = [];
    for (let step = 0; step < 100; step++) {
      await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
      const control = [...screen.querySelectorAll(".action")].find((each) => each.textContent === (step % 2 ? "Back" : "Next"));
      const [before, start] = [screen.textContent, performance.now()];
      control.click();
      for (let turn = 0; turn < 100; turn++) await null;
      screen.getBoundingClientRect();
      times.push(performance.now() - start);
      if (screen.textContent === before) throw new Error("The board had not moved.");
    }
    return times;
  });

/** From the tap that opens a review, with its word list to hand, until every turn has a verdict. The endgame is searched after that. */
async function reviews(page) {
  const times = [];
  for (let run = 0; run < 9; run++) {
    await page.getByRole("link", { name: "‹ Game" }).click();
    await page.waitForTimeout(500);
    const time = await page.getByRole("link", { name: "Review the game" }).evaluate(async (control) => {
      const start = performance.now();
      control.click();
      while (!/ judged|Judging: (\d+) of \1 /.test(document.querySelector("[data-testid=judged]")?.textContent)) await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - start;
    });
    times.push(time);
  }
  return times;
}

/** With the word list to hand: the time to a first answer, the longest stall in five seconds more, and the module's memory. */
async function hardSearch(browser, name, url, rack, answer) {
  const page = await phone(browser);
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...parts) => {
      const module = await instantiate(...parts);
      window.memory ??= module.instance.exports.memory;
      return module;
    };
  });
  await page.goto(`${url}&rack=E`);
  await page.getByTestId("count").waitFor();
  await page.goto(`${url}&rack=E`);
  await page.getByTestId("count").waitFor();
  await page.evaluate(() => {
    window.stalls = [0];
    new PerformanceObserver((tasks) => window.stalls.push(...tasks.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
  });

  await page.getByLabel("Rack", { exact: true }).fill("");
  const start = Date.now();
  await page.getByLabel("Rack", { exact: true }).fill(rack);
  await page.getByTestId(answer).waitFor();
  const time = Date.now() - start;
  await page.waitForTimeout(5000);
  const [stall, bytes] = await page.evaluate(() => [Math.max(...window.stalls), window.memory.buffer.byteLength]);
  console.log(`${name}: an answer in ${time} ms, longest stall ${stall || "under 50"} ms, ${Math.round(bytes / 1e6)} MB`);
  await page.close();
}

/** Loads a list of made-up words, with stems and endings as a language has, and then finds plays in it. */
async function ownList(browser, url) {
  const page = await phone(browser);
  const spell = (number) => [...number.toString(20)].map((digit) => "aebcdzgilkomnprstuwy"[parseInt(digit, 20)]).join("");
  const words = Array.from({ length: 3_000_000 }, (_, index) => spell(((index / 30) | 0) * 7919) + spell((index % 30) * 331));
  await page.goto(`${url}?view=board&tiles=pl&rack=aebcdz?`);
  await page.getByText("Word list", { exact: true }).click();
  await page.evaluate(() => {
    window.stalls = [0];
    new PerformanceObserver((tasks) => window.stalls.push(...tasks.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
  });

  const folder = mkdtempSync(join(tmpdir(), "tilepeg-"));
  writeFileSync(join(folder, "words.txt"), words.join("\n"));
  const start = Date.now();
  await page.getByLabel("Load your own list").setInputFiles(join(folder, "words.txt"));
  await page.getByTestId("count").waitFor({ timeout: 120_000 });
  const longest = await page.evaluate(() => Math.max(...window.stalls));
  console.log(`Three million words, from the file to the best plays: ${Date.now() - start} ms; longest stall ${longest} ms`);
  rmSync(folder, { recursive: true });
  await page.close();
}

/** From asking for the bare page to the open game's scores. */
async function starts(page) {
  const times = [];
  await page.addInitScript(noteWhenShown, "[data-testid=score]");
  for (let run = 0; run < 9; run++) {
    await page.goto(page.url().split("?")[0]);
    times.push(await timeShown(page));
  }
  return times;
}

async function openRecord(page, record) {
  await page.getByText("Open a game record").click();
  await page.getByLabel("Or paste a record").fill(record);
  await page.getByRole("button", { name: "Open the pasted record" }).click();
}

/** Opening the records of 1,000 finished games: at once after a load, and again later. */
async function records(browser, url, view) {
  const page = await phone(browser);
  await page.goto(`${url}?view=scrabble`);
  await openRecord(page, `${FULL_GAME.trim()}\n>north: Q (Q) -10 217\n>south: T?? (T??) -1 164\n`);
  await page.getByRole("button", { name: "Rematch" }).waitFor();
  const game = view === "scrabble" ? JSON.parse((await storedGames(page))[0]) : CRIBBAGE_GAME;
  // The recap of a finished game would read the records beforehand.
  await page.waitForTimeout(500);
  await page.getByRole("button", { name: "Rematch" }).click();
  await page.getByRole("button", { name: "Pass" }).waitFor();
  await page.goto(`${url}?view=${view}`);
  if (view === "cribbage") await page.getByRole("button", { name: "Start the game" }).click();
  await page.getByTestId("score").first().waitFor();

  const copy = (_, started) => [`${view}:${String(started).padStart(14, "0")}:1`, JSON.stringify({ ...game, started, received: false })];
  await shelf(page, Object.fromEntries(Array.from({ length: 1000 }, copy)));

  const open = async () => {
    await page.getByRole("button", { name: "Menu" }).click();
    const time = await page.getByRole("button", { name: "Records" }).evaluate(async (button) => {
      const start = performance.now();
      button.click();
      while (!document.querySelector(".records summary")) await new Promise(requestAnimationFrame);
      return performance.now() - start;
    });
    await page.keyboard.press("Escape");
    await page.waitForTimeout(500);
    return time;
  };
  const [first, again] = [[], []];
  for (let run = 0; run < 5; run++) {
    await page.reload();
    first.push(await open());
    again.push(await open());
  }
  report(`Records of 1,000 games of ${view}: first`, first);
  report(`Records of 1,000 games of ${view}: again`, again);
  await page.close();
}

const repeat = (texts, times) => Array(times).fill(texts).flat();
const keystrokes = (word) => [...word].map((_, index) => word.slice(0, index + 1));

await withSite(async ({ site, browser }) => {
  const pages = [["Tile & Peg", site.url], ["echo page", `${site.url}echo/`]];
  for (const [name, url] of pages) {
    const visits = [];
    for (let run = 0; run < 7; run++) visits.push(await firstVisit(browser, `${url}?word=quiz`));
    report(`First paint, slow phone and network: ${name}`, visits.map((visit) => visit.paint));
    report(`First score, slow phone and network: ${name}`, visits.map((visit) => visit.score));
  }
  for (const slowdown of [1, PHONE_SLOWDOWN]) {
    console.log(`Processor slowed ${slowdown}×:`);
    for (const [name, url] of pages) {
      const page = await phone(browser, { slowdown });
      await page.goto(`${url}?dl=1&times=3`);
      report(`  Keystroke: ${name}`, await typeEach(page.getByTestId("word"), repeat(keystrokes("quixotic"), 25)));
      await page.close();
    }
    const page = await phone(browser, { slowdown });
    await page.goto(`${site.url}?view=discard`);
    report("  Sixth card to fifteen throws", await typeEach(page.getByLabel("Or type the cards"), repeat(DEALS, 25)));
    await page.goto(`${site.url}?view=discard&me=96&them=105`);
    report("  The same, by the chance of winning", await typeEach(page.getByLabel("Or type the cards"), repeat(DEALS, 10)));
    await page.goto(`${site.url}?view=pegging&hold=4,5,9,K`);
    report("  A card laid to advice on the next", await typeEach(page.getByLabel("Or type the cards"), repeat(["7", "Q", "2"], 25)));

    await page.goto(`${site.url}?view=scrabble`);
    await openRecord(page, FULL_GAME);
    report("  Keystroke to every place on a full board", await typeEach(page.getByLabel("Word", { exact: true }), repeat(keystrokes("senator"), 25)));
    await page.getByRole("button", { name: "Menu" }).click();
    await page.getByRole("button", { name: "New or past game" }).click();
    await openRecord(page, readFileSync("tests/fixtures/whole-racks.gcg", "utf8"));
    await page.getByRole("link", { name: "Review the game" }).click();
    await page.getByTestId("judged").getByText(" judged").waitFor();
    report("  A step of a review, to a drawn board", await replays(page.locator(".review")));
    report("  Reviewing the whole game", await reviews(page));

    await page.goto(`${site.url}?view=board&board=${MIDDLE_GAME}&rack=E`);
    await page.getByTestId("count").waitFor();
    report("  Keystroke to the best plays", await typeEach(page.getByLabel("Rack", { exact: true }), repeat(keystrokes("aeinrst"), 10), "count"));
    report("  The same, with two blanks", await typeEach(page.getByLabel("Rack", { exact: true }), repeat(["aeinr??", "aeist??"], 20), "count"));
    await page.close();
  }
  await ownList(browser, site.url);
  await hardSearch(browser, "Four blanks on the super board", `${site.url}?view=board&tiles=en-super&board=${SUPER_BOARD}`, "ERS????", "count");
  await hardSearch(browser, "Seven tiles against seven", `${site.url}?view=board&by=equity&board=${ENDGAMES[1].board}`, ENDGAMES[1].rack, "endgame");

  const page = await phone(browser);
  await page.goto(`${site.url}?view=cribbage`);
  await page.getByRole("button", { name: "Start the game" }).click();
  report("Start, to an open game: no other games", await starts(page));
  await shelf(page, Object.fromEntries(Array.from({ length: 1000 }, (_, number) => [`scrabble:0:${number}`, SAVED_GAME])));
  report("Start, to an open game: 1,000 other games", await starts(page));
  await page.close();

  await records(browser, site.url, "scrabble");
  await records(browser, site.url, "cribbage");
});
