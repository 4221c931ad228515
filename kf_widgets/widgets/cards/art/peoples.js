// The kinds of creature of the houses that came after the first seven.
/** @import { Kind } from "./kinds.js" */
/** @import { Colour, Part } from "./layers.js" */
import { animal } from "./beasts.js";
import { BODY, EARS, EYES, HAT, HEAD, HORNS, HULL, MOUTH, NONE, PLUME, WINGS } from "./features.js";
import { FIEND, FUR, HUMAN, SCALES, SEA, tints } from "./skins.js";

/** @type {(skins: Colour[], holds: string, bodies: Part[], ...head: Part[][]) => Kind} */
const person = (skins, holds, bodies, ...head) => ({ ...animal(skins, bodies, ...head), holds: holds.split(" ") });

const CRESTS = [NONE, HORNS.collar, HORNS.plates, HORNS.frill, HORNS.nubs, HAT.fin];
const REPTILE = [
  [HEAD.wide, HEAD.round, HEAD.square],
  [MOUTH.jaws, MOUTH.jaws, MOUTH.bill, MOUTH.beak, MOUTH.snout],
  [EYES.angry, EYES.beady, EYES.glowing],
];
const FACES = [
  [EARS.plain, HORNS.locks, HORNS.bunches, HORNS.frizz],
  [HEAD.round, HEAD.pointed, HEAD.square],
];

/** @type {(heads: Part[]) => Kind} */
const ghost = (heads) =>
  person(
    tints(50, 70, 170, 270),
    "gear chain hammer bolt ghost skull",
    [BODY.vapour, BODY.vapour, BODY.wisp],
    [NONE, HORNS.aerial, HORNS.rotor, HORNS.flames, HORNS.feelers],
    heads,
    [NONE, MOUTH.grille, MOUTH.grin],
    [EYES.hollow, EYES.single, EYES.glowing, EYES.goggles],
  );

/** @type {[traits: string, kind: Kind][]} */
export const PEOPLES = [
  ["egg", animal(SCALES, [NONE], [HEAD.egg], [EYES.beady])],
  ["clock", ghost([HEAD.dial])],
  ["geistoid", ghost([HEAD.screen, HEAD.kettle, HEAD.box, HEAD.bulb, HEAD.skull])],
  ["ship", animal(HUMAN, [NONE], Object.values(HULL))],
  [
    "shapeshifter jelly elemental cloud",
    animal(SCALES, [NONE], [NONE, HORNS.stalks], [HEAD.blob], [MOUTH.grin, MOUTH.smirk], [EYES.wide, EYES.many]),
  ],
  [
    "dinosaur+soldier",
    person(SCALES, "spear sword shield banner", [BODY.plate], [PLUME.brush, HORNS.collar, HORNS.plates], ...REPTILE, [
      NONE,
      HAT.cap,
    ]),
  ],
  ["saurian+beast", animal(SCALES, [BODY.pelt, BODY.brawn, WINGS.bat.concat(BODY.pelt)], CRESTS, ...REPTILE)],
  [
    "dinosaur saurian",
    person(SCALES, "scroll coins book column staff", [BODY.toga, BODY.toga, BODY.robe], CRESTS, ...REPTILE, [
      NONE,
      HAT.laurel,
    ]),
  ],
  [
    "aquan",
    person(
      SEA,
      "trident spear staff wave anchor",
      [BODY.robe, BODY.brawn, BODY.cloak, BODY.coils],
      [HAT.fin, HORNS.lure, HORNS.spikes, HORNS.frill, HORNS.antlers],
      [EARS.fins],
      [HEAD.wide, HEAD.pointed, HEAD.domed],
      [MOUTH.lips, MOUTH.maw, MOUTH.tentacles],
      [EYES.wide, EYES.almond, EYES.glowing],
    ),
  ],
  [
    "unfathomable",
    animal(
      [...SEA, ...FIEND],
      [WINGS.claws.concat(BODY.pelt), WINGS.arms.concat(BODY.pelt), WINGS.arms.concat(BODY.coils), BODY.coils],
      [HORNS.lure, HORNS.stalks, HAT.fin, EARS.fins],
      [HEAD.wide, HEAD.domed],
      [MOUTH.maw, MOUTH.tentacles, MOUTH.lips, MOUTH.pincers],
      [EYES.beady, EYES.single, EYES.many, EYES.hollow],
    ),
  ],
  [
    "getrookya",
    person(
      FUR,
      "coins balance gem chest scroll",
      [BODY.robe, BODY.tunic, BODY.furs],
      [EARS.huge, EARS.long, EARS.round, HORNS.ram],
      [HEAD.pointed, HEAD.round, HEAD.wide],
      [MOUTH.trunk, MOUTH.trunk, MOUTH.whiskers],
      [EYES.calm, EYES.beady, EYES.goggles, EYES.lens],
      [HAT.turban, HAT.fez, HAT.topper, HAT.brimmed],
    ),
  ],
  [
    "raptrix",
    person(
      SCALES,
      "sword spear anchor",
      [WINGS.feathered.concat(BODY.tunic), WINGS.feathered.concat(BODY.pelt)],
      [HEAD.round, HEAD.maned],
      [EYES.angry, EYES.wide, EYES.patch],
      [MOUTH.beak],
      [HAT.crest, HAT.tricorn, HAT.flying],
    ),
  ],
  [
    "stormkin halyard skyborn+human skyborn+cyborg adagion cirrus",
    person(
      [...HUMAN, ...tints(34, 68, 205, 265)],
      "sword anchor airship gun bolt banner",
      [BODY.coat, BODY.cloak, BODY.furs, BODY.tunic],
      ...FACES,
      [MOUTH.smirk, MOUTH.scarf, MOUTH.beard, MOUTH.whiskers, MOUTH.grin],
      [EYES.patch, EYES.calm, EYES.angry, EYES.goggles],
      [HAT.tricorn, HAT.flying, HAT.band, HAT.peaked],
    ),
  ],
  [
    "ouboros",
    animal(
      [...SCALES, ...FIEND],
      [BODY.pelt, BODY.coils, BODY.plate, BODY.robe].map((body) => WINGS.bat.concat(body)),
      [HORNS.tall, HORNS.bull, HORNS.ram, HORNS.antlers, HORNS.plates, HORNS.flames],
      [NONE, EARS.fins],
      [HEAD.maned, HEAD.pointed],
      [MOUTH.snout, MOUTH.jaws],
      [EYES.glowing, EYES.angry],
    ),
  ],
  [
    "redemption+mutant",
    person(
      FIEND,
      "sword shield star book chain heart",
      [BODY.robe, BODY.plate, WINGS.feathered.concat(BODY.robe)],
      [HORNS.halo],
      [HORNS.nubs, HORNS.ram, EARS.fins, EARS.huge],
      [HEAD.pointed, HEAD.square, HEAD.wide],
      [MOUTH.firm, MOUTH.tusks, MOUTH.tentacles],
      [EYES.calm, EYES.single, EYES.many],
    ),
  ],
  [
    "star-alliance+human",
    person(
      HUMAN,
      "gun rocket gear flask atom",
      [BODY.uniform],
      ...FACES,
      [MOUTH.smirk, MOUTH.firm, MOUTH.whiskers],
      [EYES.calm, EYES.calm, EYES.visor, EYES.lens],
      [HAT.fringe, HAT.topknot, HAT.crest, HAT.peaked],
      [NONE, HAT.headset, HAT.bubble],
    ),
  ],
  [
    "alien",
    person(
      [...SEA, ...FIEND],
      "gun rocket gem atom book",
      [BODY.uniform, BODY.uniform, WINGS.arms.concat(BODY.uniform)],
      [HORNS.stalks, HORNS.feelers, EARS.long, EARS.fins, HORNS.plates],
      [HEAD.wide, HEAD.pointed, HEAD.square, HEAD.maned],
      [MOUTH.pincers, MOUTH.trunk, MOUTH.lips, MOUTH.smirk, MOUTH.tentacles],
      [EYES.many, EYES.single, EYES.almond, EYES.wide],
    ),
  ],
];
