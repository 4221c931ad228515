// House emblems and the board's symbols, each one path on a 24 by 24 grid.
import { h } from "./dom.js";

const FILLED = {
  // A war hammer, a horned eye, an orbit, a saucer, a sun shield, a moon and dagger, a paw.
  brobnar: "M3 3l3 1h12l3-1v10l-3-1H6l-3 1zM12 5.5L9.5 8l2.5 2.5L14.5 8zM10.3 13h3.4v7l1.3 3H9l1.3-3z",
  dis: "M3 1c1 4 3 6 6 6.5h6C18 7 20 5 21 1c2 6 1 10-2 13l-7 9-7-9C2 11 1 7 3 1zM6.5 12.5c3 4 8 4 11 0-3-3.5-8-3.5-11 0zM12 10l1.3 2.6L12 15.3l-1.3-2.7z",
  logos: "M12 1l9.5 5.5v11L12 23l-9.5-5.5v-11zM12 4L5 8v8l7 4 7-4V8zM12 8a4 4 0 100 8 4 4 0 000-8zM11.2 4.5h1.6V8h-1.6zM5.3 15l3-1.7.8 1.4-3 1.7zM18.7 15l-3-1.7-.8 1.4 3 1.7z",
  mars: "M7 8.5a5 5.5 0 0110 0c-3 1.3-7 1.3-10 0zM5.6 9.2c4 2.2 8.8 2.2 12.8 0 3 .8 5 2 5 3.3 0 2.2-5 4-11.4 4S.6 14.7.6 12.5c0-1.3 2-2.5 5-3.3zM7 17.5l2 .3L7.5 22l-2.3-.6zM11 18h2l.3 5h-2.6zM17 17.5l-2 .3 1.5 4.2 2.3-.6z",
  sanctum: "M12 1l9 3v8c0 5-4 9-9 11-5-2-9-6-9-11V4zM12 4.5l-1.6 5.4L6 11.5l4.4 1.6L12 19.5l1.6-6.4 4.4-1.6-4.4-1.6z",
  shadows: "M12 1.5A10.5 10.5 0 1022 16 9 9 0 0112 1.5zM17 1l1.4 4.6L23 7l-4.6 1.4L17 13l-1.4-4.6L11 7l4.6-1.4z",
  untamed: "M12 11c3 0 4 3 6 5 2 3 0 6-3 5.5-2-.6-4-.6-6 0-3 .5-5-2.5-3-5.5 2-2 3-5 6-5zM8.5 1c3 3 3 8 .3 8S5.5 4 8.5 1zM15.5 1c3 3 2.4 8-.3 8s-2.7-5 .3-8zM2 7c4 2 5 7 2.3 7S.5 10 2 7zM22 7c1.5 3 .4 7-2.3 7S18 9 22 7z",
  // A temple, a rocket, a fish, a balance, a lantern, a balloon, a sunrise, a wing.
  saurian: "M12 1l11 6v2H1V7zM3.5 10.5H7v8H3.5zM10.2 10.5h3.6v8h-3.6zM17 10.5h3.5v8H17zM1 20h22v3H1z",
  "star-alliance": "M12 0c5 4 5.5 9 4.5 13l4 4v4l-5-2.5h-7L3.5 21v-4l4-4C6.5 9 7 4 12 0zM12 6.5a2.2 2.2 0 100 4.4 2.2 2.2 0 000-4.4zM9.5 20h5L12 24z",
  unfathomable: "M0 12c3-5 7-7 10-7l4-3v4.5l4 4L23 6v12l-5-4.5-4 4V22l-4-3c-3 0-6-1-8-4l4-1.5zM7.5 8a1.7 1.7 0 100 3.4A1.7 1.7 0 007.5 8z",
  ekwidon: "M10.7 1h2.6v3H21l3 10c0 5-9 5-9 0l3-7.5h-4.7V20H18v3H6v-3h4.7V6.5H6L9 14c0 5-9 5-9 0L3 4h7.7zM4.5 7.5L2.3 14h4.4zM19.5 7.5L17.3 14h4.4z",
  geistoid: "M10 0h4v2.5L19 6v1.5l1 11-3 2.5v2H7v-2l-3-2.5 1-11V6l5-3.5zM7.5 8l-.8 9.5 2 1.5h6.6l2-1.5-.8-9.5zM12.5 9c0 3 2.5 4 2.5 6a3 3 0 01-6 0c0-2 2-4 3.5-6z",
  skyborn: "M12 0c9 0 12 10 3.5 17h-7C0 10 3 0 12 0zM10.5 2.5C7 5 7 10 10 15 9 10 9 6 10.5 2.5zM13.5 2.5C15 6 15 10 14 15c3-5 3-10-.5-12.5zM8.5 19h7l-1 5h-5z",
  redemption: "M5 17a7 7 0 0114 0zM1 18.5h22v3H1zM12 1l2 7.5h-4zM2.5 5l6 4-3 2.5zM21.5 5l-3 6.5-3-2.5z",
  ouboros: "M2 22C1 13 4 6 9 4L8 0l4 3c5 0 9 2 12 5-4 0-5 2-3 6-4-1-6 1-5 5-3-2-6-1-7 3-2-2-4-2-7 0zM10 6l-2 12 3.5-10 4 7L13 7l5 2z",
  no_house: "M12 1l11 11-11 11L1 12zM12 6l-6 6 6 6 6-6z",
  haunted: "M12 1a9 9 0 019 9v13l-4.5-3.5L12 23l-4.5-3.5L3 23V10a9 9 0 019-9zM8.5 7.5a2 2.5 0 100 5 2 2.5 0 000-5zM15.5 7.5a2 2.5 0 100 5 2 2.5 0 000-5z",
  prophecy: "M12 0a9 9 0 100 18 9 9 0 000-18zM12 3.5l1.5 4 4 1.5-4 1.5-1.5 4-1.5-4-4-1.5 4-1.5zM6 18c4 2 8 2 12 0l2.5 5.5h-17z",
  archon_power: "M1 5l6 6 5-9 5 9 6-6-3 13H4zM4 19.5h16V22H4z",
  token_creature: "M12 1a4.5 4.5 0 013 7.8l7 3.2-1 3-5-1 4 9h-6l-2-4-2 4H4l4-9-5 1-1-3 7-3.2A4.5 4.5 0 0112 1z",
  evil_twin: "M2 1l6 5h8l6-5v10c0 7-5 12-10 12S2 18 2 11zM5 10c0 4 3 5 6 4zM19 10l-6 4c3 1 6 0 6-4zM8 17c2 4 6 4 8 0-3 1.5-5 1.5-8 0z",
  enraged: "M13 0c0 5 4 6 4 10l2-3c5 8 1 16-7 16S1 15 6 7l2 4c0-5 2-8 5-11zM12 13c-4 4-3 7.5 0 7.5s4-3.5 0-7.5z",
  capture: "M9 0h6v2.5c4 1 6 4 6 8V23H3V10.5c0-4 2-7 6-8zM5.5 11v9.5H8V6c-2 1-2.5 3-2.5 5zM10.7 5v15.5h2.6V5zM16 6v14.5h2.5V11c0-2-.5-4-2.5-5z",
  draw: "M4 1h16v22H4zM10.5 7v3.5H7v3h3.5V17h3v-3.5H17v-3h-3.5V7z",
  top_half: "M4 1h16v22H4zM6.5 12v8.5h11V12z",
  bottom_half: "M4 1h16v22H4zM6.5 3.5V12h11V3.5z",
  gigantic: "M4 1h16v10H4zM4 13h16v10H4z",
  growth: "M11 23v-9C4 14 1 11 1 5c6 0 9 2 11 6 1-6 4-9 11-9 0 8-3 11-9.5 12v9z",
  hatch: "M12 1c5 0 9 8 9 14 0 11-18 11-18 0C3 9 7 1 12 1zM5 12l4 5 3-4 3 4 4-5-4 2.5-3-4-3 4z",
  aember: "M12 1l8 6v10l-8 6-8-6V7zM12 4.5L7 8.3v5l2-1V9.3l3-2.3z",
  key: "M12 1a6 6 0 012 11.7V16h4v2.5h-4V20h4v2.5h-8v-9.8A6 6 0 0112 1zM12 4.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
  power: "M21 2l1 1-1 5-9 8 2 2-1.5 1.5-3-2L5 22l-3-3 4.5-4.5-2-3L6 10l2 2 8-9z",
  armor: "M12 1l9 3v8c0 5-4 9-9 11-5-2-9-6-9-11V4z",
  damage: "M12 1c3 5 8 9 8 14a8 8 0 01-16 0c0-5 5-9 8-14z",
  doom: "M12 2a9 9 0 016 15.7V22H6v-4.3A9 9 0 0112 2zM8.3 9.5a2.3 2.3 0 100 4.6 2.3 2.3 0 000-4.6zM15.7 9.5a2.3 2.3 0 100 4.6 2.3 2.3 0 000-4.6z",
  star: "M12 1l2.8 8.2L23 12l-8.2 2.8L12 23l-2.8-8.2L1 12l8.2-2.8z",
  play: "M6 3l15 9-15 9z",
};

const STROKED = {
  stunned: "M12 12a2 2 0 012-2 3.5 3.5 0 012 5 6 6 0 01-10-2 8 8 0 0114-6M4 18l2 2",
  exhausted: "M4 10h8l-8 10h8M14 4h6l-6 7h6",
  chains: "M10 14a4 4 0 006 0l4-4a4 4 0 00-6-6l-1 1M14 10a4 4 0 00-6 0l-4 4a4 4 0 006 6l1-1",
  deck: "M5 7h11v14H5zM9 3h11v14",
  discard: "M4 14v6h16v-6M12 3v12M7 10l5 5 5-5",
  archives: "M3 4h18v5H3zM5 9v11h14V9M10 13h4",
  purged: "M12 3a9 9 0 100 18 9 9 0 000-18zM6 6l12 12",
  hand: "M9 4h9l-1 15H8zM8 7L3 9l4 11M19 8l3 1-4 10",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h3",
  close: "M6 6l12 12M18 6L6 18",
  tick: "M4 13l5 5L20 6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  next: "M4 12h15M13 6l6 6-6 6",
  target: "M12 6a6 6 0 100 12 6 6 0 000-12zM12 1v8M12 15v8M1 12h8M15 12h8",
  rule: "M12 6C10 4 6 4 3 4v14c3 0 7 0 9 2 2-2 6-2 9-2V4c-3 0-7 0-9 2zM12 6v14",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  flag: "M5 22V3h14l-3 5 3 5H5",
  warning: "M12 3L2 21h20zM12 10v5M12 18v.1",
  previous: "M20 12H5M11 6l-6 6 6 6",
  search: "M10 3a7 7 0 100 14 7 7 0 000-14zM15 15l6 6",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
  steps: "M3 20h6v-5h6v-5h6V4",
  branch: "M6 3v18M6 15c0-5 12-2 12-9M15 7l3-4 3 4",
  share: "M4 14v6h16v-6M12 15V3M7 8l5-5 5 5",
  under: "M8 3h11v13H8zM5 8v13h11",
  why: "M8 8a4 4 0 116 3.5c-1.5 1-2 1.5-2 3.5M12 20v.1",
  log: "M9 6h11M9 12h11M9 18h11M4 6v.1M4 12v.1M4 18v.1",
  warded: "M12 1.5l9 3V12c0 5-4 8.5-9 10.5C7 20.5 3 17 3 12V4.5zM12 8v7M8.5 11.5h7",
  tide: "M2 8c4-6 6 4 10 0s6-2 10 0M2 17c4-6 6 4 10 0s6-2 10 0",
  overwhelmed: "M4 3l8 6 8-6M4 10l8 6 8-6M4 21h16",
  graft: "M12 2v20M6 6l12 2M6 11l12 2M6 16l12 2",
  copy: "M9 9h12v12H9zM5 15H3V3h12v2",
  changed: "M3 8h17l-4-5M21 16H4l4 5",
  hidden: "M2 9c5 7 15 7 20 0M12 15v4M6 13l-2 4M18 13l2 4",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 3",
};

const ALIASES = { fight: "power", reap: "aember", action: "star", unstun: "stunned", forbidden: "purged", power_counters: "plus",
  "": "no_house", "archon power": "archon_power", time: "clock", fuse: "clock", wisdom: "hint", knowledge: "rule", ignorance: "why", scheme: "hidden",
  warrant: "target", disruption: "warning", depth: "tide", trade: "changed", glory: "flag", paint: "edit", yea: "tick", nay: "close",
  mutation: "branch", corrosion: "remove" };

export function iconPath(name) {
  const shape = ALIASES[name] ?? name;
  return { d: STROKED[shape] ?? FILLED[shape] ?? FILLED.star, stroked: shape in STROKED };
}

export function icon(name) {
  const { d, stroked } = iconPath(name);
  return h("svg.kf-icon", { viewBox: "0 0 24 24", "aria-hidden": true, is: { stroked } }, h("path", { d }));
}
