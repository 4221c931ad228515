// Two little tables side by side, each with the lines of the log that matter (pane_parts.py).
import { clamp, h, rich } from "../base/dom.js";
import { describe, face } from "../cards/face.js";
import { icon } from "../base/icons.js";

const GAP = 6;

function card(shown, words, width, height) {
  return h("div.kf-pane-card", {
    key: shown.handle, role: "img", "aria-label": describe(shown, words), title: describe(shown, words),
    "data-shown": shown.id, is: { gone: shown.gone, exhausted: shown.exhausted },
  }, face(shown, words, width, height), shown.gone && h("span.kf-pane-cross", {}, icon("close")));
}

function row({ name, aember, zone, cards }, words, width, height) {
  return h("div.kf-pane-row", { "data-row": zone },
    h("small", {}, name ?? words["piles.hand"], aember > 0 && h("b", {}, icon("aember"), aember)),
    h("div", { style: `height:${height}px;gap:${GAP}px` }, cards.map((shown) => card(shown, words, width, height))));
}

export function panes(both, words, tableWidth) {
  // A row that is empty on both tables gives its room to the others.
  const used = (index) => both.some((pane) => pane.rows[index].cards.length);
  const named = (index) => used(index) || both.some((pane) => pane.rows[index].aember);
  const most = (index) => Math.max(1, ...both.map((pane) => pane.rows[index].cards.length));
  const width = (index) => Math.floor(clamp((tableWidth / 2 - 20) / most(index) - GAP, 24, 132));
  const height = both[0].rows.filter((_, index) => used(index)).length > 2 ? 82 : 128;
  const told = (tag) => ({ text, differs }) => h(tag, { key: text, is: { differs } }, rich(text));
  return h("div.kf-panes", {}, both.map((pane) =>
    h("section.kf-pane", { "aria-label": pane.heading },
      h("div.kf-heading", {}, pane.heading),
      pane.rows.map((each, index) => named(index) && row(each, words, width(index), used(index) ? height : 0)),
      h("div.kf-pane-story", {},
        h("ol", {}, pane.lines.map(told("li"))),
        pane.results.length > 0 && h("div.kf-pane-results", {}, pane.results.map(told("p")))))));
}
