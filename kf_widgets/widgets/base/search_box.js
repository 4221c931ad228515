// The search box of the glossary, the Ask page, the card browser and the lab.
/** @import { Attributes } from "./dom.js" */
import { h } from "./dom.js";
import { icon } from "./icons.js";

const LONGEST_SEARCH = 300;
/** @type {Record<string, number>} */
const STEPS = { ArrowDown: 1, ArrowUp: -1 };

/**
 * @param {object} box
 * @param {string} box.label Its name for a screen reader.
 * @param {string} [box.hint] Shown while it is empty, in place of the label.
 * @param {string} box.text What is being searched for. It never replaces what the user is typing.
 * @param {(text: string) => void} box.onSearch Called at every change of the text.
 * @param {(event: KeyboardEvent) => void} [box.onEnter]
 * @param {(step: number) => void} [box.onArrow] Called with 1 for down and -1 for up.
 * @param {Attributes} [box.attributes] More for the input element.
 */
export function searchBox({ label, hint = label, text, onSearch, onEnter, onArrow, attributes }) {
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    // While a letter is being composed, these keys belong to the keyboard's own list of candidates.
    if (event.isComposing) return;
    const step = STEPS[event.key];
    if (step && onArrow) onArrow(step);
    else if (event.key === "Enter" && onEnter) onEnter(event);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const input = h("input", {
    type: "search",
    value: text,
    placeholder: hint,
    "aria-label": label,
    maxlength: LONGEST_SEARCH,
    autocomplete: "off",
    spellcheck: "false",
    oninput: (/** @type {{ target: HTMLInputElement }} */ event) => onSearch(event.target.value),
    onkeydown,
    ...attributes,
  });
  return h("span.kf-search", {}, icon("search"), input);
}
