// The view of DeckView (deck_view.py).
/** @import { Host } from "../base/host.js" */
import { connect } from "../base/connection.js";
import { h, patch } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { describe, face } from "../cards/face.js";
import { notebookLink } from "../course/links.js";
import { heading, houseBadges } from "../deck_picker/pieces.js";

/**
 * @typedef {{ label: string, by_house: Record<string, number> }} Bar
 * @typedef {{ id: string, title: string, bars: Bar[] }} Plot
 * @typedef {{ handle: number, copies: number, marks: string[] }} Entry
 * @typedef {{ id: string, name: string, cards: Entry[] }} House
 * @typedef {{ key: string, page: string, title: string, text: string, cards: string }} Topic
 * @typedef {{ id: string, title: string, topics: Topic[] }} Group
 * @typedef {{ id: string, title: string, rule: string, done: boolean }} Step
 * @typedef {Record<"title" | "standing" | "list" | "done", string>} PathWords
 * @typedef {{ text: string, label: string, href: string | null, query: Record<string, string> }} Basics
 * @typedef {PathWords & { basics: Basics | null, lessons: Step[], next: { id: string, label: string } | null }} Path
 * @typedef {Record<string, string>} Words
 * @typedef {{ language: string, words: Words, labels: Words, houses?: House[], plots: Plot[], primer: Group[] }} Deck
 * @typedef {Deck & { playable: boolean, path: Path | null, outside: Omit<House, "id">[] } & Record<`${"face" | "card"}/${number}`, { id: string }>} DeckParts
 */

/** @param {Basics} basics */
const basicsFirst = ({ text, label, href, query }) =>
  h(
    "p.kf-deck-basics",
    { "data-part": "basics" },
    text,
    href && notebookLink(".kf-button", href, { query }, label, icon("next")),
  );

/** @param {Plot} plot */
function plot({ id, title, bars }) {
  const total = (/** @type {Bar} */ bar) => Object.values(bar.by_house).reduce((sum, each) => sum + each, 0);
  const tallest = Math.max(1, ...bars.map(total));
  const layer = (/** @type {[string, number]} */ [house, count]) =>
    count > 0 && h("i", { "data-house": house, style: `flex:${count}` });
  const column = (/** @type {Bar} */ bar) =>
    h(
      "li",
      { "aria-label": `${bar.label}: ${total(bar)}` },
      h("b", { is: { none: !total(bar) } }, total(bar)),
      h("span.kf-deck-bar", { style: `--share:${total(bar) / tallest}` }, Object.entries(bar.by_house).map(layer)),
      h("small", {}, bar.label),
    );
  const caption = h("figcaption", {}, title);
  return h("figure.kf-deck-plot", { key: id, "data-plot": id }, caption, h("ul", {}, bars.map(column)));
}

/**
 * @param {Host} host
 * @param {HTMLElement} el
 */
export function render(host, el) {
  const parts = () => /** @type {DeckParts} */ (/** @type {unknown} */ (host.parts()));
  const connection = connect(host, draw);
  const visiting = (/** @type {string} */ to) => ({
    type: "button",
    onclick: () => connection.send({ do: "visit", to }),
  });

  /** @param {Entry} entry */
  function tile({ handle, copies, marks }) {
    const card = { id: "", ...parts()[`face/${handle}`], ...parts()[`card/${handle}`] };
    const tags = copies > 1 ? [`× ${copies}`, ...marks] : marks;
    const named = { "data-card": card.id, "aria-label": [describe(card, parts().words), ...tags].join(" ") };
    const labels = tags.map((tag) => h("b", {}, tag));
    return h(
      "button",
      { key: handle, is: { several: copies > 1 }, ...named, ...visiting(`card/${card.id}`) },
      face(card, parts().words, 150, 210),
      h("span.kf-deck-tags", {}, labels),
    );
  }

  /** @param {House} house */
  const house = ({ id, name, cards }) =>
    h("section", { key: id }, heading(4, houseBadges([[id, name]])), h("div.kf-deck-cards", {}, cards.map(tile)));

  /** @param {Topic} topic */
  const topic = ({ key, page, title, text, cards }) =>
    h(
      "button",
      { key, "data-topic": key, ...visiting(page) },
      h("b", {}, title, icon("next")),
      text && h("span", {}, text),
      h("small", {}, cards),
    );

  /** @param {Group} group */
  const group = ({ id, title, topics }) =>
    h(
      "div.kf-deck-group",
      { key: id, "data-group": id },
      h("b", { role: "heading", "aria-level": 5 }, title),
      !topics.length && h("small", {}, parts().labels.nothing),
      h("div.kf-deck-topics", {}, topics.map(topic)),
    );

  /** @param {Path} path */
  function lessonPath({ title, standing, list, done, basics, lessons, next }) {
    const opening = (/** @type {string} */ id) => ({
      type: "button",
      onclick: () => connection.send({ do: "lesson", id }),
    });
    const step = (/** @type {Step} */ lesson, /** @type {number} */ index) =>
      h(
        "li",
        { key: lesson.id },
        h(
          "button",
          { "data-lesson": lesson.id, "data-done": String(lesson.done), ...opening(lesson.id) },
          lesson.done ? h("i", { role: "img", "aria-label": done }, icon("tick")) : h("i", {}, index + 1),
          h("span", {}, lesson.title, h("small", {}, lesson.rule)),
        ),
      );
    return h(
      "section.kf-deck-path",
      { key: "path", "data-part": "path" },
      h(
        "header",
        {},
        h("div", {}, heading(4, title), h("p", {}, standing)),
        basics && basicsFirst(basics),
        next && h("button.kf-button", { "data-do": "go-on", ...opening(next.id) }, next.label, icon("next")),
      ),
      lessons.length > 0 && h("details", { key: "list" }, h("summary", {}, list), h("ol", {}, lessons.map(step))),
    );
  }

  /** @param {House[]} houses */
  function page(houses) {
    const { language, labels, words, plots, primer, playable, path, outside } = parts();
    const badges = houseBadges(houses.map(({ id, name }) => [id, name]));
    const play = { type: "button", "data-do": "play", onclick: () => connection.send({ do: "play" }) };
    const trial = { type: "button", "data-do": "trial", onclick: () => connection.send({ do: "trial" }) };
    const mine = { type: "button", "data-do": "mine", onclick: () => connection.send({ do: "mine" }) };
    return h(
      "div.kf.kf-deck",
      { lang: language, "data-kf": "deck", "data-lm-suppress-shortcuts": true },
      h(
        "header",
        {},
        h("div", {}, heading(3, labels.name), badges, h("small", {}, labels.set)),
        playable && h("button.kf-button", trial, labels.trial),
        playable && h("button.kf-button", mine, labels.mine),
        playable && h("button.kf-button.is-primary", play, icon("play"), labels.play),
      ),
      connection.state === "lost" && h("p", { role: "status" }, words["kernel.lost"]),
      path && lessonPath(path),
      houses.map(house),
      outside.map(({ name, cards }) =>
        h("section", { key: name }, heading(4, name), h("div.kf-deck-cards", {}, cards.map(tile))),
      ),
      h("small", {}, labels.paraphrase),
      h("div.kf-deck-plots", {}, plots.map(plot)),
      h(
        "section",
        { key: "primer" },
        heading(4, labels.need_to_know),
        h("small", {}, labels.how_to_open),
        primer.map(group),
      ),
    );
  }

  function draw() {
    const { houses } = parts();
    patch(el, [houses && page(houses)]);
  }

  host.listen(draw);
  draw();
  return () => connection.close();
}
