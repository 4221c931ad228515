// The view of AskPage: one box, and under it the answers, or else examples and all the rulings by theme.
/** @import { Child } from "../base/dom.js" */
/** @import { Host } from "../base/host.js" */
/** @import { View } from "../cards/reference_page.js" */
/** @import { RulingLink, Visit } from "../cards/links.js" */
/** @import { Link } from "../base/surroundings.js" */
/** @import { Found, Words } from "./types.js" */
import { h } from "../base/dom.js";
import { linkButton } from "../base/link_button.js";
import { cardLinks, group, ruleLinks, rulingLinks } from "../cards/links.js";
import { showReference } from "../cards/reference_page.js";
import { answerRow, button, firstAnswer } from "./answers.js";
import { fight } from "./fight.js";

// In milliseconds. A half-typed word would get another answer than the whole one.
const TYPING_RESTS = 350;

/** @type {(words: Words, visit: Visit) => Child} */
const toGlossary = (words, visit) =>
  button(words.glossary, "rule", { "data-do": "glossary", onclick: () => visit("glossary") });

/** @type {(found: Found, words: Words, visit: Visit) => Child} */
const declining = ({ note, named }, words, visit) =>
  h(
    "div.kf-reply.is-declined",
    { "data-declined": true },
    h("p.kf-heading", {}, note),
    h("p", {}, words.other_words),
    h(
      "div.kf-ask-actions",
      {},
      toGlossary(words, visit),
      // The named cards have a button of their own.
      !named && button(words.empty_lab, "edit", { "data-do": "lab", onclick: () => visit("lab/new") }),
    ),
  );

/** @type {(named: NonNullable<Found["named"]>, words: Words, visit: Visit) => Child} */
const namedCards = ({ cards, lab }, words, visit) =>
  group(words.named, "chips", [
    cardLinks(cards, visit),
    button(words.to_lab, "edit", { "data-do": "lab", onclick: () => visit(lab) }),
  ]);

/** @type {(mentions: NonNullable<Found["mentions"]>, visit: Visit) => Child} */
const mentioning = ({ title, cards, rules, rulings }, visit) =>
  h(
    "section.kf-ask-mentions",
    { "aria-label": title },
    h("div.kf-link-title", { "aria-hidden": true }, title),
    cards.length + rules.length > 0 && h("div.kf-link-chips", {}, cardLinks(cards, visit), ruleLinks(rules, visit)),
    rulings.length > 0 && h("div.kf-link-rows", {}, rulingLinks(rulings, visit)),
  );

/** @type {(parts: { found: Found, words: Words, link?: Link }, view: View) => Child} */
function results({ found, words, link }, view) {
  const { visit } = view;
  const rows = found.others.map((each) => answerRow(each, visit));
  return h(
    "div.kf-ask-column",
    { key: "found" },
    found.declined ? declining(found, words, visit) : found.note && h("p.kf-ask-note", {}, found.note),
    found.fight && fight(found.fight, words, view),
    found.first && firstAnswer(found.first, words, visit),
    h("div.kf-ask-link", {}, linkButton(link)),
    found.named && namedCards(found.named, words, visit),
    group(words.others, "rows", rows),
    found.mentions && mentioning(found.mentions, visit),
  );
}

/** @type {(parts: any, view: View) => Child} */
function beforeAsking({ words, examples, themes }, { searchFor, visit }) {
  /** @type {(text: string) => Child} */
  function example(text) {
    /** @param {{ currentTarget: Element }} event */
    function onclick({ currentTarget }) {
      // The button is about to go, and the focus should not go with it.
      /** @type {HTMLElement} */ (currentTarget.closest(".kf-ask-below")).focus({ preventScroll: true });
      searchFor(text);
    }
    return h("button.kf-link-chip", { key: text, type: "button", "data-example": true, onclick }, text);
  }
  /** @type {(theme: { title: string, rulings: RulingLink[] }) => Child} */
  const theme = ({ title, rulings }) => group(title, "rows", rulingLinks(rulings, visit));
  return [
    h(
      "div.kf-ask-column",
      { key: "start" },
      group(words.try, "chips", examples.map(example)),
      h("div", {}, toGlossary(words, visit)),
    ),
    h("div.kf-ruling-themes", {}, themes.map(theme)),
  ];
}

/** @type {(parts: any, view: View) => Child} */
function contents(parts, view) {
  const { words, found, searched } = parts;
  return h(
    "div.kf-ask",
    {},
    view.search({ label: words.label, hint: words.hint, text: searched }, { enterkeyhint: "search" }),
    h("p.kf-spoken", { role: "status" }, found && `${found.note} ${found.said}`),
    h(
      "div.kf-ask-below",
      { "aria-busy": view.searching, tabindex: -1 },
      found ? results(parts, view) : beforeAsking(parts, view),
    ),
  );
}

/** @type {(host: Host, el: HTMLElement) => () => void} */
export const render = (host, el) => showReference(host, el, "rulings", contents, TYPING_RESTS);
