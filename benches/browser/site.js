// The release as a well-set-up host serves it, and a browser to visit it with.
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { serve } from "../../tests/browser/server.js";

/** Calls `measure` with the site, its folder and a browser, then clears them away. */
export async function withSite(measure) {
  const folder = mkdtempSync(join(tmpdir(), "tilepeg-"));
  cpSync("dist", folder, { recursive: true });
  for (const entry of readdirSync(folder, { withFileTypes: true }).filter((each) => each.isFile())) {
    writeFileSync(join(folder, `${entry.name}.br`), brotliCompressSync(readFileSync(join(folder, entry.name))));
  }
  const site = await serve({ "/echo/": "benches/browser/echo", "/": folder });
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
  try {
    await measure({ site, folder, browser });
  } finally {
    await browser.close();
    site.close();
    rmSync(folder, { recursive: true });
  }
}
