// A word list of the player's own, as they really come.
import { button, expect, notice, press, tap, test } from "./fixtures.js";
import { openFile } from "./games.js";

const verdict = (page) => page.getByTestId("full-verdict");
const load = (page, words, name) => openFile(page, "Load your own list", words, name);

async function openCheck(page, query) {
  await page.goto(`/?${query}`);
  await tap(page, "Check the word");
  await press(page.locator(".live-verdict"));
}

test("names and abbreviations are left out, and one switch keeps German nouns", async ({ page }) => {
  await openCheck(page, "word=Käse&tiles=de");
  await load(page, "essen\nKäse\nusw.\ngeht's", "ngerman");
  await expect(verdict(page)).toContainText("KÄSE is not in");
  await expect(notice(page)).toHaveText([/1 word with capitals.*“Käse”/, /2 words with an apostrophe/]);
  await tap(page, "Keep capitalised words, as for German");
  await expect(verdict(page)).toContainText("KÄSE is in");

  await load(page, "essen\nKäse", "other");
  await expect(verdict(page)).toContainText("KÄSE is not in your list “other”");
});

test("a list that is not UTF-8 waits for its encoding", async ({ page }) => {
  await openCheck(page, "word=räv&tiles=sv");
  await load(page, Buffer.from("katt\nräv", "latin1"), "swedish");
  await expect(button(page, "Open it so")).toBeEnabled();
  await expect(page.getByText("There is no Swedish list yet.")).toBeVisible();
  await tap(page, "Open it so");
  await expect(verdict(page)).toContainText("RÄV is in");
});

test("loading the wrong file can be undone, even after reading it another way", async ({ page }) => {
  await openCheck(page, "word=chat&tiles=fr");
  await load(page, "chat", "ods.txt");
  await expect(verdict(page)).toContainText("CHAT is in");
  await load(page, "lait et pain", "courses.txt");
  await expect(verdict(page)).toContainText("“courses.txt”");
  await expect(page.getByText("Loaded 1 word.")).toBeVisible();
  await tap(page, "Every word");
  await expect(page.getByText("Loaded 3 words.")).toBeVisible();
  await tap(page, "Undo: back to “ods.txt”");
  await expect(verdict(page)).toContainText("CHAT is in your list “ods.txt”");
});

test("cancelling the file's chooser leaves the dialog open", async ({ page }) => {
  await openCheck(page, "word=chat&tiles=fr");
  await page.getByLabel("Load your own list").dispatchEvent("cancel", { bubbles: true });
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("if the stored list cannot be read, the page says so", async ({ page }) => {
  await openCheck(page, "word=chat&tiles=fr");
  await load(page, "chat", "ods.txt");
  await expect(verdict(page)).toContainText("CHAT is in");
  await page.addInitScript(() => (IDBObjectStore.prototype.get = () => { throw new DOMException("Lost", "UnknownError"); }));
  await page.reload();
  await expect(notice(page)).toHaveText(/storage could not be read/);
});
