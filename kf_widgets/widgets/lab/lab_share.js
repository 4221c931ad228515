// The lab's Share panel: the position as a code, as Python and as a file, out and in.
import { h } from "../base/dom.js";
import { download, PIECE, upload } from "../base/files.js";
import { icon } from "../base/icons.js";
import { linkButton } from "../base/link_button.js";
import { keptTables } from "./kept.js";
import { button } from "./lab_controls.js";

export function share(context) {
  const { lab, words, tell, ui, act, root } = context;
  const shared = lab("share");
  const field = (name) => root.querySelector(`[data-field=${name}]`);
  const small = { is: { small: true } };
  async function copy(name) {
    field(name).select();
    // The clipboard's own interface is missing on a page that isn't served securely.
    const done = await navigator.clipboard?.writeText(shared[name]).then(() => true, () => false);
    if (done || document.execCommand("copy")) act.open({ copied: shared[name] });
  }
  const copyable = (name, rows) => [
    h("div.kf-lab-title", { key: name }, h("small.kf-lab-label", {}, words[name]),
      button(`copy/${name}`, () => copy(name), small, ui.copied === shared[name] ? [icon("tick"), words.copied] : [icon("deck"), words.copy])),
    h("textarea", { key: `field/${name}`, "data-field": name, "data-value": shared[name], "aria-label": words[name], readonly: "", rows, wrap: name === "code" ? null : "off" }),
  ];
  const paste = () => tell({ do: "paste", code: field("paste").value.slice(0, PIECE) });
  const ask = (event) => {
    ui.downloading = (message) => {
      ui.downloading = null;
      download(message);
    };
    tell({ do: "download" }, event);
  };
  const picked = async ({ target }) => {
    if (target.files[0]) await upload(target.files[0], shared.most_bytes, tell);
    target.value = "";
  };
  return h("div.kf-lab-scroll", {},
    keptTables(context),
    h("div.kf-lab-title", {},
      h("input", {
        key: "field/paste", "data-field": "paste", placeholder: words.paste, "aria-label": words.paste, spellcheck: "false",
        onkeydown: (event) => {
          if (event.key === "Enter") paste();
        },
      }),
      button("paste", paste, { is: { small: true, primary: true } }, words.open)),
    shared.no_link ? h("p.kf-lab-hint", { "data-part": "no-link" }, shared.no_link) : linkButton(shared.link),
    copyable("code", 3), copyable("scenario", 6),
    h("small.kf-lab-label", {}, words.file),
    h("div.kf-lab-buttons", {},
      words.save ? button("save", (event) => tell({ do: "save" }, event), small, words.save) : null, button("download", ask, small, words.download),
      button("upload", () => field("file").click(), small, words.upload)),
    h("input", { type: "file", "data-field": "file", accept: ".json,application/json", hidden: "", onchange: picked }),
    h("p.kf-lab-hint", {}, words.shows_all));
}
