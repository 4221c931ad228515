// The view of TeachingPlan (teaching_plan.py): the two sides of a sheet, and buttons that print it or the table's layout.
/** @import { Child } from "../base/dom.js" */
/** @import { Host } from "../base/host.js" */
/** @import { Drawing } from "./types.js" */
import { h, patch } from "../base/dom.js";
import { notebookLink } from "../course/links.js";
import { heading, printAlone } from "../rules/printing.js";
import { figure } from "./figure.js";

/**
 * @typedef {"prepare" | "leave_out" | "club"} List
 * @typedef {List | "hour" | "table" | "memo" | "positions" | "mistakes" | "onward"} Section
 * @typedef {"title" | "aim" | "print" | "print_table" | "say" | "show" | "positions_note" | "source"} Word
 * @typedef {{ lead: string, text?: string, link: { label: string, href: string | null, query: object } }} Pointer
 * @typedef {object} PlanParts
 * @property {string} language
 * @property {Record<Section | Word, string>} words
 * @property {Record<"time" | "title" | "say" | "show", string>[]} blocks
 * @property {Record<List, string[]>} lists
 * @property {Record<"title" | "ask" | "answer", string>[]} positions
 * @property {Pointer[]} mistakes
 * @property {Pointer[]} onward
 * @property {Drawing} table
 * @property {Drawing} memo
 */

/** @type {(parts: PlanParts, name: Section, ...content: Child[]) => Child} */
const section = ({ words }, name, ...content) =>
  h("section", { "data-section": name }, heading(words[name], 4), content);

/** @type {(parts: PlanParts, name: List) => Child} */
const list = (parts, name) =>
  section(
    parts,
    name,
    parts.lists[name].map((text) => h("p.kf-plan-item", {}, text)),
  );

/** @param {Pointer} pointer */
const pointer = ({ lead, text, link: { label, href, query } }) =>
  h("p", {}, h("b", {}, lead), " ", text && `${text} `, notebookLink("", href, { query }, label));

/** @param {PlanParts} parts */
function front(parts) {
  const { words } = parts;
  const blocks = parts.blocks.map(({ time, title, say, show }) =>
    h(
      "div.kf-plan-block",
      {},
      h("i", {}, time),
      h("b", {}, title),
      h(
        "div",
        {},
        h("p", {}, h("small", {}, words.say), h("em", {}, say)),
        h("p", {}, h("small", {}, words.show), h("span", {}, show)),
      ),
    ),
  );
  return h(
    "div.kf-sheet",
    {},
    h("header", {}, heading(words.title, 3), h("p", {}, words.aim)),
    list(parts, "prepare"),
    section(parts, "hour", blocks),
    h("div.kf-plan-pair", {}, list(parts, "leave_out"), list(parts, "club")),
  );
}

/** @param {PlanParts} parts */
function back(parts) {
  const positions = parts.positions.map(({ title, ask, answer }) =>
    h("div.kf-plan-position", {}, h("b", {}, title), h("p", {}, ask), h("p", {}, answer)),
  );
  return h(
    "div.kf-sheet",
    {},
    h(
      "div.kf-plan-pair",
      {},
      section(parts, "table", figure(parts.table, { wide: false })),
      section(parts, "positions", h("p", {}, parts.words.positions_note), positions),
    ),
    section(parts, "mistakes", parts.mistakes.map(pointer)),
    section(parts, "onward", parts.onward.map(pointer)),
    h("small", {}, parts.words.source),
  );
}

/** @param {PlanParts} parts */
const layout = (parts) =>
  h(
    "div.kf-sheet.kf-plan-layout",
    {},
    section(parts, "table", figure(parts.table, { wide: true })),
    section(parts, "memo", figure(parts.memo, { wide: true })),
  );

/** @type {(host: Host, el: HTMLElement) => void} */
export function render(host, el) {
  function draw() {
    const parts = /** @type {PlanParts} */ (/** @type {unknown} */ (host.parts()));
    /** @type {(name: "print" | "print_table", ...sides: ((parts: PlanParts) => Child)[]) => Child} */
    function button(name, ...sides) {
      const onclick = () =>
        printAlone(
          parts.language,
          h(
            "div.kf-plan",
            {},
            sides.map((side) => side(parts)),
          ),
        );
      const attributes = { key: name, type: "button", "data-action": name, is: { primary: name === "print" }, onclick };
      return h("button.kf-button", attributes, parts.words[name]);
    }
    const buttons = h("div.kf-plan-buttons", {}, button("print", front, back), button("print_table", layout));
    patch(el, [
      h("div.kf.kf-summary.kf-plan", { lang: parts.language, "data-kf": "plan" }, buttons, front(parts), back(parts)),
    ]);
  }
  host.listen(draw);
  draw();
}
