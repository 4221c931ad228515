// The kinds of creature that hold nothing.
/** @import { Kind } from "./kinds.js" */
/** @import { Colour, Part } from "./layers.js" */
import { BODY, EARS, EYES, HAT, HEAD, HORNS, MOUTH, NONE, PLUME, WINGS } from "./features.js";
import { FUR, HUMAN, SCALES, SEA, tints } from "./skins.js";

/** @type {(skins: Colour[], bodies: Part[], ...head: Part[][]) => Kind} */
export const animal = (skins, bodies, ...head) => ({ skins, body: [bodies], head });

/** @type {Kind} */
const beast = animal(
  [...FUR, ...SCALES],
  [BODY.pelt],
  [NONE, HORNS.mane, HORNS.bull, HORNS.antlers, HORNS.spikes, HORNS.ram],
  [EARS.round, EARS.pricked, EARS.long, EARS.huge, EARS.fins],
  [HEAD.wide, HEAD.maned],
  [MOUTH.muzzle, MOUTH.fangs, MOUTH.snout, MOUTH.maw],
  [EYES.beady, EYES.glowing, EYES.angry],
);

/** @type {[traits: string, kind: Kind][]} */
export const BEASTS = [
  ["bear sloth", animal(tints(46, 46, 20, 32), [BODY.pelt], [EARS.round], [HEAD.wide], [MOUTH.muzzle], [EYES.beady])],
  [
    "tiger cat",
    animal(
      tints(85, 56, 28, 40),
      [BODY.pelt],
      [EARS.round],
      [HEAD.maned],
      [HAT.stripes],
      [MOUTH.fangs],
      [EYES.glowing],
    ),
  ],
  ["wolf mongrel hound", animal(FUR, [BODY.pelt], [EARS.pricked], [HEAD.maned], [MOUTH.fangs], [EYES.angry])],
  [
    "ape monkey monkeys niffle",
    animal(
      FUR,
      [BODY.brawn],
      [EARS.dish, HORNS.mane],
      [HEAD.square],
      [MOUTH.maw, MOUTH.grin],
      [EYES.wide],
      [NONE, HAT.crest],
    ),
  ],
  ["lynx", animal(tints(24, 70, 215), [BODY.pelt], [EARS.pricked], [HEAD.maned], [MOUTH.muzzle], [EYES.glowing])],
  ["rat gopher", animal(FUR, [BODY.pelt], [EARS.dish], [HEAD.pointed], [MOUTH.fangs], [EYES.beady])],
  ["spider arachnoid", animal(SCALES, [WINGS.legs], [HEAD.wide], [MOUTH.pincers], [EYES.many])],
  [
    "worm wyrm asp viper basilisk hydra leviathan",
    animal(
      SCALES,
      [BODY.coils],
      [NONE, HORNS.frill],
      [HEAD.wide],
      [MOUTH.tongue, MOUTH.maw],
      [EYES.glowing, EYES.single],
    ),
  ],
  [
    "shark",
    animal(
      tints(48, 58, 175, 200, 225),
      [BODY.pelt, BODY.tunic],
      [EARS.fins],
      [HAT.fin, HORNS.spikes],
      [HEAD.wide],
      [MOUTH.maw, MOUTH.tentacles],
      [EYES.beady, EYES.wide],
    ),
  ],
  [
    "bird phoenix hawk mawk falcron rockatiel gnawbill hippogriff",
    animal(SCALES, [WINGS.feathered.concat(BODY.pelt)], [HEAD.round], [HAT.crest], [EYES.wide], [MOUTH.beak]),
  ],
  [
    "insect vespid",
    animal(
      SCALES,
      [WINGS.gauzy.concat(BODY.coils), WINGS.legs.concat(BODY.coils)],
      [HORNS.feelers],
      [HEAD.wide],
      [MOUTH.pincers],
      [EYES.almond, EYES.many],
    ),
  ],
  [
    "dragon",
    animal(
      SCALES,
      [WINGS.bat.concat(BODY.pelt)],
      [HORNS.tall, HORNS.bull, HORNS.spikes],
      [HEAD.maned],
      [MOUTH.snout],
      [EYES.glowing],
    ),
  ],
  [
    "gator",
    animal(
      SCALES,
      [BODY.tunic, BODY.plate, BODY.cloak],
      [HORNS.frill, PLUME.brush, HORNS.nubs, HAT.fin],
      [HEAD.wide, HEAD.square],
      [MOUTH.snout, MOUTH.beak],
      [EYES.angry, EYES.beady],
    ),
  ],
  ["toad frog bufo", animal(tints(46, 46, 75, 110), [BODY.pelt], [HEAD.frog], [MOUTH.broad], [EYES.bulging])],
  ["fish moray puffer", animal(SEA, [BODY.pelt], [EARS.fins], [HAT.fin], [HEAD.wide], [MOUTH.lips], [EYES.wide])],
  ["crab", animal(tints(66, 56, 8), [WINGS.claws.concat(BODY.pelt)], [HORNS.stalks], [HEAD.wide], [MOUTH.pincers])],
  ["kraken omnipus quid", animal(SEA, [WINGS.arms], [HEAD.domed], [MOUTH.tentacles], [EYES.wide])],
  ["phant", animal(tints(14, 62, 215), [BODY.pelt], [EARS.dish], [HEAD.wide], [MOUTH.trunk], [EYES.beady])],
  ["tree", animal(tints(38, 42, 26), [BODY.brawn], [HORNS.leaves], [HEAD.square], [MOUTH.roar], [EYES.hollow])],
  ["fungus", animal(HUMAN, [BODY.pelt], [HEAD.round], [MOUTH.smirk], [EYES.beady], [HAT.toadstool])],
  ["beast", beast],
];
