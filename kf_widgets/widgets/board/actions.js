// What clicks and keys do: open and close things on this view (`ui`), or send a decision to Python.
import { byKey, focusOn, moveFocus } from "./keyboard.js";

const DOUBLE_CLICK = 500;
const HOVER_DELAY = 320;

export function actions(root, ui, { draw, current, connection }) {
  let clickedAt = -Infinity;
  let hovered = null;
  let hoverTimer;
  const openers = {};

  // The board redraws between the two clicks of a double click, so the second would land on something new.
  const isEcho = (event) => {
    if (!event) return false;
    if (event.detail > 1 && event.timeStamp - clickedAt < DOUBLE_CLICK) return true;
    clickedAt = event.timeStamp;
    return false;
  };

  const act = {
    send(event, message) {
      if (isEcho(event)) return;
      connection.send({ ...message, revision: current().revision });
      act.inspect(null);
      if (ui.menu) act.open({ menu: null });
    },

    /** Opens or closes a panel, and takes the focus into it or back to what opened it. */
    open(change) {
      const [[name, value]] = Object.entries(change);
      const panel = { menu: ".kf-menu", tray: ".kf-tray", rule: ".kf-rule" }[name];
      if (value && panel) openers[name] = document.activeElement?.dataset.key;
      Object.assign(ui, change);
      draw();
      if (value && panel) focusOn(root, [`${panel} .kf-button[aria-disabled="false"]`, `${panel} button`]);
      else if (openers[name]) focusOn(root, [byKey(openers[name])]);
    },

    clickCard(event, handle) {
      const view = current();
      const option = view.optionFor(handle);
      if (option) return act.send(event, { do: "choose", option: option.index });
      if (view.choice?.options.some((other) => other.card)) return act.send(event, { do: "target", card: handle });
      if (isEcho(event)) return;
      if (!view.moves(handle).length) return act.inspect(handle);
      act.inspect(null);
      act.open({ menu: ui.menu === handle ? null : handle });
      openers.menu = `card/${handle}`;
    },

    hover(event, handle) {
      // A card that slides under a resting pointer is not being pointed at.
      if (hovered === handle || event.pointerType === "touch") return;
      hovered = handle;
      clearTimeout(hoverTimer);
      hoverTimer = setTimeout(() => act.inspect(handle), HOVER_DELAY);
      event.currentTarget.addEventListener("pointerleave", () => (hovered = null), { once: true });
    },

    inspect(handle) {
      clearTimeout(hoverTimer);
      if (ui.inspected === handle) return;
      ui.inspected = handle;
      queueMicrotask(draw); // Focus events also fire in the middle of a redraw.
    },

    point(handles) {
      ui.pointed = handles;
      draw();
    },
  };

  root.addEventListener("click", (event) => {
    const inside = (selector) => event.composedPath().some((node) => node.matches?.(selector));
    const stale = [ui.menu && !inside(".kf-menu, .kf-rule, [data-handle]") && "menu", ui.rule && !inside(".kf-rule, [data-rule]") && "rule"];
    for (const name of stale.filter(Boolean)) ui[name] = null;
    if (stale.some(Boolean)) draw();
  });

  root.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.key !== "Escape") return moveFocus(event);
    const open = ["rule", "menu", "tray"].find((name) => ui[name]);
    if (open) act.open({ [open]: null });
    else act.open({ dismissed: current().notice?.number });
    act.inspect(null);
  });

  return act;
}
