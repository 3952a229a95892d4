import { EXAMPLES, expect, expectSound, press, tap, test, total } from "./fixtures.js";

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

for (const [view, count] of [["word", 3], ["hand", 3], ["pegging", 4]]) {
  test(`each worked example in the ${view} guide opens with the total it names`, async ({ page }) => {
    await page.goto(`/?view=${view}`);
    const examples = page.locator(".guide li a");
    await expect(examples).toHaveCount(count);
    for (const example of await examples.all()) {
      await press(example);
      await expect(total(page)).toHaveText((await example.innerText()).split(" for ")[1]);
    }
  });
}

test("every view fits a phone on its side, and one with text at 200%", async ({ page }) => {
  const devtools = await page.context().newCDPSession(page);
  for (const [width, height, standard] of [[740, 360, 16], [320, 740, 32]]) {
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

test.describe(() => {
  test.use({ expectsErrors: true, serviceWorkers: "block" });

  test("the page says that it is loading, and says if it cannot", async ({ page }) => {
    const request = new Promise((resolve) => page.route("**/*.wasm", resolve));
    await page.goto("/", { waitUntil: "commit" });
    await expect(page.getByRole("progressbar", { name: "Loading" })).toBeVisible();
    await page.route("**/*.wasm", (route) => route.abort());
    await (await request).abort();
    await expect(page.getByRole("alert")).toHaveText(/could not start/);
  });

  test("before the style and the module arrive the page says what it is, and what is typed is kept", async ({ page }) => {
    let arrive;
    const arrival = new Promise((resolve) => (arrive = resolve));
    await page.route(/\.(wasm|css|js)$/, async (route) => route.continue(await arrival));
    await page.goto("/?word=cat&times=3", { waitUntil: "commit" });
    await expect(page.locator("#splash")).toContainText("Scrabble · Cribbage");
    await expect(page.locator("#splash")).toHaveCSS("background-color", "rgb(29, 92, 70)");
    await page.getByLabel("Word").pressSequentially("qu");

    arrive();
    await expect(page.getByTestId("word")).toBeFocused();
    await page.keyboard.type("iz");
    await expect(total(page)).toHaveText("22");
  });
});
