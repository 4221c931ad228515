// The bar of places, with the language.
/** @import { Bar } from "./page.js" */
import { h, patch } from "../widgets/base/dom.js";
import { icon } from "../widgets/base/icons.js";

/** @type {Record<string, string>} */
const ICONS = { learn: "rule", play: "power", puzzles: "key", ask: "why", lab: "branch", cards: "deck" };

/**
 * @typedef {object} BarActions
 * @property {(path: string) => string} address
 * @property {(code: string) => void} switchLanguage
 * @property {(event: MouseEvent, path: string) => void} [follow] It may open a place in its own way.
 * @property {string} [editor] The address of this page's code.
 */

/**
 * @param {HTMLElement} el
 * @param {Bar} bar
 * @param {BarActions} actions
 */
export function drawBar(el, { language, places, place, other_languages: others, words }, actions) {
  const links = places.map(({ id, label, path }) => {
    const onclick = (/** @type {MouseEvent} */ event) => actions.follow?.(event, path);
    const attributes = { href: actions.address(path), "data-goto": id, "aria-current": id === place ? "page" : null };
    return h("a.kf-goto", { ...attributes, onclick }, icon(ICONS[id]), h("span", {}, label));
  });
  const languages = others.map(({ code, name }) => {
    const attributes = { type: "button", lang: code, "data-language": code, "aria-label": name, title: name };
    const onclick = () => actions.switchLanguage(code);
    return h("button.kf-language", { ...attributes, onclick }, h("b", {}, code.toUpperCase()), h("span", {}, name));
  });
  const editor = { href: actions.editor, target: "_blank", title: words.open_in_lab_hint };
  patch(el, [
    h(
      "nav.kf.kf-places",
      { lang: language, "data-kf": "bar", "aria-label": words.bar },
      h("span.kf-logo", { "aria-hidden": true }, icon("aember")),
      links,
      h("span.kf-places-gap", {}),
      actions.editor && h("a.kf-editor", editor, words.open_in_lab),
      languages,
    ),
  ]);
}
