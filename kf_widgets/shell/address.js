// Keeps the page's address and the browser's history in step with the widgets: a reload comes back to the same place,
// and Back closes a sheet.
import { hearOnPage, onLeaving, untilLeft } from "./leaving.js";

// The name in the query that holds an open sheet's destination.
const OPEN = "open";
// A position's code goes in the fragment instead, which no host sees, limits or logs.
const POSITION = "lab/code/";
const CODE = /^#(%[\da-f]{2}|\W)*kf(\d|$)/i;
// The query and the fragment together, in characters. A whole game's position takes about 1,500.
const LONGEST = 10_000;

/** @param {URL | Location} address */
export const isOversized = ({ search, hash }) => search.length + hash.length > LONGEST;

/** The query, for Python, which is spared an oversized one. */
export const askedQuery = () => (isOversized(location) ? "" : location.search.slice(1));

/** @param {string} name */
export const asked = (name) => new URLSearchParams(location.search).get(name);

/** The destination that the address opens in a sheet. */
const opened = () => (CODE.test(location.hash) ? POSITION + location.hash.slice(1) : asked(OPEN));

/** Whether the address names a thing, as a link from someone else does. */
export const namesAThing = () => Boolean(opened() ?? asked("puzzle") ?? asked("ask"));

/** @param {Record<string, string | null>} values */
export function addressWith(values, address = new URL(location.href)) {
  for (const [name, value] of Object.entries(values)) {
    const code = name === OPEN && value?.startsWith(POSITION) ? value.slice(POSITION.length) : "";
    if (code || (name === OPEN && CODE.test(address.hash))) address.hash = code;
    if (value === null || code) address.searchParams.delete(name);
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

/** @param {() => void} onOversized */
export function followAddress(onOversized) {
  /** @type {{ dialog: Element, close: () => void, closed: Promise<void>, depth: number }[]} */
  let sheets = [];
  /** @type {((name: string) => void) | undefined} */
  let visit;
  /** @type {string | null} */
  let reopening = null;

  function refuseOversized() {
    if (!isOversized(location)) return;
    replaceAddress(location.pathname);
    onOversized();
  }

  async function catchUp() {
    const closing = sheets.filter((sheet) => sheet.depth > depth());
    sheets = sheets.filter((sheet) => sheet.depth <= depth());
    for (const sheet of closing) sheet.close();
    // Python must hear that they have closed before it is asked for another, which may have the same name.
    if (closing.length) await Promise.all(closing.map((sheet) => sheet.closed));
    refuseOversized();
    const name = opened();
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
    const sheet = { dialog, close, closed, depth: depth() };
    sheets.push(sheet);
    closed.then(() => {
      if (!sheets.includes(sheet)) return;
      const steps = depth() - sheet.depth + 1;
      // The sheets above it close with it, and must not go back again.
      sheets = sheets.filter((each) => each.depth < sheet.depth);
      history.go(-steps);
    });
  });

  refuseOversized();
  // It also comes when a link that differs only in its fragment is pasted into the address bar.
  addEventListener("popstate", catchUp, untilLeft());
  // Sheets that close with the page must not go back in the history.
  onLeaving(() => sheets.splice(0));
}
