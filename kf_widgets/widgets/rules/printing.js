// A sheet of paper on the page, and printing it with nothing else.
/** @import { Child } from "../base/dom.js" */
import { h, patch } from "../base/dom.js";

/**
 * While a copy of the sheet stands in the page's body, the style sheet prints nothing else.
 * @param {string} language
 * @param {Child} sheet
 */
export function printAlone(language, sheet) {
  document.querySelector("body > .kf-printed")?.remove();
  const copy = Object.assign(document.createElement("div"), { className: "kf kf-printed", lang: language });
  patch(copy, [h("style", {}, "@page { margin: 10mm; }"), sheet]);
  document.body.append(copy);
  addEventListener("afterprint", () => copy.remove(), { once: true });
  print();
}

/** @type {(text: string, level: number) => Child} */
export const heading = (text, level) => h("div.kf-heading", { role: "heading", "aria-level": level }, text);
