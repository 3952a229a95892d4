import { statSync } from "node:fs";
import { BUILD } from "./build.js";
import { frame, servePost } from "./blog.js";
import { EXAMPLES, button, expect, expectSound, field, notice, press, tap, test, total } from "./fixtures.js";
import { serve } from "./server.js";

/** How much taller a frame is than its content. */
const slack = async (iframe) =>
  (await iframe.boundingBox()).height - Math.ceil((await iframe.contentFrame().locator(".page").boundingBox()).height);
const sidewaysScroll = (iframe) => iframe.contentFrame().locator("html").evaluate((root) => root.scrollWidth - root.clientWidth);

for (const sandbox of ["", "allow-scripts"]) {
  test(`frames on another origin fit, and leave their host alone (sandbox: ${sandbox || "none"})`, async ({ page }, { outputDir }) => {
    const site = await serve({ "/": BUILD }, { "Access-Control-Allow-Origin": "*" });
    const frames = EXAMPLES.map(({ query }) => frame(`${site.url}?${query}`, sandbox));
    const blog = await servePost(outputDir, `${frames.join("")}<script src="${site.url}embed.js" async></script>`);
    await page.goto(blog.url);
    const entries = await page.evaluate(() => history.length);
    const iframes = await page.locator("iframe").all();
    for (const [index, iframe] of iframes.entries()) {
      await iframe.scrollIntoViewIfNeeded();
      await expect(iframe.contentFrame().locator("main")).toContainText(EXAMPLES[index].shows);
      await expect.poll(() => slack(iframe)).toBe(0);
      expect(await sidewaysScroll(iframe)).toBe(0);
    }
    await expect(page.locator("body > input")).toBeFocused();

    const word = iframes[0].contentFrame();
    await expect(word.getByRole("navigation")).toHaveCount(0);
    const height = async () => (await iframes[0].boundingBox()).height;
    const start = await height();
    await word.getByTestId("word").fill("oxyphenbutazone 4 ж");
    await expect.poll(height).toBeGreaterThan(start);
    await expect(word.getByRole("link", { name: "Open in Tile & Peg" })).toHaveAttribute("href", /^\?view=word&word=oxyphenbutazone(?!.*embed)/);
    const taller = await height();
    await word.getByTestId("word").fill("");
    await expect.poll(height).toBeLessThan(taller);
    expect(await page.evaluate(() => history.length)).toBe(entries);
    expect(site.requests).not.toContain("/sw.js");
    [site, blog].forEach((host) => host.close());
  });
}

test("the fitting script is under 2 KB", () => expect(statSync(`${BUILD}/embed.js`).size).toBeLessThan(2000));

test("the snippet keeps typed text as text, and its bare frame fits", async ({ page, baseURL }, { outputDir }) => {
  const typed = 'qi"><img src=x>';
  await page.goto(`/?word=${encodeURIComponent(typed)}`);
  await tap(page, "Share", "Calculator");
  await expect(total(page.frameLocator("iframe"))).toHaveText("30");
  await expect(notice(page.getByRole("dialog"))).toHaveText(/Readers cannot reach/);
  await expect(field(page, "Snippet")).toHaveValue(/embed\.js/);
  await press(page.getByText("Theme and script"));
  await tap(page, "Fit the frame with a script");
  await expect(field(page, "Snippet")).not.toHaveValue(/<script/);
  const snippet = await field(page, "Snippet").inputValue();
  expect(snippet).toContain(baseURL);

  await field(page, "Public address").fill("example.org/score");
  await expect(field(page, "Snippet")).toHaveValue(/src="https:\/\/example\.org\/score\/\?view=word/);
  await expect(notice(page.getByRole("dialog"))).toHaveCount(0);
  await expectSound(page);

  for (const width of [300, 700]) {
    const blog = await servePost(outputDir, snippet, width);
    await page.goto(blog.url);
    await expect(page.frameLocator("iframe").getByTestId("word")).toHaveValue(typed);
    await expect(page.locator("img")).toHaveCount(0);
    expect(await slack(page.locator("iframe"))).toBeGreaterThanOrEqual(0);
    expect(await slack(page.locator("iframe"))).toBeLessThan(250);
    blog.close();
  }
});

test("the sample post shows a word and a hand, and links out", async ({ page }) => {
  await page.goto("/blog/");
  const [word, hand] = [0, 1].map((index) => page.locator("iframe").nth(index));
  await expect(total(word.contentFrame())).toHaveText("96");
  await expect(total(hand.contentFrame())).toHaveText("29");
  await expect.poll(() => slack(word)).toBe(0);
  const opened = page.waitForEvent("popup");
  await word.contentFrame().getByRole("link", { name: "Open in Tile & Peg" }).click();
  await expect(button(await opened, "Share")).toBeVisible();
});
