// The summary of a turn (matches/recap.py).
/** @import { Child } from "../base/dom.js" */
/** @import { View } from "../board/types.js" */
import { h, rich } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { scrolling } from "../board/scrolling.js";

/**
 * @typedef {{ id: string, title: string, copies: number }} NamedCard
 * @typedef {{ name: string, text: string, cards: NamedCard[] }} Line
 * @typedef {{ title: string, house: { id: string, name: string } | null, lines: Line[], close: string }} Recap
 */

/** @type {Record<string, string>} */
const ICONS = {
  forged: "key",
  played: "play",
  reaped: "reap",
  fought: "fight",
  used: "action",
  took: "flag",
  destroyed: "damage",
  removed: "undo",
  discarded: "discard",
  tokens: "token_creature",
  prophesied: "prophecy",
  fulfilled: "prophecy",
  tide: "tide",
  check: "warning",
};

/**
 * @param {Recap} recap
 * @param {View} view
 * @param {(id: string) => void} openCard
 * @param {Child} [closer]
 */
export function recapPanel({ title, house, lines }, view, openCard, closer) {
  /** @param {NamedCard} card */
  const link = ({ id, title, copies }) =>
    h("button", { type: "button", "data-named": id, onclick: () => openCard(id) }, title, copies > 1 && ` ×${copies}`);
  /** @param {Line} line */
  const row = ({ name, text, cards }) =>
    h("li", { "data-told": name }, icon(ICONS[name] ?? "aember"), h("span", {}, rich(text)), cards.map(link));
  const emblem = house && h("span.kf-emblem", { "data-house": house.id }, icon(house.id));
  return h(
    "section.kf-recap",
    { "data-part": "summary", "aria-label": title },
    h("header", {}, emblem, h("b", {}, house ? `${title}: ${house.name}` : title), closer),
    scrolling(view, "ul", {}, lines.map(row)),
  );
}
