// The view of MatchBoard: a paced board, and over it what match_parts.py describes.
/** @import { Host, Stop } from "../base/host.js" */
/** @import { Child } from "../base/dom.js" */
/** @import { Cover } from "./cover.js" */
/** @import { Recap } from "./recap.js" */
import { boxIn, clamp, h, patch } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { render as board } from "../board/board.js";
import { paced } from "../board/paced.js";
import { cueScrolling } from "../board/scrolling.js";
import { read } from "../board/view.js";
import { describe, face } from "../cards/face.js";
import { coverOf, focusCoverOrPrompt } from "./cover.js";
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

const CARD = { shape: 1.4, narrowest: 160, widest: 380, margin: 8 };
const LYING = { share: 0.66, lowest: 150, tallest: 230 };
const ROOM_FOR_A_SUMMARY = 85;
const LINGERING = 3500;

/** @type {(name: string, box: Box, child: Child) => Child} */
const region = (name, { x, y, width, height }, child) =>
  h(`div.kf-region.kf-region-${name}`, { style: `left:${x}px;top:${y}px;width:${width}px;height:${height}px` }, child);

/** @type {(room: Box, count: number) => [number, number]} */
function upright(room, count) {
  const fitting = Math.min(room.width / count - 2 * CARD.margin, (room.height - 2 * CARD.margin) / CARD.shape);
  const width = Math.floor(clamp(fitting, CARD.narrowest, CARD.widest));
  return [width, Math.round(width * CARD.shape)];
}

/** @type {(room: Box) => [number, number]} It leaves the Æmber, at the left of the player's bar, in view. */
const lying = (room) => [
  Math.floor(room.width * LYING.share),
  Math.floor(clamp(room.height, LYING.lowest, LYING.tallest)),
];

/**
 * @param {MatchParts} parts
 * @param {[number, number]} size
 * @param {(id: string) => void} openCard
 */
function cardsOnShow({ on_show: cards, words, status }, [width, height], openCard) {
  const large = (/** @type {{ id: string }} */ card) =>
    h(
      "button",
      { type: "button", "data-shown": card.id, "aria-label": describe(card, words), onclick: () => openCard(card.id) },
      face(card, words, width, height),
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
  /** The positions at which the user has put away the cards on show, and the summary. */
  const dismissed = { cards: -1, recap: -1 };
  const showsCards = () => parts().on_show.length > 0 && dismissed.cards !== parts().status.position;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let lingering;

  function dismiss() {
    dismissed[showsCards() ? "cards" : "recap"] = parts().status.position;
    draw();
  }

  /**
   * @param {Element} table
   * @returns {Child}
   */
  function contents(table) {
    const { recap, cover: covering, status } = parts();
    const summary = (/** @type {Child} */ closer) => recap && recapPanel(recap, read(host), openCard, closer);
    if (covering) {
      const lift = () => press("ready");
      return region("table", boxIn(root, table), cover.draw(covering, lift, summary(null)));
    }
    const half = (/** @type {number} */ seat) => boxIn(root, table.querySelector(`[data-player="${seat}"]`) ?? table);
    if (showsCards()) {
      const near = half(parts().table.bottom);
      const line = root.dataset.shape === "phone" && table.querySelector(".is-near .kf-line-row");
      if (!line) return region("cards", near, cardsOnShow(parts(), upright(near, parts().on_show.length), openCard));
      // An upright card would hide the creatures that it acts on.
      const { y, height } = boxIn(root, line);
      const below = { ...near, y: y + height, height: near.y + near.height - y - height };
      return region("cards", below, cardsOnShow(parts(), lying(below), openCard));
    }
    if (!recap || dismissed.recap === status.position) return null;
    const closer = { type: "button", "data-action": "dismiss", "aria-label": recap.close, onclick: dismiss };
    // The hand, from which a house is chosen, stays in view if there is room.
    const [near, far] = [half(parts().table.bottom), half(1 - parts().table.bottom)];
    const room = far.height < Math.min(ROOM_FOR_A_SUMMARY, near.height) ? near : far;
    return region(room === near ? "near" : "far", room, summary(h("button.kf-round", closer, icon("close"))));
  }

  function draw() {
    const table = root.querySelector(".kf-table") ?? root;
    const hadFocus = root.contains(document.activeElement);
    const moved = cover.follow(Boolean(parts().cover), table);
    patch(layer, [contents(table)]);
    if (parts().recap) cueScrolling(layer);
    // A card with omega ends the turn as it is played, and has its moment before the summary.
    clearTimeout(lingering);
    if (parts().recap && showsCards()) lingering = setTimeout(dismiss, LINGERING);
    if (moved && hadFocus) focusCoverOrPrompt(root);
    const spare = (/** @type {{ id: string, label: string }} */ { id, label }) =>
      h("button.kf-button", { key: id, type: "button", "data-guide": id, onclick: () => press(id) }, label);
    patch(strip, parts().spare_buttons.map(spare));
  }

  root.addEventListener("click", (event) => {
    const table = root.querySelector(".kf-table");
    if (layer.firstChild && event.composedPath().some((node) => node === table)) dismiss();
  });
  root.addEventListener("keydown", (event) => event.key === "Escape" && dismiss());
  // The board lays itself out in the frame after a change of size.
  const resizing = new ResizeObserver(() => requestAnimationFrame(draw));
  for (const box of [root, ...root.querySelectorAll(".kf-table")]) resizing.observe(box);
  host.listen(draw);
  draw();
  return () => {
    clearTimeout(lingering);
    resizing.disconnect();
  };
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
