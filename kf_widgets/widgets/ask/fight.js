// One creature against another, each way round.
/** @import { Child } from "../base/dom.js" */
/** @import { Visit } from "../cards/links.js" */
/** @import { View } from "../cards/reference_page.js" */
/** @import { Attack, Found, Words } from "./types.js" */
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { portrait } from "../cards/links.js";
import { button } from "./answers.js";

// In a narrower page, an open log would push the other way round out of sight.
const ROOM_FOR_A_LOG = 620;

/** @type {(line: Attack["lines"][number], index: number, visit: Visit) => Child} */
const logLine = ({ text, rule }, index, visit) =>
  h(
    "button",
    { key: index, type: "button", "data-rule": rule.id, onclick: () => visit(`rule/${rule.id}`) },
    h("span", {}, text),
    h("small.kf-reference-note", {}, rule.title),
    icon("rule"),
  );

/** @type {(attack: Attack) => Child} */
const possibleEnds = ({ ends, ends_title }) =>
  ends.length > 0 &&
  h(
    "div.kf-attack-ends",
    {},
    h("p", {}, ends_title),
    ends.map(({ route, changes }, key) => h("p", { key }, h("b", {}, route), h("br", {}), changes.join("; "))),
  );

/** @type {(attack: Attack, asked: boolean, words: Words, view: View) => Child} */
function oneWay(attack, asked, words, { visit, width }) {
  const [attacker, defender] = attack.fighters.map((card, key) => h("span", { key }, portrait(card)));
  const play = { is: { primary: asked }, "data-do": "play", onclick: () => visit(`fight/${attack.id}`) };
  const lines = attack.lines.map((line, index) => logLine(line, index, visit));
  const open = (asked && width >= ROOM_FOR_A_LOG) || attack.survivors === "forbidden";
  return h(
    "section.kf-attack",
    { key: attack.id, "data-attack": attack.id, "data-survivors": attack.survivors, "aria-label": attack.title },
    h("header", {}, attacker, icon("next"), defender, h("b", {}, attack.title)),
    h("div.kf-heading", { role: "heading", "aria-level": 2 }, attack.verdict),
    attack.why.length > 0 && h("p.kf-ask-note", { "data-why": true }, attack.why.join(" ")),
    attack.aftermath && h("p.kf-reply-text", {}, attack.aftermath),
    possibleEnds(attack),
    h("div.kf-ask-actions", {}, button(words.play, "play", play)),
    h("details", { open }, h("summary", {}, words.log), lines),
  );
}

/** @type {(fight: NonNullable<Found["fight"]>, words: Words, view: View) => Child} */
export const fight = ({ attacks, notes: [table, ...trust] }, words, view) =>
  h(
    "article.kf-reply",
    { key: "fight", "data-fight": true },
    h("header", {}, h("div.kf-link-title", {}, words.fight), h("p.kf-reference-note", {}, table)),
    attacks.map((attack, index) => oneWay(attack, index === 0, words, view)),
    h("p.kf-reference-note", {}, trust.join(" ")),
  );
