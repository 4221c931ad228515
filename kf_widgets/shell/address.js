// Keeps the page's address and the browser's history in step with the widgets: a reload comes back to the same place,
// and Back closes a sheet.
import { hearOnPage, onLeaving, untilLeft } from "./leaving.js";

// The name in the query that holds an open sheet's destination.
const OPEN = "open";

/** @param {string} name */
export const asked = (name) => new URLSearchParams(location.search).get(name);

/** @param {Record<string, string | null>} values */
export function addressWith(values) {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(values)) {
    if (value === null) address.searchParams.delete(name);
    else address.searchParams.set(name, value);
  }
  return address;
}

/** @param {URL | string} address */
export const replaceAddress = (address) => history.replaceState(history.state, "", address);

/** @type {(address: URL, sheets?: number) => void} The new entry keeps what the host has noted in this one. */
export const pushAddress = (address, sheets = 0) => history.pushState({ ...history.state, sheets }, "", address);

/** How many sheets lie over the page in this entry of the history. */
const depth = () => Number(history.state?.sheets ?? 0);

export function followAddress() {
  /** @type {{ dialog: Element, close: () => void, depth: number }[]} */
  let sheets = [];
  /** @type {((name: string) => void) | undefined} */
  let visit;
  /** @type {string | null} */
  let reopening = null;

  function catchUp() {
    for (const sheet of sheets) if (sheet.depth > depth()) sheet.close();
    sheets = sheets.filter((sheet) => sheet.depth <= depth());
    const name = asked(OPEN);
    if (!visit || !name || sheets.length) return;
    reopening = name;
    // A link has no entry beneath its sheet yet.
    if (!depth()) replaceAddress(addressWith({ [OPEN]: null }));
    visit(name);
  }

  hearOnPage("shown", (widget) => {
    if (visit) return;
    visit = widget.visit;
    catchUp();
  });

  hearOnPage("address", (values) => replaceAddress(addressWith(values)));

  hearOnPage("sheet", ({ name, closed, close }, dialog) => {
    const before = sheets.length;
    sheets = sheets.filter((sheet) => sheet.dialog.hasAttribute("open"));
    const hasEntry = depth() > 0 && (reopening !== null || sheets.length < before);
    reopening = null;
    if (hasEntry) replaceAddress(addressWith({ [OPEN]: name }));
    else pushAddress(addressWith({ [OPEN]: name }), depth() + 1);
    const sheet = { dialog, close, depth: depth() };
    sheets.push(sheet);
    closed.then(() => {
      if (!sheets.includes(sheet)) return;
      const steps = depth() - sheet.depth + 1;
      // The sheets above it close with it, and must not go back again.
      sheets = sheets.filter((each) => each.depth < sheet.depth);
      history.go(-steps);
    });
  });

  addEventListener("popstate", catchUp, untilLeft());
  // Sheets that close with the page must not go back in the history.
  onLeaving(() => sheets.splice(0));
}
