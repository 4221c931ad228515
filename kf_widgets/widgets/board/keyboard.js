// Playing without a mouse: arrow keys, and where the focus goes when the board changes.

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// What most likely comes next, best first.
const NEXT = [
  '.kf-tray [data-state="target"]', '[data-state="target"]', "[data-option]", ".kf-guide .is-primary",
  '.kf-answer[aria-disabled="false"]', ".kf-band .is-primary", '[data-state="able"]', ".kf-band button", ".kf-prompt",
];

function centre(element) {
  const box = element.getBoundingClientRect();
  return [box.left + box.width / 2, box.top + box.height / 2];
}

/** Moves the focus to the nearest button in the arrow's direction, within the open panel if there is one. */
export function moveFocus(event) {
  const direction = DIRECTIONS[event.key];
  const area = event.target.closest(".kf-reader, .kf-menu, .kf-tray, .kf-guide, .kf-log, .kf-table, .kf-lab");
  if (!direction || !area || event.defaultPrevented || event.target.matches("input, select, textarea")) return;
  event.preventDefault();
  const [x, y] = centre(event.target);
  const distance = (button) => {
    const [dx, dy] = centre(button).map((value, axis) => value - [x, y][axis]);
    const ahead = dx * direction[0] + dy * direction[1];
    const aside = Math.abs(dx * direction[1] + dy * direction[0]);
    return ahead > 4 ? ahead + aside * (direction[0] ? 6 : 0.3) : Infinity;
  };
  const reachable = [...area.querySelectorAll("button")].filter((button) => distance(button) < Infinity);
  reachable.sort((a, b) => distance(a) - distance(b))[0]?.focus();
}

export const byKey = (key) => `[data-key="${CSS.escape(key)}"]`;

/** Focuses the first of `selectors` that is on the board, or else what comes next in the game. */
export function focusOn(root, selectors) {
  for (const selector of [...selectors, ...NEXT]) {
    const element = root.querySelector(selector);
    if (element) return element.focus({ preventScroll: true });
  }
}
