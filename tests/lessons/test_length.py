import pytest

from kf_widgets.lessons.course.outline import BEFORE_THE_GAME
from tests.lessons.timing import LESSON_CHAPTERS, effort


@pytest.mark.parametrize("chapter", LESSON_CHAPTERS, ids=lambda chapter: chapter.name)
def test_a_notebook_is_estimated_at_under_ten_minutes(chapter):
    assert effort(chapter).minutes < 10


def test_the_short_track_is_estimated_to_reach_the_first_game_in_twenty_minutes():
    assert effort(*BEFORE_THE_GAME).minutes <= 20
