// The strip next to a player's bar, for what only some games have: the tide and other conditions, and reference cards.
/** @import { Child } from "../base/dom.js" */
/** @import { Condition, Context, Handle, Seat, Side } from "./types.js" */
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { measure } from "../cards/fit.js";
import { part, ruleLink, tab } from "./pieces.js";

// The size of a name's letters, and about how wide a chip or a tab is without its name.
const [LETTERS, AROUND_A_NAME] = [11, 42];

/** @type {(side: Side) => boolean} */
export const hasStrip = ({ conditions, zones }) =>
  conditions.length + zones.references.length + zones.prophecies.length > 0;

/** @type {(context: Context, player: Seat, condition: Condition) => Child} */
function chip({ view, act }, player, { id, state, name, short, text }) {
  const able = id === "tide" && player === view.active && view.raising?.refusals.length === 0;
  const attributes = {
    ...part(view, id, player, { able }),
    key: `${id}/${player}`,
    type: "button",
    "data-condition": state,
    title: text,
    "aria-label": `${name}. ${text}`,
    onclick: () => act.open({ tray: { player, zone: "conditions" } }),
  };
  const badge = able && h("span.kf-badge", {}, icon("play"));
  return h(
    "button.kf-condition",
    attributes,
    icon(id),
    h("span.kf-condition-name", {}, name),
    short && h("b", {}, short),
    badge,
  );
}

/**
 * The two sides of one card stand together. While one of them is active, the other faces the table.
 * @type {(context: Context, sides: Handle[]) => Child}
 */
function prophecyCard(context, sides) {
  const active = sides.some((handle) => context.view.card(handle)?.under);
  const tabs = sides.map((handle) => tab(context, handle, "prophecy"));
  return h("div.kf-prophecy", { key: `prophecy/${sides[0]}`, is: { active } }, tabs);
}

/** @type {(context: Context, player: Seat, plan: { shelfHeight: number }) => Child} */
export function strip(context, player, { shelfHeight }) {
  const { view, shape } = context;
  const side = view.sides[player];
  if (!hasStrip(side)) return null;
  const { references, prophecies } = side.zones;
  const pairs = prophecies.flatMap((_, at) => (at % 2 ? [] : [prophecies.slice(at, at + 2)]));
  const names = [
    ...side.conditions.map(({ name, short }) => name + short),
    ...[...references, ...prophecies].map((handle) => view.card(handle)?.title ?? ""),
  ];
  const wanted = names.reduce((sum, name) => sum + measure(name, 700) * LETTERS + AROUND_A_NAME, 0) * shape.grow;
  const named = { ...part(view, "prophecies", player), role: "group", "aria-label": view.words["zones.prophecies"] };
  return h(
    "div.kf-shelf.kf-strip",
    { style: `height:${shelfHeight}px`, is: { crowded: wanted > shape.table, foretelling: pairs.length > 0 } },
    side.conditions.map((condition) => chip(context, player, condition)),
    references.map((handle) => tab(context, handle, view.card(handle)?.reference)),
    pairs.length > 0 &&
      h(
        "div.kf-prophecies",
        named,
        pairs.map((sides) => prophecyCard(context, sides)),
      ),
  );
}

/** @type {(context: Context) => Child} */
function raising(context) {
  const { view, act } = context;
  if (!view.raising) return null;
  const { kind, label, refusals } = view.raising;
  const attributes = {
    key: "move/tide",
    type: "button",
    "data-move": kind,
    "aria-disabled": refusals.length > 0,
    is: { primary: !refusals.length },
    ...act.deciding({ do: "move", kind, subject: null }),
  };
  return [
    h("button.kf-button", attributes, icon(refusals.length ? "forbidden" : "tide"), label),
    refusals.map(({ text, rule }, at) => h("p.kf-reason", {}, text, ruleLink(context, rule, `tide/${at}`))),
  ];
}

/**
 * What the chips mean, with the move that raises the tide.
 * @type {(context: Context, player: Seat) => Child}
 */
export function conditionsInWords(context, player) {
  const items = context.view.sides[player].conditions.map(({ id, name, text, rule }) => {
    const words = [h("b", {}, name), h("p", {}, text, ruleLink(context, rule, id))];
    const move = id === "tide" && player === context.view.active && raising(context);
    return h("li", { key: id }, icon(id), h("div", {}, words, move));
  });
  return h("ul.kf-standing-list.kf-conditions", {}, items);
}
