// One player's half of the table: the bar and its strip, then hand, artifacts and battleline.
/** @import { Child } from "../base/dom.js" */
/** @import { Plan } from "./layout.js" */
/** @import { Context, Handle, Option, Seat } from "./types.js" */
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { bar } from "./bar.js";
import { part, piece, tab } from "./pieces.js";
import { strip } from "./references.js";

/** @type {(context: Context, name: string, player: Seat, size: Plan["line"] | null, cards: Child[]) => Child} */
function zone({ view }, name, player, size, cards) {
  const style = size && `--gap:${size.gap}px;--line-width:${size.perLine * (size.width + size.gap) - size.gap}px`;
  const attributes = {
    ...part(view, name, player, { broken: size && cards.length > size.perLine }),
    "data-zone": name,
    style,
  };
  const label = view.words[`zones.${name}`];
  return h(`div.kf-zone.kf-${name}`, { ...attributes, role: "group", "aria-label": label }, cards);
}

/**
 * Breaks a row's cells into lines. They stay siblings, so a card that changes its line stays the same element.
 * @type {(cells: Child[], perLine: number) => Child[]}
 */
const inLines = (cells, perLine) =>
  cells.map((cell, index) => [index > 0 && index % perLine === 0 && h("span.kf-break", { key: index }), cell]);

/** @type {(context: Context, plan: Plan, option: Option) => Child} */
function place({ act }, { placeWidth, wedged, line }, { index, label, place }) {
  const attributes = {
    key: `place/${place?.player}/${place?.index}`,
    type: "button",
    "data-place": place?.index,
    "data-state": "target",
    title: label,
    "aria-label": label,
    style: `width:${placeWidth}px;height:${wedged ? Math.min(44, line.height) : line.height}px`,
    is: { wedged },
    ...act.deciding({ do: "choose", option: index }),
  };
  return h("button.kf-place", attributes, icon("plus"), placeWidth > 60 && line.height > 56 && h("span", {}, label));
}

/** @type {(context: Context, player: Seat, plan: Plan) => Child} */
function battleline(context, player, plan) {
  const { view } = context;
  const cards = view.sides[player].zones.battleline.map((handle) => piece(context, handle, plan.line));
  /** @param {number} index */
  const placesAt = (index) =>
    view.places(player).flatMap((option) => (option.place?.index === index ? [place(context, plan, option)] : []));
  const last = placesAt(cards.length);
  const cells = plan.placesAreCells
    ? [...cards.flatMap((card, index) => [...placesAt(index), card]), ...last]
    : cards.map((card, index) => [placesAt(index), card, index === cards.length - 1 && last]);
  const row = cells.length ? inLines(cells, plan.line.perLine) : [h("span.kf-empty", {}, view.words.no_creatures)];
  return zone(context, "battleline", player, plan.line, row);
}

/** @type {(context: Context, player: Seat, plan: Plan) => Child} */
function lineRow(context, player, plan) {
  const artifacts = plan.shelved ? [] : context.view.sides[player].zones.artifacts;
  const beside = artifacts.map((handle) => piece(context, handle, plan.line));
  return h(
    "div.kf-row.kf-line-row",
    { style: `height:${plan.line.rowHeight}px` },
    battleline(context, player, plan),
    beside.length > 0 && zone(context, "artifacts", player, plan.line, beside),
  );
}

/** @type {(context: Context, player: Seat, plan: Plan) => Child} */
function shelf(context, player, plan) {
  if (!plan.shelved) return null;
  const tabs = context.view.sides[player].zones.artifacts.map((handle) => tab(context, handle));
  return h(
    "div.kf-shelf",
    { style: `height:${plan.shelfHeight}px`, is: { full: tabs.length > 3 } },
    zone(context, "artifacts", player, null, tabs),
  );
}

/** @type {(context: Context, player: Seat, plan: Plan) => Child} */
function handRow(context, player, { hand, held }) {
  if (!hand) return null;
  const { view } = context;
  const { playing } = view.sides[player].zones;
  /** @type {(name: string, handles: Handle[]) => Child} */
  const cards = (name, handles) => {
    const pieces = handles.map((handle) => piece(context, handle, hand));
    return pieces.length > 0 && zone(context, name, player, hand, inLines(pieces, hand.perLine));
  };
  return h(
    "div.kf-row.kf-hand-row",
    { style: `height:${hand.rowHeight}px` },
    held.length > 0 && h("span.kf-row-name", { "aria-hidden": true }, view.words["piles.hand"]),
    cards("hand", held),
    cards("playing", playing),
  );
}

/** @type {(context: Context, player: Seat, plan: Plan) => Child} */
export function half(context, player, plan) {
  const { view } = context;
  const rows = [lineRow, shelf, handRow, strip, bar].map((row) => row(context, player, plan));
  const near = player === view.bottom;
  const attributes = { key: `half/${player}`, "data-player": player, "aria-label": view.sides[player].name };
  return h("section.kf-half", { ...attributes, is: { near } }, near ? rows : rows.reverse());
}
