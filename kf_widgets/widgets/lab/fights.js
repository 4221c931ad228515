// The view of the fight table (fight_grid.py). A cell says its result in words as well as in colour.
import { connect } from "../base/connection.js";
import { h, patch } from "../base/dom.js";

const heading = (card, scope) => h("th", { scope, "data-house": card.house }, h("b", {}, card.title), h("small", {}, card.notes));

export function render(host, el) {
  const connection = connect(host, draw);

  function draw() {
    const { language, words, columns, rows, notes, opened } = host.parts();
    const cell = (row) => ({ survivors, text, detail }, column) => h("td", {}, h("button", {
      type: "button", "data-survivors": survivors, "aria-current": String(opened[0] === row && opened[1] === column),
      onclick: () => connection.send({ do: "open", row, column }),
    }, h("b", {}, text), h("small", {}, detail)));
    patch(el, [
      h("div.kf.kf-answer-page", { lang: language, "data-kf": "fights", tabindex: -1, "data-lm-suppress-shortcuts": true },
        h("p", {}, h("b", {}, words.title), ` ${words.hint}`),
        connection.state === "lost" && h("p.kf-alert", { role: "alert" }, words.lost),
        h("div.kf-grid", {}, h("table", {}, h("tbody", {},
          h("tr", {}, h("td", {}, h("small", {}, words.corner)), columns.map((card) => heading(card, "col"))),
          rows.map((card, row) => h("tr", {}, heading(card, "row"), card.cells.map(cell(row))))))),
        h("footer", {}, notes.map((note) => h("small", {}, note)))),
    ]);
  }

  host.listen(draw);
  draw();
  return () => connection.close();
}
