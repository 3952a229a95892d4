import { readFileSync } from "node:fs";
import { builtInWords, button, chartInk, doubleTap, expect, expectInSight, expectSound, field, notice, press, redo, tap, test, total, undo } from "./fixtures.js";
import { openFile, savedFile } from "./games.js";

const rows = (page) => page.locator(".words .row-button");
const pressed = (page, name) => expect(button(page, name)).toHaveAttribute("aria-pressed", "true");
const longList = (count) => Array.from({ length: count }, (_, index) => `${"a".repeat((index % 30) + 1)}z`).join("\n");

test("pasted words are scored, ordered, saved as CSV, and open in the Word view", async ({ page }) => {
  await page.goto("/?view=list&tiles=es");
  await field(page, "Words").fill("word;times\nsol;\nchurro;2\n=1+1;");
  await expect(rows(page)).toHaveText(["CHURRO30", "SOL3", /^=1\+1Line 4, not scored/]);
  await expect(notice(page)).toHaveText(/^Line 4, not scored/);
  await expect.poll(() => chartInk(page)).not.toBe(0);
  await expectSound(page);
  await tap(page, "As given");
  expect(await savedFile(page, "Download CSV")).toMatch(/^\ufeffword;total;note;times;typed\r\nSOL;3;;;sol\r\nCHURRO;30;;2;churro\r\n'=1\+1;;/);
  await press(rows(page).nth(1));
  await expect(total(page)).toHaveText("30");
  await expect(page.getByRole("group", { name: "Tiles", exact: true }).getByRole("button")).toHaveCount(4);
});

test("the whole English list is scored, with progress, and paged", async ({ page }) => {
  const words = builtInWords();
  await page.goto("/?view=list");
  await page.evaluate(() => {
    new MutationObserver(() => (window.sawProgress ||= /Scoring: \d+%/.test(document.body.textContent))).observe(document.body, { childList: true, characterData: true, subtree: true });
  });
  await openFile(page, "Open a file", Buffer.from(`\ufeff${words}`, "utf16le"));
  await expect(page.getByText(`1 to 25 of ${words.trim().split("\n").length}`)).toBeVisible({ timeout: 60_000 });
  expect(await page.evaluate(() => window.sawProgress)).toBe(true);
  await tap(page, "Next", "As given");
  await expect(rows(page).first()).toHaveText("AA2");
});

test("a doubtful list gets a notice, and the switches read it the other way", async ({ page }) => {
  await page.goto("/?view=list");
  await field(page, "Words").fill("ZO a yak\nCAT a pet");
  await expect(notice(page)).toHaveText(/^Took every word of 2 lines/);
  await tap(page, "First word");
  await expect(rows(page)).toHaveText(["ZO11", "CAT5"]);
  await expect(notice(page)).toHaveCount(0);

  await field(page, "Words").fill("cat,word\ndog,zo");
  await expect(notice(page)).toHaveText(/^Read line 1 as a header/);
  await tap(page, "No header", "Every word");
  await expect(rows(page)).toHaveText(["ZO11", "WORD8", "CAT5", "DOG5"]);
});

test("an empty file and a Windows-1252 file get a cause and a cure", async ({ page }) => {
  await page.goto("/?view=list");
  await openFile(page, "Open a file", "");
  await expect(notice(page)).toHaveText(/has no words\. Put one word on each line/);
  await openFile(page, "Open a file", Buffer.from("café", "latin1"));
  await expect(page.getByText("… café …")).toBeVisible();
  await page.getByLabel("Encoding").selectOption("Cyrillic, Windows");
  await expect(page.getByText("… cafй …")).toBeVisible();
  await page.getByLabel("Encoding").selectOption("Western European");
  await expect(button(page, "Open it so")).toBeEnabled();
  await tap(page, "Open it so");
  await expect(total(page)).toHaveText("9");
});

test("a file that is not text, or is too large, is refused", async ({ page }) => {
  await page.goto("/?view=list");
  await openFile(page, "Open a file", readFileSync("public/icons/192.png"));
  await expect(notice(page)).toHaveText(/not a text file/);
  await openFile(page, "Open a file", Buffer.from("PK\x03\x04\x14\0\xff", "latin1"));
  await expect(notice(page)).toHaveText(/zip file.*Unpack it/);
  await openFile(page, "Open a file", "a".repeat(10_000_001));
  await expect(notice(page)).toHaveText(/limit is 10 MB/);
});

test("the field, the figures and the chart share the first screen", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("/?view=list");
  await field(page, "Words").fill("cat quiz zo");
  await expect(total(page)).toHaveText("38");
  await expectInSight(page, field(page, "Words"), total(page), page.getByText("3 words, average 12.67"), page.getByTestId("chart"));
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 320, height: 640 });
  await expectSound(page);
});

test("the text, the switches, the order and the page outlast a row and a reload", async ({ page }) => {
  await page.goto("/?view=list");
  await field(page, "Words").fill(longList(90));
  await tap(page, "First word", "No header", "As given");
  await doubleTap(button(page, "Next"));

  async function expectKept() {
    await expect(page.getByText("51 to 75 of 90")).toBeVisible();
    await expect(field(page, "Words")).toHaveValue(longList(90));
    for (const name of ["First word", "No header", "As given"]) await pressed(page, name);
  }
  await expectKept();
  await press(rows(page).first());
  await expect(total(page)).toHaveText("31");
  await page.goBack();
  await expectKept();
  await page.reload();
  await expectKept();
});

test("a long file is not scored again after Back, and outlasts a reload", async ({ page }) => {
  await page.goto("/?view=list");
  await openFile(page, "Open a file", longList(20_000), "club night.txt");
  await tap(page, "Next");
  await press(rows(page).first());
  await expect(page.getByTestId("word")).toBeVisible();

  await page.evaluate(() => {
    const note = () => (window.sawProgress ||= /Scoring/.test(document.body.textContent));
    new MutationObserver(note).observe(document.body, { childList: true, characterData: true, subtree: true });
  });
  await page.goBack();
  await expect(page.getByText("26 to 50 of 20000")).toBeVisible();
  expect(await page.evaluate(() => window.sawProgress)).toBe(false);

  await page.reload();
  await expect(page.getByText("26 to 50 of 20000")).toBeVisible({ timeout: 30_000 });
  await expect(page.getByText("From: club night.txt")).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, "Download CSV")]);
  expect(download.suggestedFilename()).toMatch(/^tilepeg-scores-club-night-[\d-]+\.csv$/);
});

test("a file that cannot be kept is named, before and after the reload", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: null }));
  await page.goto("/?view=list");
  await openFile(page, "Open a file", "cat", "pets.txt");
  await expect(total(page)).toHaveText("5");
  await expect(notice(page)).toHaveText(/after a reload you will have to open this list again/);
  await page.reload();
  await expect(notice(page)).toHaveText("“pets.txt” could not be kept. Open it again.");
});

test("Undo and Redo cover typing, opening a file and Reset", async ({ page }) => {
  await page.goto("/?view=list");
  await field(page, "Words").pressSequentially("cat");
  await openFile(page, "Open a file", "quiz");
  await expect(total(page)).toHaveText("22");
  await doubleTap(button(page, "Reset"));
  await expect(total(page)).toHaveText("0");

  for (const [change, points] of [["Reset", "22"], ["open a file", "5"], ["typing", "0"]]) {
    await expect(undo(page)).toHaveAccessibleName(`Undo: ${change}`);
    await press(undo(page));
    await expect(total(page)).toHaveText(points);
  }
  await press(redo(page));
  await expect(field(page, "Words")).toHaveValue("cat");
  await press(redo(page));
  await expect(total(page)).toHaveText("22");
});

test("a long paste is held apart from the field", async ({ page }) => {
  await page.goto("/?view=list");
  await field(page, "Words").evaluate((area) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "cat\n".repeat(30_000));
    area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await expect(page.getByText("From: Pasted text")).toBeVisible();
  await expect(total(page)).toHaveText("150000", { timeout: 30_000 });
  await tap(page, "Close the file");
  await expect(field(page, "Words")).toHaveValue("");
});

test("Undo brings back a list that was typed over", async ({ page }) => {
  await page.goto("/?view=list");
  await field(page, "Words").fill("quiz cat");
  await field(page, "Words").fill("a");
  await press(undo(page));
  await expect(total(page)).toHaveText("27");
});

test("a best word that the tiles cannot make says so", async ({ page }) => {
  await page.goto("/?view=list");
  await field(page, "Words").fill("cat\npizza");
  await expect(page.locator(".stage")).toContainText("Best: PIZZA, for 25That takes 2 of Z, and the set has 1.");
  await field(page, "Words").fill("cat\nquiz");
  await expect(page.getByText("Best: QUIZ, for 22")).toBeVisible();
  await expect(page.locator(".stage")).not.toContainText("the set has");
});

test("a class's sheet is not scored until its columns are named, and then shows each pupil", async ({ page }) => {
  await page.goto("/?view=list");
  await field(page, "Words").fill("Name,Word 1,Word 2\nAnn,cat,Quiz\nJacqueline,zoo,");
  await expect(page.getByText("Which columns hold the words?")).toBeVisible();
  await expect(total(page)).toHaveCount(0);
  await tap(page, "Word 1");
  await expect(page.getByText("Best: ZOO, for 12 (Jacqueline)")).toBeVisible();
  await tap(page, "Word 2");
  await page.reload();
  await expect(rows(page)).toHaveText(["QUIZAnn · Word 222", "ZOOJacqueline · Word 112", "CATAnn · Word 15"]);
  expect(await savedFile(page, "Download CSV")).toContain("QUIZ,22,,Ann,Word 2,Quiz\r\n");

  await field(page, "Words").fill("cat, dog\nfox, hen");
  await tap(page, "It is no table: score every word");
  await expect(total(page)).toHaveText("29");
});

test("the switches end with their list, and Undo brings both back", async ({ page }) => {
  await page.goto("/?view=list");
  await field(page, "Words").fill("zo a yak\ncat a pet");
  await tap(page, "First word");
  await field(page, "Words").press("End");
  await page.keyboard.type("\nqi a force");
  await expect(total(page)).toHaveText("27");

  for (const replace of [() => field(page, "Words").fill("cat dog"), () => openFile(page, "Open a file", "cat dog")]) {
    await replace();
    await expect(total(page)).toHaveText("10");
    await press(undo(page));
    await expect(total(page)).toHaveText("27");
  }
  await tap(page, "Reset");
  await field(page, "Words").pressSequentially("cat dog");
  await expect(total(page)).toHaveText("10");
});

test("Back returns to the word that was typed before a row was opened", async ({ page }) => {
  await page.goto("/?view=word");
  await page.getByTestId("word").fill("jog");
  await press(page.getByRole("link", { name: "List" }));
  await field(page, "Words").fill("quiz");
  await press(rows(page).first());
  await expect(page.getByTestId("word")).toHaveValue("quiz");
  await page.goBack();
  await page.goBack();
  await expect(page.getByTestId("word")).toHaveValue("jog");
});
