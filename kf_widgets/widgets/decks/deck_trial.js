// The view of DeckTrial (deck_trial.py).
/** @import { Host } from "../base/host.js" */
import { connect } from "../base/connection.js";
import { h, patch } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { driveWork } from "../base/work.js";
import { heading } from "../deck_picker/pieces.js";

/**
 * @typedef {Record<"rate" | "low" | "high", number> & Record<"won" | "range" | "verdict", string>} Result
 * @typedef {object} TrialParts
 * @property {string} language
 * @property {Record<string, string>} words
 * @property {string[]} opponents
 * @property {number} chosen
 * @property {Result | null} result
 * @property {Record<string, string> | null} strengths
 * @property {string[]} notes
 */

/**
 * @param {string} name From strengths.py, in which more of any measure is better.
 * @param {Record<string, string>} words
 */
function mark(name, words) {
  const kind = { more: "strength", less: "weakness" }[name.split(".")[1] ?? ""];
  return kind && h("b", { "data-kind": kind }, words[kind], " ");
}

/** @param {Result} result */
const outcome = ({ rate, low, high, won, range, verdict }) =>
  h(
    "div.kf-trial-result",
    { key: "result", "data-part": "result" },
    h("p", {}, h("b", {}, `${rate}%`), " ", won),
    h(
      "div.kf-trial-scale",
      { "aria-hidden": true, style: `--low:${low}%;--high:${high}%;--rate:${rate}%` },
      h("div", {}, h("i", {}), h("b", {})),
      ["0%", "50%", "100%"].map((share) => h("small", {}, share)),
    ),
    h("p", {}, range, " ", verdict),
  );

/**
 * @param {Host} host
 * @param {HTMLElement} el
 */
export function render(host, el) {
  const connection = connect(host, draw);
  const work = driveWork(host);

  /** @param {Event} event */
  function choose({ target }) {
    connection.queue({ do: "against", opponent: Number(/** @type {HTMLSelectElement} */ (target).value) });
  }

  function draw() {
    const { language, words, opponents, chosen, result, strengths, notes } = /** @type {TrialParts} */ (
      /** @type {unknown} */ (host.parts())
    );
    const options = opponents.map((name, value) => h("option", { value }, name));
    const onclick = (/** @type {MouseEvent} */ event) => event.detail < 2 && connection.send({ do: "start" });
    const start = { key: "start", type: "button", "data-do": "start", onclick };
    const focused = el.querySelector("button:focus");
    patch(el, [
      h(
        "div.kf.kf-trial",
        { lang: language, "data-kf": "trial", "data-lm-suppress-shortcuts": true },
        h("header", {}, heading(3, words.title), h("p", {}, words.name)),
        h("label", {}, words.against, h("select", { value: chosen, onchange: choose }, options)),
        work.row() || h("button.kf-button.is-primary", start, icon("play"), words.start),
        connection.state === "lost" && h("p", { role: "status" }, words.lost),
        result && outcome(result),
        strengths &&
          h(
            "section.kf-trial-result",
            { key: "strengths", "data-part": "strengths" },
            heading(4, words.strengths),
            h(
              "ul",
              {},
              Object.entries(strengths).map(([name, text]) =>
                h("li", { key: name, "data-strength": name }, mark(name, words), text),
              ),
            ),
          ),
        notes.map((note) => h("p", {}, note)),
        h("small", {}, words.meaning),
        result && h("small", {}, words.interval, " ", words.noise),
      ),
    ]);
    // The two buttons take each other's place.
    if (focused && !focused.isConnected) el.querySelector("button")?.focus();
  }

  host.listen(draw);
  draw();
  return () => {
    work.close();
    connection.close();
  };
}
