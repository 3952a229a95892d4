// Every screen, dialog and state, in every look. scripts/gallery keeps the screenshots.
import { join } from "node:path";
import { expect, expectSound, test } from "./fixtures.js";
import { CALCULATORS } from "./gallery/calculators.js";
import { layoutFaults } from "./gallery/faults.js";
import { GAMES } from "./gallery/games.js";
import { LOOKS } from "./gallery/looks.js";
import { englishIn, speak } from "./gallery/translation.js";

const folder = process.env.TILEPEG_GALLERY;

test.use({ reducedMotion: "reduce", serviceWorkers: "block" });

/** All that a reader can see or hear, less what is English on purpose: what players wrote, and the choice of language. */
const shownText = (page) =>
  page.evaluate(() => {
    const body = document.body.cloneNode(true);
    body.querySelectorAll("footer select, textarea, noscript, script, .entry-note, [data-testid=meaning]").forEach((written) => written.remove());
    const labels = [...body.querySelectorAll("*")].flatMap((each) => ["aria-label", "placeholder", "title", "alt"].map((name) => each.getAttribute(name)));
    return [document.title, body.innerHTML.replace(/<[^>]*>/g, " "), ...labels].join(" ");
  });

for (const [name, show] of Object.entries({ ...CALCULATORS, ...GAMES })) {
  for (const [language, looks] of Object.entries(LOOKS)) {
    test(`${name} is accessible and legible in ${language}`, async ({ page }) => {
      speak(language);
      await show(page);
      const devtools = await page.context().newCDPSession(page);
      const faults = [];

      for (const look of looks) {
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
      expect([...faults, ...englishIn(await shownText(page))]).toEqual([]);
    });
  }
}

test("the gallery's checks see each kind of fault", async ({ page }) => {
  await page.setContent(`<p style="width:2em;overflow-wrap:anywhere">Nobody</p>
    <p style="width:2em;overflow:hidden;text-overflow:ellipsis">Marianne</p>
    <button style="position:fixed;bottom:0">Low</button>
    <div class="action-bar" style="position:fixed;inset:auto 0 0;height:3em"></div>`);
  expect(await page.evaluate(layoutFaults)).toEqual([/“Nobody” is broken/, /“Marianne” is clipped/, /“Low” is under/].map((each) => expect.stringMatching(each)));
});

test("the gallery sees English in another language's screen", () => {
  speak("de");
  expect(englishIn("Partie beenden: Start the game")).toEqual(["start", "the"]);
});
