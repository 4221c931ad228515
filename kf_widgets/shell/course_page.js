// A page of the course: its text shows at once, and it runs and draws its cells itself.
/** @import { Cell, Page, Site } from "./page.js" */
/** @import { Notices } from "./notices.js" */
/** @import { Python } from "./python.js" */
import { showChapter } from "./chapter.js";
import { onLeaving, untilLeft } from "./leaving.js";
import { followRoom } from "./room.js";
import { startShell } from "./shell.js";
import { widgetsOf } from "./widgets.js";

/**
 * A notebook's last line of links is for reading it elsewhere. Here the bar and the chapter's ending lead on.
 * @param {HTMLElement} el
 */
function dropFooter(el) {
  const last = el.lastElementChild;
  const links = [...(last?.querySelectorAll("a") ?? [])];
  const words = links.reduce((rest, link) => rest.replace(link.textContent ?? "", ""), last?.textContent ?? "");
  if (last?.tagName === "P" && links.length && /^[\s·]*$/.test(words)) last.remove();
}

/**
 * @param {HTMLElement[]} elements
 * @param {Cell[]} cells
 */
function showTexts(elements, cells) {
  for (const [index, cell] of cells.entries()) {
    const el = elements[index];
    if (!el || !("html" in cell)) continue;
    // The notebook's own Markdown, which the page trusts as it trusts the notebook's code.
    el.innerHTML = cell.html;
    if (index === cells.length - 1) dropFooter(el);
  }
}

/**
 * @param {Python} python
 * @param {HTMLElement[]} elements
 * @param {Cell[]} cells
 * @param {(traceback: string) => void} onFailure
 * @param {() => void} onRun
 */
async function runCells(python, elements, cells, onFailure, onRun) {
  const { signal: left } = untilLeft();
  const showWidget = widgetsOf(python);

  /** @param {HTMLElement} el */
  function stopWaiting(el) {
    if (!("waiting" in el.dataset)) return;
    delete el.dataset.waiting;
    onRun();
  }

  for (const [index, cell] of cells.entries()) {
    const el = elements[index];
    if (!el || !("code" in cell)) continue;
    // One at a time, so that a click on a board that is ready waits for one cell at most.
    await python.run(cell.code, ({ text, widget, failed }) => {
      if (left.aborted) return;
      // The sign of waiting makes way first, so that a board measures the room that it will have.
      stopWaiting(el);
      if (failed) onFailure(text);
      else if (widget) onLeaving(showWidget(widget, el.appendChild(document.createElement("div"))));
      else el.appendChild(document.createElement("pre")).textContent = text;
    });
    if (left.aborted) return;
    stopWaiting(el);
  }
}

/**
 * @param {Page} page
 * @param {Site} site
 * @param {(notices: Notices, words: () => Record<string, string>) => Promise<Python>} startPython
 */
export async function showCoursePage(page, site, startPython) {
  const main = /** @type {HTMLElement} */ (document.getElementById("rendered_cells"));
  const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));
  const cells = page.cells ?? [];
  const kinds = (/** @type {Cell[]} */ each) => each.map((cell) => ("html" in cell ? "kf-prose" : "kf-output")).join();
  const { signal: left } = untilLeft();
  let latest = page;

  const elements = cells.map((cell, index) => {
    const el = main.appendChild(document.createElement("div"));
    el.className = kinds([cell]);
    el.setAttribute("cell-index", String(index + 1));
    if ("code" in cell) el.dataset.waiting = "";
    return el;
  });
  showTexts(elements, cells);

  const measureRoom = followRoom(main);
  function settle() {
    const waiting = main.querySelector("[data-waiting]:not([hidden])");
    waiting?.before(loading);
    loading.hidden = true;
    measureRoom();
    loading.hidden = !waiting;
  }

  const { notices, words } = startShell(page, site, (translation) => {
    if (kinds(translation.cells ?? []) !== kinds(cells) || !translation.chapter !== !page.chapter) return false;
    latest = translation;
    showTexts(elements, translation.cells ?? []);
    if (translation.chapter) steps?.update(translation.chapter);
    showProgress(translation);
    settle();
    return true;
  });
  const home = () => site.address(latest.places[0]?.path ?? "");
  const steps =
    page.chapter &&
    showChapter({ chapter: page.chapter, cells: elements, home, site, tell: notices.show, onTurn: settle });
  settle();

  /** @param {Page} described */
  async function showProgress(described) {
    const known = described.chapter && (await site.progressIn?.(described));
    if (known && described === latest && !left.aborted) steps?.catchUp(known);
  }
  showProgress(page);

  const onFailure = (/** @type {string} */ details) => notices.show(words().broken, { reload: true, details });
  try {
    const python = await startPython(notices, words);
    if (left.aborted) return;
    await runCells(python, elements, cells, onFailure, settle);
    main.dataset.state = "live";
  } catch (error) {
    if (!left.aborted) notices.repair(error);
  }
}
