// The kinds of creature that hold a thing.
/** @import { Kind } from "./kinds.js" */
import { BODY, EARS, EYES, HAT, HEAD, HELM, HORNS, MOUTH, NONE, PLUME, WINGS } from "./features.js";
import { FIEND, HUMAN, SCALES, tints } from "./skins.js";

/** @type {Kind} */
export const human = {
  skins: HUMAN,
  body: [[BODY.tunic, BODY.cloak, BODY.furs]],
  head: [
    [EARS.plain, HORNS.locks],
    [HEAD.round, HEAD.pointed],
    [EYES.calm],
    [MOUTH.firm, MOUTH.smirk],
    [HAT.fringe, HAT.topknot, HAT.band, HAT.hood, HAT.crown, HAT.brimmed, HAT.mitre],
  ],
  holds: ["scroll", "coins", "banner", "staff", "key", "book", "sword"],
};

/** @type {Kind} */
const demon = {
  skins: FIEND,
  body: [
    [NONE, WINGS.bat],
    [BODY.brawn, BODY.cloak, BODY.plate],
  ],
  head: [
    [HORNS.bull, HORNS.ram, HORNS.tall, HORNS.spikes, HORNS.flames, HORNS.frill, HORNS.antlers],
    [HEAD.pointed, HEAD.square, HEAD.maned],
    [MOUTH.maw, MOUTH.roar, MOUTH.tentacles, MOUTH.grille, MOUTH.pincers],
    [EYES.glowing, EYES.hollow, EYES.single, EYES.many],
  ],
  holds: ["trident", "skull", "flame", "chain", "eye"],
};

/** @type {[traits: string, kind: Kind][]} */
export const FOLK = [
  [
    "horseman specter",
    {
      skins: tints(30, 66, 170, 210, 270),
      body: [[BODY.wisp, BODY.cloak]],
      head: [[NONE, HORNS.flames], [HEAD.skull], [EYES.hollow], [HAT.hood, HAT.crown, HAT.cap, HAT.brimmed]],
      holds: ["sword", "hourglass", "chain", "flame"],
    },
  ],
  ["demon sin", demon],
  [
    "imp",
    {
      ...demon,
      body: [[WINGS.bat], [BODY.pelt]],
      head: [
        [HORNS.nubs, HORNS.tall, HORNS.flames, HORNS.bull],
        [EARS.pointed, EARS.huge],
        [HEAD.wide],
        [MOUTH.grin, MOUTH.maw],
        [EYES.wide, EYES.glowing, EYES.single],
      ],
    },
  ],
  [
    "goblin",
    {
      skins: tints(46, 52, 70, 100, 140),
      body: [[BODY.tunic, BODY.furs]],
      head: [
        [EARS.huge],
        [HEAD.wide, HEAD.pointed],
        [MOUTH.grin, MOUTH.maw],
        [EYES.wide, EYES.goggles, EYES.patch],
        [HAT.crest, HAT.cap, HAT.topknot, HAT.band],
      ],
      holds: ["bomb", "dagger", "flame", "coins"],
    },
  ],
  [
    "giant",
    {
      skins: [...tints(62, 76, 20, 34), ...tints(28, 64, 205, 110, 270), ...tints(56, 62, 8)],
      body: [[BODY.brawn, BODY.furs]],
      head: [
        [EARS.plain, HORNS.bull, HORNS.locks, HORNS.ram, HORNS.flames, HORNS.mane],
        [HEAD.square],
        [MOUTH.beard, MOUTH.braids, MOUTH.tusks, MOUTH.roar, MOUTH.whiskers],
        [EYES.angry, EYES.angry, EYES.patch, EYES.single],
        [NONE, HAT.cap, HAT.crest, HAT.topknot, HAT.band],
      ],
      holds: ["axe", "hammer", "club", "fist", "horn", "sword"],
    },
  ],
  [
    "knight spirit angel",
    {
      skins: HUMAN,
      body: [[NONE, NONE, WINGS.feathered], [BODY.plate]],
      head: [[PLUME.brush, PLUME.tail, PLUME.wings, HORNS.halo, HORNS.flames, HORNS.spikes], Object.values(HELM)],
      holds: ["sword", "shield", "banner", "hammer", "spear", "axe"],
    },
  ],
  [
    "robot ai vehicle",
    {
      skins: HUMAN,
      body: [[BODY.chassis, WINGS.legs.concat(BODY.chassis)]],
      head: [
        [HORNS.aerial, HORNS.feelers, PLUME.wings, HAT.fin],
        [HEAD.box, HEAD.bulb],
        [MOUTH.grille, MOUTH.pincers],
        [EYES.visor, EYES.single, EYES.hollow, EYES.many],
      ],
      holds: ["gear", "bolt", "gun"],
    },
  ],
  [
    "martian",
    {
      skins: tints(52, 60, 75, 100, 130, 160),
      body: [[BODY.chassis, BODY.cloak, BODY.coat]],
      head: [
        [NONE, HORNS.feelers, HORNS.aerial, EARS.fins, EARS.pointed],
        [HEAD.domed],
        [MOUTH.firm, MOUTH.grille, MOUTH.roar],
        [EYES.almond, EYES.almond, EYES.goggles, EYES.visor, EYES.single],
        [NONE, HAT.bubble, HAT.brain, HAT.cap, HAT.fin],
      ],
      holds: ["gun", "flask", "saucer", "bolt", "spear"],
    },
  ],
  [
    "faerie",
    {
      ...human,
      body: [[WINGS.gauzy], [BODY.tunic]],
      head: [
        [HORNS.bunches, HORNS.feelers, HORNS.frizz],
        [EARS.pointed],
        [HEAD.round],
        [MOUTH.smirk],
        [EYES.wide, EYES.calm],
        [HAT.fringe, HAT.topknot],
      ],
      holds: ["star", "leaf", "gem"],
    },
  ],
  [
    "witch",
    {
      ...human,
      body: [[BODY.cloak, BODY.furs]],
      head: [
        [HORNS.locks, HORNS.locks.concat(HORNS.antlers), HORNS.frizz],
        [HEAD.pointed],
        [MOUTH.smirk],
        [EYES.calm, EYES.glowing],
        [HAT.cone, HAT.cone, HAT.hood, HAT.fringe],
      ],
      holds: ["staff", "moon", "leaf", "flask"],
    },
  ],
  [
    "elf thief",
    {
      skins: [...tints(30, 70, 215, 260, 170), ...tints(22, 54, 240), ...tints(50, 78, 28)],
      body: [[BODY.cloak, BODY.tunic]],
      head: [
        [NONE, NONE, HORNS.locks, HORNS.frizz],
        [EARS.pointed],
        [HEAD.pointed],
        [MOUTH.smirk, MOUTH.scarf, MOUTH.grin],
        [EYES.masked, EYES.angry, EYES.patch, EYES.glowing],
        [HAT.hood, HAT.brimmed, HAT.topper, HAT.tricorn, HAT.band, HAT.fringe, HAT.crest],
      ],
      holds: ["dagger", "coins", "key", "gem", "bomb", "moon"],
    },
  ],
  [
    "mutant",
    {
      ...demon,
      skins: SCALES,
      body: [[BODY.coils, BODY.coat, BODY.brawn]],
      head: [
        [EARS.fins, HORNS.feelers, EARS.huge],
        [HEAD.domed, HEAD.wide],
        [MOUTH.tentacles, MOUTH.grin, MOUTH.tusks],
        [EYES.single, EYES.many, EYES.wide],
        [NONE, HAT.brain],
      ],
      holds: ["flask", "atom", "gem"],
    },
  ],
  [
    "cyborg",
    {
      ...human,
      body: [[BODY.chassis, BODY.coat]],
      head: [
        [HORNS.aerial, HORNS.feelers, HORNS.bunches, EARS.fins],
        [HEAD.round, HEAD.square],
        [MOUTH.grille, MOUTH.firm],
        [HAT.brain, HAT.crest, HAT.bubble, HAT.cap],
        [EYES.lens, EYES.visor],
      ],
      holds: ["gear", "atom", "bolt", "book"],
    },
  ],
  [
    "scientist",
    {
      ...human,
      body: [[BODY.coat]],
      head: [
        [HORNS.frizz, HORNS.bunches, HORNS.locks, EARS.plain],
        [HEAD.round, HEAD.pointed],
        [MOUTH.smirk, MOUTH.firm],
        [EYES.goggles, EYES.calm],
        [HAT.band, HAT.fringe, HAT.topper, HAT.topknot],
      ],
      holds: ["flask", "book", "atom", "hourglass", "gear"],
    },
  ],
];
