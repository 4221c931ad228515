// The view of LessonBoard: a board that also marks a finished lesson, leads on to the next, and can show two tables.
import { render as renderBoard } from "../board/board.js";
import { h, patch } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { tellPage } from "../base/surroundings.js";
import { onWood } from "../kitchen/figure.js";
import { panes } from "./panes.js";

const SPARKS = 14;
const MARGIN = 4;

const scrolling = () => (matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth");

/** Scrolls to the next widget, or else to the notebook's closing links, but never past words that are still unread. */
export function leadOn(root) {
  const cells = [...(root.closest(".jp-Notebook") ?? document).querySelectorAll(".jp-Cell")];
  const later = cells.slice(cells.indexOf(root.closest(".jp-Cell")) + 1).filter((cell) => cell.offsetHeight > 0);
  const next = later.find((cell) => cell.querySelector(".kf")) ?? later.findLast((cell) => cell.querySelector("a[href]"));
  if (!next) return;
  const room = root.closest(".jp-WindowedPanel-outer")?.clientHeight ?? innerHeight;
  const fits = next.getBoundingClientRect().bottom - later[0].getBoundingClientRect().top < room - MARGIN;
  (fits ? next : later[0]).scrollIntoView({ block: fits ? "end" : "start", behavior: scrolling() });
  next.querySelector("[data-guide], a[href]:not(.anchor-link, .jp-InternalAnchorLink)")?.focus({ preventScroll: true });
}

export function celebration() {
  return h("div.kf-cheer", { "aria-hidden": true },
    Array.from({ length: SPARKS }, (_, index) =>
      h("i", { style: `--turn:${index / SPARKS}turn;--far:${index % 2 ? 105 : 150}px` }, icon("aember"))),
    h("b", {}, icon("tick")));
}

export function render(host, el) {
  const stopBoard = renderBoard(host, el);
  const root = el.firstChild;
  const table = root.querySelector(".kf-table");
  const layer = root.appendChild(Object.assign(document.createElement("div"), { className: "kf-over-table" }));
  // A reloaded page shows a won lesson without cheering again.
  let cheered = host.parts().lesson.ending === "won";
  let cheering = false;

  function draw() {
    const parts = host.parts();
    const { done, ending, wrong = false } = parts.lesson;
    cheering = ending === "won" && (cheering || !cheered);
    cheered = ending === "won" || (cheered && Boolean(parts.guide.buttons.find((button) => button.id === "stop")));
    Object.assign(root.dataset, { done, wrong, ending: ending ?? "", panes: Boolean(parts.panes) });
    tellPage(root, "lesson", { done });
    layer.style.cssText = `top:${table.offsetTop}px;width:${table.offsetWidth}px;height:${table.offsetHeight}px`;
    const drawing = parts.drawing && onWood(parts.drawing, { width: table.offsetWidth, height: table.offsetHeight });
    patch(layer, [drawing, parts.panes && panes(parts.panes, parts.words, table.offsetWidth || 600, table.offsetHeight || 540), cheering && celebration()]);
  }

  // In the capturing phase, because a redraw may take the button away.
  root.addEventListener("click", (event) => {
    const pressed = event.target.closest("[data-guide]")?.dataset.guide;
    if (pressed === "onward") tellPage(root, "onward", null) || leadOn(root);
    else if (pressed && root.offsetHeight <= innerHeight) root.scrollIntoView({ block: "nearest", behavior: scrolling() });
  }, true);

  const resizing = new ResizeObserver(draw);
  resizing.observe(table);
  resizing.observe(root);
  host.listen(draw);
  draw();
  return () => {
    resizing.disconnect();
    stopBoard();
  };
}
