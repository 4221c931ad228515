// What opens over the table: a card's moves, the enlarged card, a pile, a rule, and messages.
import { optionButtons } from "./band.js";
import { boxIn, clamp, h } from "../base/dom.js";
import { face, notes } from "../cards/face.js";
import { icon } from "../base/icons.js";
import { piece, ruleLink } from "./pieces.js";

const TRAY_CARD = { width: 124, height: 168, turns: true };

function closeButton({ view }, name, close) {
  const attributes = { key: `close/${name}`, type: "button", "data-action": "close", "aria-label": view.words.close };
  return h("button.kf-round.kf-close", { ...attributes, onclick: close }, icon("close"));
}

export function menu(context) {
  const { view, ui, act } = context;
  const card = view.card(ui.menu);
  if (!card) return null;
  const moves = view.moves(card.handle);
  const reasons = (move) => move?.refusals.map((refusal) => refusal.text).join();
  return h("div.kf-menu.kf-panel", { "data-part": "menu", "data-over": card.handle, role: "group", "aria-label": card.title },
    h("b", {}, card.title),
    moves.map((move, index) => [
      h("button.kf-button", {
        key: `menu/${move.kind}`, type: "button", "data-move": move.kind, "aria-disabled": move.refusals.length > 0,
        "aria-description": reasons(move) || null, is: { primary: !move.refusals.length && move.kind !== "discard" },
        onclick: (event) => act.send(event, { do: "move", kind: move.kind, subject: card.handle }),
      }, icon(move.refusals.length ? "forbidden" : move.kind), move.label),
      // Moves that are forbidden for the same reason share it.
      reasons(move) !== reasons(moves[index + 1]) && move.refusals.map((refusal, place) =>
        h("p.kf-reason", {}, refusal.text, ruleLink(context, refusal.rule, `menu/${index}/${place}`))),
    ]));
}

export function inspector({ view, ui }) {
  const card = view.card(ui.inspected);
  if (!card || ui.menu) return null;
  const meanings = [...card.keywords, ...(card.states ?? [])];
  const wide = meanings.reduce((sum, meaning) => sum + view.rule(meaning.rule).text.length + 70, 0) > 380;
  return h("div.kf-inspector", { "data-part": "inspector", "data-beside": card.handle, "aria-hidden": true, is: { wide } },
    face(card, view.words, 204, 280), notes(card, view.words, view.rule));
}

function trayFrame(context, title, close, content) {
  return h("div.kf-scrim", { onclick: (event) => event.target === event.currentTarget && event.detail < 2 && close() },
    h("div.kf-tray", { "data-part": "tray", role: "dialog", "aria-label": title },
      h("header", {}, h("b", {}, title), closeButton(context, "tray", close)), h("div.kf-tray-body", {}, content)));
}

/** An opened pile, or else the options of a choice that have no place on the table. */
export function tray(context, asksInTray) {
  const { view, ui, act } = context;
  if (ui.tray) {
    const { player, zone } = ui.tray;
    const side = view.sides[player];
    const close = () => act.open({ tray: null });
    if (zone === "effects") {
      return trayFrame(context, `${side.name} · ${view.words.effects}`, close,
        h("ul.kf-effect-list", {}, side.effects.map((effect) => h("li", {}, icon("clock"), effect.text))));
    }
    const cards = side.zones[zone];
    const content = cards.some(Boolean) ? cards.map((handle) => piece(context, handle, TRAY_CARD))
      : h("p.kf-empty", {}, view.words[cards.length ? "pile_hidden" : "pile_empty"]);
    return trayFrame(context, `${side.name} · ${view.words[`zones.${zone}`]} (${cards.length})`, close, content);
  }
  if (ui.trayHidden || !asksInTray) return null;
  return trayFrame(context, view.prompt, () => act.open({ trayHidden: true }), [
    view.choice.options.filter((option) => option.card).map((option) => piece(context, option.card, TRAY_CARD)),
    h("div.kf-option-list", {}, optionButtons(context)),
  ]);
}

export function ruleSheet(context) {
  const { view, ui, act } = context;
  const rule = view.rule(ui.rule);
  if (!rule) return null;
  return h("div.kf-rule.kf-panel", { "data-part": "rule", role: "dialog", "aria-label": rule.title, "aria-description": rule.text },
    closeButton(context, "rule", () => act.open({ rule: null })),
    h("small", {}, icon("rule"), view.words.rule, h("code", {}, ui.rule)),
    h("div.kf-heading", {}, rule.title), h("p", {}, rule.text));
}

/** Why a move was refused, or an error in the code behind the board. */
export function notice(context) {
  const { view, ui, act } = context;
  if (!view.notice || view.notice.number === ui.dismissed) return null;
  const { number, kind, lines, details } = view.notice;
  return h("div.kf-notice.kf-panel", { key: `notice/${number}`, "data-part": "notice", "data-kind": kind },
    icon(kind === "error" ? "warning" : "forbidden"),
    h("div", {}, lines.map((line, index) => h("p", {}, line.text, ruleLink(context, line.rule, `notice/${index}`))),
      details && h("details", {}, h("summary", {}, view.words.details), h("pre", {}, details))),
    closeButton(context, "notice", () => act.open({ dismissed: number })));
}

export function connectionNotice({ view }, state) {
  if (state === "busy") return h("div.kf-busy.kf-panel", { "data-part": "busy", role: "status" }, icon("clock"), view.words["kernel.busy"]);
  if (state !== "lost") return null;
  const livePage = location.pathname.includes("/voila/") || document.body.dataset.voila != null;
  return h("div.kf-lost", { "data-part": "lost", role: "alert" },
    h("div.kf-panel", {}, icon("warning"), h("div.kf-heading", {}, view.words["kernel.lost"]),
      h("p", {}, view.words[livePage ? "kernel.on_page" : "kernel.in_notebook"]),
      livePage && h("button.kf-button", { type: "button", is: { primary: true }, onclick: () => location.reload() }, view.words["kernel.reload"])));
}

/** Puts the menu and the enlarged card next to their card, inside the board. */
export function position(root, dock) {
  const put = (panel, x, y) => {
    panel.style.left = `${clamp(x, 4, root.clientWidth - panel.offsetWidth - 4)}px`;
    panel.style.top = `${clamp(y, 4, root.clientHeight - panel.offsetHeight - 4)}px`;
  };
  for (const panel of root.querySelectorAll("[data-over], [data-beside]")) {
    const card = [...root.querySelectorAll(`[data-handle="${panel.dataset.over ?? panel.dataset.beside}"]`)].at(-1);
    if (!card) continue;
    const { x, y, width, height } = boxIn(root, card);
    const [wide, tall] = [panel.offsetWidth, panel.offsetHeight];
    const right = x + width + 10;
    const beside = right + wide < root.querySelector(".kf-table").offsetWidth || x < wide + 10 ? right : x - wide - 10;
    if (panel.dataset.over) put(panel, beside, y + height / 2 - tall / 2);
    else if (dock && right < root.clientWidth - wide) put(panel, root.clientWidth - Math.max(wide, (dock + wide) / 2), 44);
    else put(panel, beside, y + height / 2 - tall / 2);
  }
}
