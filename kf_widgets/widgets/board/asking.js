// What the tray shows of a question: the cards that are not on the table, and answers too many for the band.
/** @import { Child } from "../base/dom.js" */
/** @import { Context, Handle, Option, View } from "./types.js" */
import { h } from "../base/dom.js";
import { searchBox } from "../base/search_box.js";
import { optionButtons } from "./band.js";
import { piece } from "./pieces.js";

// A list of more words than this gets a search box.
const FEW_WORDS = 12;

/** @type {(context: Context, handles: Handle[]) => Child} */
export function trayCards(context, handles) {
  const { small, grow } = context.shape;
  const width = small ? 96 : Math.round(124 * grow);
  return handles.map((handle) => piece(context, handle, { width, height: Math.round(width * 1.36), turns: true }));
}

/** @type {(view: View, handle: number) => string} */
function whereItLies(view, handle) {
  for (const { name, zones } of view.sides) {
    const zone = Object.entries(zones).find(([, handles]) => handles.includes(handle))?.[0];
    if (zone) return `${name} · ${view.words[`zones.${zone}`]}`;
  }
  return view.words["zones.under"] ?? "";
}

/**
 * Cards from several places are told apart by a caption over each place's.
 * @type {(context: Context) => Child}
 */
function cardsInQuestion(context) {
  const { view } = context;
  const cards = view.cardsInQuestion;
  const places = [...new Set(cards.map((handle) => whereItLies(view, handle)))];
  return places.map((place) => [
    places.length > 1 && h("small.kf-tray-caption", { key: place }, place),
    trayCards(
      context,
      cards.filter((handle) => whereItLies(view, handle) === place),
    ),
  ]);
}

/** @param {string} text */
const folded = (text) =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replaceAll("ł", "l")
    .replaceAll("æ", "ae")
    .replace(/[^a-z0-9]/g, "");

/**
 * Those that begin with the text come first.
 * @type {(options: Option[], text: string) => Option[]}
 */
export function matching(options, text) {
  const wanted = folded(text);
  const found = options.map((option) => ({ option, at: folded(option.label).indexOf(wanted) }));
  return [...found.filter(({ at }) => at === 0), ...found.filter(({ at }) => at > 0)].map(({ option }) => option);
}

/** @type {(context: Context, options: Option[]) => Child} */
function searchedWords(context, options) {
  const { view, ui, act } = context;
  const found = matching(options, ui.sought);
  const box = searchBox({
    label: view.words.search_options ?? "",
    text: ui.sought,
    onSearch: (sought) => act.open({ sought }),
    onEnter: () => ui.sought && found[0] && act.send(null, { do: "choose", option: found[0].index }),
    attributes: { key: "options/search", "data-action": "search" },
  });
  return h(
    "div.kf-long-list",
    {},
    box,
    h("div.kf-option-list", {}, optionButtons(context, found)),
    !found.length && h("small", { role: "status" }, view.words.no_options),
  );
}

/** @type {(context: Context) => Child} */
export function question(context) {
  const words = context.view.wordOptions;
  const searched = words.length > FEW_WORDS && words.some(({ house, label }) => !house && Number.isNaN(Number(label)));
  return [
    cardsInQuestion(context),
    searched ? searchedWords(context, words) : h("div.kf-option-list", {}, optionButtons(context)),
  ];
}
