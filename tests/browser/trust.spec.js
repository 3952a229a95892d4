import { readFileSync } from "node:fs";
import { button, expect, field, tap, test } from "./fixtures.js";
import { menu, savedFile, scores, shelf, startGame } from "./games.js";

const MARKUP = `<img src=x class=injected>"'&amp;=1+1`;

test("markup in names, notes, words and links stays text", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const expectText = async () => {
    await expect(page.locator("main")).toContainText("<img src=x");
    await expect(page.locator(".injected")).toHaveCount(0);
  };
  for (const query of ["times=", "tiles=", "view=hand&crib=", "view=discard&opponent="]) {
    await page.goto(`/?${query}${encodeURIComponent(MARKUP)}`);
    await expectText();
  }
  await page.goto("/?view=scrabble");
  await field(page, "Player 1").fill(MARKUP);
  await tap(page, "The board", "Start the game", "Menu", "Adjust a score");
  await field(page, "Points").fill("5");
  await field(page, "Reason").fill(MARKUP);
  await tap(page, "Adjust", "Menu", "End the game", "Finish anyway", "Share", "Copy result");
  await expectText();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`${MARKUP} won by 5`);
  await tap(page, "Close", "Menu", "Save as GCG");
  expect(await savedFile(page, "Save the file")).toContain(`#note Adjustment: ${MARKUP}\n`);
  await tap(page, "Menu", "New or past game");
  await expectText();
});

test("with a thousand saved games, the start reads only the open one", async ({ page }) => {
  const game = readFileSync("tests/fixtures/format-1/cribbage.txt", "utf8").trim();
  await startGame(page, "cribbage");
  await tap(page, "2 for Ann");
  await shelf(page, Object.fromEntries(Array.from({ length: 1000 }, (_, number) => [`cribbage:0:${number}`, game])));
  await page.addInitScript(() => {
    window.reads = [];
    for (const name of ["get", "getAll", "getAllKeys", "openCursor"]) {
      const read = IDBObjectStore.prototype[name];
      IDBObjectStore.prototype[name] = function (...args) {
        window.reads.push(args[0] ?? name);
        return read.apply(this, args);
      };
    }
  });
  const recordsRead = () => page.evaluate(() => [...new Set(window.reads)]);
  await page.goto("/");
  await expect(scores(page)).toHaveText(["2", "0"]);
  expect(await recordsRead()).toEqual([expect.stringMatching(/^cribbage:/)]);
  await menu(page, "New or past game");
  await expect(page.locator(".past-games .row-button")).toHaveCount(10);
  // That game again, the list of keys, one page of games, and one reading of all for the past players.
  expect(await recordsRead()).toHaveLength(13);
});

test("a game can be kept by keyboard alone", async ({ page }) => {
  /** Tabs to a control and presses it. */
  const press = async (control) => {
    for (let tabs = 0; tabs < 80 && !(await control.evaluate((each) => each === document.activeElement)); tabs++) await page.keyboard.press("Tab");
    await expect(control).toBeFocused();
    await page.keyboard.press("Enter");
  };
  await page.goto("/?view=cribbage");
  await press(button(page, "Start the game"));
  await press(button(page, "2 for Player 2"));
  await expect(button(page, "2 for Player 2")).toBeFocused();
  await press(page.locator(".entry"));
  await press(button(page, "Remove"));
  await expect(scores(page)).toHaveText(["0", "0"]);

  await page.goto("/?view=scrabble");
  await press(button(page, "The board"));
  await press(button(page, "Start the game"));
  await press(field(page, "Word"));
  await field(page, "Word").pressSequentially("jog");
  await press(page.getByRole("button", { name: /^G8 across/ }));
  await press(button(page, "Enter 22").first());
  await expect(scores(page)).toHaveText(["22", "0"]);
});

test.describe(() => {
  test.use({ expectsErrors: true });

  test("if the module panics, the page says so, and the game is there after a reload", async ({ page }) => {
    await startGame(page, "cribbage");
    await tap(page, "5 for Bob");
    // The module takes it for granted that it can make an element.
    await page.evaluate(() => (document.createElement = () => { throw new Error("Broken"); }));
    await tap(page, "1 for Ann");
    await expect(page.getByRole("dialog")).toContainText("has stopped");
    await tap(page, "Reload");
    await expect(scores(page)).toHaveText(["1", "5"]);
  });
});
