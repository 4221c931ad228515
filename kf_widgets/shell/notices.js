// Tells the user what has gone wrong with the page as a whole, and repairs it where a reload can.
import { h, patch } from "../widgets/base/dom.js";
import { icon } from "../widgets/base/icons.js";
import { untilLeft } from "./leaving.js";

const REPAIRED_AT = "kf-repaired-at";
// A page that fails again this soon after a repair has a fault that reloading doesn't mend.
const REPAIR_AGAIN_AFTER = 60_000;
const REPAIR_NEWS_LASTS = 8_000;

/** @typedef {{ label: string | undefined, act: () => unknown }} Action */
/** @typedef {ReturnType<typeof pageNotices>} Notices */

/**
 * @param {string} [value]
 * @returns {string | null} Null if the browser allows no storage.
 */
function lastRepair(value) {
  try {
    if (value) sessionStorage.setItem(REPAIRED_AT, value);
    return sessionStorage.getItem(REPAIRED_AT) ?? "0";
  } catch {
    return null;
  }
}

/** @param {() => Record<string, string>} currentWords */
export function pageNotices(currentWords) {
  const el = document.body.appendChild(document.createElement("div"));
  el.className = "kf kf-page-notice";
  const { signal: left } = untilLeft();
  let repairing = false;
  /** @type {string | undefined} */
  let showing;

  /** An open sheet lies above all else, and takes what is in it away when it closes. */
  function putOnTop() {
    const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
    (sheet ?? document.body).append(el);
    sheet?.addEventListener("close", putOnTop, { signal: left });
  }

  function hide() {
    patch(el, []);
    showing = undefined;
    delete document.body.dataset.notice;
  }

  /**
   * @param {string | undefined} text
   * @param {{ reload?: boolean, action?: Action, details?: unknown }} options
   */
  function show(text, { reload = false, action, details } = {}) {
    const words = currentWords();
    const offer = reload ? { label: words.reload, act: () => location.reload() } : action;
    showing = text;
    document.body.dataset.notice = "";
    putOnTop();
    patch(el, [
      h(
        "div.kf-panel",
        { role: "alert", "data-part": "page-notice" },
        icon("warning"),
        h(
          "div",
          {},
          h("p", {}, text),
          offer && h("button.kf-button.is-primary", { type: "button", onclick: offer.act }, offer.label),
          Boolean(details) && h("details", {}, h("summary", {}, words.details), h("pre", {}, String(details))),
        ),
        h("button.kf-round", { type: "button", "aria-label": words.close, onclick: hide }, icon("close")),
      ),
    ]);
  }

  /** @param {string | undefined} text It is taken away, unless another notice has taken its place. */
  const withdraw = (text) => showing === text && hide();

  /** @param {unknown} cause */
  function repair(cause) {
    if (repairing) return;
    console.error(cause);
    const last = lastRepair();
    if (last === null || Date.now() - Number.parseInt(last, 10) < REPAIR_AGAIN_AFTER) {
      document.getElementById("loading")?.setAttribute("hidden", "");
      show(currentWords().broken, { reload: true, details: cause });
      return;
    }
    repairing = true;
    lastRepair(`${Date.now()} untold`);
    location.reload();
  }

  if (lastRepair()?.endsWith("untold")) {
    // The minute counts from here, since loading may itself take that long on a busy computer.
    lastRepair(`${Date.now()}`);
    show(currentWords().repaired);
    setTimeout(() => withdraw(currentWords().repaired), REPAIR_NEWS_LASTS);
  }

  return { show, hide, withdraw, repair };
}
