// A press lasts longer than Python needs to work out a move. So a board asks for the table to come while the button
// is down, and draws it at the click. Only the click moves the game, and its answer replaces the preview.
/** @import { connect } from "../base/connection.js" */
/** @import { Host, News, Order, Parts } from "../base/host.js" */
/** @import { BoardParts } from "./types.js" */
import { patched } from "../base/patches.js";

/**
 * @typedef {object} Press
 * @property {Order} order
 * @property {number} serial Of the parts that it was made on.
 * @property {boolean} clicked
 * @property {Parts} [preview]
 */

// In milliseconds. A shorter press, such as a tap on a touchpad, is answered sooner without a preview.
const SHORTEST_PRESS = 20;
// A tab that has just been hidden paints nothing.
const LONGEST_PAINT = 50;

/** @param {() => void} task */
function afterPaint(task) {
  const frame = requestAnimationFrame(() => {
    clearTimeout(late);
    setTimeout(task);
  });
  const late = setTimeout(() => {
    cancelAnimationFrame(frame);
    task();
  }, LONGEST_PAINT);
}

/** @type {(one: unknown, other: unknown) => boolean} */
const areEqual = (one, other) => one === other || JSON.stringify(one) === JSON.stringify(other);

/** @param {Parts} parts */
const statusIn = (parts) => /** @type {BoardParts["status"]} */ (parts.status);

/**
 * Whether a click on the preview means the same on the answer.
 * @type {(preview: Parts, answer: Parts) => boolean}
 */
const cameTrue = (preview, answer) =>
  statusIn(preview).position === statusIn(answer).position &&
  ["table", "side/0", "side/1", "choice"].every((name) => areEqual(preview[name], answer[name]));

/**
 * Call it after `connect`, and before the board listens.
 * @param {Host} host
 * @param {ReturnType<typeof connect>} connection
 * @param {object} board
 * @param {(parts: Parts) => void} board.prepare Called with a preview that a click may soon show.
 * @param {() => void} board.update Called when a click has changed `parts`.
 */
export function previews(host, connection, { prepare, update }) {
  /** @type {Press | null} */
  let press = null;
  /** @type {Order | null} A click on a preview waits for the answer. */
  let next = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  const shown = () => (press?.clicked && connection.state !== "lost" ? press.preview : undefined);
  const isAnswerDue = () => connection.waiting || press?.clicked;
  /** @param {Order} order */
  const stamped = (order) => ({ ...order, revision: statusIn(host.parts()).revision });

  /** @param {Order} order */
  function ask(order) {
    if (isAnswerDue()) return;
    press = { order, serial: host.parts().serial, clicked: false };
    host.send(stamped({ do: "preview", order }));
  }

  /** @param {NonNullable<News["preview"]>} patch */
  function take({ order, after, changed, gone }) {
    if (press?.serial !== after || !areEqual(order, press.order)) return;
    press.preview = patched({ ...host.parts() }, changed, gone);
    if (!press.clicked) prepare(press.preview);
  }

  function settle() {
    if (!press?.clicked && press?.serial === host.parts().serial) return;
    const [preview, waiting] = [press?.preview, next];
    press = next = null;
    if (waiting && preview && cameTrue(preview, host.parts())) connection.send(stamped(waiting));
  }

  const stopListening = host.listen((news) => (news.preview ? take(news.preview) : settle()));

  return {
    /** What to draw. */
    parts: () => shown() ?? host.parts(),
    /** @param {Order} order */
    press(order) {
      clearTimeout(timer);
      if (host.parts().has_previews) timer = setTimeout(() => ask(order), SHORTEST_PRESS);
    },
    /** @param {Order} order */
    click(order) {
      clearTimeout(timer);
      if (shown()) next ??= order;
      if (isAnswerDue()) return;
      press = press && areEqual(order, press.order) ? { ...press, clicked: true } : null;
      const message = stamped(order);
      if (!shown()) return connection.send(message);
      // Python's work would take the processor from the painting.
      afterPaint(() => connection.queue(message));
      update();
    },
    close() {
      clearTimeout(timer);
      stopListening();
    },
  };
}
