// A card's face at any size, with the tokens that lie on it. It shows as much as its size lets one read.
import { picture } from "./art.js";
import { clamp, h } from "../base/dom.js";
import { fit, FONT, LEADING, measure, slashed } from "./fit.js";
import { icon } from "../base/icons.js";
import { addedIcons, badges, emblemOf, hiddenCard, markNames, marksInWords } from "./marks.js";

/** A token's name also names its icon and its colour. One that has neither gets a star on teal. */
function tokens(card) {
  const all = Object.entries(card.tokens).map(([name, { label, value }]) =>
    h(`span.kf-token.kf-token-${name}`, { "data-token": name, title: label }, icon(name), value !== true && value));
  return h("span.kf-tokens", { is: { several: all.length > 2, many: all.length > 4 } }, all);
}

function stat(name, value, printed, left = value) {
  return h(`span.kf-stat.kf-stat-${name}`, { "data-stat": name, is: { raised: value > printed, lowered: value < printed } },
    icon(name), h("b", { is: { spent: left !== value } }, left, left !== value && h("small", {}, `/${value}`)));
}

/** A word that is wider than its line, which has `room` ems, is squeezed into it. */
function squeezed(text, room, weight) {
  const words = text.split(/( )/);
  if (words.every((word) => measure(word, weight) <= room)) return text;
  return words.map((word) => {
    const width = measure(word, weight);
    return width <= room ? word : h("span.kf-squeezed", { style: `width:${width}em;margin-right:${room - width}em;scale:${room / width} 1` }, word);
  });
}

/** "Play/Fight/Reap:" can be wider than a card, and a browser would break it in the middle of a word. */
const breakable = (text, room, weight) =>
  slashed(text).map((piece, index) => [index > 0 && h("wbr", { key: index }), squeezed(piece, room, weight)]);

/** "Play: Draw a card." with its trigger in bold. */
export const ability = (line) => abilityWithin(line, Infinity);

function abilityWithin(line, room) {
  const [, trigger, rest] = line.match(/^([^\s.:]+(?: [^\s.:]+){0,2}:)( .*)$/s) ?? [];
  return h("span.kf-line", {}, trigger ? [h("b", {}, breakable(trigger, room, 700)), breakable(rest, room, 400)] : breakable(line, room, 400));
}

function textBox(card, width, room, max) {
  const keywords = keywordLine(card);
  const lines = width >= 84 ? card.text : [];
  const paragraphs = [keywords, ...lines].filter(Boolean);
  if (!paragraphs.length) return null;
  const [sides, ends] = width < 84 ? [4, 4] : [16, 6];
  const box = { width: width - sides, height: room - ends, min: 9, squeezes: true };
  // Keywords are bold, and so wider than the rest.
  const { size, fits } = fit(paragraphs, { ...box, max: fit([keywords], { ...box, max, weight: 700 }).size, weight: 500 });
  if (!fits && !lines.length) return null;
  const ems = (width - (width < 84 ? 4 : 14)) / size;
  return h("span.kf-text", { style: `font-size:${size}px;max-height:${room}px`, is: { cut: !fits } },
    keywords && h("b.kf-line", {}, squeezed(keywords, ems, 700)), lines.map((line) => abilityWithin(line, ems)));
}

/** A word that is too long even in small type is squeezed, which reads better than breaking it. */
function titleStyle(title, room) {
  for (let squeeze = 1; ; squeeze += 0.1) {
    const { size, fits } = fit([title], { ...room, width: room.width * squeeze, weight: 700 });
    if (fits && squeeze === 1) return `font-size:${size}px`;
    if (fits || squeeze > 3) return `font-size:${size}px;width:${squeeze * 100}%;scale:${1 / squeeze} 1`;
  }
}

export const typeAndTraits = (card) => [card.type_name, ...card.traits].join(" · ");

/** The keywords that it has now, as one line. */
export const keywordLine = (card) => card.keywords.map((keyword) => keyword.name).join(", ");

/** The fullest name of its type that fits on one line, if any does. */
function kindIn(names, width, max) {
  const tried = names.filter(Boolean).map((name) => ({ name, ...fit([name], { width, height: 14, min: 8.5, max, weight: 600 }) }));
  const best = tried.find(({ fits }) => fits);
  return best && h("span.kf-kind", { style: `font-size:${best.size}px` }, best.name);
}

function measures(card, width, height, grow) {
  const narrow = width < 84;
  const tile = narrow && height < 66;
  const unit = clamp(Math.min(width / 9.5, height / 11.5), narrow && width >= 54 && !tile ? 10 : 9, 17 * grow);
  const titleRoom = narrow ? { width: width - 6, height: height < 80 ? 23 : 36, min: 8.5, max: width < 64 ? 10 : 11 }
    : { width: width - unit * 1.6 - 16, height: Math.max(unit * 1.75, 23), min: 8.5, max: Math.round(unit) };
  const tall = !narrow && height >= 150;
  // A creature's marks and added icons stand above its numbers.
  const leastArt = unit * (card.power != null && (card.marks || card.added) ? 3.7 : 2.9);
  const brief = narrow && fit([card.bare_title ?? card.title], { ...titleRoom, height: 26, min: titleRoom.max, weight: 700 }).fits;
  const room = height - (brief ? 23 : titleRoom.height) - (tall ? 14 : 0) - Math.max(leastArt, height * 0.24) - 7;
  return { narrow, tile, unit, titleRoom, tall, room };
}

function textFits(card, width, height, size) {
  const paragraphs = [keywordLine(card), ...card.text].filter(Boolean);
  return fit(paragraphs, { width: width - 16, height: measures(card, width, height, 1).room - 6, min: size, max: size, weight: 500 }).fits;
}

/** The least width, from `width` up to `most`, at which the card's whole text fits. */
export function widthToRead(card, width, height, most) {
  let enough = width;
  while (enough < most && !textFits(card, enough, height, 9)) enough = Math.min(enough + 8, most);
  return enough;
}

/** The least height, from `height` up, at which the card's whole text fits in type of a readable size. */
export function heightToRead(card, width, height) {
  let enough = height;
  while (enough < height * 1.6 && !textFits(card, width, enough, 10)) enough += 8;
  return enough;
}

/** `grow` lets the type pass its usual size, on a large screen. */
export function face(card, words, width, height, grow = 1) {
  const { narrow, tile, unit, titleRoom, tall, room } = measures(card, width, height, grow);
  const title = card.bare_title ?? card.title;
  const kinds = [card.type_name, card.bare_type];
  const betweenNumbers = width - 16 - (card.power == null ? 0 : unit * 3.6);
  const text = !tile && textBox(card, width, narrow ? Math.min(room, 28) : room, narrow ? 9 : clamp(Math.round(unit - 2.5), grow > 1 ? 12 : 11, Math.round(14 * grow)));
  const style = `width:${width}px;height:${height}px;font:${unit}px/${LEADING} ${FONT}`;
  return h("span.kf-face", { style, "data-house": card.house, "data-type": card.type, "data-marks": markNames(card), is: { narrow, tile, armored: card.armor > 0 }, "aria-hidden": true },
    h("span.kf-title", { style: narrow ? null : `min-height:${titleRoom.height}px` },
      !narrow && h("span.kf-emblem", {}, icon(emblemOf(card))),
      h("span", {}, h("span", { style: titleStyle(title, titleRoom) }, title))),
    h("span.kf-art", { style: `background-image:${picture(card)}` },
      h("span.kf-corner", {},
        narrow && !tile && !(text && card.power != null && height < 84) && h("span.kf-emblem", {}, icon(emblemOf(card))),
        badges(card),
        card.house_rule && h("span.kf-house-rule", { title: card.house_rule }, icon("edit")),
        card.bonus > 0 && h("span.kf-bonus", { "data-stat": "bonus" }, icon("aember"), card.bonus),
        addedIcons(card)),
      tall && hiddenCard(card),
      !narrow && !tall && kindIn(kinds, betweenNumbers, 8.5),
      tokens(card),
      card.power != null && stat("power", card.power, card.printed_power),
      card.armor > 0 && stat("armor", card.armor, card.printed_armor, card.armor_left)),
    tall && kindIn([typeAndTraits(card), ...kinds], width - 10, Math.min(Math.round(unit), 11)),
    text);
}

/** What the numbers and tokens on a card say, as [symbol, words]. */
export function facts(card, words) {
  const said = (name, value) => `${words[`card.${name}`]}: ${value}`;
  const changed = (now, printed) => (now === printed ? now : `${now} (${words["card.printed"]} ${printed})`);
  return [
    card.house_rule && ["edit", card.house_rule],
    card.power != null && ["power", said("power", changed(card.power, card.printed_power))],
    card.armor > 0 && ["armor", said("armor", changed(card.armor, card.printed_armor))],
    card.armor_left !== card.armor && ["armor", said("armor_left", card.armor_left)],
    card.bonus > 0 && ["aember", said("bonus", card.bonus)],
    ...marksInWords(card),
    ...Object.entries(card.tokens).map(([name, { label, value }]) => [name, value === true ? label : `${label}: ${value}`]),
  ].filter(Boolean);
}

/** The whole card in words, for a screen reader. */
export function describe(card, words) {
  const keywords = card.keywords.map((keyword) => keyword.name);
  const parts = [card.title, card.house_name, card.type_name, ...facts(card, words).map(([, text]) => text), ...keywords];
  return [`${parts.join(", ")}.`, ...card.text].join(" ");
}

/** What stands beside an enlarged card: its house, its numbers, and what its keywords mean. */
export function notes(card, words, rule) {
  const meanings = [...card.keywords, ...card.terms, ...(card.states ?? [])];
  return h("div.kf-notes", {},
    h("ul.kf-facts", {}, [[card.house, card.house_name], ...facts(card, words)].map(([symbol, text]) =>
      h("li", {}, icon(symbol), text))),
    meanings.map((meaning) => h("p.kf-meaning", {}, h("b", {}, meaning.name), rule(meaning.rule).text)));
}
