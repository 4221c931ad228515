// The view of DeckView (deck_view.py).
import { connect } from "../base/connection.js";
import { houseBadges } from "../deck_picker/deck_picker.js";
import { h, patch } from "../base/dom.js";
import { describe, face, notes } from "../cards/face.js";
import { icon } from "../base/icons.js";

const TIME_TO_OPEN = 450;

function plot({ id, title, bars }) {
  const total = (bar) => Object.values(bar.by_house).reduce((sum, each) => sum + each, 0);
  const tallest = Math.max(1, ...bars.map(total));
  return h("figure.kf-deck-plot", { key: id, "data-plot": id },
    h("figcaption", {}, title),
    h("ul", {}, bars.map((bar) => h("li", { "aria-label": `${bar.label}: ${total(bar)}` },
      h("b", { is: { none: !total(bar) } }, total(bar)),
      h("span.kf-deck-bar", { style: `--share:${total(bar) / tallest}` }, Object.entries(bar.by_house).map(([house, count]) =>
        count > 0 && h("i", { "data-house": house, style: `flex:${count}` }))),
      h("small", {}, bar.label)))));
}

export function render(host, el) {
  let enlarged = null;
  const connection = connect(host, draw);

  function house({ id, name, cards }, parts) {
    const cardOf = (handle) => ({ ...parts[`face/${handle}`], ...parts[`card/${handle}`] });
    const keyOf = (handle) => `${id}/${cardOf(handle).id}`;
    const large = cards.find(({ handle }) => keyOf(handle) === enlarged);
    const enlarge = (handle) => {
      enlarged = enlarged === keyOf(handle) ? null : keyOf(handle);
      draw();
      el.querySelector(".kf-deck-enlarged")?.scrollIntoView({ block: "nearest", behavior: "smooth" });
    };
    return h("section", { key: id },
      h("div.kf-heading", { role: "heading", "aria-level": 4 }, houseBadges([[id, name]])),
      h("div.kf-deck-cards", {}, cards.map(({ handle, copies, marks }) => {
        const [card, tags] = [cardOf(handle), [copies > 1 && `× ${copies}`, ...marks].filter(Boolean)];
        return h("button", {
          key: card.id, type: "button", "data-card": card.id, title: parts.labels.enlarge, is: { several: copies > 1 },
          "aria-label": [describe(card, parts.words), ...tags].join(" "), "aria-expanded": handle === large?.handle, onclick: () => enlarge(handle),
        }, face(card, parts.words, 150, 210), h("span.kf-deck-tags", {}, tags.map((tag) => h("b", {}, tag))));
      })),
      large && h("div.kf-single.kf-deck-enlarged", {},
        face(cardOf(large.handle), parts.words, 236, 330), notes(cardOf(large.handle), parts.words, (rule) => parts[`rule/${rule}`])));
  }

  function open(key) {
    connection.send({ do: "open", key });
    // What opens is the next widget in the box.
    setTimeout(() => el.nextElementSibling?.scrollIntoView({ block: "start", behavior: "smooth" }), TIME_TO_OPEN);
  }

  function group({ id, title, topics }, { labels, opened }) {
    return h("div.kf-deck-group", { key: id, "data-group": id },
      h("b", { role: "heading", "aria-level": 5 }, title),
      !topics.length && h("small", {}, labels.nothing),
      h("div.kf-deck-topics", {}, topics.map((topic) =>
        h("button", { key: topic.key, type: "button", "data-topic": topic.key, "aria-current": String(topic.key === opened), onclick: () => open(topic.key) },
          h("b", {}, topic.title, icon("next")), topic.text && h("span", {}, topic.text), h("small", { title: topic.cards }, topic.cards)))));
  }

  function draw() {
    const parts = host.parts();
    const { labels, houses, words } = parts;
    patch(el, [
      houses && h("div.kf.kf-deck", { lang: parts.language, "data-kf": "deck", "data-lm-suppress-shortcuts": true },
        h("header", {},
          h("div.kf-heading", { role: "heading", "aria-level": 3 }, labels.name),
          houseBadges(houses.map(({ id, name }) => [id, name])), h("small", {}, labels.set)),
        h("div.kf-deck-plots", {}, parts.plots.map(plot)),
        houses.map((each) => house(each, parts)),
        h("small", {}, labels.paraphrase),
        h("section", { key: "primer" },
          h("div.kf-heading", { role: "heading", "aria-level": 4 }, labels.need_to_know),
          h("small", { role: "status" }, connection.state === "lost" ? words["kernel.lost"] : labels.how_to_open),
          parts.primer.map((each) => group(each, parts)))),
    ]);
  }

  host.listen(draw);
  draw();
  return () => connection.close();
}
