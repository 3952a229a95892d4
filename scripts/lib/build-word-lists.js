// Trunk runs this after each build. It writes the built-in word lists: npm packages' words, with our changes.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { SOURCES } from "./word-sources.js";

/** Z stands for this many. */
const MOST_SHARED = 25;
const KEPT = "target/site/words";

/** @param {string} language @param {string} name */
const ours = (language, name) => `src/ui/scrabble/built_in_words/${language}/${name}.txt`;
/** @param {string} file */
const read = (file) => readFileSync(file, "utf8");
/** @param {string} text */
const digestOf = (text) => createHash("sha256").update(text).digest("hex").slice(0, 16);

/** @param {string} language @returns {string} The words, sorted, a line each. */
function builtInList(language) {
  const words = new Set(SOURCES[language].words());
  for (const line of read(ours(language, "changes")).split("\n")) {
    const [sign, ...changed] = line.trim().split(/\s+/);
    for (const word of changed) {
      if (sign === "+") words.add(word);
      if (sign === "-") words.delete(word);
    }
  }
  return `${[...words].sort().join("\n")}\n`;
}

/**
 * The page fetches a list again only when its version changes, so the version must follow the words.
 * @param {string} language @param {string} list
 */
function checkVersion(language, list) {
  const file = ours(language, "version");
  if (read(file).trim() !== digestOf(list)) throw new Error(`The word list has changed. Put ${digestOf(list)} in ${file}, and build again.`);
}

/**
 * The page counts each slur as listed, so one that is not would get a false verdict.
 * @param {string} language @param {string} list
 */
function checkSlurs(language, list) {
  const file = ours(language, "slurs");
  const words = new Set(list.toUpperCase().split("\n"));
  const strangers = read(file).replace(/^#.*/gm, "").trim().split(/\s+/).filter((slur) => !words.has(slur));
  if (strangers.length) throw new Error(`${file} has words that the list lacks: ${strangers}.`);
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

/** A list takes seconds to make, so it is kept until something that it is made from changes.
 * @param {string} language */
function packedFile(language) {
  const own = ["changes", "slurs", "version"].map((name) => ours(language, name));
  const sources = [...own, "package-lock.json", "scripts/lib/word-sources.js", "scripts/lib/build-word-lists.js"];
  const file = `${KEPT}/${digestOf(sources.map(read).join(""))}`;
  if (!existsSync(file)) {
    const list = builtInList(language);
    checkVersion(language, list);
    checkSlurs(language, list);
    writeFileSync(file, packed(list));
  }
  return file;
}

const folder = `${process.env.TRUNK_STAGING_DIR}/words`;
for (const each of [folder, KEPT]) mkdirSync(each, { recursive: true });
for (const [language, source] of Object.entries(SOURCES)) {
  copyFileSync(packedFile(language), `${folder}/${language}-packed.txt`);
  writeFileSync(`${folder}/${language}-licence.txt`, source.licence());
}
