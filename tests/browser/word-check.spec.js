import { POLICY, expect, expectSound, field, notice, tap, test, total } from "./fixtures.js";
import { openFile, startGame } from "./games.js";
import { serve } from "./server.js";

const verdict = (page) => page.getByTestId("verdict");

async function check(page, word) {
  await page.getByTestId("word").fill(word);
  await expect(verdict(page)).toHaveCount(0);
  await tap(page, "Check the word list");
}

test("the list is fetched only when asked for, and then works offline", async ({ page }) => {
  const site = await serve({ "/": "dist" }, POLICY);
  await page.goto(`${site.url}?word=cat`);
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
  expect(site.requests).not.toContain("/words/en.txt");
  await check(page, "qu?z");
  await expect(verdict(page)).toHaveText(/^QU\?Z is in the built-in list\.It is not an official list/);
  await expectSound(page);
  site.close();
  await page.reload();
  await check(page, "emoji");
  await expect(verdict(page)).toHaveText(/^EMOJI is not in the built-in list/);
  await expect(total(page)).toHaveText("14");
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
  await page.evaluate(() => document.addEventListener("change", () => document.querySelector("[aria-label=Close]").click()));
  await openFile(page, "Load your own list", "cat\n".repeat(500_000));
  await field(page, "Score").fill("8");
  await tap(page, "Enter 8", "Challenge", "Check the word list");
  await expect(notice(page)).toHaveText("Type a word to check.");
});

test("a list of 300,000 words loads with progress, stays, and can be removed", async ({ page }) => {
  const word = (number) => [...number.toString(26)].map((digit) => String.fromCharCode(97 + parseInt(digit, 26))).join("");
  const lines = Array.from({ length: 300_000 }, (_, number) => `ż${word(number).replace(/[qvx]/g, "ą")} a definition`);
  await page.goto("/?tiles=pl&word=kot");
  await tap(page, "Check the word list");
  await expect(notice(page)).toHaveText(/no Polish word list/);
  await page.getByText("Word list", { exact: true }).tap();
  await openFile(page, "Load your own list", lines.join("\r\n"), "<b>sjp.txt");
  await expect(page.getByText(/Reading the word list: \d+%/)).toBeVisible();
  await expect(page.getByText("Loaded 300000 words.")).toBeVisible({ timeout: 60_000 });
  await expectSound(page);
  await page.reload();
  await check(page, "żbad");
  await expect(verdict(page)).toHaveText("ŻBAD is in your list “<b>sjp.txt”.");
  await page.getByText("Word list", { exact: true }).tap();
  await tap(page, "Remove your list");
  await expect(page.getByText("There is no Polish list yet.")).toBeVisible();
});

test.describe(() => {
  test.use({ expectsErrors: true, serviceWorkers: "block" });

  test("a build without the list says that it is missing", async ({ page }) => {
    await page.route("**/words/en.txt", (route) => route.fulfill({ status: 404 }));
    await page.goto("/");
    await check(page, "cat");
    await expect(notice(page)).toHaveText(/word list is missing/);
  });
});
