// The way from a card in the lab's panel to the card's own page.
/** @import { LabContext } from "./lab_types.js" */
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";

/**
 * @param {LabContext} context
 * @param {string} id
 */
export function cardLink({ view, tell }, id) {
  const onclick = () => tell({ do: "visit", to: `card/${id}` });
  const attributes = { key: `lab/page/${id}`, type: "button", "data-action": "card", onclick };
  return h("button.kf-card-page", attributes, icon("rule"), view.words["card.page"]);
}
