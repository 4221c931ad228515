// Boxes whose text may not fit. A phone shows no scroll bar, so they fade where the text goes on, and offer more.
/** @import { Attributes, Child } from "../base/dom.js" */
/** @import { Words } from "./types.js" */
import { clamp, h } from "../base/dom.js";
import { icon } from "../base/icons.js";

// Less than this is only the box's padding.
const SLACK = 8;
// So much of what lies beyond a current item is shown with it.
const AHEAD = 24;

/** @param {Element} box */
function cue(box) {
  const [above, below] = [box.scrollTop, box.scrollHeight - box.clientHeight - box.scrollTop];
  box.toggleAttribute("data-above", above > SLACK);
  box.toggleAttribute("data-below", below > SLACK);
}

/**
 * Call it when the boxes' size may have changed.
 * @param {Element} root
 */
export function cueScrolling(root) {
  for (const box of root.querySelectorAll(".kf-scrolling")) cue(box);
}

/** @param {Element} root */
export function showLatestLine(root) {
  const lines = root.querySelector(".kf-lines");
  lines?.scrollTo({ top: lines.scrollHeight });
}

/**
 * Gives a function that brings a list's current item into its box, whenever that is another item. It never moves the page.
 * @param {string} boxes They must be positioned.
 * @param {string} current
 */
export function following(boxes, current) {
  /** @type {Element | null} */
  let followed = null;
  return (/** @type {Element} */ root) => {
    const item = root.querySelector(`${boxes} ${current}`);
    const box = item?.closest(boxes);
    if (item instanceof HTMLElement && box && item !== followed) {
      const { offsetLeft: x, offsetTop: y } = item;
      box.scrollTo(
        clamp(box.scrollLeft, x + item.offsetWidth + AHEAD - box.clientWidth, x - AHEAD),
        clamp(box.scrollTop, y + item.offsetHeight + AHEAD - box.clientHeight, y - AHEAD),
      );
    }
    followed = item;
  };
}

/** @param {{ currentTarget: Element }} event */
function showMore({ currentTarget }) {
  const box = currentTarget.parentElement?.previousElementSibling;
  box?.scrollBy({ top: box.clientHeight * 0.7, behavior: "smooth" });
}

/** @type {(view: { words: Words }, name: string, attributes: Attributes, ...content: Child[]) => Child} */
export function scrolling({ words }, name, attributes, ...content) {
  const onscroll = (/** @type {{ currentTarget: Element }} */ event) => cue(event.currentTarget);
  const ref = (/** @type {Element | null} */ box) => void (box && cue(box));
  const more = {
    type: "button",
    "data-action": "more",
    "data-label": words.more,
    tabindex: -1,
    onclick: showMore,
  };
  return [
    h(`${name}.kf-scrolling`, { ...attributes, onscroll, ref }, content),
    h("div.kf-more", { "aria-hidden": true }, h("button", more, icon("next"))),
  ];
}
