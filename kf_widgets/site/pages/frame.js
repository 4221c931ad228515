// What the site has around every page, in that page's language.
/** @import { Page } from "../../shell/page.js" */
import { h, patch } from "../../widgets/base/dom.js";
import { ROOT } from "./addresses.js";
import { showNews } from "./offline/news.js";

/** @param {Page} page */
export function showFrame({ language, words, path, places }) {
  document.querySelector("link[rel=manifest]")?.setAttribute("href", `${ROOT}${language}.webmanifest`);
  const footer = /** @type {HTMLElement} */ (document.getElementById("kf-fine-print"));
  const licences = h("a", { href: `${ROOT}licences.html#${language}` }, words.licences);
  patch(footer, path === places[0]?.path ? [h("p", {}, words.unofficial, " ", licences)] : []);
  showNews(words);
}
