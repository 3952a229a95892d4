// Writes each module that is named on the command line again, without the names of its functions.
import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

binaryen.setDebugInfo(false);
for (const file of process.argv.slice(2)) writeFileSync(file, binaryen.readBinary(readFileSync(file)).emitBinary());
