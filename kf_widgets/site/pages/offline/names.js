// The names that the tabs and the service worker share.

/** With this header a tab asks for a page of its own version. */
export const VERSION_HEADER = "Kf-Version";

/**
 * The name of a version's cache, and of the lock that each tab holds while it runs that version.
 * @param {string} root
 * @param {string} version
 */
export const keptAs = (root, version) => `kf-site ${root} ${version}`;
