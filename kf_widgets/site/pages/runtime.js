// Loads Pyodide from any static host, including one that doesn't know what .mjs and .wasm files are.
import { DownloadFailed, fetched } from "./fetching.js";

/**
 * @param {string} address
 * @param {string} type
 */
async function fetchAs(address, type) {
  const body = await (await fetched(address)).blob().catch((error) => {
    throw new DownloadFailed(`${address}: ${error}`);
  });
  return new Blob([body], { type });
}

/** @param {string} address */
const importScript = (address) =>
  import(address).catch(async () => import(URL.createObjectURL(await fetchAs(address, "text/javascript"))));

/**
 * Pyodide never ends if its WebAssembly can't be compiled.
 * @param {(error: unknown) => void} onFailure
 */
function watchCompiling(onFailure) {
  const { instantiateStreaming } = WebAssembly;
  const headers = { "Content-Type": "application/wasm" };
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const response = await source;
    const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
    const compiling = instantiateStreaming(isTyped ? response : new Response(response.body, { headers }), imports);
    // A TypeError is the download's failure, which fetching.js tells.
    compiling.catch((error) => error instanceof TypeError || onFailure(error));
    return compiling;
  };
}

/**
 * @param {string} indexURL
 * @param {string} stdLibURL
 * @param {object} lockFileContents
 * @returns {Promise<any>}
 */
export async function loadPython(indexURL, stdLibURL, lockFileContents) {
  const scripts = ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => importScript(indexURL + name));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(scripts);
  return new Promise((resolve, reject) => {
    watchCompiling(reject);
    loadPyodide({ indexURL, stdLibURL, lockFileContents, createPyodideModule }).then(resolve, reject);
  });
}
