// Back and Next, for a line of play that goes on ahead of the table.
/** @import { LabContext } from "./lab_types.js" */
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { button } from "./lab_controls.js";

/** @param {LabContext} context */
export function walker({ lab, words, tell }) {
  const walk = lab("walk");
  if (!walk) return null;
  /** @type {(name: string, by: number, possible: boolean, ...content: unknown[]) => any} */
  const step = (name, by, possible, ...content) =>
    button(
      `walk/${name}`,
      () => tell({ do: "walk", steps: by }),
      { "aria-disabled": !possible, is: { small: true, primary: possible && by > 0 } },
      content,
    );
  return h(
    "div.kf-lab-walk",
    { role: "group", "aria-label": words.walk, "data-part": "walk" },
    step("back", -1, walk.can_back, icon("previous"), words.back),
    h("p", {}, walk.count && h("small", {}, walk.count), h("b", { title: walk.label }, walk.label)),
    step("next", 1, walk.can_next, words.forward, icon("next")),
  );
}
