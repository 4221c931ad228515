// What a mouse opens next to a card: its moves, and the card enlarged.
/** @import { Child } from "../base/dom.js" */
/** @import { Card, Context, Move } from "./types.js" */
import { boxIn, clamp, h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { face, notes } from "../cards/face.js";
import { remarks } from "./beneath.js";
import { ruleLink } from "./pieces.js";

/** @type {(context: Context, card: Card) => Child} */
export function cardPageButton({ view, act }, card) {
  if (!card.has_page) return null;
  const attributes = { key: "card-page", type: "button", "data-action": "card", onclick: () => act.visitCard(card) };
  return h("button.kf-card-page", attributes, icon("rule"), view.words["card.page"]);
}

/** @type {(context: Context) => Child} */
export function menu(context) {
  const { view, ui, act } = context;
  const [card, moves] = [view.card(ui.menu), view.moves(ui.menu)];
  if (!card || !moves.length) return null;
  /** @param {Move | undefined} move */
  const reasons = (move) => move?.refusals.map((refusal) => refusal.text).join();
  const entries = moves.map((move, index) => {
    const forbidden = move.refusals.length > 0;
    const attributes = {
      key: `menu/${move.kind}`,
      type: "button",
      "data-move": move.kind,
      "aria-disabled": forbidden,
      "aria-description": reasons(move) || null,
      is: { primary: !forbidden && move.kind !== "discard" },
      ...act.deciding({ do: "move", kind: move.kind, subject: card.handle }),
    };
    // Moves that are forbidden for the same reason share it.
    const refusals = reasons(move) === reasons(moves[index + 1]) ? [] : move.refusals;
    return [
      h("button.kf-button", attributes, icon(forbidden ? "forbidden" : move.kind), move.label),
      refusals.map(({ text, rule }, at) => h("p.kf-reason", {}, text, ruleLink(context, rule, `menu/${index}/${at}`))),
    ];
  });
  return h(
    "div.kf-menu.kf-panel",
    { "data-part": "menu", "data-over": card.handle, role: "group", "aria-label": card.title },
    h("b", {}, card.title),
    entries,
    !act.usesReader() && cardPageButton(context, card),
  );
}

/**
 * The card under the mouse, enlarged. A click on a card that has no menu keeps it there, with the way to its page.
 * @type {(context: Context) => Child}
 */
export function inspector(context) {
  const { view, ui, shape } = context;
  const card = view.card(ui.menu ?? ui.inspected);
  if (!card) return null;
  const meanings = [...card.keywords, ...(card.states ?? [])];
  const length = meanings.reduce((sum, meaning) => sum + (view.rule(meaning.rule)?.text.length ?? 0) + 70, 0);
  const is = { wide: length > 380 || shape.name === "low" };
  return h(
    "div.kf-inspector",
    { "data-part": "inspector", "data-beside": card.handle, "aria-hidden": !ui.menu, is },
    face(card, view.words, Math.round(204 * shape.grow), Math.round(280 * shape.grow), shape.grow),
    h("div", {}, ui.menu && cardPageButton(context, card), remarks(card), notes(card, view.words, view.rule)),
  );
}

/**
 * Puts the menu and the enlarged card next to their card, inside the board.
 * @param {HTMLElement} root
 * @param {number} tableWidth
 * @param {boolean} overLog Whether the enlarged card may cover the side column.
 */
export function placePanels(root, tableWidth, overLog) {
  for (const panel of root.querySelectorAll(".kf-frame > :is([data-over], [data-beside])")) {
    if (!(panel instanceof HTMLElement)) continue;
    const card = [...root.querySelectorAll(`[data-handle="${panel.dataset.over ?? panel.dataset.beside}"]`)].at(-1);
    if (!card) continue;
    const { x, y, width, height } = boxIn(root, card);
    const [wide, tall, whole] = [panel.offsetWidth, panel.offsetHeight, root.clientWidth];
    const right = x + width + 10;
    const beside = right + wide < tableWidth || x < wide + 10 ? right : x - wide - 10;
    const docks = overLog && panel.dataset.beside && right < whole - wide;
    const left = docks ? whole - Math.max(wide, (whole - tableWidth + wide) / 2) : beside;
    const top = clamp(docks ? 44 : y + height / 2 - tall / 2, 4, root.clientHeight - tall - 4);
    Object.assign(panel.style, { left: `${clamp(left, 4, whole - wide - 4)}px`, top: `${top}px` });
  }
}
