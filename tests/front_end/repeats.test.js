import assert from "node:assert/strict";
import { test } from "node:test";
import { withoutRepeats } from "../../kf_widgets/widgets/board/repeats.js";

const shown = (log) => withoutRepeats(log).map(({ entry, times }) => entry.text + times);

test("three lines alike become one, and two stay", () => {
  const log = [..."abbbcc"].map((text) => ({ text, cards: [] }));
  assert.deepEqual(shown(log), ["a1", "b3", "c1", "c1"]);
});

test("lines about different cards of one name stay apart", () => {
  const log = [1, 2, 3].map((handle) => ({ text: "a", cards: [handle] }));
  assert.deepEqual(shown(log), ["a1", "a1", "a1"]);
});
