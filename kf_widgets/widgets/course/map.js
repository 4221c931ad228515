// The view of CourseMap (course_map.py).
/** @import { Host } from "../base/host.js" */
/** @import { Child } from "../base/dom.js" */
import { h, patch } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { notebookLink } from "./links.js";
import { progressDesk } from "./progress_desk.js";

/**
 * @typedef {{ label: string, href: string | null }} Link
 * @typedef {Link & { detail: string, query?: Record<string, string>, due?: boolean }} Way
 * @typedef {{ title: string, done: boolean }} Pip
 * @typedef {Link & { id: string, n: number, count: string, next: boolean, short: boolean, lessons: Pip[] }} Tile
 * @typedef {Record<"title" | "short_track" | "short_track_is" | "all_done", string>} Words
 * @typedef {object} MapParts
 * @property {string} language
 * @property {Words} words
 * @property {{ share: number, label: string }} total
 * @property {Way | null} next
 * @property {Way[]} other_ways
 * @property {{ title: string, tiles: Tile[] }[]} parts
 * @property {{ title: string, detail: string, tiles: Tile[] }} later
 * @property {Tile[]} short
 * @property {string} news
 */

/** A house's colour and an icon for each part of the course. */
const PART_LOOKS = [
  ["logos", "key"],
  ["brobnar", "deck"],
  ["dis", "star"],
  ["untamed", "flag"],
  ["sanctum", "hint"],
];

/** The pages that stand apart from the chapters, each by the name of its part, with its icon. */
const EXTRAS = { puzzle: "star", review: "undo", decks: "deck", glossary: "rule", plan: "hint" };

/** @type {(tile: Tile) => boolean} */
const isDone = (tile) => tile.lessons.length > 0 && tile.lessons.every((lesson) => lesson.done);

/** @type {(tile: Tile, words: Words) => Child} */
function chapter(tile, words) {
  const done = isDone(tile);
  const pips = tile.lessons.map(({ title, done }) => h("span", { title, is: { done } }, icon("aember")));
  const short = { role: "img", title: words.short_track, "aria-label": words.short_track };
  const link = notebookLink(
    ".kf-chapter",
    tile.href,
    { query: {}, "data-chapter": tile.id, "data-done": String(done), "aria-current": tile.next ? "step" : null },
    h("span.kf-number", {}, done ? icon("tick") : tile.n),
    h(
      "span.kf-chapter-text",
      {},
      h("b", {}, tile.label),
      pips.length > 0 && h("span.kf-pips", { role: "img", "aria-label": tile.count }, pips),
    ),
    tile.short && h("span.kf-short-mark", short, icon("clock")),
  );
  return h("li", {}, link);
}

/** @type {(way: Way, index: number) => Child} */
function wayOn({ label, detail, href, query }, index) {
  const attributes = { query, "data-continue": index, is: { primary: !index } };
  return notebookLink(".kf-button", href, attributes, h("span", {}, label, h("small", {}, detail)), icon("next"));
}

/** @type {(parts: MapParts, toDesk: Child) => Child} */
function header({ words, total, next, other_ways }, toDesk) {
  const meter = h("span.kf-meter", {}, h("span", { style: `width:${total.share * 100}%` }));
  return h(
    "header",
    {},
    h(
      "div.kf-map-title",
      {},
      h("div.kf-heading", { role: "heading", "aria-level": 2 }, words.title),
      h("div.kf-total", {}, meter, total.label),
    ),
    next ? h("div.kf-ways", {}, [next, ...other_ways].map(wayOn)) : h("b", {}, words.all_done),
    toDesk,
  );
}

/** @type {(name: string, symbol: string, way: Way) => Child} */
function extra(name, symbol, { label, detail, href, query, due }) {
  const text = h("span.kf-map-label", {}, h("b", {}, label), h("small", {}, detail));
  return notebookLink(".kf-extra", href, { query, "data-extra": name, is: { due } }, icon(symbol), text);
}

/** @type {(part: MapParts["parts"][number], index: number, words: Words) => Child} */
function section({ title, tiles }, index, words) {
  const [house, symbol] = PART_LOOKS[index % PART_LOOKS.length] ?? [];
  const chapters = tiles.map((tile) => chapter(tile, words));
  return h(
    "section",
    { "data-house": house },
    h("div.kf-part-name", { role: "heading", "aria-level": 3 }, h("span.kf-emblem", {}, icon(symbol)), title),
    h("ol", {}, chapters),
  );
}

/** @param {MapParts} parts */
function laterSets({ later, words }) {
  const emblem = h("span.kf-emblem", {}, icon("tide"));
  const chapters = later.tiles.map((tile) => chapter(tile, words));
  return h(
    "section.kf-later-sets",
    { "data-house": "unfathomable", "data-part": "later" },
    h("div.kf-part-name", { role: "heading", "aria-level": 3 }, emblem, later.title),
    h("span.kf-map-label", {}, h("small", {}, later.detail)),
    h("ol", {}, chapters),
  );
}

/** @param {MapParts} parts */
function shortTrack({ words, short }) {
  const steps = short.map((tile, index) => [
    index > 0 && icon("next"),
    notebookLink(".kf-button", tile.href, { query: {}, title: tile.count }, isDone(tile) && icon("tick"), tile.label),
  ]);
  const name = h("b", {}, icon("clock"), ` ${words.short_track}`);
  return h("div.kf-short", {}, h("span.kf-map-label", {}, name, h("small", {}, words.short_track_is)), steps);
}

/**
 * @param {Host} host
 * @param {HTMLElement} el
 */
export function render(host, el) {
  const desk = progressDesk(host, el, draw);

  function draw() {
    const parts = /** @type {MapParts & Record<string, Way>} */ (/** @type {unknown} */ (host.parts()));
    const extras = Object.entries(EXTRAS).map(([name, symbol]) => parts[name] && extra(name, symbol, parts[name]));
    const sections = parts.parts.map((part, index) => section(part, index, parts.words));
    const map = h(
      "nav.kf.kf-map",
      { lang: parts.language, "data-kf": "map", "aria-label": parts.words.title },
      header(parts, desk.shortcut()),
      parts.news && h("p.kf-map-news", { role: "status" }, icon("warning"), parts.news),
      h("div.kf-extras", {}, extras),
      h("div.kf-parts", {}, sections),
      laterSets(parts),
      h("footer", {}, shortTrack(parts), desk.compose()),
    );
    patch(el, [map]);
  }

  // Another notebook may have made progress while this one was out of sight.
  const refresh = () => host.send({ do: "refresh" });
  const seen = new IntersectionObserver((changes) => changes.at(-1)?.isIntersecting && refresh());
  host.listen(draw);
  draw();
  seen.observe(el);
  addEventListener("focus", refresh);
  return () => {
    seen.disconnect();
    desk.close();
    removeEventListener("focus", refresh);
  };
}
