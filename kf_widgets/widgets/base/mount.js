// Runs a page with what all pages share, and says so when it or its Python fails.
/** @import { Host, News, Page, Stop } from "./host.js" */
import { showFailure } from "./failure.js";
import { followSheets } from "./sheet.js";
import { tellPage } from "./surroundings.js";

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

  /** @type {Host["send"]} A live page changes its language as a whole. */
  const send = (order) => (order.do === "language" && tellPage(el, "language", String(order.code))) || host.send(order);

  /** @type {unknown} */
  let address;
  function keepAddress() {
    const latest = host.parts().address;
    if (latest && latest !== address) tellPage(el, "address", latest);
    address = latest;
  }

  // JupyterLab takes a plain key on any focused button for a command, such as "x" to cut the cell.
  el.addEventListener("keydown", (event) => event.ctrlKey || event.metaKey || event.stopPropagation());

  const stopPage = page({ ...host, listen, send }, el);
  const stopSheets = followSheets({ ...host, listen });
  listen(keepAddress);
  keepAddress();
  const stopListening = host.listen(tell);
  tellPage(el, "shown", {
    visit: (to) => host.send({ do: "visit", to }),
    speak: (code) => host.send({ do: "language", code }),
  });
  return () => {
    stopListening();
    stopSheets();
    stopPage?.();
    failure?.hide();
  };
}
