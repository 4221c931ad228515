// What a tap on a card opens: all its text at a size that can be read, and then what can be done with it.
/** @import { Child } from "../base/dom.js" */
/** @import { Card, Context, View } from "./types.js" */
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { ability, face, keywordLine, notes, typeAndTraits } from "../cards/face.js";
import { beneath, remarks } from "./beneath.js";
import { cardPageButton } from "./menu.js";
import { closeButton } from "./pieces.js";
import { scrolling } from "./scrolling.js";

/**
 * The cards that lie with this one in its zone, in their order, each followed by those beneath it.
 * @type {(view: View, handle: number) => number[]}
 */
function company(view, handle) {
  const zones = view.sides.flatMap((side) => Object.values(side.zones));
  const whole = zones.map((zone) => zone.flatMap((each) => [each, ...beneath(view.card(each))]));
  return (whole.find((zone) => zone.includes(handle)) ?? []).filter((each) => each !== null);
}

/** @type {(context: Context, card: Card) => Child} */
function leafing({ view, act }, card) {
  const cards = company(view, card.handle);
  if (cards.length < 2) return null;
  const at = cards.indexOf(card.handle);
  /** @type {(name: string, to: number | undefined) => Child} */
  const step = (name, to) => {
    const attributes = { key: `reader/${name}`, type: "button", "data-action": name, "aria-disabled": !to };
    const onclick = () => to && act.turnTo(to);
    return h("button.kf-round", { ...attributes, "aria-label": view.words[`card.${name}`], onclick }, icon(name));
  };
  return [step("previous", cards[at - 1]), h("small", {}, `${at + 1} / ${cards.length}`), step("next", cards[at + 1])];
}

/**
 * A tab is too thin for a finger, so its card leads to it.
 * @type {(context: Context, card: Card) => Child}
 */
function attached({ view, act }, card) {
  const buttons = beneath(card).map((handle) => {
    const other = view.card(handle);
    if (!other) return null;
    // In its house's color, the card that a token creature hides would look like something to do.
    const hidden = handle === card.really;
    const house = hidden ? null : other.house;
    const attributes = { key: `reader/${handle}`, type: "button", "data-house": house, "data-read": other.id };
    const symbol = icon(view.optionFor(other.handle) ? "target" : hidden ? "hidden" : "under");
    const label = hidden ? `${view.words["card.facedown"]}: ${other.title}` : other.title;
    return h("button.kf-button", { ...attributes, onclick: () => act.turnTo(other.handle) }, symbol, label);
  });
  return h("div.kf-attached", {}, buttons);
}

/**
 * A card that is no answer can be tried too: the refusal says why not.
 * @type {(context: Context, card: Card) => Child}
 */
function answer({ view, act }, { handle }) {
  const option = view.optionFor(handle);
  const attributes = {
    key: "reader/choose",
    type: "button",
    "data-action": option ? "choose" : "why-not",
    "aria-disabled": false,
    is: { primary: option },
    ...act.choosing(handle),
  };
  const label = option ? [icon("target"), view.words["card.choose"]] : [icon("why"), view.words["card.why_not"]];
  return h("div.kf-menu", {}, h("p.kf-reason", {}, view.prompt), h("button.kf-button", attributes, label));
}

/** @type {(context: Context, card: Card) => Child} */
function reading(context, card) {
  const { view, ui } = context;
  const keywords = keywordLine(card);
  const text = [keywords && h("b.kf-line", {}, keywords), card.text.map(ability)];
  return [
    h(
      "div.kf-reader-card",
      {},
      face({ ...card, text: [], keywords: [] }, view.words, 104, 140),
      h(
        "div",
        {},
        h("div.kf-heading", {}, card.title, card.other_title && [" ", h("small", {}, card.other_title)]),
        h("small", {}, typeAndTraits(card)),
        (keywords || card.text.length > 0) && h("div.kf-text", {}, text),
      ),
    ),
    remarks(card),
    !ui.sample && attached(context, card),
    notes(card, view.words, view.rule),
  ];
}

/** @type {(context: Context, menu: (context: Context) => Child) => Child} */
export function reader(context, menu) {
  const { view, ui, act } = context;
  const card = ui.sample ?? view.card(ui.menu);
  if (!card) return null;
  const close = () => act.open(ui.sample ? { sample: null } : { menu: null });
  return h(
    "div.kf-scrim.kf-reader-scrim",
    { onclick: act.onBackdrop(close) },
    h(
      "div.kf-reader.kf-panel",
      { "data-part": "inspector", role: "dialog", "aria-label": card.title },
      scrolling(view, "div.kf-reader-body", { key: card.handle }, reading(context, card)),
      !ui.sample && !card.apart && (view.asksForCard ? answer(context, card) : menu(context)),
      h(
        "footer",
        {},
        cardPageButton(context, card),
        !ui.sample && leafing(context, card),
        closeButton(context, "reader", close),
      ),
    ),
  );
}
