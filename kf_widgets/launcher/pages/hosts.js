// The launcher's three kinds of page. Their bundle starts here.
/** @import { Bar, Page } from "../../shell/page.js" */
import { drawBar } from "../../shell/bar.js";
import { showCoursePage } from "../../shell/course_page.js";
import { followRoom } from "../../shell/room.js";
import { startShell } from "../../shell/shell.js";
import { connectKernel } from "./kernel.js";
import { rescueWidgets } from "./rescue.js";
import { BASE, post, site } from "./server.js";

/** @param {Page} page */
export function runCoursePage(page) {
  const starting = post("kernel", { path: page.path, query: location.search.slice(1) });
  return showCoursePage(page, site, async (notices, words) => {
    const { id, preparation } = await starting;
    let troubled = false;
    const python = connectKernel(id, (trouble) => {
      if (trouble === "gone") notices.repair("The kernel has ended.");
      // On a Hub, a reload leads through its sign-in and back.
      else if (trouble === "refused" && BASE !== "/") notices.repair("The Hub has signed the user out.");
      else if (trouble) notices.show(words()[trouble]);
      else if (troubled) notices.hide();
      troubled = trouble !== null;
    });
    python.run(preparation, ({ text }) => notices.repair(text));
    return python;
  });
}

/** @param {Page} page */
export function surroundVoilaPage(page) {
  const { notices } = startShell(page, site, () => false);
  const main = /** @type {HTMLElement} */ (document.getElementById("rendered_cells"));
  followRoom(main);
  rescueWidgets(main, notices.repair);
}

/**
 * @param {HTMLElement} el
 * @param {Bar} bar
 * @param {{ current: () => string, open: (path: string) => void }} lab The notebook in front, and how to open another.
 */
export function showLabBar(el, bar, lab) {
  drawBar(el, bar, {
    address: site.editorAddress,
    follow(event, path) {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      lab.open(path);
    },
    async switchLanguage(language) {
      const page = await site.switchLanguage(language, lab.current());
      if (page.path !== lab.current()) lab.open(page.path);
      showLabBar(el, { ...page, place: null }, lab);
    },
  });
}
