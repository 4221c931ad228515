// The whole board as one description: the table, the side column, and what is open over them.
/** @import { ConnectionState } from "../base/connection.js" */
/** @import { Child } from "../base/dom.js" */
/** @import { Context, Extension, Seat } from "./types.js" */
import { h } from "../base/dom.js";
import { band, optionsFitBand } from "./band.js";
import { guide } from "./guide.js";
import { leastHeight, planRows } from "./layout.js";
import { log } from "./log.js";
import { inspector, menu } from "./menu.js";
import { connectionNotice, notice, ruleSheet, tray } from "./overlays.js";
import { reader } from "./reader.js";
import { half } from "./side.js";
import { offeredFromPiles } from "./view.js";

// However full the table is, a guide above it keeps its title, some lines and its buttons.
const LEAST_GUIDE = 168;

/** @type {(context: Context, rowsHeight: number) => Child} */
function table(context, rowsHeight) {
  const { view, shape } = context;
  const plans = planRows(view, shape, rowsHeight);
  const asksInTray = offeredFromPiles(view, plans).length > 0 || !optionsFitBand(view);
  const halves = plans.map((plan, player) => half(context, /** @type {Seat} */ (player), plan));
  const width = shape.table / shape.grow;
  return h(
    "div.kf-table",
    { is: { tight: width < 700, cramped: width < 600 } },
    halves[1 - view.bottom],
    band(context, asksInTray),
    halves[view.bottom],
    tray(context, asksInTray),
    notice(context),
  );
}

/** @type {(context: Context, extension?: Extension) => Child} */
function sideColumn(context, extension) {
  const { view, shape, keep } = context;
  const style = shape.stacked
    ? `--spare:${Math.max(shape.height - leastHeight(view, shape), LEAST_GUIDE)}px`
    : `width:${shape.side}px`;
  return h(
    "div.kf-side",
    { style, is: { plain: !extension } },
    extension
      ? extension.side(context)
      : [view.guide && keep("guide", [view.guide, view.words, shape.small], () => guide(context)), log(context)],
  );
}

/** @type {(context: Context, moves: Extension["menu"]) => Child} */
function openCard(context, moves) {
  const { ui, act } = context;
  if (ui.sample || (ui.menu && act.usesReader())) return reader(context, moves);
  return moves(context) || inspector(context);
}

/**
 * @param {Context} context
 * @param {number} rowsHeight What the bars and the band leave of the table.
 * @param {ConnectionState} connection
 * @param {Extension} [extension]
 */
export function compose(context, rowsHeight, connection, extension) {
  return [
    table(context, rowsHeight),
    sideColumn(context, extension),
    openCard(context, extension?.menu ?? menu),
    ruleSheet(context),
    connectionNotice(context, connection),
  ];
}
