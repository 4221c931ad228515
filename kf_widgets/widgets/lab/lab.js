// The view of Lab: a board whose side column is a row of panels, with a move's results beneath it.
import { render as board } from "../board/board.js";
import { clamp, h, patch } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { driveWork } from "../base/work.js";
import { keepingNews } from "./kept.js";
import { build, placingPrompt } from "./lab_build.js";
import { button, callout } from "./lab_controls.js";
import { cardMenu, play, steps, timeline } from "./lab_play.js";
import { typeIntoSearch } from "./typing.js";
import { walker } from "./walker.js";
import { share } from "./lab_share.js";
import { historyButton, languageButton } from "../board/log.js";
import { following } from "../board/scrolling.js";
import { render as outcomes } from "./outcomes.js";

const PANELS = { build, play, steps, timeline, share };
const TAB_ICONS = { build: "edit", play: "play", steps: "steps", timeline: "branch", share: "share" };
const DOUBLE_CLICK = 500;

function side(context) {
  const { lab, words, tell, ui } = context;
  const [tab, message] = [lab("tab"), lab("message")];
  return h("section.kf-lab", { "data-part": "lab", "aria-label": words.title },
    h("header", {}, h("div.kf-heading", {}, words.title),
      languageButton(context), historyButton(context, "undo"), historyButton(context, "redo")),
    h("nav", { role: "tablist" }, Object.keys(PANELS).map((name) => h("button", {
      key: `tab/${name}`, type: "button", role: "tab", "data-tab": name, "aria-selected": name === tab,
      onclick: () => tell({ do: "show", with: { tab: name } }),
    }, icon(TAB_ICONS[name]), words[`tabs.${name}`]))),
    walker(context),
    context.work.row(),
    h("div.kf-lab-panel", { key: tab, role: "tabpanel", "aria-label": words[`tabs.${tab}`] },
      ui.progress && h("p.kf-lab-hint", { role: "status", "data-part": "progress" }, ui.progress),
      keepingNews(context),
      message && callout(context, "message", message.tone, words[`tone.${message.tone}`], message.lines),
      PANELS[tab](context)));
}

/** Draws OutcomesView's parts, which travel inside the lab's own. */
function results(host, el, lab, tell) {
  let shown = null;
  let stop = () => {};
  let listeners = [];
  const inner = {
    ...host,
    parts: () => lab("outcomes"),
    listen: (listener) => {
      listeners.push(listener);
      return () => (listeners = listeners.filter((other) => other !== listener));
    },
    send: (message) => {
      if (message.do === "go_on") el.previousSibling.scrollIntoView({ block: "nearest", behavior: "smooth" });
      return host.send(message);
    },
  };
  function follow() {
    const search = lab("outcomes")?.search ?? null;
    if (search !== shown) {
      stop();
      [shown, stop, listeners] = [search, () => {}, []];
      el.replaceChildren();
    }
    if (search === null) return;
    const fresh = !el.firstChild;
    if (fresh) el.append(document.createElement("div"), document.createElement("div"));
    const close = () => tell({ do: "close_outcomes" });
    patch(el.firstChild, [h("div.kf", {}, button("close-outcomes", close, { is: { small: true } }, icon("close"), lab("words").close_outcomes))]);
    if (!fresh) return listeners.forEach((listener) => listener({}));
    stop = outcomes(inner, el.lastChild);
    if (inner.asked) el.scrollIntoView({ block: "nearest", behavior: "smooth" });
    inner.asked = false;
  }
  host.listen(follow);
  follow();
  return { expect: () => (inner.asked = true), close: () => stop() };
}

export function render(host, el) {
  const [top, below] = [document.createElement("div"), document.createElement("div")];
  below.className = "kf-lab-results";
  el.append(top, below);
  const lab = (name) => host.parts()[`lab/${name}`];
  let beneath;
  let work;

  const stop = board(host, top, ({ root, ui, act, draw, connection, current }) => {
    let clickedAt = -Infinity;
    /** Unlike a move, these are never dropped while Python is busy. With an `event`, a double click counts once. */
    function tell(message, event) {
      if (event?.detail > 1 && event.timeStamp - clickedAt < DOUBLE_CLICK) return;
      if (event) clickedAt = event.timeStamp;
      if (message.do === "outcomes") beneath.expect();
      connection.queue(message);
      ui.placing = null;
      act.inspect(null);
      if (ui.menu) act.open({ menu: null });
    }
    const why = (subject, what) => tell({ do: "why", with: { subject, what } });
    beneath = results(host, below, lab, tell);
    work = driveWork(host);

    const clickCard = act.clickCard;
    act.clickCard = (event, handle) => {
      const [view, tab] = [current(), lab("tab")];
      const stat = event.target.closest("[data-stat=power], [data-stat=armor]")?.dataset.stat;
      if (tab === "build" && ui.placing) return tell({ ...ui.placing, with: { ...ui.placing.with, on: handle } }, event);
      if (tab === "build") return tell({ do: "select", card: view.card(handle).apart ? null : handle });
      if (view.card(handle)?.reference) return clickCard(event, handle);
      if (view.choice?.options.some((option) => option.card)) return clickCard(event, handle);
      if (stat && !ui.byTouch) return why(handle, stat);
      if (view.moves(handle).length) return clickCard(event, handle);
      act.inspect(null);
      act.open({ menu: ui.menu === handle ? null : handle });
    };
    root.addEventListener("click", ({ target }) => {
      const counter = target.closest(".kf-aember, .kf-chains, .kf-keys, .kf-identity");
      if (!counter) return;
      const what = { aember: "key_cost", chains: "draw" }[counter.dataset.part];
      if (what && lab("tab") !== "build") why(["you", "opponent"][counter.closest("[data-player]").dataset.player], what);
      else tell({ do: "select", card: null });
    });
    root.addEventListener("keydown", (event) => event.key === "Escape" && ui.placing && act.open({ placing: null }));
    typeIntoSearch(root);
    host.listen((message) => {
      if (message.download && ui.downloading) ui.downloading(message);
      if (message.progress === ui.progress) return;
      ui.progress = message.progress;
      draw();
    });

    const widened = (context) => ({ ...context, root, lab, tell, why, draw, work, words: lab("words") });
    const lists = [following(".kf-lab-scroll", "[aria-current=true]"), following(".kf-lab-lines", "[aria-pressed=true]")];
    return {
      side: (context) => side(widened(context)),
      menu: (context) => cardMenu(widened(context)),
      prompt: () => ui.placing && placingPrompt(ui.placing, lab("words")),
      columns(width) {
        const wide = Math.round(clamp(width * 0.3, 304, 350));
        return width < 760 ? { stacked: true, table: width, side: width } : { stacked: false, table: width - wide, side: wide };
      },
      drawn() {
        root.dataset.lab = lab("tab");
        root.classList.toggle("is-placing", Boolean(ui.placing));
        root.classList.toggle("is-placing-under", ui.placing?.with.zone === "under");
        for (const field of root.querySelectorAll(".kf-lab [data-value]")) {
          if (field !== document.activeElement || field.readOnly) field.value = field.dataset.value;
        }
        // A menu from which the turn or the house was changed opens again, with its new moves.
        if (ui.reopen && ui.reopen.position !== current().position) {
          const { handle } = ui.reopen;
          ui.reopen = null;
          queueMicrotask(() => act.open({ menu: handle }));
        }
        for (const follow of lists) follow(root);
      },
    };
  });
  return () => {
    stop();
    beneath.close();
    work.close();
  };
}
