// Æmber and keys by turn. The players differ in line and marker, so the plot reads without colour.
/** @import { Child } from "../base/dom.js" */
/** @import { After, Player, Standing, Words } from "./panel_parts.js" */
import { clamp, h } from "../base/dom.js";

const [LEFT, RIGHT, HEIGHT] = [30, 10, 290];
const [NARROWEST, WIDEST, PADDING] = [280, 1240, 30];
const ROOM_FOR_A_TURN = 26;

/** @type {(seat: number, x: number, y: number, size: number, title?: Child) => Child} */
const marker = (seat, x, y, size, title) =>
  seat
    ? h("rect", { x: x - size, y: y - size, width: 2 * size, height: 2 * size }, title)
    : h("circle", { cx: x, cy: y, r: 0.8 * size }, title);

/** @type {(player: Player, seat: number) => Child} */
function legend({ name }, seat) {
  const sample = h("g", { "data-seat": seat }, h("path", { d: "M0 6H44" }), marker(seat, 22, 6, 4.5));
  return h("span", {}, h("svg.kf-race", { width: 44, height: 12, "aria-hidden": true }, sample), ` ${name}`);
}

/** @type {(after: After, players: Player[], words: Words, room: number) => Child} */
export function racePlot({ race, most_keys: mostKeys }, players, words, room) {
  const width = clamp(room - PADDING, NARROWEST, WIDEST);
  const gap = (width - LEFT - RIGHT) / Math.max(1, race.length - 1);
  const x = (/** @type {number} */ index) => LEFT + index * gap;

  /** @type {(name: "aember" | "keys", top: number, height: number, most: number, step: number) => Child} */
  function chart(name, top, height, most, step) {
    const y = (value = 0) => top + height - (value * height) / most;
    const level = (/** @type {number} */ value) => [
      h("line", { x1: LEFT, x2: width - RIGHT, y1: y(value), y2: y(value) }),
      h("text", { x: LEFT - 10, y: y(value) + 4, "text-anchor": "end" }, String(value)),
    ];

    /** @param {number} seat */
    function line(seat) {
      /** @type {(standing: Standing, index: number) => string} Keys go up in steps. */
      const stroke = ({ [name]: values }, index) =>
        index && name === "keys"
          ? `H${x(index)}V${y(values[seat])}`
          : `${index ? "L" : "M"}${x(index)} ${y(values[seat])}`;
      /** @type {(standing: Standing, index: number) => Child} */
      function point({ turn, [name]: values }, index) {
        const title = h(
          "title",
          {},
          `${players[seat]?.name} · ${words.turn} ${turn} · ${words[name]}: ${values[seat]}`,
        );
        return marker(seat, x(index), y(values[seat]), clamp(gap / 4, 2, 4.5), title);
      }
      return h("g", { "data-seat": seat }, h("path", { d: race.map(stroke).join("") }), race.map(point));
    }

    const levels = Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => level(index * step));
    return h("g", { key: name }, h("text.kf-race-name", { x: 4, y: top - 12 }, words[name]), levels, [1, 0].map(line));
  }

  const mostAember = Math.max(6, ...race.flatMap((each) => each.aember));
  const aemberStep = 3 * Math.ceil(mostAember / 15);
  const every = Math.ceil(ROOM_FOR_A_TURN / gap);
  /** @type {(standing: Standing, index: number) => Child} */
  const label = ({ turn }, index) =>
    index % every === 0 && h("text", { x: x(index), y: 269, "text-anchor": "middle" }, String(turn));
  return [
    h("div.kf-race-legend", {}, players.map(legend)),
    h(
      "svg.kf-race",
      { viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": words.race, "data-part": "race" },
      chart("aember", 26, 120, Math.ceil(mostAember / aemberStep) * aemberStep, aemberStep),
      chart("keys", 188, 60, mostKeys, 1),
      race.map(label),
      h("text.kf-race-name", { x: width / 2, y: 287, "text-anchor": "middle" }, words.turn),
    ),
  ];
}
