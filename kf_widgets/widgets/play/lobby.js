// Before a game: the saved games, which lobby.css puts above the decks, and the choices beneath them.
/** @import { Child } from "../base/dom.js" */
/** @import { Context, Lobby, SavedGame } from "./panel_parts.js" */
import { clamp, h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { heading } from "../deck_picker/pieces.js";

/** @typedef {{ doomed: string | null, showsAll: boolean }} Shown `doomed` is the game that is about to be deleted. */

const SAVED_AT_FIRST = 2;

/** @type {(name: string, label: Child, onclick: (event: MouseEvent) => void, is?: Record<string, boolean>) => Child} */
export const button = (name, label, onclick, is = {}) =>
  h("button.kf-button", { key: name, type: "button", "data-do": name, is, onclick }, label);

/** @type {(context: Context, on: boolean) => Child} */
export function coachSwitch({ words, send }, on) {
  const onclick = () => send({ do: "set", name: "coach", value: !on });
  const knob = h("span.kf-switch", {}, h("span", {}, on && icon("tick")));
  const toggle = { type: "button", role: "switch", "aria-checked": on, onclick };
  return h("button.kf-control", toggle, h("b", {}, words.coach), knob);
}

/** @type {(context: Context, games: SavedGame[], shown: Shown) => Child} */
export function savedGames({ words, send, draw }, games, shown) {
  /** @type {(change: Partial<Shown>) => (event: MouseEvent) => void} */
  const showing = (change) => (event) => {
    if (event.detail > 1) return;
    Object.assign(shown, change);
    draw();
  };

  /** @param {SavedGame} game */
  function row({ id, decks, facts, over }) {
    // "Keep it" takes the place of "Delete", so that a second tap deletes nothing.
    const buttons =
      shown.doomed === id
        ? [
            button("forget", words.sure, () => send({ do: "forget", id }), { grave: true }),
            button("spare", words.keep, showing({ doomed: null })),
          ]
        : [
            button("resume", over ? words.look : words.resume, () => send({ do: "resume", id }), {
              primary: !over && id === games[0]?.id,
            }),
            button("forget", words.forget, showing({ doomed: id })),
          ];
    const told = facts.map((fact) => h("span", {}, fact));
    return h("li", { key: id }, h("div", {}, h("b", {}, decks), h("small", {}, told)), h("span", {}, buttons));
  }

  const listed = shown.showsAll ? games : games.slice(0, SAVED_AT_FIRST);
  const label = shown.showsAll ? words.fewer_saved : `${words.all_saved} (${games.length})`;
  const more = games.length > SAVED_AT_FIRST && button("all", label, showing({ showsAll: !shown.showsAll }));
  const header = h("header", {}, heading(3, words.saved), more);
  return games.length > 0 && h("section.kf-play-saved", { "data-part": "saved" }, header, h("ul", {}, listed.map(row)));
}

/** @type {(context: Context, lobby: Lobby) => Child} */
export function choices(context, { opponents, opponent, chains, most_chains: most, coach }) {
  const { words, send } = context;
  /** @type {(name: string, value: unknown) => void} */
  const set = (name, value) => send({ do: "set", name, value });

  /** @param {Lobby["opponents"][number]} choice */
  function seatFor([id, name, about]) {
    const chosen = id === opponent;
    return h(
      "button",
      { key: id, type: "button", "data-opponent": id, "aria-pressed": chosen, onclick: () => set("opponent", id) },
      h("b", {}, chosen && icon("tick"), name),
      h("small", {}, about),
    );
  }

  /** @type {(chained: Lobby["chains"][number], seat: number) => Child} */
  function chainsOf([name, count], seat) {
    function onchange(/** @type {{ target: HTMLInputElement }} */ { target }) {
      const counts = chains.map(([, each]) => each);
      counts[seat] = clamp(Math.round(Number(target.value)) || 0, 0, most);
      target.value = String(counts[seat]);
      set("chains", counts);
    }
    return h("label", { key: seat }, name, h("input", { type: "number", min: 0, max: most, value: count, onchange }));
  }

  return h(
    "section.kf-play-choices",
    {},
    heading(3, words.opponent),
    h("div.kf-play-opponents", { role: "group", "aria-label": words.opponent }, opponents.map(seatFor)),
    h(
      "div.kf-play-options",
      {},
      h("div", {}, h("b", {}, words.chains), h("small", {}, words.chains_are)),
      chains.map(chainsOf),
      coachSwitch(context, coach),
    ),
  );
}
