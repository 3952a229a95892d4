import { readFileSync } from "node:fs";
import { expect, field, press, tap, test, total } from "./fixtures.js";
import { serve } from "./server.js";

for (const tiles of ["de", "fr", "es"]) {
  test(`Board's example for ${tiles} tiles has only words of their list`, async ({ page }) => {
    await page.goto(`/?view=board&tiles=${tiles}`);
    await tap(page, "Try an example");
    await expect(page.getByTestId("count")).toContainText("built-in list", { timeout: 60_000 });
    await expect(page.locator("main")).not.toContainText("On the board, but not");
  });
}

const SLOW = { timeout: 90_000 };
const verdict = (page) => page.getByTestId("verdict");
const languageOf = (page) => page.locator("html");

test.describe("a German browser", () => {
  test.use({ locale: "de-AT" });

  test("gets German, and a choice of another language is kept apart from the tiles", async ({ page }) => {
    await page.goto("/");
    await expect(languageOf(page)).toHaveAttribute("lang", "de");
    await page.getByTestId("word").fill("Käse");
    await expect(total(page)).toHaveText("12");

    await page.getByRole("combobox", { name: "Sprache" }).selectOption({ label: "Français" });
    await expect(languageOf(page)).toHaveAttribute("lang", "fr");
    await expect(total(page)).toHaveText("12");
    await page.goto("/?view=hand");
    await expect(page.getByRole("combobox", { name: "Langue" })).toBeVisible();
  });

  test("a link's language is followed, and not saved", async ({ page }) => {
    await page.goto("/?word=cat&lang=es");
    await page.getByTestId("word").fill("gato");
    await expect(page).toHaveURL(/word=gato.*&lang=es/);
    await expect(languageOf(page)).toHaveAttribute("lang", "es");
    await page.goto("/?word=cat");
    await expect(languageOf(page)).toHaveAttribute("lang", "de");
  });

  test("a snippet keeps its author's language", async ({ page }) => {
    await page.goto("/?word=cat&lang=en");
    await tap(page, "Share");
    await expect(field(page, "Snippet")).toHaveValue(/lang=en/);
  });

  test("fetches no other language, and works offline @release", async ({ page, site, context }) => {
    const before = site.requests.length;
    await page.goto("/?view=pegging&cards=4,6,5");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const fetched = site.requests.slice(before).map((path) => readFileSync(`dist${path.replace(/\/$/, "/index.html")}`, "utf8"));
    const has = (text) => fetched.some((file) => file.includes(text));
    expect(["Bänkchen", "Left the game", "reliquat", "comodín"].map(has)).toEqual([true, false, false, false]);

    await context.setOffline(true);
    await page.reload();
    await expect(total(page)).toHaveText("5");
  });

  test.describe(() => {
    test.use({ expectsErrors: true });
    test("still opens, in German, when another language is chosen with no signal @release", async ({ page }) => {
      const site = await serve({ "/": "dist" });
      await page.goto(`${site.url}?word=cat&tiles=en`);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      site.close();
      await Promise.all([page.waitForEvent("load"), page.locator("footer select").selectOption({ label: "Français" })]);
      await expect(total(page)).toHaveText("5");
      await expect(page.locator("html")).toHaveAttribute("lang", "de");
    });
  });
});

for (const [tiles, word, pair, rack] of [
  ["de", "Größe", "qi", "ÄENRST?"],
  ["fr", "élève", "wu", "AEINRST"],
  ["es", "añejo", "ñu", "AEINRST"],
]) {
  test(`the tiles of ${tiles} come with a word list and values for leaves`, async ({ page }) => {
    test.slow();
    await page.goto(`/?tiles=${tiles}&word=${word}`);
    await tap(page, "Check the word");
    for (const [typed, said] of [[word, "In"], ["km", "Not in"], [pair, "In"]]) {
      await field(page, "Word").fill(typed);
      await expect(verdict(page)).toHaveText(`${said} the built-in list`, SLOW);
    }

    await page.goto(`/?view=board&tiles=${tiles}&rack=${rack}&by=equity`);
    await expect(page.getByText("Strength is the score plus the leave")).toBeVisible(SLOW);
  });
}

test("other tiles say where to get a list", async ({ page }) => {
  await page.goto("/?tiles=pl&word=kot");
  await tap(page, "Check the word");
  await press(page.locator(".live-verdict"));
  await expect(page.getByRole("dialog")).toContainText("wpolish");
});
