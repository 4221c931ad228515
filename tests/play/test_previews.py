"""A preview shows the table that the click then makes, changes nothing, and gives nothing away."""

import json
import random

import pytest
from ipywidgets.widgets.widget import _instances as open_widgets

import kf_widgets as kf
from kf_widgets.matches.saved import SavedMatches
from kf_widgets.site.kernel.store import BrowserStore
from kf_widgets.storage.folder import storing_in
from tests.play.tables import board_at, step
from tests.widgets.page import Page

# What a match adds to a table. These follow with the answer.
THE_MATCHS_OWN = ("serial", "status", "guide", "recap", "on_show", "cover", "spare_buttons", "delay", "ticks")


def preview(page, do, **fields):
    """The parts that the page would draw at the click, or None."""
    heard = len(page.received)
    page.click("preview", order={"do": do, **fields})
    if len(page.received) == heard:
        return None
    (message,) = page.received[heard:]
    patch = json.loads(message)["content"]["preview"]
    assert (patch["order"], patch["after"]) == ({"do": do, **fields}, page.parts["serial"])
    return {name: part for name, part in page.parts.items() if name not in patch["gone"]} | patch["changed"]


def table_in(parts):
    status = {name: value for name, value in parts["status"].items() if name not in ("revision", "spotlight")}
    return status, {name: part for name, part in parts.items() if not name.startswith((*THE_MATCHS_OWN, "rule/"))}


class PressingPage(Page):
    previewed = 0

    def click(self, do, **fields):
        if do == "preview":
            return super().click(do, **fields)
        moment, before = self.widget.game.moment, self.parts
        ahead = preview(self, do, **fields)
        assert (self.widget.game.moment, self.parts) == (moment, before)
        super().click(do, **fields)
        if ahead:
            self.previewed += 1
            assert table_in(ahead) == table_in(self.parts)
            assert {name for name in ahead if name.startswith("face/")} <= before.keys() or do == "undo"
        return None


@pytest.mark.parametrize(("opponent", "code", "seed"), [("random", "mm", 1), ("person", "pv", 2), ("random", "woe", 3)])
def test_every_preview_of_a_random_game_comes_true(opponent, code, seed):
    decks = [kf.random_deck(seed + seat, set=code) for seat in (0, 1)]
    board, chance = kf.play(*decks, opponent, seed=seed, coach=False).board, random.Random(seed)
    page = PressingPage(board)
    while board.game.winner is None and page.previewed < 50:
        if board.match.covered or board.delay is not None:
            step(board)
        elif (roll := chance.random()) < 0.2:
            page.click("undo" if roll < 0.15 else "redo")
        else:
            page.click_anything(chance)
    assert page.previewed == 50


def page_at(**scenario):
    return Page(board_at(kf.scenario(**scenario).moment))


def test_a_press_without_a_click_leaves_no_trace():
    page = page_at(you=["Troll"], house="brobnar")
    board, widgets = page.widget, len(open_widgets)
    before = board.describe()
    assert preview(page, "move", kind="reap", subject=page.handle("troll"))["side/0"]["aember"] == 1
    assert board.describe() == before
    assert not board.game.can_undo
    assert SavedMatches().listed() == ([], [])
    assert len(open_widgets) == widgets


@pytest.mark.parametrize(
    ("kind", "card", "scenario"),
    [
        ("reap", "doc-bookton", {"you": ["Doc Bookton"], "house": "logos"}),
        ("play", "mind-barb", {"hand": ["Mind Barb"], "opponent_hand": ["Troll", "Groke"], "house": "dis"}),
    ],
)
def test_what_is_hidden_or_left_to_chance_waits_for_the_click(kind, card, scenario):
    page = page_at(**scenario)
    assert preview(page, "move", kind=kind, subject=page.handle(card)) is None
    page.click("move", kind=kind, subject=page.handle(card))
    assert page.widget.game.can_undo


def test_the_end_of_a_turn_has_no_preview_since_the_coach_may_object():
    assert preview(page_at(you=["Troll"], house="brobnar"), "move", kind="end", subject=None) is None


@pytest.mark.parametrize(
    "order", [{"do": "move", "kind": "fight", "subject": "Troll"}, {"do": "undo"}, {"do": "move"}, {"do": "tick"}]
)
def test_a_click_that_would_fail_has_no_preview_and_no_notice(order):
    page = page_at(you=["Troll"], house="brobnar")
    assert preview(page, **order) is None
    assert page.widget.notice is None


def test_a_covered_table_and_an_old_page_get_no_preview():
    page = Page(board_at(kf.scenario(you=["Troll"], house="brobnar").moment, "person"))
    reap = {"do": "move", "kind": "reap", "subject": page.handle("troll")}
    assert preview(page, **reap)
    heard = len(page.received)
    page.click("preview", order=reap, revision=page.revision - 1)
    assert len(page.received) == heard
    page.click("press", id="cover")
    assert preview(page, **reap) is None


def test_the_static_site_has_no_previews_since_what_it_shows_must_be_saved():
    assert page_at().parts["has_previews"]
    with storing_in(BrowserStore()):
        assert not page_at().parts["has_previews"]
