import assert from "node:assert/strict";
import { test } from "node:test";
import { h, patch, rich } from "../../kf_widgets/widgets/base/dom.js";
import { emptyElement, type } from "./fakes.js";

function drawn(...children) {
  const el = emptyElement();
  patch(el, children);
  return el;
}

const buttons = (keys) => [...keys].map((key) => h("button", { key }, key));

test("classes come from the name and from the states that are on", () => {
  const el = drawn(h("p.one.two", { is: { lit: true, muted: false }, key: 0 }));
  assert.equal(el.innerHTML, '<p data-key="0" class="one two is-lit"></p>');
});

test("children that are absent are left out, but zero is drawn", () => {
  assert.equal(drawn(null, h("p", {}, false, [0, ["a", undefined]], ""), false).innerHTML, "<p>0a</p>");
});

test("false and null leave an attribute out, except that ARIA says false", () => {
  const el = drawn(h("p", { "data-a": true, "data-b": "b", "aria-pressed": true }));
  patch(el, [h("p", { "data-a": false, "data-b": null, "aria-pressed": false })]);
  assert.equal(el.innerHTML, '<p aria-pressed="false"></p>');
});

test("hidden is read as HTML spells it", () => {
  const el = drawn(h("input", { hidden: "" }));
  assert.equal(el.firstChild.hidden, true);
  patch(el, [h("input", { hidden: false })]);
  assert.equal(el.firstChild.hidden, false);
});

test("markup in a text stays text", () => {
  const el = drawn(h("p", { title: '"><i>' }, "<i>x</i>", rich("<u> **<b>bold</b>**")));
  assert.equal(el.textContent, "<i>x</i><u> <b>bold</b>");
  assert.deepEqual(
    [...el.querySelectorAll("*")].map((each) => each.localName),
    ["p", "strong"],
  );
});

test("what lies in an svg is SVG", () => {
  const el = drawn(h("svg.icon", { viewBox: "0 0 24 24" }, h("path", { d: "M0 0" })));
  assert.equal(el.querySelector("path").namespaceURI, "http://www.w3.org/2000/svg");
  assert.equal(el.firstChild.getAttribute("viewBox"), "0 0 24 24");
});

test("an element keeps its scroll position while others of its tag come and go", () => {
  const el = drawn(h("div.list", {}));
  const list = el.firstChild;
  list.scrollTop = 40;
  for (const others of [[h("div.notice", {}), h("div.notice", {})], []]) {
    patch(el, [others, h("div.list", {})]);
    assert.ok(el.lastChild === list);
    assert.equal(list.scrollTop, 40);
  }
});

test("another key makes another element", () => {
  const el = drawn(buttons("a"));
  const first = el.firstChild;
  patch(el, buttons("b"));
  assert.equal(first.isConnected, false);
});

for (const order of ["abcd", "dcba", "bcda", "dabc", "xaybzcd"]) {
  test(`the focus stays wherever it is when abcd becomes ${order}`, () => {
    for (const key of "abcd") {
      const el = drawn(buttons("abcd"));
      el.querySelector(`[data-key=${key}]`).focus();
      patch(el, buttons(order));
      assert.equal(el.textContent, order);
      assert.equal(document.activeElement.dataset.key, key);
    }
  });
}

test("a field shows its value, except while the user is in it", () => {
  const el = drawn(h("input", { value: "tr" }));
  const field = el.firstChild;
  assert.equal(field.value, "tr");
  type(field, "troll");
  patch(el, [h("input", { value: "tro" })]);
  assert.equal(field.value, "troll");
  field.blur();
  patch(el, [h("input", { value: "tro" })]);
  assert.equal(field.value, "tro");
});

test("a list shows its value among options that are drawn with it", () => {
  const el = drawn(
    h(
      "select",
      { value: "b" },
      [..."abc"].map((value) => h("option", { value }, value)),
    ),
  );
  assert.equal(el.firstChild.value, "b");
});

test("only the latest handler runs, and what it returns cancels nothing", () => {
  const calls = [];
  const el = drawn(h("button", { onclick: () => calls.push("old") }));
  patch(el, [h("button", { onclick: () => calls.push("new") < 0 })]);
  assert.equal(el.firstChild.dispatchEvent(new Event("click", { cancelable: true })), true);
  assert.deepEqual(calls, ["new"]);
});

test("a redraw that is asked for in the middle of another comes after it", (t) => {
  const el = drawn(h("input", {}), buttons("a"));
  const remove = el.removeChild.bind(el);
  // As Chromium does, when it fires the handlers of a focused field that is being removed.
  const redrawAndRemove = (child) => {
    patch(el, buttons("cd"));
    return remove(child);
  };
  t.mock.method(el, "removeChild", redrawAndRemove, { times: 1 });
  patch(el, buttons("ab"));
  assert.equal(el.textContent, "cd");
});
