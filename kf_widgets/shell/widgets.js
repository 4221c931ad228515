// The host of our widgets on a page that runs its own cells. It hears of each widget as Python opens it, which is
// before any output can name it, so there is nothing to restore and no limit of time.
/** @import { Host, News, Parts, Stop } from "../widgets/base/host.js" */
/** @import { Python } from "./python.js" */
import { showFailure } from "../widgets/base/failure.js";
import { followPatches } from "../widgets/base/patches.js";
import { showPage } from "../widgets/pages.js";

/**
 * @typedef {object} Model
 * @property {{ _module?: string, _parts?: Parts, children?: string[], _dom_classes?: string[] }} traits
 * @property {Set<(news: News) => void>} listeners
 */

/**
 * @param {Python} python
 * @returns {Host["show"]}
 */
export function widgetsOf(python) {
  /** @type {Map<string, Model>} */
  const models = new Map();

  /** @type {(id: string, model: Model) => Host} */
  const hostOf = (id, { traits, listeners }) => ({
    parts: () => /** @type {Parts} */ (traits._parts),
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    send: (order) => python.tellWidget(id, { method: "custom", content: order }),
    state: python.state,
    watchState: python.watchState,
    show,
  });

  /**
   * A stack of widgets (stack.py). A member that stays keeps its view.
   * @param {Model} model
   * @param {HTMLElement} el
   * @returns {Stop}
   */
  function showStack({ traits, listeners }, el) {
    /** @type {Map<string, { place: HTMLElement, stop: Stop }>} */
    const views = new Map();

    /** @param {string[]} members */
    function keep(members) {
      for (const [id, { place, stop }] of views) {
        if (members.includes(id)) continue;
        stop();
        place.remove();
        views.delete(id);
      }
    }

    function draw() {
      const members = (traits.children ?? []).map((reference) => reference.replace("IPY_MODEL_", ""));
      el.className = ["kf-stack", ...(traits._dom_classes ?? [])].join(" ");
      keep(members);
      for (const [index, id] of members.entries()) {
        const place = views.get(id)?.place ?? document.createElement("div");
        if (el.children[index] !== place) el.insertBefore(place, el.children[index] ?? null);
        if (!views.has(id)) views.set(id, { place, stop: show(id, place) });
      }
    }

    listeners.add(draw);
    draw();
    return () => {
      listeners.delete(draw);
      keep([]);
    };
  }

  /** @type {Host["show"]} */
  function show(id, el) {
    const model = models.get(id);
    // Python has closed it already.
    if (!model) return () => {};
    if (!model.traits._module) return showStack(model, el);
    const host = hostOf(id, model);
    try {
      return showPage(model.traits._module, host, el);
    } catch (error) {
      return showFailure(host, el, error);
    }
  }

  python.hearWidgets(({ type, id, data }) => {
    if (type === "comm_open") {
      const opened = { traits: data.state ?? {}, listeners: new Set() };
      models.set(id, opened);
      if (opened.traits._module) followPatches(hostOf(id, opened));
    } else if (type === "comm_close") {
      models.delete(id);
    } else {
      const model = models.get(id);
      Object.assign(model?.traits ?? {}, data.state);
      for (const listener of [...(model?.listeners ?? [])]) listener(data.content ?? {});
    }
  });

  return show;
}
