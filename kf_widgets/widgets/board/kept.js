// A move changes little of a board. What it leaves alone keeps its description, which the page then needn't compare.
/** @import { Child } from "../base/dom.js" */

/** One view's descriptions, each under a name of its own. */
export function keeper() {
  /** @type {Map<string, { inputs: unknown[], child: Child }>} */
  const kept = new Map();

  /**
   * @param {string} name
   * @param {unknown[]} inputs All that `describe` depends on. Python's parts are replaced, never changed.
   * @param {() => Child} describe
   */
  return (name, inputs, describe) => {
    const old = kept.get(name);
    if (old?.inputs.length === inputs.length && old.inputs.every((input, at) => input === inputs[at])) return old.child;
    const child = describe();
    kept.set(name, { inputs, child });
    return child;
  };
}
