// Trunk runs this on a release build: it shrinks the scripts and the style, and tells the service worker which files to keep.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { transformSync } from "esbuild";

process.chdir(process.env.TRUNK_STAGING_DIR);
const files = readdirSync(".").sort();
const built = files.filter((file) => /-[0-9a-f]{8,16}(_bg)?\.\w+$/.test(file));
const copied = ["manifest.webmanifest"];

/** @param {string} file @param {(source: string) => string} change */
const rewrite = (file, change) => writeFileSync(file, change(readFileSync(file, "utf8")));
/** @param {string} source */
const minify = (source) => transformSync(source, { minify: true, target: "es2022" }).code;

for (const file of built.filter((name) => name.endsWith(".js"))) rewrite(file, minify);
for (const file of built.filter((name) => name.endsWith(".css"))) {
  rewrite(file, (source) => transformSync(source, { minify: true, loader: "css" }).code);
}

const hash = createHash("sha256");
for (const file of ["index.html", "sw.js", ...built, ...copied]) hash.update(readFileSync(file));
const release = JSON.stringify({ hash: hash.digest("hex").slice(0, 16), built, copied });
rewrite("sw.js", (source) => minify(source.replace(/^const RELEASE = .*$/m, `const RELEASE = ${release};`)));
