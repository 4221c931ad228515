import assert from "node:assert/strict";
import { test } from "node:test";
import { found } from "../../kf_widgets/widgets/rules/rule.js";

const ENTRIES = [
  { id: "steal", names: ["steal"], text: "takeaemberfromyouropponent", basic: 1 },
  { id: "chamber", names: ["incubationchamber"], text: "revealacard", basic: 0 },
];

for (const typed of ["Æmber", "aember", "amber", "take Amber"]) {
  test(`a search for ${typed} finds the rules about Æmber`, () => {
    assert.equal(found(ENTRIES, typed)[0].id, "steal");
  });
}

test("a word that only ends in amber is left as it was typed", () => {
  assert.equal(found(ENTRIES, "chamber")[0].id, "chamber");
});
