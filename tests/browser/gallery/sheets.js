// Lays the gallery's screenshots out as contact sheets, a few for each look.
import { readFileSync, readdirSync } from "node:fs";
import { join, parse } from "node:path";
import { chromium } from "@playwright/test";
import { LOOKS } from "./looks.js";

const SHEET = { width: 2000, height: 1600 };
const folder = process.env.TILEPEG_GALLERY;
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
const page = await browser.newPage({ viewport: { width: SHEET.width, height: 100 } });

for (const look of Object.values(LOOKS).flat()) {
  const width = Math.min(look.width, 640);
  const height = (look.height * width) / look.width;
  const onASheet = Math.floor(SHEET.width / (width + 20)) * Math.floor(SHEET.height / (height + 40));
  const figure = (file) => {
    const picture = readFileSync(join(folder, look.name, file)).toString("base64");
    return `<figure style="margin:0;width:${width}px">${parse(file).name}<img width="${width}" src="data:image/png;base64,${picture}"></figure>`;
  };

  const shots = readdirSync(join(folder, look.name)).sort();
  for (let sheet = 0; sheet * onASheet < shots.length; sheet++) {
    const figures = shots.slice(sheet * onASheet, (sheet + 1) * onASheet).map(figure);
    await page.setContent(`<body style="display:flex;flex-wrap:wrap;gap:20px;background:#ccc;font:16px sans-serif">${figures.join("")}`);
    await page.screenshot({ path: join(folder, `${look.name}-${sheet + 1}.png`), fullPage: true });
  }
}
await browser.close();
console.log(`Wrote the contact sheets to ${folder}`);
