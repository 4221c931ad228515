"""The notebooks say what the rulings say, in every language. nbval runs them."""

import ast
import re

import pytest

import kf_widgets as kf
from kf_widgets.launcher.notebooks import written_cells
from kf_widgets.text.catalogue import LANGUAGES
from tools.write_rulings import FOLDER, INDEX, notebooks

every_language = pytest.mark.parametrize("language", LANGUAGES)


def stored(language):
    return {path.name: written_cells(path.read_bytes()) for path in sorted((FOLDER / language).glob("*.ipynb"))}


def unformatted(cells):
    return [ast.unparse(ast.parse(source)) if kind == "code" else source for kind, source in cells]


@every_language
def test_the_notebooks_are_those_that_the_rulings_give(language):
    kf.set_language(language)
    on_disk = stored(language)
    for name, cells in notebooks().items():
        assert unformatted(on_disk[name]) == unformatted(cells), "Run: python -m tools.write_rulings"


def test_every_language_has_the_same_notebooks_with_the_index_first():
    shapes = [{name: [kind for kind, _ in cells] for name, cells in stored(each).items()} for each in LANGUAGES]
    assert all(shape == shapes[0] for shape in shapes)
    assert next(iter(shapes[0])) == INDEX


@every_language
def test_links_lead_somewhere_and_the_index_reaches_every_notebook(language):
    links = {
        name: {link for _, source in cells for link in re.findall(r"\]\(([^)]+\.ipynb)\)", source)}
        for name, cells in stored(language).items()
    }
    assert [link for found in links.values() for link in found if not (FOLDER / language / link).exists()] == []
    assert links.keys() - links[INDEX] == {INDEX}


def test_a_false_answer_fails_its_cell():
    code = kf.RULINGS["chains-stop-at-24"].case.code()
    exec(code, {"kf": kf})
    with pytest.raises(AssertionError):
        exec(code.replace("opponent_chains=23", "opponent_chains=20"), {"kf": kf})
