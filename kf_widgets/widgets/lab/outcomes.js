// The view of OutcomesView: each result of a move as a card of its own.
import { connect } from "../base/connection.js";
import { h, patch } from "../base/dom.js";

const list = (items) => h("ul", {}, items.map((text) => h("li", {}, text)));

export function render(host, el) {
  const connection = connect(host, draw);

  function draw() {
    const { language, words, status, results } = host.parts();
    const [warning, ...notes] = status.complete ? [null, ...status.notes] : status.notes;
    const alert = connection.state === "lost" ? words.lost : warning;
    patch(el, [
      h("div.kf.kf-answer-page", { lang: language, "data-kf": "outcomes", tabindex: -1, "data-lm-suppress-shortcuts": true },
        h("div.kf-heading", { role: "heading", "aria-level": 3 }, status.title),
        alert && h("p.kf-alert", { role: "alert" }, alert),
        status.common.length > 0 && h("p.kf-common", {}, h("b", {}, `${words.in_all}: `), status.common.join(" · ")),
        h("div.kf-results", {}, results.map((result, index) =>
          h("section.kf-result", { key: index, "data-result": index, "aria-current": String(index === status.chosen) },
            h("header", {}, result.routes.map((route) => h("b", {}, route)), result.more && h("small", {}, result.more)),
            result.odds && h("b.kf-odds", {}, result.odds),
            list(result.changes),
            h("button.kf-button", { type: "button", onclick: () => connection.send({ do: "go_on", index }) }, words.go_on)))),
        status.more && h("button.kf-button", { type: "button", onclick: () => connection.send({ do: "more" }) }, words.show_more),
        h("footer", {}, notes.map((note) => h("small", {}, note)))),
    ]);
  }

  host.listen(draw);
  draw();
  return () => connection.close();
}
