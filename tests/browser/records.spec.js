import { button, expect, expectSound, field, notice, press, tap, test, undo } from "./fixtures.js";
import { menu, savedFile, scores, shelf, startGame } from "./games.js";

const DAY = 86_400_000;

/** A finished game to 61 in format 1, which the second player wins with these hands. */
function won(day, first, second, hand = 20) {
  const entries = `&entry=hand&by=1&points=${hand}&entry=pegging&by=1&points=60`;
  const players = [first, second].map((name) => `&player=${encodeURIComponent(name)}`).join("");
  return [`cribbage:${String(day * DAY).padStart(14, "0")}:1`, `format=1&game=cribbage&started=${day * DAY}${players}&target=61&dealer=0${entries}&end=game`];
}

async function openLobby(page, ...games) {
  await page.goto("/?view=cribbage");
  await expect(page.getByText("None yet.")).toBeVisible();
  await shelf(page, Object.fromEntries(games));
  await page.reload();
}

test("records follow the saved games, name a damaged one, and lead to their games", async ({ page }) => {
  await openLobby(page, won(1, "Ann", "Bob", 24), won(2, " bob", "ANN"), won(3, "Ann", "Bob"), ["cribbage:00000000000009:1", "{broken"]);
  const dialog = page.getByRole("dialog");
  await tap(page, "Records");
  await expect(dialog.getByText("Bob leads Ann 2–1", { exact: true })).toBeVisible();
  await expect(notice(dialog)).toHaveText(/^The game of .*1970, \d+:\d\d.* is left out: /);
  await expectSound(page);
  expect(await savedFile(dialog, "Save as CSV")).toContain("\nAnn,Bob,Lost,2,\n");

  await tap(dialog, "Close");
  await press(page.getByRole("button", { name: /^Delete Ann 0, Bob 61/ }).first());
  await expect(page.getByText("Game deleted.")).toBeVisible();
  await tap(page, "Records");
  await expect(dialog.getByText(/are level at 1–1$/)).toBeVisible();

  await press(dialog.locator("summary").getByText("bob", { exact: true }));
  await press(dialog.getByRole("button", { name: /^Best hand/ }));
  await expect(scores(page)).toHaveText(["0", "61"]);
  await expect(page.getByText("Bob’s best hand: 24.")).toBeVisible();
});

test("two names are merged, stay so, and can be parted", async ({ page }) => {
  await openLobby(page, won(1, "Ann", "<b>Rob</b>"), won(2, "Ann", "Bob"));
  await tap(page, "Records");
  await expect(page.getByText("<b>Rob</b> leads Ann 1–0")).toBeVisible();
  await press(page.getByText("Merge two names"));
  await page.getByLabel("This name").selectOption({ label: "<b>Rob</b>" });
  await page.getByLabel("Is the same player as").selectOption({ label: "Bob" });
  await tap(page, "Merge");
  await expect(page.getByText("Bob leads Ann 2–0")).toBeVisible();

  await page.reload();
  await tap(page, "Records");
  await expect(page.getByText("Bob leads Ann 2–0")).toBeVisible();
  await press(page.getByText("Merge two names"));
  await tap(page, "Undo the merge");
  await expect(page.getByText("Bob leads Ann 1–0")).toBeVisible();
});

test("a regular is seated by a tap", async ({ page }) => {
  await startGame(page, "cribbage");
  await shelf(page, Object.fromEntries([won(1, "Cy", "Player 2")]));
  await menu(page, "New or past game");
  await expect(page.getByRole("group", { name: "Past players" }).getByRole("button")).toHaveText(["Ann", "Bob", "Cy"]);
  await expect(button(page, "Cy")).toBeInViewport({ ratio: 0.99 });
  await tap(page, "Cy");
  await expect(field(page, "Player 2")).toHaveValue("Cy");
  await tap(page, "Bob", "Start the game");
  await expect(page.locator(".score-name")).toHaveText(["Bob", "Cy"]);
});

test("the recap has the rivalry and a broken record, and follows Undo", async ({ page }) => {
  await openLobby(page, won(1, "Ann", "Bob", 8), won(2, "Bob", "Ann"));
  await startGame(page, "cribbage", "To 61");
  await tap(page, "16 in Bob’s hand", "0 in Ann’s hand", "0 in Ann’s crib", "0 in Ann’s hand", "16 in Bob’s hand", "16 in Bob’s crib", "14 in Bob’s hand");
  const recap = page.locator(".recap");
  await expect(recap).toContainText("Bob leads Ann 2–1.");
  await expect(recap).toContainText("A record for Bob: best hand, 16 (next best 8).");
  await expectSound(page);

  await press(undo(page));
  await menu(page, "Records");
  await expect(page.getByText("Ann and Bob are level at 1–1")).toBeVisible();
});

test("a record leads back to the game that it interrupted", async ({ page }) => {
  await openLobby(page, won(1, "Ann", "Bob"));
  await startGame(page, "cribbage");
  await tap(page, "3 for Ann");
  await menu(page, "Records");
  await tap(page, "Bob won the last game");
  await expect(scores(page)).toHaveText(["0", "61"]);
  await tap(page, "Back to the game in progress");
  await expect(scores(page)).toHaveText(["3", "0"]);
});

test("one player in two seats is pointed out", async ({ page }) => {
  await page.goto("/?view=cribbage");
  await field(page, "Player 1").fill("Bob");
  await field(page, "Player 2").fill(" b ob");
  await expect(page.getByText("Two seats have the same player")).toBeVisible();
});
