// Cards as things to point at and click: whole, as an upgrade's tab, or as an artifact on the shelf.
import { h } from "../base/dom.js";
import { describe, face } from "../cards/face.js";
import { icon } from "../base/icons.js";

const BADGES = { target: "target", picked: "tick", able: "play" };

/** The attributes and the badge that every clickable card has. */
function behaviour({ view, ui, act }, card) {
  const { handle } = card;
  const target = Boolean(view.optionFor(handle));
  const able = view.canAct(handle);
  const source = view.choice?.source === handle;
  const picked = Boolean(view.choice?.picked.includes(handle));
  const state = (target && "target") || (picked && "picked") || (able && "able");
  const blamed = view.notice?.number !== ui.dismissed && view.notice?.cards.includes(handle);
  const attributes = {
    key: `card/${handle}`,
    type: "button",
    "data-card": card.id,
    "data-handle": handle,
    "data-state": state || "idle",
    "data-house": card.house,
    "aria-label": describe(card, view.words) + (state ? ` ${view.words[`card.${state}`]}` : ""),
    "aria-expanded": view.moves(handle).length ? ui.menu === handle : null,
    is: {
      target, able, source, picked,
      muted: Boolean(view.choice?.options.some((option) => option.card)) && !state && !source,
      exhausted: card.tokens.exhausted,
      selected: ui.menu === handle,
      changed: view.changed.includes(handle),
      lit: view.lit(handle) || ui.pointed.includes(handle) || blamed,
    },
    onclick: (event) => act.clickCard(event, handle),
    onpointermove: (event) => act.hover(event, handle),
    onpointerleave: () => act.inspect(null),
    onfocus: (event) => event.target.matches(":focus-visible") && act.inspect(handle),
    onblur: () => act.inspect(null),
  };
  return [attributes, state && h("span.kf-badge", {}, icon(BADGES[state]))];
}

export function tab(context, handle) {
  const card = context.view.card(handle);
  if (!card) return h("span.kf-tab", { "data-facedown": true }, h("span", {}, context.view.words["card.facedown"]));
  const [attributes, badge] = behaviour(context, card);
  return h("button.kf-tab", attributes, icon(card.house), h("span", {}, card.title),
    Object.entries(card.tokens).map(([name, { value }]) => h("b", { "data-token": name }, icon(name), value !== true && value)),
    card.under?.length > 0 && h("b", {}, icon("deck"), card.under.length), badge);
}

export function piece(context, handle, size) {
  const { view } = context;
  const card = view.card(handle);
  if (!card) {
    const style = `width:${size.width}px;height:${size.height}px`;
    return h("span.kf-back", { style, role: "img", "aria-label": view.words["card.facedown"] }, icon("key"));
  }
  const beneath = [...(card.upgrades ?? []), ...(card.under ?? [])];
  const tabHeight = Math.min(16, Math.floor((size.height * 0.4) / beneath.length));
  const tall = size.height - beneath.length * tabHeight;
  const turned = card.tokens.exhausted && size.turns;
  const [width, height] = turned ? [Math.min(size.width, tall), size.height] : [size.width, tall];
  const [attributes, badge] = behaviour(context, card);
  Object.assign(attributes.is, { turned, tilted: card.tokens.exhausted && !turned });
  attributes.style = `width:${turned ? height : width}px;height:${turned ? width : height}px`;
  return h("div.kf-slot", { key: `slot/${handle}`, style: `--tab:${tabHeight}px` },
    h("button.kf-card", attributes, face(card, view.words, width, height), badge),
    beneath.map((other) => tab(context, other)));
}

/** A small button that opens a rule. */
export function ruleLink({ view, act }, id, place, tabindex) {
  if (!id) return null;
  const label = `${view.words.rule}: ${view.rule(id).title}`;
  const attributes = { key: `rule/${place}`, type: "button", "data-rule": id, title: label, "aria-label": label, tabindex };
  return h("button.kf-rule-link", { ...attributes, onclick: () => act.open({ rule: id }) }, icon("rule"));
}
