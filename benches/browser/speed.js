// Times the page in Chromium, beside a page that only echoes its field.
import { withSite } from "./site.js";

// Lighthouse's mobile profile.
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const PHONE_SLOWDOWN = 4;

const quantile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)].toFixed(1);
const report = (name, times) =>
  console.log(`${name.padEnd(52)} first ${times[0].toFixed(1)}, median ${quantile(times, 0.5)}, p95 ${quantile(times, 0.95)} ms`);

async function phone(browser, { slowdown = 1, network } = {}) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, serviceWorkers: "block" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  if (network) await devtools.send("Network.emulateNetworkConditions", network);
  return page;
}

/** From asking for the page, with nothing cached, to a total on it. */
async function firstScore(browser, url) {
  const page = await phone(browser, { slowdown: PHONE_SLOWDOWN, network: SLOW_4G });
  await page.addInitScript(() => {
    const scored = () => document.querySelector("[data-testid=total]")?.textContent;
    new MutationObserver(() => scored() && (window.scoredAt ??= performance.now())).observe(document, { childList: true, subtree: true });
  });
  await page.goto(url);
  const time = await (await page.waitForFunction(() => window.scoredAt)).jsonValue();
  await page.close();
  return time;
}

/** For each text: from the field's input event until the page, its chart and its layout are current. */
const typeEach = (field, texts) =>
  field.evaluate(async (input, texts) => {
    const times = [];
    for (const text of texts) {
      await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
      const before = document.body.textContent;
      const start = performance.now();
      input.value = text;
      input.dispatchEvent(new Event("input", { bubbles: true }));
      // Effects run as microtasks, and some start others.
      for (let turn = 0; turn < 100; turn++) await null;
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
      if (document.body.textContent === before) throw new Error(`The page had not answered “${text}”.`);
    }
    return times;
  }, texts);

const repeat = (texts, times) => Array(times).fill(texts).flat();
const keystrokes = (word) => [...word].map((_, index) => word.slice(0, index + 1));

await withSite(async ({ site, browser }) => {
  const pages = [["Tile & Peg", site.url], ["echo page", `${site.url}echo/`]];
  for (const [name, url] of pages) {
    const times = [];
    for (let run = 0; run < 5; run++) times.push(await firstScore(browser, `${url}?word=quiz`));
    report(`First score, slow phone and network: ${name}`, times);
  }
  for (const slowdown of [1, PHONE_SLOWDOWN]) {
    console.log(`Processor slowed ${slowdown}×:`);
    for (const [name, url] of pages) {
      const page = await phone(browser, { slowdown });
      await page.goto(`${url}?dl=1&times=3`);
      report(`  Keystroke: ${name}`, await typeEach(page.getByTestId("word"), repeat(keystrokes("quixotic"), 25)));
      await page.close();
    }
  }
});
