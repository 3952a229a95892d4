import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["public/**"], languageOptions: { sourceType: "script", globals: { ...globals.browser, ...globals.serviceworker } } },
  // Tests and benchmarks run in Node, and hand functions to the browser.
  { ignores: ["public/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
