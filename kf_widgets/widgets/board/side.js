// One player's half of the table: the bar with identity, Æmber, keys and piles, then hand, artifacts and battleline.
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { piece, tab } from "./pieces.js";

const PILES = ["hand", "deck", "discard", "archives", "purged"];

/** Names a part of the table, so that the spotlight can point at it: "keys" for both players', "keys/0" for one's. */
export function part(view, name, player, is = {}) {
  return { "data-part": name, is: { ...is, lit: view.lit(name) || view.lit(`${name}/${player}`) } };
}

function identity({ view }, side, player) {
  return h("div.kf-identity", part(view, "identity", player),
    h("span.kf-houses", {}, side.houses.map(({ id, name }) => {
      const chosen = player === view.active && id === view.house;
      const label = chosen ? `${name} (${view.words.active_house})` : name;
      return h("span.kf-emblem", { "data-house": id, role: "img", title: label, "aria-label": label, is: { chosen } }, icon(id));
    })),
    h("span.kf-name", { title: side.name }, side.name));
}

function counter(view, name, player, label, ...content) {
  return h(`div.kf-${name}`, { ...part(view, name, player), role: "img", title: label, "aria-label": label }, content);
}

function pile({ view, ui, act }, side, player, zone) {
  const cards = side.zones[zone];
  if (zone === "purged" && !cards.length) return null;
  const name = view.words[`zones.${zone}`];
  const open = ui.tray?.player === player && ui.tray.zone === zone;
  return h("button.kf-pile", {
    ...part(view, zone, player, { empty: !cards.length, open }),
    key: `pile/${player}/${zone}`, type: "button", "data-pile": zone, title: name,
    "aria-label": `${name}: ${cards.length}`, "aria-expanded": open,
    onclick: () => act.open({ tray: open ? null : { player, zone } }),
  }, h("span", {}, icon(zone), h("b", {}, cards.length)), h("small", {}, view.words[`piles.${zone}`]));
}

function bar(context, side, player) {
  const { view } = context;
  return h("div.kf-bar", { is: { active: player === view.active } },
    identity(context, side, player),
    counter(view, "aember", player, side.labels.aember,
      icon("aember"), h("b", { "data-count": "aember" }, side.aember), h("small", {}, `/ ${side.key_cost}`)),
    counter(view, "keys", player, side.labels.keys, [0, 1, 2].map((index) =>
      h("span.kf-key", { "data-forged": String(index < side.keys) }, icon("key")))),
    side.check && h("span.kf-check", { "data-part": "check", title: view.words.check_means }, view.words.check),
    counter(view, "chains", player, side.labels.chains,
      h("span", { is: { none: !side.chains } }, icon("chains"), h("b", { "data-count": "chains" }, side.chains))),
    side.effects.length > 0 && h("button.kf-effects", {
      ...part(view, "effects", player), key: `effects/${player}`, type: "button",
      title: side.effects.map((effect) => effect.text).join("\n"),
      "aria-label": `${view.words.effects}: ${side.effects.length}`,
      onclick: () => context.act.open({ tray: { player, zone: "effects" } }),
      onpointerenter: () => context.act.point(side.effects.flatMap((effect) => effect.cards)),
      onpointerleave: () => context.act.point([]),
    }, icon("clock"), h("b", {}, side.effects.length), h("span", {}, side.effects.at(-1).text)),
    h("div.kf-piles", {}, PILES.map((zone) => pile(context, side, player, zone))));
}

function zone(view, name, player, gap, cards) {
  const attributes = { ...part(view, name, player), "data-zone": name, style: `gap:${gap}px` };
  return h(`div.kf-zone.kf-${name}`, { ...attributes, role: "group", "aria-label": view.words[`zones.${name}`] }, cards);
}

function battleline(context, side, player, plan) {
  const { view, act } = context;
  const cards = side.zones.battleline;
  const place = (index) => view.places(player).filter((option) => option.place.index === index).map((option) =>
    h("button.kf-place", {
      key: `place/${player}/${index}`, type: "button", "data-place": index, "data-state": "target",
      title: option.label, "aria-label": option.label,
      style: `width:${plan.placeWidth}px;height:${plan.wedged ? 44 : Math.min(plan.line.height, plan.lineHeight - 12)}px`,
      is: { wedged: plan.wedged },
      onclick: (event) => act.send(event, { do: "choose", option: option.index }),
    }, icon("plus"), plan.placeWidth > 60 && plan.lineHeight > 60 && h("span", {}, option.label)));
  const row = [cards.map((handle, index) => [place(index), piece(context, handle, plan.line)]), place(cards.length)];
  const bare = !cards.length && !view.places(player).length;
  return zone(view, "battleline", player, plan.line.gap, bare ? h("span.kf-empty", {}, view.words.no_creatures) : row);
}

export function half(context, player, plan) {
  const { view } = context;
  const side = view.sides[player];
  const { artifacts, playing } = side.zones;
  const beside = !plan.shelved && artifacts.length > 0;
  const rows = [
    h("div.kf-row.kf-line-row", { style: `flex-basis:${plan.lineHeight}px` },
      battleline(context, side, player, plan),
      beside && zone(view, "artifacts", player, plan.line.gap, artifacts.map((handle) => piece(context, handle, plan.line)))),
    plan.shelved && h("div.kf-shelf", {}, zone(view, "artifacts", player, 4, artifacts.map((handle) => tab(context, handle)))),
    plan.handHeight > 0 && h("div.kf-row.kf-hand-row", { style: `flex-basis:${plan.handHeight}px` },
      plan.held.length > 0 && h("span.kf-row-name", { "aria-hidden": true }, view.words["piles.hand"]),
      [["hand", plan.held], ["playing", playing]].map(([name, cards]) =>
        cards.length > 0 && zone(view, name, player, plan.hand.gap, cards.map((handle) => piece(context, handle, plan.hand))))),
    bar(context, side, player),
  ];
  const near = player === view.bottom;
  return h("section.kf-half", { key: `half/${player}`, "data-player": player, "aria-label": side.name, is: { near } },
    near ? rows : rows.reverse());
}
