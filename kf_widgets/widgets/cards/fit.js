// The largest type size at which a text fits a box, found without touching the page's layout.

export const FONT = 'system-ui, -apple-system, "Segoe UI", "Noto Sans", sans-serif';
export const LEADING = 1.18;

const ruler = document.createElement("canvas").getContext("2d");
const widths = new Map();

/** A word's width at a type size of 1. */
export function measure(word, weight) {
  const key = weight + word;
  if (!widths.has(key)) {
    ruler.font = `${weight} 100px ${FONT}`;
    widths.set(key, ruler.measureText(word).width / 97);
  }
  return widths.get(key);
}

/** The least widths, at a type size of 1, in which a text fits on any number of lines and on two. */
export function leastWidths(text, weight) {
  const words = text.split(" ");
  const width = (some) => measure(some.join(" "), weight);
  const splits = words.map((_, at) => Math.max(width(words.slice(0, at)), width(words.slice(at))));
  return { word: Math.max(...words.map((word) => measure(word, weight))), halved: Math.min(...splits) };
}

/** The text in pieces that end after each slash. */
export const slashed = (text) => text.match(/[^/]*\/|[^/]+/g) ?? [];

function countLines(paragraph, room, weight, squeezes) {
  let lines = 1;
  let used = 0;
  const words = paragraph.split(" ").flatMap((word) => (measure(word, weight) > room ? slashed(word) : word));
  for (const word of words) {
    const width = squeezes ? Math.min(measure(word, weight), room) : measure(word, weight);
    if (width > room) return Infinity;
    if (used + width > room) [lines, used] = [lines + 1, 0];
    used += width + measure(" ", weight);
  }
  return lines;
}

/** Gives the size, between `min` and `max`, and whether the text fits at that size. With `squeezes`, a word may be too wide at `min`. */
export function fit(paragraphs, { width, height, min, max, weight = 400, squeezes = false }) {
  for (let size = max; size >= min; size -= 0.5) {
    const lines = paragraphs.reduce((sum, paragraph) => sum + countLines(paragraph, width / size, weight, squeezes && size === min), 0);
    if (lines * size * LEADING + (paragraphs.length - 1) * 2 <= height) return { size, fits: true };
  }
  return { size: min, fits: false };
}
