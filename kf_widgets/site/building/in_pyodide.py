"""Run under Node.js by the very Python that the browser gets, since bytecode differs between versions."""

from __future__ import annotations

import importlib.util
import json
import marshal
import sys
from pathlib import Path
from typing import Any

ROOT = Path("/root")
STANDARD = ROOT / "standard"


def _rehearse(path: str, code: list[str]) -> set[Path]:
    """The files that a page reads before its boards are drawn."""
    opened: set[Path] = set()

    def hear(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and isinstance(arguments[0], str | Path):
            opened.add(Path(arguments[0]))

    def fail_on_failure(message: str) -> None:
        if json.loads(message).get("failed"):
            raise RuntimeError(json.loads(message)["text"])

    sys.addaudithook(hear)
    sys.path.insert(0, str(ROOT / "app"))
    sys.dont_write_bytecode = True
    from kf_widgets.site.kernel.requests import BrowserKernel

    kernel = BrowserKernel(fail_on_failure, ROOT / "course")
    kernel.open(path, "")
    kernel.chapter(path, [{"code": cell} for cell in code])
    for cell in code:
        kernel.run(cell)
    modules = (str(getattr(module, "__file__", "")) for module in [*sys.modules.values()])
    return opened | {STANDARD / file.partition(".zip/")[2] for file in modules if ".zip/" in file}


def _compiled(source: Path) -> Path:
    """Bytecode is imported from where its source was, if the source is gone."""
    name = source.relative_to(ROOT).as_posix()
    # Nobody reads a library's docstrings in the browser, and they are a tenth of its size.
    optimize = 0 if name.startswith(("app/kf_widgets/", "standard/_pyodide/")) else 2
    code = compile(source.read_bytes(), name, "exec", dont_inherit=True, optimize=optimize)
    target = source.with_suffix(".pyc")
    target.write_bytes(importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
    source.unlink()
    return target


def main(job: str) -> str:
    used = {path for path in _rehearse(**json.loads(job)) if path.is_relative_to(ROOT) and path.is_file()}
    # The rest of the standard library is hardly ever imported, and is smaller as source.
    for source in [path for path in sorted(ROOT.rglob("*.py")) if path in used or not path.is_relative_to(STANDARD)]:
        target = _compiled(source)
        used |= {target} if source in used else set()
    return json.dumps(sorted(path.relative_to(ROOT).as_posix() for path in used))
