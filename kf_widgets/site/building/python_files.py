"""Python's files for the browser: gathered, compiled, and packed so that a page fetches only what it needs."""

from __future__ import annotations

import json
import shutil
import tarfile
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath

import kf_widgets
from kf_widgets.cards.sets import ALL_SETS, FIRST_SETS
from kf_widgets.launcher import content
from kf_widgets.site.building import programs
from kf_widgets.site.building.downloads import Downloads
from kf_widgets.text.catalogue import LANGUAGES
from kf_widgets.text.language import say

# The folders of the browser's file system. pages/worker.js has the same names.
APP, STANDARD, COURSE = "app", "standard", "course"
FIRST_PACK, STANDARD_ARCHIVE = "first.zip", "python_stdlib.zip"
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")

_PACKAGE = Path(kf_widgets.__file__).parent
_LEFT_OUT = ("__pycache__", "_content", "launcher", "building", "pages", "bundle", "*.js", "*.css", "*.ts", ".*")
_LATER_SETS = {each.folder for code, each in ALL_SETS.items() if code not in FIRST_SETS}
_UNWANTED_IN_WHEELS = (".data/", "/labextension/", "/nbextension/", "/tests/")


def unpack_pyodide(downloaded: Downloads, folder: Path) -> None:
    folder.mkdir(parents=True)
    with tarfile.open(downloaded.pyodide) as archive:
        for name in (*RUNTIME, STANDARD_ARCHIVE, "pyodide-lock.json"):
            member = archive.extractfile(f"package/{name}")
            assert member
            (folder / name).write_bytes(member.read())


def gather(downloaded: Downloads, pyodide: Path, root: Path) -> None:
    """`root` becomes the browser's file system."""
    package = root / APP / "kf_widgets"
    shutil.copytree(_PACKAGE, package, ignore=shutil.ignore_patterns(*_LEFT_OUT), copy_function=shutil.copyfile)
    for path in downloaded.wheels:
        with zipfile.ZipFile(path) as wheel:
            wanted = [name for name in wheel.namelist() if not any(part in name for part in _UNWANTED_IN_WHEELS)]
            wheel.extractall(root / APP, wanted)
    with zipfile.ZipFile(pyodide / STANDARD_ARCHIVE) as archive:
        archive.extractall(root / STANDARD)
    # The page has the scripts already, so the widgets need carry none. The course's map asks only if a notebook exists.
    scripts = (package / "widgets" / "bundle" / name for name in ("loader.js", "pages.js", "styles.css"))
    for path in (*scripts, *(root / COURSE / name for name in content.shipped_notebooks())):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()


def compile_and_rehearse(pyodide: Path, root: Path, notebook: str, code: list[str]) -> set[str]:
    """Swaps sources for bytecode, and gives the files that a notebook with this code reads."""
    here = Path(__file__).parent
    job = json.dumps({"path": notebook, "code": code})
    command = [*programs.node(), *map(str, (here / "in_pyodide.mjs", pyodide, root, here / "in_pyodide.py")), job]
    return set(json.loads(programs.run(command, say("site.errors.cannot_compile"))))


def _pack_of(name: str, used: set[str], is_empty: bool) -> str:
    """Files that are wanted together go together, since each pack that a page lacks costs it a request."""
    if name in used or is_empty:
        return FIRST_PACK
    match PurePosixPath(name).parts:
        case (_, "kf_widgets", "text", _, "questions", _):
            return "questions.zip"
        # Finding a card takes the facts of every set up to its own.
        case (_, "kf_widgets", "cards", _, "facts.csv" | "reprints.csv"):
            return "cards.zip"
        case (_, "kf_widgets", "cards", folder, _) | (_, "kf_widgets", "text", _, "cards", folder, _) if (
            folder in _LATER_SETS
        ):
            return f"cards-{folder}.zip"
        case (_, "kf_widgets", "text", language, _, *_) if language in LANGUAGES:
            return f"text-{language}.zip"
        case (_, "kf_widgets", "cards", _, _):
            return "cards.zip"
        case (_, "kf_widgets", *_):
            return "pages.zip"
    return "others.zip"


def _write_zip(path: Path, files: Mapping[str, Path]) -> None:
    """With no dates, so that the same files give the same bytes."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, source in files.items():
            archive.writestr(zipfile.ZipInfo(name), source.read_bytes(), zipfile.ZIP_DEFLATED, 9)


def _top_module(name: str) -> str:
    return PurePosixPath(name).parts[1].partition(".")[0]


def _in_standard(names: Iterable[str]) -> list[str]:
    return [name for name in names if name.startswith(f"{STANDARD}/")]


def write_packs(root: Path, used: set[str], folder: Path) -> dict[str, list[str]]:
    """Gives the files of each pack.

    Pyodide starts from one archive of the standard library. That gets only the modules which the first page uses.
    """
    files = {path.relative_to(root).as_posix(): path for path in sorted(root.rglob("*")) if path.is_file()}
    starting = set(map(_top_module, _in_standard(used)))
    early = [name for name in _in_standard(files) if _top_module(name) in starting]
    _write_zip(folder / STANDARD_ARCHIVE, {name.partition("/")[2]: files.pop(name) for name in early})
    packs: dict[str, dict[str, Path]] = defaultdict(dict)
    for name, path in files.items():
        packs[_pack_of(name, used, not path.stat().st_size)][name] = path
    for pack, members in packs.items():
        _write_zip(folder / pack, members)
    return {pack: [*members] for pack, members in packs.items()}
