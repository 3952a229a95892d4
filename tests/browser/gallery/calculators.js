// The calculators, List and a blog's frames, with awkward content.
import { expect, press, total } from "../fixtures.js";
import { ENDGAMES } from "../positions.js";
import { button, field, openFile, saying, tap, unfold, visit } from "./translation.js";

const BOARD = "15/15/15/7PEGS4/7L7/7A7/7Y7/5QUEST5/7R1I5/9L5/9E5/15/15/15/15";
const HAND = "view=hand&cards=4C,4D,5H,5S&starter=6C";
const DEAL = "view=discard&cards=7C,9H,5H,5C,5D,JS";
const CLASS = "Name,Word 1,Word 2\nMargaret Featherstonehaugh,cat,oxyphenbutazone\nMarianne,quixotic,Käse\nJacqueline,zoo,";

/** Opens a link, waits for its view, and then takes any more steps. */
const at = (query, more = () => {}) => async (page) => {
  await visit(page, `/?${query}`);
  await expect(page.locator(".stage")).toBeVisible();
  await more(page);
};

/** A list of one's own is quicker to search than the built-in one. */
const withWords = (query, more) => async (page) => {
  await at("view=board", unfold("Word list"))(page);
  await openFile(page, "Load your own list", "pegs\nplayer\nquest\ntile\nhazels\nhazel\nzeal\nha\nah\nel", "Featherstonehaugh’s lexicon.txt");
  await expect(page.getByText(saying("In use: your list “*”."))).toBeVisible();
  await at(query, more)(page);
};

export const CALCULATORS = {
  "word, empty": at("view=word"),
  "word, long": at("word=oxyphenbutazone&dl=4,12,x&blank=2&times=27&bingo=1"),
  "word, foreign letter": at("word=Käse+brot"),
  "word, compared and borrowed": at("word=churro&tiles=es&values=CH:9&keep=word%3Doxyphenbutazone%26times%3D9&keep=word%3Dcat", unfold("Tiles: *")),
  "word, puzzle": at("word=quixotic&dl=4&times=9&quiz=1"),
  "word, check": withWords("word=hazels", async (page) => {
    await tap(page, "Check the word");
    await press(page.getByTestId("verdict"));
    await openFile(page, "Load your own list", "cat\nzo\nParis\nhe'd", "wamerican-insane");
    await expect(page.getByText(saying("Loaded 2 words."))).toBeVisible();
  }),
  "word, share": at("word=quixotic&dl=4&times=9", async (page) => {
    await tap(page, "Share", "As a puzzle");
    await expect(field(page, "Snippet")).toHaveValue(/quiz=1/);
  }),
  "word, picture": at("word=quixotic&dl=4&times=9", (page) => tap(page, "Share", "Picture")),
  "word, card": at("word=quixotic&dl=4&times=9&embed=card"),

  "board, empty": at("view=board"),
  "board, best plays": withWords(`view=board&board=${BOARD}&rack=AEHZ?SV`, (page) => page.getByTestId("count").scrollIntoViewIfNeeded()),
  "board, of the day": withWords("view=board&day=today", (page) => expect(page.getByTestId("day")).toBeVisible()),
  "board, anagrams": withWords("view=board&rack=AEINRS?", (page) => expect(page.getByTestId("count")).toBeVisible()),
  "board, endgame": withWords(`view=board&by=equity&board=${ENDGAMES[0].board}&rack=${ENDGAMES[0].rack}`, (page) =>
    page.getByTestId("endgame").scrollIntoViewIfNeeded(),
  ),
  "board, guessed place": at(`view=board&board=${BOARD}`, (page) => field(page, "Word").fill("hazel")),
  "board, copying": at(`view=board&board=${BOARD.replace("15", "ZA13")}`, (page) => field(page, "Word").fill("14A oxyphenbutazone")),
  "board, bad position": at("view=board&board=15/14&rack=ABCDEFGH"),
  "board, another go": withWords(`view=board&board=${BOARD}&rack=AEHZ?S&quiz=1`, async (page) => {
    await field(page, "Your word").fill("ha");
    await expect(button(page, "Check")).toBeEnabled();
    await tap(page, "Check");
  }),

  "list, empty": at("view=list"),
  "list, which columns": at("view=list", (page) => field(page, "Words").fill(CLASS)),
  "list, a class": at("view=list", async (page) => {
    await field(page, "Words").fill(CLASS);
    await tap(page, "Word 1", "Word 2");
    await expect(total(page)).toHaveText("92");
  }),
  "list, rows": at("view=list", async (page) => {
    await field(page, "Words").fill(CLASS);
    await tap(page, "Word 1", "Word 2", "As given");
  }),
  "list, encoding": at("view=list", async (page) => {
    await openFile(page, "Open a file", Buffer.from("katt\nräksmörgås\nhund", "latin1"), "ett långt namn på en svensk ordlista.txt");
    await expect(button(page, "Open it so")).toBeEnabled();
  }),

  "hand, picking": at("view=hand&cards=5C,5D,5S,JH"),
  "hand, counted": at(`${HAND}&crib=1&sevens=1`),
  "hand, asking": at(`${HAND}&quiz=1`),
  "hand, practised": at(`${HAND}&quiz=1`, async (page) => {
    await field(page, "What is this hand worth?").fill("14");
    await tap(page, "Check");
  }),
  "hand, miscounted": at(`${HAND}&quiz=1&fifteens=2&run=3&runs=2&answer=1`),
  "pegging, empty": at("view=pegging"),
  "pegging, advice": at("view=pegging&cards=K,5,Q,pass,A,2,go&hold=7,8,K"),
  "pegging, practice": at("view=pegging&cards=9,2&hold=4,8,K&quiz=1"),
  "pegging, to the score": at("view=pegging&cards=9,2&hold=4,8,K&me=115&them=117"),
  "hand, five-card": at("view=hand&game=five&cards=JH,5C,5D&starter=5H"),
  "discard, five-card": at("view=discard&game=five&cards=5H,6H,7H,JH,KC&crib=theirs"),
  "discard, three players": at("view=discard&players=3&cards=5H,6H,7H,JH,KC", unfold("Game: six-card cribbage")),
  "pegging, refused": at("view=pegging&cards=K,Q,5,7"),
  "discard, picking": at("view=discard&cards=7C,9H"),
  "discard, advice": at(`${DEAL}&crib=theirs`),
  "discard, all throws": at(`${DEAL}&me=111&them=108`, unfold("All fifteen throws")),
  "discard, practice": at(`${DEAL}&quiz=1`),
};
