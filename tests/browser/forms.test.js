// A practice page scores as `plybook mark` does: `tests/cli/marking/forms.rs` runs the same table of cases.
"use strict";

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { TABLE, buildSheet, checkAll, enterAll } = require("./answers");
const { visit } = require("./support");

const site = buildSheet(TABLE.map((it) => it.question));

test("every answer of the shared table earns its share, and only a full one is called right", () =>
  visit(site, "en/index.html", {}, async (page) => {
    await enterAll(page, TABLE.map(({ entry }) => [entry]));
    const found = await checkAll(page);
    const misjudged = TABLE.map(({ name, share }, at) => ({ name, share, ...found[at] })).filter(({ share, shares, verdict }) => {
      return shares[0] !== share || (verdict === "right") !== (share === 1);
    });
    assert.deepEqual(misjudged, []);
  }));
