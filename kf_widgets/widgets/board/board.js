// The view of Board: draws the parts that Python sends, and redraws when they or its room change.
/** @import { Host, Parts, Stop } from "../base/host.js" */
/** @import { Extension, Handles, Ui, View } from "./types.js" */
import { connect } from "../base/connection.js";
import { h, patch } from "../base/dom.js";
import { actions } from "./actions.js";
import { fitBand } from "./band.js";
import { compose } from "./compose.js";
import { keeper } from "./kept.js";
import { focusOn } from "./keyboard.js";
import { FIXED_HEIGHT } from "./layout.js";
import { placePanels } from "./menu.js";
import { animate, passSteps, survey } from "./motion.js";
import { previews } from "./previews.js";
import { watchRoom } from "./room.js";
import { cueScrolling, showLatestLine } from "./scrolling.js";
import { shapeOf } from "./shape.js";
import { read } from "./view.js";

/** @type {Pick<Ui, "menu" | "sample" | "tray" | "trayHidden" | "passing" | "pointed" | "sought">} What a move closes. */
const CLOSED = { menu: null, sample: null, tray: null, trayHidden: false, passing: null, pointed: [], sought: "" };

/**
 * What a screen reader should say about a change.
 * @type {(previous: View, view: View) => string}
 */
function news(previous, view) {
  /** @param {View} from */
  const said = (from) => [
    ...from.log.filter((line) => line.number >= from.fresh).map((line) => [line.number, line.text]),
    ...(from.notice?.lines ?? []).map((line) => [from.notice?.number, line.text]),
    ...(from.guide?.paragraphs ?? []).map((item) => ["", item.text.replaceAll("**", "")]),
    ["", from.prompt],
  ];
  const old = new Set(said(previous).map(String));
  return said(view)
    .flatMap((item) => (old.has(String(item)) ? [] : [item[1]]))
    .join(" ");
}

/** @type {(root: HTMLElement, previous: View, view: View) => void} */
function showFreshParagraph(root, previous, view) {
  const told = previous.guide?.paragraphs.map((item) => item.text) ?? [];
  const index = view.guide?.paragraphs.findIndex((item) => !told.includes(item.text)) ?? -1;
  const fresh = root.querySelectorAll(".kf-paragraph")[index];
  if (fresh instanceof HTMLElement) fresh.parentElement?.scrollTo({ top: fresh.offsetTop - 12 });
}

/** @type {(previous: View, view: View) => boolean} */
const passedTurn = (previous, view) => view.turn > previous.turn && previous.step === "main" && view.step === "house";

/** @type {(parent: Element, selector: string) => HTMLElement[]} */
const all = (parent, selector) => [...parent.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement);

/** @param {HTMLElement} el */
function skeleton(el) {
  patch(el, [
    h(
      "div.kf.kf-board",
      // A click on the bare table leaves the focus here, and so the keys too: in JupyterLab they would edit the cell.
      { "data-kf": "board", role: "region", tabindex: -1, "data-lm-suppress-shortcuts": true },
      h("div.kf-frame", {}),
      h("div.kf-motion", { "aria-hidden": true }),
      h("div.kf-spoken", { "data-part": "spoken", "aria-live": "polite" }),
    ),
  ]);
  return /** @type {[HTMLElement, HTMLElement, HTMLElement]} */ (all(el, ".kf-board, .kf-frame, .kf-spoken"));
}

/**
 * @param {Host} host
 * @param {HTMLElement} el
 * @param {(handles: Handles) => Extension} [extend] Gives the board another side column and menu, as the lab does.
 * @returns {Stop}
 */
export function render(host, el, extend) {
  const [root, frame, spoken] = skeleton(el);
  /** @type {Ui} */
  const ui = { ...CLOSED, inspected: null, rule: null, log: false, dismissed: null, byTouch: false };
  let view = read(host);
  let lastAnswer = view;
  let drawn = { parts: host.parts(), serial: host.parts().serial };
  let stopSteps = () => {};

  const { room, stop: stopWatching } = watchRoom(root, redraw);
  let shape = shapeOf(room, view);
  let rowsHeight = shape.height - FIXED_HEIGHT;
  const connection = connect(host, () => {
    update();
    draw();
  });
  const ahead = previews(host, connection, { prepare, update });
  const keep = keeper();
  const current = () => view;
  const act = actions(root, ui, { draw, connection, ahead, current, shape: () => shape });
  const extension = extend?.({ root, ui, act, draw, connection, current });
  // An extension has its own use for a click on a player's numbers.
  if (extension) act.clickStanding = () => {};

  /** @type {(name: string, value: string | number) => void} Setting one again would still restyle the board. */
  function mark(name, value) {
    if (root.getAttribute(name) !== String(value)) root.setAttribute(name, String(value));
  }

  function draw() {
    const focused = root.contains(document.activeElement) && document.activeElement;
    shape = shapeOf(room, view, extension?.columns);
    mark("lang", view.language);
    mark("aria-label", view.words.board ?? "");
    mark("data-shape", shape.name);
    mark("data-revision", view.revision);
    mark("data-connection", connection.state);
    root.classList.toggle("is-stacked", shape.stacked);
    root.classList.toggle("is-small", shape.small);
    root.style.setProperty("--height", `${shape.height}px`);
    root.style.setProperty("--grow", String(shape.grow));
    const prompt = extension?.prompt?.();
    const context = { view: prompt ? { ...view, prompt } : view, ui, act, shape, keep };
    patch(frame, compose(context, rowsHeight, connection.state, extension));
    extension?.drawn();
    if (ui.menu || ui.inspected) placePanels(root, shape.table, !view.guide && !extension && !shape.stacked);
    if (focused && !root.contains(document.activeElement)) act.refocus(focused);
  }

  /** The guide and the band are as tall as their words, so only the page knows what they leave for the cards. */
  function fitRows() {
    const measured = all(frame, ".kf-row, .kf-shelf").reduce((sum, row) => sum + row.offsetHeight, 0);
    if (measured && Math.abs(measured - rowsHeight) > 3) {
      rowsHeight = measured;
      draw();
    }
    cueScrolling(root);
  }

  function redraw() {
    draw();
    fitBand(root, shape);
    fitRows();
    showLatestLine(root);
  }

  /** @type {(parts: Parts) => void} Describes a table without drawing it, so that `keep` has it ready. */
  function prepare(parts) {
    const context = { view: read({ parts: () => parts }), ui: { ...ui, ...CLOSED }, act, shape, keep };
    compose(context, rowsHeight, connection.state, extension);
  }

  function update() {
    const parts = ahead.parts();
    if (parts === drawn.parts && parts.serial === drawn.serial) return;
    drawn = { parts, serial: parts.serial };
    const [previous, before] = [view, survey(root)];
    view = read(ahead);
    const moved = view.position !== previous.position;
    if (moved) {
      stopSteps();
      Object.assign(ui, CLOSED);
    }
    // A screen reader would be cut short if it began on a preview.
    if (parts === host.parts()) {
      spoken.textContent = news(lastAnswer, view);
      lastAnswer = view;
    }
    act.answered();
    redraw();
    showFreshParagraph(root, previous, view);
    if (!moved) return;
    const onTable = root.contains(document.activeElement) && document.activeElement?.closest(".kf-table");
    if (view.choice?.options.length && onTable) focusOn(root, []);
    if (view.game !== previous.game) return;
    animate(root, before, previous, view);
    if (!passedTurn(previous, view)) return;
    stopSteps = passSteps(view, (/** @type {string | null} */ step) => {
      ui.passing = step;
      draw();
    });
  }

  host.listen(update);
  redraw();
  const resizing = new ResizeObserver(fitRows);
  for (const box of all(frame, ".kf-table")) resizing.observe(box);

  return () => {
    resizing.disconnect();
    stopWatching();
    connection.close();
    ahead.close();
    stopSteps();
  };
}
