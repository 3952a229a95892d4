// Lets a scene that is written in English be played in another language, by way of the files of lang/.
import { readFileSync } from "node:fs";
import { parse } from "@fluent/syntax";
import * as fixtures from "../fixtures.js";
import * as games from "../games.js";

/** Each way that a pattern can come out, as a list of texts and `{ figure }`s. */
const variants = (pattern) =>
  pattern.elements.reduce((starts, { value, expression }) => {
    const figure = expression?.arguments?.positional[0] ?? expression;
    const ends = expression?.variants?.flatMap((variant) => variants(variant.value)) ?? [[value ?? figure.value ?? { figure: figure.id.name }]];
    return starts.flatMap((start) => ends.map((end) => [...start, ...end]));
  }, [[]]);

const source = (tag) => readFileSync(`lang/${tag}.ftl`, "utf8");
const messages = (tag) => new Map(parse(source(tag)).body.flatMap(({ id, value }) => (value ? [[id.name, variants(value)]] : [])));
const escaped = (text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\s/g, "\\s");
const ENGLISH = messages("en");
let spoken = { tag: "en", messages: ENGLISH };

export function speak(tag) {
  spoken = { tag, messages: messages(tag) };
}

/** A pattern for whatever an English phrase may become. A `*` stands for any figure. */
function translations(phrase) {
  const all = [escaped(phrase).replaceAll("\\*", ".+")];
  for (const [key, ways] of spoken.tag === "en" ? [] : ENGLISH) {
    for (const way of ways.filter((way) => way.some((piece) => /\p{L}/u.test(piece.figure ? "" : piece)))) {
      const found = phrase.match(`^${way.map((piece) => (piece.figure ? "(.+)" : escaped(piece))).join("")}$`);
      if (!found) continue;
      const figures = new Map(way.flatMap((piece) => piece.figure ?? []).map((name, place) => [name, found[place + 1]]));
      const filled = (piece) => (piece.figure ? translations(figures.get(piece.figure) ?? "*") : escaped(piece));
      all.push(...spoken.messages.get(key).map((own) => own.map(filled).join("")));
    }
  }
  return `(?:${all.join("|")})`;
}

/** Matches a text that has the phrase in it. */
export const saying = (phrase) => new RegExp(translations(phrase));
const named = (phrase) => new RegExp(`^${translations(phrase)}$`);

export const visit = (page, address) => page.goto(address.replace("?", `?lang=${spoken.tag}&`));
export const control = (page, role, name) => page.getByRole(role, { name: named(name) });
export const button = (scope, name) => fixtures.button(scope, named(name));
export const field = (scope, name) => fixtures.field(scope, named(name));
export const tap = (scope, ...names) => fixtures.tap(scope, ...names.map(named));
export const openFile = (page, label, ...file) => games.openFile(page, named(label), ...file);
export const unfold = (summary) => (page) => fixtures.press(page.locator("summary", { hasText: saying(summary) }));

/** The words of `text` that our English messages have, and those of the language spoken do not. */
export function englishIn(text) {
  const wordsOf = (text) => text.match(/(?<!\p{L})\p{L}\p{Ll}+/gu).map((word) => word.toLowerCase());
  const vocabulary = (messages) => new Set(wordsOf([...messages.values()].flat(2).filter((piece) => !piece.figure).join(" ")));
  const [english, own] = [ENGLISH, spoken.messages].map(vocabulary);
  return [...new Set(wordsOf(text))].filter((word) => english.has(word) && !own.has(word));
}
