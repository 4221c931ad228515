// Sends clicks to Python, and notices when it stops answering. While all is well, it sends nothing by itself and
// runs no timer, so it keeps no kernel awake.
/** @import { Host, Order } from "./host.js" */

/** @typedef {"ok" | "busy" | "lost"} ConnectionState */

/**
 * @typedef {object} Wait It lasts from an order, or from a break in the line, until Python's next word.
 * @property {number} since
 * @property {number} silentSince When Python last had a reason not to answer.
 * @property {number} askedAt When the latest order left.
 * @property {boolean} hopeless Python is known to have ended.
 * @property {ReturnType<typeof setInterval>} timer
 */

// In milliseconds.
const BUSY_AFTER = 1500;
const LOST_AFTER = 6000;
const PING_EVERY = 2000;
const CHECK_EVERY = 500;

/**
 * @param {Host} host
 * @param {() => void} onChange Called when `state` has changed.
 */
export function connect(host, onChange) {
  /** @type {ConnectionState} */
  let state = "ok";
  /** @type {Wait | null} */
  let wait = null;

  /** @param {ConnectionState} next */
  function show(next) {
    if (next === state) return;
    state = next;
    onChange();
  }

  function startWaiting() {
    const now = performance.now();
    wait ??= { since: now, silentSince: now, askedAt: now, hopeless: false, timer: setInterval(check, CHECK_EVERY) };
    return wait;
  }

  function stopWaiting() {
    clearInterval(wait?.timer);
    wait = null;
  }

  /** @param {Order} order */
  function post(order) {
    const waiting = startWaiting();
    waiting.askedAt = performance.now();
    if (!host.send(order)) waiting.hopeless = true;
  }

  function noticeBreak() {
    if (host.state() === "offline") startWaiting();
    if (host.state() !== "gone") return;
    startWaiting().hopeless = true;
    show("lost");
  }

  function check() {
    noticeBreak();
    if (!wait) return;
    const [python, now] = [host.state(), performance.now()];
    // A long cell is a good reason for silence. The moment of work that a ping causes is over by the next check.
    if (python === "working") wait.silentSince = now;
    if (wait.hopeless || now - wait.silentSince > LOST_AFTER) show("lost");
    else if (now - wait.since > BUSY_AFTER) show("busy");
    // Ask again now and then, so that the page recovers when Python does.
    if (python === "ready" && now - wait.askedAt >= PING_EVERY) post({ do: "ping" });
  }

  const stopWatching = host.watchState(noticeBreak);
  const stopListening = host.listen((news) => {
    if (news.preview) return;
    stopWaiting();
    show("ok");
  });

  return {
    get state() {
      return state;
    },
    get waiting() {
      return wait !== null;
    },
    /**
     * Drops the order while an earlier one is unanswered, since it was a click on a page that is about to change.
     * @param {Order} order
     */
    send(order) {
      if (!wait) post(order);
    },
    /**
     * Sends the order whatever is unanswered, as typing needs.
     * @param {Order} order
     */
    queue: post,
    close() {
      stopWaiting();
      stopWatching();
      stopListening();
    },
  };
}
