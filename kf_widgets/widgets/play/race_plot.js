// Æmber and keys by turn. The players differ in line and marker, so the plot reads without colour.
import { h } from "../base/dom.js";

const [WIDTH, LEFT, RIGHT] = [900, 40, 14];

const marker = (seat, x, y, ...title) => (seat
  ? h("rect", { x: x - 4.5, y: y - 4.5, width: 9, height: 9 }, title)
  : h("circle", { cx: x, cy: y, r: 3.5 }, title));

export function racePlot({ race, most_keys: mostKeys }, players, words) {
  const x = (index) => LEFT + (index * (WIDTH - LEFT - RIGHT)) / Math.max(1, race.length - 1);
  const mostAember = Math.max(6, ...race.flatMap((each) => each.aember));
  const aemberStep = 3 * Math.ceil(mostAember / 15);

  function chart(name, top, height, most, step) {
    const y = (value) => top + height - (value * height) / most;
    const marks = Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => index * step);
    const path = (seat) => race.map((each, index) =>
      (index && name === "keys" ? `H${x(index)}V${y(each.keys[seat])}` : `${index ? "L" : "M"}${x(index)} ${y(each[name][seat])}`)).join("");
    return h("g", { key: name },
      h("text.kf-race-name", { x: 4, y: top - 12 }, words[name]),
      marks.map((value) => [h("line", { x1: LEFT, x2: WIDTH - RIGHT, y1: y(value), y2: y(value) }),
        h("text", { x: LEFT - 12, y: y(value) + 4, "text-anchor": "end" }, String(value))]),
      [1, 0].map((seat) => h("g", { "data-seat": seat }, h("path", { d: path(seat) }), race.map((each, index) =>
        marker(seat, x(index), y(each[name][seat]), h("title", {}, `${players[seat].name} · ${words.turn} ${each.turn} · ${words[name]}: ${each[name][seat]}`))))));
  }

  const every = Math.ceil(race.length / 30);
  return [
    h("div.kf-play-row", {}, players.map(({ name }, seat) => h("span", {},
      h("svg.kf-race", { width: 44, height: 12, "aria-hidden": true }, h("g", { "data-seat": seat }, h("path", { d: "M0 6H44" }), marker(seat, 22, 6))), ` ${name}`))),
    h("svg.kf-race", { viewBox: `0 0 ${WIDTH} 290`, role: "img", "aria-label": words.race, "data-part": "race" },
      chart("aember", 26, 120, Math.ceil(mostAember / aemberStep) * aemberStep, aemberStep), chart("keys", 188, 60, mostKeys, 1),
      race.map((each, index) => index % every === 0 && h("text", { x: x(index), y: 269, "text-anchor": "middle" }, String(each.turn))),
      h("text.kf-race-name", { x: WIDTH / 2, y: 287, "text-anchor": "middle" }, words.turn)),
  ];
}
