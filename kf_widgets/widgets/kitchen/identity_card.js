// An identity card: both of its sides, or its front above two loose cards.
/** @import { Child } from "../base/dom.js" */
/** @import { Canvas, Drawing, Label } from "./types.js" */
import { h } from "../base/dom.js";
import { dice } from "../cards/art/dice.js";
import { lettered } from "./lettering.js";
import { printedCard } from "./printed_card.js";
import * as things from "./things.js";

const { at, row, slab, GOLD, INK, OUTLINE, PAPER } = things;
const [WIDTH, HEIGHT] = [170, 238];

/** An Archon of our own: a masked figure of light. */
export const archon = () => [
  row(12, (index) => at(0, 0, { turn: index * 30 }, h("path", { d: "M-5-30 0-52 5-30Z", fill: "#ffc94d55" }))),
  h("circle", { r: 36, fill: "#3b4a78", stroke: GOLD, "stroke-width": 1.5 }),
  h("path", { d: "M-38 46Q-32 16 0 12 32 16 38 46Z", fill: "#2aa5b8", ...OUTLINE }),
  h("path", { d: "M-20-30-11-20 0-36 11-20 20-30 18-2Q14 20 0 26-14 20-18-2Z", fill: "#f3e3bd", ...OUTLINE }),
  h("path", { d: "M-13-5-3-1-11 3ZM13-5 3-1 11 3Z", fill: INK }),
  at(0, -13, {}, things.gem(11)),
];

/** It only looks like a code. */
function code() {
  const chance = dice("code");
  const dot = (/** @type {number} */ x, /** @type {number} */ y) =>
    slab([x * 3.6, y * 3.6, 3.6, 3.6], 0, { fill: INK });
  return [
    slab([0, 0, 38, 38], 2, { fill: "#fff", ...OUTLINE }),
    row(9, (_, x) => row(9, (_, y) => chance.pick([true, false]) && dot(x, y))),
  ];
}

/** @type {(drawing: Drawing<"identity">) => Child} */
const front = ({ houses, words }) => [
  things.blankCard(things.BACKS.yours, WIDTH, HEIGHT),
  slab([0, 0, WIDTH - 10, HEIGHT - 10], 7, { fill: "none", stroke: "#ffc94d90" }),
  at(0, -62, { scale: 0.95 }, archon()),
  slab([0, -6, 148, 26], 7, { fill: "#f3e3bd", ...OUTLINE }),
  lettered(words.archon, { y: -6, size: 15, fill: INK, room: 138 }),
  houses.map(({ id }, index) => at((index - 1) * 49, 62, {}, things.emblem(id, 20))),
];

/** @type {(drawing: Drawing<"identity">) => Child} */
const back = ({ houses, each, words }) => [
  things.blankCard(PAPER, WIDTH, HEIGHT),
  lettered(words.archon, { y: -103, size: 13, fill: INK, room: 150 }),
  houses.map(({ id, name }, index) =>
    at(
      0,
      -81 + index * 50,
      {},
      at(-65, 0, {}, things.emblem(id, 9)),
      h("text", { x: -51, y: 4, fill: INK, "font-size": 11.5, "font-weight": 650 }, name),
      row(2, (_, column) => at(column * 76, 25, {}, things.scribble(each / 2, 68, 4.6))),
    ),
  ),
  at(56, 92, {}, code()),
];

/** @type {(drawing: Drawing<"identity">, canvas: Canvas) => Child} */
function bothSides(drawing, { width, height, wide, part }) {
  const { words } = drawing;
  const apart = wide ? 108 : 89;
  const [left, right, y] = [width / 2 - apart, width / 2 + apart, height / 2 + 8];
  const side = (/** @type {string} */ name, /** @type {number} */ x) =>
    lettered(name, { x, y: y - 132, size: 13, fill: "currentColor" });
  return [
    [side(words.front, left), side(words.back, right)],
    at(left, y, {}, front(drawing)),
    at(right, y, {}, back(drawing)),
    part("archon", [left, y - 6, 154, 32], { x: left, y: y + 12 }),
    part("houses", [left, y + 62, 154, 50], { x: left, y: y + 90 }),
    part("list", [right, y - 16, 160, 154], { x: right - 40, y: y + 63 }),
    part("code", [right + 56, y + 92, 46, 46], { x: right + 12, y: y + 92 }),
  ];
}

/** @type {(drawing: Drawing<"identity">, canvas: Canvas) => Child} */
function aboveLooseCards(drawing, { width, wide, part }) {
  const { cards, words } = drawing;
  const [own, stray] = cards;
  const [middle, apart] = [width / 2, wide ? 108 : 89];
  /** @type {(name: string, card: typeof own, archon: string, x: number) => Child} */
  const loose = (name, card, archon, x) =>
    card && [at(x, 294, { scale: 0.74 }, printedCard(card, archon)), part(name, [x, 294, 166, 230], null)];
  /** @type {(y: number, side: number) => Label} */
  const aside = (y, side) => ({ x: middle + side * 120, y: y - 8, room: 104, leader: y });
  return [
    at(middle, 84, { scale: 0.66 }, front(drawing)),
    part("archon", [middle, 80, 106, 30], aside(80, -1)),
    part("houses", [middle, 125, 106, 38], aside(125, 1)),
    loose("stray", stray, words.other_archon, middle - apart),
    loose("own", own, words.archon, middle + apart),
  ];
}

/** @type {(drawing: Drawing<"identity">, canvas: Canvas) => Child} */
export const identityCard = (drawing, canvas) => (drawing.cards.length ? aboveLooseCards : bothSides)(drawing, canvas);
