// Trunk runs this on a release build. It makes the module, the scripts and the style small: see docs/performance.md.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";
import { transformSync } from "esbuild";

/** Rust's ways to panic. Each builds a message that nothing prints, and then traps. */
const PANICS = /^(core|alloc|std)\b.*::(panic|panic_\w+|\w+_failed|\w+_fail|handle_error|capacity_overflow)(::h[0-9a-f]{16})?$/;
/** Leptos brings in stream classes for talking to a server. Only being exported keeps them alive. */
const STREAM_EXPORTS = /intounderlying/;
const STREAM_CLASSES = /^export class IntoUnderlying[^]*?\.prototype\.free;$/gm;
/** The module and its script both name each import with a hash, which does not compress. */
const IMPORT_HASHES = /(?<=__wbg_\w{1,60}?_)[0-9a-f]{16}/g;
const FEATURES = ["MutableGlobals", "NontrappingFPToInt", "BulkMemory", "BulkMemoryOpt", "SignExt", "ReferenceTypes", "Multivalue", "CallIndirectOverlong"];

/** @param {number} count */
const indices = (count) => [...Array(count).keys()];

/** @param {Uint8Array} wasm The module as wasm-bindgen leaves it, with its functions' names. */
function optimise(wasm) {
  const module = binaryen.readBinary(wasm);
  module.setFeatures(FEATURES.reduce((all, name) => all | binaryen.Features[name], 0));
  const exports = indices(module.getNumExports()).map((index) => binaryen.getExportInfo(module.getExportByIndex(index)).name);
  for (const name of exports.filter((each) => STREAM_EXPORTS.test(each))) module.removeExport(name);
  for (const func of indices(module.getNumFunctions()).map((index) => module.getFunctionByIndex(index))) {
    if (PANICS.test(binaryen.Function.getName(func))) binaryen.Function.setBody(func, module.unreachable());
  }
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  binaryen.setZeroFilledMemory(true);
  // The lowest addresses are the far end of Rust's stack, and nothing else lies there.
  binaryen.setLowMemoryUnused(true);
  module.optimize();
  module.runPasses(["flatten", "rereloop"]);
  module.optimize();
  module.optimize();
  // Like functions side by side compress better.
  module.runPasses(["reorder-functions-by-name", "strip-producers", "strip-target-features"]);
  if (!module.validate()) throw new Error("Shrinking broke the module.");
  return module.emitBinary();
}

/** @type {Map<string, number>} */
const numbers = new Map();

/** Puts a number of the same length in place of each import's hash. @param {string} text */
const numberImports = (text) =>
  text.replace(IMPORT_HASHES, (hash) => String(numbers.get(hash) ?? numbers.set(hash, numbers.size).get(hash)).padStart(16, "0"));

process.chdir(process.env.TRUNK_STAGING_DIR);
for (const file of readdirSync(".")) {
  if (file.endsWith(".wasm")) {
    writeFileSync(file, numberImports(Buffer.from(optimise(readFileSync(file))).toString("latin1")), "latin1");
  } else if (/-[0-9a-f]+\.(js|css)$/.test(file)) {
    const source = numberImports(readFileSync(file, "utf8")).replace(STREAM_CLASSES, "");
    writeFileSync(file, transformSync(source, { minify: true, target: "es2022", loader: file.endsWith(".js") ? "js" : "css" }).code);
  }
}
