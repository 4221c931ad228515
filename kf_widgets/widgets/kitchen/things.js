// The things on a table, each drawn around the origin: tokens, keys, small cards and what stands in for them.
/** @import { Attributes, Child } from "../base/dom.js" */
/** @import { Box, Card } from "./types.js" */
import { h } from "../base/dom.js";
import { iconPath } from "../base/icons.js";
import { drawing } from "../cards/art.js";
import { lettered } from "./lettering.js";

export const [INK, PAPER, GOLD, RED] = ["#26222b", "#fffaf0", "#ffc94d", "#d01f25"];
export const [HOUSE, HOUSE_DARK] = ["var(--house)", "var(--house-dark)"];
export const [CARD_WIDTH, CARD_HEIGHT] = [42, 58];
export const OUTLINE = { stroke: "#1d140c", "stroke-width": 1 };
// Every deck has a back of its own.
export const BACKS = { yours: "#26304d", theirs: "#54203a" };
const KEY_COLOURS = ["#e2483d", "#3f8fe8", "#f3c12c"];

/** @type {(x: number, y: number, how: { turn?: number, scale?: number }, ...content: Child[]) => Child} */
export const at = (x, y, { turn = 0, scale = 1 }, ...content) =>
  h("g", { transform: `translate(${x} ${y}) rotate(${turn}) scale(${scale})` }, content);

/** @type {(box: Box, rx: number, look: Attributes) => Child} */
export const slab = ([x, y, width, height], rx, look) =>
  h("rect", { x: x - width / 2, y: y - height / 2, width, height, rx, ...look });

/** @type {(count: number, each: (index: number, offset: number) => Child) => Child[]} `offset` is from the middle. */
export const row = (count, each) => Array.from({ length: count }, (_, index) => each(index, index - (count - 1) / 2));

/** @type {(name: string, size: number, colour: string) => Child} One of the board's icons. */
export function symbol(name, size, colour) {
  const { d, stroked } = iconPath(name);
  const stroke = { fill: "none", stroke: colour, "stroke-width": 2.4, "stroke-linecap": "round" };
  const paint = stroked ? stroke : { fill: colour, "fill-rule": "evenodd" };
  return h("path", { d, transform: `scale(${size / 24}) translate(-12 -12)`, ...paint });
}

/** @type {(r: number, fill: string, ...content: Child[]) => Child} */
export const disc = (r, fill, ...content) => [
  h("circle", { r, cy: r * 0.14, fill: "#0006" }),
  h("circle", { r, fill, ...OUTLINE }),
  h("circle", { r: r * 0.86, fill: "none", stroke: "#fff9", "stroke-width": r * 0.06 }),
  content,
];

/** @type {(house: string, r: number) => Child} */
export const emblem = (house, r) => h("g", { "data-house": house }, disc(r, HOUSE, symbol(house, r * 1.25, "#fff")));

/** @param {number} size */
export const gem = (size) =>
  at(
    0,
    0,
    { scale: size / 22 },
    h("path", { d: "M0-11 8-5V5L0 11-8 5V-5Z", fill: "#f0a11c", stroke: "#5c3600", "stroke-width": 1.3 }),
    h("path", { d: "M0-10 7-4.6 0 0-7-4.6Z", fill: "#ffe9a8" }),
    h("path", { d: "M-7-4.6 0 0V10L-7 4.6Z", fill: GOLD }),
  );

/** @type {(count: number, size: number, across?: number) => Child} In rows, so that they can be counted. */
export const gems = (count, size, across = 3) =>
  row(Math.ceil(count / across), (line, down) =>
    row(Math.min(across, count - line * across), (_, right) => at(right * size * 0.84, down * size, {}, gem(size))),
  );

/** @type {(value: number, r: number) => Child} */
export const damageToken = (value, r) =>
  disc(r, RED, symbol("damage", r * 1.55, "#8d1014"), lettered(value, { y: r * 0.1, size: r * 1.15, fill: "#fff" }));

/** @param {number} r */
export const stunToken = (r) => disc(r, "#7b3fe0", symbol("stunned", r * 1.25, "#fff"));

/** @param {number} r */
export const powerToken = (r) => disc(r, "#17804f", lettered("+1", { size: r * 0.9, fill: "#fff" }));

/** @type {(number: number, forged: boolean, r: number) => Child} */
export function keyToken(number, forged, r) {
  const colour = KEY_COLOURS[number % KEY_COLOURS.length] ?? GOLD;
  const glow = h("circle", { r: r * 1.22, fill: "#ffe08a", opacity: 0.75 });
  return forged
    ? [glow, disc(r, colour, symbol("key", r * 1.4, "#fff"))]
    : disc(r, "#3a3d47", h("g", { opacity: 0.6 }, symbol("key", r * 1.3, colour)));
}

/** @type {(value: string | number, r: number) => Child} */
export const shield = (value, r) => [
  symbol("armor", r * 2.5, INK),
  symbol("armor", r * 2.25, "#dbe6f2"),
  lettered(value, { y: -r * 0.08, size: r * 1.2, weight: 800, fill: INK }),
];

/** @type {(value: number, r: number) => Child} */
export const powerBadge = (value, r) =>
  disc(r, "#8d1014", lettered(value, { size: r * 1.2, weight: 800, fill: "#fff" }));

/** @type {(fill: string, width?: number, height?: number) => Child} */
export const blankCard = (fill, width = CARD_WIDTH, height = CARD_HEIGHT) => [
  slab([0.6, 2, width + 1, height], 2 + width / 20, { fill: "#0005" }),
  slab([0, 0, width, height], 2 + width / 20, { fill, ...OUTLINE }),
];

export const cardBack = (fill = BACKS.yours) => [
  blankCard(fill),
  slab([0, 0, CARD_WIDTH - 7, CARD_HEIGHT - 7], 2, { fill: "none", stroke: "#ffc94d90" }),
  symbol("star", 20, "#ffc94dc0"),
];

export const deck = (fill = BACKS.yours) => row(3, (_, up) => at(-up * 1.2, -up * 2, {}, cardBack(fill)));

/** @type {(count: number, fill?: string) => Child} */
export const fan = (count, fill) =>
  row(count, (_, offset) => at(0, 52, { turn: offset * 8 }, at(0, -52, {}, cardBack(fill))));

export const emptyPlace = (width = CARD_WIDTH) => slab([0, 0, width, CARD_HEIGHT], 4, { class: "kf-empty-place" });

/** @type {(card: Card, box: Box) => Child} */
export function artwork(card, [x, y, width, height]) {
  const href = `data:image/svg+xml,${encodeURIComponent(drawing(card))}`;
  const frame = { x: x - width / 2, y: y - height / 2, width, height, preserveAspectRatio: "xMidYMid slice" };
  return h("svg", { ...frame, viewBox: "0 0 200 110" }, h("image", { href, width: 200, height: 110 }));
}

/** @type {(count: number, width: number, gap: number) => Child} Lines of text too small to read. */
export const scribble = (count, width, gap) =>
  row(count, (index, down) => {
    const length = width * (1 - ((index * 7) % 5) * 0.07);
    return slab([(length - width) / 2, down * gap, length, gap * 0.4], gap * 0.2, { fill: "#a99f8c" });
  });

/** @type {(card: Card) => Child} Sideways if it is exhausted, and with its tokens. */
export function smallCard(card) {
  const down = card.type === "upgrade" ? -1 : 1;
  const { damage, aember, exhausted } = card.tokens;
  const face = [
    blankCard(HOUSE),
    artwork(card, [0, -10 * down, 37, 33]),
    slab([0, 17.5 * down, 37, 18], 1.5, { fill: PAPER }),
    at(0, 18.5 * down, {}, scribble(3, 28, 4)),
    at(-14, -22, {}, emblem(card.house, 6)),
    card.type === "creature" && at(-13, 6, {}, powerBadge(card.printed_power, 7.5)),
    card.printed_armor > 0 && at(13, 6, {}, shield(card.printed_armor, 6.5)),
  ];
  return [
    h("g.kf-turning", { "data-house": card.house, "data-card": card.id, is: { turned: exhausted } }, face),
    damage && at(8, -12, {}, damageToken(Number(damage.value), 9)),
    aember && at(0, -10, {}, gems(Number(aember.value), 15)),
  ];
}

/** @param {number} count */
export const chainTracker = (count) => [
  blankCard("#4b5567", 38, 52),
  at(0, -13, {}, symbol("chains", 17, "#dbe6f2")),
  slab([0, 11, 26, 20], 4, { fill: PAPER, ...OUTLINE }),
  lettered(count, { y: 11, size: 15, fill: INK }),
];

/** @param {number} r */
export const coin = (r) => disc(r, "#c9ced6", lettered(1, { size: r * 1.1, fill: "#596170" }));

/** @param {string} text */
export const speech = (text) => [
  h("path", { d: "M-27-17H27q9 0 9 9V6q0 9-9 9H-6l-14 13 3-13h-10q-9 0-9-9V-8q0-9 9-9z", fill: RED, stroke: "#fff" }),
  lettered(text, { y: -1, size: 13, weight: 800, fill: "#fff", room: 64 }),
];
