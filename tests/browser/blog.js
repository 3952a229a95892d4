// A blog on an origin of its own.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "./server.js";

/** Serves a post whose column is `width` pixels wide and holds `html`. */
export function servePost(folder, html, width = 300) {
  mkdirSync(folder, { recursive: true });
  const head = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><title>Post</title>';
  writeFileSync(join(folder, "index.html"), `${head}<input autofocus><div style="width:${width}px">${html}</div>`);
  return serve({ "/": folder });
}

export const frame = (src, sandbox = "") =>
  `<iframe src="${src}&embed=1" style="width:100%;border:0" ${sandbox && `sandbox="${sandbox}"`}></iframe>`;
