// The panel in which the player fills in what a deck's file left out (filling_parts.py).
/** @import { Order } from "../base/host.js" */
/** @import { Child } from "../base/dom.js" */
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { heading, houseBadges } from "./pieces.js";

/**
 * @typedef {[id: string, name: string]} Named
 * @typedef {{ fact: string, name: string, where: string, slots: [label: string, card: string][], likely: Named[], others: Named[] }} Outside
 * @typedef {{ place: number, id: string, title: string, other_title: string, house: string, icons: Named[], own_icons: string, marked: boolean, first: boolean }} Row
 * @typedef {{ icon: string, name: string, possible: boolean, tally: string }} Offer
 * @typedef {{ cards: Row[], offers: Offer[], uncounted: boolean, progress: string }} Icons
 * @typedef {{ order: string[], outside: Outside[], icons: Icons | null }} FillingParts
 * @typedef {object} Panel
 * @property {Record<string, string>} words
 * @property {Named[]} houses
 * @property {(order: Order) => void} send
 * @property {number | null} openRow The place of the card whose buttons are shown.
 * @property {(place: number | null) => void} showRow
 */

const fieldOf = (/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target);
const counted = (/** @type {Offer} */ { name, tally }) => (tally ? `${name}: ${tally}` : name);

/** @type {(panel: Panel, outside: Outside) => Child} */
function outsideCards({ words, send }, { fact, name, where, slots, likely, others }) {
  const fields = slots.map(([label, chosen], place) => {
    const option = (/** @type {Named} */ [id, title]) =>
      h("option", { key: id, value: id, selected: id === chosen }, title);
    const onchange = (/** @type {Event} */ event) => send({ do: "outside", fact, place, card: fieldOf(event).value });
    const rest = others.length > 0 && h("optgroup", { label: words.less_likely }, others.map(option));
    const options = [option(["", words.not_chosen ?? ""]), likely.map(option), rest];
    const select = h("select", { "aria-label": label, "data-fact": fact, value: chosen, onchange }, options);
    return h("label", { key: place }, slots.length > 1 && h("small", {}, label), select);
  });
  return h("section", { key: fact }, heading(4, name), h("p", {}, where), h("div.kf-filling-slots", {}, fields));
}

/** @type {(panel: Panel, offers: Offer[], row: Row) => Child} */
function cardRow(
  { words, send, openRow, showRow },
  offers,
  { place, id, title, other_title, house, icons, own_icons, marked },
) {
  const open = openRow === place;
  /** @type {(order: string, symbol: string, id: string, name: string, more: object) => Child} */
  const button = (order, symbol, id, name, more) => {
    const onclick = () => send({ do: order, place, icon: id });
    const about = { "data-do": order, "data-icon": id, "aria-label": `${words[order]}: ${name}` };
    return h("button.kf-button", { type: "button", onclick, ...about, ...more }, icon(symbol), icon(id), name);
  };
  const adding = offers.map((each) =>
    button("add_icon", "plus", each.icon, counted(each), {
      key: each.icon,
      "aria-disabled": !each.possible,
    }),
  );
  const removing = icons.map(([id, name], at) => button("remove_icon", "minus", id, name, { key: at }));
  const shown = icons.map(([id, name]) => h("span", { role: "img", "aria-label": name, title: name }, icon(id)));
  return h(
    "li",
    { key: place, "data-fill": id, is: { open } },
    h(
      "button.kf-filling-card",
      { type: "button", "aria-expanded": open, onclick: () => showRow(open ? null : place) },
      h("span.kf-emblem", { "data-house": house }, icon(house)),
      h("span.kf-filling-title", {}, title, other_title && h("small", {}, other_title)),
      marked && !icons.length && h("small", {}, words.marked),
      shown,
    ),
    open && own_icons && h("p", { key: "own" }, own_icons),
    open && h("div.kf-picker-row", { key: "add" }, adding),
    open && removing.length > 0 && h("div.kf-picker-row", { key: "remove" }, removing),
  );
}

/** @type {(panel: Panel, icons: Icons) => Child} */
function enhancements(panel, { cards, offers, uncounted, progress }) {
  const { words, houses, send } = panel;
  const list = (/** @type {Row[]} */ rows) =>
    rows.length > 0 &&
    h(
      "ul",
      {},
      rows.map((row) => cardRow(panel, offers, row)),
    );
  const folded = houses.map((house) => {
    const rows = cards.filter((row) => !row.first && row.house === house[0]);
    return rows.length > 0 && h("details", { key: house[0] }, h("summary", {}, houseBadges([house])), list(rows));
  });
  const tallies = offers.map((each) => h("span.kf-filling-tally", {}, icon(each.icon), counted(each)));
  const onchange = (/** @type {Event} */ event) => send({ do: "uncounted", on: fieldOf(event).checked });
  return h(
    "section",
    { key: "icons" },
    heading(4, words.icons),
    h("p", {}, words.how_to_fill),
    progress && [h("small", { key: "brought" }, words.brought), h("div.kf-picker-row", { key: "tallies" }, tallies)],
    list(cards.filter((row) => row.first)),
    folded,
    h("label.kf-filling-switch", {}, h("input", { type: "checkbox", checked: uncounted, onchange }), words.uncounted),
  );
}

/** @type {(panel: Panel, parts: FillingParts, trouble: Child, buttons: Child) => Child} */
export const fillingPanel = (panel, { order, outside, icons }, trouble, buttons) =>
  h(
    "div.kf-filling",
    { "data-part": "filling" },
    order.map((fact) => {
      const cards = outside.find((each) => each.fact === fact);
      return cards ? outsideCards(panel, cards) : icons && enhancements(panel, icons);
    }),
    h("footer", {}, trouble, h("div.kf-picker-row", {}, h("span", { role: "status" }, icons?.progress), buttons)),
  );
