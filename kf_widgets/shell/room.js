// Tells the boards, in --kf-room, how tall they may be without making the page scroll.
import { offerRoom } from "../widgets/base/room.js";
import { onLeaving, untilLeft } from "./leaving.js";

const MARGIN = 8;

/**
 * A cell near the top of the page gets the rest of the first screen, and any other a screen of its own.
 * @param {HTMLElement} main
 * @returns {() => void} Measures again.
 */
export function followRoom(main) {
  function measure() {
    // Unlike innerHeight, this doesn't change while a phone's address bar slides away.
    const screen = document.documentElement.clientHeight;
    const cells = /** @type {HTMLElement[]} */ ([...main.querySelectorAll("[cell-index]:not([hidden])")]);
    const tops = cells.map((cell) => cell.getBoundingClientRect().top + scrollY);
    const changes = cells.map((cell, index) => {
      const top = tops[index] ?? 0;
      return offerRoom(cell, screen - MARGIN - (top < screen * 0.4 ? top : MARGIN));
    });
    if (changes.includes(true)) dispatchEvent(new Event("resize"));
  }

  const resizing = new ResizeObserver(() => requestAnimationFrame(measure));
  // The body grows too when something appears above the cells.
  for (const el of [main, document.body]) resizing.observe(el);
  onLeaving(() => resizing.disconnect());
  addEventListener("resize", (event) => event.isTrusted && measure(), { capture: true, ...untilLeft() });
  return measure;
}
