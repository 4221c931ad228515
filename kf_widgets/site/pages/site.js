// The static site's host. It goes from page to page in one document, so that Python starts only once.
/** @import { Page, Site } from "../../shell/page.js" */
import { showCoursePage } from "../../shell/course_page.js";
import { leavePage } from "../../shell/leaving.js";
import { addressOf, fetchPage, isPage, pageIn, ROOT } from "./addresses.js";
import { startPython } from "./python.js";
import { followSaving } from "./saving_notice.js";
import { followStart } from "./starting.js";

const python = startPython();
const emptyBody = document.body.innerHTML;
/** The notebooks that the page in view shows: its own, and its translations. */
let shown = /** @type {string[]} */ ([]);
let journeys = 0;

/**
 * For index.html, which can't wait for Python to read the bookmark.
 * @param {string} language
 */
function rememberLanguage(language) {
  try {
    localStorage.setItem(`kf-language ${ROOT}`, language);
  } catch {
    // The next visit begins like a first one.
  }
}

/** @type {Site} */
const site = {
  address: addressOf,
  async switchLanguage(language, path) {
    const twin = shown.find((each) => each.includes(`/${language}/`)) ?? path;
    const page = await fetchPage(addressOf(twin));
    if (!page) location.assign(addressOf(twin) + location.search);
    rememberLanguage(language);
    python.ask(["note_language", { language }]);
    return page ?? new Promise(() => {});
  },
  notePlace: (chapter, step) => python.ask(["note_place", { chapter, step }]),
  progressIn: ({ path, cells }) => python.ask(["chapter", { path, cells }]),
};

/** @param {Page} page */
async function show(page) {
  shown = [page.path, ...Object.values(page.twins)];
  rememberLanguage(page.language);
  const opening = python.ask(["open", { path: page.path, query: location.search.slice(1) }]);
  await showCoursePage(page, site, async (notices, words) => {
    followStart(python, notices, words);
    followSaving(python, notices, words);
    await opening;
    return python;
  });
  python.ask(["fetch_the_rest", {}]);
}

/**
 * @param {URL} address
 * @param {boolean} isNew It is not from the browser's history.
 */
async function goTo(address, isNew) {
  const journey = ++journeys;
  const page = python.status.ended ? null : await fetchPage(address.pathname).catch(() => null);
  if (journey !== journeys) return;
  if (!page) return isNew ? location.assign(address) : location.reload();
  leavePage();
  if (isNew) history[address.href === location.href ? "replaceState" : "pushState"](null, "", address);
  document.body.innerHTML = emptyBody;
  for (const name of ["step", "notice"]) delete document.body.dataset[name];
  scrollTo(0, 0);
  show(page);
}

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!link?.getAttribute("href") || !isPlain || link.target || !isPage(link)) return;
  if (link.hash && link.pathname === location.pathname) return;
  event.preventDefault();
  goTo(new URL(link.href), true);
});

addEventListener("popstate", (event) => {
  if (shown.some((path) => location.pathname === addressOf(path))) return;
  // The page that is being left must not take the new address for one of its own.
  event.stopImmediatePropagation();
  leavePage();
  shown = [];
  goTo(new URL(location.href), false);
});

show(/** @type {Page} */ (pageIn(document)));
