// Tells the user that the site works offline, and that there is a new version.
import { h, patch } from "../../../widgets/base/dom.js";
import { icon } from "../../../widgets/base/icons.js";
import { ROOT } from "../addresses.js";

const TOLD = `kf-told-offline ${ROOT}`;
const OFFLINE_NEWS_LASTS = 6_000;
const NEARLY_AT_TOP = 100;

// It lies above the bar and moves the page down, so it covers nothing.
const el = Object.assign(document.createElement("div"), { className: "kf kf-site-news", role: "status" });
/** @type {Record<string, string>} */
let words = {};
const news = { offline: false, version: false, dismissed: false };

function dismiss() {
  news.dismissed = true;
  draw();
}

function draw() {
  patch(el, [
    news.offline && h("p", { "data-part": "works-offline" }, icon("aember"), words.works_offline),
    news.version &&
      !news.dismissed &&
      h(
        "div",
        { "data-part": "new-version" },
        h("span", {}, words.new_version),
        h("button.kf-button.is-primary", { type: "button", onclick: () => location.reload() }, words.take_version),
        h("button.kf-round", { type: "button", "aria-label": words.close, onclick: dismiss }, icon("close")),
      ),
  ]);
}

/** @param {Record<string, string>} pageWords Those of the page that has come into view. */
export function showNews(pageWords) {
  words = pageWords;
  if (!el.isConnected) document.body.prepend(el);
  draw();
}

/** @param {boolean} isNew */
export function announceVersion(isNew) {
  if (news.version === isNew) return;
  const atTop = scrollY < NEARLY_AT_TOP;
  news.version = isNew;
  draw();
  // A browser would keep the page still, with the notice out of sight above it.
  if (atTop) scrollTo(0, 0);
}

export function tellOnceOfOffline() {
  if (document.hidden || localStorage.getItem(TOLD)) return;
  localStorage.setItem(TOLD, "yes");
  news.offline = true;
  draw();
  setTimeout(() => {
    news.offline = false;
    draw();
  }, OFFLINE_NEWS_LASTS);
}
