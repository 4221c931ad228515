// What each kind of creature may look like. A kind lists, from back to front, the choices for each of its parts.
/** @import { Colour, Part } from "./layers.js" */
import { BEASTS } from "./beasts.js";
import { FOLK, human } from "./folk.js";
import { PEOPLES } from "./peoples.js";

/**
 * @typedef {object} Kind
 * @property {Colour[]} skins
 * @property {Part[][]} body
 * @property {Part[][]} head
 * @property {string[]} [holds] Names of things.js.
 */

const KINDS = [...PEOPLES, ...BEASTS, ...FOLK];

/**
 * The first kind that fits a trait, or for a beast the ending of a word of its id. "a+b" needs both.
 * @param {string[]} words
 * @param {string[]} traits With the house among them.
 */
export function kindOf(words, traits) {
  /** @param {string} name */
  const fits = (name) =>
    traits.includes(name) || (traits.includes("beast") && words.some((word) => word.endsWith(name)));
  return KINDS.find(([names]) => names.split(" ").some((name) => name.split("+").every(fits)))?.[1] ?? human;
}
