// Describes elements, and has Preact bring the page in line with a description. No other script knows Preact.
// Elements that stay keep their focus and scroll position, and every text goes in as text.
/** @import { VNode } from "preact" */
import { createElement, render } from "preact";

/** @typedef {VNode | string | number | boolean | null | undefined | Children} Child */
/** @typedef {Child[]} Children */
/** @typedef {{ key?: string | number, is?: Record<string, unknown>, [name: string]: unknown }} Attributes */

const FIELDS = ["input", "select", "textarea"];

/**
 * Leaves out null, false and "", so that a child may be written `condition && child`.
 * @param {Children} children
 * @returns {Children}
 */
const present = (children) =>
  children.flatMap((child) => (Array.isArray(child) ? present(child) : child || child === 0 ? [child] : []));

/**
 * Preact sets an element's properties, and these two would take HTML's "" and "false" the wrong way round.
 * @param {string} name
 * @param {unknown} value
 */
function asProperty(name, value) {
  if (name === "hidden") return true;
  return name === "spellcheck" ? value !== "false" : value;
}

/**
 * A field shows its `value`, except while the user is in it: Python's answer may be older than the typing.
 * @param {unknown} value
 */
const showUnlessFocused = (value) => (/** @type {HTMLInputElement | null} */ field) => {
  if (field && field !== document.activeElement) field.value = String(value);
};

/**
 * An element's description. An element stays through a redraw as long as its name and `key` do.
 * @param {string} name A tag and its classes, as in "div.kf-card.kf-large".
 * @param {Attributes} attributes As HTML spells them. Null and false are left out, except that an ARIA attribute
 *   may be false. `is: { lit: true }` adds the class "is-lit", and `key` is also shown as "data-key".
 * @param {Children} children
 * @returns {VNode}
 */
export function h(name, { key, is = {}, ...attributes }, ...children) {
  const [tag = "div", ...classes] = name.split(".");
  for (const [state, on] of Object.entries(is)) if (on) classes.push(`is-${state}`);
  /** @type {Record<string, unknown>} */
  const props = { key: `${name}/${key ?? ""}` };
  if (key !== undefined) props["data-key"] = key;
  if (classes.length) props.class = classes.join(" ");
  for (const [attribute, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || (value === false && !attribute.startsWith("aria-"))) continue;
    if (attribute === "value" && FIELDS.includes(tag)) props.ref = showUnlessFocused(value);
    else props[attribute] = asProperty(attribute, value);
  }
  return createElement(tag, props, present(children));
}

/** @type {Map<Element, Children>} For each element that is being drawn, the latest description of its children. */
const drawing = new Map();

/**
 * Makes `parent` hold `children`. It must be empty the first time.
 * @param {Element} parent
 * @param {Children} children
 */
export function patch(parent, children) {
  // Removing a focused field fires its handlers, which may ask for a redraw in the middle of this one.
  const interrupts = drawing.has(parent);
  drawing.set(parent, children);
  if (interrupts) return;
  const focused = document.activeElement;
  let latest = children;
  try {
    render(present(children), parent);
    latest = drawing.get(parent) ?? children;
  } finally {
    drawing.delete(parent);
  }
  // An element that moves among its siblings loses the focus.
  const dropped = document.activeElement === document.body && focused !== document.body;
  if (dropped && focused instanceof HTMLElement && parent.contains(focused)) focused.focus({ preventScroll: true });
  if (latest !== children) patch(parent, latest);
}

/**
 * Plain text in which **this** is bold.
 * @param {string} text
 */
export function rich(text) {
  return text.split(/\*\*(.+?)\*\*/s).map((piece, index) => (index % 2 ? h("strong", {}, piece) : piece));
}

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/**
 * An element's box, measured from the corner of `root`.
 * @param {Element} root
 * @param {Element} element
 */
export function boxIn(root, element) {
  const outer = root.getBoundingClientRect();
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left - outer.left, y: top - outer.top, width, height };
}
