import assert from "node:assert/strict";
import { test } from "node:test";
import { followPatches } from "../../kf_widgets/widgets/base/patches.js";
import { fakeWidget } from "./fakes.js";

function following() {
  const { host, python } = fakeWidget({ a: 1, b: 2 });
  followPatches(host);
  const shown = () => ({ ...host.parts(), failure_words: null });
  return { host, python, shown, before: shown() };
}

test("the next patch changes, adds and removes parts before a view hears of it", () => {
  const { host, python, shown } = following();
  const seen = [];
  host.listen(() => seen.push(shown()));
  python.say({ serial: 1, changed: { a: 5, c: 3 }, gone: ["b"] });
  assert.deepEqual(seen, [{ serial: 1, a: 5, c: 3, failure_words: null }]);
  assert.deepEqual(python.received, []);
});

for (const [name, news, orders] of [
  ["a patch after a gap asks for all the parts", { serial: 2, changed: { a: 5 }, gone: [] }, [{ do: "resend" }]],
  ["an answer that reveals a missed patch asks for all the parts", { serial: 1, failure: null }, [{ do: "resend" }]],
  ["a patch that the parts already include is dropped", { serial: 0, changed: { a: 5 }, gone: ["b"] }, []],
  ["a page's own news is no patch", { progress: "Half way" }, []],
]) {
  test(name, () => {
    const { python, shown, before } = following();
    python.say(news);
    assert.deepEqual(shown(), before);
    assert.deepEqual(python.received, orders);
  });
}

test("patches go on from parts that were sent whole", () => {
  const { python, shown } = following();
  python.sendWhole({ serial: 7, z: 1 });
  python.say({ serial: 8, changed: { z: 2 }, gone: [] });
  assert.deepEqual(shown(), { serial: 8, z: 2, failure_words: null });
});
