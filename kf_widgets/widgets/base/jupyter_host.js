// The host under Jupyter, and the script that each widget carries. No other script knows a model or a kernel.
/** @import { Host } from "./host.js" */
/** @import { AssetsModel, Model } from "./jupyter_types.js" */
import { showFailure } from "./failure.js";
import { followPatches } from "./patches.js";

const ENDED = ["dead", "restarting", "autorestarting", "terminating"];

/**
 * @param {Model} model
 * @returns {Host}
 */
export function jupyterHost(model) {
  const manager = model.widget_manager;
  const { kernel } = manager;
  return {
    parts: () => model.get("_parts"),
    listen(listener) {
      const replaced = () => listener({});
      model.on("change:_parts", replaced);
      model.on("msg:custom", listener);
      return () => {
        model.off("change:_parts", replaced);
        model.off("msg:custom", listener);
      };
    },
    send(order) {
      try {
        model.send(order);
        return true;
      } catch {
        // Jupyter throws when it knows that the kernel is dead.
        return false;
      }
    },
    state() {
      if (!kernel) return "ready";
      if (kernel.isDisposed || ENDED.includes(kernel.status)) return "gone";
      if (kernel.connectionStatus !== "connected") return "offline";
      return kernel.status === "busy" ? "working" : "ready";
    },
    watchState(listener) {
      const signals = kernel ? [kernel.statusChanged, kernel.connectionStatusChanged, kernel.disposed] : [];
      for (const signal of signals) signal.connect(listener);
      return () => {
        for (const signal of signals) signal.disconnect(listener);
      };
    },
    show(widget, el) {
      const shown = manager.get_model(widget).then(async (other) => {
        const view = await manager.create_view(other);
        el.append(view.el);
        view.trigger("displayed");
        return view;
      });
      return () => shown.then((view) => view.remove());
    },
  };
}

/**
 * @param {AssetsModel} assets
 * @returns {Promise<typeof import("../pages.js")>}
 */
function install(assets) {
  const style = document.getElementById("kf-styles") ?? document.head.appendChild(document.createElement("style"));
  style.id = "kf-styles";
  style.textContent = assets.get("styles");
  return import(URL.createObjectURL(new Blob([assets.get("script")], { type: "text/javascript" })));
}

export default {
  /**
   * anywidget holds back Python's messages until this has run, so no patch is missed.
   * @param {{ model: Model }} widget
   */
  initialize: ({ model }) => followPatches(jupyterHost(model)),

  /** @param {{ model: Model, el: HTMLElement }} view */
  async render({ model, el }) {
    const host = jupyterHost(model);
    try {
      const assets = await model.widget_manager.get_model(model.get("_assets").replace("IPY_MODEL_", ""));
      // Each widget runs its own copy of this script, so what they share is kept on the model that they share.
      assets.installed ??= install(assets);
      return (await assets.installed).showPage(model.get("_module"), host, el);
    } catch (error) {
      return showFailure(host, el, error);
    }
  },
};
