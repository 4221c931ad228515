import assert from "node:assert/strict";
import { test } from "node:test";
import { kindOf } from "../../kf_widgets/widgets/cards/art/kinds.js";
import { drawing, picture } from "../../kf_widgets/widgets/cards/art.js";

const card = (facts, serial = 0, traits = []) => ({
  ...{ id: "someone", house: "brobnar", type: "creature", printed_power: 3, printed_armor: 0, ...facts },
  art: { serial, traits },
});

test("a card's picture is always the same, and is made once", () => {
  assert.equal(drawing(card({})), drawing(card({})));
  assert.equal(picture(card({})), picture(card({})));
});

test("traits, power, armor and type each change the picture", () => {
  const types = ["artifact", "action", "upgrade"].map((type) => card({ type }));
  const cards = [card({}), card({}, 0, ["giant"]), card({ printed_power: 8 }), card({ printed_armor: 1 }), ...types];
  assert.equal(new Set(cards.map(picture)).size, cards.length);
  assert.equal(new Set(cards.map(drawing)).size, cards.length);
});

test("a house, a type and a trait that it doesn't know still get a whole picture", () => {
  for (const type of ["creature", "prophecy"]) {
    assert.doesNotMatch(drawing(card({ house: "new", type }, 500, ["unheard-of"])), /undefined|NaN/);
  }
});

test("an evil twin, the halves of a gigantic creature and the cards outside a deck have pictures of their own", () => {
  const withArt = (art) => ({ ...card({}), art: { serial: 0, traits: [], ...art } });
  const others = ["action", "prophecy", "archon power"].map((type) => card({ type }));
  const cards = [...[{}, { evil: true }, { half: "top" }, { half: "bottom" }].map(withArt), ...others];
  assert.equal(new Set(cards.map(drawing)).size, cards.length);
});

test("a card that has become another type keeps its picture", () => {
  const original = card({ type: "artifact", printed_power: 0 });
  assert.equal(picture({ ...card({}), art: { serial: 0, traits: [], original } }), picture(original));
});

test("a word of its title says which animal a beast is", () => {
  const beast = (...words) => kindOf(words, ["untamed", "beast"]);
  assert.equal(beast("toad"), beast("keyfrog"));
  assert.equal(beast("pied", "viper"), beast("macis", "asp"));
  assert.equal(new Set(["toad", "fish", "crab", "ghosthawk", "knoxx"].map((word) => beast(word))).size, 5);
});
