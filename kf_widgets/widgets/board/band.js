// The band across the middle: the five steps, what to do now, and the buttons that do it.
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { part, ruleLink } from "./pieces.js";

function steps({ view, ui }) {
  const current = ui.passing ?? view.step;
  return h("ol.kf-steps", { ...part(view, "steps"), "aria-label": view.words.steps },
    view.steps.map((step, index) =>
      h("li", { "data-step": step.id, title: step.name, "aria-label": step.name, "aria-current": step.id === current ? "step" : null },
        h("b", {}, index + 1), h("span", {}, step.short))));
}

function moveButton({ act }, move, primary) {
  const forbidden = move.refusals.length > 0;
  return h("button.kf-button", {
    key: `move/${move.kind}/${move.subject}`, type: "button", "data-move": move.kind, "data-house": move.subject,
    "aria-disabled": forbidden, title: move.refusals[0]?.text, is: { primary: primary && !forbidden },
    ...act.deciding({ do: "move", kind: move.kind, subject: move.subject }),
  }, move.subject && icon(move.subject), move.label, !move.subject && icon("next"));
}

function optionButton({ act }, option) {
  return h("button.kf-button", {
    key: `option/${option.index}`, type: "button", "data-option": option.index, "data-house": option.house,
    is: { primary: true },
    ...act.deciding({ do: "choose", option: option.index }),
  }, option.house && icon(option.house), option.color && h("span.kf-key", { "data-forged": "true", "data-color": option.color }, icon("key")), option.label);
}

export function optionButtons(context, options = context.view.wordOptions) {
  return options.map((option) => optionButton(context, option));
}

/** Whether the options that are no card and no place are short enough for the band. If not, they go in the tray. */
export function optionsFitBand(view) {
  return view.wordOptions.reduce((sum, option) => sum + option.label.length + 5, 0) <= 44;
}

const fitted = new WeakMap();

/** Shortens the steps and shrinks the prompt until they fit beside the buttons. Past that, the band grows. */
export function fitBand(root, shape) {
  const [strip, prompt] = root.querySelector(".kf-band-text").children;
  const content = `${root.isConnected}/${shape.name}/${shape.table}/${root.querySelector(".kf-band").textContent}`;
  if (fitted.get(root) === content) return;
  fitted.set(root, content);
  delete strip.dataset.brief;
  if (strip.scrollWidth > strip.clientWidth + 4) strip.dataset.brief = "";
  for (const size of [root.querySelector(".is-won") ? 20 : 15, 14, 13, 12]) {
    prompt.style.fontSize = `${size}px`;
    if (prompt.offsetHeight <= parseFloat(getComputedStyle(prompt).minHeight) + 1) return;
  }
}

export function band(context, hasTray) {
  const { view, ui, act } = context;
  const buttons = [
    view.buttons.map((move) => moveButton(context, move, move.kind === "house" || !view.anyCardCanAct)),
    hasTray && ui.trayHidden && h("button.kf-button", {
      key: "show-options", type: "button", is: { primary: true }, onclick: () => act.open({ trayHidden: false }),
    }, view.words.show_options),
    (!hasTray || ui.trayHidden) && optionsFitBand(view) && optionButtons(context),
  ];
  return h("div.kf-band", { is: { asking: Boolean(view.choice), won: view.winner != null } },
    h("div.kf-band-text", {}, steps(context),
      h("p.kf-prompt", { key: "prompt", "data-part": "prompt", tabindex: -1 },
        view.winner != null && [icon("key"), icon("key"), icon("key")], view.prompt, ruleLink(context, view.choice?.rule, "prompt"))),
    h("div.kf-band-buttons", part(view, "buttons"), buttons));
}
