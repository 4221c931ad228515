// What is typed in a picker's box outlasts a reload or a change of language, for as long as the tab is open.

/** @param {string} name Tells the pickers of one page apart. */
export function draftOf(name) {
  const key = `kf-deck-list/${location.pathname.split("/").pop()}/${name}`;
  return {
    kept() {
      try {
        return sessionStorage.getItem(key) ?? "";
      } catch {
        return "";
      }
    },

    /** @param {string} text */
    keep(text) {
      try {
        sessionStorage.setItem(key, text);
      } catch {
        // The browser forbids storage, or has no room. The text is still in the box.
      }
    },
  };
}
