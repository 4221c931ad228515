// A table laid for two. The opponent's side is the same as yours, drawn smaller and turned round.
/** @import { Child } from "../base/dom.js" */
/** @import { Box, Canvas, Card, Drawing, Label, Side } from "./types.js" */
import { h } from "../base/dom.js";
import { archon } from "./identity_card.js";
import { lettered } from "./lettering.js";
import * as things from "./things.js";

const { at, row, smallCard, emptyPlace } = things;
// The middles of a player's three rows, and the space that a card needs to turn.
const [FRONT, MIDDLE, NEAR, STEP] = [186, 268, 350, 62];

/** @type {(side: Side, back: string) => Child} */
const identityWithPool = ({ houses, aember }, back) => [
  things.blankCard(back),
  at(0, -8, { scale: 0.36 }, archon()),
  houses.map((house, index) => at((index - 1) * 13, 21, {}, things.emblem(house, 5.5))),
  at(0, -7, {}, things.gems(aember, 13, 4)),
  aember > 0 && at(29, -18, {}, things.disc(10, "#33210a", lettered(aember, { size: 11, fill: things.GOLD }))),
];

/** @type {(cards: Card[]) => Child} */
const inARow = (cards) =>
  cards.length
    ? cards.map((card, index) => at((index - (cards.length - 1) / 2) * STEP, 0, {}, smallCard(card)))
    : emptyPlace();

/**
 * Each place of a player's side: its part, its box and what lies there.
 * @type {(side: Side, width: number, back: string) => [string, Box, Child][]}
 */
function placesOf(side, width, back) {
  const { battleline, artifacts } = side;
  /** @type {(share: number, y: number, across: number) => Box} */
  const box = (share, y, across) => [share * width, y, across, 66];
  const line = box(0.44, FRONT, Math.max(battleline.length, 1) * STEP + 4);
  const upgrades = battleline.flatMap((creature, index) => {
    const x = line[0] + (index - (battleline.length - 1) / 2) * STEP;
    return creature.upgrades.map(
      /** @returns {[string, Box, Child]} */ (card) => [
        "upgrade",
        [x + 46, FRONT - 6, 40, 66],
        at(-10, 0, {}, smallCard(card)),
      ],
    );
  });
  const keys = side.keys.map((forged, index) => at((index - 1) * 31, 0, {}, things.keyToken(index, forged, 14)));
  return [
    ...upgrades,
    ["battleline", line, inARow(battleline)],
    ["archives", box(0.13, MIDDLE, 56), side.archives ? things.cardBack(back) : emptyPlace()],
    ["keys", box(0.38, MIDDLE, 102), keys],
    ["artifacts", box(0.635, MIDDLE, Math.max(artifacts.length, 1) * STEP), inARow(artifacts)],
    ["pool", box(0.13, NEAR, 82), identityWithPool(side, back)],
    ["deck", box(0.385, NEAR, 54), things.deck(back)],
    ["discard", box(0.57, NEAR, 54), inARow(side.discard.slice(0, 1))],
    ["hand", box(0.75, NEAR, 72), at(0, -2, { scale: 0.78 }, things.fan(side.hand, back))],
    ["chains", box(0.92, NEAR, 48), things.chainTracker(side.chains)],
  ];
}

const supply = () => [
  h("circle", { r: 44, cy: 3, fill: "#0005" }),
  h("circle", { r: 44, fill: "#f1ece0", ...things.OUTLINE }),
  h("circle", { r: 37, fill: "#d9d2c0" }),
  row(7, (index) =>
    at(-20 + (index % 4) * 12 + (index > 3 ? 6 : 0), index > 3 ? -22 : -9, { turn: index * 47 }, things.gem(17)),
  ),
  at(-20, 12, {}, things.damageToken(1, 10)),
  at(-4, 22, {}, things.damageToken(3, 11)),
  at(24, 6, {}, things.stunToken(10)),
  at(16, 22, {}, things.powerToken(9)),
];

/** @type {(drawing: Drawing<"table">, canvas: Canvas) => Child} */
export function tableTop({ sides: [yours, theirs], labels }, { width, wide, part }) {
  const [across, bowl] = wide ? [0.47 * width, 0.87 * width] : [0.35 * width, 0.84 * width];
  const opposite = placesOf(theirs, width, things.BACKS.theirs).map(([, [x, y], content]) =>
    at(x - width / 2, y - MIDDLE, {}, content),
  );
  /** @type {(name: string, box: Box) => Label} */
  const labelOf = (name, [x, y]) =>
    name === "upgrade" ? { x: x + 50, y: y - 8 } : { x, y: y + 30, room: name === "pool" || wide ? 118 : 84 };
  return [
    things.slab([across, 68, width * 0.56, 130], 12, { class: "kf-mat" }),
    things.slab([width / 2, 278, width - 2, 264], 12, { class: "kf-mat" }),
    part(
      "opponent",
      [across, 68, width * 0.56, 130],
      { x: across, y: 125 },
      at(across, 64, { turn: 180, scale: 0.5 }, opposite),
    ),
    part("supply", [bowl, 76, 98, 98], { x: bowl, y: 122 }, at(bowl, 76, {}, supply())),
    placesOf(yours, width, things.BACKS.yours).map(([name, box, content]) =>
      part(name, box, labelOf(name, box), at(box[0], box[1], {}, content)),
    ),
    part(
      "check",
      [0.875 * width, MIDDLE, 80, 58],
      null,
      at(0.875 * width, MIDDLE - 3, {}, things.speech(labels.check ?? "")),
    ),
  ];
}
