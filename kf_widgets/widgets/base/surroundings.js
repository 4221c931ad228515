// What a widget tells the page around it. A live page listens; in a notebook nothing does.

/** @typedef {{ place: string, values: Record<string, string>, caution: string | null }} Link From linking.py. */
/** @typedef {{ label: string | undefined, handOut: (button: HTMLElement) => void }} LinkOffer */

/**
 * @typedef {object} Tidings
 * @property {{ visit: (name: string) => void, speak: (language: string) => void }} shown A widget has been drawn.
 * @property {Record<string, string | null>} address What the page's address must hold to come back here.
 * @property {{ name: string | null, closed: Promise<void>, close: () => void }} sheet One has opened over the page.
 * @property {{ link: Link, reply: (offer: LinkOffer) => void }} link A page that can hand it out replies at once.
 * @property {string} language The user asks for this language.
 * @property {{ done: boolean }} lesson
 * @property {null} onward The user asks for whatever follows a lesson.
 */

/**
 * @template {keyof Tidings} Kind
 * @param {Element} from
 * @param {Kind} kind
 * @param {Tidings[Kind]} detail
 * @returns {boolean} Whether the page has taken the matter over.
 */
export function tellPage(from, kind, detail) {
  // On the document, because Jupyter draws a widget before it puts it on the page.
  return !document.dispatchEvent(new CustomEvent(`kf-${kind}`, { cancelable: true, detail: { from, detail } }));
}

/**
 * @template {keyof Tidings} Kind
 * @param {Kind} kind
 * @param {(detail: Tidings[Kind], from: Element) => unknown} listener It returns true to take the matter over.
 * @param {AddEventListenerOptions} [options]
 */
export function hearWidgets(kind, listener, options) {
  /** @param {Event} event */
  function hear(event) {
    const { from, detail } = /** @type {CustomEvent} */ (event).detail;
    if (listener(detail, from) === true) event.preventDefault();
  }
  document.addEventListener(`kf-${kind}`, hear, options);
}

/**
 * A notebook's page has the notebook's name, unless the host gives its pages another ending.
 * @param {string} notebook
 */
export const pageOf = (notebook) => notebook.replace(/\.ipynb$/, document.body.dataset.pageEnding ?? "$&");
