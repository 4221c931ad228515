// The view of RuleCard (rule_page.py): one rule, and in the glossary a list of rules under a search box.
/** @import { Child } from "../base/dom.js" */
/** @import { Host } from "../base/host.js" */
/** @import { View } from "../cards/reference_page.js" */
/** @import { RuleLink } from "../cards/links.js" */
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { linkButton } from "../base/link_button.js";
import { cardLinks, group } from "../cards/links.js";
import { showReference } from "../cards/reference_page.js";

/** @type {(name: string, rule: RuleLink, view: View, attributes?: object) => Child} */
const selector = (name, { id, title }, { send }, attributes) =>
  h(
    name,
    { key: id, type: "button", "data-entry": id, onclick: () => send({ do: "select", id }), ...attributes },
    title,
  );

/** @type {(parts: any, view: View) => Child} */
function ruleText({ rule, words, link }, view) {
  const related = rule.see.map((/** @type {RuleLink} */ each) => selector("button.kf-link-chip", each, view));
  return [
    h(
      "header",
      {},
      h("div.kf-heading", { role: "heading", "aria-level": 3 }, rule.title),
      linkButton(link, { bare: true }),
    ),
    h("p.kf-rule-wording", {}, rule.text),
    rule.inferred && h("p.kf-reference-note.kf-inferred", {}, h("b", {}, words.inferred), ` ${words.inferred_means}`),
    rule.source && h("p.kf-reference-note", {}, icon("rule"), " ", rule.source),
    group(words.cards, "chips", cardLinks(rule.cards, view.visit)),
    group(words.see, "chips", related),
    rule.example && h("b.kf-example-mark", {}, `${words.example} ↓`),
  ];
}

/**
 * The list is one stop for Tab.
 * @param {KeyboardEvent & { target: Element }} event
 */
function byArrows(event) {
  const next = { ArrowDown: event.target.nextElementSibling, ArrowUp: event.target.previousElementSibling }[event.key];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}

/** @type {(parts: any, view: View) => Child} */
function list({ entries, rule, words, searched }, view) {
  /** @type {(each: RuleLink, index: number) => Child} */
  const entry = (each, index) =>
    selector("button", each, view, { "aria-current": each.id === rule?.id, tabindex: index ? -1 : 0 });
  // With a new key for each search, its results start at their top.
  const attributes = {
    key: searched,
    role: "group",
    "aria-label": words.title,
    "aria-busy": view.searching,
    onkeydown: byArrows,
  };
  return h(
    "div.kf-rule-list",
    {},
    view.search({ label: words.search, hint: words.search_hint, text: searched }),
    h("div.kf-rule-entries", attributes, entries.map(entry)),
  );
}

/** @type {(parts: any, view: View) => Child} */
const contents = (parts, view) =>
  h(
    "div.kf-rule-card",
    {},
    parts.entries && list(parts, view),
    h(
      "article.kf-rule-text",
      { "aria-live": "polite" },
      parts.rule ? ruleText(parts, view) : h("p", { role: "status" }, parts.nothing),
    ),
  );

/** @type {(host: Host, el: HTMLElement) => () => void} */
export const render = (host, el) => showReference(host, el, "rule", contents);
