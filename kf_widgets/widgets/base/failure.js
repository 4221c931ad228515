// Says that a widget could not be loaded or drawn. It uses no drawing library, since that may be what failed to load.
/** @import { Host, Stop } from "./host.js" */

/**
 * @param {string} tag
 * @param {(Node | string)[]} children
 */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/**
 * Puts the notice above whatever `el` shows.
 * @param {Host} host
 * @param {HTMLElement} el
 * @param {unknown} cause An error, or Python's traceback.
 * @returns {Stop} Takes the notice away.
 */
export function showFailure(host, el, cause) {
  console.error(cause);
  const words = host.parts().failure_words;
  const details = element("details", element("summary", words.details), element("pre", String(cause)));
  const notice = element("div", element("p", words.notice), details);
  notice.className = "kf kf-failure";
  notice.setAttribute("role", "alert");
  el.prepend(notice);
  return () => notice.remove();
}
