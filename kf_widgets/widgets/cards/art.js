// A picture for every card, made from its id: its house's landscape, and a figure that suits its type.

// Hue of the sky, hue of the light.
const HUES = {
  brobnar: [8, 40], dis: [305, 345], logos: [205, 175], mars: [135, 80],
  sanctum: [220, 42], shadows: [258, 250], untamed: [155, 50],
};

function dice(seed) {
  let state = [...seed].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 16777619), 2166136261);
  const roll = (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.round(low + (state / 2 ** 32) * (high - low + 1) - 0.5);
  };
  roll.pick = (...options) => options[roll(0, options.length - 1)];
  return roll;
}

const times = (count, draw) => Array.from({ length: count }, (_, index) => draw(index)).join("");
const path = (d, more = "") => `<path d="${d}" ${more}/>`;
const disc = (x, y, r, more = "") => `<circle cx="${x}" cy="${y}" r="${r}" ${more}/>`;
const mirrored = (half) => `${half}<g transform="scale(-1 1)">${half}</g>`;
const around = (count, draw) => times(count, (i) => `<g transform="rotate(${(360 * i) / count})">${draw(i)}</g>`);

// One thing on the horizon, at x, of height t. The picture spans -100 to 100 across and -50 to 60 down.
const SCENERY = {
  brobnar: (x, t) => path(`M${x - 30} 60l24 ${-t} 6 5 5-6 27 ${t + 1}z`),
  dis: (x, t) => path(`M${x - 12} 60q12-20 6 ${-t - 12}q14 30 10 ${t - 14}l8-14-2 40z`),
  logos: (x, t) => path(`M${x - 8} 60v${14 - t}h7v-14h2v14h7V60z`) + disc(x, 60 - t, 5),
  mars: (x, t) => path(`M${x - 6} 60l4 ${10 - t}h-12q14-16 28 0h-12L${x + 6} 60z`),
  sanctum: (x, t) => path(`M${x - 9} 60v${16 - t}q0-10 9-20q9 10 9 20V60z`),
  shadows: (x, t) => path(`M${x - 14} 60v${22 - t}l14-13 6 5v-7h4v11l4 4V60z`),
  untamed: (x, t) => path(`M${x - 2} 60v-12h-14l10-14h-7L${x} ${54 - t}L${x + 13} 34h-7l10 14H${x + 2}v12z`),
};

// The right half of what a creature wears on a head of half-width w.
const HEADGEAR = {
  brobnar: (r, w) => path(`M${w - 3}-6q${r(16, 26)} 0 ${r(8, 20)}-${r(20, 30)}q-2 16-${w + 4} 18z`) +
    path(`M0 10h${w}l-3 ${r(10, 18)}-5-4L0 ${r(30, 40)}z`),
  dis: (r, w) => times(r(1, 3), (i) => path(`M${w - i * 5} ${-i * 7}Q${r(24, 40) - i * 9}-18 ${r(14, 38) - i * 8}-${r(30, 44)}Q${20 - i * 7}-18 ${w - 6 - i * 4}-10z`)) +
    path(`M20 30L${r(44, 66)}-${r(0, 16)}l-4 24 10 4-14 26z`),
  logos: (r, w) => path(`M${w - 1}-8h6v14h-6zM${w + 2}-8v-${r(8, 22)}h1.5V-8z`) +
    r.pick(disc(0, -15, w - 3), path(`M0-${r(22, 28)}h${w - 4}l3 14H0z`), disc(r(26, 34), r(-14, 8), 4)),
  mars: (r, w) => `<ellipse cy="-11" rx="${w + r(2, 8)}" ry="${r(11, 15)}"/>` +
    ((x, y) => path(`M5-20L${x} ${y}L9-18z`) + disc(x, y, 3))(r(10, 26), r(-38, -30)),
  sanctum: (r, w) => path(`M0-${r(26, 36)}L5-18L${w + 1}-12V12L0 21z`) +
    times(r(2, 4), (i) => path(`M${w + 8} ${28 + i * 4}Q${34 + i * 6} ${10 + i * 4} ${r(34, 42) + i * 9} ${-24 + i * 13}Q${48 + i * 6} 20 30 42z`)),
  shadows: (r, w) => path(`M0-${r(24, 34)}Q${w + 8}-18 ${w + r(5, 10)} 16L0 30z`) +
    r.pick(path(`M${w} 2l${r(16, 24)}-${r(10, 18)}-12 24z`), path(`M0-15H${w + 8}l${r(10, 18)} 7H0z`), path("M30 40l10-46 3 12-8 36z")),
  untamed: (r, w) => r.pick(
    disc(w - 1, -16, r(6, 9)),
    path(`M2-16L${w + r(0, 10)}-${r(28, 36)}L${w} 0z`),
    path(`M4-16l8-12-2-12 5 9 7-3 3-9 1 9 ${r(6, 14)}-2-10 6-10 4-6 12z`),
  ) + path(`M${w - 2}-6l${r(7, 13)} 9-6 2 5 9-8-1-2 9L0 20z`),
};

function creature(r, house, glow) {
  const w = r(11, 16);
  const shoulder = r(26, 42);
  const head = path(`M0-19Q${w}-19 ${w}-4Q${w} ${r(8, 16)} 0 ${r(15, 20)}z`);
  const body = path(`M0 10h7l2 12L${shoulder} ${r(22, 31)}q10 8 12 50H0z`);
  const eye = r.pick(path("M2.5-1l8-4-1.5 5z"), disc(6, -2, 2.6), path("M0-4h10l-2 3.4H0z"), path("M3-2q4-5 8-1-4 4-8 1z"));
  const badge = r.pick(path("M0 30l5 6-5 8z"), path("M0 38l16-10v3L0 42z"), disc(10, 34, 2) + disc(0, 38, 3));
  const figure = mirrored(head + body + (HEADGEAR[house] ?? HEADGEAR.shadows)(r, w));
  return [figure, `<g fill="${glow}">${mirrored(eye + badge)}</g>`];
}

function artifact(r, house, glow) {
  const w = r(12, 22);
  const relic = r.pick(
    path(`M0-30L${w}-10 ${w - 5} 14 0 24z`),
    disc(0, -2, w) + path(`M${w + 4}-18q14 22-10 42l-4-3q18-16 14-39z`),
    path(`M0-32l${w - 4} 9L${w} 26H0z`),
    path(`M0-18h${w + 6}q0 26-${w + 2} 30v14H0z`),
  );
  const rune = around(r(3, 6), () => path("M0-11l3 7h-6z")) + disc(0, 0, 2.5);
  return [mirrored(relic + path("M0 28h20l4 7h6l6 30H0z")), `<g fill="${glow}" transform="translate(0 -3)">${rune}</g>`];
}

function action(r, house, glow) {
  const [reach, bend] = [r(30, 46), r(-22, 22)];
  const blades = around(r(5, 9), () => path(`M-7-8Q${bend}-22 ${bend / 2}-${reach}Q${bend + 8}-20 7-8z`));
  const heart = r.pick(path("M3-13L-8 2h6l-2 11L8-3H2z"), around(4, () => path("M0-13l3 12h-6z")), around(3, () => disc(0, -6, 4)));
  return [blades + disc(0, 0, 16), `<g fill="${glow}">${heart}</g>`];
}

function upgrade(r, house, glow) {
  const feathers = times(r(2, 4), (i) => path(`M10 ${i * 7 - 8}L${r(40, 52) - i * 6} ${i * 14 - 26}l-8 14L10 ${i * 7 + 4}z`));
  const chevrons = times(r(1, 3), (i) => path(`M0 ${i * 8 - 14}l9 7v5l-9-7z`));
  return [mirrored(feathers + path(`M0-${r(22, 30)}l17 10V8L0 28z`)), `<g fill="${glow}">${mirrored(chevrons)}</g>`];
}

const FIGURES = { creature, artifact, action, upgrade };

function paint(id, house, type) {
  const r = dice(id);
  const [sky, light] = (HUES[house] ?? [220, 200]).map((hue, index) => hue + r(-16, 16) / (index + 1));
  const tone = (lightness) => `hsl(${sky} 52% ${lightness}%)`;
  const glow = `hsl(${light} 100% 76%)`;
  const horizon = (count, low, high) =>
    times(count, (i) => (SCENERY[house] ?? SCENERY.brobnar)(Math.round(-100 + (200 * i) / (count - 1)) + r(-9, 9), r(low, high)));
  const [figure, lights] = (FIGURES[type] ?? action)(r, house, glow);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-100 -50 200 110">
    <radialGradient id="s" cy=".45" r=".72"><stop stop-color="hsl(${light} 100% 86%)"/>
    <stop offset=".32" stop-color="hsl(${light} 78% 60%)"/><stop offset=".72" stop-color="${tone(38)}"/>
    <stop offset="1" stop-color="${tone(20)}"/></radialGradient>
    <linearGradient id="f" gradientUnits="userSpaceOnUse" x2="0" y1="-36" y2="44"><stop stop-color="${tone(27)}"/>
    <stop offset="1" stop-color="${tone(8)}"/></linearGradient>
    <path d="M-100-50h200V60h-200z" fill="url(#s)"/>
    <g fill="#fff" opacity=".13">${around(r(7, 14), () => path("M0 0l-12-130h24z"))}${disc(r.pick(-1, 1) * r(44, 70), r(-30, -14), r(8, 16))}</g>
    <g fill="#fff" opacity=".7">${times(16, () => disc(r(-98, 98), r(-48, 14), r(4, 11) / 10))}</g>
    <g fill="${tone(32)}" opacity=".75">${horizon(8, 44, 76)}</g><g fill="${tone(18)}">${horizon(7, 30, 52)}</g>
    <g fill="${glow}" stroke="${glow}" stroke-width="2" stroke-linejoin="round">${figure}</g>
    <g fill="url(#f)" stroke="url(#f)" stroke-width=".5">${figure}</g>${lights}</svg>`;
}

const pictures = new Map();

/** The card's picture, as a CSS image. */
export function picture({ id, house, type, printed_power, printed_armor }) {
  // Made-up creatures share an id, so their numbers tell them apart.
  const key = `${id}/${house}/${printed_power}/${printed_armor}`;
  if (!pictures.has(key)) {
    pictures.set(key, `url("${URL.createObjectURL(new Blob([paint(key, house, type)], { type: "image/svg+xml" }))}")`);
  }
  return pictures.get(key);
}
