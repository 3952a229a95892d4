// Links and snippets that each release gave out still show what they showed.
import { readFileSync } from "node:fs";
import { servePost } from "./blog.js";
import { expect, notice, test, total } from "./fixtures.js";

for (const release of ["0.1.0", "0.2.0"]) {
  const { links, snippets } = JSON.parse(readFileSync(`tests/fixtures/release-${release}/page.json`, "utf8"));

  test(`the links of release ${release} show their totals, with no new notice`, async ({ page }) => {
    for (const { link, totals, notices } of links) {
      await page.goto(`/${link}`);
      await expect(page.locator("main button").first(), link).toBeVisible();
      await expect(page.locator(".fetching"), link).toHaveCount(0);
      await expect(total(page), link).toHaveText(totals);
      await expect(notice(page), link).toHaveCount(notices);
    }
  });

  test(`the snippets of release ${release} show their totals, alone, in frames that fit`, async ({ page, baseURL }, { outputDir }) => {
    for (const snippet of snippets) {
      const blog = await servePost(outputDir, snippet.html.replaceAll("https://example.org/tilepeg/", baseURL));
      await page.goto(blog.url);
      const iframe = page.locator("iframe");
      const inside = iframe.contentFrame();
      await expect(total(inside)).toHaveText(snippet.total);
      await expect(inside.getByRole("navigation")).toHaveCount(0);

      const height = async (part) => Math.ceil((await part.boundingBox()).height);
      await expect.poll(async () => (await height(iframe)) - (await height(inside.locator(".page")))).toBe(0);
      blog.close();
    }
  });
}
