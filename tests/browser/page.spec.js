import { EXAMPLES, expect, expectSound, notice, tap, test, total } from "./fixtures.js";

const FILLED_VIEWS = [
  "view=word",
  "view=word&word=QUIXOTIC&dl=4,x&tl=1&blank=2&times=9&bingo=1&keep=word%3Dcat",
  "view=hand",
  "view=hand&cards=5C,5D,5S,JH&starter=5H&crib=1",
  "view=hand&cards=5C,5D,5S&quiz=1&run=3&answer=1",
  ...EXAMPLES.slice(2).map((example) => example.query),
];

for (const query of FILLED_VIEWS) {
  test(`?${query} is accessible and fits, light and dark, narrow and wide`, async ({ page }) => {
    for (const [colorScheme, width] of [["light", 320], ["dark", 1280]]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 740 });
      await page.goto(`/?${query}`);
      await expect(page.locator(".page")).toBeVisible();
      await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
      await expectSound(page);
    }
  });
}

test("changing view adds a history entry and keeps what was typed; typing adds none", async ({ page }) => {
  await page.goto("/");
  const entries = await page.evaluate(() => history.length);
  await page.getByTestId("word").pressSequentially("zebra");
  await page.getByRole("link", { name: "Cribbage" }).tap();
  await expect(page).toHaveURL("/?view=hand");
  expect(await page.evaluate(() => history.length)).toBe(entries + 1);
  await page.goBack();
  await expect(page.getByTestId("word")).toHaveValue("zebra");
  await page.goForward();
  await page.getByRole("link", { name: "Scrabble" }).tap();
  await expect(total(page)).toHaveText("16");
});

for (const view of ["word", "hand", "pegging"]) {
  test(`each worked example in the ${view} guide opens with the total it names`, async ({ page }) => {
    await page.goto(`/?view=${view}`);
    const examples = page.locator(".guide li a");
    await expect(examples).toHaveCount(3);
    for (const example of await examples.all()) {
      await example.tap();
      await expect(total(page)).toHaveText((await example.innerText()).split(" for ")[1]);
    }
  });
}

test("every view fits a phone on its side, and one with text at 200%", async ({ page }) => {
  const devtools = await page.context().newCDPSession(page);
  for (const [width, height, standard] of [[740, 360, 16], [360, 740, 32]]) {
    await page.setViewportSize({ width, height });
    await devtools.send("Page.setFontSizes", { fontSizes: { standard } });
    for (const { query, shows } of EXAMPLES) {
      await page.goto(`/?${query}`);
      await expect(page.locator("main")).toContainText(shows);
      await expect(page.locator("body")).toHaveCSS("font-size", `${standard}px`);
      await expectSound(page);
    }
  }
});

test("the theme and the view are remembered, and a link overrides them without being saved", async ({ page }) => {
  const root = page.locator("html");
  await page.goto("/?view=hand");
  await tap(page, "Dark");
  await page.goto("/");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/cribbage hand/);
  await expect(root).toHaveAttribute("data-theme", "dark");
  await page.goto("/?theme=light");
  await expect(page.getByTestId("word")).toBeVisible();
  await expect(root).toHaveAttribute("data-theme", "light");
  await page.goto("/");
  await expect(root).toHaveAttribute("data-theme", "dark");
  await tap(page, "System");
  await expect(root).toHaveAttribute("data-theme", "light");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(root).toHaveAttribute("data-theme", "dark");
});

test("Share hands the result and its link to the share sheet", async ({ page, baseURL }) => {
  await page.addInitScript(() => (navigator.share = async (data) => void (window.shared = data.text)));
  await page.goto("/?word=cat");
  await tap(page, "Share");
  expect(await page.evaluate(() => window.shared)).toBe(`CAT scores 5\n3 + 1 + 1 = 5\n${baseURL}?view=word&word=cat`);
});

test("a bad view gets a notice and the default", async ({ page }) => {
  await page.goto("/?view=<b>chess</b>&word=cat");
  await expect(notice(page)).toHaveText(/<b>chess<\/b>/);
  await expect(total(page)).toHaveText("5");
});

test.describe(() => {
  test.use({ expectsErrors: true, serviceWorkers: "block" });

  test("the page says that it is loading, and says if it cannot", async ({ page }) => {
    const request = new Promise((resolve) => page.route("**/*.wasm", resolve));
    await page.goto("/", { waitUntil: "domcontentloaded" });
    await expect(page.getByRole("status")).toHaveText(/Loading/);
    await page.route("**/*.wasm", (route) => route.abort());
    await (await request).abort();
    await expect(page.getByRole("status")).toHaveText(/could not start/);
  });
});
