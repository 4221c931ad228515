// The lab's Build panel: the card search, one card's controls, and the turn and the players.
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { searchBox } from "../base/search_box.js";
import { ability } from "../cards/face.js";
import { cardLink } from "./card_link.js";
import { cardExtras, cardsUnder, extras, foldButton } from "./extras.js";
import { button, chip, housePicker, row, SEATS, stepper, whyChips } from "./lab_controls.js";

const PILES = ["deck", "discard", "archives", "purged", "under"];
const MADE_UP = "made-up";

/** Sends an "add" or a "put". One that needs a host first waits for a click on it, unless there is no choice. */
function place({ view, act, tell, root, ui }, message, type, event) {
  const { zone } = message.with;
  const hosts = view.sides.flatMap(({ zones }) => [...zones.battleline, ...(zone === "under" ? [...zones.artifacts, ...zones.prophecies] : [])]);
  const needsHost = zone === "under" || zone === "upgrades" || (zone === "play" && type === "upgrade");
  if (needsHost && hosts.filter((host) => host !== message.card).length > 1) {
    act.open({ placing: message });
    if (!event?.detail) root.querySelector(".kf-line-row .kf-card, .kf-prophecy .kf-tab")?.focus({ preventScroll: true });
    return;
  }
  tell(message, event);
  if (message.do !== "add") return;
  const box = root.querySelector("[data-do=search]");
  [box.value, ui.found] = ["", null];
  // A touch screen's keyboard would hide the card that has just been added.
  if (ui.byTouch) box.blur();
  else box.focus({ preventScroll: true });
}

export const placingPrompt = (placing, words) => words[placing.with.zone === "under" ? "pick_holder" : "pick_host"];

function destinations(context, verb, card, type, reference) {
  const { view, words } = context;
  const to = (side, zone, label, attributes, ...content) =>
    button(`${verb}/${side}/${zone}`, (event) => place(context, { do: verb, card, with: { side, zone } }, type, event),
      { "aria-label": `${words[side]}: ${label}`, ...attributes }, content);
  const [inPlay, hand] = [words[type === "upgrade" ? "attach" : "in_play"], view.words["piles.hand"]];
  const give = words[reference === "token_creature" ? "in_play" : "give"];
  if (reference) return h("div.kf-destinations", {}, SEATS.map((side) => h("div", { key: side }, h("small", {}, words[side]),
    h("div", {}, to(side, "play", give, { is: { primary: true } }, give)))));
  return h("div.kf-destinations", {}, SEATS.map((side) => h("div", { key: side }, h("small", {}, words[side]),
    h("div", {},
      type !== "action" && to(side, "play", inPlay, { is: { primary: verb === "add" } }, inPlay),
      to(side, "hand", hand, { is: { primary: verb === "add" && type === "action" } }, hand)),
    h("div", {}, PILES.map((zone) => {
      const label = view.words[`zones.${zone}`] ?? words.under;
      return to(side, zone, label, { title: label }, icon(zone), h("span", {}, view.words[`piles.${zone}`] ?? words.under_short));
    })))));
}

function found(context, cards, open) {
  const { act, words, lab } = context;
  const entry = (card) => h("li", { key: card.id, "data-found": card.id, "aria-current": card === open },
    h("button", { key: `found/${card.id}`, type: "button", "data-house": card.house, "aria-expanded": card === open, onclick: () => act.open({ found: card.id }) },
      card.id !== MADE_UP && h("span.kf-emblem", {}, icon(card.house || card.reference || "")), h("b", {}, card.title, card.alias && h("i", {}, card.alias)),
      h("small", {}, card.power ? [icon("power"), card.power, card.armor > 0 && [icon("armor"), card.armor]] : card.kind)),
    card === open && [card.text && h("p", {}, card.text), destinations(context, "add", card.id, card.type, card.reference),
      card.id !== MADE_UP && cardLink(context, card.id)]);
  return [h("ul.kf-found-list", {}, cards.map(entry)),
    h("p.kf-lab-hint", {}, cards.length ? words[lab("search").more ? "more_found" : "paraphrase"] : words.nothing_found)];
}

function printed(context, card, change, number) {
  const { view, words, lab } = context;
  const { keywords, traits, all_traits: allTraits } = card.printed;
  const known = lab("lists").keywords;
  const give = (id, value) => change({
    keywords: known.map((each) => [each, each.id === id ? value : keywords[each.id]]).filter(([, count]) => count)
      .map(([each, count]) => (each.numbered ? `${each.id} ${count}` : each.id)),
  });
  return [
    h("div.kf-lab-grid", {},
      number("power", view.words["card.power"], { value: card.printed.power, least: 1 }),
      number("armor", view.words["card.armor"], { value: card.printed.armor }),
      known.filter((each) => each.numbered).map(({ id, name }) => number(id, name, {
        value: keywords[id] ?? 0, step: (by) => give(id, (keywords[id] ?? 0) + by), set: (value) => give(id, value),
      }))),
    h("div.kf-chips", {}, known.filter((each) => !each.numbered).map(({ id, name }) =>
      chip(id, id in keywords, () => give(id, id in keywords ? 0 : 1), name))),
    row(words.trait, h("select", {
      key: "lab/trait", "aria-label": words.trait, "data-value": traits[0] ?? "",
      onchange: ({ target }) => change({ traits: target.value ? [target.value] : [] }),
    }, [["", words.no_trait], ...allTraits].map(([value, name]) => h("option", { key: value, value }, name)))),
  ];
}

function cardControls(context, card) {
  const { view, words, tell, act } = context;
  const { handle } = card;
  const shown = view.card(handle);
  const change = (changes) => tell({ do: "change", card: handle, with: changes });
  const number = (name, label, limits) => h("div.kf-lab-number", { key: name }, h("span", {}, label), stepper(context, name, label, {
    value: card[name], step: (by) => tell({ do: "change", card: handle, by: { [name]: by } }), set: (value) => change({ [name]: value }), ...limits,
  }));
  const flag = (name, label, on) => chip(name, on, () => change({ [name]: !on }), label);
  const tokens = (kind) => Object.entries(card.tokens).filter(([, { value }]) => typeof value === kind);
  const creature = card.zone === "battleline";
  const onTable = creature || card.zone === "artifacts";
  const shift = (way, by, symbol) => button(way, () => tell({ do: "put", card: handle, with: { at: card.at + by } }),
    { title: words[way], "aria-label": words[way], "aria-disabled": card.at + by < 0 || card.at + by >= card.of, is: { small: true } }, icon(symbol));
  const ways = creature ? ["left", "right"] : ["deck", "discard"].includes(card.zone) && ["up", "down"];
  const forms = card.forms.map((zone) => button(`put/${zone}`, (event) => place(context, { do: "put", card: handle, with: { zone } }, card.type, event),
    { is: { small: true } }, words[`forms.${zone}`]));
  const moves = view.moves(handle).filter((move) => !move.refusals.length);
  return [
    h("div.kf-lab-title", { "data-house": card.house }, h("span.kf-emblem", {}, icon(card.reference ?? card.house)),
      h("b", {}, card.title, h("small", {}, [words[SEATS[card.controller]], view.words[`zones.${card.zone}`]].filter(Boolean).join(" · "))),
      ways && card.of > 1 && [shift(ways[0], -1, "previous"), shift(ways[1], 1, "next")],
      button("remove", (event) => tell({ do: "remove", card: handle }, event), { title: words.remove, "aria-label": words.remove, is: { small: true } }, icon("remove"))),
    moves.length > 0 && h("div.kf-lab-buttons", {}, moves.map((move) =>
      button(`move/${move.kind}`, (event) => act.send(event, { do: "move", kind: move.kind, subject: handle }),
        { is: { small: true, primary: move.kind !== "discard" } }, icon(move.kind), move.label))),
    cardsUnder(context, card), extras(context),
    card.printed && printed(context, card, change, number),
    onTable && h("div.kf-lab-grid", {},
      tokens("number").map(([name, { label, value }]) => number(name, label, { value })),
      creature && card.armor > 0 && number("armor_used", words.armor_used, { most: card.armor })),
    onTable && h("div.kf-chips", {}, tokens("boolean").map(([name, { label, value }]) => flag(name, label, value)),
      creature && flag("attacked", words.attacked, card.attacked), card.folds_statuses && foldButton(context, "more_statuses")),
    card.face_up !== undefined && h("div.kf-chips", {}, flag("face_up", words.face_up, card.face_up)),
    onTable && whyChips(context, view.card(handle)),
    !card.reference && h("div.kf-lab-moving", {}, h("small.kf-lab-label", {}, words.move_to), destinations(context, "put", handle, card.type)),
    forms.length > 0 && h("div.kf-lab-buttons", {}, forms),
    !card.fixed_owner && row(words.owner, SEATS.map((side, seat) => chip(`owner/${side}`, card.owner === seat, () => change({ owner: side }), words[side]))),
    !card.fixed_house && row(words.house, housePicker(context, "house", [card.house], (house) => change({ house }))),
    !card.reference && [foldButton(context), cardExtras(context, card)],
    shown?.text.length > 0 && h("p.kf-lab-text", {}, shown.text.map(ability)),
    shown?.has_page && cardLink(context, shown.id),
  ];
}

function settings(context) {
  const { view, words, lab, tell } = context;
  const position = lab("position");
  const turn = (changes) => tell({ do: "set_turn", with: changes });
  const number = (name, side) => stepper(context, `${name}/${side}`, `${words[SEATS[side]]}: ${words[name]}`, {
    value: position.sides[side][name], most: position.sides[side].most[name],
    step: (by) => tell({ do: "set_side", with: { side }, by: { [name]: by } }),
    set: (value) => tell({ do: "set_side", with: { side, [name]: value } }),
  });
  // The house clicked goes to the front, so three clicks set any three.
  const houses = (side) => housePicker(context, `houses/${side}`, position.sides[side].houses, (house) =>
    tell({ do: "set_side", with: { side, houses: [...new Set([house, ...position.sides[side].houses])].slice(0, 3) } }));
  return [
    row(words.turn, SEATS.map((side, seat) => chip(`active/${side}`, position.active === seat, () => turn({ active: side }), words[side]))),
    row(words.step, view.steps.slice(0, 3).map(({ id, short }, index) => chip(`step/${id}`, position.step === id, () => turn({ step: id }), `${index + 1} ${short}`))),
    row(words.active_house, housePicker(context, "active", [position.house], (house) => turn({ house }))),
    h("div.kf-lab-sides", {}, h("span", {}), SEATS.map((side) => h("small.kf-lab-label", { key: side }, words[side])),
      ["aember", "keys", "chains"].map((name) => [h("span", { key: name }, words[name]), number(name, 0), number(name, 1)])),
    h("small.kf-lab-label", {}, words.houses), SEATS.map((side, seat) => row(words[side], houses(seat))),
    h("div.kf-chips", {}, chip("first_turn", position.first_turn, () => turn({ first_turn: !position.first_turn }), words.first_turn)),
    foldButton(context), extras(context),
  ];
}

export function build(context) {
  const { words, lab, tell, ui, act, root } = context;
  const [search, selected] = [lab("search"), lab("selected")];
  const madeUp = ui.found === MADE_UP;
  const cards = madeUp ? [{ id: MADE_UP, title: words.made_up, type: "creature" }] : search.cards;
  const open = cards.find((card) => card.id === ui.found) ?? cards[0];
  const searching = madeUp || search.title.trim() || search.house;
  const look = (title, house) => {
    ui.found = null;
    tell({ do: "search", with: { title, house } });
  };
  const step = (by) => act.open({ found: cards[cards.indexOf(open) + by]?.id ?? ui.found });
  const add = (event) => {
    const side = SEATS[Number(event.shiftKey)];
    const current = event.target.value === search.title;
    if (current && open) return place(context, { do: "add", card: open.id, with: { side, zone: open.type === "action" ? "hand" : "play" } }, open.type);
    tell({ do: "add", card: null, title: event.target.value, with: { side } });
    if (!current) event.target.value = "";
  };
  const [name, body] = (searching && ["found", found(context, cards, open)])
    || (selected && [`card/${selected.handle}`, cardControls(context, selected)]) || ["settings", settings(context)];
  return [
    h("div.kf-lab-search", {},
      searchBox({
        label: words.search, text: search.title, onSearch: (title) => look(title, search.house), onEnter: add, onArrow: step,
        attributes: { key: "lab/search", "data-do": "search" },
      }),
      h("div.kf-lab-filters", {},
        housePicker(context, "search", [search.house], (house) => look(root.querySelector("[data-do=search]").value, house === search.house ? "" : house)),
        chip("made-up", madeUp, () => act.open({ found: madeUp ? null : MADE_UP }), icon("plus"), words.made_up_short))),
    ui.placing && h("div.kf-callout", { "data-kind": "settled", "data-part": "placing", role: "status" },
      h("b", {}, placingPrompt(ui.placing, words)),
      button("cancel", () => act.open({ placing: null }), { is: { small: true } }, words.cancel)),
    h("div.kf-lab-scroll", { key: name, "data-part": name.split("/")[0] }, body),
    h("footer.kf-lab-buttons", {},
      name === "settings" ? button("clear", (event) => tell({ do: "clear" }, event), { is: { small: true } }, icon("remove"), words.clear)
        : button("settings", (event) => { ui.found = null; tell({ do: "select", card: null }, event); }, { is: { small: true } }, icon("aember"), words.settings),
      button("play", (event) => tell({ do: "show", with: { tab: "play" } }, event), { is: { small: true, primary: true } }, icon("play"), words.to_play)),
  ];
}
