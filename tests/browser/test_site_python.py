"""The site's Python is another version than ours, and has 32 bits. A player must not be able to tell."""

import inspect
import json
from datetime import datetime
from zoneinfo import ZoneInfo

from kf_widgets.puzzles.daily import puzzle_of
from tests.browser import seeded

THERE = """played = [*games()]
print(json.dumps([results(played), [*map(stored, played)], [*map(reopened, {ours!r})]]))"""


def test_seeds_give_the_same_there_and_each_side_opens_the_others_games(site, page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    played = [*seeded.games()]
    cells = [inspect.getsource(seeded), THERE.format(ours=[*map(seeded.stored, played)])]
    site.open_live(page, site.write_notebook("seeded.ipynb", cells))
    assert page.locator("[data-part=page-notice]").all_text_contents() == []
    results, theirs, ours_reopened = json.loads(page.locator("main pre").text_content())
    assert results == seeded.results(played)
    assert ours_reopened == [*map(seeded.reopened, theirs)] == [[digest] * 2 for digest in results["games"]]


def test_todays_puzzle_is_that_of_the_players_own_date(site, browser):
    def today(zone):
        return datetime.now(ZoneInfo(zone)).date()

    # These are 26 hours apart, so the date of at least one is not Greenwich's.
    zone = next(each for each in ("Etc/GMT-14", "Etc/GMT+12") if today(each) != today("UTC"))
    with browser.new_context(timezone_id=zone, reduced_motion="reduce") as context:
        page, before = context.new_page(), today(zone)
        site.open_live(page, "tutorials/en/puzzles.ipynb")
        assert page.get_attribute("[data-kf=puzzles]", "data-puzzle") in map(puzzle_of, (before, today(zone)))
