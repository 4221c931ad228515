from itertools import pairwise

import pytest

from kf_widgets.lessons.course.outline import CHAPTERS, LATER_CHAPTERS, SHORT_TRACK, START
from kf_widgets.text.catalogue import FALLBACK, LANGUAGES
from tests.notebooks.reading import TUTORIALS, cells, links, source, stored_lessons

LESSONS_BY_NOTEBOOK = {chapter.notebook: chapter.lesson_ids for chapter in (*CHAPTERS, *LATER_CHAPTERS, *SHORT_TRACK)}
OTHER_PAGES = ("review", "puzzles", "glossary", "map", "cards", "teaching-plan")
NOTEBOOKS = [*LESSONS_BY_NOTEBOOK, *(f"{name}.ipynb" for name in OTHER_PAGES)]

pytestmark = pytest.mark.parametrize("language", LANGUAGES)
each_notebook = pytest.mark.parametrize("name", NOTEBOOKS)


def test_the_folder_holds_the_notebooks_that_the_map_links_to(language):
    assert {path.name for path in (TUTORIALS / language).glob("*.ipynb")} == set(NOTEBOOKS)
    assert "kf.course_map()" in map(source, cells(TUTORIALS / language / START.notebook))


@each_notebook
def test_a_notebook_shows_its_lessons_in_order_with_their_outputs_stored(language, name):
    stored = stored_lessons(TUTORIALS / language / name)
    assert list(stored) == LESSONS_BY_NOTEBOOK.get(name, [])
    assert all(stored.values())


@each_notebook
def test_it_has_the_english_notebooks_cells_and_code_and_words_of_its_own(language, name):
    ours, english = (cells(TUTORIALS / each / name) for each in (language, FALLBACK))
    assert [cell["cell_type"] for cell in ours] == [cell["cell_type"] for cell in english]
    assert any(f'kf.set_language("{language}")' in source(cell) for cell in ours)
    for cell, original in zip(ours, english, strict=True):
        if cell["cell_type"] == "code":
            assert source(cell) == source(original).replace(f'"{FALLBACK}"', f'"{language}"')
            assert len(source(cell).splitlines()) <= 3
        elif language != FALLBACK and len(source(cell).split()) > 2:
            assert source(cell) != source(original)


@each_notebook
def test_its_links_resolve_and_match_the_english_ones(language, name):
    path = TUTORIALS / language / name
    assert [link for link in links(path) if not (path.parent / link).exists()] == []
    within = [{link for link in links(each) if "/" not in link} for each in (path, TUTORIALS / FALLBACK / name)]
    assert within[0] == within[1]
    assert {f"../{other}/{name}" for other in LANGUAGES if other != language} <= set(links(path))


@pytest.mark.parametrize("track", [CHAPTERS, SHORT_TRACK, LATER_CHAPTERS], ids=["whole", "short", "later"])
def test_each_notebook_links_to_the_next(language, track):
    for chapter, following in pairwise(track):
        assert following.notebook in links(TUTORIALS / language / chapter.notebook)
