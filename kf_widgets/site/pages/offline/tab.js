// A tab's side of working offline. Where the browser allows no service worker, the site simply works online.
/** @import { Kept } from "./types.js" */
import { APP, ROOT } from "../addresses.js";
import { keptAs } from "./names.js";
import { announceVersion, tellOnceOfOffline } from "./news.js";

let following = false;

/**
 * @param {ServiceWorker} worker
 * @returns {Promise<Kept>}
 */
function askWhatIsKept(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(APP, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

async function look() {
  if (document.hidden) return;
  const registration = await navigator.serviceWorker.register(`${ROOT}service_worker.js`);
  const { active } = registration;
  if (!active) return;
  // It fails while there is no connection.
  registration.update().catch(() => {});
  const { version, whole } = await askWhatIsKept(active);
  // A forced reload passes the worker by, and its page may be the newer of the two.
  if (!whole || active !== navigator.serviceWorker.controller) return;
  announceVersion(version !== APP);
  if (version === APP) tellOnceOfOffline();
}

/** Until the tab is closed, its version stays in the browser. */
export function holdVersion() {
  navigator.locks?.request(keptAs(ROOT, APP), { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
}

/** Has the site stored, and looks for a new version now and whenever the user or the connection comes back. */
export function keepSite() {
  if (following) return;
  following = true;
  const tryToLook = () => look().catch(() => {});
  try {
    navigator.serviceWorker.addEventListener("controllerchange", tryToLook);
  } catch {
    return;
  }
  document.addEventListener("visibilitychange", tryToLook);
  addEventListener("online", tryToLook);
  tryToLook();
}
