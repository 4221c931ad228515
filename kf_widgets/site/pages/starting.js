// Shows how far Python's start has come, and why it has failed.
/** @import { Notices } from "../../shell/notices.js" */
/** @import { WorkerPython } from "./python.js" */
import { onLeaving } from "../../shell/leaving.js";

/**
 * @param {WorkerPython} python
 * @param {Notices} notices
 * @param {() => Record<string, string>} words
 */
export function followStart({ status, watchState }, notices, words) {
  const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));
  const [bar, label] = [document.createElement("progress"), document.createElement("p")];
  let told = false;

  function show() {
    const downloading = status.share < 1;
    if (downloading) bar.value = status.share;
    else bar.removeAttribute("value");
    const percent = String(Math.floor(100 * status.share));
    label.textContent = (downloading ? words().downloading : words().starting)?.replace("{percent}", percent) ?? "";
    if (status.started) clear();
    if (!status.ended || told) return;
    told = true;
    loading.remove();
    notices.show(words()[status.ended.cause], { reload: true, details: status.ended.details });
  }

  function clear() {
    bar.remove();
    label.remove();
  }

  // A screen reader has the bar's value, and needn't hear each percent.
  label.ariaHidden = "true";
  bar.ariaLabel = words().loading ?? "";
  loading.querySelector("p")?.after(bar, label);
  onLeaving(watchState(show));
  show();
}
