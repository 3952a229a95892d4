import { readFileSync } from "node:fs";
import { button, clipboard, expect, expectSound, field, tap, test } from "./fixtures.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("the result and the link can be copied, and the result names its rules", async ({ page, baseURL }) => {
  await page.goto("/?view=word&word=QUIZ&dl=1&times=3&bonus=35");
  await tap(page, "Share", "Copy result");
  await expect.poll(() => clipboard(page)).toBe(
    "QUIZ scores 96 (Q on a double letter, word × 3)\n(20 + 1 + 1 + 10) × 3 = 96\nHouse rules: a bingo is 35.",
  );
  await tap(page, "Copy link");
  await expect.poll(() => clipboard(page)).toBe(`${baseURL}?view=word&word=QUIZ&dl=1&times=3&bonus=35`);
  await expectSound(page);
});

test("Send hands the result and its link to the share sheet", async ({ page, baseURL }) => {
  await page.addInitScript(() => (navigator.share = async (data) => void (window.shared = data.text)));
  await page.goto("/?word=cat");
  await tap(page, "Share", "Send");
  expect(await page.evaluate(() => window.shared)).toBe(`CAT scores 5\n3 + 1 + 1 = 5\n${baseURL}?view=word&word=cat`);
});

test("without a clipboard the text is there for selecting", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await page.goto("/?word=cat");
  await tap(page, "Share", "Copy result");
  await expect(page.getByLabel(/copy it yourself/)).toHaveValue(/^CAT scores 5/);
});

test("the result saves as a PNG, with alt text and a name of its own", async ({ page }) => {
  await page.goto("/?word=QUIZ&dl=1&times=3");
  await tap(page, "Share", "Picture");
  await expect(field(page, "Alt text")).toHaveValue(/^QUIZ scores 96.*Points by tile\. Q: 60/);
  await expectSound(page);

  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, "Download PNG")]);
  expect(download.suggestedFilename()).toMatch(/^tilepeg-QUIZ-scores-96-.*\d{6}\.png$/);
  const png = readFileSync(await download.path());
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1200]);
  expect(png.length).toBeGreaterThan(20_000);
});

test("four cards are shared as they stand, and never as a puzzle", async ({ page }) => {
  await page.goto("/?view=hand&cards=5C,5D,5S,JH&quiz=1");
  await tap(page, "Share");
  await expect(field(page, "Snippet")).toHaveValue(/cards=5C,5D,5S,JH&amp;embed=card&amp;lang=en" title="[^"]*so far 14"/);
  await expect(button(page, "As a puzzle")).toHaveCount(0);
});

test("the public address is remembered", async ({ page }) => {
  await page.goto("/?word=quiz");
  await tap(page, "Share");
  await field(page, "Public address").fill("example.org/score");
  await page.goto("/?view=hand&cards=5C");
  await tap(page, "Share");
  await expect(field(page, "Snippet")).toHaveValue(/src="https:\/\/example.org\/score\//);
});

const BOARD = "view=board&board=15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15";
for (const [query, answer] of [
  ["word=quixotic&dl=4&times=9", "guess=1000"],
  ["view=hand&cards=4C,4D,5H,5S&starter=6C", "guess=100"],
  ["view=discard&cards=7C,9H,5H,5C,5D,JS", "guess=5H,5C&throw=5H,5C"],
  [`${BOARD}&play=K8+SO`, "guess=100"],
  [`${BOARD}&rack=SO`, "try=8H+CATS"],
]) {
  test(`the snippet of ?${query} as a puzzle is tall enough for its answer`, async ({ page }) => {
    await page.goto(`/?${query}&quiz=1`);
    await tap(page, "Share");
    await expect(page.frameLocator(".measured iframe").getByTestId("chart")).toBeAttached({ timeout: 90_000 });
    await page.waitForTimeout(500);
    const [, height] = (await field(page, "Snippet").inputValue()).match(/height="(\d+)"/);

    await page.setViewportSize({ width: 300, height: 740 });
    await page.goto(`/?${query}&quiz=1&answer=1&${answer}&embed=card`);
    await expect(page.locator(".judgement")).toBeVisible({ timeout: 60_000 });
    expect((await page.locator(".page").boundingBox()).height).toBeLessThanOrEqual(Number(height));
  });
}
