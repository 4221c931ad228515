// A course page's line to its Jupyter kernel. Nothing here has a limit of time, so a busy computer only makes it slow.
/** @import { PythonState } from "../../widgets/base/host.js" */
/** @import { Output, Python, WidgetMessage } from "../../shell/python.js" */
import { BASE, xsrfToken } from "./server.js";

const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const RETRY_AFTER = 1000;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a traceback is coloured for a terminal
const COLOURS = /\x1b\[[\d;]*m/g;

// Browsers withhold randomUUID from plain http at any address but the computer's own.
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @typedef {"unreachable" | "refused" | "gone" | null} LineTrouble */

/**
 * @param {string} id
 * @returns {Promise<LineTrouble>}
 */
async function troubleWith(id) {
  const request = { headers: { "X-XSRFToken": xsrfToken() } };
  const response = await fetch(`${BASE}api/kernels/${id}`, request).catch(() => null);
  if (!response) return "unreachable";
  if (response.status === 403) return "refused";
  return response.ok ? null : "gone";
}

/**
 * @param {string} id
 * @param {(trouble: LineTrouble) => void} onTrouble Null says that the line is whole again.
 * @returns {Python}
 */
export function connectKernel(id, onTrouble) {
  // With the same session, the server hands over what it has kept while the line was down.
  const session = newId();
  /** @type {Map<string, { onOutput: (output: Output) => void, done: () => void }>} By the id of the request. */
  const runs = new Map();
  /** @type {Set<(message: WidgetMessage) => void>} */
  const widgetListeners = new Set();
  /** @type {Set<() => void>} */
  const watchers = new Set();
  /** @type {string[]} */
  const unsent = [];
  /** @type {PythonState} */
  let state = "offline";
  let [socket, left] = [open(), false];

  /** @param {PythonState} next */
  function become(next) {
    if (state === next || state === "gone") return;
    state = next;
    for (const watcher of [...watchers]) watcher();
    if (next === "gone") onTrouble("gone");
  }

  function open() {
    const origin = location.origin.replace("http", "ws");
    const opened = new WebSocket(`${origin}${BASE}api/kernels/${id}/channels?session_id=${session}`);
    opened.onmessage = ({ data }) => receive(JSON.parse(data));
    opened.onclose = reconnect;
    opened.onopen = () => {
      become("ready");
      onTrouble(null);
      for (const message of unsent.splice(0)) opened.send(message);
    };
    return opened;
  }

  async function reconnect() {
    if (left) return;
    become("offline");
    await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
    const trouble = await troubleWith(id);
    if (trouble === "gone") return become("gone");
    if (trouble) onTrouble(trouble);
    socket = open();
  }

  /**
   * @param {string} type
   * @param {object} content
   */
  function send(type, content) {
    const header = {
      msg_id: newId(),
      msg_type: type,
      session,
      username: "",
      version: "5.3",
      date: new Date(),
    };
    const message = JSON.stringify({ channel: "shell", header, parent_header: {}, metadata: {}, content });
    if (socket.readyState === WebSocket.OPEN) socket.send(message);
    else unsent.push(message);
    return header.msg_id;
  }

  /** @param {import("./jupyter.js").KernelMessage} message */
  function receive({ header: { msg_type: type }, parent_header: parent, content }) {
    const run = runs.get(parent.msg_id);
    if (type === "comm_open" || type === "comm_msg" || type === "comm_close") {
      for (const listener of widgetListeners) listener({ type, id: content.comm_id, data: content.data });
    } else if (type === "execute_result" || type === "display_data") {
      run?.onOutput({ text: content.data["text/plain"], widget: content.data[WIDGET_VIEW]?.model_id });
    } else if (type === "stream") {
      run?.onOutput({ text: content.text });
    } else if (type === "error") {
      run?.onOutput({ text: content.traceback.join("\n").replace(COLOURS, ""), failed: true });
    } else if (type === "status") {
      const status = content.execution_state;
      become(status === "restarting" || status === "dead" ? "gone" : status === "busy" ? "working" : "ready");
      if (status === "idle" && runs.delete(parent.msg_id)) run?.done();
    }
  }

  addEventListener("pagehide", () => {
    left = true;
    navigator.sendBeacon(`${BASE}voila/api/shutdown/${id}`, new URLSearchParams({ _xsrf: xsrfToken() }));
  });

  return {
    run: (code, onOutput) =>
      new Promise((done) => {
        const request = { code, silent: false, store_history: false, allow_stdin: false, stop_on_error: false };
        runs.set(send("execute_request", request), { onOutput, done });
      }),
    tellWidget: (widget, data) => state !== "gone" && Boolean(send("comm_msg", { comm_id: widget, data })),
    hearWidgets: (listener) => widgetListeners.add(listener),
    state: () => state,
    watchState(listener) {
      watchers.add(listener);
      return () => watchers.delete(listener);
    },
  };
}
