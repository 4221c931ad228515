// The browser's copies of the site: a cache for each version, which holds only files that have their right digests.
/** @import { Version } from "./types.js" */
import { keptAs } from "./names.js";

const DOWNLOADS_AT_ONCE = 4;

/**
 * @param {Response | undefined} response
 * @param {string} digest
 * @returns {Promise<Response | undefined>} A new one, since a browser refuses a page that remembers a redirect.
 */
async function checked(response, digest) {
  if (!response?.ok) return;
  const bytes = await response.arrayBuffer();
  const found = [...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))];
  if (found.map((byte) => byte.toString(16).padStart(2, "0")).join("") !== digest) return;
  return new Response(bytes, { headers: response.headers });
}

/**
 * @param {string} root
 * @param {Version} own
 */
export function copiesOfSite(root, own) {
  const prefix = keptAs(root, "");

  /** The oldest is first. */
  async function versions() {
    return (await caches.keys()).filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
  }

  /** @type {(version: string, path: string) => Promise<Response | undefined>} */
  const read = (version, path) => caches.match(root + path, { cacheName: keptAs(root, version), ignoreVary: true });

  /**
   * From the nearest place that has it: another version, what the page has fetched, the host, or past a stale CDN.
   * @param {string} path
   * @param {string} digest
   */
  async function obtain(path, digest) {
    const sources = [
      ...(await versions()).map((version) => () => read(version, path.replace(own.name, version))),
      () => fetch(root + path, { cache: "force-cache" }),
      () => fetch(`${root}${path}?${own.name}`, { cache: "no-store" }),
    ];
    for (const source of sources) {
      const file = await checked(await source(), digest);
      if (file) return file;
    }
    throw new Error(`${path} is missing on the host, or is not of the version ${own.name}.`);
  }

  /** Stores what this version still lacks. If that fails, what has arrived stays for the next try. */
  async function complete() {
    const cache = await caches.open(keptAs(root, own.name));
    const stored = new Set((await cache.keys()).map(({ url }) => new URL(url).pathname));
    const lacking = Object.entries(own.files).filter(([path]) => !stored.has(root + path));
    async function work() {
      for (let next = lacking.pop(); next; next = lacking.pop()) await cache.put(root + next[0], await obtain(...next));
    }
    const results = await Promise.allSettled(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
    const errors = results.flatMap((result) => (result.status === "rejected" ? [result.reason] : []));
    // The user's own files need the room more.
    if (errors.some((error) => error.name === "QuotaExceededError")) await caches.delete(keptAs(root, own.name));
    if (errors.length) throw errors[0];
  }

  /**
   * @param {string} path
   * @param {string | null} wanted The version to try first.
   */
  async function find(path, wanted) {
    const file = (wanted && (await read(wanted, path))) || (await read(own.name, path));
    if (file || Object.hasOwn(own.files, path)) return file;
    const others = await Promise.all((await versions()).map((version) => read(version, path)));
    return others.find(Boolean);
  }

  /** Those before this one that no tab runs. A later one is a download to be resumed. */
  async function dropUnused() {
    const { held = [] } = await navigator.locks.query();
    const all = await versions();
    const earlier = all.slice(0, Math.max(0, all.indexOf(own.name))).map((version) => keptAs(root, version));
    for (const name of earlier) if (!held.some((lock) => lock.name === name)) await caches.delete(name);
  }

  return { complete, find, dropUnused };
}
