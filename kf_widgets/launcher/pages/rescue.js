// Draws the widgets that Jupyter's widget manager has given up on with "Error displaying widget: model not found".
//
// The manager looks for a model every 100 ms for 2 seconds, and takes no last look. If the kernel's widgets arrive during
// its last pause, it takes the model to be missing for good. On a busy computer that pause can last seconds.

const OUTPUT = ".jp-OutputArea-output.jupyter-widgets";

/**
 * @param {Element} output
 * @param {string | null | undefined} id
 */
async function draw(output, id) {
  const manager = /** @type {import("./jupyter.js").VoilaWindow} */ (window).jupyterapp?.widgetManager;
  if (!manager || !id) throw new Error("A widget could not be displayed.");
  const { luminoWidget } = await manager.create_view(await manager.get_model(id));
  luminoWidget.constructor.attach(luminoWidget, output);
}

/**
 * @param {HTMLElement} main
 * @param {(cause: unknown) => void} onFailure
 */
export function rescueWidgets(main, onFailure) {
  function rescue() {
    for (const output of main.querySelectorAll(OUTPUT)) {
      if (output.childElementCount || !output.textContent?.startsWith("Error displaying widget")) continue;
      output.textContent = "";
      draw(output, output.parentElement?.querySelector(":scope > [data-model]")?.getAttribute("data-model")).catch(
        onFailure,
      );
    }
  }
  new MutationObserver(rescue).observe(main, { childList: true, subtree: true });
  rescue();
}
