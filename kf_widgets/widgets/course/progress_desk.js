// The view of ProgressDesk (progress_desk.py).
/** @import { Host } from "../base/host.js" */
import { connect } from "../base/connection.js";
import { h } from "../base/dom.js";
import { download, upload } from "../base/files.js";
import { icon } from "../base/icons.js";
import { notice } from "../deck_picker/pieces.js";

/**
 * @typedef {object} DeskParts
 * @property {Record<"title" | "about" | "download" | "upload" | "unreadable" | "lost", string>} words
 * @property {{ tone: string, text: string } | null} notice
 * @property {number} most_bytes
 */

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

  const stopListening = host.listen((news) => {
    if (!asked || !news.download) return;
    asked = false;
    download(news);
  });

  /** @param {MouseEvent} event */
  function ask(event) {
    if (event.detail > 1) return;
    [asked, unreadable] = [true, false];
    connection.queue({ do: "download" });
  }

  async function picked() {
    const file = field().files?.[0];
    if (!file) return;
    unreadable = false;
    await upload(file, parts().most_bytes, connection.queue).catch(() => {
      unreadable = true;
      draw();
    });
    field().value = "";
  }

  function compose() {
    const { words, notice: told } = parts();
    const trouble = connection.state === "lost" ? words.lost : unreadable && words.unreadable;
    const shown = trouble ? { tone: "error", text: trouble } : told;
    return h(
      "div.kf-desk",
      {},
      h("span.kf-map-label", {}, h("b", {}, words.title), h("small", {}, words.about)),
      h("button.kf-button", { "data-do": "download", onclick: ask }, icon("discard"), words.download),
      h("button.kf-button", { "data-do": "upload", onclick: () => field().click() }, icon("share"), words.upload),
      h("input", { type: "file", hidden: true, onchange: picked }),
      h("div.kf-desk-news", { role: "status" }, shown && notice(shown.tone, [shown.text])),
    );
  }

  function close() {
    stopListening();
    connection.close();
  }

  return { compose, close };
}
