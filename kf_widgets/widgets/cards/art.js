// A picture for every card, put together from its facts: its traits and the words of its id choose the figure, its
// power and armor shape it, and its place among its house's cards gives it colours that its fellows don't have.
/** @import { Dice } from "./art/dice.js" */
/** @import { Colour, Palette } from "./art/layers.js" */
import { dice, inTurn } from "./art/dice.js";
import { PAULDRONS, WINGS } from "./art/features.js";
import { kindOf } from "./art/kinds.js";
import { css, draw, marks, one, oval, pair, star } from "./art/layers.js";
import { scenery, skyOf } from "./art/scenery.js";
import { THING_NAMES, thing, thingFor } from "./art/things.js";

/**
 * @typedef {object} Subject What a picture is made from, as card_parts.py gives it.
 * @property {string} id
 * @property {string} house
 * @property {string} type
 * @property {number} printed_power
 * @property {number} printed_armor
 * @property {Art} art
 */
/**
 * @typedef {object} Art
 * @property {number} serial
 * @property {string[]} traits
 * @property {string} [home] Its printed house.
 * @property {string} [of] The gigantic creature of which it is a half.
 * @property {boolean} [evil]
 * @property {"top" | "bottom"} [half]
 * @property {Subject} [original] What it was before it became another type.
 */
/** @typedef {(card: Subject, palette: Palette, chance: Dice) => string} Figure */

/** @type {Colour} */
const INK = [255, 30, 11];
/** @type {Colour[]} */
const HAIR = [
  [18, 80, 50],
  [44, 82, 62],
  [24, 42, 32],
  [220, 14, 88],
  [250, 20, 26],
  [352, 62, 46],
];
// How far round the colour wheel the clothes are from the sky.
const CONTRASTS = [180, 110, 250, 145, 215];

const PLINTHS = [
  [pair("metal", "M0 34H20L27 60H0"), pair("garb", "M0 28H28V36H0")],
  [pair("garb", "M0 42H40V60H0"), pair("metal", "M0 30H27V42H0")],
  [pair("wood", "M18 36h8V60h-8z"), pair("wood", "M0 29H38V37H0"), pair("garb", "M0 29H15V48L0 55")],
];
const CRESTS = [WINGS.feathered, WINGS.bat, WINGS.gauzy];

/**
 * @param {Colour} sky
 * @param {number} serial
 * @param {Dice} chance
 * @returns {Palette}
 */
function paletteOf(sky, serial, chance) {
  const hue = sky[0] + inTurn(CONTRASTS, serial);
  return {
    garb: [hue, 56, 46],
    trim: chance.pick([
      [4, 78, 58],
      [hue + 50, 72, 62],
      [hue - 50, 72, 62],
    ]),
    hair: chance.pick(HAIR),
    metal: chance.pick([
      [212, 22, 78],
      [hue, 22, 66],
      [222, 14, 54],
    ]),
    glow: [chance.pick([48, 95, 165, 188]), 96, 70],
    skin: [26, 60, 70],
    pale: [34, 50, 86],
    gold: [43, 90, 62],
    red: [4, 80, 56],
    wood: [26, 46, 44],
    bone: [44, 52, 93],
    ink: INK,
  };
}

/** @param {Subject} card */
const wordsOf = (card) => (card.art.of ?? card.id).split("-");

/** @type {(card: Subject, chance: Dice) => import("./art/layers.js").Part} */
const thingOf = (card, chance) =>
  thing(thingFor(wordsOf(card)) ?? thingFor(card.art.traits) ?? chance.pick(THING_NAMES));

/** @type {Figure} */
function creature(card, colours, chance) {
  const kind = kindOf(wordsOf(card), [card.art.home ?? card.house, ...card.art.traits]);
  const skin = chance.pick(kind.skins);
  /** @type {Palette} */
  const palette = { ...colours, skin, pale: [skin[0], 44, 84] };
  const build = 0.8 + Math.min(card.printed_power, 9) * 0.04;
  const body = [...kind.body.flatMap(chance.pick), ...(card.printed_armor && kind.holds ? PAULDRONS : [])];
  const held = kind.holds ? thing(thingFor(wordsOf(card)) ?? chance.pick(kind.holds)) : [];
  const aside = kind.holds ? -5 : 0;
  return [
    draw(body, palette, `translate(${aside} 2) scale(${build.toFixed(2)} 1)`),
    draw(
      kind.head.flatMap(chance.pick),
      palette,
      `translate(${aside} 3) rotate(${chance.between(-9, 7)} 0 18) scale(${kind.holds ? 1.06 : 1.16})`,
    ),
    draw(held, palette, `translate(36 20) rotate(${chance.between(4, 18)}) scale(.82)`),
  ].join("");
}

/** @type {Figure} */
const artifact = (card, palette, chance) =>
  draw(chance.pick(PLINTHS), palette) + draw(thingOf(card, chance), palette, "translate(0 -4) scale(1.22)");

/** @type {Figure} */
function action(card, palette, chance) {
  const points = chance.between(5, 9);
  const burst = [one("garb", star(points, 62, 27, 44, 27)), marks("pale", oval(0, 0, 29))];
  const tilt = chance.pick([-22, -12, 12, 22]);
  return (
    draw(burst, palette, `translate(0 3) rotate(${-tilt})`) +
    draw(thingOf(card, chance), palette, `translate(0 3) rotate(${tilt}) scale(1.25)`)
  );
}

/** @type {Figure} */
function upgrade(card, palette, chance) {
  const badge = [pair("garb", "M0-40 30-22V20L0 40"), pair("pale", "M0-34 25-19V17L0 34")];
  return [
    draw(chance.pick(CRESTS), palette, "translate(0 -12)"),
    draw(badge, palette, "translate(0 3)"),
    draw(thingOf(card, chance), palette, "translate(0 3) scale(.9)"),
  ].join("");
}

/** @type {Figure} */
function prophecy(card, palette, chance) {
  const ball = [pair("gold", "M0 26H18L28 50H0"), one("garb", oval(0, -4, 38)), marks("pale", oval(0, -4, 31))];
  return draw(ball, palette) + draw(thingOf(card, chance), palette, "translate(0 -4) scale(.95)");
}

/** @type {Figure} */
function archonPower(card, palette, chance) {
  const medal = [
    pair("trim", "M4 20H22L30 60 17 52 8 60z"),
    one("gold", star(16, 43, 36)),
    one("garb", oval(0, 0, 31)),
  ];
  return draw(medal, palette) + draw(thingOf(card, chance), palette, "scale(.95)");
}

/** @type {Record<string, Figure>} */
const FIGURES = { creature, artifact, action, upgrade, prophecy, archon_power: archonPower };
const FRAMES = { whole: "-100 -50 200 110", top: "-60 -46 120 66", bottom: "-50 5 100 55" };
/** @type {Partial<Palette>} */
const EVIL = { glow: [0, 100, 58], bone: [350, 60, 80], gold: [0, 70, 48], metal: [260, 10, 44] };

/**
 * Made-up creatures share an id, so their facts tell them apart.
 * @param {Subject} card
 */
const seedOf = (card) => [card.art.of ?? card.id, card.printed_power, card.printed_armor, ...card.art.traits].join("/");

/**
 * The card's picture, as SVG. It has no filter, mask or see-through group, which are slow to paint.
 * @param {Subject} card
 */
export function drawing(card) {
  const chance = dice(seedOf(card));
  // Each house and type starts its run of colours at a place of its own.
  const serial = card.art.serial + dice(card.house + card.type).between(0, 90);
  const sky = skyOf(serial, card.art.serial);
  const palette = { ...paletteOf(sky, serial, chance), ...(card.art.evil && EVIL) };
  const figure = (FIGURES[card.type.replace(" ", "_")] ?? action)(card, palette, chance);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${FRAMES[card.art.half ?? "whole"]}">
    ${scenery(card.house, card.art.evil ? [sky[0], 45, 14] : sky, serial, chance)}
    <g stroke="${css(INK)}" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round"
    transform="scale(${chance.pick([1, -1])} 1)">${figure}</g></svg>`;
}

/** @type {Map<string, string>} */
const pictures = new Map();

/**
 * The card's picture, as a CSS image.
 * @param {Subject} shown
 */
export function picture(shown) {
  const card = shown.art.original ?? shown;
  const key = `${seedOf(card)}/${card.id}/${card.house}/${card.type}/${card.art.half}`;
  if (!pictures.has(key)) {
    pictures.set(key, `url("${URL.createObjectURL(new Blob([drawing(card)], { type: "image/svg+xml" }))}")`);
  }
  return pictures.get(key);
}
