// The view of CourseMap (course_map.py).
import { h, patch } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { notebookLink } from "./links.js";

const PART_LOOKS = [["logos", "key"], ["brobnar", "deck"], ["dis", "star"], ["untamed", "flag"]];

const isDone = (tile) => tile.lessons.length > 0 && tile.lessons.every((lesson) => lesson.done);

function chapter(tile, words) {
  const done = isDone(tile);
  return h("li", {}, notebookLink(".kf-chapter", tile.href,
    { "data-chapter": tile.id, "data-done": String(done), "aria-current": tile.next ? "step" : null },
    h("span.kf-number", {}, done ? icon("tick") : tile.n),
    h("span.kf-chapter-text", {},
      h("b", {}, tile.label),
      tile.lessons.length > 0 && h("span.kf-pips", { role: "img", "aria-label": tile.count }, tile.lessons.map(({ title, done }) =>
        h("span", { title, is: { done } }, icon("aember"))))),
    tile.short && h("span.kf-short-mark", { role: "img", title: words.short_track, "aria-label": words.short_track }, icon("clock"))));
}

function wayOn({ label, detail, href, query }, index) {
  return notebookLink(".kf-button", href, { query, "data-continue": index, is: { primary: !index } },
    h("span", {}, label, h("small", {}, detail)), icon("next"));
}

function compose({ words, total, next, other_ways, parts, short, review, glossary, news, language }) {
  return h("nav.kf.kf-map", { lang: language, "data-kf": "map", "aria-label": words.title },
    h("header", {},
      h("div.kf-map-title", {},
        h("div.kf-heading", { role: "heading", "aria-level": 2 }, words.title),
        h("div.kf-total", {}, h("span.kf-meter", {}, h("span", { style: `width:${total.share * 100}%` })), total.label)),
      next ? h("div.kf-ways", {}, [next, ...other_ways].map(wayOn)) : h("b", {}, words.all_done)),
    news && h("p.kf-map-news", { role: "status" }, icon("warning"), news),
    h("div.kf-parts", {}, parts.map((part, index) =>
      h("section", { "data-house": PART_LOOKS[index][0] },
        h("div.kf-part-name", { role: "heading", "aria-level": 3 }, h("span.kf-emblem", {}, icon(PART_LOOKS[index][1])), part.title),
        h("ol", {}, part.tiles.map((tile) => chapter(tile, words)))))),
    h("footer", {},
      h("div.kf-short", {},
        h("span", {}, h("b", {}, icon("clock"), ` ${words.short_track}`), h("small", {}, words.short_track_is)),
        short.map((tile, index) => [index > 0 && icon("next"),
          notebookLink(".kf-button", tile.href, { title: tile.count }, isDone(tile) && icon("tick"), tile.label)])),
      h("div.kf-extras", {},
        notebookLink(".kf-button", review.href, {}, icon("undo"), review.label),
        notebookLink(".kf-button", glossary.href, {}, icon("rule"), glossary.label))));
}

export function render(host, el) {
  const draw = () => patch(el, [compose(host.parts())]);
  // Another notebook may have made progress while this one was out of sight.
  const refresh = () => host.send({ do: "refresh" });
  const seen = new IntersectionObserver((changes) => changes.at(-1).isIntersecting && refresh());
  host.listen(draw);
  draw();
  seen.observe(el);
  addEventListener("focus", refresh);
  return () => {
    seen.disconnect();
    removeEventListener("focus", refresh);
  };
}
