// The guide: a lesson's, the lab's or the coach's panel (guide.py).
import { h, rich } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { linkButton } from "../base/link_button.js";
import { ruleLink } from "./pieces.js";
import { scrolling } from "./scrolling.js";

const TONE_ICONS = { task: "flag", success: "tick", mistake: "close", hint: "hint" };
const STATE_ICONS = { right: "tick", wrong: "close", chosen: "next" };

function paragraph(context, { text, tone, rule }, index) {
  const symbol = TONE_ICONS[tone];
  return h("div.kf-paragraph", { key: `${index}/${text}`, "data-tone": tone },
    symbol && h("span.kf-tone", { role: "img", "aria-label": context.view.words[`guide.${tone}`] }, icon(symbol)),
    h("p", {}, rich(text), ruleLink(context, rule, `guide/${index}`)));
}

function button({ view, act }, style, { id, label, primary, disabled, state }) {
  return h(`button.${style}`, {
    key: `guide/${id}`, type: "button", "data-guide": id, "data-verdict": state, "aria-disabled": disabled,
    is: { primary: primary && !disabled },
    onclick: (event) => disabled || act.send(event, { do: "press", id }),
  }, id === "lab" && icon("branch"), h("span", {}, rich(label)),
  state && h("span.kf-verdict", { role: "img", "aria-label": view.words[`guide.${state}`] }, icon(STATE_ICONS[state])));
}

function control({ view, act }, { id, label, value, min, max }) {
  // Quick clicks on a stepper are meant, so these don't pass their event to the double-click guard.
  const set = (to) => act.send(null, { do: "adjust", id, value: to });
  if (typeof value === "boolean") {
    return h("button.kf-control", {
      key: `guide/${id}`, type: "button", role: "switch", "aria-checked": value, "data-control": id, onclick: () => set(!value),
    }, h("span", {}, label), h("span.kf-switch", {}, h("span", {}, value && icon("tick"))));
  }
  const step = (name, to) => {
    const beyond = to < min || to > max;
    return h("button.kf-round", {
      key: `guide/${id}/${name}`, type: "button", "data-adjust": name, "aria-disabled": beyond,
      "aria-label": `${label}: ${view.words[`guide.${name}`]}`, onclick: () => beyond || set(to),
    }, icon(name));
  };
  return h("div.kf-control", { key: id, role: "group", "aria-label": label, "data-control": id },
    h("span", {}, label), step("minus", value - 1), h("output", {}, value), step("plus", value + 1));
}

export function guide(context) {
  const { title, progress, paragraphs, answers, controls, buttons } = context.view.guide;
  const brief = answers.every((answer) => answer.label.length <= 4);
  const footer = buttons.length > 0 && h("footer", {}, buttons.map((item) => button(context, "kf-button", item)),
    linkButton(context.view.link, { bare: true }));
  // While a question waits on a phone, its answers have the first claim on the room.
  const waits = context.shape.small && answers.length > 0 && !buttons.some((item) => item.primary);
  return h("section.kf-guide", { "data-part": "guide", "aria-label": title },
    h("header", {}, progress && h("small", {}, progress), h("div.kf-heading", { role: "heading", "aria-level": 3 }, title)),
    scrolling(context.view, "div.kf-guide-body", {},
      paragraphs.map((item, index) => paragraph(context, item, index)),
      answers.length > 0 && h("div.kf-answers", { is: { brief } }, answers.map((item) => button(context, "kf-answer", item))),
      controls.length > 0 && h("div.kf-controls", {}, controls.map((item) => control(context, item))),
      waits && footer),
    !waits && footer);
}
