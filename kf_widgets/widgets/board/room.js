// How much of the window a board may take without making the page scroll.
/** @import { Room } from "./types.js" */
import { clamp } from "../base/dom.js";

const MARGIN = 24;
const [SHORTEST, TALLEST] = [480, 1400];
// A window lower than this, and wider than it is high, is a phone on its side.
export const LOW = 480;
const LOWEST = 300;

/**
 * The outermost box that scrolls: the inner ones only grow with their content.
 * @param {Element} element
 */
function scroller(element) {
  let found = null;
  for (let box = element.parentElement; box && box !== document.body; box = box.parentElement) {
    if (/auto|scroll/.test(getComputedStyle(box).overflowY)) found = box;
  }
  return found;
}

/** @param {HTMLElement} root */
function heightFor(root) {
  if (innerHeight < LOW && innerWidth > innerHeight) return Math.max(innerHeight - 8, LOWEST);
  const given = Number.parseFloat(getComputedStyle(root).getPropertyValue("--kf-room"));
  const visible = Math.min(scroller(root)?.clientHeight || innerHeight, innerHeight);
  return Math.floor(clamp(given || visible - MARGIN, SHORTEST, TALLEST));
}

/**
 * Gives the room, and keeps it up to date. A board that is not on the page yet gets a likely one.
 * @param {HTMLElement} root
 * @param {() => void} onChange
 */
export function watchRoom(root, onChange) {
  /** @type {Room} */
  const room = { width: root.clientWidth || Math.min(innerWidth, 900), height: heightFor(root) };
  let frame = 0;

  function measure() {
    if (!root.clientWidth) return;
    const [width, height] = [root.clientWidth, heightFor(root)];
    if (width === room.width && height === room.height) return;
    Object.assign(room, { width, height });
    onChange();
  }

  // Not at once, since an observer must not resize what it observes.
  function measureSoon() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(measure);
  }

  const resizing = new ResizeObserver(measureSoon);
  resizing.observe(root);
  addEventListener("resize", measureSoon);

  function stop() {
    cancelAnimationFrame(frame);
    resizing.disconnect();
    removeEventListener("resize", measureSoon);
  }
  return { room, stop };
}
