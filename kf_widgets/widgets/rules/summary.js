// The view of TurnSummary (turn_summary.py): a sheet of paper, and a button that prints it alone.
import { h, patch } from "../base/dom.js";

function sheet({ words, goal, steps, topics }) {
  return h("div.kf-sheet", {},
    h("header", {}, h("div.kf-heading", { role: "heading", "aria-level": 3 }, words.title), h("p", {}, goal)),
    h("ol", {}, steps.map(({ title, text }, index) => h("li", {}, h("i", {}, index + 1), h("b", {}, title), h("p", {}, text)))),
    h("div.kf-topics", {}, topics.map(({ title, entries }) =>
      h("section", {}, h("div.kf-heading", { role: "heading", "aria-level": 4 }, title),
        entries.map((entry) => h("p", {}, h("b", {}, `${entry.title}. `), entry.text))))),
    h("small", {}, words.source));
}

/** While a copy of the sheet stands in the page's body, the style sheet prints nothing else. */
function printAlone(parts) {
  document.querySelector("body > .kf-printed")?.remove();
  const copy = Object.assign(document.createElement("div"), { className: "kf kf-printed", lang: parts.language });
  patch(copy, [h("style", {}, "@page { margin: 10mm; }"), sheet(parts)]);
  document.body.append(copy);
  addEventListener("afterprint", () => copy.remove(), { once: true });
  print();
}

export function render(host, el) {
  const draw = () => {
    const parts = host.parts();
    patch(el, [
      h("div.kf.kf-summary", { lang: parts.language, "data-kf": "summary" },
        h("button.kf-button.is-primary", { type: "button", onclick: () => printAlone(parts) }, parts.words.print), sheet(parts)),
    ]);
  };
  host.listen(draw);
  draw();
}
