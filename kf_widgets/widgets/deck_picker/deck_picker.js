// The view of DeckPicker (widget.py).
/** @import { Host, Order } from "../base/host.js" */
/** @import { Attributes } from "../base/dom.js" */
/** @import { FillingParts } from "./filling.js" */
import { connect } from "../base/connection.js";
import { h, patch } from "../base/dom.js";
import { base64Of } from "../base/files.js";
import { driveWork } from "../base/work.js";
import { draftOf } from "./draft.js";
import { fillingPanel } from "./filling.js";
import { heading, houseBadges, notice } from "./pieces.js";

/**
 * @typedef {[id: string, name: string]} Named
 * @typedef {{ key: string, name: string, houses: Named[], remarks: string[], kept: boolean, gaps: string[], fillable: boolean }} Chosen
 * @typedef {{ about: string, fetch?: string, address?: string, open?: string, steps?: string[] }} Link
 * @typedef {object} PickerParts
 * @property {string} language
 * @property {Record<string, string>} words
 * @property {Named[]} decks
 * @property {Named[]} sets
 * @property {Chosen | null} chosen
 * @property {FillingParts | null} filling
 * @property {Link | null} link What to do with the link that is in the box.
 * @property {{ tone: string, lines: string[] } | null} notice
 * @property {{ name: string, open: boolean, text: string, closings: number }} box
 * @property {{ most_bytes: number, undo: boolean, look: boolean }} status
 */

/** Half of a surrogate pair can't be sent, and this replaces it. */
const wellFormed = (/** @type {string} */ text) => new TextDecoder().decode(new TextEncoder().encode(text));

/** @param {Chosen} deck */
function about({ houses, remarks }) {
  const small = remarks.map((text) => h("small", {}, text));
  return h("div.kf-picker-row", {}, houseBadges(houses), small);
}

/** @param {Link} link */
function aboutLink({ about: text, address, open, steps }) {
  const anchor = h("a", { href: address, target: "_blank", rel: "noreferrer" }, open);
  const items = steps?.map((step, at) => h("li", {}, at === 0 && [anchor, " "], step));
  return h("div", { "data-part": "deck-link", role: "status" }, h("p", {}, text), items && h("ol", {}, items));
}

/**
 * @param {Host} host
 * @param {HTMLElement} el
 */
export function render(host, el) {
  const parts = () => /** @type {PickerParts} */ (/** @type {unknown} */ (host.parts()));
  const find = (/** @type {string} */ selector) => /** @type {HTMLInputElement} */ (el.querySelector(selector));
  const connection = connect(host, draw);
  const draft = draftOf(parts().box.name);
  /** How often Python had closed the box when it was opened here, or null while it is closed. */
  let openedAt = parts().box.open ? parts().box.closings : null;
  /** @type {string | null} The key of a refusal that needs no Python. */
  let trouble = null;
  /** @type {number | null} */
  let openRow = null;
  let remarked = parts().notice?.lines.join() ?? "";
  const work = driveWork(host);

  /**
   * Past the connection's guard, which would drop a choice made while the list is being refreshed.
   * @param {Order} order
   */
  function send(order) {
    trouble = null;
    connection.queue(order);
  }

  /** @param {string} why */
  function refuse(why) {
    trouble = why;
    draw();
  }

  async function upload() {
    const field = find("input[type=file]");
    const file = field.files?.[0];
    if (file && file.size > parts().status.most_bytes) refuse("too_large");
    else if (file) {
      const loaded = (/** @type {string} */ content) => send({ do: "upload", content });
      await base64Of(file).then(loaded, () => refuse("unreadable"));
    }
    field.value = ""; // so that the same file, once mended, can be chosen again
  }

  /**
   * Python hears of all typing, so that no game starts while a list waits in the box.
   * @param {"type" | "paste"} order
   */
  function sendTyped(order) {
    const text = wellFormed(find("textarea").value);
    draft.keep(text);
    if (new Blob([JSON.stringify(text)]).size <= parts().status.most_bytes) return send({ do: order, text });
    send({ do: "type", text: null });
    refuse("too_large");
  }

  /** @param {boolean} shown */
  function showBox(shown) {
    openedAt = shown ? parts().box.closings : null;
    if (shown) sendTyped("type");
    else send({ do: "cancel" });
    draw();
    find(shown ? "textarea" : "[data-do=paste]").focus();
  }

  /** @type {(name: string, onclick?: () => void, more?: Attributes) => ReturnType<typeof h>} */
  const button = (name, onclick = () => send({ do: name }), more = {}) =>
    h("button.kf-button", { key: name, type: "button", "data-do": name, onclick, ...more }, parts().words[name]);

  function list() {
    const { words, decks, sets, chosen } = parts();
    const option = (/** @type {Named} */ [key, name]) => h("option", { key, value: key }, name);
    const onfocus = () => connection.send({ do: "refresh" });
    const onchange = () => {
      const key = find("select").value;
      send(sets.some(([code]) => code === key) ? { do: "random", set: key } : { do: "choose", key });
    };
    return h(
      "select",
      { "aria-label": words.choose, onfocus, onchange },
      !chosen && h("option", { value: "", disabled: true }, decks.length ? words.choose : words.none_yet),
      chosen &&
        !chosen.kept &&
        h("optgroup", { key: "loose", label: words.not_saved }, option([chosen.key, chosen.name])),
      decks.length > 0 && h("optgroup", { key: "mine", label: words.mine }, decks.map(option)),
      h("optgroup", { key: "sets", label: words.random_of }, sets.map(option)),
    );
  }

  /** @param {boolean} open */
  function box(open) {
    const { words, link } = parts();
    const field = {
      rows: link ? 3 : 8,
      spellcheck: "false",
      placeholder: words.paste_example,
      oninput: () => sendTyped("type"),
    };
    const read = button("read", () => sendTyped("paste"), { is: { primary: true } });
    const cancel = button("cancel", () => showBox(false));
    const fetching = {
      type: "button",
      "data-do": "fetch",
      is: { primary: true },
      onclick: () => send({ do: "fetch" }),
    };
    const offer = link?.fetch && h("button.kf-button", { key: "fetch", ...fetching }, link.fetch);
    return h(
      "div.kf-picker-paste",
      { hidden: !open },
      h("label", {}, words.paste_label, h("textarea", field)),
      link && aboutLink(link),
      work.row() ?? h("div.kf-picker-row", {}, link ? offer : read, cancel),
    );
  }

  /** @type {(name: string, order: string, more?: Attributes) => ReturnType<typeof h>} */
  const fillingButton = (name, order, more) =>
    button(
      name,
      () => {
        openRow = null;
        send({ do: order });
      },
      { "data-do": order, ...more },
    );

  /** What the deck's file left out, and the panel in which to fill that in. */
  function gaps() {
    const { words, chosen, filling } = parts();
    if (!chosen) return null;
    const fill = !filling && fillingButton("fill", "fill", { is: { primary: true } });
    const told = chosen.gaps.length > 0 && h("div", { "data-part": "gaps" }, notice("note", chosen.gaps, fill));
    if (!filling) return told;
    const showRow = (/** @type {number | null} */ place) => {
      openRow = place;
      draw();
    };
    const buttons = [fillingButton("save", "save", { is: { primary: true } }), fillingButton("cancel", "drop")];
    const panel = { words, houses: chosen.houses, send, openRow, showRow };
    return [told, fillingPanel(panel, filling, h("div", { role: "status" }, remark()), buttons)];
  }

  function remark() {
    const { words, chosen, notice: told, status } = parts();
    const own = connection.state === "lost" ? "lost" : trouble;
    if (own) return notice("error", [words[own] ?? ""]);
    if (told) return notice(told.tone, told.lines, status.undo && button("undo"));
    return !chosen && h("small", {}, words.formats);
  }

  /** On a phone, the result of loading may be below the screen's edge. */
  function showNewRemark() {
    const latest = trouble ?? parts().notice?.lines.join() ?? "";
    if (latest && latest !== remarked) find(".kf-picker > [role=status]").scrollIntoView({ block: "nearest" });
    remarked = latest;
  }

  function draw() {
    const { language, words, chosen, filling, status } = parts();
    const hadFocus = el.contains(document.activeElement);
    const correct = chosen?.fillable && !chosen.gaps.length && !filling && fillingButton("correct", "fill");
    const open = openedAt === parts().box.closings;
    const ways = [
      button("random"),
      button("upload", () => find("input[type=file]").click(), { title: words.formats }),
      button("paste", () => showBox(!open), { "aria-expanded": open }),
    ];
    const look = chosen && status.look && button("look", () => connection.send({ do: "look" }));
    const group = { lang: language, role: "group", "aria-label": words.title };
    patch(el, [
      h(
        "div.kf.kf-picker",
        { ...group, "data-kf": "deck-picker", "data-lm-suppress-shortcuts": true },
        h("header", {}, heading(3, words.title), look),
        list(),
        chosen && h("div.kf-picker-chosen", {}, about(chosen), correct, button(chosen.kept ? "forget" : "keep")),
        gaps(),
        h("div.kf-picker-ways", {}, ways, h("input", { type: "file", hidden: true, onchange: upload })),
        !open && !filling && h("small", { key: "random-set", "data-part": "random-set" }, words.random_is),
        box(open),
        h("div", { key: "remark", role: "status" }, !filling && remark()),
      ),
    ]);
    find("select").value = chosen?.key ?? "";
    showNewRemark();
    // The button that was pressed may have gone.
    const next = el.querySelector(".is-open > button") ?? el.querySelector(".kf-filling :is(select, button, summary)");
    if (hadFocus && document.activeElement === document.body) {
      /** @type {HTMLElement} */ (next ?? el.querySelector("[data-do=stop-work], [data-do=fill]"))?.focus();
    }
  }

  host.listen(draw);
  draw();
  // Only now, since later news of it may be older than the typing.
  find("textarea").value = parts().box.text || draft.kept();
  return () => {
    connection.close();
    work.close();
  };
}
