// The view of Board: draws the parts that Python sends, and redraws when they or the width change.
import { actions } from "./actions.js";
import { band, fitBand, optionsFitBand } from "./band.js";
import { connect } from "../base/connection.js";
import { h, patch } from "../base/dom.js";
import { guide } from "./guide.js";
import { byKey, focusOn } from "./keyboard.js";
import { columns, HEIGHT, rows } from "./layout.js";
import { log } from "./log.js";
import { animate, passSteps, survey } from "./motion.js";
import { connectionNotice, inspector, menu, notice, position, ruleSheet, tray } from "./overlays.js";
import { half } from "./side.js";
import { offeredFromPiles, read } from "./view.js";

function compose(context, widths, connectionState, extension) {
  const { view } = context;
  const plans = rows(widths.table, view);
  const asksInTray = offeredFromPiles(view, plans).length > 0 || !optionsFitBand(view);
  const top = 1 - view.bottom;
  return [
    h("div.kf-table", { style: `height:${HEIGHT}px`, is: { tight: widths.table < 660, cramped: widths.table < 500 } },
      half(context, top, plans[top]),
      band(context, asksInTray),
      half(context, view.bottom, plans[view.bottom]),
      tray(context, asksInTray), notice(context)),
    h("div.kf-side", { style: widths.stacked ? null : `width:${widths.side}px;height:${HEIGHT}px` },
      extension ? extension.side(context) : [view.guide && guide(context), log(context)]),
    (extension?.menu ?? menu)(context), inspector(context), ruleSheet(context), connectionNotice(context, connectionState),
  ];
}

/** What a screen reader should say about a change. */
function news(previous, view) {
  const said = (from) => [
    ...from.log.filter((line) => line.number >= from.fresh).map((line) => [line.number, line.text]),
    ...(from.notice?.lines ?? []).map((line) => [from.notice.number, line.text]),
    ...(from.guide?.paragraphs ?? []).map((item) => ["", item.text.replaceAll("**", "")]),
    ["", from.prompt],
  ];
  const old = new Set(said(previous).map(String));
  return said(view).filter((item) => !old.has(String(item))).map(([, text]) => text).join(" ");
}

/** `extend` may give the board another side column and menu, as the lab does. */
export function render(host, el, extend) {
  patch(el, [
    h("div.kf.kf-board", { "data-kf": "board", role: "region", "data-lm-suppress-shortcuts": true },
      h("div.kf-frame", {}), h("div.kf-motion", { "aria-hidden": true }),
      h("div.kf-spoken", { "data-part": "spoken", "aria-live": "polite" })),
  ]);
  const root = el.firstChild;
  const [frame, , spoken] = root.children;
  const ui = { menu: null, inspected: null, tray: null, trayHidden: false, rule: null, dismissed: null, pointed: [], passing: null };
  let view = read(host);
  let serial = host.parts().serial;
  let width = 0;
  let stopSteps = () => {};

  const connection = connect(host, draw);
  const act = actions(root, ui, { draw, connection, current: () => view });
  const extension = extend?.({ root, ui, act, draw, connection, current: () => view });

  function draw() {
    const focused = root.contains(document.activeElement) && document.activeElement;
    const widths = (extension?.columns ?? columns)(width || 900, view);
    root.lang = view.language;
    root.setAttribute("aria-label", view.words.board);
    root.classList.toggle("is-stacked", widths.stacked);
    Object.assign(root.dataset, { revision: view.revision, connection: connection.state });
    patch(frame, compose({ view, ui, act }, widths, connection.state, extension));
    extension?.drawn();
    fitBand(root);
    position(root, !view.guide && !extension && !widths.stacked && widths.side);
    if (focused && !root.contains(document.activeElement)) focusOn(root, [byKey(focused.dataset.key ?? "")]);
  }

  function showLatest() {
    const lines = root.querySelector(".kf-lines");
    if (lines) lines.scrollTop = lines.scrollHeight;
  }

  function update() {
    if (serial === host.parts().serial) return;
    serial = host.parts().serial;
    const [previous, before] = [view, survey(root)];
    view = read(host);
    const moved = view.position !== previous.position;
    const sameGame = view.game === previous.game;
    if (moved) {
      stopSteps();
      Object.assign(ui, { menu: null, tray: null, trayHidden: false, passing: null, pointed: [] });
    }
    draw();
    showLatest();
    spoken.textContent = news(previous, view);
    const told = previous.guide?.paragraphs.map((item) => item.text) ?? [];
    const fresh = root.querySelectorAll(".kf-paragraph")[view.guide?.paragraphs.findIndex((item) => !told.includes(item.text))];
    if (fresh) fresh.parentElement.scrollTop = fresh.offsetTop - 8;
    if (!moved) return;
    if (view.choice?.options.length && document.activeElement?.closest(".kf-table") && root.contains(document.activeElement)) focusOn(root, []);
    if (sameGame) animate(root, before, previous, view);
    if (sameGame && view.turn > previous.turn && previous.step === view.steps[2].id && view.step === view.steps[1].id) {
      stopSteps = passSteps(view, (step) => {
        ui.passing = step;
        draw();
      });
    }
  }

  const resizing = new ResizeObserver(() => {
    if (!root.clientWidth || root.clientWidth === width) return;
    width = root.clientWidth;
    requestAnimationFrame(() => {
      draw();
      showLatest();
    });
  });
  resizing.observe(root);
  host.listen(update);
  width = root.clientWidth;
  draw();
  showLatest();

  return () => {
    resizing.disconnect();
    connection.close();
    stopSteps();
  };
}
