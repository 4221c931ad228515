// The view of CardWidget: a card's page.
/** @import { Child } from "../base/dom.js" */
/** @import { Host } from "../base/host.js" */
/** @import { View } from "./reference_page.js" */
/** @import { RuleLink, RulingLink, Visit } from "./links.js" */
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { linkButton } from "../base/link_button.js";
import { ability, describe, face, facts, keywordLine, typeAndTraits } from "./face.js";
import { group, ruleLinks, rulingLinks } from "./links.js";
import { showReference } from "./reference_page.js";

/**
 * @typedef {object} CardPage
 * @property {Record<"lab" | "no_text" | "keywords" | "errata" | "rules" | "printings" | "no_rulings" | "about" | "appears" | "paraphrase", string>} words
 * @property {string[]} other_titles
 * @property {string[]} misprints
 * @property {{ id: string, text: string }[]} errata
 * @property {Record<"about" | "appears", RulingLink[]>} rulings
 * @property {RuleLink[]} rules
 * @property {{ set: string, place: string }[]} printings
 */
/** @typedef {{ name: string, rule: string }} Keyword */

const [WIDTH, HEIGHT] = [256, 358];

/**
 * A card's house, type, numbers and text.
 * @type {(card: any, labels: Record<string, string>, words: { no_text: string, paraphrase?: string }) => Child}
 */
export function factsAndText(card, labels, { no_text, paraphrase }) {
  const keywords = keywordLine(card);
  const numbers = /** @type {[string, string][]} */ (facts(card, labels));
  return [
    h(
      "ul.kf-card-facts",
      {},
      h("li", { "data-house": card.house }, h("span.kf-emblem", {}, icon(card.house)), card.house_name),
      h("li", {}, typeAndTraits(card)),
      numbers.map(([symbol, text]) => h("li", {}, icon(symbol), text)),
    ),
    h(
      "div.kf-card-text",
      {},
      keywords && h("b", {}, keywords),
      card.text.map(ability),
      keywords || card.text.length ? paraphrase && h("small.kf-reference-note", {}, paraphrase) : no_text,
    ),
  ];
}

/** @type {(card: any, labels: Record<string, string>, page: CardPage) => Child} */
const printed = (card, labels, { words, other_titles, misprints }) =>
  h(
    "header.kf-card-printed",
    {},
    h(
      "div",
      {},
      h("div.kf-heading", { role: "heading", "aria-level": 3 }, card.title),
      h("p.kf-reference-note", {}, [...other_titles, ...misprints].join(" · ")),
    ),
    factsAndText(card, labels, words),
  );

/** @type {(keyword: Keyword, text: string, visit: Visit) => Child} */
const meaning = ({ name, rule }, text, visit) =>
  h(
    "button.kf-link-row",
    { key: rule, type: "button", "data-rule": rule, onclick: () => visit(`rule/${rule}`) },
    h("span", {}, h("b", {}, `${name}. `), text),
    icon("next"),
  );

/** @type {(parts: any, view: View) => Child} */
function contents(parts, { visit }) {
  const card = { ...parts["face/1"], ...parts["card/1"] };
  /** @type {CardPage} */
  const page = parts.page;
  const { words, errata, rulings } = page;
  const meanings = card.keywords.map((/** @type {Keyword} */ each) =>
    meaning(each, parts[`rule/${each.rule}`].text, visit),
  );
  const corrections = errata.map(({ id, text }) => h("p", { key: id, "data-erratum": id }, text));
  const printings = page.printings.map(({ set, place }) =>
    h("p.kf-printing", {}, h("span", {}, set), h("span.kf-reference-note", {}, place)),
  );
  const toLab = { type: "button", "data-do": "lab", onclick: () => visit(`lab/card/${card.id}`) };
  return h(
    "article.kf-card-article",
    {},
    h(
      "div.kf-card-shown",
      {},
      h("div", { role: "img", "aria-label": describe(card, parts.words) }, face(card, parts.words, WIDTH, HEIGHT)),
      h("button.kf-button.is-primary", toLab, icon("edit"), words.lab),
      linkButton(parts.link),
    ),
    h(
      "div.kf-card-about",
      {},
      printed(card, parts.words, page),
      group(words.keywords, "rows", meanings),
      group(words.errata, "rows", corrections),
      group(
        words.about,
        "rows",
        rulings.about.length ? rulingLinks(rulings.about, visit) : [h("p.kf-reference-note", {}, words.no_rulings)],
      ),
      group(words.rules, "chips", ruleLinks(page.rules, visit)),
      group(words.printings, "rows", printings),
      group(words.appears, "rows", rulingLinks(rulings.appears, visit)),
    ),
  );
}

/** @type {(host: Host, el: HTMLElement) => () => void} */
export const render = (host, el) => showReference(host, el, "card", contents);
