// Two little tables side by side, each with the lines of the log that matter (pane_parts.py).
/** @import { Child } from "../base/dom.js" */
/** @import { Card, Words } from "../board/types.js" */
import { clamp, h, rich } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { scrolling } from "../board/scrolling.js";
import { describe, face } from "../cards/face.js";

/** @typedef {{ name?: string, aember?: number, zone: string, cards: (Card & { gone: boolean })[] }} PaneRow */
/** @typedef {{ text: string, differs: boolean }} Told */
/** @typedef {{ heading: string, rows: PaneRow[], lines: Told[], results: Told[] }} Pane */

const GAP = 5;
// The share of the table's height that the cards take. The rest tells what happened.
const FOR_CARDS = 0.42;
// The least height at which a card shows the keyword that the two tables may differ in.
const WITH_A_KEYWORD = 75;

/** @type {(shown: PaneRow["cards"][number], words: Words, width: number, height: number) => Child} */
function card(shown, words, width, height) {
  const attributes = {
    key: shown.handle,
    type: "button",
    "aria-label": describe(shown, words),
    "data-shown": shown.id,
    is: { gone: shown.gone, exhausted: shown.tokens.exhausted },
    // The board around the panes opens its reader.
    onclick: (/** @type {{ currentTarget: Element }} */ { currentTarget }) =>
      currentTarget.dispatchEvent(new CustomEvent("kf-read", { detail: shown, bubbles: true })),
  };
  const cross = shown.gone && h("span.kf-pane-cross", {}, icon("close"));
  return h("button.kf-pane-card", attributes, face(shown, words, width, height), cross);
}

/** @type {(row: PaneRow, words: Words, width: number, height: number) => Child} */
function row({ name, aember = 0, zone, cards }, words, width, height) {
  const faces = cards.map((shown) => card(shown, words, width, height));
  return h(
    "div.kf-pane-row",
    { "data-row": zone },
    h("small", {}, name ?? words["piles.hand"], aember > 0 && h("b", {}, icon("aember"), aember)),
    h("div", { style: `height:${height}px;gap:${GAP}px` }, faces),
  );
}

/** @type {(tag: string, lines: Told[]) => Child} */
const told = (tag, lines) => lines.map(({ text, differs }) => h(tag, { key: text, is: { differs } }, rich(text)));

/** @type {(both: Pane[], words: Words, tableWidth: number, tableHeight: number) => Child} */
export function panes(both, words, tableWidth, tableHeight) {
  // Both tables get the same measures, and a row that is empty on both gives its room to the others.
  const fullest = (both[0]?.rows ?? []).map((_, at) =>
    Math.max(...both.map((pane) => pane.rows[at]?.cards.length ?? 0)),
  );
  const filled = fullest.filter(Boolean).length;
  const height = Math.floor(clamp((tableHeight * FOR_CARDS) / filled, filled > 2 ? 48 : WITH_A_KEYWORD, 280));
  const widest = height < 96 ? Math.min(height * 1.25, 83) : Math.max(height * 0.8, 132);
  /** @type {(each: PaneRow, at: number) => Child} */
  const sized = (each, at) => {
    const count = fullest[at] ?? 0;
    const width = Math.floor(clamp((tableWidth / 2 - 12) / Math.max(count, 1) - GAP, 24, widest));
    return (count > 0 || both.some((pane) => pane.rows[at]?.aember)) && row(each, words, width, count ? height : 0);
  };
  const drawn = both.map(({ heading, rows, lines, results }) =>
    h(
      "section.kf-pane",
      { "aria-label": heading },
      h("div.kf-heading", {}, heading),
      rows.map(sized),
      h(
        "div.kf-pane-story",
        {},
        scrolling(
          { words },
          "div",
          {},
          h("ol", {}, told("li", lines)),
          results.length > 0 && h("div.kf-pane-results", {}, told("p", results)),
        ),
      ),
    ),
  );
  return h("div.kf-panes", { is: { lopsided: !both[0]?.lines.length && !both[0]?.results.length } }, drawn);
}
