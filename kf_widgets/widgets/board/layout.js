// Shares the table out among the rows, and each row among its cards.
import { clamp } from "../base/dom.js";

export const HEIGHT = 540;
const FIXED = 2 * 38 + 58; // the players' bars and the middle band
const MARGIN = 10;
const ROW_PADDING = 12;
const SHELF = 26;
const EMPTY_ROW = 62;
const TALLEST = 204;
const HAND_LABEL = 10;
const ARTIFACT_GAP = 22;

export function columns(width, view) {
  if (width < 680) return { stacked: true, table: width, side: width };
  const crowded = view.sides.some((side) => side.zones.battleline.length > 8);
  const side = view.guide ? clamp(width * 0.3, 256, 330) : clamp(width * (crowded ? 0.19 : 0.24), 160, 280);
  return { stacked: false, table: width - Math.round(side), side: Math.round(side) };
}

/** The size of a row's cards. They grow almost square to make room for text, and narrow as the row fills. */
function cardSize(cards, room, rowHeight, mayTurn) {
  const height = Math.floor(Math.min(rowHeight - ROW_PADDING, TALLEST));
  const gap = cards.length > 8 ? 3 : 8;
  const free = room - gap * Math.max(cards.length - 1, 0);
  const widest = Math.floor(clamp(height * 0.74, clamp(height * 1.05, 138, 144), 160));
  const turned = mayTurn ? cards.filter((card) => card?.tokens.exhausted).length : 0;
  // A card on its side needs its height in width. Where that would squeeze the rest, it only tilts.
  const turning = Math.min(widest, free / Math.max(cards.length, 1), (free - turned * height) / Math.max(cards.length - turned, 1));
  if (turning >= Math.min(widest, 84)) return { width: Math.floor(turning), height, gap, turns: true };
  const width = Math.floor(clamp(free / cards.length, 40, widest));
  return { width, height: Math.min(height, Math.round(width * 2.3)), gap, turns: false };
}

/** For each player, the height of the hand's row and of the battleline's, and the size of the cards in them. */
export function rows(tableWidth, view) {
  const room = tableWidth - 2 * MARGIN;
  const plans = view.sides.map((side, player) => {
    const { battleline, artifacts, hand, playing } = side.zones;
    const shelved = artifacts.length > 0 && (battleline.length + artifacts.length) * 92 + ARTIFACT_GAP > room;
    const showsHand = hand.some(Boolean) && (player === view.bottom || player === view.active);
    const held = showsHand ? hand : [];
    // A card that is being played stands beside the hand that it came from.
    return { shelved, held, line: shelved ? battleline : [...battleline, ...artifacts], hand: [...held, ...playing] };
  });
  const count = (test) => plans.filter(test).length;
  const filled = count((plan) => plan.line.length) + count((plan) => plan.hand.length);
  const empty = count((plan) => !plan.line.length);
  const free = HEIGHT - FIXED - SHELF * count((plan) => plan.shelved);
  const share = Math.min((free - EMPTY_ROW * empty) / Math.max(filled, 1), TALLEST + ROW_PADDING);
  const spare = (free - share * filled) / Math.max(empty, 1);
  return plans.map((plan, player) => {
    const places = view.places(player).length;
    const beside = !plan.shelved && view.sides[player].zones.artifacts.length ? ARTIFACT_GAP : 0;
    // In a full row, the places for a new creature are wedged over the gaps and take almost no room.
    const wedged = plan.line.length * 60 + places * 42 > room;
    const placeWidth = wedged ? 18 : places > 2 ? 34 : 64;
    const lineRoom = room - beside - (wedged ? Math.min(places, 1) * 16 : places * (placeWidth + 8));
    const handRoom = room - 2 * HAND_LABEL - (plan.hand.length > plan.held.length ? ARTIFACT_GAP : 0);
    return {
      shelved: plan.shelved,
      held: plan.held,
      wedged,
      placeWidth,
      lineHeight: plan.line.length ? share : spare,
      line: cardSize(plan.line.map(view.card), lineRoom, share, true),
      handHeight: plan.hand.length ? share : 0,
      hand: cardSize(plan.hand, handRoom, share, false),
    };
  });
}
