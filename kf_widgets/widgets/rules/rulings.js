// The views of ruling_page.py: a card with its errata and rulings beside it, or all rulings under a search box.
import { render as renderCard } from "../cards/card.js";
import { connect } from "../base/connection.js";
import { h, patch } from "../base/dom.js";
import { searchBox } from "../base/search_box.js";
import { found } from "./rule.js";

const BOARD_PATIENCE = 5000;

/** The board is a widget of its own beneath this one, and the first click has to wait for it. */
function scrollToBoard(el, until = performance.now() + BOARD_PATIENCE) {
  const board = el.closest(".widget-vbox")?.querySelector("[data-kf=board]");
  const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth";
  if (board?.offsetHeight) board.scrollIntoView({ block: "nearest", behavior });
  else if (performance.now() < until) setTimeout(scrollToBoard, 100, el, until);
}

export function render(host, el) {
  let query = "";
  const connection = connect(host, draw);
  const root = el.appendChild(Object.assign(document.createElement("div"), { className: "kf-ruling-page" }));
  if (host.parts().beside) renderCard(host, root.appendChild(document.createElement("div")));
  const panel = root.appendChild(Object.assign(document.createElement("div"), { className: "kf-ruling-panel" }));
  const open = (id) => {
    connection.send({ do: "open", id });
    scrollToBoard(el);
  };

  const list = (entries, label, { opened }) =>
    h("ul", { "aria-label": label }, entries.map(({ id, title, verdict }) =>
      h("li", { key: id },
        h("button", { type: "button", "data-ruling": id, "aria-current": String(id === opened), onclick: () => open(id) },
          title, " ", h("b", {}, verdict)))));

  const beside = ({ beside: { errata, groups, paraphrase }, status }) =>
    h("div.kf-ruling-scroll", {},
      errata.map(({ title, text }) => h("p.kf-erratum", {}, h("b", {}, `${title}: `), text)),
      groups.map(({ title, entries }) => [h("small.kf-ruling-group", {}, title), list(entries, title, status)]),
      h("p.kf-paraphrase", {}, paraphrase));

  function finder({ finder: words, entries, status }) {
    const shown = found(entries, query);
    return [
      searchBox({
        label: words.search, hint: words.hint, text: query,
        onSearch: (text) => {
          query = text;
          draw();
          panel.querySelector(".kf-ruling-scroll").scrollTop = 0;
        },
        onEnter: () => shown.length > 0 && open(shown[0].id),
      }),
      h("div.kf-ruling-scroll", {}, shown.length ? list(shown, words.search, status) : h("p", { role: "status" }, words.nothing)),
    ];
  }

  function draw() {
    const parts = host.parts();
    patch(panel, [
      h("div.kf.kf-rulings", { lang: parts.language, "data-kf": "rulings", "data-lm-suppress-shortcuts": true },
        connection.state === "lost" ? h("p", { role: "alert" }, parts.status.lost) : (parts.beside ? beside : finder)(parts)),
    ]);
  }

  host.listen(draw);
  draw();
  return () => connection.close();
}
