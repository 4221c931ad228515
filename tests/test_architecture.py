"""The package's files import each other in no circle, and a class name means one thing."""

import ast
import re
import tomllib
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
(CONTRACT,) = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"]["contracts"]
PATHS = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in sorted((ROOT / "kf_widgets").rglob("*.py"))
}
MODULES = {name: ast.parse(path.read_text("utf-8")) for name, path in PATHS.items()}


def imports(tree):
    """Each of the package's modules that is imported, and whether that happens as the file is loaded."""
    in_functions = {node for each in ast.walk(tree) if isinstance(each, ast.FunctionDef) for node in ast.walk(each)}
    for_types = (each for each in ast.walk(tree) if isinstance(each, ast.If))
    for_types = {node for each in for_types if ast.unparse(each.test) == "TYPE_CHECKING" for node in ast.walk(each)}
    for node in ast.walk(tree):
        names = []
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "Imports name their modules in full."
            names = [name if (name := f"{node.module}.{each.name}") in MODULES else node.module for each in node.names]
        yield from ((name, node not in in_functions and node not in for_types) for name in names if name in MODULES)


def may_reach_up(importer, imported):
    patterns = (re.escape(each).replace(r"\*\*", ".+").replace(r"\*", r"\w+") for each in CONTRACT["ignored_imports"])
    return any(re.fullmatch(pattern, f"{importer} -> {imported}") for pattern in patterns)


def test_no_files_import_each_other_in_a_circle():
    graph = {
        name: {imported for imported, on_load in imports(tree) if on_load or not may_reach_up(name, imported)}
        for name, tree in MODULES.items()
    }
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as circle:
        pytest.fail(" imports ".join(reversed(circle.args[1])))


def test_no_class_name_is_defined_twice():
    homes = defaultdict(list)
    for name, tree in MODULES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.ClassDef):
                homes[node.name].append(name)
    assert {name: modules for name, modules in homes.items() if modules[1:]} == {}
