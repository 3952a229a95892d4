// The views whose code is fetched when they open.
import { button, expect, expectSound, press, tap, test, total } from "./fixtures.js";

const PARTS = /\/(split|chunk)_(?!language_en)[^/]*\.wasm$/;

test.use({ serviceWorkers: "block", expectsErrors: true });

test("a first score fetches no part but its language, and a part that fails to come can be asked for again", async ({ page }) => {
  const asked = [];
  await page.route(PARTS, (route) => asked.push(route.request().url()) && route.abort());
  await page.goto("/?word=quiz");
  await expect(total(page)).toHaveText("22");
  expect(asked).toEqual([]);

  await press(page.getByRole("link", { name: "Game" }));
  await expect(page.locator("main")).toContainText("could not be fetched");
  await expectSound(page);
  await page.unroute(PARTS);
  await tap(page, "Try again");
  await expect(button(page, "Start the game")).toBeVisible();
});

test("a host may send the modules as plain bytes", async ({ page }) => {
  await page.route("**/*.wasm", async (route) => route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" }));
  await page.goto("/?view=cribbage");
  await expect(button(page, "Start the game")).toBeVisible();
});

for (const [fault, answer] of Object.entries({ stalls: () => {}, "has gone with an update": (route) => route.fulfill({ status: 404 }) })) {
  test(`when a part ${fault}, Reload opens its view`, async ({ page }) => {
    let isFaulty = true;
    await page.route(PARTS, (route) => (isFaulty ? answer(route) : route.continue()));
    await page.goto("/?word=quiz");
    await press(page.getByRole("link", { name: "Game" }));
    await expect(button(page, "Reload")).toBeVisible();
    isFaulty = false;
    await tap(page, "Reload");
    await expect(button(page, "Start the game")).toBeVisible();
  });
}
