// What clicks, taps and keys do: open and close things on this view (`ui`), or send a decision to Python.
/** @import { Order } from "../base/host.js" */
/** @import { previews } from "./previews.js" */
/** @import { Card, Handle, Handles, Seat, Shape, Ui } from "./types.js" */
import { byKey, focusOn, moveFocus } from "./keyboard.js";
import { showLatestLine } from "./scrolling.js";

const DOUBLE_CLICK = 500;
// Undo and redo stay where they are and are clicked again and again, so there only a fast pair is a double click.
const FAST_DOUBLE_CLICK = 180;
const REPEATABLE = "[data-action=undo], [data-action=redo]";
/** @type {Record<string, string>} Buttons that take each other's place. */
const SUCCESSORS = { "guide/hint": "guide/do_it", "guide/do_it": "guide/hint" };
const HOVER_DELAY = 320;
const QUICK_ANSWER = 120;
/** @type {Record<string, string>} What takes the focus as it opens, from the topmost down. */
const PANELS = {
  rule: ".kf-rule",
  sample: ".kf-reader",
  menu: ":is(.kf-menu, .kf-reader, .kf-inspector)",
  tray: ".kf-tray",
  log: ".kf-log",
};

/**
 * @param {HTMLElement} root
 * @param {Ui} ui
 * @param {Pick<Handles, "draw" | "current" | "connection"> & { ahead: ReturnType<typeof previews>, shape(): Shape }} board
 */
export function actions(root, ui, { draw, current, connection, ahead, shape }) {
  let clickedAt = -Infinity;
  /** @type {Handle} */
  let hovered = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let hoverTimer;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let closing;
  let readerAsked = false;
  /** @type {Record<string, string | undefined>} */
  const openers = {};

  /**
   * The board redraws between the two clicks of a double click, so the second would land on something new.
   * @param {MouseEvent | null} event
   */
  function isEcho(event) {
    if (!event) return false;
    const repeats = event.currentTarget instanceof Element && event.currentTarget.matches(REPEATABLE);
    const since = event.timeStamp - clickedAt;
    const echo = repeats ? event.detail === 2 && since < FAST_DOUBLE_CLICK : event.detail > 1 && since < DOUBLE_CLICK;
    if (!echo) clickedAt = event.timeStamp;
    return echo;
  }

  function stopClosing() {
    clearTimeout(closing);
    closing = undefined;
  }

  function closeMenu() {
    stopClosing();
    act.open({ menu: null });
  }

  /** @param {Handle} handle */
  function openCard(handle, inReader = false) {
    stopClosing();
    readerAsked = inReader;
    act.inspect(null);
    act.open({ menu: handle });
    if (handle) openers.menu = `card/${handle}`;
  }

  /** @type {(event: MouseEvent | null, send: () => void) => void} */
  function sendOnce(event, send) {
    if (isEcho(event)) return;
    send();
    act.inspect(null);
    if (!ui.menu) return;
    // The menu closes in the answer's drawing. One of its own would hold up both the order and the answer.
    clearTimeout(closing);
    closing = setTimeout(closeMenu, QUICK_ANSWER);
  }

  /** @type {(handle: number) => Order} */
  function choiceOf(handle) {
    const option = current().optionFor(handle);
    return option ? { do: "choose", option: option.index } : { do: "target", card: handle };
  }

  /**
   * A finger can't rest on a card to enlarge it, so it reads the card first and chooses it in the reader.
   * @param {number} handle
   */
  const choosesAtOnce = (handle) => current().asksForCard && !ui.byTouch && !current().card(handle)?.apart;

  const act = {
    /** @type {(event: MouseEvent | null, order: Order) => void} */
    send: (event, order) => sendOnce(event, () => connection.send({ ...order, revision: current().revision })),

    /**
     * The handlers of a button that makes a move, gives an answer, or takes one back.
     * @param {Order} order
     */
    deciding: (order) => ({
      onpointerdown: () => ahead.press(order),
      onclick: (/** @type {MouseEvent} */ event) => sendOnce(event, () => ahead.click(order)),
    }),

    /** @param {number} handle */
    choosing: (handle) => act.deciding(choiceOf(handle)),

    /** @type {() => void} Python has answered, and its answer is about to be drawn. */
    answered() {
      if (closing) ui.menu = null;
      stopClosing();
    },

    /** @type {(lost: Element) => void} Finds a place for the focus when a drawing has taken its element away. */
    refocus(lost) {
      const key = lost.closest(".kf-menu") && !ui.menu ? openers.menu : lost.getAttribute("data-key");
      focusOn(root, [byKey(key ?? ""), byKey(SUCCESSORS[key ?? ""] ?? "")]);
    },

    /**
     * Opens or closes one panel, and takes the focus into it or back to what opened it.
     * @type {(change: Partial<Ui>) => void}
     */
    open(change) {
      const [name = "", value] = Object.entries(change)[0] ?? [];
      const panel = value && PANELS[name];
      if (panel) openers[name] = document.activeElement?.getAttribute("data-key") ?? undefined;
      Object.assign(ui, change);
      readerAsked &&= Boolean(ui.menu);
      draw();
      const opener = byKey(openers[name] ?? "");
      if (panel) focusOn(root, [`${panel} .kf-button[aria-disabled="false"]`, `${panel} button[data-key]`, opener]);
      else if (openers[name]) focusOn(root, [opener]);
    },

    /** @type {() => boolean} Whether the open card is shown in the reader, and not as a menu next to it. */
    usesReader: () => ui.byTouch || readerAsked || shape().small,

    /** @type {(handle: number) => void} */
    pressCard(handle) {
      if (choosesAtOnce(handle)) act.choosing(handle).onpointerdown();
    },

    /** @type {(event: MouseEvent, handle: number) => void} */
    clickCard(event, handle) {
      if (choosesAtOnce(handle)) act.choosing(handle).onclick(event);
      // A reference card is only a title on the table, so it is read before it is used.
      else if (!isEcho(event)) openCard(ui.menu === handle ? null : handle, Boolean(current().card(handle)?.reference));
    },

    /** @type {(event: MouseEvent, handle: number) => void} Opens the reader, even where a click would choose. */
    readCard(event, handle) {
      event.preventDefault();
      openCard(handle, true);
    },

    /** @type {(handle: number) => void} Shows another card in the open reader. */
    turnTo(handle) {
      ui.menu = handle;
      openers.menu = `card/${handle}`;
      draw();
    },

    /** @type {(log: boolean) => void} */
    unfoldLog(log) {
      ui.log = log;
      draw();
      showLatestLine(root);
    },

    /** @type {(card: Card) => void} */
    visitCard(card) {
      act.open(ui.sample ? { sample: null } : { menu: null });
      connection.queue({ do: "visit", to: `card/${card.id}` });
    },

    /** @type {(player: Seat) => void} */
    clickStanding: (player) => act.open({ tray: { player, zone: "standing" } }),

    /** @type {(close: () => void) => (event: MouseEvent) => void} */
    onBackdrop: (close) => (event) => {
      if (event.target === event.currentTarget && event.detail < 2) close();
    },

    /** @type {(event: PointerEvent, handle: number) => void} */
    hover(event, handle) {
      // A card that slides under a resting pointer is not being pointed at.
      if (hovered === handle || event.pointerType === "touch") return;
      hovered = handle;
      clearTimeout(hoverTimer);
      hoverTimer = setTimeout(() => act.inspect(handle), HOVER_DELAY);
      const forget = () => {
        hovered = null;
      };
      event.currentTarget?.addEventListener("pointerleave", forget, { once: true });
    },

    /** @type {(handle: Handle) => void} */
    inspect(handle) {
      clearTimeout(hoverTimer);
      if (ui.inspected === handle || (handle && ui.byTouch)) return;
      ui.inspected = handle;
      queueMicrotask(draw); // Focus events also fire in the middle of a redraw.
    },

    /** @type {(handles: number[]) => void} */
    point(handles) {
      ui.pointed = handles;
      draw();
    },
  };

  /** @param {PointerEvent} event */
  function notePointer(event) {
    // An open card stays as it was opened, or it would change under the finger.
    if (!ui.menu) ui.byTouch = event.pointerType !== "mouse";
  }
  root.addEventListener("pointerdown", notePointer, { capture: true });

  root.addEventListener("click", (event) => {
    /** @param {string} selector */
    const inside = (selector) => event.composedPath().some((node) => node instanceof Element && node.matches(selector));
    const leftMenu = ui.menu && !inside(".kf-menu, .kf-scrim.kf-reader-scrim, .kf-rule, [data-handle]");
    const leftRule = ui.rule && !inside(".kf-rule, [data-rule]");
    if (leftMenu) ui.menu = null;
    if (leftRule) ui.rule = null;
    if (leftMenu || leftRule) draw();
  });

  // What a page lays over the table, such as panes.js, asks in this way for one of its own cards to be read.
  root.addEventListener("kf-read", (event) => act.open({ sample: /** @type {CustomEvent<Card>} */ (event).detail }));

  root.addEventListener("keydown", (event) => {
    if (!ui.menu) ui.byTouch = false;
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.key !== "Escape") return moveFocus(event);
    const open = Object.keys(PANELS).find((name) => ui[/** @type {keyof Ui} */ (name)]);
    // A sheet that holds this board closes on Escape too, but only when nothing is open here.
    if (open) event.preventDefault();
    act.open(open ? { [open]: null } : { dismissed: current().notice?.number ?? null });
    act.inspect(null);
  });

  return act;
}
