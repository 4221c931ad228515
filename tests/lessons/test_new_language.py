"""docs/contributing.md says that texts alone add a language."""

import shutil
import subprocess
import sys
from pathlib import Path

import kf_widgets as kf

TEXTS = {
    "language.toml": 'name = "Deutsch"\nplural = "n != 1"',
    "titles.toml": 'sir-marrows = "Herr Mark"',
    "rules/fights.toml": '[keyword.taunt]\ntitle = "Spott"',
    "map.toml": 'title = "Dein Weg"',
    "course/fighting.toml": '["fight/pick-a-target"]\ntitle = "Such dir ein Ziel"',
}
LEARNER = """
import kf_widgets as kf
from kf_widgets import cli

assert cli.main(["--lang", "de", "--copy-only", "course"]) == 0
kf.set_language("Deutsch")
print(kf.card("Herr Mark").id, kf.rule("spott").id)
for shown in (kf.exercise("fight/pick-a-target"), kf.course_map(), kf.review(), kf.glossary(), kf.turn_summary()):
    print(ascii(shown._repr_mimebundle_()))
"""


def test_a_folder_of_texts_adds_a_language_and_english_fills_its_gaps(tmp_path):
    package = tmp_path / "kf_widgets"
    shutil.copytree(Path(kf.__file__).parent, package)
    for name, text in TEXTS.items():
        path = package / "text/de" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    run = subprocess.run([sys.executable, "-c", LEARNER], cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    for expected in ("sir-marrows keyword.taunt", "Such dir ein Ziel", "Dein Weg", "Fight with Foozle"):
        assert expected in run.stdout
