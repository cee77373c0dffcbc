import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["render/player/minified/", "cmd/npm/module.js"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["tests/**", "cmd/npm/**"], languageOptions: { globals: globals.node } },
  { files: ["cmd/playground/**"], languageOptions: { globals: { WORKER_SOURCE: "readonly" } } },
];
