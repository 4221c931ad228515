// The view of DeckMine (deck_mine.py).
/** @import { Host } from "../base/host.js" */
import { connect } from "../base/connection.js";
import { h, patch } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { driveWork } from "../base/work.js";
import { heading } from "../deck_picker/pieces.js";

/** @typedef {{ language: string, words: Record<string, string>, found: number, notes: string[] }} MineParts */

/**
 * @param {Host} host
 * @param {HTMLElement} el
 */
export function render(host, el) {
  const connection = connect(host, draw);
  const work = driveWork(host);
  const sending = (/** @type {string} */ order) => ({
    key: order,
    type: "button",
    "data-do": order,
    onclick: (/** @type {MouseEvent} */ event) => event.detail < 2 && connection.send({ do: order }),
  });

  function draw() {
    const { language, words, found, notes } = /** @type {MineParts} */ (/** @type {unknown} */ (host.parts()));
    const [underWay, focused] = [work.row(), el.querySelector("button:focus")];
    patch(el, [
      h(
        "div.kf.kf-trial",
        { lang: language, "data-kf": "mine", "data-found": found, "data-lm-suppress-shortcuts": true },
        h("header", {}, heading(3, words.title), h("p", {}, words.name)),
        underWay,
        h("p", { key: "notes", role: "status" }, connection.state === "lost" ? words.lost : notes.join(" ")),
        !underWay && found > 0 && h("button.kf-button.is-primary", sending("solve"), icon("play"), words.solve),
        !underWay && h("button.kf-button", sending("start"), words.again),
        h("small", { key: "about" }, words.about),
      ),
    ]);
    // The buttons take each other's place.
    if (focused && !focused.isConnected) el.querySelector("button")?.focus();
  }

  host.listen(draw);
  draw();
  return () => {
    work.close();
    connection.close();
  };
}
