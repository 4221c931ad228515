// The tab's one Python, which runs in a worker and serves every page that the tab goes to.
/** @import { Output, Python, WidgetMessage } from "../../shell/python.js" */
/** @import { Report, Request } from "./messages.js" */

/**
 * @typedef {object} Waiting A request that has not been answered.
 * @property {(value: any) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {(output: Output) => void} [onOutput]
 */

/**
 * @typedef {object} Status
 * @property {number} share How much of the download has arrived.
 * @property {boolean} started
 * @property {Report & { type: "saving" }} [saving]
 * @property {{ cause: string, details: string }} [ended]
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

  function changed() {
    for (const watcher of [...watchers]) watcher();
  }

  /** @param {{ cause: string, details: string }} ended */
  function end(ended) {
    worker?.terminate();
    status.ended ??= ended;
    changed();
  }

  /** @param {Report} report */
  function hear(report) {
    if (report.type === "output") return waiting[0]?.onOutput?.(report);
    if (report.type === "ended") return end(report);
    if (report.type === "progress") {
      status.share = report.share;
    } else if (report.type === "saving") {
      status.saving = report;
    } else if (report.type === "answer") {
      const request = waiting.shift();
      status.started = true;
      if (report.error) request?.reject(new Error(report.error));
      else request?.resolve(report.value);
    } else return hearer(report);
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
      waiting.push({ resolve, reject, onOutput });
      worker?.postMessage(request);
    });

  try {
    if (typeof WebAssembly === "undefined") throw new Error("WebAssembly is not available.");
    worker = new Worker(new URL("site_worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => hear(JSON.parse(data));
    // An event with no message means that the worker's own script didn't arrive.
    worker.onerror = ({ message }) => end({ cause: message ? "start_failed" : "download_failed", details: message });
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
  return { ...python, ask, status };
}
