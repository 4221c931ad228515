// Shares the table's height out among the rows, and each row among its cards. A full row goes on in a second line.
/** @import { Card, CardSize, Handle, Seat, Shape, View } from "./types.js" */
import { clamp } from "../base/dom.js";
import { widthToRead } from "../cards/face.js";
import { hasStrip } from "./references.js";

/**
 * @typedef {object} Row
 * @property {number} cells Its cards, and the places for a new creature that are as wide as a card.
 * @property {number} aside How many more cards stand next to its lines.
 * @property {Card[]} cards Those that lie face up.
 * @property {number} turned How many of its cards are exhausted.
 * @property {number} room Its width.
 * @property {number} lines
 */
/** @typedef {ReturnType<typeof planRows>[number]} Plan */

/** The players' bars and the middle band, until they have been measured. */
export const FIXED_HEIGHT = 144;
const ZONE_GAP = 22;
const LINE_GAP = 5;
const WEDGE = 18;
const EMPTY_LABEL = 84;
// The widths of a card: the least on which a title can be read, the least with rules text, and the least of all.
const [LEGIBLE, WITH_TEXT, SLIMMEST] = [44, 84, 32];
// The least heights of a row with no cards, of one with a single line, and of each line where there are more.
const [EMPTY_ROW, ONE_LINE, EACH_LINE] = [30, 72, 53];
// Lines are squeezed to this share of that before a row gives one up.
const SQUEEZE = 0.8;
const LINE_WITH_TEXT = 122;
const TALLEST = 204;
// The most that a card widens to for its text: in pixels, and as a multiple of its height.
const [BROADEST, FLATTEST] = [210, 2];

/** @type {(numbers: number[]) => number} */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
/** @type {(shape: Shape) => number} */
const padding = (shape) => (shape.small ? 10 : 14);
/** @type {(shape: Shape) => number} */
const shelfHeight = (shape) => Math.round((shape.stacked ? 34 : 26) * shape.grow);
/** @type {(row: Row) => number} */
const perLine = (row) => Math.max(Math.ceil(row.cells / row.lines), 1);
/** @type {(row: Row) => number} */
const gapIn = (row) => (row.room / perLine(row) < 90 ? 4 : 8);
/** @type {(row: Row) => number} */
const cellWidth = (row) => (row.room + gapIn(row)) / (perLine(row) + row.aside) - gapIn(row);
/** @type {(row: Row) => number} */
const least = (row) => (!row.cells ? EMPTY_ROW : row.lines > 1 ? row.lines * EACH_LINE : ONE_LINE);

/** @type {(row: Row, shape: Shape) => number} */
function most(row, shape) {
  if (!row.cells) return (shape.small ? 1.5 : 2) * EMPTY_ROW;
  return row.lines * Math.min(TALLEST * shape.grow, Math.max(cellWidth(row), LEGIBLE) * 2) + padding(shape);
}

/** @type {(cells: number, room: number, more: { cards: Card[], turned?: number, aside?: number }) => Row} */
function rowOf(cells, room, { cards, turned = 0, aside = 0 }) {
  const fitting = Math.max(Math.floor((room + 4) / (LEGIBLE + 4)) - aside, 1);
  return { cells, cards, aside, turned, room, lines: Math.max(Math.ceil(cells / fitting), 1) };
}

/**
 * What one player has in each row.
 * @param {View} view
 * @param {Shape} shape
 * @param {Seat} player
 */
function contents(view, shape, player) {
  const { battleline, artifacts, hand, playing } = view.sides[player].zones;
  const room = shape.table - (shape.small ? 12 : 20);
  const places = view.places(player).length;
  const label = battleline.length + places ? 0 : EMPTY_LABEL;
  const beside = (battleline.length + artifacts.length + places) * (shape.small ? 64 : 92) + label + ZONE_GAP <= room;
  const shelved = artifacts.length > 0 && !beside;
  const inLine = shelved ? battleline : [...battleline, ...artifacts];
  // Where a creature may go between any two, a full row has the places wedged over its gaps.
  const wedged = places > 2 && inLine.length * 60 + places * 42 > room;
  const slim = places > 2 ? places * 42 : 0;
  const lineRoom = room - (wedged ? WEDGE : slim) - (inLine.length > battleline.length ? label + ZONE_GAP : 0);
  const turned = inLine.filter((handle) => view.card(handle)?.tokens.exhausted).length;
  /** @type {Handle[]} */
  const held = hand.some(Boolean) && (player === view.bottom || player === view.active) ? hand : [];
  // A card that is being played stands beside the hand that it came from.
  const handRoom = room - (shape.small ? 0 : 20) - (held.length && playing.length ? ZONE_GAP : 0);
  const handCells = held.length || playing.length;
  /** @type {(handles: Handle[]) => Card[]} */
  const faceUp = (handles) => handles.flatMap((handle) => view.card(handle) ?? []);
  return {
    shelved,
    wedged,
    held,
    slimPlaces: places > 2,
    line: rowOf(inLine.length + (places > 2 ? 0 : places), lineRoom, { cards: faceUp(inLine), turned }),
    hand: handCells ? rowOf(handCells, handRoom, { cards: faceUp(held), aside: held.length && playing.length }) : null,
  };
}

/** @type {(view: View, shape: Shape) => { sides: ReturnType<typeof contents>[], rows: Row[], shelves: number }} */
function survey(view, shape) {
  const sides = [contents(view, shape, 0), contents(view, shape, 1)];
  const rows = [...sides.flatMap((side) => side.hand ?? []), ...sides.map((side) => side.line)];
  const thinRows = sides.filter((side) => side.shelved).length + view.sides.filter(hasStrip).length;
  return { sides, rows, shelves: shelfHeight(shape) * thinRows };
}

/**
 * The height that the table needs for its cards to be told apart.
 * @param {View} view
 * @param {Shape} shape
 */
export function leastHeight(view, shape) {
  const { rows, shelves } = survey(view, shape);
  // Seeing all the answers matters more than the size of the cards.
  const asks = view.guide?.answers.length || view.guide?.controls.length;
  return FIXED_HEIGHT * shape.grow + shelves + sum(rows.map(least)) * (asks ? SQUEEZE : 1);
}

/**
 * Takes lines from the rows where the table is too low for them, and adds one where that lets cards show their text.
 * @type {(rows: Row[], shape: Shape, free: number) => void}
 */
function fitLines(rows, shape, free) {
  const narrow = rows.filter((row) => row.cells > 0 && cellWidth(row) < WITH_TEXT);
  const lines = sum(rows.map((row) => (row.cells ? row.lines : 0.5))) + narrow.length;
  if (!shape.small && lines * LINE_WITH_TEXT <= free) for (const row of narrow) row.lines += 1;
  while (sum(rows.map(least)) * SQUEEZE > free) {
    const fullest = rows.reduce((one, other) => (other.lines > one.lines ? other : one));
    if (fullest.lines === 1) break;
    fullest.lines -= 1;
  }
}

/**
 * Gives a row's height. All rows rise to one level, as far as each has a use for it.
 * @param {Row[]} rows
 * @param {Shape} shape
 * @param {number} free
 * @returns {(row: Row) => number}
 */
function share(rows, shape, free) {
  const needed = sum(rows.map(least));
  if (needed >= free) return (row) => (least(row) * free) / needed;
  /** @type {(level: number) => (row: Row) => number} */
  const at = (level) => (row) =>
    clamp(level * (!row.cells ? 0.35 : row.lines > 1 ? row.lines * 0.8 : 1), least(row), most(row, shape));
  let level = 0;
  for (let step = 256; step >= 0.5; step /= 2) if (sum(rows.map(at(level + step))) <= free) level += step;
  return at(level);
}

/**
 * On a phone, a low row gives its spare width to cards whose text would be cut. One on its side could not use it.
 * @type {(row: Row, shape: Shape, width: number, height: number) => number}
 */
function widened(row, shape, width, height) {
  if (!shape.small || row.turned || width < WITH_TEXT) return width;
  const limit = Math.min(cellWidth(row), height * FLATTEST, BROADEST);
  return Math.max(width, ...row.cards.map((card) => widthToRead(card, width, height, limit)));
}

/**
 * Cards grow almost square to make room for text, and narrow as the row fills.
 * @param {Row} row
 * @param {Shape} shape
 * @param {number} rowHeight
 * @returns {CardSize & { gap: number, perLine: number, rowHeight: number }}
 */
function cardSize(row, shape, rowHeight) {
  const height = Math.floor((rowHeight - padding(shape) - LINE_GAP * (row.lines - 1)) / row.lines);
  const forText = clamp(height * 0.74, Math.min(height * 1.2, 144), 160 * shape.grow);
  const widest = height < 96 ? clamp(height * 1.1, 64, WITH_TEXT - 1) : forText;
  const width = widened(row, shape, clamp(cellWidth(row), SLIMMEST, widest), height);
  const gap = gapIn(row);
  // A card on its side needs its height in width. Where that would squeeze the rest, it only tilts.
  const leftUpright = row.room - gap * (row.cells - 1) - row.turned * height;
  const turning = Math.min(width, leftUpright / Math.max(row.cells - row.turned, 1));
  const turns = row.lines === 1 && height >= 96 && turning >= Math.min(widest, WITH_TEXT);
  return {
    width: Math.floor(turns ? turning : width),
    height,
    turns,
    gap,
    perLine: perLine(row),
    rowHeight,
  };
}

/**
 * For each player, the rows and the size of the cards in them.
 * @param {View} view
 * @param {Shape} shape
 * @param {number} height What the bars and the band leave of the table.
 */
export function planRows(view, shape, height) {
  const { sides, rows, shelves } = survey(view, shape);
  const free = height - shelves;
  fitLines(rows, shape, free);
  const heightOf = share(rows, shape, free);
  return sides.map(({ line, hand, slimPlaces, ...side }) => {
    const size = cardSize(line, shape, heightOf(line));
    return {
      ...side,
      shelfHeight: shelfHeight(shape),
      placeWidth: side.wedged ? WEDGE : slimPlaces ? 34 : Math.min(size.width, 76),
      placesAreCells: !slimPlaces,
      line: size,
      hand: hand && cardSize(hand, shape, heightOf(hand)),
    };
  });
}
