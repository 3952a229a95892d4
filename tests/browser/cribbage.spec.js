import { button, chartInk, doubleTap, expect, expectInSight, expectSound, field, notice, press, redo, tap, test, undo } from "./fixtures.js";
import { entry, menu, openFile, scores, startGame } from "./games.js";

const dialog = (page) => page.getByRole("dialog");
const dealer = (page) => page.locator(".score", { hasText: "Dealer" }).locator(".score-name");
const due = (page) => page.locator(".count-title h2");
const lastEntry = (page) => page.locator(".last-entry");
const HEELS = "Jack cut? His heels";

/** Enters each total for the hand or crib that is due, from its own key or else from More. */
async function count(page, ...totals) {
  const keys = page.getByRole("group", { name: "Total" });
  for (const total of totals) {
    const key = keys.getByRole("button", { name: new RegExp(`^${total} in`) });
    if (await key.count()) {
      await press(key);
    } else {
      await press(keys.getByRole("button", { name: /^More/ }));
      await tap(dialog(page), String(total));
    }
  }
}

async function correct(page, name, ...buttons) {
  await press(entry(page, name));
  await tap(dialog(page), ...buttons);
}

test("a whole game, with a reload, a correction, a skunk and a rematch", async ({ page }) => {
  await startGame(page, "cribbage");
  await tap(page, HEELS, "3 for Bob", "0 in Bob’s hand", "More in Ann’s hand", "19");
  await expect(notice(page)).toHaveText(/No hand scores 19/);
  await expectSound(page);
  await tap(page, "20", "12 in Ann’s crib");
  await expect(scores(page)).toHaveText(["34", "3"]);
  await expect(dealer(page)).toHaveText("Bob");

  await page.goto("/");
  await expect(scores(page)).toHaveText(["34", "3"]);
  await press(entry(page, "Ann, Hand, +20"));
  await expectSound(page);
  await tap(dialog(page), "24");
  await expect(scores(page)).toHaveText(["38", "3"]);

  await count(page, 29, 4, 2, 8, 28, 24);
  await expect(scores(page)).toHaveText(["119", "17"]);
  await tap(page, "4 for Ann");
  await expect(page.locator(".victory h2")).toHaveText("Ann won and Bob got double skunked");
  await expectInSight(page, page.locator(".crib-board"), page.locator(".victory h2"), button(page, "Rematch"));
  await expect(page.getByRole("row", { name: "Crib 36 2" })).toBeVisible();
  await expect.poll(() => chartInk(page)).not.toBe(0);
  await expectSound(page);

  await press(undo(page));
  await expect(scores(page)).toHaveText(["119", "17"]);
  await tap(page, "2 for Ann", "Rematch");
  await expect(scores(page)).toHaveText(["0", "0"]);
  await expect(dealer(page)).toHaveText("Bob");
  await menu(page, "New or past game");
  await expect(field(page, "Player 2")).toHaveValue("Bob");
  await expect(page.getByRole("button", { name: /^Ann 121, Bob 17/ })).toBeVisible();
});

test("a deal takes seven taps, on keys that are all in sight and never move", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await startGame(page, "cribbage");
  const keys = page.locator(".sides button, .count-keys button");
  const places = () => keys.evaluateAll((keys) => keys.map((key) => JSON.stringify(key.getBoundingClientRect())));
  const atFirst = await places();
  await expectInSight(page, page.locator(".crib-board"), page.locator(".scores"), page.locator(".deal-keys"), button(page, HEELS));

  for (const key of ["2 for Ann", "3 for Bob", "1 for Ann", "1 for Bob", "8 in Bob’s hand", "12 in Ann’s hand", "4 in Ann’s crib"]) {
    await tap(page, key);
    expect(await places()).toEqual(atFirst);
    await expect(button(page, HEELS)).toHaveCount(key.endsWith("crib") ? 1 : 0);
  }
  await expect(scores(page)).toHaveText(["19", "12"]);
  await expect(lastEntry(page)).toHaveText("Ann +4 · Crib");
  await expect(due(page)).toHaveText("Ann’s hand");
  await tap(page, HEELS);
  await expect(scores(page)).toHaveText(["19", "14"]);
});

test("+2 and +2 both count, but a double tap on a total scores one hand", async ({ page }) => {
  await startGame(page, "cribbage");
  await doubleTap(button(page, "2 for Ann"));
  await expect(scores(page)).toHaveText(["4", "0"]);
  await doubleTap(button(page, "8 in Bob’s hand"));
  await expect(scores(page)).toHaveText(["4", "8"]);
  await expect(due(page)).toHaveText("Ann’s hand");
});

test("the back peg jumps over the front one", async ({ page }) => {
  await startGame(page, "cribbage");
  const pegs = () => page.locator(".peg.red").evaluateAll((pegs) => pegs.map((peg) => Number(peg.style.transform.match(/\d+/)[0])));
  await tap(page, "3 for Ann");
  const before = await pegs();
  const front = before.indexOf(Math.max(...before));
  await tap(page, "4 for Ann");
  await expect.poll(async () => (await pegs())[1 - front]).toBeGreaterThan(before[front]);
  expect((await pegs())[front]).toBe(before[front]);
});

test("beginners lay and count cards, and the points go to the right peg", async ({ page }) => {
  await startGame(page, "cribbage", "2 pairs", "To 61", "Lay the cards");
  await tap(page, "7", "8", "9", "king");
  await expect(notice(page)).toHaveText(/would make 34/);
  await expectInSight(page, notice(page));
  await tap(page, "Go, then play it");
  await expect(scores(page)).toHaveText(["2", "4"]);
  await expectSound(page);

  await page.reload();
  await expect(page.getByTestId("count")).toHaveText("10");
  await tap(page, "Count the cards", "5 of clubs", "5 of diamonds", "2 of spades", "jack of hearts", "5 of hearts");
  await expectSound(page);
  await tap(page, "Peg 15", "Count the cards");
  await expect(scores(page)).toHaveText(["2", "19"]);
  await expect(button(page, "Starter: 5 of hearts")).toBeVisible();
  await tap(page, "Close");
  await menu(page, "Muggins");
  await tap(dialog(page), "Ann", "2");
  await expect(scores(page)).toHaveText(["4", "19"]);
});

test("a hand is counted by the Hand view's house rules, and its cards can be corrected", async ({ page }) => {
  await startGame(page, "cribbage");
  await page.evaluate(() => localStorage.setItem("tilepeg:/:v1:profile", '{"format":3,"profile":{"hand_rules":"view=hand&sevens=1"}}'));
  await page.evaluate(() => sessionStorage.clear());
  await page.goto("/?view=cribbage");
  await tap(page, "Count the cards", "7 of clubs", "7 of diamonds", "7 of spades", "7 of hearts", "2 of hearts", "Peg 23");
  await expect(entry(page, "under Four sevens")).toBeVisible();

  await correct(page, "Bob, Hand", "Count the cards", "Starter: 2 of hearts", "ace of hearts", "Peg 35");
  await expect(scores(page)).toHaveText(["0", "35"]);
});

test("one player says go and the other makes 31", async ({ page }) => {
  await startGame(page, "cribbage", "Lay the cards");
  await tap(page, "king", "queen", "7", "Go", "4");
  await expect(scores(page)).toHaveText(["0", "2"]);
});

test("the go moves with a correction to who laid the last card", async ({ page }) => {
  await startGame(page, "cribbage", "Lay the cards");
  await tap(page, "king", "queen", "9", "ace", "Go", "Go");
  await expect(scores(page)).toHaveText(["1", "0"]);
  await correct(page, "Ann, A makes 30", "Bob", "Save");
  await expect(scores(page)).toHaveText(["0", "1"]);
});

test("a mis-tapped card is corrected, and a missed one inserted", async ({ page }) => {
  await startGame(page, "cribbage", "Lay the cards");
  await tap(page, "7", "9");
  await correct(page, "Ann, 9 makes 16", "8");
  await expect(scores(page)).toHaveText(["2", "0"]);
  await correct(page, "Bob, 7 makes 7", "Insert before", "Ann", "6");
  await expect(scores(page)).toHaveText(["3", "0"]);
  await expect(undo(page)).toHaveAccessibleName("Undo: insert Ann’s 6");
});

test("points from format 1 can be left to the rules", async ({ page }) => {
  await page.goto("/?view=cribbage");
  await openFile(page, "Restore", "format=1&game=cribbage&started=1&player=Ann&player=Bob&target=121&dealer=0&entry=heels&by=1&points=2&end=game");
  await press(page.getByRole("button", { name: /^Ann 0, Bob 2/ }));
  await correct(page, "Bob, His heels", "Score by the rules");
  await expect(scores(page)).toHaveText(["2", "0"]);
});

test("each change is one Undo, which says what it will do", async ({ page }) => {
  await startGame(page, "cribbage");
  await tap(page, HEELS, "4 for Bob");
  await menu(page, "Correct the dealer");
  await tap(dialog(page), "Bob");
  await expect(scores(page)).toHaveText(["0", "6"]);
  await menu(page, "Next deal");
  await expect(dealer(page)).toHaveText("Ann");
  await correct(page, "Bob, Pegging", "Remove");

  await page.reload();
  await expect(scores(page)).toHaveText(["0", "2"]);
  for (const change of ["remove Bob +4", "next deal", "change of dealer", "Bob +4"]) await tap(page, `Undo: ${change}`);
  await expect(scores(page)).toHaveText(["2", "0"]);
  await press(redo(page));
  await expect(scores(page)).toHaveText(["2", "4"]);
});

test("a plain score takes his heels in any deal", async ({ page }) => {
  await startGame(page, "cribbage", "Plain score");
  await tap(page, HEELS, "8 for Bob");
  await menu(page, "His heels");
  await tap(dialog(page), "Bob");
  await tap(page, "4 for Ann");
  await menu(page, "His heels");
  await tap(dialog(page), "Bob");
  await expect(scores(page)).toHaveText(["6", "12"]);
  await expect(dealer(page)).toHaveText("Bob");
});

test("the match score follows a game corrected after its rematch began", async ({ page }) => {
  const standing = page.getByText("Match, at 2 for a win").locator("visible=true");
  await startGame(page, "cribbage", "To 61", "Plain score");
  await tap(page, "14 for Bob", "14 for Bob", "2 for Bob", ...Array(5).fill("14 for Ann"), "Rematch");
  await expect(standing).toHaveText(/Ann 3, Bob 0/);

  await menu(page, "New or past game");
  await press(page.getByRole("button", { name: /^Ann 61, Bob 30/ }));
  await tap(page, "Show the whole sheet");
  await correct(page, "Bob, Pegging, +2,", "3");
  await menu(page, "New or past game");
  await press(page.getByRole("button", { name: /^Ann 0, Bob 0/ }));
  await expect(standing).toHaveText(/Ann 2, Bob 0/);
  await page.reload();
  await expect(standing).toHaveText(/Ann 2, Bob 0/);
});

test("long and right-to-left names leave every score whole and in its place", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto("/?view=cribbage");
  await tap(page, "3");
  const names = ["שרה", "مريم", "W".repeat(40)];
  for (const [seat, name] of names.entries()) await field(page, `Player ${seat + 1}`).fill(name);
  await tap(page, "Start the game");
  for (const side of [0, 1, 2]) await press(page.locator(".side-keys").nth(side).getByRole("button").nth(side));
  await count(page, 8);
  await expect(scores(page)).toHaveText(["1", "10", "3"]);
  await expectSound(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map((animation) => animation.finished)));
  await expectSound(page);

  await menu(page, "New or past game");
  const lefts = await page.locator(".past-games .strong").evaluate((scoreline) => {
    const text = document.createTreeWalker(scoreline, NodeFilter.SHOW_TEXT).nextNode();
    return ["שרה", "1,", "مريم", "10,", "W"].map((part) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(part));
      range.setEnd(text, text.data.indexOf(part) + 1);
      const { left, top } = range.getBoundingClientRect();
      return part === "W" && top > scoreline.getBoundingClientRect().top + 10 ? Infinity : left;
    });
  });
  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
  await expectSound(page);
});

test("a new entry rebuilds no row of the sheet", async ({ page }) => {
  await startGame(page, "cribbage");
  for (let taps = 0; taps < 8; taps++) await button(page, "1 for Ann").tap();
  await tap(page, "Show the whole sheet");
  const entries = page.locator(".entry");
  await expect(entries).toHaveCount(8);
  await entries.evaluateAll((entries) => entries.forEach((entry) => (entry.wasThere = true)));
  await tap(page, "2 for Ann");
  await expect(entries).toHaveCount(9);
  expect(await entries.evaluateAll((entries) => entries.filter((entry) => entry.wasThere).length)).toBe(8);
});

test("twenty games leave no more nodes or listeners than two", async ({ page }) => {
  test.slow();
  const devtools = await page.context().newCDPSession(page);
  // A locator's handle would keep its element alive, so the page finds its own buttons.
  const playGames = (games) =>
    page.evaluate(async (games) => {
      const press = async (name) => {
        const find = () => [...document.querySelectorAll("button")].find((button) => button.textContent.startsWith(name));
        while (!find()) await new Promise(requestAnimationFrame);
        find().click();
        await new Promise((resolve) => setTimeout(resolve));
      };
      for (let game = 0; game < games; game++) {
        for (const name of ["2 for Ann", "3 for Bob", "More for Ann", "29"]) await press(name);
        while (!document.querySelector(".victory")) await press("14 in");
        await press("Rematch");
      }
    }, games);
  const counts = async () => {
    await page.waitForTimeout(500);
    await devtools.send("HeapProfiler.collectGarbage");
    await devtools.send("HeapProfiler.collectGarbage");
    return devtools.send("Memory.getDOMCounters");
  };

  await startGame(page, "cribbage", "To 61");
  await playGames(2);
  const early = await counts();
  await playGames(18);
  // The match's earlier games may still be being read, and each read has its listeners.
  await expect(async () => {
    const late = await counts();
    expect(late.nodes).toBeLessThanOrEqual(early.nodes);
    expect(late.jsEventListeners).toBeLessThanOrEqual(early.jsEventListeners);
  }).toPass({ timeout: 30_000 });
});

test("the screen stays awake while a game is on show", async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  const locks = () => expect.poll(() => page.evaluate(() => window.locks));
  await startGame(page, "cribbage");
  await locks().toBe(1);
  await page.getByRole("link", { name: "Hand" }).tap();
  await locks().toBe(0);
});

test("with text at 200%, nothing of the game runs off a small screen", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await startGame(page, "cribbage");
  await count(page, 29, 29, 28, 28, 28, 28);
  await expect(scores(page)).toHaveText(["85", "85"]);

  const cutOff = (parts) => parts.filter((part) => part.getBoundingClientRect().right > 320).map((part) => part.outerHTML);
  expect(await page.locator(".cribbage-game *").evaluateAll(cutOff)).toEqual([]);
});

test("the house rules of a link do not reach a game", async ({ page }) => {
  await startGame(page, "cribbage");
  await page.goto("/?view=hand&cards=7C&sevens=1");
  await press(page.getByRole("link", { name: "Game", exact: true }));
  await tap(page, "Count the cards");
  await expect(button(dialog(page), "Four sevens")).toHaveAttribute("aria-pressed", "false");
});

test("a selection that ends on the backdrop leaves the dialog open, and a click there closes it", async ({ page }) => {
  await startGame(page, "cribbage");
  await menu(page, "Rename the players");
  await field(page, "Player 1").hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await expect(dialog(page)).toBeVisible();
  await page.mouse.click(5, 5);
  await expect(dialog(page)).toHaveCount(0);
});

test("a wake lock that is refused is asked for again at the next tap", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.wakeLock.request = async () => {
      if (!window.isAllowed) throw new DOMException("Not in a tap", "NotAllowedError");
      window.isLocked = true;
      return { release() {} };
    };
  });
  await startGame(page, "cribbage");
  await page.evaluate(() => (window.isAllowed = true));
  await tap(page, "2 for Ann");
  await expect.poll(() => page.evaluate(() => window.isLocked)).toBe(true);
});

test("just after a crib, it can be topped up, entered again, or given to the other dealer", async ({ page }) => {
  await startGame(page, "cribbage");
  for (const points of [8, 12, 6]) await count(page, points);
  await press(entry(page, "Ann, Crib"));
  await tap(page, "Remove", "4 in Ann’s crib", "More for Ann");
  await page.getByLabel("Kind").selectOption("Crib");
  await expect(page.getByText("It is Ann’s crib.")).toBeVisible();
  await tap(page.getByRole("dialog"), "2");
  await expect(scores(page)).toHaveText(["18", "8"]);

  await menu(page, "Correct the dealer");
  await tap(page, "Bob did");
  await expect(scores(page)).toHaveText(["12", "14"]);
});
