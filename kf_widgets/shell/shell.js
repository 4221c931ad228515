// What every live page has, whatever runs its cells: the bar, the language, the theme, the address and the notices.
/** @import { Page, Site } from "./page.js" */

import { addressWith, followAddress, replaceAddress } from "./address.js";
import { drawBar } from "./bar.js";
import { hearOnPage, untilLeft } from "./leaving.js";
import { offerLinks } from "./links.js";
import { pageNotices } from "./notices.js";

/** Widgets read the theme from the same attributes as in JupyterLab. */
function followTheme() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const show = () => {
    document.body.dataset.jpThemeLight = String(!dark.matches);
    document.body.dataset.jpThemeName = dark.matches ? "JupyterLab Dark" : "JupyterLab Light";
  };
  dark.addEventListener("change", show, untilLeft());
  show();
}

/**
 * @param {Page} first
 * @param {Site} site
 * @param {(translation: Page) => boolean} showTexts Puts a translation's texts in the page, or says that it can't.
 */
export function startShell(first, site, showTexts) {
  let page = first;
  const bar = /** @type {HTMLElement} */ (document.getElementById("kf-bar"));
  const notices = pageNotices(() => page.words);
  /** @type {((language: string) => void) | undefined} Any one widget sets the language of them all. */
  let speak;
  let switching = false;
  const { signal: left } = untilLeft();

  /** @param {string} path */
  const samePlace = (path) => site.address(path) + location.search + location.hash;

  function draw() {
    document.title = page.title;
    document.documentElement.lang = page.language;
    document.body.dataset.place = page.place ?? "";
    drawBar(bar, page, { address: site.address, editor: site.editorAddress?.(page.path), switchLanguage });
  }

  /**
   * In place if it can be, so that a lesson or a game stays as it is.
   * @param {string} language
   */
  async function switchLanguage(language) {
    if (switching) return;
    switching = true;
    try {
      const translation = await site.switchLanguage(language, page.path);
      if (left.aborted) return;
      if (translation.path !== page.path && !showTexts(translation))
        return location.assign(samePlace(translation.path));
      page = translation;
      replaceAddress(samePlace(page.path));
      speak?.(language);
      draw();
    } catch (error) {
      notices.show(page.words.language_failed, { reload: true, details: error });
    } finally {
      switching = false;
    }
  }

  hearOnPage("shown", (widget) => {
    if (speak) return;
    speak = widget.speak;
    if (page.language !== first.language) speak(page.language);
  });
  hearOnPage("language", (language) => Boolean(switchLanguage(language)));

  /** @param {MouseEvent} event */
  function followTwin(event) {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const twin = Object.entries(page.twins).find(([, path]) => link?.pathname === site.address(path));
    if (!twin || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    switchLanguage(twin[0]);
  }

  document.addEventListener("click", followTwin, untilLeft());

  // An earlier entry of the history may be from before a change of language.
  addEventListener("popstate", () => replaceAddress(samePlace(page.path)), untilLeft());
  // The kernel ended when the page was left, so the browser's Back must not show the page from memory.
  addEventListener("pageshow", (event) => event.persisted && location.reload(), untilLeft());
  // A cookie has taken over from the token, which should stay out of bookmarks and screenshots.
  replaceAddress(addressWith({ token: null }));

  followTheme();
  followAddress(() => notices.show(page.words.link_oversized));
  offerLinks(() => page, site);
  draw();
  return { notices, words: () => page.words };
}
