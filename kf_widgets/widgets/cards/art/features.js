// The parts from which people and beasts are put together. A head's middle is at 0, 0, and it is about 40 wide.
/** @import { Part } from "./layers.js" */
import { line, lines, marks, one, oval, pair, star } from "./layers.js";

/** @type {Part} */
export const NONE = [];

export const HEAD = {
  round: [pair("skin", "M0-22C12-22 18-14 18-2C18 12 10 20 0 20")],
  square: [pair("skin", "M0-21Q15-21 17-8L21 10Q20 23 0 23")],
  pointed: [pair("skin", "M0-22Q17-22 17-5Q14 11 0 22")],
  wide: [pair("skin", "M0-19Q22-19 23 1Q21 19 0 20")],
  frog: [pair("skin", "M0-12Q28-14 29 6Q27 21 0 22"), pair("skin", oval(15, -13, 10))],
  domed: [pair("skin", "M0-32C18-32 26-21 23-7Q19 5 10 14Q6 21 0 21")],
  skull: [pair("bone", "M0-23Q20-23 20-4Q20 7 11 10V21H0"), lines("ink", "M0 14v7M5 14v7M0 5l2 4")],
  box: [pair("metal", "M0-20H15Q21-20 21-14V13Q21 19 15 19H0"), pair("trim", "M21-8h5V8h-5z")],
  bulb: [pair("metal", "M0-24Q22-24 22 0V8L12 19H0"), pair("garb", "M0-24Q14-24 19-13H0")],
  maned: [pair("skin", "M0-21Q16-22 21-8L30 2 23 5 27 13 18 14Q10 24 0 24")],
  screen: [pair("wood", "M0-21H24V19H0"), pair("ink", "M0-16H15Q19-16 19-12V10Q19 14 15 14H0")],
  kettle: [
    one("metal", "M16 6 34-14 38-10 24 15z"),
    pair("metal", "M0-20Q20-20 23 19H0"),
    pair("trim", "M0-29H4V-24L12-18H0"),
  ],
  dial: [pair("gold", oval(16, -21, 9)), one("garb", oval(0, 0, 23)), one("bone", oval(0, 0, 18))],
  egg: [pair("bone", "M0-36C18-36 29-6 29 12Q27 38 0 38"), lines("ink", "M0 14l7 7 7-8 7 7 8-6")],
  blob: [pair("skin", "M0-28Q26-28 26 4Q26 22 38 34Q44 48 28 46Q22 58 10 50L0 56")],
};

export const EARS = {
  plain: [pair("skin", oval(19, 1, 4, 6))],
  pointed: [pair("skin", "M15-6 36-17Q31 4 15 9z")],
  huge: [pair("skin", "M16-9Q32-18 45-14Q37 8 17 9z"), marks("pale", "M23-5 37-10Q32 1 23 3z")],
  round: [pair("skin", oval(18, -19, 9)), marks("pale", oval(19, -20, 4))],
  dish: [pair("skin", oval(23, -17, 14)), marks("pale", oval(24, -18, 9))],
  pricked: [pair("skin", "M4-18 22-39Q28-22 20-6z"), marks("pale", "M13-20 21-30 21-15z")],
  long: [pair("skin", "M5-18Q6-44 20-47Q26-30 16-12z")],
  fins: [pair("trim", "M15-12 38-24 32-10 41-4 31 2 35 13 15 9z")],
};

export const EYES = {
  calm: [marks("bone", oval(8, -1, 4.5, 3.5)), marks("ink", oval(7.5, -1, 2.3)), lines("ink", "M3-6q5-3 10 0", 2)],
  angry: [marks("bone", "M3 0 14-5Q13 4 3 2z"), marks("ink", oval(8, -0.5, 2)), lines("ink", "M2-2 15-8", 3)],
  wide: [pair("bone", oval(9, -2, 6.5)), marks("ink", oval(8, -1, 3))],
  bulging: [pair("gold", oval(15, -14, 6.5)), marks("ink", oval(15, -14, 4, 2))],
  glowing: [pair("glow", "M3 1 16-7Q15 5 3 3z")],
  beady: [marks("ink", oval(9, -4, 3.4)), marks("bone", oval(9.8, -5, 1))],
  almond: [marks("ink", "M3 3Q4-9 19-10Q19 4 3 3z"), marks("glow", oval(13, -5, 2))],
  hollow: [marks("ink", oval(9, -3, 6)), marks("glow", oval(9, -3, 2.6))],
  single: [one("bone", oval(0, -4, 10)), one("glow", oval(0, -4, 5.5)), marks("ink", oval(0, -4, 2, 4))],
  many: [pair("glow", oval(6, -1, 4.5) + oval(15, -6, 3.2) + oval(6, -12, 3))],
  visor: [pair("ink", "M0-8H19V4H0"), marks("glow", "M0-4H15V0H0")],
  goggles: [lines("ink", "M0-2H19", 4), pair("gold", oval(9, -2, 8)), pair("glow", oval(9, -2, 5))],
  lens: [
    one("ink", oval(-8, -1, 2)),
    one("metal", "M1-20Q18-20 19-2L16 9 1 5z"),
    one("glow", oval(9, -3, 6)),
    one("ink", oval(9, -3, 1)),
  ],
  patch: [line("ink", "M-17-12 18 3M-12-3l8 2", 2), one("ink", oval(8, 0, 5.5) + oval(-8, 1, 1.6))],
  masked: [pair("ink", "M0-6 19-9 18 3 7 6 0 2"), marks("bone", "M4 0 14-4Q12 4 4 1z")],
};

export const MOUTH = {
  firm: [lines("ink", "M0 12h5M0 6h2")],
  broad: [lines("ink", "M0 11Q14 11 23 4M4-1v1", 2)],
  smirk: [line("ink", "M-6 12q7 3 13-3M-1 6h3")],
  grin: [pair("bone", "M0 9 12 6Q9 17 0 17"), lines("ink", "M0 9v8M5 8v8", 1)],
  roar: [pair("ink", "M0 7H9Q11 18 0 18"), marks("bone", "M0 8H8L6 14 4 11H0")],
  tusks: [lines("ink", "M0 14H12"), pair("bone", "M7 14Q9 8 14 3Q15 10 13 15z")],
  grille: [pair("bone", "M0 8H10V14H0"), lines("ink", "M0 8v6M5 8v6", 1)],
  scarf: [pair("trim", "M0 4 18 5Q16 20 0 30")],
  beard: [pair("hair", "M0 7Q10 4 19 2Q23 24 10 30L0 41"), lines("ink", "M0 13h5", 2.4)],
  braids: [
    pair("hair", "M0 7Q12 4 20 4L18 24 13 40 6 24H0"),
    pair("gold", "M9 27h9v5H9z"),
    lines("ink", "M0 14h5", 2.4),
  ],
  whiskers: [pair("hair", "M0 6Q10 3 22 15Q8 16 0 10")],
  muzzle: [pair("pale", "M0 0Q11 1 12 12Q10 21 0 21"), marks("ink", "M0 4H6L0 11"), lines("ink", "M0 10v4q4 3 7 0")],
  fangs: [pair("bone", "M4 15 8 28 11 13z"), pair("pale", "M0 2Q13 2 14 11Q9 20 0 14"), marks("ink", "M0 3H5L0 9")],
  snout: [pair("pale", "M0 1Q8 1 9 8L15 25Q12 33 0 33"), marks("ink", oval(5, 26, 2)), pair("bone", "M11 12l7 3-5 3z")],
  maw: [pair("ink", "M0 4 18 2Q16 21 0 21"), marks("bone", "M0 4 17 2 13 11 10 5 6 12 3 5 0 11M0 20l4-6 4 5")],
  beak: [pair("gold", "M0 0Q9 2 9 7L0 27")],
  pincers: [pair("bone", "M6 13Q22 16 4 33Q11 22 2 18z")],
  tongue: [lines("trim", "M0 13V27l4 6", 2.4), lines("ink", "M0 13Q9 13 14 7")],
  tentacles: [pair("skin", "M9 8Q22 12 19 27Q24 33 28 28Q24 42 14 32zM0 9H7Q12 26 5 39Q3 28 0 24")],
  jaws: [
    pair("ink", "M0 12H17L13 27H0"),
    pair("pale", "M0 25 15 23Q13 33 0 33"),
    pair("skin", "M0 2Q18 1 20 14L0 18"),
    marks("bone", "M1 18 18 15 14 23 11 17 8 24 5 18 3 23z"),
    marks("ink", oval(6, 9, 2)),
  ],
  bill: [pair("pale", "M0 3Q8 3 10 12Q22 24 0 27"), lines("ink", "M0 22Q10 22 14 18M4 11v2")],
  lips: [one("trim", oval(0, 13, 9, 6)), lines("ink", "M0 13h6M14 5l4 2M13 10l4 2")],
  trunk: [one("skin", "M-6 2Q-8 30 8 33 20 33 19 22 12 28 8 23 5 16 6 2"), line("ink", "M-3 11h6M-2 17h6")],
};

export const HORNS = {
  bull: [pair("bone", "M13-18Q30-18 31-41Q45-14 17-7z")],
  ram: [pair("gold", "M8-19Q26-38 38-18Q44 0 26 7Q34-8 27-15Q22-18 16-9z")],
  tall: [pair("bone", "M5-19Q18-30 11-49Q32-30 16-11z")],
  nubs: [pair("bone", "M6-18 16-32 17-12z")],
  spikes: [pair("trim", "M0-44 6-23 19-39 17-18 35-25 18-4H0")],
  antlers: [
    lines("ink", "M9-18 20-32 37-37M20-32 17-45M28-34 32-45", 6),
    lines("bone", "M9-18 20-32 37-37M20-32 17-45M28-34 32-45", 3),
  ],
  feelers: [lines("ink", "M7-18Q10-36 23-38", 2.4), pair("glow", oval(25, -38, 5))],
  aerial: [line("ink", "M0-20V-38", 2.6), one("glow", oval(0, -39, 5.5))],
  flames: [one("gold", "M-17-10Q-27-26-15-38-13-28-8-29-9-42 3-49 2-36 9-31 14-33 15-41 28-24 17-10z")],
  halo: [line("ink", oval(0, -33, 18, 5), 6), line("gold", oval(0, -33, 18, 5), 3.4)],
  leaves: [pair("garb", "M0-46Q14-48 18-36Q36-40 36-22Q46-8 28-2H0")],
  mane: [one("hair", star(11, 38, 27))],
  locks: [pair("hair", "M0-27Q24-27 24-2Q24 14 31 28H0")],
  frizz: [pair("hair", "M0-32 9-40 14-29 28-33 25-20 38-15 27-7 34 3 16 6H0")],
  bunches: [pair("hair", oval(22, -20, 11))],
  frill: [pair("garb", "M0-38Q40-36 36-4Q30 18 12 30H0"), marks("trim", oval(27, -14, 4) + oval(13, -28, 4))],
  collar: [one("trim", star(9, 41, 33)), pair("bone", "M7-16 24-44 17-11z")],
  plates: [pair("trim", "M0-45 9-32 5-20 21-36 24-22 15-14 35-15 30-3 16 2H0")],
  lure: [line("ink", "M0-18Q2-46 22-38", 2.4), one("glow", oval(24, -33, 6))],
  stalks: [lines("ink", "M8-16 17-33", 4), pair("bone", oval(18, -35, 7)), marks("ink", oval(18, -35, 3))],
  rotor: [line("ink", "M0-20V-36", 3), pair("trim", "M0-36Q30-48 32-36Q30-30 0-36")],
};

export const HAT = {
  fringe: [one("hair", "M-19 0Q-23-27 0-27 23-27 19 0 15-12 7-15-4-7-15-10z")],
  crest: [pair("hair", "M0-44 5-35 10-39 7-17 0-11")],
  topknot: [one("hair", oval(0, -32, 8)), pair("hair", "M0-25Q19-25 19-6Q10-16 0-14")],
  band: [pair("hair", "M0-27Q18-27 19-12H0"), pair("trim", "M0-16H18L19-9H0")],
  cap: [pair("metal", "M0-30Q19-28 20-9H0"), pair("gold", "M0-13H21V-7H3L0 4")],
  crown: [pair("gold", "M0-40 7-25 20-36 17-13H0"), one("trim", oval(0, -20, 3))],
  hood: [pair("garb", "M0-37Q27-22 25 10L14 26Q21-8 0-15")],
  brimmed: [pair("garb", "M0-30 14-34 18-16H0"), pair("garb", "M0-18Q24-20 36-10Q16-8 0-10")],
  topper: [pair("garb", "M0-44H16L14-16H0"), pair("trim", "M0-23H15V-16H0"), pair("garb", "M0-17H26V-11H0")],
  tricorn: [pair("garb", "M0-34Q16-34 20-24L34-26Q28-8 0-9"), one("gold", oval(0, -21, 4))],
  cone: [
    one("garb", "M-16-15-3-43 20-47 9-36 17-15z"),
    pair("trim", "M0-22H14L16-15H0"),
    pair("garb", "M0-17Q24-18 36-8L0-10"),
  ],
  mitre: [pair("bone", "M0-48Q20-32 17-12H0"), lines("gold", "M0-40V-15M0-29H8", 3.4)],
  brain: [
    pair("trim", "M0-36Q12-41 17-31Q26-26 19-13H0"),
    lines("ink", "M0-35V-14M6-29q7 0 6 7"),
    pair("metal", "M0-15H20V-10H0"),
  ],
  bubble: [line("bone", oval(0, -5, 31), 2.4), line("bone", "M-23-13q3-12 14-16", 3)],
  toadstool: [pair("garb", "M0-40Q32-38 38-10H0"), marks("bone", oval(10, -29, 5) + oval(25, -18, 4))],
  fin: [one("garb", "M-9-17Q-6-38 14-44 7-30 10-17z")],
  stripes: [marks("ink", "M0-19H4L0-7M22-3 13 2 22 3M10-18l5 3-7 6")],
  laurel: [pair("gold", "M3-15 5-25 11-19 14-28 18-18 25-22 22-9Q14-16 3-15z")],
  turban: [pair("garb", "M0-38Q30-36 24-12L0-9"), lines("bone", "M0-12Q16-18 20-29", 2), one("glow", oval(0, -17, 4))],
  fez: [pair("trim", "M0-37H10L14-16H0"), line("gold", "M0-37q18 0 19 16", 2.4)],
  headset: [lines("ink", "M0-26Q21-26 21-4", 3), pair("garb", oval(21, 0, 5, 8)), line("glow", "M21 7q-2 9-11 9", 2.4)],
  peaked: [pair("bone", "M0-32 25-27 18-15H0"), pair("ink", "M0-16H19Q14-8 0-8"), one("gold", oval(0, -23, 3.5))],
  flying: [pair("wood", "M0-27Q22-27 22 12H17V-9H0"), pair("glow", oval(8, -17, 6.5, 5))],
};

export const HELM = {
  great: [pair("metal", "M0-26 19-20V14L0 24"), marks("ink", "M0-6H15V0H3V15H0")],
  beaked: [
    pair("metal", "M0-27Q20-25 20-2L14 16 0 22"),
    pair("gold", "M0-7 21-11 17 9 0 22"),
    marks("ink", "M2-1 16-5V0L2 4"),
  ],
  barred: [
    pair("garb", "M0-26Q21-26 21 0V18H0"),
    pair("ink", "M0-8H15V9H0"),
    lines("glow", "M0-5V6M6-5V6M12-5V6", 2.4),
  ],
  open: [...HEAD.round, ...EYES.calm, ...MOUTH.firm, pair("metal", "M0-28Q22-27 21 0L19 19 12 12 14-8H3L0 3")],
  spectral: [
    pair("gold", "M0-34Q21-20 20 2L14 22H0"),
    pair("ink", "M0-4 16-9 13 4 5 7 4 22H0"),
    marks("glow", "M3-1 13-5 11 2z"),
  ],
};

export const PLUME = {
  brush: [pair("trim", "M0-46Q20-46 29-28L12-16H0")],
  tail: [one("trim", "M-4-24Q-8-47 14-46 36-42 36-14 26-34 6-24z")],
  wings: [pair("bone", "M17-2 16-16Q28-22 36-42 42-28 33-20L39-21Q35-6 17-2z")],
};

export const WINGS = {
  bat: [pair("garb", "M14 30 44-14Q62 0 66 26 56 18 51 32 43 24 36 42z")],
  feathered: [pair("bone", "M14 30Q30 4 58-18 62-2 52 8L60 8Q57 22 46 26L52 29Q44 42 24 42z")],
  gauzy: [pair("glow", "M8 24Q26-26 54-22 58 10 24 24 52 24 44 46 22 48 8 24z")],
  legs: [lines("ink", "M16 8 36-18 48 6M18 16 44 6 54 34M16 24 38 28 44 56", 5)],
  claws: [lines("ink", "M20 44 42 24", 6), pair("skin", "M40 28Q24 8 40-10L43 10 53-6Q62 20 40 28z")],
  arms: [pair("garb", "M10 60Q52 50 40 16Q32-10 52-14Q44-2 54 16Q66 60 30 70z"), marks("pale", oval(49, 30, 2.5))],
};

const NECK = pair("skin", "M0 12H8V30H0");
const CHEST = pair("garb", "M0 30 9 23Q32 25 36 42L39 70H0");

export const BODY = {
  tunic: [NECK, CHEST, pair("trim", "M0 33 9 21 17 24 0 46")],
  coat: [NECK, CHEST, pair("bone", "M9 22Q32 25 36 42L39 70H5L13 42z")],
  cloak: [pair("trim", "M0 14 29 6 21 30H0"), NECK, CHEST, one("gold", oval(0, 35, 4.5))],
  brawn: [pair("skin", "M0 10H14Q42 18 46 42L47 70H0"), one("garb", "M-30 20-17 15 36 70H8z")],
  furs: [pair("garb", "M0 16Q40 18 45 44L46 70H0"), pair("pale", "M0 14Q28 8 42 28L32 28 33 38 22 34 17 44 9 38 0 46")],
  plate: [
    pair("metal", "M0 16H11L13 24Q33 26 36 42L38 70H0"),
    pair("garb", "M0 30H16L14 70H0"),
    one("gold", "M0 35l6 8-6 9-6-9z"),
  ],
  chassis: [pair("ink", "M0 16H7V28H0"), pair("garb", "M0 26H27L35 35V70H0"), one("glow", oval(0, 42, 7))],
  pelt: [pair("skin", "M0 8H17Q36 24 37 70H0"), marks("pale", "M0 20H13Q18 42 0 60")],
  coils: [one("skin", oval(4, 54, 36, 13)), one("garb", oval(-3, 39, 26, 11)), one("skin", oval(2, 24, 17, 11))],
  wisp: [one("pale", "M-18 6Q-36 30-24 52L-14 42-6 62 6 44 22 58Q36 30 18 6z")],
  toga: [
    pair("skin", "M0 10H12Q36 20 39 70H0"),
    one("bone", "M-30 24-14 18 37 54 39 70H-39z"),
    line("garb", "M-17 22 35 58", 6),
  ],
  uniform: [NECK, CHEST, pair("ink", "M0 30 9 22Q26 24 32 33L0 38"), one("gold", "M17 41l5 10H12z")],
  robe: [pair("garb", "M0 14Q30 12 42 70H0"), pair("gold", "M4 24 13 18 17 70H7z")],
  vapour: [
    one("glow", "M-20 10Q-46 22-40 38L-24 30Q-22 56 26 62 8 52 22 32L40 38Q46 22 20 10z"),
    one("metal", star(6, 9, 9, 6, 6)),
  ],
};

export const HULL = {
  airship: [
    lines("ink", "M24-4 16 22"),
    one("trim", "M24-18 48-34V0z"),
    one("garb", oval(0, -18, 38, 19)),
    line("bone", oval(0, -18, 38, 7)),
    pair("wood", "M0 18H27Q22 36 0 36"),
  ],
  sails: [
    one("wood", "M-2-44H2V22H-2z"),
    one("bone", "M4-40Q36-18 34 12H4z"),
    one("garb", "M-4-32Q-30-12-30 12H-4z"),
    pair("wood", "M0 17 42 13Q34 38 0 38"),
  ],
};

export const PAULDRONS = [pair("metal", "M18 26Q38 14 46 42Q30 44 18 26z"), marks("gold", oval(33, 31, 2.4))];
