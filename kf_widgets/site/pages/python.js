// The tab's one Python, which runs in a worker and serves every page that the tab goes to.
/** @import { Output, Python, WidgetMessage } from "../../shell/python.js" */
/** @import { Ending } from "./diagnosis.js" */
/** @import { Report, Request } from "./messages.js" */
import { diagnose } from "./diagnosis.js";

// In milliseconds. A page's cells import much, which takes a slow phone some seconds.
const CLICK_OVERDUE_AFTER = 5000;
const CELL_OVERDUE_AFTER = 20_000;
const STALLED_AFTER = 20_000;

/**
 * @typedef {object} Waiting A request that has not been answered.
 * @property {string} method
 * @property {(value: any) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {(output: Output) => void} [onOutput]
 */

/**
 * @typedef {object} Status
 * @property {number} share How much of the download has arrived.
 * @property {boolean} started
 * @property {Report & { type: "saving" }} [saving]
 * @property {boolean} [stalled] Nothing of the download has arrived for a while.
 * @property {boolean} [overdue] Python has long been working on one request.
 * @property {boolean} [ended]
 * @property {Ending} [ending] Why it has ended, once that is known.
 */

/** @typedef {ReturnType<typeof startPython>} WorkerPython */

export function startPython() {
  /** @type {Waiting[]} */
  const waiting = [];
  /** @type {Set<() => void>} */
  const watchers = new Set();
  /** @type {Status} */
  const status = { share: 0, started: false };
  /** @type {(message: WidgetMessage) => void} Only the latest page has widgets. */
  let hearer = () => {};
  /** @type {Worker | undefined} */
  let worker;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let patience;

  function changed() {
    for (const watcher of [...watchers]) watcher();
  }

  /** Times the next piece of the download, or else the request that Python is working on. */
  function waitAfresh() {
    clearTimeout(patience);
    status.stalled = status.overdue = false;
    /** @type {(delay: number, sign: "stalled" | "overdue") => void} */
    const after = (delay, sign) => {
      patience = setTimeout(() => {
        status[sign] = true;
        changed();
      }, delay);
    };
    if (status.ended) return;
    if (status.started && waiting[0])
      after(waiting[0].method === "tell" ? CLICK_OVERDUE_AFTER : CELL_OVERDUE_AFTER, "overdue");
    else if (!status.started && status.share < 1) after(STALLED_AFTER, "stalled");
  }

  /** @param {Ending | Promise<Ending>} why */
  async function end(why) {
    worker?.terminate();
    status.ended = true;
    waitAfresh();
    status.ending = await why;
    changed();
  }

  /** @param {Ending} seen */
  const fail = (seen) => status.ended || end(diagnose(seen));

  /** @param {Report} report */
  function hear(report) {
    if (report.type === "output") return waiting[0]?.onOutput?.(report);
    if (report.type === "ended") return fail(report);
    if (report.type === "progress") {
      status.share = report.share;
    } else if (report.type === "saving") {
      status.saving = report;
    } else if (report.type === "answer") {
      const request = waiting.shift();
      if (report.error && !status.started) return fail({ cause: "python_failed", details: report.error });
      status.started = true;
      if (report.error) request?.reject(new Error(report.error));
      else request?.resolve(report.value);
    } else return hearer(report);
    waitAfresh();
    changed();
  }

  /**
   * It is never settled if Python ends first.
   * @param {Request} request
   * @param {Waiting["onOutput"]} [onOutput]
   * @returns {Promise<any>}
   */
  const ask = (request, onOutput) =>
    new Promise((resolve, reject) => {
      waiting.push({ method: request[0], resolve, reject, onOutput });
      if (waiting.length === 1) waitAfresh();
      worker?.postMessage(request);
    });

  function startWorker() {
    worker = new Worker(new URL("site_worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => hear(JSON.parse(data));
    // An event with no message means that the worker's own script didn't arrive.
    worker.onerror = ({ message }) =>
      fail({ cause: message ? "start_failed" : "download_failed", details: message ?? "" });
  }

  try {
    if (typeof WebAssembly === "undefined") end({ cause: "no_webassembly", details: "" });
    else startWorker();
  } catch (error) {
    end({ cause: "start_failed", details: String(error) });
  }

  /** @type {Python} */
  const python = {
    run: (code, onOutput) => ask(["run", { code }], onOutput),
    tellWidget(widget, data) {
      ask(["tell", { widget, data }]);
      return !status.ended;
    },
    hearWidgets(listener) {
      hearer = listener;
    },
    state: () => (status.ended ? "gone" : waiting.length ? "working" : "ready"),
    watchState(listener) {
      watchers.add(listener);
      return () => watchers.delete(listener);
    },
  };
  return { ...python, ask, status, stop: () => end({ cause: "stopped", details: "" }) };
}
