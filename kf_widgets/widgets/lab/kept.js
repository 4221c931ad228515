// How the lab's table is kept, the other kept tables, and news of the keeping.
/** @import { LabContext } from "./lab_types.js" */
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";

/** @typedef {{ id: string, title: string, lines: string, time: number }} KeptTable */

/** @param {LabContext} context */
export function keptTables({ lab, words, tell, view }) {
  const kept = lab("kept");
  if (!kept) return null;
  const date = new Intl.DateTimeFormat(view.language, { dateStyle: "medium", timeStyle: "short" });
  /** @param {KeptTable} table */
  function entry({ id, title, lines, time }) {
    const onclick = (/** @type {Event} */ event) => tell({ do: "open_kept", id }, event);
    return h(
      "button",
      { key: id, type: "button", "data-kept": id, onclick },
      h("span", {}, h("b", {}, title), h("small", {}, `${date.format(time * 1000)} · ${lines}`)),
      icon("next"),
    );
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
