// What a card hides or holds: the face-down card that a token creature is, and the cards under it.
/** @import { Child } from "../base/dom.js" */
/** @import { Card, Handle } from "./types.js" */
import { h } from "../base/dom.js";

/** @type {(card: Card | undefined) => Handle[]} */
export const beneath = (card) => [
  ...(card?.really ? [card.really] : []),
  ...(card?.upgrades ?? []),
  ...(card?.under ?? []),
];

/**
 * What its face doesn't say of a card's place in the game.
 * @type {(card: Card) => Child}
 */
export function remarks(card) {
  const lines = (card.remarks ?? []).map((remark) => h("p", {}, remark));
  return lines.length > 0 && h("div.kf-notes.kf-remarks", { "data-part": "remarks" }, lines);
}
