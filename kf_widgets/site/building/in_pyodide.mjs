// node in_pyodide.mjs PYODIDE ROOT SCRIPT JOB: runs in_pyodide.py on the files that the browser will have.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodide = "", root = "", script = "", job = ""] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodide, "pyodide.mjs")).href);
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/root", root);
try {
  python.runPython(readFileSync(script, "utf8"));
  console.log(python.globals.get("main")(job));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
