// Text in a drawing. SVG breaks no lines, so this does.
/** @import { Child } from "../base/dom.js" */
/** @import { Label } from "./types.js" */
import { clamp, h } from "../base/dom.js";
import { measure } from "../cards/fit.js";

const [LABEL_SIZE, LABEL_LEADING, LABEL_WEIGHT] = [11, 12.5, 650];

/** @type {(text: string, size: number, weight?: number) => number} */
export const widthOf = (text, size, weight = 400) => measure(text, weight) * size;

/**
 * @template T
 * @param {T[]} words
 * @param {(word: T) => number} width Including a space.
 * @param {number} room
 */
export function broken(words, width, room) {
  /** @type {T[][]} */
  const lines = [];
  let used = Infinity;
  for (const word of words) {
    if (used + width(word) > room) {
      lines.push([]);
      used = 0;
    }
    lines.at(-1)?.push(word);
    used += width(word);
  }
  return lines;
}

/**
 * One line, centred on x and y, and squeezed if it would be wider than `room`.
 * @param {string | number} text
 * @param {{ x?: number, y?: number, size: number, fill: string, weight?: number, room?: number }} look
 * @returns {Child}
 */
export function lettered(text, { x = 0, y = 0, size, fill, weight = 700, room = Infinity }) {
  const squeezed = widthOf(String(text), size, weight) > room && { textLength: room, lengthAdjust: "spacingAndGlyphs" };
  const type = { "font-size": size, "font-weight": weight, "text-anchor": "middle" };
  return h("text", { x, y: y + size * 0.35, fill, ...type, ...squeezed }, text);
}

/**
 * A part's name on a slip of paper, which stays within a drawing that is `limit` wide.
 * @type {(text: string, label: Label, limit: number) => Child}
 */
export function slip(text, { x, y, room = 120 }, limit) {
  const wide = (/** @type {string} */ words) => widthOf(words, LABEL_SIZE, LABEL_WEIGHT);
  const lines = broken(text.split(" "), (word) => wide(`${word} `), room).map((line) => line.join(" "));
  const width = Math.max(...lines.map(wide)) + 6;
  const middle = clamp(x, width / 2 + 1, limit - width / 2 - 1);
  const look = { x: middle, size: LABEL_SIZE, weight: LABEL_WEIGHT, fill: "#26222b" };
  return h(
    "g.kf-slip",
    {},
    h("rect", { x: middle - width / 2, y, width, height: lines.length * LABEL_LEADING + 4, rx: 5 }),
    lines.map((line, index) => lettered(line, { ...look, y: y + 2 + (index + 0.5) * LABEL_LEADING })),
  );
}
