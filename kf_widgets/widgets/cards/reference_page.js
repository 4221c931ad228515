// What the pages of cards and rules have in common: they follow Python's parts, visit other pages, and search.
/** @import { Child } from "../base/dom.js" */
/** @import { Host, Order, Stop } from "../base/host.js" */
/** @import { Visit } from "./links.js" */
import { connect } from "../base/connection.js";
import { h, patch } from "../base/dom.js";
import { searchBox } from "../base/search_box.js";
import { driveWork } from "../base/work.js";

/**
 * @typedef {object} View
 * @property {(order: Order) => void} send
 * @property {Visit} visit
 * @property {(box: { label: string, hint: string, text: string }, attributes?: Record<string, string>) => Child} search
 *   Python gets each change as {do: "search", text}, and Enter as {do: "first"}.
 * @property {(text: string) => void} searchFor Puts a text in the box, and searches for it.
 * @property {boolean} searching Python has yet to answer the latest letter.
 * @property {number} width
 */

/**
 * @param {Host} host
 * @param {HTMLElement} el
 * @param {string} name The widget's `data-kf`.
 * @param {(parts: any, view: View) => Child} contents
 * @param {number} pause How many milliseconds the typing must rest before Python gets it, unless Enter is pressed.
 * @returns {Stop}
 */
export function showReference(host, el, name, contents, pause = 0) {
  const connection = connect(host, draw);
  let searching = false;
  let typed = "";
  let width = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let resting;

  /** @param {string} text */
  function searchFor(text) {
    clearTimeout(resting);
    [typed, searching, resting] = [text, true, undefined];
    connection.queue({ do: "search", text });
    draw();
  }

  /** @param {string} text */
  function onSearch(text) {
    if (!pause) return searchFor(text);
    clearTimeout(resting);
    [typed, searching, resting] = [text, true, setTimeout(() => searchFor(text), pause)];
    draw();
  }

  /** @param {KeyboardEvent} event */
  function onEnter({ target }) {
    if (resting) searchFor(typed);
    // On a phone, that key puts the keyboard away to show what was found.
    if (matchMedia("(pointer: coarse)").matches && target instanceof HTMLElement) target.blur();
    else connection.queue({ do: "first" });
  }

  function draw() {
    const parts = host.parts();
    searching &&= parts.searched !== typed;
    /** @type {View} */
    const view = {
      send: connection.queue,
      visit: (to) => connection.queue({ do: "visit", to }),
      search: (box, attributes) =>
        searchBox({ ...box, text: searching ? typed : box.text, onSearch, onEnter, attributes }),
      searchFor,
      searching,
      width,
    };
    patch(el, [
      h(
        "div.kf.kf-reference",
        { lang: parts.language, "data-kf": name, "data-lm-suppress-shortcuts": true },
        connection.state === "lost" && h("p.kf-reference-lost", { role: "alert" }, String(parts.lost)),
        contents(parts, view),
      ),
    ]);
  }

  host.listen(draw);
  // Python builds its indexes while the user reads and types.
  const work = driveWork(host);
  draw();
  const resizing = new ResizeObserver(([entry]) => {
    if (!entry || entry.contentRect.width === width) return;
    width = entry.contentRect.width;
    // Drawing at once would change the size that is being reported.
    requestAnimationFrame(draw);
  });
  if (el.firstElementChild) resizing.observe(el.firstElementChild);
  return () => {
    clearTimeout(resting);
    work.close();
    resizing.disconnect();
    connection.close();
  };
}
