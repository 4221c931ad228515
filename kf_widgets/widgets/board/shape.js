// Where the guide stands in the room that a board has, and how large everything is drawn.
/** @import { Extension, Room, Shape, View } from "./types.js" */
import { clamp } from "../base/dom.js";
import { LOW } from "./room.js";

const PHONE_WIDTH = 600;
// The size at which things have their usual measures.
const USUAL = { width: 1240, height: 660 };

/** @type {Extension["columns"]} */
function usualColumns(width, view) {
  const crowded = view.sides.some((side) => side.zones.battleline.length > 8);
  const side = view.guide ? clamp(width * 0.3, 256, 340) : clamp(width * (crowded ? 0.19 : 0.24), 190, 280);
  return { stacked: width < 680, side };
}

/**
 * @param {Room} room
 * @param {View} view
 * @returns {Shape}
 */
export function shapeOf({ width, height }, view, columns = usualColumns) {
  const { stacked, side } = columns(width, view);
  if (height < LOW && width >= 520) {
    const column = Math.round(Math.min(side, width * 0.32));
    return { name: "low", stacked: false, small: true, width, height, table: width - column, side: column, grow: 1 };
  }
  if (stacked || (width < 1100 && height > width * 1.1)) {
    const small = width < PHONE_WIDTH;
    const whole = { width, height: Math.min(height, Math.round(width * 2.3)), table: width, side: width };
    return {
      name: small ? "phone" : "tall",
      stacked: true,
      small,
      ...whole,
      grow: width >= 760 && height >= 900 ? 1.1 : 1,
    };
  }
  const grow = Math.floor(clamp(Math.min(width / USUAL.width, height / USUAL.height), 1, 1.6) * 20) / 20;
  const column = Math.round(side * grow);
  const whole = { width, height: Math.min(height, Math.max(540, Math.round(width * 0.75))) };
  return { name: "wide", stacked: false, small: false, ...whole, table: width - column, side: column, grow };
}
