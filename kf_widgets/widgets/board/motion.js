// Shows what a move changed: cards glide, attackers lunge, numbers float up, and the steps pass by.
import { boxIn } from "../base/dom.js";

const GLIDE = { duration: 380, easing: "cubic-bezier(.2,.8,.2,1)" };
const STEP_TIME = 480;

const still = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
const centre = (box) => [box.x + box.width / 2, box.y + box.height / 2];
const towards = (from, to, share = 1) =>
  `translate(${centre(to).map((end, axis) => `${(end - centre(from)[axis]) * share}px`).join()})`;

/** Where each card on the table is. */
export function survey(root) {
  const cards = [...root.querySelectorAll(".kf-half .kf-card")];
  return new Map(cards.map((card) => [Number(card.dataset.handle), { card, box: boxIn(root, card) }]));
}

function pileHolding(root, view, handle) {
  for (const [player, side] of view.sides.entries()) {
    const zone = Object.keys(side.zones).find((name) => side.zones[name].includes(handle));
    const pile = zone && root.querySelector(`[data-player="${player}"] [data-pile="${zone}"]`);
    if (pile) return boxIn(root, pile);
  }
  return null;
}

function briefly(layer, element, box, frames, timing) {
  Object.assign(element.style, { position: "absolute", left: `${box.x}px`, top: `${box.y}px` });
  layer.append(element);
  const animation = element.animate(frames, { fill: "both", ...timing });
  animation.onfinish = animation.oncancel = () => element.remove();
}

function float(layer, box, kind, amount) {
  if (!amount) return;
  const label = Object.assign(document.createElement("span"), { className: `kf-float kf-float-${kind}` });
  label.textContent = amount > 0 ? `+${amount}` : `−${-amount}`;
  const [x, y] = centre(box);
  const frames = { opacity: [0, 1, 1, 1, 0], transform: ["translate(-50%,-20%) scale(.6)", "translate(-50%,-110%) scale(1.1)"] };
  briefly(layer, label, { x, y: Math.max(y, 40) }, frames, { duration: 1300, easing: "ease-out" });
}

/** A card that has left the table lingers for a moment, then flies to its pile. */
function depart(layer, { card, box }, pile) {
  const ghost = Object.assign(document.createElement("span"), { className: card.className });
  ghost.style.cssText = card.style.cssText;
  ghost.append(card.firstChild.cloneNode(true));
  for (const part of ghost.querySelectorAll("[data-token], [data-stat]")) {
    delete part.dataset.token;
    delete part.dataset.stat;
  }
  const transform = `${towards(box, pile ?? box)} scale(.15)`;
  briefly(layer, ghost, box, [{ opacity: 1 }, { opacity: 0.3, transform }], { duration: 450, delay: 300, easing: "ease-in" });
}

export function animate(root, before, previous, view) {
  if (still()) return;
  const layer = root.querySelector(".kf-motion");
  // All is measured before anything moves, or the page would be laid out again for each measure.
  const after = survey(root);
  const changes = [];
  view.sides.forEach((side, player) => {
    for (const name of ["aember", "keys", "chains"]) {
      const change = side[name] - previous.sides[player][name];
      const counter = root.querySelector(`[data-player="${player}"] [data-part="${name}"]`);
      if (change) changes.push({ counter, box: boxIn(root, counter), name, change });
    }
  });
  for (const [handle, { card, box }] of after) {
    const from = before.get(handle)?.box ?? pileHolding(root, previous, handle);
    const slot = card.parentElement;
    if (!from) slot.animate({ opacity: [0, 1], transform: ["scale(.7)", "none"] }, GLIDE);
    else if (Math.hypot(from.x - box.x, from.y - box.y) > 2) slot.animate({ transform: [towards(box, from), "none"] }, GLIDE);
    const [old, now] = [previous.card(handle), view.card(handle)];
    if (before.has(handle)) float(layer, box, "damage", (old.tokens.damage?.value ?? 0) - (now.tokens.damage?.value ?? 0));
  }
  for (const [handle, place] of before) {
    if (!after.has(handle)) depart(layer, place, pileHolding(root, view, handle));
  }
  const seen = previous.log.at(-1)?.number ?? -1;
  for (const { cards } of view.log.filter((line) => line.number > seen && line.kind === "attacked")) {
    const [attacker, target] = [after.get(cards[0]), before.get(cards[1])];
    if (attacker && target) {
      attacker.card.animate({ transform: ["none", towards(attacker.box, target.box, 0.45), "none"] }, { duration: 420, easing: "ease-in-out" });
    }
  }
  for (const { counter, box, name, change } of changes) {
    counter.animate({ transform: ["none", "scale(1.3)", "none"] }, 600);
    float(layer, box, name, change);
  }
}

/** The engine runs through steps 4, 5 and 1 at once; this names them in turn, then null. Gives a way to stop. */
export function passSteps(view, show) {
  const passed = [view.steps[3].id, view.steps[4].id, view.steps[0].id, null];
  const timers = passed.map((step, index) => setTimeout(() => show(step), index * STEP_TIME));
  return () => timers.forEach(clearTimeout);
}
