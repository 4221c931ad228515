// What sets a card apart from its plain printed face (marks.py).
/** @import { Child } from "../base/dom.js" */
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";

/** @typedef {{ name: string, label: string, title?: string, count?: number, is_house?: boolean }} Mark */
/** @typedef {{ marks?: Mark[], added?: Mark[] }} Marked */

/**
 * A prophecy or an Archon power, which no deck gives a house, bears the symbol of its type.
 * @param {{ house: string, type: string }} card
 */
export const emblemOf = ({ house, type }) => (/^(prophecy|archon)/.test(type) ? type : house);

/** @param {Marked} card */
export const markNames = ({ marks = [] }) => marks.map(({ name }) => name).join(" ") || null;

/** @type {(card: Marked) => Child} */
export const badges = ({ marks = [] }) =>
  marks.map(({ name, label, title }) => !title && h("span.kf-mark", { "data-mark": name, title: label }, icon(name)));

/** @type {(card: Marked) => Child} */
export const addedIcons = ({ added = [] }) =>
  added.map(({ name, label, count = 1, is_house }) =>
    h(
      "span.kf-added",
      { "data-added": name, "data-house": is_house && name, title: label },
      icon(name),
      count > 1 && count,
    ),
  );

/**
 * The title of the face-down card that a token creature is. Python sends it only to a player who may look.
 * @type {(card: Marked) => Child}
 */
export const hiddenCard = ({ marks = [] }) =>
  marks.map(
    ({ name, label, title }) =>
      title && h("span.kf-really", { "data-mark": name, title: label }, icon(name), h("span", {}, title)),
  );

/** @type {(card: Marked) => [symbol: string, words: string][]} */
export const marksInWords = ({ marks = [], added = [] }) =>
  [...added, ...marks].map(({ name, label }) => [name, label]);
