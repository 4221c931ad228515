// Cards as things to click: whole, as an upgrade's tab, or as an artifact on the shelf.
/** @import { Attributes, Child } from "../base/dom.js" */
/** @import { Card, CardSize, Context, Handle, View } from "./types.js" */
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { describe, face } from "../cards/face.js";
import { leastWidths } from "../cards/fit.js";

const MOST_TABS = 2;
// On a lower card, tabs with titles would leave too little for its own name and numbers.
const ROOM_FOR_TABS = 56;
const BADGES = { target: "target", picked: "tick", able: "play" };

/**
 * Names a part of the table, so that the spotlight can point at it: "keys" for both players', "keys/0" for one's.
 * @type {(view: View, name: string, player?: number, is?: Record<string, unknown>) => Attributes}
 */
export function part(view, name, player, is = {}) {
  return { "data-part": name, is: { ...is, lit: view.lit(name) || view.lit(`${name}/${player}`) } };
}

/**
 * How a card is marked.
 * @param {Context} context
 * @param {Card} card
 */
function marksOf({ view, ui }, { handle, tokens }) {
  const target = Boolean(view.optionFor(handle));
  const able = view.canAct(handle);
  const source = view.choice?.source === handle;
  const picked = Boolean(view.choice?.picked.includes(handle));
  const blamed = view.notice?.number !== ui.dismissed && view.notice?.cards.includes(handle);
  return {
    target,
    able,
    source,
    picked,
    muted: view.asksForCard && !(target || picked || able || source),
    exhausted: Boolean(tokens.exhausted),
    selected: ui.menu === handle,
    changed: view.changed.includes(handle),
    lit: Boolean(view.lit(handle) || ui.pointed.includes(handle) || blamed),
  };
}

/**
 * The attributes and the badge that every clickable card has.
 * @type {(context: Context, card: Card, is: Record<string, boolean>) => [Attributes, Child]}
 */
function behaviour({ view, act }, card, is) {
  const { handle } = card;
  const state = is.target ? "target" : is.picked ? "picked" : is.able ? "able" : null;
  const attributes = {
    key: `card/${handle}`,
    type: "button",
    "data-card": card.id,
    "data-handle": handle,
    "data-state": state ?? "idle",
    "data-house": card.house,
    "aria-label": describe(card, view.words) + (state ? ` ${view.words[`card.${state}`]}` : ""),
    "aria-expanded": view.asksForCard ? null : is.selected,
    is,
    onpointerdown: () => act.pressCard(handle),
    onclick: (/** @type {MouseEvent} */ event) => act.clickCard(event, handle),
    oncontextmenu: (/** @type {MouseEvent} */ event) => act.readCard(event, handle),
    onpointermove: (/** @type {PointerEvent} */ event) => act.hover(event, handle),
    onpointerleave: () => act.inspect(null),
    onfocus: (/** @type {{ target: Element }} */ { target }) => target.matches(":focus-visible") && act.inspect(handle),
    onblur: () => act.inspect(null),
  };
  const rank = state === "picked" && view.choice?.ordering && view.choice.picked.indexOf(handle) + 1;
  return [attributes, state && h("span.kf-badge", { is: { rank } }, rank || icon(BADGES[state]))];
}

/** @type {(context: Context, handle: Handle, symbol?: string) => Child} */
export function tab(context, handle, symbol) {
  const card = context.view.card(handle);
  if (!card) return h("span.kf-tab", { "data-facedown": true }, h("span", {}, context.view.words["card.facedown"]));
  const [attributes, badge] = behaviour(context, card, {
    ...marksOf(context, card),
    holding: Boolean(card.under),
    facedown: Boolean(card.face_down),
  });
  const tokens = Object.entries(card.tokens).map(([name, { value }]) =>
    h("b", { "data-token": name }, icon(name), value !== true && value),
  );
  const under = Boolean(card.under?.length) && h("b", {}, icon("deck"), card.under?.length);
  // A phone sizes a tab's letters by these, so that its title fits.
  const { word, halved } = leastWidths(card.title, 700);
  const style = `--word:${word.toFixed(1)};--halved:${halved.toFixed(1)}`;
  const title = h("span.kf-tab-title", {}, card.title);
  return h("button.kf-tab", { ...attributes, style }, icon(symbol ?? card.house), title, tokens, under, badge);
}

/**
 * Many cards under one share a tab, which opens that card in the reader.
 * @type {(context: Context, card: Card) => Child[]}
 */
function tabsBeneath(context, { handle, upgrades = [], under = [] }) {
  const tabs = (under.length > MOST_TABS ? upgrades : [...upgrades, ...under]).map((other) => tab(context, other));
  if (under.length <= MOST_TABS) return tabs;
  const attributes = {
    key: `under/${handle}`,
    type: "button",
    "data-under": under.length,
    "aria-label": `${context.view.words["zones.under"]}: ${under.length}`,
    onclick: (/** @type {MouseEvent} */ event) => {
      event.stopPropagation();
      context.act.readCard(event, handle);
    },
  };
  return [...tabs, h("button.kf-tab", attributes, icon("under"), h("span", {}, `× ${under.length}`))];
}

/** @type {(context: Context, card: Card, size: CardSize) => Child} */
function slot(context, card, size) {
  const { view, shape, keep } = context;
  const beneath = tabsBeneath(context, card);
  const marks = marksOf(context, card);
  const low = size.height < ROOM_FOR_TABS;
  const share = low ? 0.16 : beneath.length > 1 ? 0.4 : 0.25;
  const tabHeight = Math.floor(Math.min(low ? 5 : 16 * shape.grow, (size.height * share) / beneath.length));
  const tall = size.height - beneath.length * tabHeight;
  const turned = marks.exhausted && size.turns;
  const [width, height] = turned ? [Math.min(size.width, tall), size.height] : [size.width, tall];
  const [attributes, badge] = behaviour(context, card, { ...marks, turned, tilted: marks.exhausted && !turned });
  const style = `width:${turned ? height : width}px;height:${turned ? width : height}px`;
  const drawn = keep(`face/${card.handle}`, [card, width, height, shape.grow], () =>
    face(card, view.words, width, height, shape.grow),
  );
  return h(
    "div.kf-slot",
    { key: `slot/${card.handle}`, style: `--tab:${tabHeight}px`, is: { low } },
    h("button.kf-card", { ...attributes, style }, drawn, badge),
    beneath,
  );
}

/** @type {(context: Context, handle: Handle, size: CardSize) => Child} */
export function piece(context, handle, size) {
  const { view, shape, keep } = context;
  const card = view.card(handle);
  if (!card) {
    const style = `width:${size.width}px;height:${size.height}px`;
    return h("span.kf-back", { style, role: "img", "aria-label": view.words["card.facedown"] }, icon("key"));
  }
  const beneath = [...(card.upgrades ?? []), ...(card.under ?? [])];
  const looks = [card, ...beneath.map(view.card)].flatMap((each) =>
    each ? [each, ...Object.values(marksOf(context, each))] : [],
  );
  const inputs = [...looks, size.width, size.height, size.turns, shape.grow, view.words, view.asksForCard];
  return keep(`slot/${handle}`, inputs, () => slot(context, card, size));
}

/**
 * A small button that opens a rule.
 * @type {(context: Context, id: string | null | undefined, place: string, tabindex?: number | null) => Child}
 */
export function ruleLink({ view, act }, id, place, tabindex) {
  if (!id) return null;
  const label = `${view.words.rule}: ${view.rule(id)?.title}`;
  const attributes = { key: `rule/${place}`, type: "button", "data-rule": id, title: label, "aria-label": label };
  return h("button.kf-rule-link", { ...attributes, tabindex, onclick: () => act.open({ rule: id }) }, icon("rule"));
}

/** @type {(context: Context, name: string, close: () => void) => Child} */
export function closeButton({ view }, name, close) {
  const attributes = { key: `close/${name}`, type: "button", "data-action": "close", "aria-label": view.words.close };
  return h("button.kf-round.kf-close", { ...attributes, onclick: close }, icon("close"));
}
