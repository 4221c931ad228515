// The static site's host. It goes from page to page in one document, so that Python starts only once.
/** @import { Page, Site } from "../../shell/page.js" */
import { askedQuery, namesAThing } from "../../shell/address.js";
import { showCoursePage } from "../../shell/course_page.js";
import { addressOf, fetchPage, pageIn, ROOT, restoreAddress } from "./addresses.js";
import { showFrame } from "./frame.js";
import { travelFrom } from "./journeys.js";
import { holdVersion, keepSite } from "./offline/tab.js";
import { startPython } from "./python.js";
import { followSaving } from "./saving_notice.js";
import { followStart } from "./starting.js";

const python = startPython();
/** The notebooks that the page in view shows: its own, and its translations. */
let shown = /** @type {string[]} */ ([]);
/** @type {string | null} */
let chosenLanguage = null;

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
    if (!page) location.assign(addressOf(twin) + location.search + location.hash);
    else showFrame(page);
    chosenLanguage = language;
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
  // A link is in its sender's language.
  if (!namesAThing()) rememberLanguage(page.language);
  showFrame(page);
  const opening = python.ask(["open", { path: page.path, query: askedQuery() }]);
  await showCoursePage(page, site, async (notices, words) => {
    followStart(python, notices, words);
    followSaving(python, notices, words);
    await opening;
    return python;
  });
  python.ask(["fetch_the_rest", {}]).then(keepSite);
}

const first = /** @type {Page} */ (pageIn(document));
holdVersion();
restoreAddress(first);
travelFrom(first, {
  show,
  chosenLanguage: () => chosenLanguage,
  canGoOn() {
    // Nobody wants that work any more, and starting again is the only way to end it.
    if (python.status.overdue && !python.status.saving?.unsaved) python.stop();
    return !python.status.ended;
  },
});
