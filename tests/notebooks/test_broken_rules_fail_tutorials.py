"""nbval must compare something: a notebook fails when the engine stops doing what it teaches."""

import os
import subprocess
import sys
from types import CodeType, FunctionType

import pytest

import kf_widgets as kf
from kf_widgets.lessons.sessions import begin
from tests.notebooks.reading import ROOT, TUTORIALS, stored_lessons

KEYWORDS = ("alpha", "assault", "deploy", "elusive", "hazardous", "omega", "poison", "skirmish", "taunt")

NO_ARMOR = """
from kf_widgets.engine.rules import damage
assert damage._Volley._absorb
damage._Volley._absorb = lambda *_: 0
"""


def nbval_with(startup, notebook, folder):
    """Run nbval in kernels that begin by running `startup`."""
    script = folder / "profile_default" / "startup" / "break_a_rule.py"
    script.parent.mkdir(parents=True)
    script.write_text(startup, "utf-8")
    command = [sys.executable, "-m", "pytest", "-q", "-n0", "-p", "no:cacheprovider", notebook]
    environment = os.environ | {"IPYTHONDIR": str(folder), "PYTHONIOENCODING": "utf-8"}
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8", check=False)


def test_the_first_tutorial_fails_when_armor_stops_nothing(tmp_path):
    result = nbval_with(NO_ARMOR, "tutorials/en/01-start.ipynb", tmp_path)
    assert "1 failed" in result.stdout, result.stdout
    assert "mismatch 'text/plain'" in result.stdout
    assert "first-turn/sir-marrows" in result.stdout


def _misspelt(constant, keyword):
    if isinstance(constant, CodeType):
        return constant.replace(co_consts=_misspelt(constant.co_consts, keyword))
    if isinstance(constant, tuple):
        return tuple(_misspelt(each, keyword) for each in constant)
    return "no such keyword" if constant == keyword else constant


def break_keyword(keyword, monkeypatch):
    """Misspell it wherever a rule asks for it. Cards still have it and show it, but it does nothing."""
    modules = [module for name, module in sys.modules.items() if name.startswith("kf_widgets.engine.rules.")]
    for module in modules:
        for function in vars(module).values():
            if isinstance(function, FunctionType) and function.__module__ == module.__name__:
                monkeypatch.setattr(function, "__code__", _misspelt(function.__code__, keyword))


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("keyword", KEYWORDS)
def test_a_broken_keyword_changes_what_nbval_compares(keyword, language, monkeypatch):
    def differing():
        return [lesson_id for lesson_id, text in stored.items() if begin(kf.EXERCISES[lesson_id]).text_form() != text]

    kf.set_language(language)
    (notebook,) = (TUTORIALS / language).glob(f"*{keyword}*.ipynb")
    stored = stored_lessons(notebook)
    assert differing() == []
    break_keyword(keyword, monkeypatch)
    assert f"{keyword}/with-and-without" in differing()
