// Shows a chapter one step at a time, and keeps the learner's place in it.
/** @import { Chapter, Site } from "./page.js" */

import { addressWith, asked, pushAddress, replaceAddress } from "./address.js";
import { drawEnding, drawSteps } from "./chapter_parts.js";
import { hearOnPage, untilLeft } from "./leaving.js";

const LESSON = "lesson";

/**
 * @param {object} page
 * @param {Chapter} page.chapter
 * @param {HTMLElement[]} page.cells
 * @param {() => string} page.home The address of the course's map.
 * @param {Site} page.site
 * @param {(trouble: string) => void} page.tell
 * @param {() => void} page.onTurn Other cells have come into view.
 */
export function showChapter({ chapter, cells, home, site, tell, onTurn }) {
  const header = /** @type {HTMLElement} */ (document.getElementById("kf-steps"));
  const stepOf = (/** @type {number} */ cell) => chapter.steps.findIndex((step) => cell <= step.last_cell);
  const stepAround = (/** @type {Element} */ el) => stepOf(cells.findIndex((cell) => cell.contains(el)));
  const inChapter = (/** @type {Element} */ el) => cells.some((cell) => cell.contains(el));
  const last = chapter.steps.length - 1;

  // The notebook's own closing words stand between the two parts of the ending.
  const [summary, onward] = [document.createElement("div"), document.createElement("div")];
  const closing = cells.find((_, index) => stepOf(index) === last);
  if (closing) closing.before(summary);
  else cells.at(-1)?.after(summary);
  (closing ?? summary).after(onward);

  const named = () => chapter.steps.findIndex((step) => step.id === asked(LESSON));
  const firstUndone = () => chapter.steps.findIndex((step) => !step.done) % last;
  const wanted = () => (named() >= 0 ? named() : firstUndone());

  let current = wanted();
  let guessed = named() >= 0 ? null : current;

  function draw() {
    const view = { chapter, current, turnTo, address: site.address, home: home() };
    drawSteps(header, view);
    drawEnding(summary, onward, view);
  }

  function show() {
    for (const [index, cell] of cells.entries()) cell.hidden = stepOf(index) !== current;
    summary.hidden = onward.hidden = current !== last;
    document.body.dataset.step = current === last ? "ending" : "lesson";
    draw();
    onTurn();
    notePlace();
  }

  async function notePlace() {
    // If the program can't be reached, the page says so by itself.
    const trouble = await site.notePlace(chapter.name, chapter.steps[current]?.id ?? "").catch(() => "");
    if (trouble) tell(trouble);
  }

  /** @param {number} step */
  function turnTo(step) {
    const id = chapter.steps[step]?.id;
    if (!id || step === current) return;
    current = step;
    pushAddress(addressWith({ [LESSON]: id }));
    show();
    scrollTo(0, 0);
    // The second click of a double click would land on whatever the next lesson has in that place.
    const skipSecond = (/** @type {MouseEvent} */ event) => event.detail > 1 && event.stopPropagation();
    cells[0]?.parentElement?.addEventListener("click", skipSecond, { capture: true, once: true });
  }

  hearOnPage("lesson", ({ done }, from) => {
    const step = inChapter(from) && chapter.steps[stepAround(from)];
    if (!step || step.done || !done) return;
    step.done = true;
    draw();
  });

  hearOnPage("onward", (_, from) => {
    if (!inChapter(from)) return false;
    turnTo(stepAround(from) + 1);
    // Not a button, or a held Enter would go on through the next lesson.
    header.querySelector("summary")?.focus({ preventScroll: true });
    return true;
  });

  function followAddress() {
    if (wanted() === current) return;
    current = wanted();
    show();
  }

  /** @param {Chapter} newer */
  function update(newer) {
    for (const [index, step] of newer.steps.entries()) step.done ||= chapter.steps[index]?.done ?? false;
    chapter = newer;
    draw();
  }

  /** @param {Chapter} known With what the learner has done. */
  function catchUp(known) {
    update(known);
    const wasGuessed = current === guessed;
    guessed = null;
    if (!wasGuessed) return;
    replaceAddress(addressWith({ [LESSON]: chapter.steps[firstUndone()]?.id ?? null }));
    followAddress();
  }

  addEventListener("popstate", followAddress, untilLeft());

  replaceAddress(addressWith({ [LESSON]: chapter.steps[current]?.id ?? null }));
  show();
  return { update, catchUp };
}
