// The view of DeckPicker (deck_picker.py).
import { connect } from "../base/connection.js";
import { h, patch } from "../base/dom.js";
import { icon } from "../base/icons.js";

const TONE_ICONS = { done: "tick", note: "warning", error: "warning" };

export const houseBadges = (houses) => h("span.kf-deck-houses", {}, houses.map(([house, name]) =>
  h("span", { key: house, "data-house": house }, h("span.kf-emblem", {}, icon(house)), name)));

const base64Of = (file) => new Promise((resolve, reject) => {
  const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result.split(",")[1] ?? ""), onerror: reject });
  reader.readAsDataURL(new Blob([file]));
});

export function render(host, el) {
  let pastingAt = null; // the number of decks read when the box was opened: the next one closes it
  let trouble = null; // the key of a refusal that needs no Python
  const connection = connect(host, draw);
  const status = () => host.parts().status;

  // Past the connection's guard, which would drop a choice made while the list is being refreshed.
  function send(message) {
    trouble = null;
    connection.queue(message);
  }

  function refuse(why) {
    trouble = why;
    draw();
  }

  async function upload(file) {
    if (file.size > status().most_bytes) return refuse("too_large");
    await base64Of(file).then((content) => send({ do: "upload", content }), () => refuse("unreadable"));
  }

  function readPasted() {
    const text = el.querySelector("textarea").value.toWellFormed?.() ?? el.querySelector("textarea").value;
    return new Blob([JSON.stringify(text)]).size > status().most_bytes ? refuse("too_large") : send({ do: "paste", text });
  }

  function showBox(shown) {
    pastingAt = shown ? status().readings : null;
    draw();
    el.querySelector(shown ? "textarea" : "[data-do=paste]").focus();
  }

  function draw() {
    const { language, words, decks, chosen, notice: told } = host.parts();
    const pasting = pastingAt === status().readings;
    const button = (name, onclick = () => send({ do: name }), more = {}) =>
      h("button.kf-button", { key: name, type: "button", "data-do": name, onclick, ...more }, words[name]);
    const own = connection.state === "lost" ? "lost" : trouble;
    const notice = own ? { tone: "error", lines: [words[own]] } : told;
    const option = ([key, name]) => h("option", { key, value: key }, name);
    patch(el, [
      h("div.kf.kf-picker", { lang: language, role: "group", "aria-label": words.title, "data-kf": "deck-picker", "data-lm-suppress-shortcuts": true },
        h("div.kf-heading", {}, words.title),
        h("div.kf-picker-row", {},
          h("select", { "aria-label": words.choose, onfocus: () => connection.send({ do: "refresh" }), onchange: (event) => send({ do: "choose", key: event.target.value }) },
            !chosen && h("option", { value: "", disabled: true }, decks.length ? words.choose : words.none_yet),
            chosen && !chosen.kept && h("optgroup", { key: "loose", label: words.not_saved }, option([chosen.key, chosen.name])),
            decks.length > 0 && h("optgroup", { key: "mine", label: words.mine }, decks.map(option))),
          chosen && button(chosen.kept ? "forget" : "keep")),
        chosen && h("div.kf-picker-row", { key: "houses" }, houseBadges(chosen.houses), chosen.mavericks.map((text) => h("small", {}, text))),
        h("div.kf-picker-row", { key: "ways" },
          button("random"),
          button("upload", () => el.querySelector("input").click()),
          button("paste", () => showBox(!pasting), { "aria-expanded": pasting }),
          h("input", {
            type: "file", hidden: true,
            onchange: async ({ target }) => {
              if (target.files[0]) await upload(target.files[0]);
              target.value = ""; // so that the same file, once mended, can be chosen again
            },
          })),
        h("div.kf-picker-paste", { hidden: !pasting },
          h("label", {}, words.paste_label, h("textarea", { rows: 10, spellcheck: "false", placeholder: words.paste_example })),
          h("div.kf-picker-row", {}, button("read", readPasted, { is: { primary: true } }), button("cancel", () => showBox(false)))),
        h("div", { role: "status" }, notice
          ? h("div.kf-picker-notice", { "data-tone": notice.tone }, icon(TONE_ICONS[notice.tone]),
            h("div", {}, notice.lines.map((line) => h("p", {}, line))), status().undo && button("undo"))
          : h("small", {}, words.formats))),
    ]);
    el.querySelector("select").value = chosen?.key ?? "";
  }

  host.listen(draw);
  draw();
  return () => connection.close();
}
