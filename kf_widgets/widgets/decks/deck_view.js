// The view of DeckView (deck_view.py).
/** @import { Host } from "../base/host.js" */
import { connect } from "../base/connection.js";
import { h, patch } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { describe, face } from "../cards/face.js";
import { heading, houseBadges } from "../deck_picker/pieces.js";

/**
 * @typedef {{ label: string, by_house: Record<string, number> }} Bar
 * @typedef {{ id: string, title: string, bars: Bar[] }} Plot
 * @typedef {{ handle: number, copies: number, marks: string[] }} Entry
 * @typedef {{ id: string, name: string, cards: Entry[] }} House
 * @typedef {{ key: string, page: string, title: string, text: string, cards: string }} Topic
 * @typedef {{ id: string, title: string, topics: Topic[] }} Group
 * @typedef {Record<string, string>} Words
 * @typedef {{ language: string, words: Words, labels: Words, houses?: House[], plots: Plot[], primer: Group[] }} Deck
 * @typedef {Deck & { playable: boolean, outside: Omit<House, "id">[] } & Record<`${"face" | "card"}/${number}`, { id: string }>} DeckParts
 */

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

  /** @param {House[]} houses */
  function page(houses) {
    const { language, labels, words, plots, primer, playable, outside } = parts();
    const badges = houseBadges(houses.map(({ id, name }) => [id, name]));
    const play = { type: "button", "data-do": "play", onclick: () => connection.send({ do: "play" }) };
    const trial = { type: "button", "data-do": "trial", onclick: () => connection.send({ do: "trial" }) };
    return h(
      "div.kf.kf-deck",
      { lang: language, "data-kf": "deck", "data-lm-suppress-shortcuts": true },
      h(
        "header",
        {},
        h("div", {}, heading(3, labels.name), badges, h("small", {}, labels.set)),
        playable && h("button.kf-button", trial, labels.trial),
        playable && h("button.kf-button.is-primary", play, icon("play"), labels.play),
      ),
      connection.state === "lost" && h("p", { role: "status" }, words["kernel.lost"]),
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
