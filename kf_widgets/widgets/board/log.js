// The story so far, each line with its rule a click away, under the undo and redo buttons.
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { part, ruleLink } from "./pieces.js";
import { withoutRepeats } from "./repeats.js";

// More than the log ever shows, so that a long game reuses the names of its early lines.
const KEPT_LINES = 256;

export function historyButton({ view, act }, name) {
  const possible = view[`can_${name}`];
  return h("button.kf-tool", {
    ...part(view, name), key: name, type: "button", "data-action": name, "aria-disabled": !possible,
    "aria-label": view.words[name], title: view.words[name],
    ...(possible && act.deciding({ do: name })),
  }, icon(name), name === "undo" && h("span", {}, view.words.undo));
}

export function languageButton({ view, act }) {
  const { code, name } = view.otherLanguage;
  return h("button.kf-tool", {
    key: "language", type: "button", "data-action": "language", "aria-label": `${view.words.switch_language}: ${name}`,
    title: name, onclick: (event) => act.send(event, { do: "language", code }),
  }, code.toUpperCase());
}

export function line(context, entry, previous, times = 1) {
  const { view, act } = context;
  // The log is one stop for Tab; the arrow keys go through its lines.
  const tabindex = entry === view.log.findLast((other) => other.rule) ? null : -1;
  const fresh = entry.number >= view.fresh;
  return context.keep(`log/${entry.number % KEPT_LINES}`, [entry, previous, times, tabindex, fresh, view.words], () => h("li", {
    key: `log/${entry.number}`, "data-event": entry.kind,
    is: { fresh, opening: Boolean(previous) && previous.turn !== entry.turn },
    onpointerenter: () => act.point(entry.cards), onpointerleave: () => act.point([]),
  }, h("span", {}, entry.text, times > 1 && ` (×${times})`), ruleLink(context, entry.rule, `log/${entry.number}`, tabindex)));
}

function unfoldButton({ view, ui, act }) {
  return h("button.kf-tool", {
    key: "unfold-log", type: "button", "data-action": "log", "aria-label": view.words.log, "aria-expanded": ui.log,
    onclick: () => act.unfoldLog(!ui.log),
  }, icon(ui.log ? "close" : "log"));
}

/** On a phone it folds away behind its buttons. */
export function log(context) {
  const { view, ui, shape } = context;
  const folds = shape.small && (shape.stacked || Boolean(view.guide));
  return h("section.kf-log", { ...part(view, "log", undefined, { folded: folds && !ui.log, unfolded: folds && ui.log }), "aria-label": view.words.log },
    h("header", {}, h("b", {}, view.words.log), languageButton(context), historyButton(context, "undo"), historyButton(context, "redo"),
      folds && unfoldButton(context)),
    h("ol.kf-lines", {},
      view.log[0]?.number > 0 && h("li.kf-quiet", {}, view.words.log_cut),
      withoutRepeats(view.log).map(({ entry, previous, times }) => line(context, entry, previous, times)),
      !view.log.length && h("li.kf-quiet", {}, view.words.log_empty)));
}
