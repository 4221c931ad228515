// What opens over the table: a pile, a rule, and messages.
/** @import { ConnectionState } from "../base/connection.js" */
/** @import { Child } from "../base/dom.js" */
/** @import { Context } from "./types.js" */
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { question, trayCards } from "./asking.js";
import { standingInWords } from "./bar.js";
import { closeButton, ruleLink } from "./pieces.js";
import { conditionsInWords } from "./references.js";
import { scrolling } from "./scrolling.js";

/** @type {(context: Context, title: string, close: () => void, ...content: Child[]) => Child} */
function trayFrame(context, title, close, ...content) {
  return h(
    "div.kf-scrim",
    { onclick: context.act.onBackdrop(close) },
    h(
      "div.kf-tray",
      { "data-part": "tray", role: "dialog", "aria-label": title },
      h("header", {}, h("b", {}, title), closeButton(context, "tray", close)),
      scrolling(context.view, "div.kf-tray-body", {}, content),
    ),
  );
}

/**
 * An opened pile, or else the options of a choice that have no place on the table.
 * @type {(context: Context, asksInTray: boolean) => Child}
 */
export function tray(context, asksInTray) {
  const { view, ui, act } = context;
  if (ui.tray) {
    const { player, zone } = ui.tray;
    const { name, zones } = view.sides[player];
    const close = () => act.open({ tray: null });
    if (zone === "standing") return trayFrame(context, name, close, standingInWords(view, player));
    if (zone === "conditions") return trayFrame(context, name, close, conditionsInWords(context, player));
    const cards = zones[zone];
    const none = h("p.kf-empty", {}, view.words[cards.length ? "pile_hidden" : "pile_empty"]);
    const title = `${name} · ${view.words[`zones.${zone}`]} (${cards.length})`;
    // Of a deck, only the part that has been seen is worth laying out.
    const shown = zone === "deck" ? cards.slice(0, cards.findLastIndex(Boolean) + 1) : cards;
    return trayFrame(context, title, close, cards.some(Boolean) ? trayCards(context, shown) : none);
  }
  if (ui.trayHidden || !asksInTray) return null;
  return trayFrame(context, view.prompt, () => act.open({ trayHidden: true }), question(context));
}

/** @type {(context: Context) => Child} */
export function ruleSheet(context) {
  const { view, ui, act } = context;
  const rule = view.rule(ui.rule);
  if (!rule) return null;
  return h(
    "div.kf-rule.kf-panel",
    { "data-part": "rule", role: "dialog", "aria-label": rule.title, "aria-description": rule.text },
    closeButton(context, "rule", () => act.open({ rule: null })),
    h("small", {}, icon("rule"), view.words.rule),
    h("div.kf-heading", {}, rule.title),
    scrolling(view, "p", {}, rule.text),
  );
}

/**
 * Why a move was refused, or an error in the code behind the board.
 * @type {(context: Context) => Child}
 */
export function notice(context) {
  const { view, ui, act } = context;
  if (!view.notice || view.notice.number === ui.dismissed) return null;
  const { number, kind, lines, details } = view.notice;
  return h(
    "div.kf-notice.kf-panel",
    { key: `notice/${number}`, "data-part": "notice", "data-kind": kind },
    icon(kind === "error" ? "warning" : "forbidden"),
    h(
      "div",
      {},
      lines.map((line, index) => h("p", {}, line.text, ruleLink(context, line.rule, `notice/${index}`))),
      details && h("details", {}, h("summary", {}, view.words.details), h("pre", {}, details)),
    ),
    closeButton(context, "notice", () => act.open({ dismissed: number })),
  );
}

/** @type {(context: Context, state: ConnectionState) => Child} */
export function connectionNotice({ view: { words } }, state) {
  if (state === "ok") return null;
  if (state === "busy") {
    return h("div.kf-busy.kf-panel", { "data-part": "busy", role: "status" }, icon("clock"), words["kernel.busy"]);
  }
  const livePage = location.pathname.includes("/voila/") || document.body.matches(".kf-live, [data-voila]");
  const reload = { type: "button", is: { primary: true }, onclick: () => location.reload() };
  return h(
    "div.kf-lost",
    { "data-part": "lost", role: "alert" },
    h(
      "div.kf-panel",
      {},
      icon("warning"),
      h("div.kf-heading", {}, words["kernel.lost"]),
      h("p", {}, words[livePage ? "kernel.on_page" : "kernel.in_notebook"]),
      livePage && h("button.kf-button", reload, words["kernel.reload"]),
    ),
  );
}
