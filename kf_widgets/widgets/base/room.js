// The height that a page offers to the boards in it.

// A board needs this much, even if the page must then scroll.
const LEAST_ROOM = 520;

/**
 * @param {HTMLElement} el
 * @param {number} height
 * @returns {boolean} Whether the offer has changed. If so, boards that are already drawn need a "resize" event.
 */
export function offerRoom(el, height) {
  const room = `${Math.max(LEAST_ROOM, Math.floor(height))}px`;
  if (el.style.getPropertyValue("--kf-room") === room) return false;
  el.style.setProperty("--kf-room", room);
  return true;
}
