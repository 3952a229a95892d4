// The player's own tiles, house rules and compared words, and those that links bring.
import { expect, field, press, redo, tap, test, total, undo } from "./fixtures.js";

const word = (page) => page.getByTestId("word");
const compared = (page) => page.locator(".compared .row-button");

async function chooseTiles(page, name) {
  if (!(await page.getByLabel("Tile set").count())) await press(page.locator("summary", { hasText: "Tiles: " }));
  await page.getByLabel("Tile set").selectOption(name);
}

/** What a word scores in a new tab, on the first page. */
async function expectOwn(context, text, points) {
  const page = await context.newPage();
  await page.goto("/?view=word");
  await word(page).fill(text);
  await expect(total(page)).toHaveText(points);
  return page;
}

test("the tile set, its house rules and compared words are remembered, and yield to a link", async ({ page, context }) => {
  await page.goto("/?word=kiwi");
  await press(page.getByText("Tiles: English"));
  await page.getByLabel("Tile set").selectOption("French");
  await expect(total(page)).toHaveText("22");
  await expect(page.locator(".value-row").last()).toHaveText(/^10 points5 of 102 tiles, 5%K10×1/);
  await field(page, "House values").fill("W:4");
  await tap(page, "Compare");

  const reopened = await context.newPage();
  await reopened.goto("/");
  await word(reopened).fill("wok");
  await expect(total(reopened)).toHaveText("15");
  await expect(reopened.locator(".rules:visible")).toHaveText("Tiles: French. House rules: W is worth 4.");
  await expect(compared(reopened)).toHaveText([/KIWI.*16/]);
  await reopened.goto("/?word=kiwi");
  await expect(total(reopened)).toHaveText("11");
});

test("the tile set that release 0.1.0 remembered still holds", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("tilepeg:/:v1:tiles", "pl"));
  await page.goto("/");
  await expect(page.locator(".rules:visible")).toHaveText("Tiles: Polish.");
});

test("neither an example nor a compared word changes the tiles", async ({ page }) => {
  await page.goto("/?tiles=fr&keep=word%3Dkiwi");
  await press(compared(page));
  await expect(total(page)).toHaveText("22");
  await expect(page.locator(".toast")).toHaveText(/set aside under other tiles/);

  await press(page.getByRole("link", { name: "QUIZ for 96" }));
  await expect(total(page)).toHaveText("84");
  await expect(page.locator(".toast")).toHaveText(/the rules that you chose/);
  await expect(compared(page)).toHaveCount(1);
});

test("comparing a word does not make a link's rules the player's own", async ({ page, context }) => {
  await page.goto("/?word=quiz&values=Q:5");
  await tap(page, "Compare");
  const reopened = await context.newPage();
  await reopened.goto("/");
  await expect(compared(reopened)).toHaveCount(1);
  await word(reopened).fill("quiz");
  await expect(total(reopened)).toHaveText("22");
});

test("a bookmark of the first page has the tiles that were chosen since", async ({ page }) => {
  await page.goto("/");
  await expect(page).toHaveURL("/?view=word");
  await chooseTiles(page, "Spanish");
  await page.goto("/?view=word");
  await word(page).fill("año");
  await expect(total(page)).toHaveText("10");
  await page.goto("/?word=año");
  await expect(total(page)).toHaveText("3");
});

test.describe("a German browser", () => {
  test.use({ locale: "de-DE" });

  test("starts with German tiles, until others are chosen", async ({ page, context }) => {
    await page.goto("/");
    await word(page).fill("Käse");
    await expect(total(page)).toHaveText("12");
    await expect(page.locator(".rules:visible")).toHaveText("Steine: Deutsch.");
    await page.goto("/?lang=en");
    await chooseTiles(page, "English");
    await expectOwn(context, "Käse", "8");
  });

  test("scores a link as everyone does", async ({ page }) => {
    await page.goto("/?word=Käse");
    await expect(total(page)).toHaveText("8");
  });
});

test("no change to a friend's link touches my own rules, until I make them mine", async ({ page, context }) => {
  await page.goto("/?word=año");
  await chooseTiles(page, "Spanish");
  await field(page, "House values").fill("A:2");
  await tap(page, "Compare");

  await page.goto("/?word=kiwi&tiles=fr&values=W:4&keep=word%3Dcat&keep=word%3Ddog");
  await tap(page, "Compare", "Remove CAT for 5");
  await chooseTiles(page, "Dutch");
  await field(page, "Bingo bonus").fill("40");
  await expect(compared(await expectOwn(context, "año", "11"))).toHaveText([/AÑO/]);

  const tiles = page.locator("details", { hasText: "Tile set" });
  await tap(tiles, "Back to mine");
  await expect(page.locator(".rules:visible")).toHaveText(/Spanish/);
  await press(undo(page));
  await expectOwn(context, "año", "11");
  await press(redo(page));
  await press(undo(page));
  await tap(tiles, "Make them mine");
  await expectOwn(context, "w", "4");
});

test("the same holds for the house rules of a hand", async ({ page }) => {
  await page.goto("/?view=hand");
  await tap(page, "No nob in the crib");
  await page.goto("/?view=hand&cards=7C,7D,7H,7S&starter=KC&sevens=1");
  await tap(page, "Four sevens add 11");
  await page.goto("/?view=hand");
  await expect(page.locator(".rules:visible")).toHaveText("House rules: no nob in the crib.");
});

test("the tiles of a pasted position score it, and are only borrowed", async ({ page, context }) => {
  await page.goto("/?view=board");
  await press(page.getByText("Paste or copy the position"));
  await field(page, "Position").fill(`${Array(15).fill(15).join("/")} KIWI/ 0/0 0 lex FRA20; ld french;`);
  await expect(field(page, "Rack")).toHaveValue("KIWI");
  await field(page, "Word").fill("8H kiwi");
  await expect(total(page)).toHaveText("44");
  await expectOwn(context, "kiwi", "11");
});
