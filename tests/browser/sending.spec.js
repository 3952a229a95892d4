// A game in a link: to another phone, back again, and in a post.
import { readFileSync } from "node:fs";
import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";
import { servePost } from "./blog.js";
import { button, expect, expectSound, field, notice, press, tap, test } from "./fixtures.js";
import { entry, menu, savedFile, scores, startGame, storedGames } from "./games.js";
import { SLOW, newTiles, openRecord } from "./positions.js";

const LINK = readFileSync("tests/fixtures/format-3/link.txt", "utf8").trim();
const withQuery = (query) => `/${LINK.replace("#", `&${query}#`)}`;
const databases = (page) => page.evaluate(() => indexedDB.databases());
const otherPhone = async (browser, baseURL) => (await browser.newContext({ baseURL, hasTouch: true, viewport: { width: 360, height: 740 } })).newPage();

async function linkOf(page) {
  await menu(page, "Share");
  const link = await field(page, "Link").inputValue();
  await tap(page, "Close");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  return link;
}

async function receive(page, link, choice) {
  await page.goto("about:blank");
  await page.goto(link);
  await tap(page, choice);
  await expect(button(page, "Menu")).toBeVisible();
}

test("the QR code of a whole game holds its link", async ({ page }) => {
  await openRecord(page, readFileSync("tests/fixtures/whole-racks.gcg", "utf8"));
  await menu(page, "Share");
  prepareZXingModule({ overrides: { wasmBinary: readFileSync("node_modules/zxing-wasm/dist/reader/zxing_reader.wasm") } });
  const codes = await readBarcodes(await page.screenshot());
  expect(codes.map(({ text }) => text)).toEqual([await field(page, "Link").inputValue()]);
});

test("a game goes to another phone, is carried on, and comes back as one game", async ({ page, browser, baseURL }) => {
  await startGame(page, "cribbage");
  await tap(page, "5 for Bob");
  const first = await linkOf(page);

  const phone = await otherPhone(browser, baseURL);
  await phone.goto(first);
  await phone.reload();
  await expect(scores(phone)).toHaveText(["0", "5"]);
  expect(await databases(phone)).toEqual([]);
  await tap(phone, "Carry on here", "3 for Ann");
  await expect(phone).toHaveURL("/?view=cribbage");

  await receive(page, await linkOf(phone), "Carry on here");
  await expect(scores(page)).toHaveText(["3", "5"]);
  await receive(page, first, "Keep it");
  await expect(page.locator(".toast")).toContainText("further on");
  await expect(scores(page)).toHaveText(["3", "5"]);
  expect(await storedGames(page)).toHaveLength(1);

  await tap(page, "1 for Ann");
  await tap(phone, "2 for Bob");
  await receive(page, await linkOf(phone), "Carry on here");
  await expect(page.locator(".toast")).toContainText("both versions are kept");
  await expect(scores(page)).toHaveText(["3", "7"]);
  await expect.poll(() => storedGames(page)).toHaveLength(2);
});

test("a link is pasted in, from either game's view, and a bad one is refused", async ({ page }) => {
  await page.goto("/?view=cribbage");
  await press(page.getByText("Open a game’s link"));
  await field(page, "Link").fill(LINK.slice(0, -9));
  await tap(page, "Open the link");
  await expect(notice(page)).toHaveText(/cut short or damaged/);
  await field(page, "Link").fill(`Look: https://example.org/${LINK}.`);
  await tap(page, "Open the link");
  await expect(scores(page)).toHaveText(["332", "354"]);

  await page.goto(`/${LINK.replace("game=1.", "game=7.")}`);
  await expect(notice(page)).toHaveText(/newer version/);
  expect(await storedGames(page)).toEqual([]);
});

test("a game too long for a code offers the file, and its note stays text", async ({ page }) => {
  const note = `<img src=x> ${Array.from({ length: 900 }, (_, number) => (number * 7919).toString(36)).join(" ")}`;
  await startGame(page, "cribbage");
  await tap(page, "5 for Bob");
  await press(entry(page, "Bob, Pegging"));
  await field(page, "Note").fill(note);
  await tap(page, "Close");
  await menu(page, "Share");
  await expect(notice(page)).toHaveText(/too long for a QR code/);
  expect(await savedFile(page, "Save the game as a file")).toContain(note);

  await page.goto(await field(page, "Link").inputValue());
  await expect(page.locator(".replay-caption .note")).toHaveText(note);
});

test("a replay steps by button, key and chart, keeps its height, and asks for nothing more", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.setViewportSize({ width: 320, height: 700 });
  await page.goto(`${withQuery("turn=2&embed=card")}#?secret=Ab3`);
  await expect(scores(page)).toHaveText(["8", "26"]);
  expect(await newTiles(page)).toBe("FIX");
  await expectSound(page);

  const heights = new Set();
  await tap(page, "Back");
  await expect(scores(page)).toHaveText(["8", "0"]);
  for (let turn = 0; turn < 28; turn++) {
    await page.keyboard.press("ArrowRight");
    heights.add((await page.locator(".page").boundingBox()).height);
  }
  await expect(scores(page)).toHaveText(["332", "354"]);
  expect(heights.size).toBe(1);
  expect([...heights][0]).toBeLessThanOrEqual(640);

  await page.getByTestId("chart").tap({ position: { x: 2, y: 10 } });
  await expect(scores(page)).toHaveText(["0", "0"]);
  expect(fetched.filter((url) => url.includes("/words/"))).toEqual([]);
  expect([await databases(page), await page.evaluate(() => localStorage.length + sessionStorage.length)]).toEqual([[], 0]);
});

test("a sent game is reviewed on request", async ({ page }) => {
  await page.goto(withQuery("turn=4"));
  await press(page.getByRole("link", { name: "Review it" }));
  await page.reload();
  await expect(page.getByTestId("verdict")).toContainText("and is a bingo", SLOW);
  await press(page.getByRole("link", { name: "‹ Game" }));
  await expect(button(page, "Keep it")).toBeVisible();
  expect(await storedGames(page)).toEqual([]);
});

test("the snippet of a game in progress leaves racks out unless asked, and starts where it is told", async ({ page }, { outputDir }) => {
  await openRecord(page, "#player1 a Ann\n#player2 b Bob\n>a: AEGJOPT 8G POT +10 10\n#note Timid.\n>b: OXAAAAA H8 .X +9 9\n");
  await menu(page, "Share");
  await tap(page, "In a post");
  await page.getByLabel("Start at").selectOption({ index: 1 });
  const caption = (frame) => frame.locator(".replay-caption");
  await expect(caption(page.frameLocator(".embed-preview"))).toHaveText(/^Ann: POT \+10\s*Timid\.$/);

  await tap(page, "With racks", "With notes");
  await expect(caption(page.frameLocator(".embed-preview"))).toHaveText("Ann: POT +10 from AEGJOPT");
  await expect(field(page, "Snippet")).toHaveValue(/turn=1&amp;embed=card&amp;lang=en#game=1\./);
  const blog = await servePost(outputDir, await field(page, "Snippet").inputValue());
  await page.goto(blog.url);
  await expect(scores(page.frameLocator("iframe"))).toHaveText(["10", "0"]);
  blog.close();
});

test("a day's puzzle says so, is posted as that day's or as new each day, and is shared unspoilt", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime("2026-12-26T20:00:00Z");
  await page.goto("/?view=hand&day=today");
  await expect(page.getByTestId("day")).toHaveText("Today’s puzzle");
  await field(page, "What is this hand worth?").fill("0");
  await tap(page, "Check", "Share", "Copy result");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/what is it worth\?\nThe puzzle of 2026-12-26\. I got it\.$/);
  await expect(field(page, "Snippet")).toHaveValue(/quiz=1&amp;day=2026-12-26&amp;embed/);
  await tap(page, "New each day");
  await expect(field(page, "Snippet")).toHaveValue(/\?view=hand&amp;quiz=1&amp;day=today&amp;embed/);

  await page.goto("/?view=board");
  await press(page.getByRole("link", { name: "Puzzle of the day" }));
  await expect(page.getByText("Find the best play.")).toBeVisible(SLOW);
  await tap(page, "Show me");
  await page.reload();
  await expect(page.getByTestId("day")).toHaveText("Today’s puzzle");
  await tap(page, "Lay it");
  await expect(page.getByTestId("day")).toBeHidden();
});
