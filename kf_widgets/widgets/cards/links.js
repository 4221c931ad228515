// Cards, rules and rulings as links to their pages (links.py), and the titled groups in which pages list them.
/** @import { Children } from "../base/dom.js" */
/** @import { Subject } from "./art.js" */
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { picture } from "./art.js";

/** @typedef {Subject & { title: string }} CardLink */
/** @typedef {{ id: string, title: string }} RuleLink */
/** @typedef {{ id: string, title: string, verdict: string, note?: string }} RulingLink */
/** @typedef {(to: string) => void} Visit */

/** @param {Subject} card */
export const portrait = (card) =>
  h("span.kf-link-picture", { "data-house": card.house, style: `background-image:${picture(card)}` });

/** @type {(cards: CardLink[], visit: Visit) => Children} */
export const cardLinks = (cards, visit) =>
  cards.map((card) =>
    h(
      "button.kf-link-chip",
      { key: card.id, type: "button", "data-card-link": card.id, onclick: () => visit(`card/${card.id}`) },
      portrait(card),
      card.title,
    ),
  );

/** @type {(rules: RuleLink[], visit: Visit) => Children} */
export const ruleLinks = (rules, visit) =>
  rules.map(({ id, title }) =>
    h(
      "button.kf-link-chip",
      { key: id, type: "button", "data-rule": id, onclick: () => visit(`rule/${id}`) },
      icon("rule"),
      title,
    ),
  );

/** @type {(rulings: RulingLink[], visit: Visit) => Children} */
export const rulingLinks = (rulings, visit) =>
  rulings.map(({ id, title, verdict, note }) =>
    h(
      "button.kf-link-row",
      { key: id, type: "button", "data-ruling": id, onclick: () => visit(`ruling/${id}`) },
      h("span", {}, title, " ", h("b", {}, verdict), note && h("small.kf-reference-note", {}, note)),
      icon("next"),
    ),
  );

/**
 * Nothing, if there are no items.
 * @param {string} title
 * @param {"chips" | "rows"} layout
 * @param {Children} items
 */
export const group = (title, layout, items) =>
  items.length > 0 &&
  h(
    "section.kf-link-group",
    { key: title, "aria-label": title },
    h("div.kf-link-title", { "aria-hidden": true }, title),
    h(`div.kf-link-${layout}`, {}, items),
  );
