// Draws a chapter's progress above its lessons, and its ending.
/** @import { Chapter } from "./page.js" */
import { h, patch } from "../widgets/base/dom.js";
import { icon } from "../widgets/base/icons.js";

/**
 * @typedef {object} ChapterView
 * @property {Chapter} chapter
 * @property {number} current
 * @property {(step: number) => void} turnTo
 * @property {(path: string) => string} address
 * @property {string} home
 */

/** @type {(text: string | undefined, n: number, total: number) => string} */
const counted = (text, n, total) => String(text).replace("{n}", String(n)).replace("{total}", String(total));

/** @param {Chapter} chapter */
const lessonsOf = (chapter) => chapter.steps.slice(0, -1);

/** @param {Chapter} chapter */
const doneIn = (chapter) => lessonsOf(chapter).filter((step) => step.done).length;

/** @param {Chapter} chapter */
function trackMeter(chapter) {
  const { title, done_elsewhere: elsewhere, total } = chapter.track;
  const done = elsewhere + doneIn(chapter);
  return h(
    "div.kf-track",
    { "data-part": "track" },
    h("span", {}, h("b", {}, title), " · ", counted(chapter.words.count, done, total)),
    h("span.kf-meter", {}, h("span", { style: `width:${(100 * done) / total}%` })),
  );
}

/**
 * @param {ChapterView} view
 * @param {number} index
 * @param {boolean} titled
 */
function stepButton({ chapter, current, turnTo }, index, titled) {
  const { id, title, done } = /** @type {Chapter["steps"][0]} */ (chapter.steps[index]);
  const mark = done ? icon("tick") : index === chapter.steps.length - 1 ? icon("flag") : index + 1;
  const onclick = (/** @type {Event} */ event) => {
    /** @type {Element} */ (event.currentTarget).closest("details")?.removeAttribute("open");
    turnTo(index);
  };
  const state = { "data-lesson": id, "data-done": String(done), "aria-current": index === current ? "step" : null };
  const label = done ? `${title} (${chapter.words.done})` : title;
  return h(
    "button.kf-step",
    { type: "button", ...state, "aria-label": label, title: titled ? null : title, onclick },
    h("i", {}, mark),
    titled && h("span", {}, title),
  );
}

/**
 * @param {HTMLElement} el
 * @param {ChapterView} view
 */
export function drawSteps(el, view) {
  const { chapter, current, turnTo } = view;
  const { steps, words } = chapter;
  const where =
    current < steps.length - 1 ? counted(words.lesson, current + 1, steps.length - 1) : steps[current]?.title;
  /** @type {(name: string, step: number) => import("../widgets/base/dom.js").Child} */
  const arrow = (name, step) => {
    const attributes = { key: name, type: "button", "data-turn": name, "aria-disabled": !steps[step] };
    return h("button.kf-round", { ...attributes, "aria-label": words[name], onclick: () => turnTo(step) }, icon(name));
  };
  const shut = () => el.querySelector("details")?.removeAttribute("open");
  patch(el, [
    h(
      "nav.kf.kf-chapter-bar",
      { "data-kf": "chapter", "aria-label": words.lessons },
      arrow("previous", current - 1),
      h(
        "details",
        { onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && shut() },
        h("summary", {}, h("small", {}, `${chapter.kicker} · ${where}`), h("b", {}, chapter.title)),
        h("div.kf-behind", { onclick: shut }),
        h(
          "div.kf-panel.kf-step-list",
          {},
          steps.map((_, index) => stepButton(view, index, true)),
          trackMeter(chapter),
        ),
      ),
      h(
        "div.kf-step-row",
        {},
        steps.map((_, index) => stepButton(view, index, false)),
      ),
      trackMeter(chapter),
      arrow("next", current + 1),
      h(
        "div.kf-step-line",
        { "aria-hidden": true },
        lessonsOf(chapter).map(({ done }, index) => h("i", { is: { done, current: index === current } })),
      ),
    ),
  ]);
}

/**
 * @param {HTMLElement} summary What has been done.
 * @param {HTMLElement} onward What comes next.
 * @param {ChapterView} view
 */
export function drawEnding(summary, onward, view) {
  const { chapter, address, home } = view;
  const [lessons, done] = [lessonsOf(chapter), doneIn(chapter)];
  const complete = done === lessons.length;
  patch(summary, [
    h(
      "header.kf.kf-ending",
      { "data-kf": "ending", is: { complete } },
      h("span.kf-medal", {}, icon(complete ? "key" : "flag")),
      h(
        "div.kf-heading",
        { role: "heading", "aria-level": 2 },
        complete ? chapter.words.all_done : chapter.words.some_left,
      ),
      h("p", {}, `${chapter.title} · ${counted(chapter.words.count, done, lessons.length)}`),
    ),
  ]);
  patch(onward, [
    h(
      "footer.kf.kf-onward",
      {},
      h(
        "div.kf-onward-links",
        {},
        chapter.next.map(({ label, path }, index) =>
          h("a.kf-button", { href: address(path), "data-next": index, is: { primary: !index } }, label, icon("next")),
        ),
        chapter.next.length < 2 && h("a.kf-button", { href: home }, chapter.words.home),
      ),
      h(
        "div.kf-step-list",
        {},
        lessons.map((_, index) => stepButton(view, index, true)),
      ),
      trackMeter(chapter),
    ),
  ]);
}
