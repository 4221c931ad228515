// Makes the link that a widget offers, and hands it to the phone's share sheet, the clipboard or the user.
/** @import { Link } from "../widgets/base/surroundings.js" */
/** @import { Page, Site } from "./page.js" */
import { h, patch } from "../widgets/base/dom.js";
import { icon } from "../widgets/base/icons.js";
import { addressWith, isOversized } from "./address.js";
import { hearOnPage, onLeaving } from "./leaving.js";

// Discord's limit on a message, the lowest among the common chats.
const LONGEST_FOR_A_CHAT = 2000;
const NEWS_LASTS = 4000;
const THIS_DEVICE = /^(127\.[\d.]+|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/;

let hideReceipt = () => {};

/**
 * @param {Link} link
 * @param {Page} page
 * @param {Site} site
 */
function addressFor({ place, values }, page, site) {
  const path = page.places.find(({ id }) => id === place)?.path ?? page.path;
  const address = addressWith(values, new URL(site.address(path), location.origin));
  // A chat would take these for its own marks, or for the end of the sentence.
  address.search = address.search
    .replaceAll("%2F", "/")
    .replace(/[*_]|[-./]$/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
  return address;
}

/**
 * What has become of the link, and the link itself.
 * @param {HTMLElement} button
 * @param {{ outcome: string, url: string | null, cautions: (string | undefined)[] }} receipt
 * @param {Page["words"]} words
 */
function showReceipt(button, { outcome, url, cautions }, words) {
  hideReceipt();
  // An open sheet lies above all else.
  const el = (button.closest("dialog") ?? document.body).appendChild(document.createElement("div"));
  const shown = new AbortController();
  function hide() {
    if (el.contains(document.activeElement)) button.focus({ preventScroll: true });
    shown.abort();
    el.remove();
  }
  hideReceipt = hide;
  const select = (/** @type {{ currentTarget: HTMLInputElement }} */ { currentTarget }) => currentTarget.select();
  el.className = "kf kf-link-receipt";
  patch(el, [
    h(
      "div.kf-panel",
      { role: "alert", "data-part": "link", "data-outcome": outcome },
      h("b", {}, icon(outcome === "copied" ? "tick" : "share"), words[`link_${outcome}`]),
      h("button.kf-round", { type: "button", "aria-label": words.close, onclick: hide }, icon("close")),
      url && h("input", { value: url, readonly: true, "aria-label": words.link, onfocus: select, onclick: select }),
      cautions.map((text) => h("p", { key: text }, text)),
    ),
  ]);
  if (outcome === "by_hand") el.querySelector("input")?.focus();
  else if (url && !cautions.length) setTimeout(() => el.contains(document.activeElement) || hide(), NEWS_LASTS);

  const options = { signal: shown.signal, capture: true };
  addEventListener("pointerdown", ({ target }) => (target instanceof Node && el.contains(target)) || hide(), options);
  /** @param {KeyboardEvent} event */
  function hideByKey(event) {
    if (event.key !== "Escape") return;
    // The sheet beneath it stays open.
    if (el.isConnected) event.preventDefault();
    hide();
  }
  addEventListener("keydown", hideByKey, options);
}

/**
 * @param {string} url
 * @param {boolean} byShareSheet
 * @returns {Promise<"shared" | "cancelled" | "copied" | "by_hand">}
 */
async function deliver(url, byShareSheet) {
  try {
    if (byShareSheet) return await navigator.share({ url }).then(() => "shared");
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return "cancelled";
  }
  try {
    await navigator.clipboard.writeText(url);
    return "copied";
  } catch {
    // It was refused, or is missing, as on a page that isn't served securely.
    return "by_hand";
  }
}

/**
 * @param {() => Page} currentPage
 * @param {Site} site
 */
export function offerLinks(currentPage, site) {
  const isLocal = site.isPrivate || THIS_DEVICE.test(location.hostname);
  const byShareSheet = !site.isPrivate && "share" in navigator && matchMedia("(pointer: coarse)").matches;

  /**
   * @param {Link} link
   * @param {HTMLElement} button
   */
  async function handOut(link, button) {
    const { words } = currentPage();
    const address = addressFor(link, currentPage(), site);
    if (isOversized(address)) return showReceipt(button, { outcome: "impossible", url: null, cautions: [] }, words);
    const url = address.href;
    const cautions = [
      isLocal && words.link_local,
      url.length > LONGEST_FOR_A_CHAT && words.link_long,
      link.caution,
    ].filter((text) => typeof text === "string");
    const outcome = await deliver(url, byShareSheet);
    // The share sheet has spoken for itself.
    if (outcome === "cancelled" || (outcome === "shared" && !cautions.length)) return;
    showReceipt(button, { outcome, url, cautions }, words);
  }

  hearOnPage("link", ({ link, reply }) => {
    const label = currentPage().words[byShareSheet ? "link_share" : "link_copy"];
    reply({ label, handOut: (button) => handOut(link, button) });
  });
  onLeaving(() => hideReceipt());
}
