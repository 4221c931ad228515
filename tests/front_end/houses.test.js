import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { iconPath } from "../../kf_widgets/widgets/base/icons.js";

const read = (path) => readFileSync(new URL(`../../kf_widgets/${path}`, import.meta.url), "utf8");
const listed = [...read("cards/sets.toml").matchAll(/^houses = (.*)/gm)].flatMap(([, list]) => JSON.parse(list));
const HOUSES = [...new Set([...listed, ""])];

/** Red, green and blue, each from 0 to 255. */
function colourOf(house) {
  const [, hex] = read("widgets/base/base.css").match(new RegExp(`data-house="${house}"] { --house: #(\\w{6})`));
  return hex.match(/../g).map((pair) => Number.parseInt(pair, 16));
}

test("each house has an emblem of its own", () => {
  const shapes = [...HOUSES, "unheard-of"].map((house) => iconPath(house).d);
  assert.equal(new Set(shapes).size, 17);
});

test("white type can be read on each house's colour", () => {
  for (const house of HOUSES) {
    const [red, green, blue] = colourOf(house).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
    assert.ok(1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05) > 4.25, house);
  }
});

test("no two houses have nearly the same colour", () => {
  for (const [index, house] of HOUSES.entries()) {
    for (const other of HOUSES.slice(0, index)) {
      const apart = Math.hypot(...colourOf(house).map((value, channel) => value - colourOf(other)[channel]));
      assert.ok(apart > 40, `${house} and ${other}`);
    }
  }
});
