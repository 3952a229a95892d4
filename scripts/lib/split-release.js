// Trunk runs this first on a release build. Trunk cannot split a module, so this takes the compiler's output again,
// cuts it at each `part!`, and replaces the module and the script that Trunk made.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";

/** What the parts' loader is called by `wasm-split-cli`, and by the code that imports it. */
const LOADER = "__wasm_split.js";

const folder = process.env.TRUNK_STAGING_DIR;
const metadata = execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"], { encoding: "utf8" });
const compiled = join(JSON.parse(metadata).target_directory, "wasm32-unknown-unknown/wasm-release/tilepeg-web.wasm");
const [, name, hash] = readdirSync(folder).join("\n").match(/^(tilepeg-web-(\w+))\.js$/m);

const cuts = mkdtempSync(join(folder, "cuts-"));
const main = join(cuts, `${name}.wasm`);
execFileSync("wasm-split-cli", ["--out-name", name, compiled, cuts]);
const options = ["--target=web", "--no-typescript", "--no-demangle", "--keep-lld-exports"];
execFileSync("wasm-bindgen", [...options, "--out-dir", folder, main]);
rmSync(main);

// Each part takes the module's hash into its name, since it fits no other.
const parts = readdirSync(cuts);
/** @param {string} part */
const published = (part) => (part === LOADER ? `parts-${hash}.js` : `${parse(part).name}-${hash}.wasm`);
for (const part of parts) renameSync(join(cuts, part), join(folder, published(part)));
rmSync(cuts, { recursive: true });

/** @param {string} file @param {(code: string) => string} change */
const rewrite = (file, change) => writeFileSync(join(folder, file), change(readFileSync(join(folder, file), "utf8")));
rewrite(`${name}.js`, (code) => code.replaceAll(`from "./${LOADER}"`, `from "./${published(LOADER)}"`));
rewrite(published(LOADER), (code) =>
  parts
    .reduce((text, part) => text.replaceAll(`./${part}`, `./${published(part)}`), code)
    // Streaming fails on a host that does not know the module's media type.
    .replaceAll("instantiateStreaming(src,", "instantiate(await (await src).arrayBuffer(),"),
);
