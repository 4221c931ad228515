// Runs a page, and says so when it or its Python fails.
/** @import { Host, News, Page, Stop } from "./host.js" */
import { showFailure } from "./failure.js";

/**
 * A failure stays in view until newer parts have been drawn. If the very first drawing fails, this throws.
 * @param {Page} page
 * @param {Host} host
 * @param {HTMLElement} el
 * @returns {Stop}
 */
export function mount(page, host, el) {
  /** @type {Set<(news: News) => void>} */
  const listeners = new Set();
  /** @type {{ serial: number, hide: Stop } | null} */
  let failure = null;

  /** @param {unknown} cause */
  function fail(cause) {
    failure?.hide();
    failure = { serial: host.parts().serial, hide: showFailure(host, el, cause) };
  }

  /** @param {News} news */
  function tell(news) {
    if (failure && failure.serial !== host.parts().serial) {
      failure.hide();
      failure = null;
    }
    for (const listener of [...listeners]) {
      try {
        listener(news);
      } catch (error) {
        fail(error);
      }
    }
    if (news.failure) fail(news.failure);
  }

  /** @type {Host["listen"]} */
  function listen(listener) {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  const stopPage = page({ ...host, listen }, el);
  const stopListening = host.listen(tell);
  return () => {
    stopListening();
    stopPage?.();
    failure?.hide();
  };
}
