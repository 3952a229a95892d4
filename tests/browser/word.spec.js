import { button, chartInk, doubleTap, expect, expectInSight, field, notice, press, redo, tap, test, total, undo } from "./fixtures.js";

const word = (page) => page.getByTestId("word");
const tile = (page, position) => page.getByRole("button", { name: new RegExp(`^Tile ${position},`) });
const compared = (page) => page.locator(".compared .row-button");

test("typing scores the word, draws the chart and fills the address", async ({ page }) => {
  await page.goto("/");
  await word(page).pressSequentially("quiz");
  await expect(total(page)).toHaveText("22");
  await expect.poll(() => chartInk(page)).not.toBe(0);
  const plain = await chartInk(page);

  await field(page, "Double letter").fill("1");
  await tap(page, "×3");
  await expect(page.locator(".answer")).toHaveText("96(20 + 1 + 1 + 10) × 3Check the word");
  await expect(page.getByText("High: beats 99% of plays in 71 real games")).toBeVisible();
  await expect.poll(() => chartInk(page)).not.toBe(plain);
  await expect(page.getByTestId("chart")).toHaveAccessibleName(/Q: 60 \(Tile 10, Letter premium 10, Word premium 40\)/);
  await expect(page).toHaveURL("/?view=word&word=quiz&dl=1&times=3");
  await page.reload();
  await expect(total(page)).toHaveText("96");
});

test("the chart has a pixel for each of the screen's", async ({ page }) => {
  await page.goto("/?word=quiz");
  await expect.poll(() => page.getByTestId("chart").evaluate((canvas) => canvas.width / canvas.clientWidth)).toBe(2);
});

test("fifteen tiles stay in one row on the first screen, each under its bar", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("/?word=oxyphenbutazone&dl=4,12&times=27&bingo=1");
  const chart = page.getByTestId("chart");
  await expectInSight(page, total(page), page.locator(".reason"), chart, tile(page, 1), tile(page, 15));
  const [first, last, plot] = await Promise.all([tile(page, 1), tile(page, 15), chart].map((each) => each.boundingBox()));
  expect(last.y).toBe(first.y);

  await page.touchscreen.tap(last.x + last.width / 2, plot.y + plot.height / 2);
  await expect(tile(page, 15)).toHaveClass(/lit/);

  await page.setViewportSize({ width: 360, height: 300 });
  await expectInSight(page, word(page), total(page));
});

test("tapping a tile steps through its premiums, with the fields, the focus and its bar", async ({ page }) => {
  await page.goto("/?view=word&word=QUIZ");
  for (const [name, points] of [["Double letter", "32"], ["Triple letter", "42"], ["Blanks", "12"]]) {
    await tile(page, 4).tap();
    await expect(field(page, name)).toHaveValue("4");
    await expect(total(page)).toHaveText(points);
  }
  await expect(tile(page, 4)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(total(page)).toHaveText("22");

  const lit = await chartInk(page);
  await page.reload();
  await expect.poll(() => chartInk(page)).not.toBe(0);
  expect(await chartInk(page)).not.toBe(lit);
});

test("bad input is named, kept in its field, and the rest is scored", async ({ page }) => {
  await page.goto("/?view=word&word=QUIZ&dl=1,,1,+9,x&tl=1&times=0&bingo=1&unknown=1#?secret=1");
  await expect(total(page)).toHaveText("42");
  await expect(notice(page)).toHaveText([/times “0”/, /No bingo/, /“x”/, /position 9/]);
  await expect(field(page, "Double letter")).toHaveValue("1,,1, 9,x");
});

test("a blank stays with its letter, and the next word inherits nothing", async ({ page }) => {
  await page.goto("/?word=UIZ&blank=3&times=2");
  await word(page).press("Home");
  await word(page).press("Q");
  await expect(tile(page, 4)).toHaveAccessibleName(/Z, blank/);
  await expect(total(page)).toHaveText("24");

  await word(page).selectText();
  await page.keyboard.type("cat");
  await expect(total(page)).toHaveText("5");
  await expect(page).toHaveURL("/?view=word&word=cat");
});

test("the field shows what was typed, and the tiles its capitals", async ({ page }) => {
  await page.goto("/?tiles=tr");
  await word(page).pressSequentially("iı");
  await expect(word(page)).toHaveCSS("text-transform", "none");
  await expect(page.locator(".tile-row .tile-letter")).toHaveText(["İ", "I"]);

  await word(page).fill("fuß");
  await word(page).press("ControlOrMeta+a");
  await page.keyboard.type("at");
  await expect(word(page)).toHaveValue("at");
});

test("compared words are listed best first, reopen, and go one at a time", async ({ page }) => {
  await page.goto("/?view=word&word=cat");
  await tap(page, "Compare");
  await word(page).fill("jog");
  await tap(page, "×2", "Compare");
  await expect(page).toHaveURL(/keep=.*keep=/);
  await page.reload();
  await expect(compared(page)).toHaveText([/JOG.*22/, /CAT.*17 less.*5/]);
  await press(compared(page).last());
  await expect(total(page)).toHaveText("5");

  await doubleTap(button(page, "Remove JOG for 22"));
  await expect(compared(page)).toHaveText([/CAT/]);
  await press(undo(page));
  await expect(compared(page)).toHaveCount(2);
});

test("Undo and Redo say what they will do, and take typing back a word at a time", async ({ page }) => {
  await page.goto("/");
  await expect(undo(page)).toBeDisabled();
  await word(page).pressSequentially("quiz");
  await tap(page, "×3", "Reset");
  await expect(total(page)).toHaveText("0");

  for (const [change, points] of [["Reset", "66"], ["multiplier", "22"], ["word", "0"]]) {
    await expect(undo(page).locator(".change")).toHaveText(change);
    await press(undo(page));
    await expect(total(page)).toHaveText(points);
    await expect(redo(page)).toHaveAccessibleName(`Redo: ${change}`);
  }
  await doubleTap(redo(page));
  await expect(total(page)).toHaveText("66");
});

test("a word that is typed or pasted over another inherits nothing", async ({ page }) => {
  await page.goto("/?word=ZA&dl=1&times=3");
  await word(page).press("ControlOrMeta+a");
  await page.keyboard.type("ZOO");
  await expect(total(page)).toHaveText("12");

  await page.goto("/?word=PLAYING&tl=4&times=2");
  await word(page).press("ControlOrMeta+a");
  await page.keyboard.insertText("STAYING");
  await expect(total(page)).toHaveText("11");
});

test("premiums that are set first outlast a slip", async ({ page }) => {
  await page.goto("/");
  await tap(page, "×9", "Bingo");
  await field(page, "Double letter").fill("4");
  await word(page).press("w");
  await word(page).press("Backspace");
  await page.keyboard.type("quixotic");
  await expect(total(page)).toHaveText("356");
});

test("a letter that loses its accent is named, and one tap goes to a set that has it", async ({ page }) => {
  await page.goto("/?word=Käse");
  await expect(total(page)).toHaveText("8");
  await expect(page.getByText("Ä counts as A")).toBeVisible();
  await tap(page, "German tiles");
  await expect(total(page)).toHaveText("12");
  await expect(page.getByText("Ä counts as A")).toHaveCount(0);
});

test("two words are scored as one, and checked as one", async ({ page }) => {
  await page.goto("/?word=cat+dog");
  await expect(page.getByText("This is scored as one word.")).toBeVisible();
  await tap(page, "Check the word");
  await expect(page.getByTestId("verdict")).toHaveText("Not in the built-in list", { timeout: 60_000 });
});

test("a compared word that is reopened is in sight", async ({ page }) => {
  await page.goto(`/?word=a${["cat", "dog", "jog", "quiz", "zoo", "at"].map((each) => `&keep=word%3D${each}`).join("")}`);
  await press(compared(page).last());
  await expectInSight(page, word(page), total(page));
});

test("a touched bar is picked out, and the others keep their colour", async ({ page }) => {
  const opacities = () =>
    page.getByTestId("chart").evaluate((canvas) => {
      const foot = (share) => canvas.getContext("2d").getImageData(canvas.width * share, canvas.height - 10, 1, 1).data[3];
      return [foot(0.25), foot(0.75)];
    });
  await page.goto("/?word=qz");
  await tile(page, 1).tap();
  await expect(tile(page, 1)).toHaveClass(/lit/);
  await expect.poll(opacities).toEqual([255, 255]);
});
