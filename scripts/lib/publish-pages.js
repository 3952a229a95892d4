// Trunk runs this on a release build. It writes what must be readable without the module: the guides, and the preview's address.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";

/** Each guide's view and title, in the order of the page's tabs. */
const GUIDES = [
  ["word", "Scoring a Scrabble word"],
  ["board", "Scoring a play, and finding the best"],
  ["scrabble", "Keeping a game of Scrabble"],
  ["list", "Scoring a list of words"],
  ["hand", "Counting a cribbage hand"],
  ["pegging", "Pegging"],
  ["discard", "Choosing a discard"],
  ["cribbage", "Keeping a game of cribbage"],
];

const english = new FluentBundle("en");
english.addResource(new FluentResource(readFileSync("lang/en.ftl", "utf8")));
/** @param {string} key */
const message = (key) => english.formatPattern(english.getMessage(key).value);

/** @param {string[]} entry */
const section = ([view, title]) => `
<h1 id="${view}"><a href="?view=${view}">${title}</a></h1>
<div class="guide">${message(`guide_${view}`)}</div>`;

const folder = process.env.TRUNK_STAGING_DIR;
const style = readdirSync(folder).find((file) => file.endsWith(".css"));
const contents = GUIDES.map(([view, title]) => `<li><a href="#${view}">${title}</a></li>`).join("");
const body = GUIDES.map(section).join("").replaceAll('href="?', 'href="index.html?');

writeFileSync(
  join(folder, "guide.html"),
  `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="description" content="How Scrabble words and cribbage hands are scored, with worked examples.">
<title>How Scrabble and cribbage are scored · Tile &amp; Peg</title>
<link rel="icon" href="icons/192.png">
<link rel="stylesheet" href="${style}">
<nav class="guides guide" aria-label="Guides">
<p><a class="brand" href="index.html">Tile &amp; Peg</a> scores Scrabble and cribbage. These are its guides.</p>
<ul>${contents}</ul>
</nav>
<main class="guides">${body}</main>
<footer class="footer"><p>${message("no_tracking")}</p><p>${message("trademark")}</p></footer>
</html>
`,
);

// Sites that show a preview of a link want its picture's whole address.
if (process.env.TILEPEG_SITE) {
  const picture = new URL("icons/social.png", process.env.TILEPEG_SITE.replace(/\/?$/, "/"));
  const page = join(folder, "index.html");
  writeFileSync(page, readFileSync(page, "utf8").replace('content="icons/social.png"', `content="${picture}"`));
}
