// The page's side of saving: it says when that stops and when it works again, and asks the browser to keep the files.
/** @import { Notices } from "../../shell/notices.js" */
/** @import { WorkerPython } from "./python.js" */
/** @import { Trouble } from "./saving_shapes.js" */
import { onLeaving, untilLeft } from "../../shell/leaving.js";
import { ROOT } from "./addresses.js";

const HOUR = 3_600_000;
const [FIRST_ASKING_AFTER, ASKING_AGAIN_AFTER] = [12 * HOUR, 7 * 24 * HOUR];

/** @type {Trouble | undefined} It outlasts the page, so that a trouble is told once. */
let told;

/** Or the browser may delete the files when it is short of room. Firefox asks the user, so a newcomer is spared. */
function askToPersist() {
  const key = `kf-persist ${ROOT}`;
  try {
    const due = Number(localStorage.getItem(key));
    if (due > Date.now()) return;
    localStorage.setItem(key, String(Date.now() + (due ? ASKING_AGAIN_AFTER : FIRST_ASKING_AFTER)));
    if (due) navigator.storage.persist().catch(() => {});
  } catch {
    // The files are saved all the same.
  }
}

/**
 * @param {WorkerPython} python
 * @param {Notices} notices
 * @param {() => Record<string, string>} words
 */
export function followSaving({ status, watchState }, notices, words) {
  /** @type {typeof status.saving} */
  let seen;

  function show() {
    if (status.saving === seen || status.ended) return;
    seen = status.saving;
    const trouble = seen?.trouble;
    if (!trouble) askToPersist();
    if (trouble !== told) notices.show(words()[`saving_${trouble ?? "again"}`]);
    told = trouble;
  }

  addEventListener("beforeunload", (event) => seen?.unsaved && !status.ended && event.preventDefault(), untilLeft());
  onLeaving(watchState(show));
  show();
}
