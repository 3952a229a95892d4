// Every screen, dialog and state, in every look. scripts/gallery keeps the screenshots.
import { join } from "node:path";
import { expect, expectSound, test } from "./fixtures.js";
import { CALCULATORS } from "./gallery/calculators.js";
import { layoutFaults } from "./gallery/faults.js";
import { GAMES } from "./gallery/games.js";
import { LOOKS } from "./gallery/looks.js";

const folder = process.env.TILEPEG_GALLERY;

test.use({ reducedMotion: "reduce", serviceWorkers: "block" });

for (const [name, show] of Object.entries({ ...CALCULATORS, ...GAMES })) {
  test(`${name} is accessible and legible`, async ({ page }) => {
    await show(page);
    const devtools = await page.context().newCDPSession(page);
    const faults = [];

    for (const look of LOOKS) {
      await page.setViewportSize({ width: look.width, height: look.height });
      await page.emulateMedia({ colorScheme: look.colorScheme });
      await devtools.send("Page.setFontSizes", { fontSizes: { standard: look.text } });
      await expect(page.locator("html")).toHaveAttribute("data-theme", look.colorScheme);
      await expect(page.locator("body")).toHaveCSS("font-size", `${look.text}px`);

      if (folder) await page.screenshot({ path: join(folder, look.name, `${name}.png`), scale: "css" });
      faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `${look.name}: ${fault}`));
      // axe is slow, and these two looks have both layouts and both sets of colours between them.
      if (["360-light", "1280-dark"].includes(look.name)) await expectSound(page);
    }
    expect(faults).toEqual([]);
  });
}

test("the gallery's checks see each kind of fault", async ({ page }) => {
  await page.setContent(`<p style="width:2em;overflow-wrap:anywhere">Nobody</p>
    <p style="width:2em;overflow:hidden;text-overflow:ellipsis">Marianne</p>
    <button style="position:fixed;bottom:0">Low</button>
    <div class="action-bar" style="position:fixed;inset:auto 0 0;height:3em"></div>`);
  expect(await page.evaluate(layoutFaults)).toEqual([/“Nobody” is broken/, /“Marianne” is clipped/, /“Low” is under/].map((each) => expect.stringMatching(each)));
});
