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
  saurian: (x, t) => `M${x - 13} 60v${18 - t}h-3l16-10 16 10h-3V60h-5v${21 - t}h-5V60h-6v${21 - t}h-5V60z`,
  "star-alliance": (x, t) => `M${x - 12} 60l7-14v${26 - t}q0-10 5-18q5 8 5 18V46l7 14z`,
  unfathomable: (x, t) =>
    `M${x - 6} 60q-9-16 0 ${-t / 2}t2 ${-t / 2}q12 12 4 ${t / 2}t3 ${t / 2}z${oval(x + 12, 48 - t, 3)}`,
  ekwidon: (x, t) => `M${x - 13} 60v${28 - t}h-5q14-6 17-20v-9l10 3-8 3v3q3 14 17 20h-5V60z`,
  geistoid: (x, t) => `M${x - 18} 60l5-14 6 2-4 ${22 - t} 8-2-2-12 7-1 1 12 8 3-3 ${t - 24} 7-2 5 16z`,
  skyborn: (x, t) => `${oval(x, 46 - t, 11, 7)}M${x - 4} ${55 - t}h8l-2 4h-4z${oval(x, 60, 20, t / 4)}`,
  redemption: (x, t) => `M${x - 8} 60v${14 - t}h6q-7-6 2-17q9 11 2 17h6V60z`,
  ouboros: (x, t) => `M${x - 18} 60q14-16 13 ${8 - t}l-7-9 12 5 12-5-7 9q-1 ${t - 24} 13 ${t - 8}z`,
  "": (x, t) => `M${x} ${46 - t}l8 12-8 16-8-16zM${x - 14} 60l14-12 14 12z`,
};

/**
 * A house has more cards than there are skies, so every third time that they come round they change a little.
 * @param {number} serial
 * @param {number} printedBefore How many cards of its house and type.
 * @returns {Colour}
 */
export function skyOf(serial, printedBefore) {
  const [hue, saturation, lightness] = inTurn(SKIES, serial);
  const round = Math.floor(printedBefore / (SKIES.length * 3));
  return [hue + 14 * round, saturation - 6 * round, lightness + (lightness < 55 ? 12 : -12) * (round % 2)];
}

/**
 * A house with no landmark of its own borrows one.
 * @param {string} house
 * @param {Colour} sky
 * @param {number} serial
 * @param {Dice} chance
 */
export function scenery(house, sky, serial, chance) {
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
