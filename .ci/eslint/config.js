// ESLint's recommended rules, for the page and its tests. `make lint` runs it.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["player/**"], languageOptions: { ecmaVersion: 2022, globals: globals.browser } },
  { files: ["**/messages.js", "**/constants.js"], languageOptions: { ecmaVersion: 2025 } }, // the bundle inlines their JSON
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
  { files: ["**/offline.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
];
