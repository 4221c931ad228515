import assert from "node:assert/strict";
import { test } from "node:test";
import { patch } from "../../kf_widgets/widgets/base/dom.js";
import { emptyElement, type } from "./fakes.js";

// A card's face needs the document as soon as it is imported.
const { matching, question } = await import("../../kf_widgets/widgets/board/asking.js");

const optionsOf = (labels) => labels.map((label, index) => ({ index, label }));
const numbers = Array.from({ length: 40 }, (_, number) => String(number));

function asked(labels) {
  const [el, sent, ui] = [emptyElement(), [], { sought: "" }];
  const view = { wordOptions: optionsOf(labels), cardsInQuestion: [], sides: [], words: {} };
  const act = { open: (change) => draw(change), send: (_, order) => sent.push(order), deciding: () => ({}) };
  const draw = (change) => patch(el, [question({ view, ui: Object.assign(ui, change), act })]);
  draw({});
  return { el, sent, labels: () => [...el.querySelectorAll("[data-option]")].map((button) => button.textContent) };
}

test("an answer is found without its accents, and those that begin with the letters come first", () => {
  const found = (text) =>
    matching(optionsOf(["Mała Æmberka", "Żołnierz", "Æmber Imp"]), text).map(({ index }) => index);
  assert.deepEqual([found("zoln"), found("aember"), found("xyz")], [[1], [2, 0], []]);
});

test("a long list of words is searched, and Enter takes the first that is found", () => {
  const { el, sent, labels } = asked([...numbers.map((number) => `Card ${number}`), "Troll"]);
  assert.equal(labels().length, 41);
  type(el.querySelector("input"), "tro");
  assert.deepEqual(labels(), ["Troll"]);
  el.querySelector("input").dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  assert.deepEqual(sent, [{ do: "choose", option: 40 }]);
});

test("numbers get no search box, however many", () => {
  const { el, labels } = asked(numbers);
  assert.deepEqual([labels(), el.querySelector("input")], [numbers, null]);
});
