// `npm run types`: tsc, except that it is silent on the scripts that biome.json exempts. tsc's own "exclude" can't do
// that for a script that a checked one imports.
import { readFileSync } from "node:fs";
import { relative, sep } from "node:path";
import ts from "typescript";

/** @type {string[]} */
const includes = JSON.parse(readFileSync("biome.json", "utf8")).files.includes;

/** @param {ts.Diagnostic} fault */
const isExempt = ({ file }) => file && includes.includes(`!${relative(".", file.fileName).replaceAll(sep, "/")}`);

const config = ts.parseJsonConfigFileContent(JSON.parse(readFileSync("tsconfig.json", "utf8")), ts.sys, ".");
const program = ts.createProgram(config.fileNames, config.options);
const faults = [...config.errors, ...ts.getPreEmitDiagnostics(program)].filter((fault) => !isExempt(fault));

process.stderr.write(ts.formatDiagnostics(faults, ts.createCompilerHost(config.options)));
process.exitCode = faults.length ? 1 : 0;
