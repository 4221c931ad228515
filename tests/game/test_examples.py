"""The examples in docstrings and in the manual say what really happens."""

import doctest
import importlib

import pytest

from tests.manual import run_examples
from tests.support import ROOT

MODULES = sorted(
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in (ROOT / "kf_widgets").rglob("*.py")
    if ">>> " in path.read_text("utf-8")
)


@pytest.mark.parametrize("name", MODULES)
def test_the_examples_in_a_modules_docstrings_hold(name):
    failed, attempted = doctest.testmod(importlib.import_module(name), verbose=False)
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_on_a_page_of_the_manual_hold(page):
    assert run_examples(ROOT / page)
