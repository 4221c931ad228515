// How the lab's table is kept, the other kept tables, and news of the keeping.
/** @import { Attributes } from "../base/dom.js" */
/** @import { LabContext } from "./lab_types.js" */
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";

/** @typedef {{ id: string, title: string, lines: string, time: number }} KeptTable */

/** @param {LabContext} context */
export function keptTables({ lab, words, tell, view }) {
  const kept = lab("kept");
  if (!kept) return null;
  const date = new Intl.DateTimeFormat(view.language, { dateStyle: "medium", timeStyle: "short" });
  /** @type {(order: import("../base/host.js").Order) => Attributes} */
  const sending = (order) => ({
    type: "button",
    "data-do": order.do,
    onclick: (/** @type {Event} */ event) => tell(order, event),
  });
  /** @param {KeptTable} table */
  function entry({ id, title, lines, time }) {
    const about = h("span", {}, h("b", {}, title), h("small", {}, `${date.format(time * 1000)} · ${lines}`));
    const { forget, sure, keep } = kept.words;
    // "Keep it" takes the place of the cross, so that a second tap deletes nothing.
    const buttons =
      id === kept.to_delete
        ? [
            h(
              "button",
              { ...sending({ do: "delete_kept" }), is: { grave: true } },
              h("span", {}, h("b", {}, sure), h("small", {}, title)),
            ),
            h("button", sending({ do: "ask_to_delete", id: null }), keep),
          ]
        : [
            h("button", { ...sending({ do: "open_kept", id }), "data-kept": id }, about, icon("next")),
            h(
              "button",
              { ...sending({ do: "ask_to_delete", id }), "aria-label": `${forget}: ${title}` },
              icon("close"),
            ),
          ];
    return h("div", { key: id }, buttons);
  }
  return h(
    "div.kf-lab-kept",
    { "data-part": "kept" },
    h("p", {}, kept.status),
    kept.tables.length > 0 && [h("small.kf-lab-label", {}, words.other_tables), h("div", {}, kept.tables.map(entry))],
  );
}

/** @param {LabContext} context */
export function keepingNews({ lab, tell, view }) {
  /** @type {string[] | undefined} */
  const news = lab("news");
  const close = { type: "button", "aria-label": view.words.close, onclick: () => tell({ do: "dismiss_news" }) };
  return (
    news &&
    h(
      "div.kf-callout",
      { key: "news", "data-part": "news", role: "status" },
      h("button.kf-round.kf-close", close, icon("close")),
      news.map((text) => h("p", {}, text)),
    )
  );
}
