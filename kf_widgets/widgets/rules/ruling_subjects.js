// The view of RulingSubjects (ruling_page.py).
/** @import { Host } from "../base/host.js" */
import { h } from "../base/dom.js";
import { cardLinks, group, ruleLinks } from "../cards/links.js";
import { showReference } from "../cards/reference_page.js";

/** @type {(host: Host, el: HTMLElement) => () => void} */
export const render = (host, el) =>
  showReference(host, el, "subjects", ({ words, cards, rules }, { visit }) =>
    h(
      "div.kf-ruling-subjects",
      {},
      group(words.cards, "chips", cardLinks(cards, visit)),
      group(words.rules, "chips", ruleLinks(rules, visit)),
    ),
  );
