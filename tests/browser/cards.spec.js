// Stages in a blog: as cards, as puzzles and as pictures.
import { readFileSync } from "node:fs";
import { BUILD } from "./build.js";
import { servePost } from "./blog.js";
import { POLICY, button, chartInk, expect, expectSound, field, notice, press, tap, test, total } from "./fixtures.js";
import { menu, openFile, startGame } from "./games.js";
import { serve } from "./server.js";

const WORD = "view=word&word=QUIXOTIC&dl=4&times=9&bingo=1";
const HAND = "view=hand&cards=5C,5D,5S,JH&starter=5H";
const DISCARD = "view=discard&cards=7C,9H,5H,5C,5D,JS";
const STAGES = [WORD, HAND, DISCARD, "view=pegging&cards=4,6,5,5,K,go"];
const PUZZLES = [WORD, HAND, DISCARD].map((query) => `${query}&quiz=1`);
const ANSWERED = [`${WORD}&guess=9`, `${HAND}&guess=9`, `${DISCARD}&guess=5H,5C`].map((query) => `${query}&quiz=1&answer=1`);

const judgement = (page) => page.locator(".judgement");
const iframe = (src) => `<iframe src="${src}" style="width:100%;border:0"></iframe>`;

async function answer(page, question, guess) {
  await field(page, question).fill(guess);
  await tap(page, "Check");
}

for (const [embed, most, more] of [["card", 400, []], ["1", 720, ["view=word", "view=hand", "view=discard", "view=hand&cards=5C,5D,5S,JH"]]]) {
  test(`embed=${embed} is at most ${most} px tall in a narrow column, in the reader's theme`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 740 });
    await page.emulateMedia({ colorScheme: "dark" });
    const tooTall = [];
    for (const query of [...STAGES, ...PUZZLES, ...ANSWERED, ...more]) {
      await page.goto(`/?${query}&embed=${embed}`);
      await expect(page.locator(".stage")).toBeVisible();
      const { height } = await page.locator(".page").boundingBox();
      if (height > most) tooTall.push(`${query}: ${height}`);
      await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
      await expectSound(page);
    }
    expect(tooTall).toEqual([]);
  });
}

test("a card opens its controls in place, from Change it or from a card", async ({ page }) => {
  await page.goto(`/?${WORD}&keep=word%3Dcat&embed=card`);
  await expect(field(page, "Word")).toBeHidden();
  await tap(page, "Change it");
  await field(page, "Word").fill("jog");
  await expect(page.locator("main")).not.toContainText("CAT", { useInnerText: true });
  await tap(page, "Done");
  await expect(total(page)).toHaveText("11");
  await tap(page, "Change it", "Reset");
  await expect(total(page)).toHaveText("356");

  await page.goto(`/?${HAND}&embed=card`);
  await tap(page, "Starter: 5 of hearts", "2 of clubs");
  await expect(total(page)).toHaveText("14");
});

test("ten cards on a post fetch the module and one language once, and no other part @release", async ({ page }, { outputDir }) => {
  const site = await serve({ "/": BUILD }, { ...POLICY, "Cache-Control": "max-age=600" });
  const blog = await servePost(outputDir, iframe(`${site.url}?word=quiz&embed=card`).repeat(10));
  await page.goto(blog.url);
  for (const card of await page.locator("iframe").all()) await expect(total(card.contentFrame())).toHaveText("22");
  const modules = site.requests.filter((path) => path.endsWith(".wasm"));
  expect(modules.map((path) => path.split("-")[0])).toEqual(["/tilepeg", "/split_language_en"]);
  [site, blog].forEach((host) => host.close());
});

test("a word asks first, and then says why", async ({ page }) => {
  await page.goto("/?word=QUIZ&dl=1&times=3&quiz=1&embed=card");
  await answer(page, "What does it score?", "lots");
  await expect(notice(page)).toHaveText("“lots” is not a whole number.");
  await expect(page.locator("main")).not.toContainText("96", { useInnerText: true });
  await answer(page, "What does it score?", "90");
  await expect(judgement(page)).toHaveText("You said 90: 6 too few.");
  await expect(page.locator(".reason")).toHaveText("(20 + 1 + 1 + 10) × 3");
  await expect.poll(() => chartInk(page)).not.toBe(0);
  await tap(page, "Change it");
  await field(page, "Word").fill("QUAZ");
  await expect(judgement(page)).toBeHidden();
});

test("a hand takes a number or a count by combination, and a changed card asks again", async ({ page }) => {
  await page.goto(`/?${HAND}&quiz=1&embed=card`);
  await button(page, "Starter: 5 of hearts").tap({ force: true });
  await expect(field(page, "What is this hand worth?")).toBeVisible();
  await tap(page, "Change it", "Starter: 5 of hearts", "Done", "Count by combination", "More fifteens");
  await expect(total(page)).toHaveText("2");

  await page.goto(`/?${HAND}&quiz=1`);
  await answer(page, "What is this hand worth?", "29");
  await expect(judgement(page)).toHaveText("Right!");
  await page.reload();
  await expect(judgement(page)).toHaveText("Right!");
  await tap(page, "Starter: 5 of hearts", "2 of clubs", "Show me");
  await expect(total(page)).toHaveText("14");
  await expect(judgement(page)).toBeHidden();
});

test("a throw is two taps", async ({ page }) => {
  await page.goto(`/?${DISCARD}&quiz=1`);
  await expect(page.getByRole("heading", { name: "What would you throw to your crib?" })).toBeVisible();
  await expect(page.locator(".screen")).not.toContainText("20.37");
  await tap(page, "5 of hearts", "5 of hearts", "9 of hearts", "jack of spades");
  await expect(judgement(page)).toHaveText("Yours is number 2 of 15.");
  await expect(page.getByRole("heading", { name: /^Best: throw 7♣.? 9♥/ })).toBeVisible();
});

test("a shared puzzle gives nothing away, and Back closes the dialog whatever was previewed", async ({ page }) => {
  for (const query of ANSWERED) {
    await page.goto(`/?${query}`);
    await tap(page, "Share");
    await expect(button(page, "As a puzzle")).toHaveAttribute("aria-pressed", "true");
    await expect(field(page, "Snippet")).toHaveValue(/quiz=1&amp;embed=card&amp;lang=en" title="[^"]*\?"/);
    expect(await field(page, "Snippet").inputValue()).not.toMatch(/guess|answer|throw=/);
    await tap(page, "Calculator");
    await expect(field(page, "Snippet")).toHaveValue(/embed=1/);
    await expect(page.frameLocator("iframe").first().locator(".page")).toBeVisible();
    await page.evaluate(() => history.back());
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await tap(page, "Share", "Picture");
    await expect(field(page, "Alt text")).toHaveValue(/\?$/);
  }
});

test("a picture is saved from inside our own snippet, and says so in sight", async ({ page }, { outputDir }) => {
  await page.goto(`/?${HAND}`);
  await tap(page, "Share", "Calculator");
  await expect(field(page, "Snippet")).toHaveValue(/embed=1/);
  const blog = await servePost(outputDir, await field(page, "Snippet").inputValue());
  await page.goto(blog.url);
  const frame = page.frameLocator("iframe");
  await tap(frame, "Share");
  const [download] = await Promise.all([page.waitForEvent("download"), tap(frame, "Download PNG")]);
  expect(readFileSync(await download.path()).readUInt32BE(16)).toBe(1200);
  await expect(frame.getByText("Look in your downloads.")).toBeInViewport();
  blog.close();
});

test("a phone's share sheet gets the picture as a file", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = ({ files }) => files[0].type === "image/png";
    navigator.share = async ({ files }) => void (window.shared = (await createImageBitmap(files[0])).width);
  });
  await page.goto(`/?${DISCARD}`);
  await tap(page, "Share", "Picture", "Send the picture");
  await expect.poll(() => page.evaluate(() => window.shared)).toBe(1200);
});

test("each game has a picture of its board and its course", async ({ page }) => {
  const size = () => page.locator("img.picture").evaluate(async (image) => (await image.decode(), [image.naturalWidth, image.naturalHeight > 900]));
  await startGame(page, "cribbage");
  await tap(page, "5 for Bob");
  await menu(page, "Share");
  await tap(page, "Picture");
  await expect(field(page, "Alt text")).toHaveValue(/Ann 0, Bob 5.*The race/);
  expect(await size()).toEqual([1200, true]);

  await page.goto("/?view=scrabble");
  await press(page.getByText("Open a game record"));
  await openFile(page, "Open a .gcg file", readFileSync("benches/full-game.gcg"));
  await expect(button(page, "Menu")).toBeVisible();
  await menu(page, "Share");
  await tap(page, "Picture");
  await expectSound(page);
  expect(await size()).toEqual([1200, true]);
});
