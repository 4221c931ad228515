// Goes from page to page in one document, as a browser goes from document to document.
/** @import { Page } from "../../shell/page.js" */
import { leavePage } from "../../shell/leaving.js";
import { addressOf, fetchPage, isPage } from "./addresses.js";

/** Each showing of a page is a stay. Its lessons and sheets have entries of their own in the history, with its id. */
const newStay = () => `${Date.now()} ${Math.random()}`;

/** @param {MouseEvent} event */
function pageLinkedBy(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!link?.getAttribute("href") || !isPlain || link.target || !isPage(link)) return null;
  const isAnchor = link.hash && link.pathname === location.pathname && link.search === location.search;
  return isAnchor ? null : new URL(link.href);
}

/** The second click of a double click would land on whatever the next page has in that place. */
function skipSecondClick() {
  /** @param {MouseEvent} event */
  function skip(event) {
    if (event.detail !== 2) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("click", skip, { capture: true, once: true });
}

/** A screen reader then says the page's name, and the Tab key goes on from its top. */
function focusPage() {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  Object.assign(main, { tabIndex: -1, ariaLabel: document.title });
  main.focus({ preventScroll: true });
  main.addEventListener("blur", () => {
    for (const name of ["tabindex", "aria-label"]) main.removeAttribute(name);
  });
}

/**
 * @param {Page} first
 * @param {object} host
 * @param {(page: Page) => Promise<void>} host.show Resolves when all of the page is drawn.
 * @param {() => boolean} host.canGoOn If not, the browser loads the next page afresh.
 * @param {() => string | null} host.chosenLanguage
 */
export function travelFrom(first, { show, canGoOn, chosenLanguage }) {
  const emptyBody = document.body.innerHTML;
  /** @type {Map<string, number>} How far each stay was scrolled when it was left. */
  const scrolls = new Map();
  /** @type {string | null} */
  let stay = null;
  let journeys = 0;

  const markEntry = () => history.replaceState({ ...history.state, stay }, "");

  /** @param {Page} page */
  async function arrive(page) {
    const id = history.state?.stay ?? newStay();
    stay = id;
    markEntry();
    function scrollToPlace() {
      const anchor = [...document.querySelectorAll("main [id]")].find(
        (el) => location.hash === new URL(`#${el.id}`, location.href).hash,
      );
      if (scrolls.has(id)) scrollTo(0, scrolls.get(id) ?? 0);
      else anchor?.scrollIntoView();
      return scrollY;
    }
    const drawing = show(page);
    const [journey, before] = [journeys, scrollToPlace()];
    await drawing;
    // A widget that must first learn its width is drawn in the second frame from now.
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    // The boards have made the page longer. The reader may have moved on meanwhile.
    if (journey === journeys && scrollY === before) scrollToPlace();
  }

  function leave() {
    if (stay) scrolls.set(stay, scrollY);
    stay = null;
    leavePage();
  }

  /**
   * An entry of the history may be from before a change of language.
   * @param {URL} address It is changed to the translation's.
   */
  async function fetchAgain(address) {
    const page = await fetchPage(address.pathname);
    const twin = page?.twins[chosenLanguage() ?? ""];
    if (!twin) return page;
    address.pathname = addressOf(twin);
    return fetchPage(address.pathname);
  }

  /**
   * @param {URL} address
   * @param {boolean} isNew It is not from the browser's history.
   */
  async function goTo(address, isNew) {
    const journey = ++journeys;
    document.body.dataset.going = "";
    const fetching = canGoOn() && (isNew ? fetchPage(address.pathname) : fetchAgain(address)).catch(() => null);
    const page = await fetching;
    if (journey !== journeys) return;
    delete document.body.dataset.going;
    if (!page) return isNew ? location.assign(address) : location.reload();
    leave();
    if (isNew && address.href !== location.href) history.pushState(null, "", address);
    else history.replaceState(isNew ? null : history.state, "", address);
    document.body.innerHTML = emptyBody;
    for (const name of ["step", "notice"]) delete document.body.dataset[name];
    scrollTo(0, 0);
    arrive(page);
    // A sheet that opens later takes the focus from it.
    focusPage();
  }

  addEventListener("click", (event) => {
    const address = pageLinkedBy(event);
    if (!address) return;
    event.preventDefault();
    skipSecondClick();
    goTo(address, true);
  });

  addEventListener("popstate", (event) => {
    // Following an anchor makes an entry with no state.
    if (stay && (event.state?.stay ?? stay) === stay) {
      journeys++;
      delete document.body.dataset.going;
      return markEntry();
    }
    // The page that is being left must not take the new address for one of its own.
    event.stopImmediatePropagation();
    leave();
    goTo(new URL(location.href), false);
  });

  arrive(first);
}
