// The Build panel's controls for what only the later sets have. Python says which of them to show (extra_parts.py).
/** @import { Child } from "../base/dom.js" */
/** @import { LabContext } from "./lab_types.js" */
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { button, chip, row, SEATS } from "./lab_controls.js";

/** @typedef {[id: string, name: string][]} Choices */
const MOST_PROPHECIES = 4;

/**
 * A list to pick from, whose first entry picks nothing.
 * @type {(name: string, label: string, none: string, choices: Choices, value: string | null, pick: (id: string | null) => void) => Child}
 */
function picker(name, label, none, choices, value, pick) {
  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) => {
    const picked = target.value || null;
    // A field that has the focus doesn't follow Python's answer.
    target.value = value ?? "";
    target.blur();
    pick(picked);
  };
  const options = [["", none], ...choices].map(([id, text]) => h("option", { key: id, value: id }, text));
  return h(
    "select",
    { key: `lab/${name}`, "data-do": name, "aria-label": label, "data-value": value ?? "", onchange },
    options,
  );
}

/** @type {(context: LabContext) => Child} */
function tide({ lab, words, tell }) {
  const choices = [
    [null, words["tides.none"]],
    ["neutral", words["tides.neutral"]],
    ...SEATS.map((side, seat) => [seat, `${words["tides.high"]}: ${words[side]}`]),
  ];
  const chips = choices.map(([value, label]) =>
    chip(`tide/${value}`, lab("extras").tide === value, () => tell({ do: "set_tide", with: { tide: value } }), label),
  );
  return h("div.kf-lab-pairs", {}, chips);
}

/** @type {(context: LabContext, name: string, side: number, value: unknown) => void} */
const setSide = ({ tell }, name, side, value) => tell({ do: "set_side", with: { side, [name]: value } });

/** @type {(context: LabContext, name: string, side: number) => Child} */
function referenceCard(context, name, side) {
  const { words, lab } = context;
  const { choices, sides } = lab("extras");
  const label = `${words[SEATS[side] ?? ""]}: ${words[`extras.${name}`]}`;
  const pick = (/** @type {string | null} */ id) => setSide(context, name, side, id);
  return picker(`${name}/${side}`, label, words.no_card ?? "", choices[name], sides[side][name], pick);
}

/** @type {(context: LabContext, side: number) => Child} */
function token(context, side) {
  const { words, lab, tell } = context;
  const card = lab("extras").sides[side].token;
  const make = (/** @type {Event} */ event) => tell({ do: "add", card, with: { side } }, event);
  const attributes = { title: words.make_token, "aria-label": words.make_token, is: { small: true } };
  return [referenceCard(context, "token", side), card && button(`make-token/${side}`, make, attributes, icon("plus"))];
}

/** @type {(context: LabContext, side: number) => Child} */
function prophecies(context, side) {
  const { words, lab } = context;
  /** @type {string[]} */
  const held = lab("extras").sides[side].prophecies;
  const slots = [...held, null].slice(0, MOST_PROPHECIES);
  const pickers = slots.map((id, at) => {
    const label = `${words[SEATS[side] ?? ""]}: ${words["extras.prophecies"]}, ${at + 1}`;
    const pick = (/** @type {string | null} */ other) =>
      setSide(context, "prophecies", side, slots.with(at, other).filter(Boolean));
    const none = words[id ? "no_card" : "add_card"] ?? "";
    return picker(`prophecies/${side}/${at}`, label, none, lab("extras").choices.prophecies, id, pick);
  });
  return h("div.kf-lab-prophecies", {}, pickers);
}

/** @type {(context: LabContext, side: number) => Child} */
function keyColors(context, side) {
  const { choices, sides } = context.lab("extras");
  /** @type {string[]} */
  const forged = sides[side].key_colors;
  return /** @type {Choices} */ (choices.key_colors).map(([color, name]) => {
    const on = forged.includes(color);
    const toggled = on ? forged.filter((each) => each !== color) : [...forged, color];
    const dot = h("span.kf-key", { "data-color": color });
    return chip(`key/${side}/${color}`, on, () => setSide(context, "key_colors", side, toggled), dot, name);
  });
}

/** @type {Record<string, (context: LabContext, side: number) => Child>} */
const FOR_EACH_SIDE = {
  token,
  prophecies,
  archon_power: (context, side) => referenceCard(context, "archon_power", side),
  key_colors: keyColors,
};

/**
 * The controls of the whole table that Python lists.
 * @type {(context: LabContext) => Child}
 */
export function extras(context) {
  const { words, lab } = context;
  return /** @type {string[]} */ (lab("extras").shown).map((name) => {
    const control = FOR_EACH_SIDE[name];
    const label = words[`extras.${name}`];
    return h(
      "div.kf-lab-extra",
      { key: name, "data-extra": name, role: "group", "aria-label": label },
      h("small.kf-lab-label", {}, label),
      control ? SEATS.map((side, seat) => row(words[side], control(context, seat))) : tide(context),
    );
  });
}

/** @type {(context: LabContext, name?: "unfold" | "more_statuses") => Child} */
export function foldButton({ lab, words, tell }, name = "unfold") {
  const { unfolded } = lab("extras");
  const attributes = { key: `lab/${name}`, type: "button", "data-do": name, "aria-expanded": unfolded };
  const label = name === "unfold" ? words.later_sets : words[name];
  const onclick = () => tell({ do: "unfold", open: !unfolded });
  return h("button.kf-lab-fold", { ...attributes, onclick }, icon(unfolded ? "minus" : "plus"), label);
}

/**
 * The table has no tab for a card under a prophecy, or for one of many under a card.
 * @type {(context: LabContext, card: { under: [handle: number, title: string][] }) => Child}
 */
export function cardsUnder({ words, tell }, { under }) {
  const chips = under.map(([card, title]) => chip(`under/${card}`, null, () => tell({ do: "select", card }), title));
  return chips.length > 0 && h("div.kf-chips", {}, h("small.kf-lab-label", {}, words.cards_under), chips);
}

/**
 * Counters that no card on the table names, and enhancements.
 * @param {LabContext} context
 * @param {{ handle: number, counters?: Choices, enhancements?: Choices, icons?: Choices }} card
 * @returns {Child}
 */
export function cardExtras({ words, tell }, { handle, counters, enhancements = [], icons }) {
  const enhance = (/** @type {(string | null)[]} */ all) =>
    tell({ do: "change", card: handle, with: { enhancements: all } });
  const ids = enhancements.map(([id]) => id);
  const added = enhancements.map(([id, name], at) => {
    const attributes = { key: `lab/icon/${at}`, type: "button", "data-do": `icon/${at}` };
    const onclick = () => enhance(ids.toSpliced(at, 1));
    const label = `${words.remove}: ${name}`;
    return h("button.kf-chip", { ...attributes, "aria-label": label, onclick }, icon(id), name, icon("close"));
  });
  const count = (/** @type {string | null} */ name) => name && tell({ do: "change", card: handle, by: { [name]: 1 } });
  /** @type {(name: string, choices: Choices, pick: (id: string | null) => void) => Child} */
  const adder = (name, choices, pick) =>
    row(words[name], picker(name, words[name] ?? "", words.add_card ?? "", choices, null, pick));
  return [
    counters && adder("counter", counters, count),
    icons && adder("enhancement", icons, (id) => id && enhance([...ids, id])),
    added.length > 0 && h("div.kf-chips", {}, added),
  ];
}
