// What the picker, a deck's view and the lobby all draw.
/** @import { Child } from "../base/dom.js" */
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";

/** @param {[id: string, name: string][]} houses */
export const houseBadges = (houses) =>
  h(
    "span.kf-deck-houses",
    {},
    houses.map(([id, name]) => h("span", { key: id, "data-house": id }, h("span.kf-emblem", {}, icon(id)), name)),
  );

/** @type {(level: number, ...text: Child[]) => Child} */
export const heading = (level, ...text) => h("div.kf-heading", { role: "heading", "aria-level": level }, text);

/** @type {(tone: string, lines: string[], button?: Child) => Child} */
export function notice(tone, lines, button) {
  const paragraphs = lines.map((line) => h("p", {}, line));
  const symbol = icon(tone === "done" ? "tick" : "warning");
  return h("div.kf-picker-notice", { "data-tone": tone }, symbol, h("div", {}, paragraphs), button);
}
