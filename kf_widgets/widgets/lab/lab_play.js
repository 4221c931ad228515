// The lab's panels for playing and asking: a card's menu, the log with the answer, the steps and the timeline.
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { button, callout, SEATS, trust, whyChips } from "./lab_controls.js";
import { line } from "../board/log.js";
import { cardPageButton } from "../board/menu.js";
import { ruleLink } from "../board/pieces.js";

const WRONG_HOUSE = "house.active-only";
const EFFECT_ICONS = { triggered: "star", prevented: "armor", nothing: "forbidden" };

function answer(context) {
  const shown = context.lab("answer");
  return shown && callout(context, "answer", "answer", shown.title, shown.lines, shown.notes);
}

/** What didn't happen, though a player might expect it. */
function silence(context, { text, rule }, place) {
  return h("li.kf-silence", { key: `silence/${place}`, "data-part": "silence" },
    icon("forbidden"), h("span", {}, text), ruleLink(context, rule, `silence/${place}`));
}

export function cardMenu(context) {
  const { view, ui, act, lab, tell, words } = context;
  const card = view.card(ui.menu);
  if (!card) return null;
  const { handle } = card;
  const moves = view.moves(handle);
  const reasons = (move) => move?.refusals.map((refusal) => refusal.text).join();
  const holder = view.sides.findIndex(({ zones }) => [...zones.battleline, ...zones.artifacts, ...zones.hand].includes(handle));
  const offHouse = moves.some((move) => move.refusals.some((refusal) => refusal.rule === WRONG_HOUSE));
  const stepping = lab("tab") === "steps";
  const offer = !stepping && !view.choice && (offHouse ? "take_house" : holder === 1 - view.active && "take_turn");
  const take = (event) => {
    ui.reopen = { handle, position: view.position };
    tell({ do: "set_turn", with: { active: holder, house: card.house } }, event);
  };
  return h("div.kf-menu.kf-lab-menu.kf-panel", { "data-part": "menu", "data-over": handle, role: "group", "aria-label": card.title },
    h("b", {}, card.title),
    moves.map((move, index) => [
      h("div.kf-lab-move", { key: move.kind },
        h("button.kf-button", {
          key: `menu/${move.kind}`, type: "button", "data-move": move.kind, "aria-disabled": move.refusals.length > 0,
          "aria-description": reasons(move) || null, is: { primary: !move.refusals.length && move.kind !== "discard" },
          onclick: (event) => act.send(event, { do: "move", kind: move.kind, subject: handle }),
        }, icon(move.refusals.length ? "forbidden" : move.kind), move.label),
        !move.refusals.length && button(`outcomes/${move.kind}`, (event) => tell({ do: "outcomes", with: { kind: move.kind, card: handle } }, event),
          { "aria-label": `${move.label}: ${words.outcomes}` }, icon("branch"), words.outcomes)),
      reasons(move) !== reasons(moves[index + 1]) && move.refusals.map((refusal, place) =>
        h("p.kf-reason", {}, refusal.text, ruleLink(context, refusal.rule, `menu/${index}/${place}`))),
    ]),
    offer && button(offer, take, { is: { small: true } }, icon(card.house), words[offer]),
    !card.reference && whyChips(context, card),
    !stepping && button("edit", (event) => tell({ do: "select", card: handle }, event), { is: { small: true } }, icon("edit"), words.edit),
    !act.usesReader() && cardPageButton(context, card));
}

export function play(context) {
  const { view, lab, tell, words, why } = context;
  // A run of edits is one line.
  const log = view.log.filter((entry, index) => entry.kind !== "edited" || view.log[index + 1]?.kind !== "edited");
  const { notes, lines: silences } = lab("latest");
  return [
    answer(context),
    h("ol.kf-lines", { "data-part": "log", "aria-label": view.words.log },
      log.map((entry, index) => line(context, entry, log[index - 1])), silences.map((each, index) => silence(context, each, index)),
      !log.length && h("li.kf-quiet", {}, view.words.log_empty)),
    !lab("answer") && trust(notes),
    (notes.length > 0 || view.choice) && h("div.kf-lab-buttons", {},
      button("steps", () => tell({ do: "show", with: { tab: "steps" } }), { is: { small: true } }, icon("steps"), words.step_through),
      view.choice && button("outcomes", (event) => tell({ do: "outcomes" }, event), { is: { small: true } }, icon("branch"), words.outcomes)),
    h("footer.kf-lab-numbers", {}, Object.entries(lab("numbers")).map(([what, values]) => [
      h("span", { key: what }, words[what]),
      SEATS.map((side, seat) => h("button.kf-chip", {
        key: `why/${what}/${side}`, type: "button", "data-why": `${what}/${side}`, title: words.why,
        "aria-label": `${words.why} ${words[what]}, ${words[side]}: ${values[seat]}`, onclick: () => why(side, what),
      }, `${words[side]} `, h("b", {}, values[seat]), icon("why"))),
    ])),
  ];
}

export function steps(context) {
  const { lab, tell, words, act } = context;
  const { title, windows, waiting, notes } = lab("steps");
  const { at, of } = lab("step");
  if (!of) return h("p.kf-lab-hint", {}, words.no_move);
  const entry = ({ number, text, rule, effect, cards = [] }) => h("li", {
    key: number, "data-effect": effect, "aria-current": number === at, is: { ahead: number > at },
    onpointerenter: () => act.point(cards), onpointerleave: () => act.point([]),
  }, h("button", { key: `step/${number}`, type: "button", "data-frame": number, onclick: () => tell({ do: "step_to", with: { step: number } }) },
    EFFECT_ICONS[effect] ? icon(EFFECT_ICONS[effect]) : h("i", {}),
    h("span", {}, text, words[`effect.${effect}`] && h("em", {}, words[`effect.${effect}`]))), ruleLink(context, rule, `step/${number}`));
  const step = (name, by, ...content) => button(name, () => tell({ do: "step_by", steps: by }),
    { "aria-disabled": at + by < 0 || at + by > of, is: { small: true, primary: by > 0 && at < of } }, content);
  return [
    answer(context),
    h("div.kf-lab-scroll.kf-lab-list", { "data-part": "windows" },
      h("ol", {}, entry({ number: 0, text: `${words.before} · ${title}` })),
      windows.map((window, index) => h("section", { key: index, "data-window": window.id },
        h("div.kf-lab-label", {}, window.title, ruleLink(context, window.rule, `window/${index}`)), h("ol", {}, window.steps.map(entry),
          window.silences.map((each, place) => silence(context, each, `${index}/${place}`))))),
      waiting && h("p.kf-lab-hint", {}, `${words.waiting} ${waiting}`)),
    !lab("answer") && trust(notes),
    h("footer.kf-lab-buttons", {}, step("back", -1, icon("previous"), words.back), h("output", {}, `${at} / ${of}`), step("forward", 1, words.forward, icon("next"))),
  ];
}

export function timeline({ lab, tell, words }) {
  const { lines, line: current, decisions, at } = lab("timeline");
  const fork = lines.length > 1 ? lines[current - 1].fork : null;
  const symbols = { start: "flag", edit: "edit", move: "play", answer: "target" };
  return [
    lines.length > 1 && h("div.kf-lab-lines", {}, lines.map(({ number, name, label }) => h("button.kf-chip", {
      key: `line/${number}`, type: "button", "data-line": number, "aria-pressed": number === current,
      onclick: () => tell({ do: "go_to", with: { line: number } }),
    }, icon("branch"), h("b", {}, name), h("span", {}, label)))),
    h("div.kf-lab-scroll.kf-lab-list", { "data-part": "decisions" }, h("ol", {}, decisions.map(({ kind, label }, decision) =>
      h("li", { key: decision, "data-kind": kind, "aria-current": decision === at, is: { ahead: decision > at } },
        h("button", { key: `decision/${decision}`, type: "button", "data-decision": decision, onclick: () => tell({ do: "go_to", with: { decision } }) },
          icon(symbols[kind]), h("span", {}, label), decision === fork && icon("branch")))))),
    h("p.kf-lab-hint", {}, words.timeline_hint),
    lines.length > 1 && h("footer.kf-lab-buttons", {},
      button("remove-line", (event) => tell({ do: "remove_line", line: current }, event), { is: { small: true } }, icon("remove"), words.remove_line)),
  ];
}
