// Asks Python for one step of a long piece of work after another, and shows how far it has come (work.py).
/** @import { Host } from "./host.js" */
import { h } from "./dom.js";

/** @typedef {{ step: number, share: number, text: string, stop: string }} Work */

// In milliseconds. It lets other widgets and other tabs have their turn.
const PAUSE = 15;

/** @param {Host} host */
export function driveWork(host) {
  const current = () => /** @type {Work | undefined} */ (host.parts().work);
  /** @type {number | undefined} */
  let answered;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  function follow() {
    const step = current()?.step;
    if (step === answered) return;
    answered = step;
    clearTimeout(timer);
    if (step !== undefined) timer = setTimeout(() => host.send({ do: "work" }), PAUSE);
  }

  function row() {
    const work = current();
    // It may have taken the place of the button that a double click was meant for.
    const onclick = (/** @type {MouseEvent} */ event) => event.detail < 2 && host.send({ do: "stop_work" });
    const stop = { type: "button", "data-do": "stop-work", onclick };
    return (
      work &&
      h(
        "div.kf-work",
        { key: "work", "data-part": "work" },
        h("div", {}, h("progress", { value: work.share, "aria-label": work.text }), h("small", {}, work.text)),
        h("button.kf-button", stop, work.stop),
      )
    );
  }

  const stopListening = host.listen(follow);
  follow();
  return {
    row,
    close() {
      clearTimeout(timer);
      stopListening();
    },
  };
}
