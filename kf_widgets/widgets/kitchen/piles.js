// Piles to choose from, under the cards that the question is about or the toss for who starts.
/** @import { Child } from "../base/dom.js" */
/** @import { Canvas, Drawing } from "./types.js" */
import { lettered } from "./lettering.js";
import { printedCard, WIDTH } from "./printed_card.js";
import * as things from "./things.js";

const { at, row } = things;
const [SCALE, PILES_AT] = [0.8, 322];

/** @type {Record<Drawing<"piles">["of"], (size: number) => Child>} */
const PILES = {
  cards: (size) => at(0, -4, { scale: 0.84 }, things.fan(size)),
  aember: (size) => things.gems(size, 26, 4),
  damage: (size) =>
    row(size, (index) =>
      at((index % 2) * 30 - 15, (Math.floor(index / 2) - (size - 2) / 4) * 30, {}, things.damageToken(1, 14)),
    ),
};

/** @param {string} words */
const toss = (words) => [
  at(-112, 10, { turn: -8, scale: 1.7 }, things.deck()),
  at(112, 10, { turn: 8, scale: 1.7 }, things.deck(things.BACKS.theirs)),
  at(0, -14, { turn: -14 }, things.coin(40)),
  lettered(words, { y: 52, size: 15, fill: "currentColor" }),
];

/** @type {(drawing: Drawing<"piles">, canvas: Canvas) => Child} */
export function piles({ of, sizes, cards, words }, { width, part }) {
  const across = Math.min(width / sizes.length, 124);
  const shown = cards.map((card, index) =>
    at((index - (cards.length - 1) / 2) * (WIDTH * SCALE + 6), 0, { scale: SCALE }, printedCard(card, "")),
  );
  return [
    at(width / 2, 136, {}, cards.length ? shown : toss(words.coin)),
    sizes.map((size, index) => {
      const x = width / 2 + (index - (sizes.length - 1) / 2) * across;
      const place = things.slab([0, 0, across - 8, 84], 10, { class: "kf-empty-place" });
      const label = { x, y: PILES_AT + 46, room: across };
      return part(String(size), [x, PILES_AT, across - 8, 84], label, at(x, PILES_AT, {}, place, PILES[of](size)));
    }),
  ];
}
