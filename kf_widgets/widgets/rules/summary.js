// The view of TurnSummary (turn_summary.py): a sheet of paper, and a button that prints it alone.
/** @import { Host } from "../base/host.js" */
import { h, patch } from "../base/dom.js";
import { heading, printAlone } from "./printing.js";

/**
 * @typedef {{ title: string, text: string }} Entry
 * @typedef {object} SummaryParts
 * @property {string} language
 * @property {Record<"title" | "print" | "source", string>} words
 * @property {string} goal
 * @property {Entry[]} steps
 * @property {{ title: string, entries: Entry[] }[]} topics
 */

/** @param {SummaryParts} parts */
function sheet({ words, goal, steps, topics }) {
  const step = (/** @type {Entry} */ { title, text }, /** @type {number} */ index) =>
    h("li", {}, h("i", {}, index + 1), h("b", {}, title), h("p", {}, text));
  const entry = (/** @type {Entry} */ { title, text }) => h("p", {}, h("b", {}, `${title}. `), text);
  const sections = topics.map(({ title, entries }) => h("section", {}, heading(title, 4), entries.map(entry)));
  return h(
    "div.kf-sheet",
    {},
    h("header", {}, heading(words.title, 3), h("p", {}, goal)),
    h("ol", {}, steps.map(step)),
    h("div.kf-topics", {}, sections),
    h("small", {}, words.source),
  );
}

/** @type {(host: Host, el: HTMLElement) => void} */
export function render(host, el) {
  function draw() {
    const parts = /** @type {SummaryParts} */ (/** @type {unknown} */ (host.parts()));
    const onclick = () => printAlone(parts.language, sheet(parts));
    const button = h("button.kf-button.is-primary", { type: "button", onclick }, parts.words.print);
    patch(el, [h("div.kf.kf-summary", { lang: parts.language, "data-kf": "summary" }, button, sheet(parts))]);
  }
  host.listen(draw);
  draw();
}
