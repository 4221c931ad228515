// The view of CardWidget: one card, large, with its keywords explained.
import { h, patch } from "../base/dom.js";
import { describe, face, notes } from "./face.js";

export function render(host, el) {
  const draw = () => {
    const parts = host.parts();
    const { words, language } = parts;
    const card = { ...parts["face/1"], ...parts["card/1"] };
    patch(el, [
      h("div.kf.kf-single", { lang: language, "data-kf": "card" },
        h("div", { role: "img", "aria-label": describe(card, words) }, face(card, words, 236, 330)),
        notes(card, words, (id) => parts[`rule/${id}`])),
    ]);
  };
  host.listen(draw);
  draw();
}
