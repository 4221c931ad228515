// Chance that is the same every time for one seed.

/** @typedef {ReturnType<typeof dice>} Dice */

/** @type {<T>(options: T[], count: number) => T} */
export const inTurn = (options, count) => /** @type {(typeof options)[0]} */ (options[count % options.length]);

/** @param {string} seed */
export function dice(seed) {
  let state = [...seed].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 16777619), 2166136261);
  /** @type {(low: number, high: number) => number} */
  const between = (low, high) => {
    state = Math.imul(state ^ (state >>> 15), 2246822519) + 1013904223;
    return low + Math.floor(((state >>> 0) / 2 ** 32) * (high - low + 1));
  };
  /** @type {<T>(options: T[]) => T} */
  const pick = (options) => inTurn(options, between(0, options.length - 1));
  return { between, pick };
}
