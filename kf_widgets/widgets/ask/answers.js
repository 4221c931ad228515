// The first answer in full, and any other as a row.
/** @import { Attributes, Child } from "../base/dom.js" */
/** @import { Visit } from "../cards/links.js" */
/** @import { First, Row, Words } from "./types.js" */
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { factsAndText } from "../cards/card.js";
import { face } from "../cards/face.js";
import { portrait, ruleLinks } from "../cards/links.js";

const [WIDTH, HEIGHT] = [170, 238];
const SYMBOLS = { rule: "rule", ruling: "why", card: "deck" };
const LINK_ATTRIBUTES = { rule: "data-rule", ruling: "data-ruling", card: "data-card-link" };

/** @type {(label: string, symbol: string, attributes: Attributes) => Child} */
export const button = (label, symbol, attributes) =>
  h("button.kf-button", { type: "button", ...attributes }, icon(symbol), label);

/** @type {(answer: Row, visit: Visit) => Attributes} */
const opening = ({ kind, id }, visit) => ({
  type: "button",
  [LINK_ATTRIBUTES[kind]]: id,
  onclick: () => visit(`${kind}/${id}`),
});

/** @type {(answer: Row, visit: Visit) => Child} */
export function answerRow(answer, visit) {
  const { kind, id, title, text, verdict, note } = answer;
  const detail = note ?? text;
  return h(
    "button.kf-link-row.kf-reply-row",
    { key: `${kind}/${id}`, "data-reply": `${kind}/${id}`, ...opening(answer, visit) },
    icon(SYMBOLS[kind]),
    h("span", {}, title, " ", verdict && h("b", {}, verdict), detail && h("small.kf-reference-note", {}, detail)),
    icon("next"),
  );
}

/** @type {(answer: First, words: Words) => Child} */
function wording({ card, labels, asked, verdict, text }, words) {
  if (card) return factsAndText(card, labels, words);
  return [
    asked && h("p.kf-reply-asked", {}, asked),
    h("p.kf-reply-text", {}, verdict && h("b", {}, `${verdict} `), text),
  ];
}

/** @type {(answer: First, words: Words, visit: Visit) => Child} */
export function firstAnswer(answer, words, visit) {
  const { kind, id, card, play } = answer;
  const main = { is: { primary: true }, "data-do": "play", "data-ruling": kind === "ruling" && id };
  return h(
    "article.kf-reply",
    { "data-reply": `${kind}/${id}` },
    card && h("div.kf-reply-face", { "aria-hidden": true }, face(card, answer.labels, WIDTH, HEIGHT)),
    h(
      "header",
      {},
      h("div.kf-link-title", {}, answer.label),
      h("div.kf-heading", { role: "heading", "aria-level": 2 }, answer.title),
    ),
    wording(answer, words),
    answer.caveats.map((text) => h("p.kf-ask-note", { key: text }, text)),
    h(
      "div.kf-ask-actions",
      {},
      play && button(card ? words.try_card : words.play, "play", { ...main, onclick: () => visit(play) }),
      card && h("button.kf-link-chip", opening(answer, visit), portrait(card), words.card_page),
      ruleLinks(answer.rules, visit),
    ),
    h("p.kf-reference-note", {}, answer.source),
  );
}
