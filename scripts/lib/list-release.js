// Trunk runs this last on a release build. It tells the service worker which files to keep.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { transformSync } from "esbuild";

process.chdir(process.env.TRUNK_STAGING_DIR);
const hashed = readdirSync(".").sort().filter((file) => /-[0-9a-f]{8,16}(_bg)?\.\w+$/.test(file));
const built = [...hashed, "words/en-packed.txt"];
/** @param {string} tag */
const filesOf = (tag) => built.filter((file) => file.startsWith(`split_language_${tag}-`) || file.startsWith(`words/${tag}-`));
const tags = hashed.flatMap((file) => file.match(/^split_language_(\w+)-/)?.[1] ?? []);
const languages = Object.fromEntries(tags.map((tag) => [tag, filesOf(tag)]));
const page = readFileSync("index.html", "utf8");
const named = built.filter((file) => page.includes(file));
const copied = ["manifest.webmanifest", "guide.html", "icons/192.png"];

const hash = createHash("sha256");
for (const file of ["index.html", "sw.js", ...built, ...copied]) hash.update(readFileSync(file));
const digests = built.map((file) => `sha256-${createHash("sha256").update(readFileSync(file)).digest("base64")}`);
const release = JSON.stringify({ hash: hash.digest("hex").slice(0, 16), built, digests, named, copied, languages });
const worker = readFileSync("sw.js", "utf8").replace(/^const RELEASE = .*$/m, `const RELEASE = ${release};`);
writeFileSync("sw.js", transformSync(worker, { minify: true, target: "es2022" }).code);
