// Trunk runs this on a release build: Binaryen's optimiser on each module, and esbuild on scripts and styles.
// Trunk could call the first itself, but only one that it has downloaded.
import { execFile } from "node:child_process";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { extname, join } from "node:path";
import { promisify } from "node:util";
import { transformSync } from "esbuild";

/** The features that rustc uses by default. Binaryen's own default is fewer. */
const FEATURES = [
  "mutable-globals",
  "nontrapping-float-to-int",
  "bulk-memory",
  "sign-ext",
  "reference-types",
  "multivalue",
];

/** Starting the optimiser takes a second or more. So the modules smaller than this share one start. */
const LEAST_BYTES = 10_000;

/** @param {string} file */
async function optimise(file) {
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  // Like functions side by side compress better.
  const passes = ["-Oz", "--reorder-functions-by-name", "--strip-debug", "--strip-producers", "--strip-target-features"];
  await promisify(execFile)("node_modules/.bin/wasm-opt", [...features, ...passes, file, "--output", file]);
}

/** @param {string} file */
function minify(file) {
  const loader = extname(file) === ".js" ? "js" : "css";
  const { code } = transformSync(readFileSync(file, "utf8"), { minify: true, target: "es2022", loader });
  writeFileSync(file, code);
}

const folder = process.env.TRUNK_STAGING_DIR;
const files = readdirSync(folder).map((name) => join(folder, name));
files.filter((file) => /-[0-9a-f]+\.(js|css)$/.test(file)).forEach(minify);

const modules = files.filter((file) => file.endsWith(".wasm"));
const large = modules.filter((file) => statSync(file).size >= LEAST_BYTES);
await promisify(execFile)("node", ["scripts/lib/shrink-small-modules.js", ...modules.filter((file) => !large.includes(file))]);

// The optimiser uses one core, so each core takes its modules from the same queue.
const queue = large.values();
const workThrough = async () => {
  for (const file of queue) await optimise(file);
};
await Promise.all(Array.from({ length: availableParallelism() }, workThrough));
