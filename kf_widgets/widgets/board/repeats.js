// Ten hidden cards that leave the archives are ten events, but need only one line of the log.

const SHORTEST_RUN = 3;

/** @typedef {{ text: string, turn: number, cards: number[] }} Entry */

/** @type {(first?: Entry, second?: Entry) => boolean} */
const areAlike = (first, second) => first?.text === second?.text && String(first?.cards) === String(second?.cards);

/**
 * A run of lines that say the same of the same cards is shown by its last one.
 * @param {Entry[]} log
 */
export function withoutRepeats(log) {
  const shown = [];
  for (let start = 0; start < log.length; ) {
    let end = start + 1;
    while (end < log.length && areAlike(log[start], log[end])) end++;
    const times = end - start >= SHORTEST_RUN ? end - start : 1;
    shown.push({ entry: log[start + times - 1], previous: log[start - 1], times });
    start += times;
  }
  return shown;
}
