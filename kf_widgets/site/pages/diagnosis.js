// Why Python has failed. Its own error seldom says, so the files are compared with what the build wrote.

/**
 * @typedef {object} Ending
 * @property {string} cause It names one of the page's words.
 * @property {string} details
 * @property {string[]} [faulty] Addresses of which the browser may keep a bad copy.
 */

const PATIENCE = 5000;
const DIGESTS = new URL("digests.json", import.meta.url).href;

/**
 * @param {string} address
 * @param {string | null} integrity
 * @param {AbortSignal} signal
 * @returns {Promise<string | null>} A cause. Null if it is sound, or if its download fails, which proves nothing.
 */
async function faultOf(address, integrity, signal) {
  try {
    const response = await fetch(address, { signal });
    if (response.status === 404) return "missing_file";
    if (!response.ok) return "server_failed";
    const body = await response.blob();
    if (!integrity) return null;
    // Unlike crypto.subtle, this works without HTTPS.
    const copy = URL.createObjectURL(body);
    const isSound = await fetch(copy, { integrity }).then(Boolean, () => false);
    URL.revokeObjectURL(copy);
    return isSound ? null : "damaged_file";
  } catch {
    return null;
  }
}

/**
 * @param {Ending} seen
 * @returns {Promise<Ending>}
 */
export async function diagnose(seen) {
  const stopping = new AbortController();
  const { signal } = stopping;
  setTimeout(() => stopping.abort(), PATIENCE);
  /** @type {Record<string, string>} */
  const digests = await fetch(DIGESTS, { signal })
    .then((response) => response.json())
    .catch(() => ({ [DIGESTS]: null }));
  const checks = Object.entries(digests).map(async ([name, digest]) => {
    const address = new URL(name, DIGESTS).href;
    return { address, cause: await faultOf(address, digest, signal) };
  });
  const faults = (await Promise.all(checks)).filter((each) => each.cause);
  const faulty = faults.map((each) => each.address);
  return { cause: faults[0]?.cause ?? seen.cause, details: [...faulty, seen.details].join("\n"), faulty };
}

/** @param {Ending["faulty"]} faulty */
export async function startAgain(faulty = []) {
  const renew = async (/** @type {string} */ address) => (await fetch(address, { cache: "reload" })).blob();
  await Promise.allSettled(faulty.map(renew));
  location.reload();
}
