// What every browser test starts from: the built site, and a page that may log no error.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { serve } from "./server.js";

export { expect };

/** The header that the docs recommend. */
export const POLICY = Object.fromEntries([readFileSync("docs/deploying.md", "utf8").match(/^(Content-Security-Policy): (.*)$/m).slice(1)]);

/** A link to each view, and some text that it shows. */
export const EXAMPLES = [
  { query: "view=word&word=QUIZ&dl=1&times=3", shows: "= 96" },
  { query: "view=hand&cards=5C,5D,5S,JH&starter=5H", shows: "twenty-nine" },
  { query: "view=pegging&cards=4,6,5,K,7", shows: "Run of three and fifteen" },
  { query: "view=discard&cards=7C,9H,5H,5C,5D,JS&opponent=random", shows: "20.91" },
  { query: "view=scrabble", shows: "Start the game" },
  { query: "view=list&tiles=fr&bonus=40", shows: "Open a file" },
  { query: "view=cribbage", shows: "Start the game" },
];

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
    async ({}, use) => {
      const site = await serve({ "/": "dist" }, POLICY);
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
  expectsErrors: [false, { option: true }],
  page: async ({ page, expectsErrors }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(page);
    if (!expectsErrors) expect(errors).toEqual([]);
  },
});

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const field = (scope, name) => scope.getByRole("textbox", { name, exact: true });
export const total = (scope) => scope.getByTestId("total");
export const notice = (scope) => scope.getByTestId("notice");
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Taps each named button in turn. */
export async function tap(scope, ...names) {
  for (const name of names) await button(scope, name).tap();
}

/** A number that changes with the chart's pixels, and is 0 while nothing is drawn. */
export const chartInk = (scope) =>
  scope.getByTestId("chart").evaluate((canvas) => {
    if (!canvas.width) return 0;
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.reduce((hash, byte) => (hash * 31 + byte) % 1_000_000_007, 0);
  });

/** No axe violation, and no sideways scroll. */
export async function expectSound(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  const overflow = () =>
    Math.max(...[document.documentElement, document.querySelector("main dialog")].map((box) => box.scrollWidth - box.clientWidth));
  expect(await page.evaluate(overflow)).toBe(0);
}
