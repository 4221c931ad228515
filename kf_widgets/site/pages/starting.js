// Shows how far Python's start has come, that it is taking long over something, and why it has ended.
/** @import { Notices } from "../../shell/notices.js" */
/** @import { Status, WorkerPython } from "./python.js" */
import { onLeaving } from "../../shell/leaving.js";
import { startAgain } from "./diagnosis.js";

/** @typedef {() => Record<string, string>} Words */

/**
 * @param {Status} status
 * @param {Words} words
 * @returns {() => void} Draws it again.
 */
function loadingScreen(status, words) {
  const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));
  const [title, slow] = loading.querySelectorAll("p");
  const [bar, label] = [document.createElement("progress"), document.createElement("p")];
  const retry = Object.assign(document.createElement("a"), { href: "", className: "kf-retry" });
  retry.onclick = (event) => {
    event.preventDefault();
    startAgain(status.ending?.faulty);
  };
  // A screen reader has the bar's value, and needn't hear each percent.
  label.ariaHidden = "true";
  title?.after(bar, label);
  /** @type {(node: Node | null | undefined, text: string | undefined) => void} */
  const write = (node, text = "") => {
    if (node && node.textContent !== text) node.textContent = text;
  };

  return () => {
    write(retry, words().try_again);
    // It is still there when the notice has been closed.
    if (status.ending) return loading.replaceChildren(retry);
    // The page came with the words of the first language that it showed.
    write(title, words().loading);
    write(slow?.firstChild, words().slow);
    write(slow?.lastChild, words().reload);
    bar.ariaLabel = words().loading ?? "";
    bar.hidden = label.hidden = status.started;
    const downloading = status.share < 1;
    if (downloading) bar.value = status.share;
    else bar.removeAttribute("value");
    const percent = String(Math.floor(100 * status.share));
    write(label, (downloading ? words().downloading : words().starting)?.replace("{percent}", percent));
  };
}

/**
 * @param {WorkerPython} python
 * @param {Notices} notices
 * @param {Words} words
 */
export function followStart({ status, watchState, stop }, notices, words) {
  const drawLoading = loadingScreen(status, words);
  /** @type {string | undefined} */
  let told;

  function stopWork() {
    // The browser then asks first.
    if (status.saving?.unsaved) return location.reload();
    stop();
    // If the page's own cells are what takes long, loading it would only begin that again.
    if (document.querySelector("main[data-state=live]")) location.reload();
  }

  function show() {
    drawLoading();
    const { ending, stalled, overdue } = status;
    const text = words()[ending?.cause ?? (stalled ? "stalled" : overdue ? "overdue" : "")];
    if (text === told) return;
    if (told) notices.withdraw(told);
    told = text;
    const retry = { label: words().try_again, act: () => startAgain(ending?.faulty) };
    const action = overdue ? { label: words().stop, act: stopWork } : retry;
    if (text) notices.show(text, { action, reload: ending?.cause === "crashed", details: ending?.details });
  }

  const language = new MutationObserver(show);
  language.observe(document.documentElement, { attributeFilter: ["lang"] });
  onLeaving(() => language.disconnect());
  onLeaving(watchState(show));
  show();
}
