// Helpers for the tests of both Game views.
import { button, expect, field, press, tap } from "./fixtures.js";

export const scores = (page) => page.getByTestId("score");
export const entry = (page, name) => page.locator(".sheet").getByRole("button", { name });

/** Chooses from the game's menu. */
export async function menu(page, item) {
  await tap(page, "Menu");
  await tap(page.getByRole("dialog"), item);
}

export async function startGame(page, view, ...choices) {
  await page.goto(`/?view=${view}`);
  await field(page, "Player 1").fill("Ann");
  await field(page, "Player 2").fill("Bob");
  await tap(page, ...choices, "Start the game");
  await expect(scores(page).first()).toHaveText("0");
}

/** Puts each of `records` on the shelf of games, and gives all that is then there. */
export const shelf = (page, records = {}) =>
  page.evaluate(async (records) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("tilepeg:/"));
    const games = database.transaction("games", "readwrite").objectStore("games");
    for (const [key, text] of Object.entries(records)) games.put(text, key);
    const [keys, texts] = await Promise.all([done(games.getAllKeys()), done(games.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
  }, records);

export const storedGames = async (page) => Object.values(await shelf(page));

export const openFile = (page, label, contents, name = "file.txt") =>
  page.getByLabel(label).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });

/** The text of the file that a button saves. */
export async function savedFile(scope, name) {
  const control = button(scope, name);
  const [download] = await Promise.all([control.page().waitForEvent("download"), press(control)]);
  return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
}

/** Settles a challenge under box rules, where the penalties are folded away. */
export async function challengeWithPenalty(page, penalty) {
  await tap(page, "Challenge");
  await press(page.getByText("It stands, with a penalty"));
  await tap(page, penalty);
}

/** Enters each score on a Scrabble sheet. */
export async function enterScores(page, ...all) {
  for (const points of all) {
    await field(page, "Score").fill(String(points));
    await press(button(page, `Enter ${points}`).first());
  }
}

export async function endGame(page) {
  await menu(page, "End the game");
  await tap(page, "Nobody");
  await press(page.getByRole("button", { name: /^Finish/ }));
}
