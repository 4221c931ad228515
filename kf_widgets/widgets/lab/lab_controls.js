// The small controls that the lab's panels are made of.
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { ruleLink } from "../board/pieces.js";

export const SEATS = ["you", "opponent"];

export function button(name, onclick, attributes, ...content) {
  const click = (event) => attributes["aria-disabled"] || onclick(event);
  return h("button.kf-button", { key: `lab/${name}`, type: "button", "data-do": name, onclick: click, ...attributes }, content);
}

/** A button that is on or off. */
export function chip(name, on, onclick, ...content) {
  return h("button.kf-chip", { key: `lab/${name}`, type: "button", "data-do": name, "aria-pressed": on, onclick }, content);
}

export function row(label, ...content) {
  return h("div.kf-lab-row", { role: "group", "aria-label": label }, h("span", {}, label), h("div", {}, content));
}

/** The later houses take a second line, which is folded away until it is wanted or one of them is chosen. */
export function housePicker({ lab, ui, act, words }, name, chosen, pick) {
  const { houses, first_houses: first } = lab("lists");
  const buttons = houses.map((house) => h("button", {
    key: `lab/${name}/${house.id}`, type: "button", "data-house": house.id, title: house.name, "aria-label": house.name,
    "aria-pressed": chosen.includes(house.id), onclick: () => pick(house.id),
  }, h("span.kf-emblem", {}, icon(house.id))));
  const needed = houses.slice(first).some((house) => chosen.includes(house.id));
  const open = needed || ui.allHouses === name;
  const more = needed ? h("span", {}) : h("button.kf-more-houses", {
    key: `lab/${name}/more`, type: "button", "data-do": "more-houses", title: words.more_houses, "aria-label": words.more_houses,
    "aria-expanded": open, onclick: () => act.open({ allHouses: open ? null : name }),
  }, icon(open ? "minus" : "plus"));
  return h("div.kf-house-picker", { "data-picker": name }, buttons.slice(0, first), more, open && buttons.slice(first));
}

/** A number to step or to type. `step(by)` and `set(value)` send the change. */
export function stepper({ view }, name, label, { value, least = 0, most = Infinity, step, set }) {
  const nudge = (way, by) => {
    const beyond = value + by < least || value + by > most;
    return h("button.kf-round", {
      key: `lab/${name}/${way}`, type: "button", "data-adjust": way, "aria-disabled": beyond,
      "aria-label": `${label}: ${view.words[`guide.${way}`]}`, onclick: () => beyond || step(by),
    }, icon(way));
  };
  const typed = ({ target }) => set(/^\s*\d+\s*$/.test(target.value) ? Number(target.value) : target.value);
  return h("div.kf-stepper", { key: name, "data-control": name }, nudge("minus", -1),
    h("input", {
      key: `lab/${name}`, inputmode: "numeric", maxlength: 9, "aria-label": label, "data-value": value,
      onfocus: ({ target }) => target.select(), onchange: typed,
    }), nudge("plus", 1));
}

export function trust(notes) {
  return notes.length > 0 && h("p.kf-trust", { "data-part": "trust" }, notes.join(" "));
}

/** An answer or a message: sentences, each with its rule's name as a link. */
export function callout(context, name, tone, title, lines, notes = []) {
  const { view, tell, act } = context;
  return h("div.kf-callout", { key: name, "data-part": name, "data-kind": tone, role: "status" },
    h("button.kf-round.kf-close", {
      key: `close/${name}`, type: "button", "data-action": "close", "aria-label": view.words.close, onclick: () => tell({ do: "dismiss" }),
    }, icon("close")),
    h("b", {}, title),
    lines.map(({ text, rule }, index) => h("p", {}, text,
      // Lines that rest on one rule share it.
      name === "answer" && rule
        ? rule !== lines[index + 1]?.rule && h("button.kf-cite", { key: `cite/${index}`, type: "button", "data-rule": rule, onclick: () => act.open({ rule }) }, icon("rule"), view.rule(rule).title)
        : ruleLink(context, rule, `${name}/${index}`))),
    name === "message" && context.lab("message").can_undo && button("undo", (event) => tell({ do: "undo" }, event), { is: { small: true } }, icon("undo"), view.words.undo),
    trust(notes));
}

/** The questions that can be asked about a card's numbers. */
export function whyChips({ view, words, why }, card) {
  const ask = (what, ...content) => h("button.kf-chip", {
    key: `why/${what}`, type: "button", "data-why": what, onclick: () => why(card.handle, what),
  }, content);
  return h("div.kf-why", { role: "group", "aria-label": words.why }, h("span", {}, words.why),
    card.type === "creature" && ["power", "armor"].map((what) => ask(what, `${view.words[`card.${what}`]} ${card[what]}`)),
    ask("keywords", words.keywords));
}
