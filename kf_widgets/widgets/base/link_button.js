// The one control that hands out a link. It shows only where the page around the widget has addresses to give.
/** @import { Child } from "./dom.js" */
/** @import { Link, LinkOffer } from "./surroundings.js" */
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { tellPage } from "./surroundings.js";

/**
 * @param {Link | undefined} link
 * @returns {LinkOffer | undefined}
 */
function offerOf(link) {
  /** @type {LinkOffer | undefined} */
  let offer;
  if (link) tellPage(document.body, "link", { link, reply: (given) => (offer = given) });
  return offer;
}

/**
 * @param {Link | undefined} link The widget's part `link` (linking.py).
 * @param {{ small?: boolean, bare?: boolean }} is A bare one shows only its icon.
 * @returns {Child}
 */
export function linkButton(link, is = {}) {
  const offer = offerOf(link);
  if (!offer) return null;
  const { label, handOut } = offer;
  const onclick = (/** @type {MouseEvent & { currentTarget: HTMLElement }} */ event) =>
    event.detail > 1 || handOut(event.currentTarget);
  const named = is.bare ? { "aria-label": label, title: label } : {};
  return h(
    "button.kf-button.kf-copy-link",
    { type: "button", "data-action": "copy-link", is, onclick, ...named },
    icon("share"),
    !is.bare && label,
  );
}
