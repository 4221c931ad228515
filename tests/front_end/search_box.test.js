import assert from "node:assert/strict";
import { test } from "node:test";
import { patch } from "../../kf_widgets/widgets/base/dom.js";
import { searchBox } from "../../kf_widgets/widgets/base/search_box.js";
import { emptyElement, type } from "./fakes.js";

function drawn(options) {
  const [el, searches] = [emptyElement(), []];
  const draw = (text) => patch(el, [searchBox({ label: "Find", text, onSearch: (t) => searches.push(t), ...options })]);
  draw("");
  const input = el.querySelector("input");
  /** Whether the box took the key for itself. */
  const press = (key, more) =>
    !input.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true, ...more }));
  return { el, input, draw, press, searches };
}

test("it is a named search field, with its page's own attributes", () => {
  const { input } = drawn({ attributes: { "data-do": "search" } });
  const shown = ["type", "aria-label", "placeholder", "maxlength", "data-do"].map((name) => input.getAttribute(name));
  assert.deepEqual(shown, ["search", "Find", "Find", "300", "search"]);
  assert.equal(drawn({ hint: "A title" }).input.placeholder, "A title");
});

test("every change is searched for, and a late answer doesn't undo the typing", () => {
  const { input, draw, searches } = drawn();
  type(input, "t");
  type(input, "tr");
  draw("t");
  assert.deepEqual(searches, ["t", "tr"]);
  assert.equal(input.value, "tr");
});

test("Enter and the arrows go to their handlers, and no further", () => {
  const calls = [];
  const { el, press } = drawn({ onEnter: (event) => calls.push(event.shiftKey), onArrow: (step) => calls.push(step) });
  el.addEventListener("keydown", () => calls.push("bubbled"));
  assert.deepEqual([press("ArrowDown"), press("ArrowUp"), press("Enter", { shiftKey: true })], [true, true, true]);
  assert.deepEqual(calls, [1, -1, true]);
});

test("letters, keys without a handler, and keys that compose a letter are left alone", () => {
  const { press } = drawn({ onEnter: () => {} });
  assert.deepEqual([press("a"), press("ArrowDown"), press("Enter", { isComposing: true })], [false, false, false]);
});
