// What lies behind a figure: a sky, a pattern of light in it, and the house's horizon.
// The picture spans -100 to 100 across and -50 to 60 down. A narrow card shows only its middle.
/** @import { Dice } from "./dice.js" */
/** @import { Colour } from "./layers.js" */
import { dice, inTurn } from "./dice.js";
import { css, oval, star } from "./layers.js";

// Colour is what the eye tells apart on the smallest card. The numbers of skies and lights share no factor, so a
// house's cards run through every pairing before one comes again.
/** @type {Colour[]} */
const SKIES = [
  [44, 90, 56],
  [228, 52, 27],
  [4, 74, 56],
  [176, 62, 36],
  [266, 56, 70],
  [142, 44, 26],
  [25, 88, 54],
  [197, 68, 70],
  [342, 60, 30],
  [84, 52, 52],
  [214, 74, 50],
  [332, 68, 70],
  [278, 48, 36],
];
const LIGHTS = [
  oval(0, -2, 43),
  star(9, 150, 150, 8),
  "M0-62 58 0 0 62-58 0z",
  "M-47-50h15V60h-15zM32-50h15V60H32zM-20-50h40V60h-40zM-72-50h8V60h-8zM64-50h8V60h-8z",
  oval(0, 0, 34) + oval(0, 0, 45) + oval(0, 0, 56) + oval(0, 0, 70) + oval(0, 0, 76),
  "M-10-50h70L5 60h-70zM70-50h10L25 60H15zM-30-50h10L-75 60h-10z",
  star(12, 62, 38),
];

/** @typedef {(x: number, height: number) => string} Landmark */
/** @type {Record<string, Landmark>} */
const LANDMARKS = {
  brobnar: (x, t) => `M${x - 30} 60l24 ${-t} 6 5 5-6 27 ${t + 1}z`,
  dis: (x, t) => `M${x - 12} 60q12-20 6 ${-t - 12}q14 30 10 ${t - 14}l8-14-2 40z`,
  logos: (x, t) => `M${x - 8} 60v${14 - t}h7v-10h-3v-7h8v7h-3v10h7V60z`,
  mars: (x, t) => `M${x - 6} 60l4 ${10 - t}h-12q14-16 28 0h-12L${x + 6} 60z`,
  sanctum: (x, t) => `M${x - 9} 60v${16 - t}q0-10 9-20q9 10 9 20V60z`,
  shadows: (x, t) => `M${x - 14} 60v${22 - t}l14-13 6 5v-7h4v11l4 4V60z`,
  untamed: (x, t) => `M${x - 2} 60v-12h-14l10-14h-7L${x} ${54 - t}L${x + 13} 34h-7l10 14H${x + 2}v12z`,
};

/** @param {number} serial */
export const skyOf = (serial) => inTurn(SKIES, serial);

/**
 * A house with no landmark of its own borrows one.
 * @param {string} house
 * @param {number} serial
 * @param {Dice} chance
 */
export function scenery(house, serial, chance) {
  const sky = skyOf(serial);
  const landmark = LANDMARKS[house] ?? dice(house).pick(Object.values(LANDMARKS));
  /** @type {(places: number[], low: number, high: number) => string} */
  const horizon = (places, low, high) =>
    places.map((x) => landmark(x + chance.between(-7, 7), chance.between(low, high))).join("");
  return `<radialGradient id="s" r=".7"><stop stop-color="${css(sky, 10)}"/>
    <stop offset="1" stop-color="${css(sky, -10)}"/></radialGradient>
    <path d="M-100-50h200V60h-200z" fill="url(#s)"/>
    <path d="${inTurn(LIGHTS, serial)}" fill="${css(sky, 26)}" fill-opacity=".6" fill-rule="evenodd"/>
    <path d="${horizon([-92, -64, 64, 92], 50, 76)}" fill="${css(sky, -11)}"/>
    <path d="${horizon([-104, -76, -48, 48, 76, 104], 28, 44)}" fill="${css(sky, -19)}"/>`;
}
