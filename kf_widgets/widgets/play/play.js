// The view of the panel of kf.play() (panel.py).
/** @import { Host, Order } from "../base/host.js" */
/** @import { Child } from "../base/dom.js" */
/** @import { Context, Finding, Lobby, PanelParts, Player, Review } from "./panel_parts.js" */
import { connect } from "../base/connection.js";
import { h, patch, rich } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { heading, notice } from "../deck_picker/pieces.js";
import { focusCoverOrPrompt } from "./cover.js";
import { button, choices, coachSwitch, savedGames } from "./lobby.js";
import { racePlot } from "./race_plot.js";

const SETTLING = 2500;

/**
 * What a click opens is drawn a moment later, and moves the page as it grows.
 * @param {Element} stack
 * @param {string} selector
 * @param {ScrollLogicalPosition} block
 */
function keepInView(stack, selector, block) {
  const growing = new ResizeObserver(() => {
    stack.querySelector(selector)?.scrollIntoView({ block });
    // The button that had the focus has gone with its screen.
    if (document.activeElement === document.body) focusCoverOrPrompt(stack);
  });
  growing.observe(stack);
  setTimeout(() => growing.disconnect(), SETTLING);
}

/** @type {(context: Context, review: Review) => Child} */
function review({ words, send }, { name, summary, findings }) {
  /** @param {Finding} finding */
  function article({ turn, title, moves, gain }) {
    const steps = moves.map((move) => h("li", {}, rich(move)));
    const lab = button("lab", words.lab, () => send({ do: "lab", turn }));
    return h("article", { key: turn }, h("b", {}, title), h("ol", {}, steps), h("p", {}, gain), lab);
  }
  return h(
    "section",
    { key: name ?? "", "data-part": "review" },
    heading(3, name ? `${words.better}: ${name}` : words.better),
    h("p", {}, summary),
    h("div.kf-play-findings", {}, findings.map(article)),
  );
}

/**
 * @param {Host} host
 * @param {HTMLElement} el
 */
export function render(host, el) {
  const parts = () => /** @type {PanelParts} */ (/** @type {unknown} */ (host.parts()));
  const stack = () => el.closest(".kf-play") ?? el;
  const connection = connect(host, draw);
  const shown = { doomed: null, showsAll: false };
  // What Python says to a click on Start belongs with that button, and all else at the top.
  let starting = false;

  /**
   * Past the connection's guard, which would drop a quick second choice.
   * @param {Order} order
   */
  function send(order) {
    if (order.do !== "set") starting = order.do === "start";
    // Now, since the change of screen replaces this view.
    if (["start", "resume"].includes(order.do)) keepInView(stack(), "[data-kf=board]", "nearest");
    if (order.do === "start") keepInView(stack(), ".kf-picker [data-tone=error]", "center");
    if (order.do === "leave") keepInView(stack(), "[data-part=saved]", "nearest");
    connection.queue(order);
  }

  /** @type {(context: Context, lobby: Lobby, notices: Child) => Child} */
  function beforeGame(context, lobby, notices) {
    const { start, none_saved: saving } = context.words;
    const go = button("start", [icon("play"), start], () => send({ do: "start" }), { primary: true });
    return [
      !starting && notices,
      savedGames(context, lobby.saved, shown),
      choices(context, lobby),
      h("div.kf-play-start", {}, starting && notices, go, !lobby.saved.length && h("small", {}, saving)),
    ];
  }

  /** @type {(context: Context, players: Player[], notices: Child) => Child} */
  function atTable(context, players, notices) {
    const { words, after, coach = false } = parts();
    const seats = players.map(({ name, deck }) => h("span", {}, h("b", {}, `${name}: `), deck));
    const leave = button("leave", words.leave, () => send({ do: "leave" }), { primary: Boolean(after) });
    return [
      notices,
      h("div.kf-play-bar", {}, h("span.kf-play-players", {}, seats), !after && coachSwitch(context, coach), leave),
      after && h("section", { key: "race" }, heading(3, words.race), racePlot(after, players, words, el.clientWidth)),
      after?.reviews.map((each) => review(context, each)),
    ];
  }

  function draw() {
    const { language, words, messages, lobby, players = [] } = parts();
    const lines = connection.state === "lost" ? [words.lost ?? ""] : messages;
    const notices = lines.length > 0 && h("div.kf-play-notices", { role: "status" }, notice("error", lines));
    const context = { words, send, draw };
    const panel = { lang: language, is: { lobby }, "data-kf": "play", "data-lm-suppress-shortcuts": true };
    const contents = lobby ? beforeGame(context, lobby, notices) : atTable(context, players, notices);
    patch(el, [h("div.kf.kf-play-panel", panel, contents)]);
  }

  // The plot is drawn at its true size, so that its figures can be read on a phone.
  const resizing = new ResizeObserver(() => parts().after && requestAnimationFrame(draw));
  resizing.observe(el);
  host.listen(draw);
  draw();
  return () => {
    resizing.disconnect();
    connection.close();
  };
}
