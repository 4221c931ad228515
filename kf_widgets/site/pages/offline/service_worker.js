// Serves the site from the browser's own copy. A new version takes over as soon as it is stored whole, so every page
// that loads after that is new. A tab that is open goes on being served the version that it runs.
/** @import { Kept, Scope } from "./types.js" */
import { copiesOfSite } from "./copies.js";
import { VERSION_HEADER } from "./names.js";

const IN_FOLDER_OF_A_VERSION = /^(app-[0-9a-f]+|pyodide-[^/]+)\/[^/]+$/;

const scope = /** @type {Scope} */ (/** @type {unknown} */ (self));
const { VERSION, registration } = scope;
const root = new URL(registration.scope).pathname;
const copies = copiesOfSite(root, VERSION);

/**
 * @param {Request} request
 * @returns {string | undefined} Nothing if it is not for a file of ours.
 */
function pathAskedBy({ method, url }) {
  const { origin, pathname } = new URL(url);
  if (method !== "GET" || origin !== location.origin || !pathname.startsWith(root)) return;
  const path = pathname.slice(root.length) || "index.html";
  if (IN_FOLDER_OF_A_VERSION.test(path)) return path;
  // Some hosts drop the ending from a page's address.
  return [path, `${path}.html`].find((each) => Object.hasOwn(VERSION.files, each));
}

/**
 * @param {MessagePort | undefined} tab
 * @param {string | null} tabsVersion
 */
async function report(tab, tabsVersion) {
  // A page that was still loading when this worker took over has been passed by.
  if (tabsVersion === VERSION.name) await scope.clients.claim().catch(() => {});
  // Another site of this origin may have emptied the caches.
  const whole = await copies.complete().then(
    () => true,
    () => false,
  );
  if (!registration.installing && !registration.waiting) await copies.dropUnused().catch(() => {});
  tab?.postMessage(/** @satisfies {Kept} */ ({ version: VERSION.name, whole }));
}

scope.addEventListener("install", (event) => event.waitUntil(copies.complete().then(() => scope.skipWaiting())));
scope.addEventListener("activate", (event) => event.waitUntil(scope.clients.claim()));
scope.addEventListener("message", (event) => event.waitUntil(report(event.ports[0], event.data)));

scope.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = pathAskedBy(request);
  if (!path) return;
  const stored = copies.find(path, request.headers.get(VERSION_HEADER)).catch(() => undefined);
  event.respondWith(stored.then((file) => file ?? fetch(request)));
});
