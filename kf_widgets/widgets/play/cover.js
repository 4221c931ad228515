// The cover between two people's turns. Whatever the leaving player's hand repeats, it must not lift the cover: so its
// button lies far from the last click, and never takes the focus by itself.
/** @import { Child } from "../base/dom.js" */
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";

/** @typedef {{ title: string, ready: string }} Cover */

// A click below this share of the table's height sends the button to the top.
const LOW = 0.6;

/** @param {Element} root */
export function focusCoverOrPrompt(root) {
  const next = root.querySelector("[data-part=cover]") ?? root.querySelector("[data-part=prompt]");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/** @param {HTMLElement} root */
export function coverOf(root) {
  let clickedAt = Number.NEGATIVE_INFINITY;
  /** @type {"top" | "bottom" | null} Where the button is, while the cover is on. */
  let end = null;
  let justMoved = false;

  root.addEventListener("pointerdown", (event) => (clickedAt = event.clientY), true);
  // The rest of a double click that has put the cover on, or lifted it, lands on something new.
  root.addEventListener(
    "click",
    (event) => {
      justMoved &&= event.detail > 1;
      if (justMoved) event.stopPropagation();
    },
    true,
  );

  return {
    /**
     * Says whether the cover has just been put on or lifted.
     * @param {boolean} covered
     * @param {Element} table
     */
    follow(covered, table) {
      if (covered === Boolean(end)) return false;
      const { top, height } = table.getBoundingClientRect();
      end = covered ? (clickedAt > top + height * LOW ? "top" : "bottom") : null;
      justMoved = true;
      return true;
    },

    /**
     * @param {Cover} cover
     * @param {() => void} lift
     * @param {Child} recap
     */
    draw({ title, ready }, lift, recap) {
      const button = { type: "button", "data-guide": "ready", is: { primary: true }, onclick: lift };
      return h(
        "div.kf-cover",
        { "data-part": "cover", "data-end": end, role: "group", "aria-label": title, tabindex: -1 },
        h("div.kf-heading", {}, icon("hand"), title),
        h("button.kf-button", button, ready),
        recap,
      );
    },
  };
}
