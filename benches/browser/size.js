// Adds up what the host is asked for on a first visit to each view. Fails if a calculator is over its budget.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { EXAMPLES } from "../../tests/browser/fixtures.js";
import { withSite } from "./site.js";

/** In bytes with Brotli: the first score, and the calculators that are parts. The views with a whole board are only reported. */
const BUDGETS = { word: 350_000, hand: 420_000, pegging: 420_000, discard: 420_000, list: 420_000 };

const kilobytes = (bytes) => (bytes / 1000).toFixed(1).padStart(7);
const print = (name, { brotli, gzip }) => console.log(`${kilobytes(brotli)} ${kilobytes(gzip)}  ${name}`);

await withSite(async ({ site, folder, browser }) => {
  const sizes = new Map();
  const sizeOf = (name) => {
    if (!sizes.has(name)) {
      const bytes = readFileSync(join(folder, name));
      sizes.set(name, { brotli: brotliCompressSync(bytes).length, gzip: gzipSync(bytes, { level: 9 }).length });
    }
    return sizes.get(name);
  };
  /** The size of all that a new visitor asks for until `isReady`. */
  const visit = async (query, serviceWorkers, isReady) => {
    const page = await browser.newPage({ serviceWorkers });
    const before = site.requests.length;
    await page.goto(`${site.url}?${query}`);
    await isReady(page);
    await page.close();

    const names = new Set(site.requests.slice(before).map((path) => path.slice(1) || "index.html"));
    const sum = (kind) => [...names].reduce((total, name) => total + sizeOf(name)[kind], 0);
    return { brotli: sum("brotli"), gzip: sum("gzip") };
  };

  const over = [];
  console.log(" Brotli    gzip  KB");
  for (const { query, shows } of EXAMPLES) {
    const view = new URLSearchParams(query).get("view");
    const size = await visit(query, "block", (page) => page.locator("main", { hasText: shows }).waitFor());
    print(`to open ${view}`, size);
    if (size.brotli > BUDGETS[view]) over.push(`The ${view} view is over ${BUDGETS[view] / 1000} KB.`);
  }
  print("to work offline", await visit("", "allow", (page) => page.evaluate(() => navigator.serviceWorker.ready)));
  for (const list of readdirSync(join(folder, "words")).filter((name) => name.endsWith("-packed.txt"))) sizeOf(`words/${list}`);
  for (const [name, size] of sizes) print(name, size);
  if (over.length) throw new Error(over.join("\n"));
});
