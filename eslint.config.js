"use strict";

const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  { ignores: ["target/", "output/", "tests/releases/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  // A page's scripts are classic ones, since modules don't load from file://.
  { files: ["templates/**/*.js", "src/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  // Tests hold functions that run in the page.
  {
    files: ["tests/**/*.js", "benches/**/*.js", "examples/*.js", "eslint.config.js"],
    languageOptions: { sourceType: "commonjs", globals: { ...globals.node, ...globals.browser } },
  },
];
