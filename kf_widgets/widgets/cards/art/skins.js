// The colours that skin, fur and scales come in.
/** @import { Colour } from "./layers.js" */

/** @type {(saturation: number, lightness: number, ...hues: number[]) => Colour[]} */
export const tints = (saturation, lightness, ...hues) => hues.map((hue) => [hue, saturation, lightness]);

export const HUMAN = [...tints(66, 78, 26), ...tints(52, 64, 24, 32), ...tints(42, 46, 22)];
export const FUR = [
  ...tints(52, 48, 20, 32),
  ...tints(72, 60, 28, 44),
  ...tints(18, 62, 215),
  ...tints(36, 56, 170, 280),
];
export const SCALES = tints(52, 52, 4, 40, 95, 150, 195, 280);
export const FIEND = [...tints(64, 56, 355, 15, 325, 280), ...tints(34, 62, 215, 170), ...tints(14, 76, 300)];
export const SEA = [...tints(50, 56, 165, 190, 215, 255), ...tints(70, 66, 12, 330)];
