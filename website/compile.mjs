// The steps of the build that need Node: `node compile.mjs FOLDER`. A .pyc file suits only the Python that made it.

import { readFileSync, writeFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { loadPyodide } from "pyodide";

const folder = process.argv[2];
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/build", folder);
pyodide.runPython(`
import py_compile
from pathlib import Path

for source in list(Path("/build").rglob("*.py")):
    name = str(source).removeprefix("/build/")
    # The standard library can do without its docstrings. Ours are lines of help.
    optimize = 2 if name.startswith("stdlib/") else 0
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(source, f"{source}c", name, True, optimize, unchecked)
    source.unlink()
`);

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
const withMargin = readFileSync(`${folder}/chili.svg`, "utf8").replace("0 0 24 24", "-8 -8 40 40");
const icon = new Resvg(withMargin, { background: "#fffdf7", fitTo: { mode: "width", value: 512 } });
writeFileSync(`${folder}/icon.png`, icon.render().asPng());
