// The view of TourBoard (tour_board.py): a drawing, and the guide of any other lesson.
/** @import { Host, Order, Stop } from "../base/host.js" */
/** @import { Context } from "../board/types.js" */
/** @import { Drawing } from "./types.js" */
import { connect } from "../base/connection.js";
import { clamp, h, patch } from "../base/dom.js";
import { tellPage } from "../base/surroundings.js";
import { guide } from "../board/guide.js";
import { connectionNotice } from "../board/overlays.js";
import { watchRoom } from "../board/room.js";
import { cueScrolling } from "../board/scrolling.js";
import { shapeOf } from "../board/shape.js";
import { celebration, leadOn } from "../course/lesson.js";
import { onWood } from "./figure.js";

/**
 * @typedef {object} TourParts
 * @property {string} language
 * @property {Record<string, string>} words
 * @property {{ title: string, paragraphs: { text: string }[] }} guide
 * @property {{ done: boolean, ending: string | null }} lesson
 * @property {Drawing} drawing
 * @property {string | null} selected
 */

/**
 * Above the drawing, the guide takes what that can spare and keeps it, so that nothing moves under a finger.
 * @param {{ width: number, height: number }} room
 */
const guideHeight = ({ width, height }) => Math.round(clamp(height - width * 1.16, 200, 300));

/** @type {(host: Host, el: HTMLElement) => Stop} */
export function render(host, el) {
  patch(el, [
    h("div.kf.kf-board.kf-tour", {
      "data-kf": "tour",
      role: "region",
      tabindex: -1,
      "data-lm-suppress-shortcuts": true,
    }),
  ]);
  const root = /** @type {HTMLElement} */ (el.firstChild);
  const parts = () => /** @type {TourParts} */ (/** @type {unknown} */ (host.parts()));
  const connection = connect(host, draw);
  const { room, stop: stopWatching } = watchRoom(root, draw);
  // A reloaded page shows a finished tour without cheering again.
  let cheers = !parts().lesson.ending;

  /** @type {(event: UIEvent, order: Order) => void} */
  function send(event, order) {
    // The second click of a double click would answer the next question.
    if (event.detail > 1) return;
    if (order.id === "onward") tellPage(root, "onward", null) || leadOn(root);
    else connection.send(order);
  }

  function draw() {
    const { language, words, lesson, drawing, selected, guide: told } = parts();
    // As much of a board's view as its guide and its shape read.
    const view = { words, guide: told, sides: [], rule: (/** @type {string} */ id) => host.parts()[`rule/${id}`] };
    const open = (/** @type {{ rule: string }} */ { rule }) => connection.send({ do: "visit", to: `rule/${rule}` });
    const shape = shapeOf(room, /** @type {Context["view"]} */ (/** @type {unknown} */ (view)));
    const context = /** @type {Context} */ (/** @type {unknown} */ ({ view, act: { send, open }, shape }));
    const select = (/** @type {UIEvent} */ event, /** @type {string} */ part) => send(event, { do: "select", part });
    const table = { width: shape.table, height: shape.height - (shape.stacked ? guideHeight(shape) : 0) };
    cheers ||= !lesson.ending;

    Object.assign(root, { lang: language, ariaLabel: told.title });
    Object.assign(root.dataset, { done: lesson.done, ending: lesson.ending ?? "", shape: shape.name });
    root.dataset.revision = String(host.parts().serial);
    root.style.cssText = `--height:${shape.height}px;--grow:${shape.grow}`;
    root.classList.toggle("is-stacked", shape.stacked);
    root.classList.toggle("is-small", shape.small);
    const side = shape.stacked ? `height:${guideHeight(shape)}px` : `width:${shape.side}px`;
    const hadFocus = root.contains(document.activeElement);
    patch(root, [
      h(
        "div.kf-frame",
        {},
        h(
          "div.kf-tour-table",
          {},
          onWood(drawing, table, { selected, select }),
          lesson.ending && cheers && celebration(),
        ),
        h("div.kf-side", { style: side }, guide(context)),
        connectionNotice(context, connection.state),
      ),
      h(
        "div.kf-spoken",
        { "aria-live": "polite" },
        told.paragraphs.map(({ text }) => text.replaceAll("**", "")).join(" "),
      ),
    ]);
    // A pressed button may be gone, and the keys would then go to the page.
    if (hadFocus && !root.contains(document.activeElement)) root.focus({ preventScroll: true });
    cueScrolling(root);
    tellPage(root, "lesson", { done: lesson.done });
  }

  host.listen(draw);
  draw();
  return () => {
    stopWatching();
    connection.close();
  };
}
