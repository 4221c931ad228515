// Any of the drawings, as SVG whose parts can be selected by touch or by keyboard.
/** @import { Child } from "../base/dom.js" */
/** @import { Box, Canvas, Drawing, Label, Shown } from "./types.js" */
import { h } from "../base/dom.js";
import { identityCard } from "./identity_card.js";
import { slip } from "./lettering.js";
import { piles } from "./piles.js";
import { labelledCard } from "./printed_card.js";
import { tableTop } from "./table_top.js";
import { slab } from "./things.js";
import { tiles } from "./tiles.js";

// A narrow drawing is for a phone, where it is shown at about this size.
const [NARROW, WIDE, HEIGHT] = [360, 560, 412];

/** @type {{ [Name in keyof Shown]: (drawing: Drawing<Name>, canvas: Canvas) => Child }} */
const PAINTERS = { kit: tiles, memo: tiles, identity: identityCard, card: labelledCard, table: tableTop, piles };

/** @type {(box: Box, label: Label) => Child} */
function leaderLine([x, , width], label) {
  const edge = x + (Math.sign(label.x - x) * width) / 2;
  return label.leader && h("path.kf-leader", { d: `M${edge} ${label.leader}H${label.x}` });
}

/**
 * @template {keyof Shown} Name
 * @param {Drawing<Name>} drawing
 * @param {object} how
 * @param {boolean} how.wide
 * @param {string | null} [how.selected]
 * @param {(event: UIEvent, part: string) => void} [how.select] Without it, the drawing is only a picture.
 */
export function figure(drawing, { wide, selected, select }) {
  const width = wide ? WIDE : NARROW;

  /** @param {string} name */
  function asButton(name) {
    /** @param {KeyboardEvent} event */
    function onkeydown(event) {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      if (!event.repeat) select?.(event, name);
    }
    const onclick = (/** @type {MouseEvent} */ event) => select?.(event, name);
    const said = { "aria-label": drawing.labels[name], "aria-pressed": name === selected };
    return { role: "button", tabindex: 0, ...said, onclick, onkeydown };
  }

  /** @type {Canvas["part"]} */
  const part = (name, box, label, ...content) =>
    h(
      "g.kf-thing",
      { key: name, "data-thing": name, ...(select && asButton(name)) },
      slab(box, 8, { class: "kf-halo" }),
      content,
      label && [leaderLine(box, label), slip(drawing.labels[name] ?? "", label, width)],
    );

  const named = { role: select ? "group" : "img", "aria-label": drawing.caption, "data-drawing": drawing.name };
  return h(
    "svg.kf-figure",
    { key: drawing.name, viewBox: `0 0 ${width} ${HEIGHT}`, ...named },
    PAINTERS[drawing.name](drawing, { width, height: HEIGHT, wide, part }),
  );
}

/**
 * A drawing on a wooden table that is this large.
 * @type {(drawing: Drawing, room: { width: number, height: number }, how?: object) => Child}
 */
export const onWood = (drawing, { width, height }, how = {}) =>
  h("div.kf-wood", {}, figure(drawing, { ...how, wide: width > height * 1.15 }));
