// The view of CardBrowser: filters above a page of cards.
import { connect } from "../base/connection.js";
import { h, patch } from "../base/dom.js";
import { searchBox } from "../base/search_box.js";
import { describe, face } from "./face.js";

export function render(host, el) {
  const connection = connect(host, draw);
  // Past the connection's guard, which would drop letters typed while Python is answering.
  const filter = (name) => (value) => connection.queue({ do: "filter", name, value });

  function draw() {
    const parts = host.parts();
    const { words, labels, status } = parts;
    const turn = (name, page, possible) => h("button.kf-button", {
      type: "button", "data-page": name, "aria-disabled": !possible, onclick: () => possible && connection.send({ do: "page", page }),
    }, labels[name]);
    patch(el, [
      h("div.kf.kf-browser", { lang: parts.language, "data-kf": "browser", "data-lm-suppress-shortcuts": true },
        h("div.kf-filters", {},
          h("label.kf-wide", {}, labels.title,
            searchBox({ label: labels.title, hint: labels.title_hint, text: status.filter.title, onSearch: filter("title"), attributes: { "data-filter": "title" } })),
          parts.choices.map(({ name, label, options }) => h("label", { key: name }, label,
            h("select", { "data-filter": name, value: status.filter[name], onchange: ({ target }) => filter(name)(target.value) },
              [["", labels.any], ...options].map(([value, text]) => h("option", { key: value, value }, text)))))),
        h("div.kf-found", {}, status.printings.map((printings, handle) => {
          const card = { ...parts[`face/${handle}`], ...parts[`card/${handle}`] };
          return h("figure", { key: card.id, "data-card": card.id },
            h("div", { role: "img", "aria-label": describe(card, words) }, face(card, words, 184, 258)),
            h("figcaption", {}, printings));
        })),
        h("footer", {},
          h("b", { role: "status" }, connection.state === "lost" ? words["kernel.lost"] : status.count || labels.nothing),
          h("small", {}, labels.paraphrase),
          turn("previous", status.page - 1, status.page > 0), turn("next", status.page + 1, status.more))),
    ]);
  }

  host.listen(draw);
  draw();
  return () => connection.close();
}
