// The stuff of every picture: outlined shapes in named tones, which a card's palette turns into colours.

/** @typedef {[hue: number, saturation: number, lightness: number]} Colour */
/** @typedef {"skin" | "pale" | "hair" | "garb" | "trim" | "metal" | "gold" | "red" | "wood" | "bone" | "glow" | "ink"} Tone */
/** @typedef {Record<Tone, Colour>} Palette */
/** @typedef {{ tone: Tone, d: string, mirrored?: boolean, flat?: boolean, width?: number }} Layer */
/** @typedef {Layer[]} Part */

/**
 * The right half of a shape, which is mirrored, and shaded on one side. Leave it open along the middle.
 * @type {(tone: Tone, d: string) => Layer}
 */
export const pair = (tone, d) => ({ tone, d, mirrored: true });

/** @type {(tone: Tone, d: string) => Layer} */
export const one = (tone, d) => ({ tone, d });

/**
 * A mirrored mark with no outline or shade.
 * @type {(tone: Tone, d: string) => Layer}
 */
export const marks = (tone, d) => ({ tone, d, mirrored: true, flat: true });

/** @type {(tone: Tone, d: string, width?: number) => Layer} */
export const line = (tone, d, width = 1.6) => ({ tone, d, width });

/** @type {(tone: Tone, d: string, width?: number) => Layer} */
export const lines = (tone, d, width = 1.6) => ({ tone, d, width, mirrored: true });

/** @type {(x: number, y: number, across: number, down?: number) => string} */
export const oval = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

/**
 * A star about the middle, whose corners lie at each of `reaches` in turn.
 * @type {(points: number, ...reaches: number[]) => string}
 */
export function star(points, ...reaches) {
  const corners = Array.from({ length: points }, () => reaches).flat();
  const places = corners.map((reach, index) => {
    const angle = (2 * Math.PI * index) / corners.length;
    return `${Math.round(reach * Math.sin(angle))} ${Math.round(-reach * Math.cos(angle))}`;
  });
  return `M${places.join(" ")}z`;
}

/** @type {(colour: Colour, lighter?: number) => string} */
export const css = ([hue, saturation, lightness], lighter = 0) => `hsl(${hue} ${saturation}% ${lightness + lighter}%)`;

/**
 * @param {Part} part
 * @param {Palette} palette
 * @param {string} [transform]
 */
export function draw(part, palette, transform = "") {
  const paths = part.map(({ tone, d, mirrored, flat, width }) => {
    /** @param {number} lighter */
    const paint = (lighter) => {
      const colour = css(palette[tone], lighter);
      if (width) return `fill="none" stroke="${colour}" stroke-width="${width}"`;
      return flat ? `fill="${colour}" stroke="none"` : `fill="${colour}"`;
    };
    // The halves overlap a little, or the sky would show between them.
    const left = mirrored ? `<path d="${d}" ${paint(0)} transform="matrix(-1 0 0 1 .3 0)"/>` : "";
    return `${left}<path d="${d}" ${paint(mirrored && !flat && !width ? -8 : 0)}/>`;
  });
  return transform ? `<g transform="${transform}">${paths.join("")}</g>` : paths.join("");
}
