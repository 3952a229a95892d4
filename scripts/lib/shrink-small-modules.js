// Optimises each module that is named on the command line, all in one run of Binaryen.
import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

binaryen.setDebugInfo(false);
binaryen.setOptimizeLevel(2);
binaryen.setShrinkLevel(2);

for (const file of process.argv.slice(2)) {
  const module = binaryen.readBinary(readFileSync(file));
  module.optimize();
  module.runPasses(["strip-producers", "strip-target-features"]);
  writeFileSync(file, module.emitBinary());
}
