// Things that a creature holds, an artifact is, and an action or an upgrade shows. Each is about 50 high.
/** @import { Part } from "./layers.js" */
import { line, lines, marks, one, oval, pair, star } from "./layers.js";

const SHAFT = one("wood", "M-2-16H2V30H-2z");

/** @type {(tone: "metal" | "gold", d: string) => Part} */
const wire = (tone, d) => [line("ink", d, 7), line(tone, d, 4)];

/**
 * Each with the words of a card's id, or its traits, that call for it. Its own name does too.
 * @type {Record<string, [words: string, part: Part]>}
 */
const THINGS = {
  key: [
    "unlocked",
    [
      pair("gold", "M0-8H3V26H0"),
      one("gold", "M3 10H13V15H9V20H13V26H3z"),
      one("gold", oval(0, -15, 12)),
      one("ink", oval(0, -15, 4)),
    ],
  ],
  gem: [
    "aember relic shard crystal bauble",
    [pair("glow", "M0-27 15-10 11 14 0 27"), lines("ink", "M0-27 6-8 0 27M6-8 15-10", 1)],
  ],
  sword: [
    "weapon smite battle champions fray charge blow assault war",
    [pair("metal", "M0-30 5-22V12H0"), pair("wood", "M0 14H2.5V27H0"), pair("gold", "M0 10H13V15H0")],
  ],
  dagger: [
    "knife sting needle cutthroat traitor barb darts",
    [one("metal", "M-4 6Q-8-14 8-27 3-10 5 6z"), pair("garb", "M0 8H3V23H0"), pair("gold", "M0 5H10V10H0")],
  ],
  axe: ["cull", [SHAFT, pair("metal", "M2-16 13-26Q24-11 13 3L2-7z")]],
  hammer: ["maul smith forge pound", [SHAFT, pair("metal", "M0-24H17V-6H0"), pair("gold", "M9-25h4v20H9z")]],
  club: ["giant", [pair("bone", "M7-22 16-20 8-14 15-8 6-5z"), pair("wood", "M0-28Q11-28 9-12L3 28H0")]],
  spear: [
    "lance javelin spike poke hunting hunt",
    [SHAFT, pair("metal", "M0-32 8-15 0-8"), pair("trim", "M0-9H5V-4H0")],
  ],
  trident: ["demon", [SHAFT, ...wire("gold", "M-11-26V-16Q0-4 11-16V-26M0-29V-10")]],
  staff: ["shaman ritual", [SHAFT, pair("gold", "M0-8Q14-12 11-26Q8-14 0-14"), one("glow", oval(0, -22, 7))]],
  shield: [
    "armor protect guard guardian safeguard bulwark mantle cloak",
    [
      pair("gold", "M0-25 20-18Q22 12 0 27"),
      pair("garb", "M0-19 15-14Q15 9 0 20"),
      marks("bone", "M0-12H3V-5H10V0H3V13H0"),
    ],
  ],
  banner: [
    "leader commander sergeant troop claim quest first",
    [one("wood", "M-13-28h4V30h-4z"), one("garb", "M-9-25H22L14-12 22 1H-9z"), one("gold", oval(2, -12, 5))],
  ],
  fist: [
    "punch hand gauntlet flex anger barehanded might knuckles",
    [
      one("skin", "M-10 14-17 2V-16Q-12-22-8-17-4-24 0-18 4-24 8-17 14-21 17-14V4L10 14z"),
      line("ink", "M-8-17v10M0-18v11M8-17v10M-16-4H2q2 7-8 8"),
      pair("garb", "M0 13H12V26H0"),
    ],
  ],
  bomb: [
    "mines grenade trap bombardment",
    [
      line("ink", "M6-12q4-12 12-9", 2.4),
      one("gold", "M18-30l2 6 7 2-6 3-1 7-4-6-6 1 4-6z"),
      one("garb", oval(0, 6, 19)),
      line("bone", "M-12 3q2-8 9-9", 3),
    ],
  ],
  gun: [
    "cannon blaster bolter thrower ray",
    [
      one("wood", "M-16 0H-5L-9 22H-21z"),
      one("metal", "M4-9H20V-1H4z"),
      one("garb", oval(-7, -5, 16, 10)),
      one("glow", oval(22, -5, 4, 9)),
      line("gold", "M-12-12V2M-4-12V2", 2.4),
    ],
  ],
  flame: [
    "fire burn lava ember hot phoenix",
    [
      one("red", "M0 26Q-24 22-18-6L-10 2Q-12-18 4-29 2-12 12-6L16-14Q28 22 0 26z"),
      one("gold", "M0 24Q-14 18 1-3 14 18 0 24z"),
    ],
  ],
  bolt: ["storm blast emp power shock speed nerve", [one("gold", "M4-28-16 5H-3L-8 28 17-8H3L13-28z")]],
  skull: [
    "death curse cursed bane omen dead doom extinction hecatomb bodies fear terror damned annihilation killing destroy exterminate exhume",
    [
      pair("bone", "M0-22Q20-22 20-3Q20 8 11 11V22H0"),
      marks("ink", `${oval(9, -2, 6)}M0 4l3 7H0`),
      lines("ink", "M0 16v6M5 16v6"),
    ],
  ],
  heart: [
    "life healing vigor blood mating fertility martyr martyrs soul",
    [pair("red", "M0-10Q8-26 19-17Q32 0 0 24"), line("bone", "M-17-7q1-7 7-6", 2.6)],
  ],
  eye: [
    "mind psychic hypnotic beam truth scout curiosity probe invisibility control",
    [pair("bone", "M0-15Q16-15 27 0Q16 15 0 15"), one("garb", oval(0, 0, 11)), one("ink", oval(0, 0, 4.5))],
  ],
  coins: [
    "money stash loot markets investors merchant trader swindle lottery job heist poverty fence customs",
    [
      pair("wood", "M0-22H11L6-11Q26 6 18 22H0"),
      lines("gold", "M0-11H7", 3.4),
      one("gold", oval(0, 8, 8)),
      line("ink", "M0 4v8"),
    ],
  ],
  chest: [
    "box vault safe treasure delivery reliquary collection stockpile pack",
    [pair("wood", "M0-18H14Q23-16 23-2V19H0"), pair("gold", "M12-18h5V19h-5zM0-6H5V7H0"), lines("ink", "M5-2H23")],
  ],
  book: [
    "library tome tomes librarian knowledge archives archivist chronicles theory research researcher",
    [
      pair("garb", "M0-12H26V20H0"),
      pair("bone", "M0-13Q10-21 22-17V14Q10 11 0 18"),
      lines("ink", "M0-13V18M6-8l11-2M6 0l11-2M6 7l11-1", 1.2),
    ],
  ],
  scroll: [
    "law plan creed seal map masterplan proclamation terms oath word ambassador testing",
    [
      pair("bone", "M0-20H15V20H0"),
      pair("wood", "M0-25H19V-18H0M0 18H19V25H0"),
      lines("ink", "M0-10H9M0-4H9", 1.4),
      one("red", oval(4, 8, 5)),
    ],
  ],
  flask: [
    "potion brew vial cauldron mutation genetic evolution labwork poison venom virus therapy pheromones analysis cold principle",
    [
      pair("bone", "M0-23H6V-8L20 18Q21 24 14 24H0"),
      pair("glow", "M0 4H12L20 18Q21 24 14 24H0"),
      pair("wood", "M0-28H8V-21H0"),
    ],
  ],
  gear: [
    "machine gizmo widget mechanic rig chip hack drones remote",
    [one("metal", star(8, 25, 25, 17, 17)), one("garb", oval(0, 0, 10)), one("ink", oval(0, 0, 3))],
  ],
  atom: [
    "quantum entropic universe positron quark phase equation anomaly",
    [...wire("metal", oval(0, 0, 25, 9) + oval(0, 0, 9, 25)), one("glow", oval(0, 0, 6))],
  ],
  hourglass: [
    "time past future fates recall cycle",
    [
      pair("bone", "M0-21H14Q14-6 3 0Q14 6 14 21H0"),
      marks("gold", "M0-11H9L1 0V10L11 20H0"),
      pair("wood", "M0-26H18V-20H0M0 20H18V26H0"),
    ],
  ],
  portal: [
    "gateway door doorstep wormhole tunneler hole pit cave oubliette gatekeeper",
    [
      pair("metal", "M0-28Q23-26 23 0V26H0"),
      pair("garb", "M0-20Q15-19 15 0V26H0"),
      line("glow", "M0 4q5-5-1-8-9 1-7 10 4 10 14 3 8-12-4-21", 2.6),
    ],
  ],
  tower: [
    "location wall obelisk camp altar",
    [
      pair("metal", "M0-25H4V-19H10V-25H18V-10L13-6 16 26H0"),
      marks("ink", "M0 10Q7 10 7 26H0"),
      marks("glow", "M0-9H3V1H0"),
    ],
  ],
  saucer: [
    "vehicle mars martian martians fleet mothership abduction landing",
    [
      marks("glow", "M0 4H8L18 28H0"),
      pair("glow", "M0-21Q12-21 13-7H0"),
      one("metal", oval(0, -3, 27, 9)),
      marks("trim", oval(15, -3, 2.6) + oval(0, 0, 2.6)),
    ],
  ],
  leaf: [
    "tree forest woods seed vines regrowth flowers spring natures wild grounds camouflage",
    [pair("garb", "M0-28Q30 0 0 19"), lines("ink", "M0-16V28M0-2l8-7M0 9l10-8")],
  ],
  paw: [
    "bear wolf hounds porcupine stampede",
    [pair("hair", `M0-1Q8-1 15 14Q14 24 0 20${oval(7, -15, 5.5, 8)}${oval(19, -4, 5, 7)}`)],
  ],
  moon: ["night nocturnal dusk darkness shadow lights", [one("gold", "M6-24A24 24 0 1 0 23 10 19 19 0 0 1 6-24z")]],
  star: [
    "light aura sigil glorious inspiration eureka radiant",
    [one("gold", star(5, 27, 12)), one("glow", oval(0, 0, 5))],
  ],
  cloud: [
    "fog miasma whispers mist",
    [
      one("bone", "M-16 11Q-30 6-22-5-20-9-14-8-10-25 5-19 13-16 13-9 28-7 25 5 23 11 16 11z"),
      line("glow", "M-11 16l-3 8M1 16l-3 8M13 16l-3 8", 3),
    ],
  ],
  chain: [
    "binding irons chained collar hostages lash earthbind tendrils ring",
    [...wire("metal", oval(-8, -13, 9, 11) + oval(8, 13, 9, 11)), ...wire("gold", "M-5-8 5 8")],
  ],
  horn: [
    "song chant call flute squawker",
    [
      one("wood", "M-25 12Q4 12 8-20L25-6Q12 26-25 17z"),
      one("gold", "M6-22 10-25 28-8 24-3z"),
      line("trim", "M-3 8l5 9", 3.4),
    ],
  ],
  boot: [
    "sandals tremor",
    [
      one("wood", "M-14-22H6V4L22 12V21H-14z"),
      one("trim", "M-17-25H9V-16H-17z"),
      one("bone", "M-10 2-28-14Q-28 6-10 9z"),
    ],
  ],
  wave: [
    "tide tidal water deep depths sea swim surge deluge flood whirlpool maelstrom",
    [one("glow", "M-26 22Q-24-24 8-22 26-20 24-4 12-14 6-2 4 14 26 22z"), line("bone", "M-14 8q2-22 20-23", 3)],
  ],
  anchor: ["sunk dive harbor", wire("metal", `${oval(0, -21, 5)}M0-16V24M-10-8H10M-20 8Q-16 24 0 24 16 24 20 8`)],
  airship: [
    "ship sky skies wind air flight",
    [
      lines("ink", "M14 2 7 16"),
      one("garb", oval(0, -9, 25, 15)),
      line("bone", oval(0, -9, 25, 5)),
      pair("wood", "M0 14H14L9 24H0"),
    ],
  ],
  rocket: [
    "galactic warp alliance orbital stellar launch",
    [
      pair("gold", "M0 16H6L0 30"),
      pair("trim", "M8 0 18 20 6 15z"),
      pair("metal", "M0-30Q16-12 8 17H0"),
      one("glow", oval(0, -8, 5)),
    ],
  ],
  ghost: [
    "haunting haunted spectral spirit grave tomb nightmare dirge",
    [pair("bone", "M0-25Q19-25 19-2L22 24 12 17 6 25 0 18"), marks("ink", oval(7, -7, 3.5, 5) + oval(0, 6, 3, 4))],
  ],
  balance: [
    "market trade exchange barter offer currency deal bargain measures",
    [lines("ink", "M10 6 18-17 26 6"), pair("gold", "M0-25H2V-19H19V-15H2V20H11V25H0M9 6H27Q18 20 9 6z")],
  ],
  column: [
    "monument imperial senate forum city ancient outpost",
    [pair("bone", "M0-18H10V20H0"), lines("ink", "M4-16V18", 1), pair("gold", "M0-26H18L13-18H0M0 20H16V26H0")],
  ],
  crown: [
    "master noble king queen decree edict commanding",
    [pair("gold", "M0-22 10-2 25-15 19 18H0"), one("trim", oval(0, 7, 5))],
  ],
};

const CALLED_FOR = new Map(
  Object.entries(THINGS).flatMap(([name, [words]]) => [name, ...words.split(" ")].map((word) => [word, name])),
);

export const THING_NAMES = Object.keys(THINGS);

/**
 * The name of the thing that these words call for: by a whole word, or else by a part, as in "screechbomb".
 * @param {string[]} words
 */
export function thingFor(words) {
  /** @param {string} part */
  const isInCompound = (part) => part.length > 3 && words.some((word) => word.startsWith(part) || word.endsWith(part));
  const word = words.find((each) => CALLED_FOR.has(each)) ?? [...CALLED_FOR.keys()].find(isInCompound);
  return word && CALLED_FOR.get(word);
}

/** @param {string} name */
export const thing = (name) => THINGS[name]?.[1] ?? [];
