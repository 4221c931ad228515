// Shows the widget that another one visits (base_widget.py), over the whole page.
/** @import { Host, Sheet, Stop } from "./host.js" */
import { h, patch } from "./dom.js";
import { icon } from "./icons.js";
import { offerRoom } from "./room.js";
import { tellPage } from "./surroundings.js";

/** @type {Set<string>} A widget may have several views, and only one of them shows its sheet. */
const showing = new Set();

/** @param {HTMLElement} body */
function measureRoom(body) {
  const { paddingTop, paddingBottom } = getComputedStyle(body);
  const margins = Number.parseFloat(paddingTop) + Number.parseFloat(paddingBottom);
  offerRoom(body, body.clientHeight - margins);
}

/**
 * @param {Host} host
 * @param {Sheet} sheet
 * @returns {Stop}
 */
function open(host, sheet) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  const close = () => dialog.close();
  const back = { type: "button", "data-action": "back", onclick: close };
  dialog.className = "kf kf-visit";
  Object.assign(dialog.dataset, { kf: "sheet", lmSuppressShortcuts: "true" });
  patch(dialog, [
    h("header", {}, h("button.kf-button", back, icon("previous"), sheet.back)),
    h("div.kf-visit-body", {}, sheet.trouble && h("p.kf-visit-trouble", { role: "alert" }, sheet.trouble)),
  ]);
  dialog.showModal();
  const body = /** @type {HTMLElement} */ (dialog.lastElementChild);
  const measure = () => measureRoom(body);
  measure();
  addEventListener("resize", measure, true);
  /** @type {Promise<void>} */
  const closed = new Promise((resolve) => dialog.addEventListener("close", () => resolve()));
  tellPage(dialog, "sheet", { name: sheet.name, closed, close });
  const stopShowing = sheet.widget && host.show(sheet.widget, body.appendChild(document.createElement("div")));
  showing.add(sheet.id);

  // The second click of a double click may land outside the sheet that the first has opened.
  dialog.addEventListener("click", (event) => event.target === dialog && event.detail < 2 && close());
  // It closes at once, and whether or not Python is there to hear of it.
  closed.then(() => {
    removeEventListener("resize", measure, true);
    if (stopShowing) stopShowing();
    dialog.remove();
    showing.delete(sheet.id);
    host.send({ do: "return", id: sheet.id });
  });
  return close;
}

/**
 * @param {Host} host
 * @returns {Stop}
 */
export function followSheets(host) {
  /** @type {{ id: string, close: Stop } | null} */
  let latest = null;

  function follow() {
    const { sheet } = host.parts();
    if (sheet?.id === latest?.id) return;
    latest?.close();
    latest = sheet ? { id: sheet.id, close: showing.has(sheet.id) ? () => {} : open(host, sheet) } : null;
  }

  const stopListening = host.listen(follow);
  follow();
  return () => {
    stopListening();
    latest?.close();
  };
}
