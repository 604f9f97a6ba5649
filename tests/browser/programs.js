// Finds the programs that the browser tests and the playground's benchmark run.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");

const REPOSITORY = path.resolve(__dirname, "../..");
const BINARY = process.env.PLYBOOK ?? path.resolve(REPOSITORY, process.env.CARGO_TARGET_DIR ?? "target", "debug/plybook");

/** @param {string[]} names the program's usual name, and then its others */
function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const found = names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find((file) => fs.existsSync(file));
  assert.ok(found, `this needs \`${names[0]}\` on PATH`);
  return found;
}

const chromiumPath = () => onPath("chromium", "chromium-browser", "google-chrome");
const firefoxPath = () => onPath("firefox", "firefox-esr");

module.exports = { BINARY, REPOSITORY, chromiumPath, firefoxPath };
