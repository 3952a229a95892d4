import { button, expect, expectInSight, expectSound, field, press, tap, test, undo } from "./fixtures.js";
import { endGame, menu, scores } from "./games.js";

const times = (page) => page.getByRole("timer");

/** Starts a game. Its time moves only by the function that this gives, and by a jump, as in a sleep. */
async function startTimed(page, limit, ...choices) {
  let now = Date.UTC(2026, 0, 1);
  const wait = (seconds) => page.clock.setFixedTime((now += seconds * 1000));
  await wait(0);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("/?view=scrabble");
  await field(page, "Player 1").fill("Ann");
  await field(page, "Player 2").fill("Bob");
  await tap(page, ...choices);
  await press(page.getByText("Tiles: English"));
  await page.getByRole("combobox", { name: "Clock" }).selectOption({ label: limit });
  await tap(page, "Start the game");
  await expect(times(page)).toHaveCount(2);
  return wait;
}

async function score(page, points) {
  await field(page, "Score").fill(points);
  await press(button(page, `Enter ${points}`).first());
}

test("there is no clock unless one is chosen", async ({ page }) => {
  await page.goto("/?view=scrabble");
  await tap(page, "Start the game");
  await expect(scores(page)).toHaveCount(2);
  await expect(times(page)).toHaveCount(0);
  await expect(button(page, "Pause")).toHaveCount(0);
});

test("time stays with its player through an undo, a pause, a reload, a second tab and new seats", async ({ page, context }) => {
  const wait = await startTimed(page, "25 min a player");
  await expectInSight(page, field(page, "Score"));
  await expect(button(page, "Pause")).toBeInViewport({ ratio: 0.99 });
  await wait(60);
  await score(page, "20");
  await wait(10);
  await press(undo(page));
  await wait(5);
  await expect(times(page)).toHaveText(["23:55", "24:50"]);

  await tap(page, "Pause");
  await wait(600);
  await score(page, "20");
  await page.reload();
  await tap(page, "Resume");
  await press(page.getByRole("link", { name: "Word" }));
  await wait(20);
  await press(page.getByRole("link", { name: "Game" }));
  await expect(times(page)).toHaveText(["23:55", "24:30"]);

  const other = await context.newPage();
  await other.goto("/?view=scrabble");
  await tap(other, "Pause");
  await expect(times(other)).toHaveText(["23:55", "24:30"]);
  await other.close();
  await tap(page, "Resume");

  await menu(page, "Seating");
  await tap(page, "Move up Bob");
  await wait(30);
  await expect(times(page)).toHaveText(["24:00", "23:55"]);
});

test("a game that is put away charges nobody", async ({ page }) => {
  const wait = await startTimed(page, "2 min a turn");
  await score(page, "20");
  await wait(30);
  await menu(page, "New or past game");
  await expect(button(page, "Start the game")).toBeVisible();
  await wait(3600);
  await press(page.getByRole("button", { name: /Ann 20/ }).first());
  await expect(times(page)).toHaveText(["2:00", "1:30"]);
  await expect(button(page, "Resume")).toBeVisible();
});

for (const [answer, total] of [["Subtract it", "30"], ["No penalty", "50"]]) {
  test(`overtime only warns, and its penalty is offered once: ${answer}`, async ({ page }) => {
    const wait = await startTimed(page, "3 min a player");
    await wait(245);
    await expect(page.getByRole("alert").filter({ hasText: "Ann’s time is up." })).toHaveCount(1);
    await expectSound(page);
    await score(page, "50");

    await menu(page, "End the game");
    await wait(900);
    await tap(page, "Nobody");
    await press(page.getByRole("button", { name: /^Finish/ }));
    await expect(times(page)).toHaveText(["−1:05", "3:00"]);
    await expect(page.getByText("Ann went over time, for a penalty of 20.")).toBeVisible();
    await expect(button(page, "Rematch")).toHaveCount(0);
    await tap(page, answer);
    await page.reload();
    await expect(scores(page)).toHaveText([total, "0"]);
    await expect(button(page, answer)).toHaveCount(0);

    await tap(page, "Rematch");
    await expect(button(page, "Pause")).toBeVisible();
    await wait(10);
    await expect(times(page)).toHaveText(["2:50", "3:00"]);
  });
}

test("a waived penalty stays waived after a rematch", async ({ page }) => {
  const wait = await startTimed(page, "3 min a player");
  await wait(245);
  await score(page, "50");
  await endGame(page);
  await tap(page, "No penalty", "Rematch");
  await menu(page, "New or past game");
  await press(page.getByRole("button", { name: /^Ann 50/ }));
  await expect(page.getByRole("heading", { name: "Ann won by 50" })).toBeVisible();
  await expect(button(page, "No penalty")).toHaveCount(0);
});

test("a clock left running overnight asks", async ({ page }) => {
  const wait = await startTimed(page, "25 min a player");
  await wait(60);
  await score(page, "20");
  await wait(12 * 3600);
  await page.reload();
  await expect(page.getByText("Bob’s clock ran for 12 h 0 min in one turn.")).toBeVisible();
  await tap(page, "It was a break");
  await wait(5);
  await expect(times(page)).toHaveText(["24:00", "24:55"]);
});

test("a look at a record leaves the clock running", async ({ page }) => {
  const wait = await startTimed(page, "25 min a player");
  await score(page, "50");
  await endGame(page);
  await tap(page, "Rematch");
  await menu(page, "Records");
  await tap(page, "Ann won the last game", "Back to the game in progress");
  await wait(10);
  await expect(times(page)).toHaveText(["24:50", "25:00"]);
});
