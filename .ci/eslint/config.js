// ESLint's recommended rules, for all of the page's JavaScript. `make lint` runs it.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { ecmaVersion: 2023, globals: globals.browser } },
  { files: ["**/offline.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
];
