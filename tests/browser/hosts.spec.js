// Static hosts differ in how they serve a folder. Each of these serves the site from /t/.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { POLICY, expect, expectSound, press, test, total } from "./fixtures.js";
import { serve } from "./server.js";

const redirect = (response, location) => response.writeHead(301, { location }).end();
const parts = (request) => new URL(request.url, "http://host");

const HOSTS = {
  "redirects the folder to index.html": {
    page: "t/",
    quirk(request, response) {
      const { pathname, search } = parts(request);
      return pathname === "/t/" && redirect(response, `/t/index.html${search}`);
    },
  },
  "redirects index.html to the folder": {
    page: "t/index.html",
    quirk(request, response) {
      const { pathname, search } = parts(request);
      return pathname === "/t/index.html" && redirect(response, `/t/${search}`);
    },
  },
  "strips the last slash": {
    page: "t/",
    quirk(request, response) {
      const { pathname, search } = parts(request);
      if (["/t", "/t/blog"].includes(pathname)) request.url = `${pathname}/index.html`;
      return /\/(index\.html)?$/.test(pathname) && redirect(response, pathname.replace(/\/(index\.html)?$/, "") + search);
    },
  },
  "has no directory index": {
    page: "t/index.html",
    quirk: (request, response) => parts(request).pathname === "/t/" && response.writeHead(403).end(),
  },
};

/** Opens a word on the first visit, on the second, and with the host gone. */
async function visitThrice(page, site, path) {
  for (const [word, points] of [["cat", "5"], ["jog", "11"], ["quiz", "22"]]) {
    if (word === "quiz") site.close();
    await page.goto(`${site.url}${path}?word=${word}`);
    await expect(total(page)).toHaveText(points);
    // `ready` never settles in a page that was loaded without its slash.
    const state = () => page.evaluate(async () => (await navigator.serviceWorker.getRegistration("/t/"))?.active?.state);
    await expect.poll(state, { timeout: 30_000 }).toBe("activated");
  }
}

test.describe(() => {
  // The browser looks ahead for files, and at first looks in the wrong folder.
  test.use({ expectsErrors: true });

  for (const [behaviour, { page: path, quirk }] of Object.entries(HOSTS)) {
    test(`the page works, offline too, on a host that ${behaviour}`, async ({ page }) => {
      await visitThrice(page, await serve({ "/t/": "dist" }, POLICY, quirk), path);
    });
  }

  test("the sample post works on a host that strips the last slash", async ({ page }) => {
    const site = await serve({ "/t/": "dist" }, POLICY, HOSTS["strips the last slash"].quirk);
    await page.goto(`${site.url}t/blog/`);
    await expect(total(page.locator("iframe").first().contentFrame())).toHaveText("96");
    site.close();
  });
});

test("a hashed file that the page does not name is kept too", async ({ page }, { outputDir }) => {
  const extra = "worker-0123456789abcdef.js";
  cpSync("dist", outputDir, { recursive: true });
  cpSync("public/sw.js", join(outputDir, "sw.js"));
  writeFileSync(join(outputDir, extra), "// A worker");
  execFileSync("node", ["scripts/lib/list-release.js"], { env: { ...process.env, TRUNK_STAGING_DIR: outputDir } });

  await visitThrice(page, await serve({ "/t/": outputDir }, POLICY), "t/");
  expect(await page.evaluate(async (file) => (await fetch(file)).text(), extra)).toBe("// A worker");
});

test("the guides can be read without scripts, and their examples lead to the page", async ({ browser, page, baseURL }) => {
  const reader = await browser.newPage({ javaScriptEnabled: false });
  await reader.goto(baseURL);
  await reader.getByRole("link", { name: "How Scrabble and cribbage are scored" }).click();
  await expect(reader.getByRole("heading", { level: 1 })).toHaveCount(8);
  await expect(reader.getByRole("heading", { name: "How a hand scores" })).toBeVisible();
  await reader.close();

  await page.goto("/guide.html");
  await expectSound(page);
  await press(page.getByRole("link", { name: "QUIZ for 96" }));
  await expect(total(page)).toHaveText("96");
});

test("the licences name the crates in the module, and fit a phone", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Licences" }).click();
  for (const crate of ["leptos", "plotters"]) await expect(page.getByText(new RegExp(`(^|, )${crate} \\d`))).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(page.viewportSize().width);
});

test("a preview of a link has a description, and a picture of 1200 by 630", async ({ request }, { outputDir }) => {
  cpSync("dist", outputDir, { recursive: true });
  cpSync("index.html", join(outputDir, "index.html"));
  const env = { ...process.env, TRUNK_STAGING_DIR: outputDir, TILEPEG_SITE: "https://example.org/score" };
  execFileSync("node", ["scripts/lib/publish-pages.js"], { env });

  const html = readFileSync(join(outputDir, "index.html"), "utf8");
  expect(html).toContain('property="og:description"');
  expect(html).toContain('property="og:image" content="https://example.org/score/icons/social.png"');
  const png = await (await request.get("icons/social.png")).body();
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
});
