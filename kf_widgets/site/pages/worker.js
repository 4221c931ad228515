// Starts Python, and passes it the page's requests one at a time. Being in a worker, it never holds up the page.
/** @import { Contents, Report, Request } from "./messages.js" */
import { counting, DownloadFailed, fetched } from "./fetching.js";
import { packedFiles } from "./packs.js";
import { loadPython } from "./runtime.js";
import { startSaving } from "./saving.js";

const FIRST_PACK = "first.zip";
const START = `
import sys
sys.dont_write_bytecode = True
sys.path[1:] = ["/app", *sys.path[1:], "/standard"]
from kf_widgets.site.kernel.requests import BrowserKernel
BrowserKernel`;

/** @param {string} name */
const beside = (name) => new URL(name, import.meta.url).href;
/** @param {Report} report */
const tell = (report) => postMessage(JSON.stringify(report));
/** @type {(cause: string, error: unknown) => void} */
const end = (cause, error) => tell({ type: "ended", cause, details: String(error) });
const saving = startSaving(
  (report) => postMessage(report),
  () => inTurn(async () => saving.around((await started).kernel, () => {})),
);

async function start() {
  /** @type {Contents} */
  const contents = await (await fetched(beside("contents.json"))).json();
  const files = packedFiles(contents.packs, (error) => end("download_failed", error));
  const [python] = await counting(
    () =>
      Promise.all([
        loadPython(beside(`../${contents.runtime}/`), beside("python_stdlib.zip"), contents.lock),
        files.unpackAhead(FIRST_PACK),
      ]),
    (bytes) => tell({ type: "progress", share: Math.min(1, bytes / contents.bytes_to_start) }),
  );
  files.createIn(python.FS);
  const kernel = python.runPython(START)(saving.post, "/course");

  // So that a lost connection, or a new version on the server, can't take from an open page what it may yet need.
  async function fetchTheRest() {
    for (const pack of Object.keys(contents.packs)) await files.fetchAhead(pack).catch(() => {});
  }

  return { kernel, fetchTheRest };
}

const started = start();
started.catch((error) => {
  if (error instanceof DownloadFailed) end("download_failed", error);
  else end(error?.name === "PythonError" ? "python_failed" : "start_failed", error);
});

/** @param {Request} request */
async function answer(request) {
  const { kernel, fetchTheRest } = await started;
  if (request[0] === "fetch_the_rest") {
    fetchTheRest();
    return tell({ type: "answer" });
  }
  try {
    const click = request[0] === "tell";
    const value = await saving.around(kernel, () => kernel.answer(JSON.stringify(request)), { click });
    tell({ type: "answer", value: JSON.parse(value) });
  } catch (error) {
    if (Object(error).pyodide_fatal_error) end("crashed", error);
    else tell({ type: "answer", error: String(error) });
  }
}

let queue = Promise.resolve();
/** @param {() => Promise<void>} task */
function inTurn(task) {
  // A failed start has been told already.
  queue = queue.then(task).catch(() => {});
}
self.onmessage = ({ data }) => inTurn(() => answer(data));
