// The worker's downloads, and how much of them has arrived.

export class DownloadFailed extends Error {}

const plainFetch = fetch;

/**
 * @param {RequestInfo | URL} address
 * @param {RequestInit} [options]
 */
async function fetchOrFail(address, options) {
  const response = await plainFetch(address, options).catch((error) => {
    throw new DownloadFailed(`${address}: ${error}`);
  });
  if (!response.ok) throw new DownloadFailed(`${address}: ${response.status}`);
  return response;
}

let current = fetchOrFail;

/** @type {typeof fetch} */
export const fetched = (address, options) => current(address, options);

/**
 * Counts all that is fetched until `work` is done. Pyodide does its own fetching, and never ends if that fails.
 * @template T
 * @param {() => Promise<T>} work
 * @param {(bytes: number) => void} onProgress
 * @returns {Promise<T>}
 */
export function counting(work, onProgress) {
  let arrived = 0;
  /** @param {Response} response */
  async function count(response) {
    const reader = response.body?.getReader();
    for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
      arrived += piece.value.length;
      onProgress(arrived);
    }
  }

  self.fetch = fetched;
  return new Promise((resolve, reject) => {
    current = (address, options) => {
      const response = fetchOrFail(address, options);
      // A copy is counted, because the browser keeps compiled WebAssembly only for the response itself.
      response.then((each) => count(each.clone())).catch((error) => reject(new DownloadFailed(String(error))));
      return response;
    };
    work().then(resolve, reject);
  }).finally(() => {
    current = fetchOrFail;
  });
}
