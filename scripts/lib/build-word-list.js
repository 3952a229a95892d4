// Trunk runs this after each build. It writes the built-in word list: an npm package's words, with our changes.
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";

const PACKAGE = "node_modules/an-array-of-english-words";
/** Z stands for this many. */
const MOST_SHARED = 25;
const OURS = "src/ui/scrabble/built_in_words";

/** @returns {string} The words, sorted, a line each. */
function builtInList() {
  /** @type {string[]} */
  const listed = JSON.parse(readFileSync(`${PACKAGE}/index.json`, "utf8"));
  // One tile is never a word on the board.
  const words = new Set(listed.filter((word) => word.length > 1));

  for (const line of readFileSync(`${OURS}/changes.txt`, "utf8").split("\n")) {
    const [sign, ...changed] = line.trim().split(/\s+/);
    for (const word of changed) {
      if (sign === "+") words.add(word);
      if (sign === "-") words.delete(word);
    }
  }
  return `${[...words].sort().join("\n")}\n`;
}

/**
 * The page fetches the list again only when its version changes, so the version must follow the words.
 * @param {string} list
 */
function checkVersion(list) {
  const digest = createHash("sha256").update(list).digest("hex").slice(0, 16);
  if (readFileSync(`${OURS}/version.txt`, "utf8").trim() !== digest) {
    throw new Error(`The word list has changed. Put ${digest} in ${OURS}/version.txt, and build again.`);
  }
}

/**
 * The page counts each slur as listed, so one that is not would get a false verdict.
 * @param {string} list
 */
function checkSlurs(list) {
  const words = new Set(list.toUpperCase().split("\n"));
  const slurs = readFileSync(`${OURS}/slurs.txt`, "utf8").replace(/^#.*/gm, "").trim().split(/\s+/);
  const strangers = slurs.filter((slur) => !words.has(slur));
  if (strangers.length) throw new Error(`${OURS}/slurs.txt has words that the list lacks: ${strangers}.`);
}

/**
 * src/formats/word_list/packed.rs describes this form, and reads it.
 * @param {string} list
 */
function packed(list) {
  const words = list.trimEnd().split("\n");
  return words
    .map((word, index) => {
      const differs = [...word].findIndex((letter, place) => letter !== words[index - 1]?.[place]);
      const shared = Math.min(differs, MOST_SHARED);
      return String.fromCharCode("A".charCodeAt(0) + shared) + word.slice(shared);
    })
    .join("");
}

const list = builtInList();
checkVersion(list);
checkSlurs(list);

const folder = `${process.env.TRUNK_STAGING_DIR}/words`;
mkdirSync(folder, { recursive: true });
writeFileSync(`${folder}/en-packed.txt`, packed(list));
copyFileSync(`${PACKAGE}/license`, `${folder}/LICENSE`);
