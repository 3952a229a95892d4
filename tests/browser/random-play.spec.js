// Seeded random play: first of entries that the test can predict, then of every control that the page offers.
import { execFileSync } from "node:child_process";
import { EXAMPLES, button, expect, field, redo, test, total, undo } from "./fixtures.js";
import { menu, openFile, savedFile, scores, shelf, startGame, storedGames } from "./games.js";
import { Thumb, look, seeded, sheet } from "./thumb.js";

const SEED = Number(process.env.TILEPEG_PLAY_SEED ?? 121);
/** The thumb's steps in all. The games share three quarters of them, and the calculators the rest. */
const THUMB_STEPS = Number(process.env.TILEPEG_PLAY_STEPS ?? 600);
const STEPS = 250;
const STEPS_BETWEEN_JOURNEYS = 70;
/** How many steps of Undo outlast a reload. */
const KEPT_STEPS = 20;

// Painting is most of what a step costs.
test.use({ deviceScaleFactor: 1, reducedMotion: "reduce" });

/** Presses a control without the wait for it to be still and in sight, which hundreds of steps cannot afford. */
const press = (control) => control.first().dispatchEvent("click");
/** What the players entered. The page adds the ends of deals by itself. */
const entries = (record) => Object.values(JSON.parse(record).game)[0].log.filter((entry) => !entry.next_deal);

/** Each makes a random entry with the controls in `scope`, and gives a check of the entry that is stored for it. */
const ENTER = {
  async cribbage(page, scope, below) {
    const points = 1 + below(2);
    if (scope !== page) {
      await press(button(scope, String(points)));
      return (entry) => expect(Object.values(entry)[0].points).toBe(points);
    }
    if (below(2)) {
      await press(button(page, `${points} for ${["Ann", "Bob"][below(2)]}`));
      return (entry) => expect(entry.peg.points).toBe(points);
    }
    const count = 2 * below(2);
    await press(page.getByRole("button", { name: new RegExp(`^${count} in`) }));
    return (entry) => expect((entry.hand ?? entry.crib).points).toBe(count);
  },
  async scrabble(page, scope, below) {
    const word = Array.from({ length: 2 + below(3) }, () => "aeiostnq"[below(8)]).join("");
    await field(scope, "Word").fill(word);
    const label = await scope.locator(".enter").first().textContent();
    if (label === "Enter" || below(6) === 0) {
      await press(button(scope, "Pass"));
      return (entry) => expect(entry.did).toBe("pass");
    }
    await press(scope.locator(".enter"));
    return (entry) => expect(entry.did.play.tiles.join("").replaceAll(".", "")).toContain(word.toUpperCase());
  },
};

// The test keeps its own copy of the log, and the native core replays what the page has stored.
for (const [view, ...choices] of [["cribbage"], ["scrabble", "The board"]]) {
  test(`${STEPS} random entries, undos, edits and reloads of ${view} lose nothing`, async ({ page }) => {
    test.slow();
    const [below, seen] = [seeded(SEED), []];
    let [log, earlier] = [[], []];
    await startGame(page, view, ...choices);

    /** Waits for the stored log to pass `check`, then notes it beside the page's scores. */
    const settle = async (check) => {
      await expect(async () => {
        const [record] = await storedGames(page);
        check(entries(record));
        seen.push([record, (await scores(page).allTextContents()).join(" ")]);
      }).toPass({ intervals: [5, 20, 100], timeout: 10_000 });
      log = entries(seen.at(-1)[0]);
    };
    /** Checks that `stored` is `before` with so many entries at `index` replaced by any that `made` checks. */
    const expectSpliced = (stored, before, index, removed, made) => {
      made?.(stored[index]);
      expect(stored.toSpliced(index, made ? 1 : 0)).toEqual(before.toSpliced(index, removed));
    };

    for (let step = 0; step < STEPS; step++) {
      const [before, choice] = [log, log.length ? below(10) : 9];
      if (choice === 0) {
        await page.reload();
        await expect(scores(page)).toHaveCount(2);
        earlier = earlier.slice(-KEPT_STEPS);
        await settle((stored) => expect(stored).toEqual(before));
      } else if (choice === 1 && !earlier.length) {
        await expect(undo(page)).toBeDisabled();
      } else if (choice === 1) {
        const restored = earlier.pop();
        await press(undo(page));
        await settle((stored) => expect(stored).toEqual(restored));
      } else if (choice <= 3) {
        // The last entry of the newest row is the last of the log.
        const entered = page.locator(".entry");
        const row = page.locator(".sheet-row").filter({ has: entered }).first().locator(entered);
        const inRow = await row.count();
        const place = below(inRow);
        const index = before.length - inRow + place;
        await press(row.nth(place));
        const dialog = page.getByRole("dialog");
        const made = choice === 2 ? await press(button(dialog, "Remove")) : await ENTER[view](page, dialog, below);
        await expect(dialog).toBeHidden();
        await settle((stored) => expectSpliced(stored, before, index, 1, made));
        if (JSON.stringify(log) !== JSON.stringify(before)) earlier.push(before);
      } else {
        const made = await ENTER[view](page, page, below);
        await settle((stored) => expectSpliced(stored, before, before.length, 0, made));
        earlier.push(before);
      }
    }
    const input = seen.map(([record]) => record).join("\n");
    const replayed = execFileSync("cargo", ["run", "--quiet", "--locked", "--profile", "test", "--example", "totals"], { input, encoding: "utf8" });
    expect(seen.map(([, shown]) => shown)).toEqual(replayed.trim().split("\n"));
    expect(log.length).toBeGreaterThan(50);
  });
}

const GAMES = [["cribbage"], ["scrabble"], ["scrabble", "The board"]];
const CALCULATORS = EXAMPLES.map(({ query }) => query).filter((query) => !/view=(scrabble|cribbage)/.test(query));
/** The controls that are meant to shorten a game. */
const TAKES_BACK = /^(Undo|Redo|Remove|Reopen the game)/;

/** A test whose failure says what the thumb did last. */
function thumbTest(title, steps, seed, play) {
  test(`${steps} random steps ${title}`, async ({ page, context }, testInfo) => {
    test.setTimeout(120_000 + 500 * steps);
    const thumb = await Thumb.on(context, seed);
    try {
      await play(page, thumb);
      expect(thumb.errors).toEqual([]);
    } catch (error) {
      console.log(`Seed ${SEED}, after ${thumb.trail.length} actions, at ${page.url()}:\n${thumb.trail.slice(-25).join("\n")}`);
      throw error;
    } finally {
      await testInfo.attach("actions", { body: thumb.trail.join("\n") });
    }
  });
}

const expectSheet = (page, lines) => expect.poll(() => sheet(page), { intervals: [5, 20, 100] }).toEqual(lines);

async function undoAndRedo(page, thumb) {
  if (!(await undo(page).count()) || (await undo(page).isDisabled())) return;
  thumb.trail.push("Undo, then Redo");
  const lines = await sheet(page);
  await press(undo(page));
  await expect(redo(page)).toBeEnabled();
  await press(redo(page));
  await expectSheet(page, lines);
}

/** A review has no score sheet to compare. */
async function leaveReview(page) {
  const back = page.getByRole("link", { name: "‹ Game" });
  if (await back.count()) await press(back);
}

/** A new tab shows the same sheet, and the first follows what is done there. Gives the tab to play on in. */
async function playInSecondTab(page, thumb, { view, game }) {
  thumb.trail.push("open a second tab");
  await leaveReview(page);
  const other = await page.context().newPage();
  await other.goto(`/?view=${view}`);
  await expectSheet(other, await sheet(page));

  for (let step = 0; step < 6; step++) {
    const seen = await thumb.step(other);
    if (seen.game !== game) {
      thumb.trail.push("close the first tab");
      await page.close();
      return other;
    }
  }
  await leaveReview(other);
  await expectSheet(page, await sheet(other));
  thumb.trail.push("close the second tab");
  await other.close();
  return page;
}

/** Another phone gets the open game from its link, and every game from a backup. */
async function expectToTravel(page, thumb, view) {
  thumb.trail.push("send the game's link and a backup");
  await page.goto(`/?view=${view}`);
  const { game, hasDialog } = await look(page);
  if (!game || hasDialog) return;
  const { origin } = new URL(page.url());
  const phone = await page.context().browser().newPage({ baseURL: origin, hasTouch: true, serviceWorkers: "block" });
  const played = (record) => JSON.parse(record).game;

  await menu(page, "Share");
  await phone.goto(await field(page, "Link").inputValue());
  await press(button(phone, "Keep it"));
  const sent = played((await shelf(page))[game]);
  await expect.poll(async () => (await storedGames(phone)).map(played)).toEqual([sent]);
  await phone.close();

  await page.goto(`/?view=${view}`);
  await menu(page, "New or past game");
  const backup = await savedFile(page, "Back up");
  const replacement = await page.context().browser().newPage({ baseURL: origin, hasTouch: true, serviceWorkers: "block" });
  await replacement.goto(`/?view=${view}`);
  await openFile(replacement, "Restore", backup);
  const stored = (await storedGames(page)).sort();
  await expect.poll(async () => (await storedGames(replacement)).sort()).toEqual(stored);
  await replacement.close();
  await press(page.locator(".past-games .row-button"));
}

for (const [index, [view, ...choices]] of GAMES.entries()) {
  const steps = Math.ceil((THUMB_STEPS * 0.75) / GAMES.length);

  thumbTest(`over every control of ${[view, ...choices].join(", ")} lose nothing`, steps, SEED + index, async (page, thumb) => {
    await startGame(page, view, ...choices);
    let seen = await look(page);
    let mostEntries = 0;

    for (let step = 0; step < steps; step++) {
      const [before, choice] = [seen, thumb.below(100)];
      let mayShorten = false;

      if (step % STEPS_BETWEEN_JOURNEYS === STEPS_BETWEEN_JOURNEYS - 1) {
        await expectToTravel(page, thumb, view);
      } else if (before.view !== view && choice < 50) {
        thumb.trail.push(`open ?view=${view}`);
        await page.goto(`/?view=${view}`);
      } else if (choice < 2 && before.game) {
        // Leaving the page saves a note that is being typed.
        await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
        const lines = await sheet(page);
        await thumb.reload(page);
        await expectSheet(page, lines);
      } else if (choice === 2 && before.game) {
        page = await playInSecondTab(page, thumb, before);
        mayShorten = true;
      } else if (choice < 6 && before.game && !before.hasDialog) {
        await undoAndRedo(page, thumb);
      } else if (choice >= 97) {
        await thumb.back(page);
      } else {
        seen = await thumb.step(page);
        mayShorten = TAKES_BACK.test(seen.name);
      }
      if (seen === before) seen = await look(page);

      if (seen.game && seen.game === before.game && !mayShorten && seen.entries < before.entries) {
        throw new Error(`The stored game went from ${before.entries} entries to ${seen.entries}.`);
      }
      mostEntries = Math.max(mostEntries, seen.entries ?? 0);
    }
    expect(mostEntries).toBeGreaterThan(0);
  });
}

/** A reload keeps the total. An unanswered puzzle must stay so, and a play that has no score keeps its word. */
async function expectReloadToKeep(page, thumb, view) {
  const figures = total(page).filter({ hasNotText: "?" });
  const shown = await figures.allTextContents();
  const words = await page.getByTestId("word").evaluateAll((fields) => fields.map((each) => each.value));
  await thumb.reload(page);
  await look(page);

  // The square on which a word was refused is not in the link, so the word may now find a place.
  if (view === "board" && shown[0] === "0" && words[0]) await expect(page.getByTestId("word")).toHaveValue(words[0]);
  else await expect(figures).toHaveText(shown);
}

for (const [index, query] of CALCULATORS.entries()) {
  const steps = Math.ceil((THUMB_STEPS * 0.25) / CALCULATORS.length);
  const view = new URLSearchParams(query).get("view");

  thumbTest(`over the ${view} calculator leave a total that outlasts a reload`, steps, SEED + index, async (page, thumb) => {
    await page.goto(`/?${query}`);

    for (let step = 1; step <= steps; step++) {
      const choice = thumb.below(100);
      if (choice < 3) await thumb.back(page);
      const seen = await thumb.step(page);

      if (choice >= 97 || step === steps) {
        await expectReloadToKeep(page, thumb, seen.view);
      } else if (seen.view !== view && choice < 40) {
        thumb.trail.push(`open ?${query}`);
        await page.goto(`/?${query}`);
      }
    }
  });
}
