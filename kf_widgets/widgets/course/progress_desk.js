// The view of ProgressDesk (progress_desk.py).
/** @import { Host, Order } from "../base/host.js" */
/** @import { Child } from "../base/dom.js" */
import { connect } from "../base/connection.js";
import { h } from "../base/dom.js";
import { download, upload } from "../base/files.js";
import { icon } from "../base/icons.js";
import { notice } from "../deck_picker/pieces.js";

/**
 * @typedef {"from" | "from_is" | "download" | "to" | "to_is" | "upload"} StepWord
 * @typedef {StepWord | "title" | "about" | "working" | "unreadable" | "lost"} Word
 * @typedef {object} DeskParts
 * @property {Record<Word, string>} words
 * @property {{ tone: string, text: string } | null} notice
 * @property {number} most_bytes
 */

/** @type {(number: number, where: string, what: string, button: Child) => Child} */
function step(number, where, what, button) {
  const label = h("span.kf-map-label", {}, h("b", {}, where), h("small", {}, what));
  return h("li", {}, h("span.kf-number", { "aria-hidden": "true" }, number), label, button);
}

/**
 * @param {Host} host
 * @param {HTMLElement} el
 * @param {() => void} draw
 */
export function progressDesk(host, el, draw) {
  const parts = () => /** @type {DeskParts} */ (host.parts().desk);
  const field = () => /** @type {HTMLInputElement} */ (el.querySelector("input[type=file]"));
  const connection = connect(host, draw);
  // Every view of the map hears the answer, and only the one that asked may save it, once.
  let asked = false;
  let unreadable = false;
  // The desk is at the foot of the page, so what it says could appear out of sight.
  let awaited = false;

  const stopListening = host.listen((news) => {
    if (awaited && "failure" in news) {
      awaited = false;
      requestAnimationFrame(() => el.querySelector(".kf-desk-news")?.scrollIntoView({ block: "nearest" }));
    }
    if (!asked || !news.download) return;
    asked = false;
    download(news);
  });

  /** @param {Order} order */
  function send(order) {
    awaited = order.last !== false;
    connection.queue(order);
  }

  /** @param {MouseEvent} event */
  function ask(event) {
    if (event.detail > 1) return;
    [asked, unreadable] = [true, false];
    send({ do: "download" });
  }

  async function picked() {
    const file = field().files?.[0];
    if (!file) return;
    unreadable = false;
    if (file.size > parts().most_bytes) send({ do: "too_big", name: file.name });
    else {
      await upload(file, parts().most_bytes, send).catch(() => {
        unreadable = true;
        draw();
      });
    }
    field().value = "";
  }

  function news() {
    const { words, notice: told } = parts();
    const trouble = connection.state === "lost" ? words.lost : unreadable && words.unreadable;
    if (trouble) return notice("error", [trouble]);
    if (connection.state === "busy") return h("p", {}, words.working);
    return told && notice(told.tone, told.text.split("\n"));
  }

  function compose() {
    const { words } = parts();
    const save = h("button.kf-button", { "data-do": "download", onclick: ask }, icon("discard"), words.download);
    const pick = () => field().click();
    const open = h("button.kf-button", { "data-do": "upload", onclick: pick }, icon("share"), words.upload);
    const title = h("b", { role: "heading", "aria-level": 3 }, words.title);
    return h(
      "div.kf-desk",
      { tabindex: -1 },
      h("span.kf-map-label", {}, title, h("small", {}, words.about)),
      h("ol", {}, step(1, words.from, words.from_is, save), step(2, words.to, words.to_is, open)),
      h("input", { type: "file", hidden: true, onchange: picked }),
      h("div.kf-desk-news", { role: "status" }, news()),
    );
  }

  /** For the top of the map. */
  function shortcut() {
    const show = () => {
      const desk = /** @type {HTMLElement} */ (el.querySelector(".kf-desk"));
      desk.focus({ preventScroll: true });
      desk.scrollIntoView({ block: "center" });
    };
    return h(
      "button.kf-button.kf-to-desk",
      { "data-do": "to-desk", onclick: show },
      icon("share"),
      parts().words.title,
    );
  }

  function close() {
    stopListening();
    connection.close();
  }

  return { compose, shortcut, close };
}
