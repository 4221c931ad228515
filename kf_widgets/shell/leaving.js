// A page's life, for a host that shows one page after another in the same document.
import { hearWidgets } from "../widgets/base/surroundings.js";

let current = new AbortController();

/** As a listener's options, it ends the listening with the page. */
export const untilLeft = () => ({ signal: current.signal });

/** @param {() => void} stop */
export const onLeaving = (stop) => current.signal.addEventListener("abort", stop);

/** @type {typeof hearWidgets} */
export const hearOnPage = (kind, listener) => hearWidgets(kind, listener, untilLeft());

export function leavePage() {
  current.abort();
  current = new AbortController();
}
