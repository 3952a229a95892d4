// Helpers for the tests of Board and of reviews.
import { expect, field, press, tap } from "./fixtures.js";
import { openFile } from "./games.js";

export const CAT = "15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15";
export const SLOW = { timeout: 60_000 };
/** One that is quickly proved, and one of seven tiles against seven. */
export const ENDGAMES = [
  { board: "7GI5Y/7OU5E/6CORDWAINS/1S5FE1I3K/1i8R4/1Z7VETCH1/1I6BID1l2/FE3VOXEL1BOEP/ES4MULL2T2/IT6T3T2/J1ONAGERS1QAID1/OURARI1O1LIEN2/A1TYMP1W4G2/D6A7/A6N7", rack: "AAEEEOR" },
  { board: "7JOBE1THO/5V2MANSION/2GOPIK4C3/5T5R3/4UT3OYE3/4NA3WOW3/4S2AYE1EM2/I2CABRIO2DERV/N3I7L2/F3L7T2/E3E1QUELL1I2/F1AIDOI5N2/TUX9g2/1GEEZ10/2lEAPING6", rack: "ADERRTU" },
];

export const newTiles = (page) => page.locator(".board-square.new").evaluateAll((all) => all.map((each) => each.dataset.text).join(""));

/** A short list of our own, so that the plays are few and known. */
export async function loadWords(page, words = "cat\ncats\nso\nos\nas\njog\njogs\npot\ngo\nox", name = "club.txt") {
  await page.goto("/?view=board");
  await press(page.getByText("Word list", { exact: true }));
  await openFile(page, "Load your own list", words, name);
  await expect(page.getByText(`In use: your list “${name}”`)).toBeVisible();
}

export async function openRecord(page, record) {
  await page.goto("/?view=scrabble");
  await press(page.getByText("Open a game record"));
  await field(page, "Or paste a record").fill(record);
  await tap(page, "Open the pasted record");
}
