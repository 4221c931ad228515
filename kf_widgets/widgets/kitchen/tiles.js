// The drawings that are a grid of small pictures: what a game needs, and what to keep track of by hand.
/** @import { Child } from "../base/dom.js" */
/** @import { Canvas, Drawing, Lettering } from "./types.js" */
import { h } from "../base/dom.js";
import { lettered } from "./lettering.js";
import * as things from "./things.js";

const { at, row, slab, symbol, INK, OUTLINE, PAPER } = things;
// Every picture fits this.
const PICTURE_HEIGHT = 66;

const die = () => [
  slab([0, 2, 28, 28], 6, { fill: "#0005" }),
  slab([0, 0, 28, 28], 6, { fill: "#fff", ...OUTLINE }),
  row(3, (_, offset) => h("circle", { cx: offset * 7.5, cy: offset * 7.5, r: 2.8, fill: INK })),
];

const bean = () => h("path", { d: "M-9 0Q-9-7 0-4 9-7 9 0 9 6 0 6-9 6-9 0Z", fill: "#f5ecd7", ...OUTLINE });

const note = () => [things.blankCard(PAPER, 36, 46), things.scribble(5, 25, 7)];

const pencil = () => [
  h("path", { d: "M-3-24H3V14H-3Z", fill: things.GOLD, ...OUTLINE }),
  h("path", { d: "M-3 14H3L0 23Z", fill: "#f3e3bd", ...OUTLINE }),
];

/** @type {(house: string, ...onIt: Child[]) => Child} */
const creature = (house, ...onIt) =>
  h(
    "g",
    { "data-house": house },
    things.blankCard(things.HOUSE),
    slab([0, -10, 36, 32], 2, { fill: things.HOUSE_DARK }),
    at(0, -10, {}, symbol(house, 22, "#ffffff70")),
    slab([0, 17.5, 36, 17], 2, { fill: PAPER }),
    at(0, 18, {}, things.scribble(3, 27, 4)),
    onIt,
  );

const arrow = () => symbol("next", 18, "currentColor");

/** @type {(name: string, fill: string) => Child} */
const mark = (name, fill) => things.disc(14, fill, symbol(name, 17, "#fff"));

/** @type {Record<string, Record<string, (words: Lettering) => Child>>} */
const PICTURES = {
  kit: {
    decks: () => [at(-30, 0, { turn: -7 }, things.deck()), at(30, 0, { turn: 7 }, things.deck(things.BACKS.theirs))],
    keys: (words) => [
      [-50, -12, 46].map((x, index) => at(x, -9, {}, things.keyToken(index, x > 0, 18))),
      lettered(words.unforged, { x: -31, y: 23, size: 10.5, fill: "currentColor", weight: 600 }),
      lettered(words.forged, { x: 46, y: 23, size: 10.5, fill: "currentColor", weight: 600 }),
    ],
    aember: () => row(5, (index, x) => at(x * 21, index % 2 ? -12 : 11, { turn: x * 14 }, things.gem(34))),
    damage: () =>
      [1, 3, 5].map((value, index) => at(index * 41 - 44, 2, {}, things.damageToken(value, 16 + index * 3))),
    stun: () => row(2, (_, x) => at(x * 34, x * 10, {}, things.stunToken(22))),
    power: () => row(2, (_, x) => at(x * 40, x * 10, {}, things.powerToken(22))),
    chains: () => row(2, (index, x) => at(x * 52, 0, { turn: x * 12, scale: 1.1 }, things.chainTracker(index * 3))),
    stand_ins: () => [
      row(3, (index, y) => at(-54 + (index % 2) * 8, y * 15, { turn: index * 50 }, bean())),
      at(-18, -12, { turn: 14 }, die()),
      at(2, 16, {}, things.coin(13)),
      at(42, 0, { turn: 6 }, note(), at(14, 2, { turn: 24 }, pencil())),
    ],
  },
  memo: {
    forge: () => [
      at(-30, 0, {}, things.gems(6, 16)),
      at(1, 0, {}, arrow()),
      at(31, 0, {}, things.keyToken(0, true, 16)),
    ],
    ready: () => [
      at(-28, 4, { turn: 90, scale: 0.7 }, creature("brobnar")),
      at(4, 2, {}, arrow()),
      at(32, 0, { scale: 0.8 }, creature("brobnar")),
    ],
    draw: () => at(0, -3, { scale: 0.95 }, things.fan(6)),
    damage: () =>
      creature("untamed", at(-10, -12, {}, things.damageToken(1, 11)), at(13, 0, {}, things.damageToken(3, 13))),
    armor: () => [at(-29, 0, {}, things.shield(2, 16)), arrow(), at(29, 0, {}, things.shield(0, 16))],
    elusive: () => [at(10, 0, { turn: 10 }, creature("shadows")), at(-20, 2, {}, mark("power", "#47505f"))],
    constant: () => [
      at(-14, -2, {}, creature("brobnar")),
      at(4, 2, {}, creature("sanctum")),
      at(27, -10, {}, mark("plus", "#17804f")),
    ],
    cost: () => [
      at(-18, 0, {}, things.keyToken(1, false, 20)),
      at(22, -10, {}, things.gem(26)),
      lettered("+ −", { x: 24, y: 16, size: 17, fill: "currentColor" }),
    ],
    lasting: () => [at(-8, 0, { turn: -6, scale: 1.2 }, note()), at(19, 12, {}, mark("clock", "#6b45c4"))],
    capture: () => creature("dis", at(0, -9, {}, things.gems(3, 21))),
    chains: () => at(0, 0, { scale: 1.1 }, things.chainTracker(3)),
    six: () => [
      at(-12, 0, { turn: -8 }, creature("logos")),
      at(17, 6, {}, things.disc(17, "#47505f", lettered("×6", { size: 15, fill: "#fff" }))),
    ],
  },
};

/** @type {(drawing: Drawing<"kit" | "memo">, canvas: Canvas) => Child} */
export function tiles({ name, labels, words }, { width, height, wide, part }) {
  const names = Object.keys(labels);
  // The memo has more pictures, and longer labels.
  const [fewest, labelHeight, pictureWidth] = name === "kit" ? [2, 26, 150] : [3, 36, 112];
  const columns = fewest + Number(wide);
  const [across, down] = [width / columns, height / Math.ceil(names.length / columns)];
  const scale = Math.min(across / pictureWidth, (down - labelHeight) / PICTURE_HEIGHT, 1.25);
  return names.map((each, index) => {
    const line = Math.floor(index / columns);
    const inLine = Math.min(columns, names.length - line * columns);
    const [x, y] = [width / 2 + ((index % columns) - (inLine - 1) / 2) * across, (line + 0.5) * down];
    const picture = at(x, y - labelHeight / 2 + 3, { scale }, PICTURES[name]?.[each]?.(words));
    return part(
      each,
      [x, y, across - 6, down - 4],
      { x, y: y + down / 2 - labelHeight + 2, room: across - 6 },
      picture,
    );
  });
}
