"""nbval must compare something: a notebook fails when the engine stops doing what it teaches."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]

NO_ARMOR = """
from kf_widgets.engine.rules import damage
assert damage._absorb
damage._absorb = lambda *_: 0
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
