// A diagram of a printed card: where things are on it, in our own shapes and words.
/** @import { Child } from "../base/dom.js" */
/** @import { Box, Canvas, Drawing, Label, PrintedCard, Word } from "./types.js" */
import { h } from "../base/dom.js";
import { broken, lettered, widthOf } from "./lettering.js";
import * as things from "./things.js";

const { at, slab, HOUSE, HOUSE_DARK, INK, OUTLINE, PAPER } = things;
export const [WIDTH, HEIGHT] = [216, 302];
const [TYPE_SIZE, LEADING, SYMBOL] = [13, 16, 16];

/**
 * Where its parts are, from the card's middle.
 * @param {PrintedCard} card
 */
function planOf({ type }) {
  const creature = type === "creature";
  const title = creature ? -4 : -128;
  const text = type === "upgrade" ? -24 : 72;
  return /** @satisfies {Record<string, Box>} */ ({
    art: creature ? [0, -76, 200, 134] : type === "upgrade" ? [0, 76, 200, 92] : [0, -47, 200, 132],
    house: [-84, -127, 40, 40],
    bonus: [-84, -90, 32, 32],
    power: [-84, title, 40, 40],
    armor: [84, title, 40, 40],
    title: creature ? [0, title, 126, 28] : [20, title, 160, 28],
    type: [creature ? 0 : 20, title + 23, 92, 18],
    text: [0, text, 200, 100],
    traits: [0, text - 33, 130, 17],
    archon: [-38, 136, 124, 22],
    number: [74, 136, 56, 22],
  });
}

/**
 * Each word of its text with its place. The words up to a colon are bold.
 * @type {(card: PrintedCard, box: Box) => (Word & { x: number, y: number, weight: number, width: number })[]}
 */
function typeset(card, [, middle, room]) {
  const lines = card.lines.flatMap((words) => {
    const leadIn = words.slice(0, 2).findIndex((word) => word.text.endsWith(":"));
    const measured = words.map((word, index) => {
      const weight = index <= leadIn ? 700 : 400;
      const width = widthOf(`${word.text}${word.after} `, TYPE_SIZE, weight) + (word.symbol ? SYMBOL : 0);
      return { ...word, weight, width };
    });
    return broken(measured, (word) => word.width, room - 8);
  });
  const sum = (/** @type {{ width: number }[]} */ words) => words.reduce((all, word) => all + word.width, 0);
  return lines.flatMap((line, number) => {
    const y = middle + (card.traits.length ? 10 : 2) + (number - (lines.length - 1) / 2) * LEADING;
    return line.map((word, index) => ({ ...word, x: 2 + sum(line.slice(0, index)) - sum(line) / 2, y }));
  });
}

/** @param {ReturnType<typeof typeset>[0]} word */
const symbolAt = (word) => word.x + widthOf(word.text, TYPE_SIZE) + SYMBOL / 2;

/** @type {(word: ReturnType<typeof typeset>[0]) => Child} */
function printedWord(word) {
  const type = { y: word.y + 4.5, fill: INK, "font-size": TYPE_SIZE, "font-weight": word.weight };
  const mark = word.symbol === "aember" ? things.gem(SYMBOL) : things.symbol("damage", SYMBOL, things.RED);
  return [
    h("text", { x: word.x, ...type }, word.text),
    word.symbol && at(symbolAt(word), word.y, {}, mark),
    word.after && h("text", { x: symbolAt(word) + SYMBOL / 2, ...type }, word.after),
  ];
}

/** @type {(card: PrintedCard, archon: string) => Child} */
export function printedCard(card, archon) {
  const plan = planOf(card);
  /** @type {(box: Box, ...content: Child[]) => Child} */
  const on = ([x, y], ...content) => at(x, y, {}, content);
  /** @type {(box: Box, text: string | number, size: number, fill: string, weight?: number) => Child} */
  const written = ([x, y, width], text, size, fill, weight) =>
    lettered(text, { x, y, size, fill, weight, room: width - 10 });
  const { aember } = card.tokens;
  return h(
    "g",
    { "data-house": card.house, "data-card": card.id },
    things.blankCard(HOUSE_DARK, WIDTH, HEIGHT),
    slab([0, -11, WIDTH - 8, HEIGHT - 30], 9, { fill: HOUSE }),
    things.artwork(card, plan.art),
    slab(plan.text, 6, { fill: PAPER, ...OUTLINE }),
    slab(plan.type, 6, { fill: HOUSE_DARK }),
    written(plan.type, card.type_name, 11.5, "#fff", 600),
    slab(plan.title, 7, { fill: "#f3e3bd", ...OUTLINE }),
    written(plan.title, card.title, 15, INK),
    on(plan.house, things.emblem(card.house, 18)),
    on(plan.bonus, things.gems(card.bonus, 26, 1)),
    card.type === "creature" && [
      on(plan.power, things.powerBadge(card.printed_power, 18)),
      on(plan.armor, things.shield(card.printed_armor || "~", 17)),
    ],
    written(plan.traits, card.traits.join(" · "), 11.5, "#625b68"),
    typeset(card, plan.text).map(printedWord),
    written(plan.archon, archon, 13, "#fff", 600),
    lettered(card.number, { x: 68, y: 136, size: 12, fill: "#fff", weight: 500 }),
    h("circle", { cx: 90, cy: 136, r: 5, fill: "#c9ced6" }),
    aember && at(0, -70, {}, things.gems(Number(aember.value), 44)),
  );
}

/** @type {(drawing: Drawing<"card">, canvas: Canvas) => Child} */
export function labelledCard({ card, labels, words }, { width, height, wide, part }) {
  const scale = wide ? 1.14 : 1;
  const plan = planOf(card);
  const [left, right] = [-1, 1];
  /** @type {(box: Box) => Box} */
  const placed = ([x, y, across, down]) => [
    width / 2 + x * scale,
    height / 2 + y * scale,
    across * scale,
    down * scale,
  ];
  /** @type {(name: string, box: Box, side: number, lower?: number) => Child} */
  function aside(name, box, side, lower = 0) {
    const leader = placed(box)[1] + lower * scale;
    const x = width / 2 + side * ((WIDTH / 2) * scale + (wide ? 70 : 38));
    return name in labels && part(name, placed(box), { x, y: leader - 8, room: wide ? 130 : 66, leader });
  }
  /** @type {(box: Box, lower: number) => Label} */
  const under = (box, lower) => ({ x: placed(box)[0], y: placed(box)[1] + lower * scale });
  const symbols = typeset(card, plan.text).filter((word) => word.symbol);
  const symbolSide = symbols.some((word) => symbolAt(word) > 0) ? right : left;
  const creature = card.type === "creature";
  return [
    at(width / 2, height / 2, { scale }, printedCard(card, words.archon)),
    aside("house", plan.house, left),
    aside("bonus", plan.bonus, left),
    aside("power", plan.power, left),
    creature ? part("title", placed(plan.title), under(plan.title, -33)) : aside("title", plan.title, right, -4),
    ["armor", "no_armor"].map((name) => aside(name, plan.armor, right, -10)),
    aside("text", plan.text, -symbolSide, 36),
    aside(card.type, plan.type, right, creature ? 6 : 3),
    aside("traits", plan.traits, left),
    symbols.map((word) => aside(word.symbol, [symbolAt(word) - 4, word.y, 36, 18], symbolSide, 8)),
    part("archon", placed(plan.archon), under(plan.archon, 19)),
    part("number", placed(plan.number), under(plan.number, 19)),
  ];
}
