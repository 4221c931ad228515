// The view of RulingFinder: all the rulings by theme, or whatever a search has found.
/** @import { Child } from "../base/dom.js" */
/** @import { Host } from "../base/host.js" */
/** @import { View } from "../cards/reference_page.js" */
/** @import { CardLink, RuleLink, RulingLink, Visit } from "../cards/links.js" */
import { h } from "../base/dom.js";
import { cardLinks, group, ruleLinks, rulingLinks } from "../cards/links.js";
import { showReference } from "../cards/reference_page.js";

/** @typedef {{ said: string, rulings: RulingLink[], cards: CardLink[], rules: RuleLink[] }} Found */

/** @type {(found: Found, visit: Visit) => Child} */
const results = ({ said, rulings, cards, rules }, visit) =>
  h(
    "div.kf-rulings-found",
    {},
    cards.length + rules.length > 0 && h("div.kf-link-chips", {}, cardLinks(cards, visit), ruleLinks(rules, visit)),
    h("p", { role: "status" }, said),
    rulings.length > 0 && h("div.kf-link-rows", {}, rulingLinks(rulings, visit)),
  );

/** @type {(themes: { title: string, rulings: RulingLink[] }[], visit: Visit) => Child} */
const byTheme = (themes, visit) =>
  h(
    "div.kf-ruling-themes",
    {},
    themes.map(({ title, rulings }) => group(title, "rows", rulingLinks(rulings, visit))),
  );

/** @type {(parts: any, view: View) => Child} */
const contents = ({ words, themes, found, searched }, { search, searching, visit }) =>
  h(
    "div.kf-rulings",
    {},
    search({ label: words.search, hint: words.hint, text: searched }),
    h("div", { "aria-busy": searching }, found ? results(found, visit) : byTheme(themes, visit)),
  );

/** @type {(host: Host, el: HTMLElement) => () => void} */
export const render = (host, el) => showReference(host, el, "rulings", contents);
