// What every browser test starts from: the built site, and a page that may log no error.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { BUILD } from "./build.js";
import { serve } from "./server.js";

export { expect };

/** The header that the docs recommend. */
export const POLICY = Object.fromEntries([readFileSync("docs/deploying.md", "utf8").match(/^(Content-Security-Policy): (.*)$/m).slice(1)]);

/** A link to each view, and some text that it shows. */
export const EXAMPLES = [
  { query: "view=word&word=QUIZ&dl=1&times=3", shows: "(20 + 1 + 1 + 10) × 3" },
  { query: "view=hand&cards=5C,5D,5S,JH&starter=5H", shows: "a double pair royal and his nob" },
  { query: "view=pegging&cards=4,6,5,K,7", shows: "Run of three and fifteen" },
  { query: "view=discard&cards=7C,9H,5H,5C,5D,JS&opponent=random", shows: "20.91" },
  { query: "view=board&board=15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15&play=K8+SO", shows: "SO 2 + CATS 6" },
  { query: "view=scrabble", shows: "Start the game" },
  { query: "view=list&tiles=fr&bonus=40", shows: "Open a file" },
  { query: "view=cribbage", shows: "Start the game" },
];

/** The words of the built-in list, a line each. */
export function builtInWords() {
  let word = "";
  const unpack = (_, shared, rest) => `${(word = word.slice(0, shared.charCodeAt(0) - 65) + rest)}\n`;
  return readFileSync(`${BUILD}/words/en-packed.txt`, "utf8").replace(/([A-Z])([a-z]*)/g, unpack);
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
    async ({}, use) => {
      const site = await serve({ "/": BUILD }, POLICY);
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

/** The page ignores a second tap in the same place within 400 ms. */
const DOUBLE_TAP_TIME = 450;
/** After one that removes a row, it does so for 1,200. */
const SLOW_DOUBLE_TAP_TIME = 1250;
const lastTaps = new WeakMap();

/** Taps a control as a player who has seen it would: never so soon that it doubles the tap before. */
export async function press(control) {
  const page = control.page();
  await control.scrollIntoViewIfNeeded();
  const box = await control.boundingBox();
  const last = lastTaps.get(page);

  const overlaps = (start, size) => box[start] < last.box[start] + last.box[size] - 1 && last.box[start] < box[start] + box[size] - 1;
  if (last && overlaps("x", "width") && overlaps("y", "height")) {
    await page.waitForTimeout(Math.max(0, last.until - Date.now()));
  }
  const removesRow = await control.evaluate((element) => element.hasAttribute("data-removes-row"));
  await control.tap();
  lastTaps.set(page, { box, until: Date.now() + (removesRow ? SLOW_DOUBLE_TAP_TIME : DOUBLE_TAP_TIME) });
}

/** Taps each named button in turn. */
export async function tap(scope, ...names) {
  for (const name of names) await press(button(scope, name));
}

/** Taps twice in one place, whatever is there by the second time. */
export async function doubleTap(control, seconds = 0.15) {
  const page = control.page();
  await page.waitForTimeout(DOUBLE_TAP_TIME);
  await control.tap({ trial: true });
  const box = await control.boundingBox();

  // Touches carry their own times, so that a busy machine cannot draw the two apart.
  const devtools = await page.context().newCDPSession(page);
  const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + seconds]) {
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.03 });
    await page.waitForTimeout(seconds * 1000);
  }
  await page.waitForTimeout(DOUBLE_TAP_TIME);
}

export const undo = (page) => page.getByRole("group", { name: "Actions" }).getByRole("button", { name: /^Undo/ });
export const redo = (page) => page.getByRole("group", { name: "Actions" }).getByRole("button", { name: /^Redo/ });

/** Each of these is whole on the screen, and not under the bar of actions. */
export async function expectInSight(page, ...parts) {
  const bar = await page.locator(".action-bar").evaluate((bar) => bar.getBoundingClientRect().top + (getComputedStyle(bar).position === "fixed" ? 0 : 1e6));
  for (const part of parts) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
    const { y, height } = await part.boundingBox();
    expect(y + height).toBeLessThanOrEqual(bar + 0.5);
  }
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
    Math.max(...[document.documentElement, ...document.querySelectorAll("main dialog")].map((box) => box.scrollWidth - box.clientWidth));
  expect(await page.evaluate(overflow)).toBe(0);
}
