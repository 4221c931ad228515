// A player's bar: identity, Æmber, keys, chains, lasting effects and piles.
/** @import { Child } from "../base/dom.js" */
/** @import { Context, Pile, Seat, View } from "./types.js" */
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { part } from "./pieces.js";

/** @type {Pile[]} */
const PILES = ["hand", "deck", "discard", "archives", "purged"];

/** @type {(view: View, player: Seat, house: { id: string, name: string }) => Child} */
function emblem(view, player, { id, name }) {
  const chosen = player === view.active && id === view.house;
  const label = chosen ? `${name} (${view.words.active_house})` : name;
  const attributes = { "data-house": id, role: "img", title: label, "aria-label": label, is: { chosen } };
  return h("span.kf-emblem", attributes, icon(id));
}

/** @type {(view: View, player: Seat, name: "aember" | "keys" | "chains", ...content: Child[]) => Child} */
function counter(view, player, name, ...content) {
  const label = view.sides[player].labels[name];
  return h(`div.kf-${name}`, { ...part(view, name, player), role: "img", title: label, "aria-label": label }, content);
}

/** @type {(context: Context, player: Seat) => Child} */
function standing({ view, act }, player) {
  const side = view.sides[player];
  const houses = side.houses.map((house) => emblem(view, player, house));
  const keys = Array.from({ length: Math.max(side.keys_to_win, side.keys) }, (_, index) =>
    h("span.kf-key", { "data-forged": String(index < side.keys), "data-color": side.key_colors[index] }, icon("key")),
  );
  const aember = [icon("aember"), h("b", { "data-count": "aember" }, side.aember)];
  const chains = [icon("chains"), h("b", { "data-count": "chains" }, side.chains)];
  return h(
    "div.kf-standing",
    { onclick: () => act.clickStanding(player) },
    h(
      "div.kf-identity",
      part(view, "identity", player),
      h("span.kf-houses", {}, houses),
      h("span.kf-name", { title: side.name }, side.name),
    ),
    h(
      "div.kf-counters",
      {},
      counter(view, player, "aember", aember, h("small", {}, `/ ${side.key_cost}`)),
      counter(view, player, "keys", keys),
      counter(view, player, "chains", h("span", { is: { none: !side.chains } }, chains)),
    ),
    side.check && h("span.kf-check", { "data-part": "check", title: view.words.check_means }, view.words.check),
  );
}

/** @type {(context: Context, player: Seat) => Child} */
function effects({ view, act }, player) {
  const all = view.sides[player].effects;
  if (!all.length) return null;
  const attributes = {
    ...part(view, "effects", player),
    key: `effects/${player}`,
    type: "button",
    title: all.map((effect) => effect.text).join("\n"),
    "aria-label": `${view.words.effects}: ${all.length}`,
    onclick: () => act.open({ tray: { player, zone: "standing" } }),
    onpointerenter: () => act.point(all.flatMap((effect) => effect.cards)),
    onpointerleave: () => act.point([]),
  };
  return h("button.kf-effects", attributes, icon("clock"), h("b", {}, all.length), h("span", {}, all.at(-1)?.text));
}

/** @type {(view: View, player: Seat, zone: Pile) => boolean} */
const hasMove = (view, player, zone) => view.sides[player].zones[zone].some((handle) => handle && view.canAct(handle));

/** @type {(context: Context, player: Seat, zone: Pile) => Child} */
function pile({ view, ui, act }, player, zone) {
  const count = view.sides[player].zones[zone].length;
  if (zone === "purged" && !count) return null;
  const name = view.words[`zones.${zone}`];
  const open = ui.tray?.player === player && ui.tray.zone === zone;
  const able = zone !== "hand" && hasMove(view, player, zone);
  const attributes = {
    ...part(view, zone, player, { empty: !count, open, able }),
    key: `pile/${player}/${zone}`,
    type: "button",
    "data-pile": zone,
    title: name,
    "aria-label": `${name}: ${count}${able ? `. ${view.words["card.able"]}` : ""}`,
    "aria-expanded": open,
    onclick: () => act.open({ tray: open ? null : { player, zone } }),
  };
  const label = h("small", {}, view.words[`piles.${zone}`]);
  return h(
    "button.kf-pile",
    attributes,
    h("span", {}, icon(zone), h("b", {}, count)),
    label,
    able && h("span.kf-badge", {}, icon("play")),
  );
}

/** @type {(context: Context, player: Seat) => Child} */
export function bar(context, player) {
  const { view, ui, keep } = context;
  const side = view.sides[player];
  const able = PILES.filter((zone) => zone !== "hand" && hasMove(view, player, zone)).join();
  return keep(
    `bar/${player}`,
    [side, view.active, view.house, view.words, view.spotlight.join(), ui.tray, able],
    () => {
      const piles = PILES.map((zone) => pile(context, player, zone));
      const is = { active: player === view.active, full: side.effects.length > 0 || side.zones.purged.length > 0 };
      return h("div.kf-bar", { is }, standing(context, player), effects(context, player), h("div.kf-piles", {}, piles));
    },
  );
}

/**
 * All that the bar says in symbols, in words.
 * @type {(view: View, player: Seat) => Child}
 */
export function standingInWords(view, player) {
  const { houses, labels, check, effects } = view.sides[player];
  /** @type {(symbol: string, text: Child) => Child} */
  const item = (symbol, text) => h("li", {}, icon(symbol), h("span", {}, text));
  const named = houses.map((house) => h("span", {}, emblem(view, player, house), house.name));
  return h(
    "ul.kf-standing-list",
    {},
    effects.map((effect) => item("clock", effect.text)),
    item("aember", labels.aember),
    check && item("warning", [h("b", {}, view.words.check), ` ${view.words.check_means}.`]),
    item("key", labels.keys),
    item("chains", labels.chains),
    h("li.kf-house-names", {}, named),
  );
}
