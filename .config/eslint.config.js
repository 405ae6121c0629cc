import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".tools/", "dist/", "**/target/", "test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["public/**"],
    ignores: ["public/sw.js", "public/worker_loader.js"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["public/sw.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["public/worker_loader.js"], languageOptions: { globals: globals.worker } },
  { files: ["scripts/**"], languageOptions: { globals: globals.nodeBuiltin } },
  {
    // These run in Node.js, and hand functions to the page.
    files: ["benches/**", "tests/**"],
    languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser } },
  },
];
