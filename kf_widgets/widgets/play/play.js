// The view of the panel of kf.play() (play/panel.py).
import { connect } from "../base/connection.js";
import { clamp, h, patch, rich } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { racePlot } from "./race_plot.js";

const SETTLING = 2500;

/** What a click opens is drawn a moment later, and moves the page as it grows. */
function keepInView(el, find, block) {
  const stack = el.closest(".kf-play") ?? el;
  const growing = new ResizeObserver(() => find(stack)?.scrollIntoView({ block }));
  growing.observe(stack);
  setTimeout(() => growing.disconnect(), SETTLING);
}

const heading = (text) => h("div.kf-heading", { role: "heading", "aria-level": 3 }, text);

export function render(host, el) {
  const connection = connect(host, draw);
  let doomed = null; // the saved game whose Delete has been clicked once
  let { opened } = host.parts();

  const showTop = () => keepInView(el, (stack) => stack.firstElementChild, "nearest");

  // Past the connection's guard, which would drop a quick second choice.
  function send(message) {
    // Now, since the change of screen replaces this view.
    if (["start", "resume", "leave"].includes(message.do)) showTop();
    connection.queue(message);
  }
  const set = (name, value) => send({ do: "set", name, value });
  const button = (label, message, primary) =>
    h("button.kf-button", { type: "button", "data-do": message.do, is: { primary }, onclick: () => send(message) }, label);

  function choices({ opponents, opponent, chains, most_chains: most, coach }, words) {
    const setChains = (seat, input) => {
      input.value = clamp(Math.round(Number(input.value)) || 0, 0, most);
      set("chains", chains.map(([, count], each) => (each === seat ? Number(input.value) : count)));
    };
    return h("section", {}, heading(words.opponent),
      h("div.kf-play-opponents", { role: "group", "aria-label": words.opponent }, opponents.map(([id, name, about]) =>
        h("button", { key: id, type: "button", "data-opponent": id, "aria-pressed": id === opponent, onclick: () => set("opponent", id) },
          h("b", {}, id === opponent && icon("tick"), name), h("small", {}, about)))),
      h("div.kf-play-row", {}, h("b", { title: words.chains_are }, words.chains), chains.map(([name, count], seat) =>
        h("label", { key: seat }, name, h("input", { type: "number", min: 0, max: most, value: count, onchange: ({ target }) => setChains(seat, target) }))),
      h("small", {}, words.chains_are)),
      h("div.kf-play-row", {}, button(words.start, { do: "start" }, true),
        h("button.kf-control", { type: "button", role: "switch", "aria-checked": coach, onclick: () => set("coach", !coach) },
          h("span", {}, words.coach), h("span.kf-switch", {}, h("span", {}, coach && icon("tick"))))));
  }

  function savedGames({ saved }, words) {
    const remove = (id) => {
      if (doomed === id) send({ do: "forget", id });
      doomed = doomed === id ? null : id;
      draw();
    };
    return h("section", {}, heading(words.saved), !saved.length && h("small", {}, words.none_saved),
      h("ul.kf-play-saved", {}, saved.map(({ id, decks, facts, over }) =>
        h("li", { key: id }, h("div", {}, h("b", { title: decks }, decks), h("small", {}, facts)),
          button(over ? words.look : words.resume, { do: "resume", id }, !over),
          h("button.kf-button", { key: "forget", type: "button", "data-do": "forget", onclick: (event) => event.detail < 2 && remove(id) }, doomed === id ? words.sure : words.forget)))));
  }

  const review = ({ name, summary, findings }, words) => h("section", { "data-part": "review" },
    heading(name ? `${words.better}: ${name}` : words.better), h("p", {}, summary),
    h("div.kf-play-findings", {}, findings.map(({ turn, title, moves, gain }) =>
      h("article", { key: turn }, h("b", {}, title), h("ol", {}, moves.map((move) => h("li", {}, rich(move)))), h("p", {}, gain),
        button(words.lab, { do: "lab", turn })))));

  function draw() {
    const parts = host.parts();
    const { language, words, lobby, players, after } = parts;
    const messages = connection.state === "lost" ? [words.lost] : parts.messages;
    patch(el, [
      h("div.kf.kf-play-panel", { lang: language, "data-kf": "play", "data-lm-suppress-shortcuts": true },
        messages.map((text) => h("div.kf-picker-notice", { role: "status", "data-tone": "error" }, icon("warning"), text)),
        lobby && h("div.kf-play-lobby", {}, choices(lobby, words), savedGames(lobby, words)),
        players && h("div.kf-play-row", { key: "bar" },
          h("span.kf-play-players", {}, players.map(({ name, deck }) => h("span", {}, h("b", {}, `${name}: `), deck))),
          button(words.leave, { do: "leave" }, Boolean(after))),
        after && [h("section", { key: "race" }, heading(words.race), racePlot(after, players, words)), after.reviews.map((each) => review(each, words))],
        parts.opened && h("div.kf-play-row", { key: "close" }, button(words.close, { do: "close" }))),
    ]);
    if (parts.opened && parts.opened !== opened) keepInView(el, () => el.querySelector("[data-do=close]"), "start");
    else if (opened && !parts.opened) showTop();
    opened = parts.opened;
  }

  host.listen(draw);
  draw();
  return () => connection.close();
}
