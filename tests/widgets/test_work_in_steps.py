"""Long work that a page drives a step at a time, and can stop."""

import pytest

import kf_widgets as kf
from kf_widgets.bots import play_on
from kf_widgets.bots.simulation import simulate
from kf_widgets.decks.shelf import shelf
from kf_widgets.widgets.base import work
from kf_widgets.widgets.decks import deck_trial
from kf_widgets.widgets.decks.deck_trial import DeckTrial
from tests.play.tables import said, table

POUND = {"kind": "play", "card": "Pound"}


def click(widget, do, **more):
    widget._handle_custom_msg({"do": do, **more}, [])
    return widget.describe()


def work_through(widget):
    steps = []
    while under_way := widget.describe().get("work"):
        steps.append(under_way["share"])
        click(widget, "work")
    return steps


@pytest.fixture(autouse=True)
def smallest_steps(monkeypatch):
    monkeypatch.setattr(work, "STEP_SECONDS", 0)


@pytest.fixture
def lab():
    return kf.Lab(kf.scenario(hand=["Pound"], opponent=["Umbra", "Groke", "Troll"]))


def test_a_search_in_steps_finds_what_a_whole_one_does(lab):
    click(lab, "outcomes", **{"with": POUND})
    assert work_through(lab) == pytest.approx([1 / 3, 2 / 3, 1])
    in_steps = lab.describe()["lab/outcomes"]["results"]
    lab.outcomes(**POUND)
    assert len(in_steps) == 3
    assert in_steps == lab.describe()["lab/outcomes"]["results"]


def test_stopping_a_search_leaves_the_lab_as_it_was(lab):
    lab.outcomes(**POUND)
    before = lab.describe()
    assert "work" in click(lab, "outcomes", **{"with": POUND})
    assert click(lab, "stop_work") == before
    assert click(lab, "work") == before


def test_a_move_ends_the_search_of_the_position_before_it(lab):
    click(lab, "outcomes", **{"with": POUND})
    lab.move("play", "Pound")
    assert not {"work", "lab/outcomes"} & click(lab, "work").keys()


def test_a_trial_against_a_kept_deck_plays_the_games_of_a_simulation(monkeypatch):
    monkeypatch.setattr(deck_trial, "GAMES_IN_A_ROUND", 2)
    deck, other = kf.random_deck(1), kf.random_deck(2)
    shelf().add([deck, other])
    trial = DeckTrial(deck, seed=5)
    assert click(trial, "against", opponent=1)["opponents"][1:] == [other.name]
    click(trial, "start")
    steps = work_through(trial)
    assert set(steps) == {0, 0.5}
    assert len(steps) >= sum(row["turns"] for row in trial.rows)
    whole = simulate(deck, other, 2, 5, "beginner", 1, None)
    result = trial.describe()["result"]
    assert trial.rows == whole.rows
    assert [result[x] for x in ("rate", "low", "high")] == [round(100 * x) for x in (whole.win_rate, *whole.interval)]
    assert click(trial, "against", opponent=0)["result"] is None
    assert click(trial, "against", opponent=1)["result"] == result


def test_a_stopped_trial_keeps_its_games_and_goes_on_with_another_random_deck():
    trial = DeckTrial(kf.random_deck(1), seed=5)
    click(trial, "start")
    while not trial.rows:
        click(trial, "work")
    click(trial, "stop_work")
    parts = click(trial, "work")
    assert (len(trial.rows), "work" in parts, parts["words"]["start"]) == (1, False, "Play 49 more")
    click(trial, "start")
    while not trial.rows[1:]:
        click(trial, "work")
    assert len({row["other_deck"] for row in trial.rows}) == 2


def test_the_review_can_be_stopped_and_taken_up_again():
    played = table("beginner")
    played.game.move_to(play_on(played.game.moment, ["random", "beginner"]))
    played.board.press("review:stop")
    assert played.board.delay is None
    assert "The review is stopped" in said(played.board)
    assert "The review is stopped" in played.children[-1].describe()["after"]["reviews"][0]["summary"]
    played.board.press("review:go_on")
    assert played.board.delay is not None
    assert "Looking through your turns" in said(played.board)
