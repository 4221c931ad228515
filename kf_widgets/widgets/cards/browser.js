// The view of CardBrowser: a search and filters above a page of cards.
/** @import { Child } from "../base/dom.js" */
/** @import { Host } from "../base/host.js" */
/** @import { View } from "./reference_page.js" */
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { describe, face, heightToRead } from "./face.js";
import { showReference } from "./reference_page.js";

/** @typedef {{ name: string, label: string, options: [string, string][] }} FilterChoice */

const GAP = 12;
const [NARROWEST, WIDEST] = [176, 220];
// Each fills the rows of a page of twelve.
const COLUMNS = [6, 4, 3];

/** @param {number} room */
function grid(room) {
  /** @param {number} columns */
  const widthAt = (columns) => Math.floor((room - GAP * (columns - 1)) / columns);
  const columns = COLUMNS.find((each) => widthAt(each) >= NARROWEST) ?? 2;
  return { columns, width: Math.min(widthAt(columns), WIDEST) };
}

/** @type {(parts: any, view: View) => Child} */
function filters({ labels, choices, status, searched }, { search, send }) {
  const chosen = choices.filter((/** @type {FilterChoice} */ { name }) => status.filter[name]).length;
  /** @param {FilterChoice} choice */
  function list({ name, label, options }) {
    const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
      send({ do: "filter", name, value: target.value });
    return h(
      "label",
      { key: name, is: { chosen: status.filter[name] } },
      label,
      h(
        "select",
        { "data-filter": name, value: status.filter[name], onchange },
        [["", labels.any], ...options].map(([value, text]) => h("option", { key: value, value }, text)),
      ),
    );
  }
  /** @param {{ currentTarget: HTMLElement }} event */
  const unfold = ({ currentTarget: button }) =>
    button.setAttribute("aria-expanded", String(button.ariaExpanded !== "true"));
  return h(
    "div.kf-filters",
    {},
    search({ label: labels.title, hint: labels.title_hint, text: searched }, { "data-filter": "title" }),
    h(
      "button.kf-button",
      { type: "button", "data-do": "filters", "aria-expanded": false, onclick: unfold },
      labels.filters,
      chosen > 0 && h("b", {}, chosen),
    ),
    h("div.kf-filter-lists", {}, choices.map(list)),
  );
}

/** @type {(parts: any, view: View) => Child} */
function found(parts, { visit, searching, width: room }) {
  const { columns, width } = grid(room);
  /** @type {string[][]} */
  const captions = parts.status.printings;
  const cards = captions.map((_, handle) => ({ ...parts[`face/${handle}`], ...parts[`card/${handle}`] }));
  const usual = Math.max(Math.round(width * 1.4), 240);
  /** @type {(printings: string[], handle: number) => Child} */
  function figure(printings, handle) {
    const card = cards[handle];
    const first = handle - (handle % columns);
    const height = Math.max(...cards.slice(first, first + columns).map((each) => heightToRead(each, width, usual)));
    const opener = {
      type: "button",
      "aria-label": describe(card, parts.words),
      onclick: () => visit(`card/${card.id}`),
    };
    return h(
      "figure",
      { key: card.id, "data-card": card.id },
      h("button", opener, face(card, parts.words, width, height)),
      h(
        "figcaption",
        {},
        printings.map((each) => h("span", {}, each)),
      ),
    );
  }
  const style = `grid-template-columns:repeat(${columns},${width}px)`;
  return room > 0 && h("div.kf-found", { style, "aria-busy": searching }, captions.map(figure));
}

/** @type {(parts: any, view: View) => Child} */
function footer({ labels, status }, { send }) {
  /** @type {(name: string, page: number, possible: boolean) => Child} */
  function turn(name, page, possible) {
    /** @param {{ target: HTMLElement }} event */
    function onclick({ target }) {
      if (!possible) return;
      send({ do: "page", page });
      const top = target.closest(".kf-browser");
      if (top && top.getBoundingClientRect().top < 0) top.scrollIntoView();
    }
    return h(
      "button.kf-button",
      { type: "button", "data-page": name, "aria-disabled": !possible, onclick },
      labels[name],
    );
  }
  return h(
    "footer",
    {},
    turn("previous", status.page - 1, status.page > 0),
    h("b", { role: "status" }, status.count),
    turn("next", status.page + 1, status.more),
    h("small.kf-reference-note", {}, labels.paraphrase),
  );
}

/** @type {(parts: any, view: View) => Child} */
function contents(parts, view) {
  const { labels, status } = parts;
  const clear = { type: "button", "data-do": "clear", onclick: () => view.send({ do: "clear" }) };
  return h(
    "div.kf-browser",
    {},
    filters(parts, view),
    status.note &&
      h(
        "p.kf-browser-note",
        { role: "status" },
        status.note,
        status.narrowed && h("button.kf-button", clear, icon("close"), labels.clear),
      ),
    status.count && [found(parts, view), footer(parts, view)],
  );
}

/** @type {(host: Host, el: HTMLElement) => () => void} */
export const render = (host, el) => showReference(host, el, "browser", contents);
