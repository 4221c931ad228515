// The view of MatchBoard: a paced board, and over it what match_parts.py describes.
/** @import { Host, Stop } from "../base/host.js" */
/** @import { Child } from "../base/dom.js" */
/** @import { Cover } from "./cover.js" */
/** @import { Recap } from "./recap.js" */
import { boxIn, clamp, h, patch } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { render as board } from "../board/board.js";
import { paced } from "../board/paced.js";
import { describe, face } from "../cards/face.js";
import { coverOf } from "./cover.js";
import { recapPanel } from "./recap.js";

/**
 * @typedef {object} MatchParts
 * @property {{ id: string }[]} on_show
 * @property {Recap | null} recap
 * @property {Cover | null} cover
 * @property {{ id: string, label: string }[]} spare_buttons
 * @property {{ revision: number, position: number }} status
 * @property {{ bottom: number }} table
 * @property {Record<string, string>} words
 * @typedef {{ x: number, y: number, width: number, height: number }} Box
 */

const CARD = { shape: 1.4, narrowest: 160, widest: 280, margin: 8 };

/** @type {(name: string, box: Box, child: Child) => Child} */
const region = (name, { x, y, width, height }, child) =>
  h(`div.kf-region.kf-region-${name}`, { style: `left:${x}px;top:${y}px;width:${width}px;height:${height}px` }, child);

/**
 * @param {MatchParts} parts
 * @param {Box} room
 * @param {(id: string) => void} openCard
 */
function cardsOnShow({ on_show: cards, words, status }, room, openCard) {
  const fitting = Math.min(room.width / cards.length - 2 * CARD.margin, (room.height - 2 * CARD.margin) / CARD.shape);
  const width = Math.floor(clamp(fitting, CARD.narrowest, CARD.widest));
  const large = (/** @type {{ id: string }} */ card) =>
    h(
      "button",
      { type: "button", "data-shown": card.id, "aria-label": describe(card, words), onclick: () => openCard(card.id) },
      face(card, words, width, Math.round(width * CARD.shape)),
    );
  return h("div.kf-on-show", { key: status.position, "data-part": "played" }, cards.map(large));
}

/**
 * @param {Host} host
 * @param {HTMLElement} root
 * @returns {Stop}
 */
function overlay(host, root) {
  const add = (/** @type {string} */ className) =>
    root.appendChild(Object.assign(document.createElement("div"), { className }));
  const [layer, strip] = [add("kf-over-match"), add("kf-spare-buttons")];
  const parts = () => /** @type {MatchParts} */ (/** @type {unknown} */ (host.parts()));
  const press = (/** @type {string} */ id) => host.send({ do: "press", id, revision: parts().status.revision });
  const openCard = (/** @type {string} */ id) => host.send({ do: "visit", to: `card/${id}` });
  const cover = coverOf(root);
  /** @type {number | null} The position at which the user has put away what lay over the table. */
  let dismissed = null;

  function dismiss() {
    if (dismissed === parts().status.position) return;
    dismissed = parts().status.position;
    draw();
  }

  /**
   * The player's own half gives way to a card, and the opponent's to the summary, since the hand is needed then.
   * @param {Element} table
   * @returns {Child}
   */
  function contents(table) {
    const { on_show: cards, recap, cover: covering, status } = parts();
    const half = (/** @type {number} */ seat) => boxIn(root, table.querySelector(`[data-player="${seat}"]`) ?? table);
    if (covering) {
      const drawn = cover.draw(covering, () => press("ready"), recap && recapPanel(recap, openCard));
      return region("table", boxIn(root, table), drawn);
    }
    if (dismissed === status.position) return null;
    const own = parts().table.bottom;
    const closer = { type: "button", "data-action": "dismiss", "aria-label": recap?.close, onclick: dismiss };
    return [
      cards.length > 0 && region("near", half(own), cardsOnShow(parts(), half(own), openCard)),
      recap && region("far", half(1 - own), recapPanel(recap, openCard, h("button.kf-round", closer, icon("close")))),
    ];
  }

  function draw() {
    const table = root.querySelector(".kf-table") ?? root;
    const hadFocus = root.contains(document.activeElement);
    const moved = cover.follow(Boolean(parts().cover), table);
    patch(layer, [contents(table)]);
    const next = root.querySelector("[data-part=cover]") ?? root.querySelector("[data-part=prompt]");
    if (moved && hadFocus && next instanceof HTMLElement) next.focus({ preventScroll: true });
    const spare = (/** @type {{ id: string, label: string }} */ { id, label }) =>
      h("button.kf-button", { key: id, type: "button", "data-guide": id, onclick: () => press(id) }, label);
    patch(strip, parts().spare_buttons.map(spare));
  }

  root.addEventListener("click", (event) => {
    const path = event.composedPath();
    if (!path.includes(layer) && path.some((node) => node === root.querySelector(".kf-table"))) dismiss();
  });
  root.addEventListener("keydown", (event) => event.key === "Escape" && dismiss());
  // The board lays itself out in the frame after a change of size.
  const resizing = new ResizeObserver(() => requestAnimationFrame(draw));
  for (const box of [root, ...root.querySelectorAll(".kf-table")]) resizing.observe(box);
  host.listen(draw);
  draw();
  return () => resizing.disconnect();
}

/** @type {(renderBoard: (host: Host, el: HTMLElement) => Stop) => (host: Host, el: HTMLElement) => Stop} */
export const asMatch = (renderBoard) => (host, el) => {
  const stopBoard = paced(renderBoard)(host, el);
  const stopOverlay = overlay(host, /** @type {HTMLElement} */ (el.firstChild));
  return () => {
    stopOverlay();
    stopBoard();
  };
};

export const render = asMatch(board);
