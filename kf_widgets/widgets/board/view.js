// Reads the parts that Python sends (table_parts.py) as one object. It holds no rule: it only looks things up.
/** @import { Host } from "../base/host.js" */
/** @import { Plan } from "./layout.js" */
/** @import { BoardParts, Card, Handle, LogLine, Move, Side, View } from "./types.js" */

/** @type {WeakMap<object, { face: unknown, card: Card }>} */
const joined = new WeakMap();

/**
 * A card stays the same object for as long as its two parts do, so that its drawing can be kept.
 * @param {BoardParts} parts
 * @param {Handle} handle
 */
function cardIn(parts, handle) {
  const [face, state] = [parts[`face/${handle}`], parts[`card/${handle}`]];
  if (!state) return undefined;
  const known = joined.get(state);
  if (known && known.face === face) return known.card;
  const card = /** @type {Card} */ ({ ...face, ...state, handle });
  joined.set(state, { face, card });
  return card;
}

/** @param {Pick<Host, "parts">} host */
export function read(host) {
  const parts = /** @type {BoardParts} */ (/** @type {unknown} */ ({ ...host.parts() }));
  /** @param {string} prefix */
  const named = (prefix) => Object.entries(parts).flatMap(([name, part]) => (name.startsWith(prefix) ? [part] : []));
  const buttons = parts.buttons ?? [];
  const options = parts.choice?.options ?? [];
  /** @type {LogLine[]} */
  const log = named("log/").sort((a, b) => a.number - b.number);
  /** @param {Move} move */
  const legal = (move) => !move.refusals.length;
  /** @param {Handle} handle */
  const moves = (handle) => parts[`moves/${handle}`] ?? [];
  return {
    ...parts.table,
    ...parts.status,
    words: parts.words,
    steps: parts.steps,
    guide: parts.guide,
    link: parts.link,
    choice: parts.choice,
    notice: parts.notice,
    sides: /** @type {[Side, Side]} */ ([parts["side/0"], parts["side/1"]]),
    language: parts.language,
    otherLanguage: parts.other_language,
    buttons: buttons.filter((move) => move.kind !== "tide"),
    raising: buttons.find((move) => move.kind === "tide"),
    log,
    changed: log.filter((line) => line.number >= parts.status.fresh).flatMap((line) => line.cards),
    anyCardCanAct: named("moves/").flat().some(legal),
    asksForCard: options.some((option) => option.card),
    wordOptions: options.filter((option) => !option.card && !option.place),
    cardsInQuestion: [...new Set([...(parts.choice?.shown ?? []), ...options.flatMap((option) => option.card ?? [])])],
    moves,
    card: (/** @type {Handle} */ handle) => cardIn(parts, handle),
    rule: (/** @type {string | null} */ id) => parts[`rule/${id}`],
    canAct: (/** @type {number} */ handle) => moves(handle).some(legal),
    optionFor: (/** @type {number} */ handle) => options.find((option) => option.card === handle),
    places: (/** @type {number} */ player) => options.filter((option) => option.place?.player === player),
    lit: (/** @type {number | string} */ name) => parts.status.spotlight.includes(name),
  };
}

/**
 * The cards that the pending choice offers or shows, but that lie in a pile, not on the table.
 * @param {View} view
 * @param {Plan[]} plans
 */
export function offeredFromPiles(view, plans) {
  const drawn = view.sides.flatMap(({ zones }, player) => {
    const inPlay = [...zones.battleline, ...zones.artifacts];
    const upgrades = inPlay.flatMap((handle) => view.card(handle)?.upgrades ?? []);
    return [...inPlay, ...upgrades, ...(plans[player]?.held ?? []), ...zones.playing, ...zones.prophecies];
  });
  return view.cardsInQuestion.filter((card) => !drawn.includes(card));
}
