// Letters that are typed anywhere in the lab, while a position is being built, go to its search box.

/** @param {HTMLElement} root */
export function typeIntoSearch(root) {
  root.addEventListener("keydown", (event) => {
    const inField = event.target instanceof Element && event.target.matches("input, select, textarea");
    const isLetter = /^\p{L}$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
    const box = root.querySelector("[data-do=search]");
    if (isLetter && !inField && box instanceof HTMLElement) box.focus({ preventScroll: true });
  });
}
