// The view of RuleCard (rule_page.py): one rule, and in the glossary a list of all of them with a search box.
import { connect } from "../base/connection.js";
import { h, patch } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { searchBox } from "../base/search_box.js";

/** As text/folding.py, which has folded the entries. */
const fold = (text) => text.normalize("NFKD").toLowerCase().replaceAll("æ", "ae").replaceAll("ł", "l").replace(/[^\p{L}\p{N}]|\p{Lm}/gu, "");

/** Rules that go by the very name come first, then those with it in a name, then those whose text has every word. */
export function found(entries, typed) {
  const query = typed.replace(/\bamber/gi, "aember");
  const [whole, words] = [fold(query), query.split(/\s+/).map(fold).filter(Boolean)];
  if (!whole) return entries;
  const rank = ({ names, text }) => [
    names.includes(whole),
    names.some((name) => name.includes(whole)),
    words.every((word) => text.includes(word) || names.some((name) => name.includes(word))),
  ].indexOf(true);
  return [0, 1, 2].flatMap((wanted) => entries.filter((entry) => rank(entry) === wanted).sort((a, b) => b.basic - a.basic));
}

function ruleText(rule, words, select) {
  return h("article.kf-rule-text", { "aria-live": "polite" },
    h("div.kf-heading", { role: "heading", "aria-level": 3 }, rule.title),
    h("p", {}, rule.text),
    rule.inferred && h("p.kf-inferred", {}, h("b", {}, words.inferred), ` ${words.inferred_means}`),
    h("small", {}, icon("rule"), " ", [rule.rulebook, rule.on_sheet && words.on_sheet, rule.id].filter(Boolean).join(" · ")),
    rule.see.length > 0 && h("div.kf-see", {}, h("small", {}, `${words.see}:`), rule.see.map(({ id, title }) =>
      h("button", { key: id, type: "button", "data-entry": id, onclick: () => select(id) }, title))),
    rule.example && h("b.kf-example-mark", {}, `${words.example} ↓`));
}

export function render(host, el) {
  let query = "";
  const connection = connect(host, draw);
  const select = (id) => connection.send({ do: "select", id });

  function list({ entries, rule, words }) {
    const shown = found(entries, query);
    return h("div.kf-rule-list", {},
      searchBox({
        label: words.search, hint: words.search_hint, text: query,
        onSearch: (text) => {
          query = text;
          draw();
          el.querySelector("ul").scrollTop = 0;
        },
        onEnter: () => shown.length > 0 && select(shown[0].id),
      }),
      h("ul", { "aria-label": words.title, onkeydown: byArrows },
        shown.map(({ id, title }, index) => h("li", { key: id },
          h("button", { type: "button", "data-entry": id, "aria-current": String(id === rule.id), tabindex: index ? -1 : 0, onclick: () => select(id) }, title))),
        !shown.length && h("li.kf-quiet", { role: "status" }, words.nothing_found)));
  }

  // The list is one stop for Tab.
  function byArrows(event) {
    const item = event.target.closest("li");
    const next = { ArrowDown: item?.nextSibling, ArrowUp: item?.previousSibling }[event.key];
    if (!next) return;
    event.preventDefault();
    next.firstChild.focus();
  }

  function draw() {
    const parts = host.parts();
    patch(el, [
      h("div.kf.kf-rule-card", { lang: parts.language, "data-kf": "rule", "data-lm-suppress-shortcuts": true, is: { listed: parts.entries } },
        parts.entries && list(parts),
        connection.state === "lost" ? h("article.kf-rule-text", { role: "alert" }, parts.words.lost) : ruleText(parts.rule, parts.words, select)),
    ]);
  }

  host.listen(draw);
  draw();
  return () => connection.close();
}
