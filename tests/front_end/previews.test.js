import assert from "node:assert/strict";
import { test } from "node:test";
import { connect } from "../../kf_widgets/widgets/base/connection.js";
import { followPatches } from "../../kf_widgets/widgets/base/patches.js";
import { previews } from "../../kf_widgets/widgets/board/previews.js";
import { fakeWidget } from "./fakes.js";

const REAP = { do: "move", kind: "reap", subject: 7 };
const UNDO = { do: "undo" };
const table = (aember, revision, position) => ({ "side/0": { aember }, status: { revision, position } });

function pressable(t, has_previews = true) {
  t.mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  const frames = new Set();
  globalThis.requestAnimationFrame = (task) => frames.add(task) && task;
  globalThis.cancelAnimationFrame = (task) => frames.delete(task);
  const { host, python } = fakeWidget({ has_previews, ...table(0, 1, 1), choice: {} });
  followPatches(host);
  const connection = connect(host, () => {});
  const drawn = [];
  const aember = () => ahead.parts()["side/0"].aember;
  const ahead = previews(host, connection, { prepare() {}, update: () => drawn.push(aember()) });
  return {
    ahead,
    python,
    connection,
    drawn,
    aember,
    sent: () => python.received.map((order) => `${order.do}@${order.revision}`),
    paint() {
      for (const task of frames) task();
      frames.clear();
      t.mock.timers.tick(1);
    },
    hold(order) {
      ahead.press(order);
      t.mock.timers.tick(50);
    },
    preview: (order) => python.say({ preview: { order, after: 0, changed: table(1, 1, 2), gone: ["choice"] } }),
    answer: (parts) => python.say({ serial: host.parts().serial + 1, changed: parts, gone: ["choice"] }),
  };
}

test("a preview is drawn at the click and not before, and the click is sent once it is painted", (t) => {
  const { ahead, paint, hold, preview, aember, drawn, sent } = pressable(t);
  hold(REAP);
  preview(REAP);
  assert.equal(aember(), 0);
  ahead.click(REAP);
  assert.deepEqual(drawn, [1]);
  assert.equal("choice" in ahead.parts(), false);
  assert.deepEqual(sent(), ["preview@1"]);
  paint();
  t.mock.timers.tick(100);
  assert.deepEqual(sent(), ["preview@1", "move@1"]);
});

test("a tab that paints nothing sends the click all the same, and only once", (t) => {
  const { ahead, paint, hold, preview, sent } = pressable(t);
  hold(REAP);
  preview(REAP);
  ahead.click(REAP);
  t.mock.timers.tick(100);
  assert.deepEqual(sent(), ["preview@1", "move@1"]);
  paint();
  assert.deepEqual(sent(), ["preview@1", "move@1"]);
});

test("a tap asks for no preview", (t) => {
  const { ahead, sent } = pressable(t);
  ahead.press(REAP);
  ahead.click(REAP);
  t.mock.timers.tick(50);
  assert.deepEqual(sent(), ["move@1"]);
});

test("a board without previews asks for none", (t) => {
  const { hold, sent } = pressable(t, false);
  hold(REAP);
  assert.deepEqual(sent(), []);
});

test("a preview that comes after the click is drawn, and is not taken for the answer", (t) => {
  const { ahead, hold, preview, aember, connection } = pressable(t);
  hold(REAP);
  ahead.click(REAP);
  preview(REAP);
  assert.equal(aember(), 1);
  assert.equal(connection.waiting, true);
});

test("the preview of another button is never drawn", (t) => {
  const { ahead, hold, preview, aember } = pressable(t);
  hold(REAP);
  hold(UNDO);
  preview(REAP);
  ahead.click(UNDO);
  assert.equal(aember(), 0);
});

test("a change of the table during the press makes the preview void", (t) => {
  const { ahead, hold, preview, answer, aember } = pressable(t);
  hold(REAP);
  preview(REAP);
  answer(table(5, 2, 2));
  ahead.click(REAP);
  assert.equal(aember(), 5);
});

test("a click on a preview is sent once that has come true", (t) => {
  const { ahead, paint, hold, preview, answer, sent } = pressable(t);
  hold(REAP);
  preview(REAP);
  ahead.click(REAP);
  ahead.click(UNDO);
  paint();
  assert.deepEqual(sent(), ["preview@1", "move@1"]);
  answer(table(1, 3, 2));
  assert.deepEqual(sent(), ["preview@1", "move@1", "undo@3"]);
});

test("another answer replaces the preview, and a click on it is dropped", (t) => {
  const { ahead, paint, hold, preview, answer, aember, sent } = pressable(t);
  hold(REAP);
  preview(REAP);
  ahead.click(REAP);
  paint();
  ahead.click(UNDO);
  answer(table(4, 3, 2));
  assert.equal(aember(), 4);
  assert.deepEqual(sent(), ["preview@1", "move@1"]);
});

for (const [cause, happen] of Object.entries({
  "Python answers without a change": (python) => python.answer(),
  "Python ends": (python) => python.become({ status: "dead" }),
})) {
  test(`the preview is taken back when ${cause}`, (t) => {
    const { ahead, paint, hold, preview, python, aember } = pressable(t);
    hold(REAP);
    preview(REAP);
    ahead.click(REAP);
    paint();
    happen(python);
    assert.equal(aember(), 0);
  });
}
