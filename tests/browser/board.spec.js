import { readFileSync } from "node:fs";
import { builtInWords, button, chartInk, clipboard, doubleTap, expect, expectInSight, expectSound, field, notice, press, tap, test, total, undo } from "./fixtures.js";
import { openFile } from "./games.js";
import { CAT, ENDGAMES, SLOW, loadWords, newTiles } from "./positions.js";

const plays = (page) => page.getByRole("group", { name: "Best plays" }).getByRole("button");
const square = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}(,|$)`) });

test("a play is scored and charted without the word list", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto(`/?view=board&board=${CAT}&play=K8+SO`);
  await expect(total(page)).toHaveText("8");
  await expect(page.getByText("SO 2 + CATS 6")).toBeVisible();
  await expect.poll(() => chartInk(page)).not.toBe(0);
  await expectInSight(page, total(page), page.locator(".board"));
  expect(fetched.filter((url) => url.includes("/words/"))).toEqual([]);
});

test("the built-in list finds anagrams, and then does so offline", { tag: "@release" }, async ({ page, context }) => {
  await page.goto("/?view=board");
  await field(page, "Rack").fill("z q u i");
  await expect(total(page)).toHaveText("44", SLOW);
  await expect(plays(page)).toHaveText([/^QUIZ.*leaves nothing44$/, /^QI.*leaves ZU22$/]);
  await expect(page.getByTestId("count")).toHaveText("12 plays in the built-in list. By points alone: this is only part of a rack.");

  await page.evaluate(() => navigator.serviceWorker.ready);
  await context.setOffline(true);
  await page.goto("/?view=board&rack=JOG");
  await expect(total(page)).toHaveText("22", SLOW);
});

test("a position is laid by typing, put right, and brought back by Undo and a reload", async ({ page }) => {
  await page.goto("/?view=board");
  await field(page, "Word").fill("8h cat");
  await doubleTap(button(page, "Lay it"));
  await field(page, "Word").fill("so");
  await press(square(page, "K8"));
  await press(square(page, "K8"));
  await expect(total(page)).toHaveText("8");
  await tap(page, "Tile 1, S, is a blank");
  await expect(page).toHaveURL(`/?view=board&board=${CAT}&play=K8+sO`);

  await page.reload();
  await expect(total(page)).toHaveText("6");
  await tap(page, "Lay it");
  await press(square(page, "K9"));
  await tap(page, "Take the O off K9");
  await expect(page).toHaveURL(/7CATs4\/15\//);
  await press(undo(page));
  await expect(page).toHaveURL(/7CATs4\/10O4\//);
});

test("tapping a play shows it, and a new rack or word list is searched afresh", async ({ page }) => {
  await loadWords(page);
  await page.goto(`/?view=board&board=${CAT}&rack=SO`);
  await expect(plays(page)).toHaveText([/^OS.*8$/, /^SO.*8$/, /^CATS.*leaves O6$/, /^AS.*3$/]);
  await press(plays(page).nth(2));
  await expect(total(page)).toHaveText("6");
  expect(await newTiles(page)).toBe("S");
  await expect(page).toHaveURL(/play=8H\+CATS/);
  await expectSound(page);

  await field(page, "Rack").fill("SOX");
  await expect(total(page)).toHaveText("8");
  await press(page.getByText("Word list", { exact: true }));
  await openFile(page, "Load your own list", "cats\nsox", "new.txt");
  await expect(total(page)).toHaveText("16");
  await expect(page.getByTestId("count")).toContainText("your list “new.txt”");
});

test("bad input is named, and stays as it was typed", async ({ page }) => {
  await loadWords(page);
  for (const [rack, message] of [["abcdefgh", /more than the seven/], ["zz", /2 of Z, and the set has 1/], ["vv", /no legal play/]]) {
    await field(page, "Rack").fill(rack);
    await expect(notice(page)).toHaveText(message);
    await expect(field(page, "Rack")).toHaveValue(rack);
  }
  await page.goto("/?view=board&tiles=nl&rack=CHAT");
  await expect(notice(page)).toHaveText(/no Dutch word list/);

  await page.goto("/?view=board&board=15/14&play=8H+CAT");
  await expect(notice(page).first()).toHaveText(/has 2 rows/);
  await expect(field(page, "Position")).toHaveValue("15/14");
  await expect(button(page, "Lay it")).toBeDisabled();

  await page.goto(`/?view=board&board=${CAT}&play=1A+SO`);
  await expect(page.getByRole("status").filter({ hasText: "No score" })).toHaveText(/does not touch/);
  await expect(field(page, "Word")).toHaveValue("1A SO");
});

test("a puzzle gives nothing away until it is tried", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await loadWords(page);
  await page.goto(`/?view=board&board=${CAT}&rack=SO`);
  await press(plays(page).first());
  await tap(page, "Share", "As a puzzle", "Copy link", "Picture");
  expect(await clipboard(page)).toMatch(/rack=SO&quiz=1$/);
  await expect(field(page, "Alt text")).toHaveValue("Find the best play with the rack SO.");

  await page.goto(`/?view=board&board=${CAT}&rack=SO&play=K8+SO&quiz=1`);
  await expect(page.getByText("Find the best play.", { exact: true })).toBeVisible();
  for (const secret of [total(page), page.getByTestId("chart"), plays(page), page.locator(".new")]) await expect(secret).toHaveCount(0);
  await field(page, "Your word").fill("8h catz");
  await expect(page.getByText("The rack has no Z")).toBeVisible();
  await expect(button(page, "Check")).toBeDisabled();
  await field(page, "Your word").fill("cats");
  await tap(page, "Check");
  await expect(page.getByText("CATS makes 6. Can you beat it?")).toBeVisible();
  await expect(total(page)).toHaveCount(0);
  await tap(page, "Show me");
  await expect(page.getByText("Your CATS makes 6: 2 points short.")).toBeVisible();
  await expect(total(page)).toHaveText("8");
});

test("a misspelt try gets another go, and the solved puzzle is shared afresh", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await loadWords(page);
  await page.goto(`/?view=board&board=${CAT}&rack=SO&quiz=1`);
  for (const [tried, verdict] of [["8H cato", "Not in the list: CATO. Try again."], ["K8 so", "Right! Nothing beats your SO."]]) {
    await field(page, "Your word").fill(tried);
    await expect(button(page, "Check")).toBeEnabled();
    await tap(page, "Check");
    await expect(page.getByText(verdict)).toBeVisible();
  }
  await tap(page, "Share", "Copy link");
  expect(await clipboard(page)).toMatch(/rack=SO&quiz=1$/);
  await tap(page, "Copy result");
  expect(await clipboard(page)).toBe("Find the best play with the rack SO.");
});

test("a puzzle gives no verdict without its word list", async ({ page }) => {
  await page.goto("/?view=board&tiles=nl&rack=CHAT&quiz=1");
  await field(page, "Your word").fill("8H chat");
  await page.keyboard.press("Enter");
  await expect(notice(page)).toHaveText(/no Dutch word list/);
  await expect(button(page, "Check")).toBeDisabled();
  await expect(page).not.toHaveURL(/answer|try/);
});

test("a position is copied by tapping and typing, in any order", async ({ page }) => {
  await page.goto("/?view=board");
  for (const [squares, text] of [[["H4", "H4"], "pl"], [["F8"], "quest"]]) {
    for (const name of squares) await press(square(page, name));
    await page.keyboard.type(`${text}\n`);
  }
  await expect(page).toHaveURL(/board=15\/15\/15\/7P7\/7L7\/15\/15\/5QUEST5\//);
  await expect(notice(page)).toHaveText("Not joined to the rest: 2 tiles, from H4.");
  await press(square(page, "H6"));
  await press(square(page, "H6"));
  await page.keyboard.type("ay\n");
  await expect(notice(page)).toHaveCount(0);
});

test("a typed word leaves the rack alone, unless it is laid from the rack", async ({ page }) => {
  await loadWords(page);
  await page.goto("/?view=board&rack=AEINR?S");
  await field(page, "Word").fill("8H zin");
  await tap(page, "Lay it");
  await expect(page).toHaveURL(/7ZIN5.*&rack=AEINR%3FS$/);

  await field(page, "Word").fill("8H zins");
  await page.reload();
  await tap(page, "Lay it from my rack");
  await expect(field(page, "Rack")).toHaveValue("AEINR?");
});

test("Enter never lays a guess", async ({ page }) => {
  const DOG = CAT.replace("CAT", "DOG");
  await loadWords(page, "dog\ndogs\nso");
  await page.goto(`/?view=board&board=${DOG}&rack=SO`);
  await expect(total(page)).toHaveText("8");
  await field(page, "Word").press("Enter");
  await page.keyboard.type("cat\n");
  await expect(page.locator(".toast")).toHaveText(/Tap its first square/);
  await expect(page.getByText(/^If it goes at/)).toBeVisible();
  await expect(page.locator(".board-square.filled:not(.new)")).toHaveCount(3);
});

test("the field outlasts another view and Back", async ({ page }) => {
  await page.goto(`/?view=board&board=${CAT}`);
  await field(page, "Word").fill("cats");
  await press(page.getByRole("link", { name: "List" }));
  await page.goBack();
  await expect(field(page, "Word")).toHaveValue("cats");
});

test("the built-in list offers no slur, and does not deny one", async ({ page }) => {
  const slur = [..."REGGIN"].reverse().join("");
  await page.goto("/?view=board&rack=GINGER");
  await expect(plays(page).first()).toHaveText(/^GINGER/, SLOW);
  await expect(page.locator("main")).not.toContainText(slur);
  await field(page, "Word").fill(`8H ${slur}`);
  await expect(total(page)).toHaveText("18");
  await expect(page.getByText(/^Not in/)).toHaveCount(0);
});

test("with no rack, the puzzle is what the play scores", async ({ page }) => {
  await page.goto(`/?view=board&board=${CAT}&play=K8+SO&quiz=1&embed=card`);
  await field(page, "What does the gold play score?").fill("7");
  expect(await newTiles(page)).toBe("SO");
  await tap(page, "Check");
  await expect(page.getByText("You said 7: 1 too few.")).toBeVisible();
});

test("another board takes the place of the first", async ({ page }) => {
  await page.goto("/?view=board");
  await press(page.getByText("Tiles: English"));
  await page.getByLabel("Tile set").selectOption({ index: 1 });
  await expect(page.locator(".board-square")).toHaveCount(441);
});

test("the strongest play is named beside the one with most points, and can order the list", async ({ page }) => {
  await loadWords(page, "cat\ncats\nqi\nqis");
  await page.goto("/?view=board&rack=QISERNT");
  await expect(total(page)).toHaveText("24");
  await expect(plays(page).nth(0)).toContainText("QISmost points");
  await expect(plays(page).nth(1)).toContainText("QIstrongest");
  await expect(page.getByTestId("why")).toHaveText("QI scores 2 less, but keeps the S.");

  await tap(page, "By strength");
  await expect(total(page)).toHaveText("22");
  await expect(page).toHaveURL(/by=equity/);
  await field(page, "Rack").fill("VVWUUOI");
  await expect(page.getByRole("status").filter({ hasText: /^0Exchange/ })).toBeVisible();
});

test("with no tiles on the board, anagrams take its place", async ({ page }) => {
  await loadWords(page);
  await page.goto("/?view=board&rack=STAC");
  await expectInSight(page, plays(page).first());
  await expect(page.locator(".board")).toHaveCount(0);
  await tap(page, "Show the board");
  expect(await newTiles(page)).toBe("CATS");
});

test("an endgame is proved, and a hard one can be stopped", async ({ page }) => {
  const [easy, hard] = ENDGAMES;
  await page.goto(`/?view=board&by=equity&board=${easy.board}&rack=${easy.rack}`);
  await expect(page.getByTestId("endgame")).toHaveText(/the other holds .*It (gains|loses) \d+: proved\.$/, SLOW);

  await page.goto(`/?view=board&by=equity&board=${hard.board}&rack=${hard.rack}`);
  await expect(page.getByTestId("endgame")).toContainText("Not proved", SLOW);
  await tap(page, "Stop searching");
  await expect(button(page, "Search again")).toBeVisible();
});

test("the word graph is kept for the next visit, and made again for another list", async ({ page }) => {
  const graph = () =>
    page.evaluate(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open("tilepeg:/"));
      const bytes = await done(database.transaction("word-lists").objectStore("word-lists").get("graph:en"));
      database.close();
      return bytes?.length;
    });
  await loadWords(page, "so");
  await page.goto("/?view=board&rack=SOX");
  await expect(total(page)).toHaveText("4");
  const size = await graph();
  expect(size).toBeGreaterThan(8);

  await loadWords(page, "sox\nox", "new.txt");
  await page.goto("/?view=board&rack=SOX");
  await expect(total(page)).toHaveText("20");
  expect(await graph()).toBeGreaterThan(size);
});

test("a suggested word has its hooks, its meaning and a link that waits for a tap", async ({ page, baseURL }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await loadWords(page, "ox\nbox\nfox\noxo");
  await page.goto("/?view=board&rack=OX");
  await expect(page.getByTestId("hooks")).toHaveText("Hooks before OX: B F. After it: O.");
  await expect(page.getByTestId("meaning")).toContainText("OX: a bull");
  await expect(page.getByRole("link", { name: "OX in Wiktionary" })).toHaveAttribute("href", "https://en.wiktionary.org/w/index.php?search=ox");
  expect(fetched.filter((url) => !url.startsWith(baseURL))).toEqual([]);
});

test("each two-letter word of the built-in list has a meaning", () => {
  const meanings = readFileSync("src/ui/scrabble/built_in_words/en/two-letter-meanings.txt", "utf8");
  expect(meanings.toLowerCase().match(/^\w+/gm)).toEqual(builtInWords().match(/^..$/gm));
});
