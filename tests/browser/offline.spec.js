import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { EXAMPLES, POLICY, button, expect, test, total } from "./fixtures.js";
import { nextRelease } from "./releases.js";
import { serve } from "./server.js";

const installed = (page) => page.evaluate(async () => void (await navigator.serviceWorker.ready));
const cacheNames = (page) => page.evaluate(() => caches.keys());

test("after one visit, every view opens from any link with the host gone", async ({ page }) => {
  const site = await serve({ "/": "dist" }, POLICY);
  await page.goto(site.url);
  await installed(page);
  site.close();
  for (const { query, shows } of EXAMPLES) {
    await page.goto(`${site.url}index.html?${query}`);
    await expect(page.locator("main")).toContainText(shows);
  }
});

test("the manifest makes the page installable", async ({ page, request }) => {
  await page.goto("/");
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons, display } = JSON.parse(data);
  expect([display, icons.some((icon) => icon.purpose === "maskable")]).toEqual(["standalone", true]);
  for (const { src, sizes } of icons) {
    const png = await (await request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test.describe("a new release", () => {
  let mounts, site;
  test.beforeEach(async ({ page }, { outputDir }) => {
    mounts = { "/": "dist" };
    site = await serve(mounts, POLICY);
    await page.goto(`${site.url}?word=cat`);
    await installed(page);
    mounts["/"] = nextRelease(outputDir);
  });
  test.afterEach(() => site.close());

  test("is offered, and reloads only the tab that accepts it", async ({ page, context }) => {
    await page.reload();
    await expect(button(page, "Update")).toBeVisible();
    await expect(page.locator("#next")).toHaveCount(0);
    const other = await context.newPage();
    await other.goto(site.url);
    await expect(button(other, "Update")).toBeVisible();

    await button(page, "Update").click();
    await expect(page.locator("#next")).toHaveCount(1);
    await expect(total(page)).toHaveText("5");
    await expect.poll(() => cacheNames(page)).toHaveLength(1);
    await expect(other.locator("#next")).toHaveCount(0);
    await button(other, "Update").click();
    await expect(other.locator("#next")).toHaveCount(1);
  });

  test("is taken at the next start", async ({ page }) => {
    await page.reload();
    await expect(button(page, "Update")).toBeVisible();
    await expect(async () => {
      await page.goto("about:blank");
      await page.waitForTimeout(300);
      await page.goto(site.url);
      expect(await page.locator("#next").count()).toBe(1);
    }).toPass();
  });

  const halfUploads = {
    "the old page": (folder) => cpSync("dist/index.html", join(folder, "index.html")),
    "a file cut short": (folder) => writeFileSync(join(folder, "style-0123456789abcdef.css"), ":root{"),
  };
  for (const [fault, spoil] of Object.entries(halfUploads)) {
    test(`is not taken while the host has ${fault}`, async ({ page }) => {
      spoil(mounts["/"]);
      const outcome = await page.evaluate(async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        return new Promise((resolve) => installing.addEventListener("statechange", () => resolve(installing.state)));
      });
      expect(outcome).toBe("redundant");
    });
  }
});

test("the archive runs from a sub-folder, beside another copy that it does not disturb", async ({ page }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  execFileSync("tar", ["-xzf", "target/tilepeg-site.tar.gz", "-C", outputDir]);
  const site = await serve({ "/games/score/": outputDir, "/": "dist" }, POLICY);
  await page.goto(site.url);
  await button(page, "Dark").tap();
  await installed(page);
  await page.goto(`${site.url}games/score/`);
  await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistration()).active?.scriptURL)).toMatch(/score\/sw/);
  expect(await cacheNames(page)).toHaveLength(2);
  site.close();
  for (const [path, theme] of [["games/score/", "light"], ["", "dark"]]) {
    await page.goto(`${site.url}${path}?word=quiz`);
    await expect(total(page)).toHaveText("22");
    await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
  }
});

test("a first visit that loses its signal opens a game, the word list and the guides, with no reload", async ({ page }) => {
  const site = await serve({ "/": "dist" }, POLICY);
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.close();

  await page.getByRole("link", { name: "Game" }).tap();
  await expect(button(page, "Start the game")).toBeVisible();
  await page.getByRole("link", { name: "Board", exact: true }).tap();
  await button(page, "Try an example").tap();
  await expect(page.getByTestId("count")).toContainText("built-in list", { timeout: 60_000 });
  await page.goto(`${site.url}guide.html`);
  await expect(page.getByRole("heading", { name: "Pegging", level: 1 })).toBeVisible();
});
