// Where the site's pages are, and what each says of itself.
/** @import { Page } from "../../shell/page.js" */
import { VERSION_HEADER } from "./offline/names.js";

/** The folder that the site lies in. This script is in its folder for this version. */
export const ROOT = new URL("..", import.meta.url).pathname;
export const APP = new URL(".", import.meta.url).pathname.slice(ROOT.length, -1);
const PAGE_PATIENCE = 15_000;

/** @param {string} notebook */
export const addressOf = (notebook) => ROOT + notebook.replace(/\.ipynb$/, ".html");

/** @param {URL | HTMLAnchorElement} address */
export const isPage = ({ origin, pathname }) =>
  origin === location.origin && pathname.startsWith(ROOT) && /\/.+\.html$/.test(pathname.slice(ROOT.length));

/**
 * @param {Document} source
 * @returns {Page | null} Null if it is not of the version that runs here.
 */
export function pageIn(source) {
  const described = source.getElementById("kf-page");
  return described?.dataset.app === APP ? JSON.parse(described.textContent ?? "") : null;
}

/**
 * @param {string} address
 * @returns {Promise<Page | null>} Null if only loading the address can show it.
 */
export async function fetchPage(address) {
  const response = await fetch(address, {
    headers: { [VERSION_HEADER]: APP },
    signal: AbortSignal.timeout?.(PAGE_PATIENCE),
  });
  return pageIn(new DOMParser().parseFromString(await response.text(), "text/html"));
}

/**
 * Some hosts drop the ending from a page's address, and the scripts know a page by the whole one.
 * @param {Page} page
 */
export function restoreAddress({ path }) {
  history.replaceState(history.state, "", addressOf(path) + location.search + location.hash);
}
