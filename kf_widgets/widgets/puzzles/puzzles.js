// The view of PuzzleBoard (puzzle_board.py): a lesson's board under a strip with the streak, the rating and the ways on.
/** @import { Host, Order, Stop } from "../base/host.js" */
/** @import { Child } from "../base/dom.js" */
/** @import { Link } from "../base/surroundings.js" */
import { h, patch } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { linkButton } from "../base/link_button.js";
import { offerRoom } from "../base/room.js";
import { render as lesson } from "../course/lesson.js";

/**
 * @typedef {object} Strip
 * @property {string} id
 * @property {Record<string, string>} words
 * @property {{ open: boolean, solved: boolean }} today
 * @property {{ days: number, text: string }} streak
 * @property {{ now: number, change: number | null }} rating
 * @property {{ id: string, label: string }[]} kinds
 * @property {string} kind
 * @property {{ code: string, name: string }} [set] One of the later sets.
 * @property {Link} [link]
 */

const [MINUTE, DAY] = [60_000, 86_400_000];

/** What the user's own clock shows, in milliseconds since 1970. */
const localTime = () => Date.now() - new Date().getTimezoneOffset() * MINUTE;

/**
 * Tells Python the time whenever the day may have changed, or another tab may have changed the progress.
 * @param {Host} host
 * @returns {Stop}
 */
function followClock(host) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let midnight;
  function tell() {
    host.send({ do: "clock", now: Math.ceil(localTime() / 1000) });
    clearTimeout(midnight);
    midnight = setTimeout(tell, DAY - (localTime() % DAY));
  }
  const tellIfSeen = () => document.hidden || tell();
  tell();
  addEventListener("focus", tell);
  document.addEventListener("visibilitychange", tellIfSeen);
  return () => {
    clearTimeout(midnight);
    removeEventListener("focus", tell);
    document.removeEventListener("visibilitychange", tellIfSeen);
  };
}

/**
 * The board gets the height that the page offers, less the strip's.
 * @param {HTMLElement} top
 * @param {HTMLElement} below
 * @returns {Stop}
 */
function shareRoom(top, below) {
  function share() {
    const offered = Number.parseFloat(getComputedStyle(top).getPropertyValue("--kf-room"));
    if (offered) offerRoom(below, offered - top.offsetHeight);
  }
  share();
  addEventListener("resize", share);
  return () => removeEventListener("resize", share);
}

/** @type {(name: string, label: string | undefined, ...value: Child[]) => Child} */
const score = (name, label, ...value) =>
  h("div.kf-score", { "data-score": name }, h("small", {}, label), h("b", {}, value));

/** @type {(parts: Strip, send: (event: Event, order: Order) => void) => Child} */
function strip({ id, words, today, streak, rating, kinds, kind, set, link }, send) {
  const { change } = rating;
  const todays = {
    type: "button",
    "data-puzzles": "today",
    "aria-label": today.solved ? words.today_solved : words.today,
    "aria-current": today.open,
    is: { solved: today.solved },
    onclick: (/** @type {Event} */ event) => send(event, { do: "today" }),
  };
  const choice = {
    key: kind,
    "data-puzzles": "kind",
    "aria-label": words.kind,
    onchange: (/** @type {Event} */ event) =>
      send(event, { do: "next", kind: /** @type {HTMLSelectElement} */ (event.target).value }),
  };
  const next = {
    type: "button",
    "data-puzzles": "next",
    "aria-label": words.next,
    onclick: (/** @type {Event} */ event) => send(event, { do: "next", kind }),
  };
  const options = kinds.map((each) => h("option", { value: each.id, selected: each.id === kind }, each.label));
  const chosen = h("span.kf-button", { "aria-hidden": true }, kinds.find((each) => each.id === kind)?.label);
  const gain =
    change !== null && h("i", { key: id, is: { up: change > 0 } }, change > 0 ? `+${change}` : `−${-change}`);
  const [wide, narrow] = [h("span.kf-when-wide", {}, words.today), h("span.kf-when-narrow", {}, words.today_short)];
  return h(
    "div.kf-puzzle-strip",
    { role: "group", "aria-label": words.label, "data-kf": "puzzles", "data-puzzle": id },
    h("button.kf-button", todays, icon(today.solved ? "tick" : "star"), wide, narrow),
    score("streak", words.streak, streak.text),
    score("rating", words.rating, rating.now, gain),
    set && h("b.kf-puzzle-set", { key: "set", "data-set": set.code }, set.name),
    h("div.kf-puzzle-kind", {}, h("select.kf-button", choice, options), chosen),
    h("button.kf-button", next, h("span.kf-when-wide", {}, words.next), icon("next")),
    linkButton(link, { bare: true }),
  );
}

/**
 * @param {Host} host
 * @param {HTMLElement} el
 * @returns {Stop}
 */
export function render(host, el) {
  const add = (/** @type {Element} */ parent, /** @type {string} */ className) =>
    parent.appendChild(Object.assign(document.createElement("div"), { className }));
  const page = add(el, "kf-puzzles");
  const [top, below] = [add(page, "kf kf-puzzle-top"), add(page, "kf-puzzle-board")];
  const parts = () =>
    /** @type {{ puzzles: Strip, status: { revision: number } }} */ (/** @type {unknown} */ (host.parts()));

  /** @type {(event: Event, order: Order) => void} A double click must not pass over a puzzle. */
  function send(event, order) {
    if (!(event instanceof MouseEvent && event.detail > 1)) host.send({ ...order, revision: parts().status.revision });
  }

  const draw = () => patch(top, [strip(parts().puzzles, send)]);
  host.listen(draw);
  draw();
  const stopSharing = shareRoom(top, below);
  const stops = [stopSharing, lesson(host, below), followClock(host)];
  return () => {
    for (const stop of stops) stop();
  };
}
