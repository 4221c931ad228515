"""The ways into the lab from a card, a ruling and a lesson, and walking the moves that they bring."""

import random

import pytest

import kf_widgets as kf
from kf_widgets.cards.sets import card_ids
from kf_widgets.game.table import reference_kind
from kf_widgets.lab.trials import trial
from kf_widgets.lessons.kinds import Comparison, Exercise, Exploration, Prediction, Walkthrough
from kf_widgets.widgets.destinations import destination
from tests.lessons.lessons import answers, guess
from tests.widgets.page import Page


def undone_line():
    game = kf.scenario(you=["Troll", "Krump"], opponent=["Dodger", "Sequis"])
    game.reap("Krump")
    game.fight("Troll", "Dodger")
    end = game.position()
    game.undo()
    game.undo()
    return game, end


def walked_to_the_end(lab):
    page = Page(lab)
    for _ in lab.timeline.decisions()[1:]:
        page.click("walk", steps=1)
    return lab.game.position()


def test_undone_moves_lie_ahead_with_next_and_back():
    game, end = undone_line()
    page = Page(lab := kf.Lab(game))
    assert lab.game.position() == game.position()
    assert page.parts["lab/walk"] == {
        "count": "Next, 1 of 2",
        "label": "Reap: Krump",
        "can_back": False,
        "can_next": True,
    }
    for _ in range(3):
        page.click("walk", steps=1)
    assert (lab.game.position(), page.parts["lab/walk"]["can_next"]) == (end, False)
    page.click("walk", steps=-1)
    assert page.parts["lab/walk"]["label"] == "Fight: Troll → Dodger"


def test_making_the_next_move_by_hand_stays_on_the_line_and_another_move_keeps_it():
    game, end = undone_line()
    lab = kf.Lab(game)
    lab.move("reap", "Krump")
    assert (len(lab.timeline), lab.game.can_redo) == (1, True)
    lab.move("reap", "Troll")
    lab.go_to(line=1)
    assert (len(lab.timeline), lab.game.position()) == (2, end)


def test_a_card_is_ready_to_play_on_its_table():
    demanding = ["Kelifi Dragon", "Deusillus", "Ghostform", "Strange Ordination", "Tangaika", "Thing from the Deep"]
    for card in map(kf.card, [*demanding, "Groke", *random.Random(1).sample(card_ids(), 25)]):
        if not reference_kind(card.printed):
            game = trial(card)
            assert (game.house, game.why_not("play", card.id)) == (card.house or "brobnar", [])


@pytest.mark.parametrize(
    ("card", "zone"),
    [("grunt", "battleline"), ("bad-omen", "prophecies"), ("rage", "archon_power"), ("deusillus-top", "hand")],
)
def test_a_card_that_is_not_played_alone_is_where_it_works(card, zone):
    lab = destination(f"lab/card/{card}")
    assert [(found.id, found.zone) for found in map(lab.game.find, lab.spotlight)] == [(card, zone)]


def test_a_card_that_makes_token_creatures_has_one_of_its_house_to_make():
    game = destination("lab/card/the-visible-hand").game
    before = len(game.players[0].battleline)
    game.play("The Visible Hand")
    while game.choice:
        game.choose(game.choice.options[0])
    assert len(game.players[0].battleline) == before + 2
    assert kf.card(game.players[0].token).house == "ekwidon"


def test_a_fate_can_be_met_on_its_table():
    game = destination("lab/card/oblivion-knight").game
    game.prophesy("Overreach", "Oblivion Knight")
    game.end_turn()
    game.choose_house("brobnar", False)
    game.reap("Troll")
    while game.choice:
        game.choose(game.choice.options[0])
    assert game.find("Troll").zone == "purged"


def test_a_card_that_asks_finds_its_player_haunted():
    assert len(destination("lab/card/touchstone").game.players[0].discard) >= 10


def test_cards_that_are_tried_together_can_be_of_any_kind():
    you, opponent = destination("lab/cards/grunt,bad-omen,rage/kamalani,punch").game.players
    assert ([each.id for each in (*you.battleline, *you.prophecies)], you.archon_power) == (
        ["grunt", "bad-omen"],
        "rage",
    )
    assert ([each.id for each in opponent.hand], kf.card(opponent.token).house) == (["punch"], "unfathomable")


@pytest.mark.parametrize(("card", "gained"), [("ghostly-hand", 3), ("smith", 3), ("the-terror", 2)])
def test_the_table_meets_what_the_card_asks_for(card, gained):
    lab = destination(f"lab/card/{card}")
    assert [lab.game.find(handle).id for handle in lab.spotlight] == [card]
    before = lab.game.players[0].aember
    lab.game.play(card, flank="left")
    assert lab.game.players[0].aember == before + gained


@pytest.mark.parametrize("varied", [False, True])
def test_a_ruling_opens_at_its_start_with_its_moves_ahead(varied):
    ruling = kf.RULINGS["armor-lasts-one-turn"]
    board = kf.ruling(ruling.slug)
    if varied:
        board.press("vary")
    board.press("lab")
    stops = (ruling.variation if varied else ruling.case).stops()
    assert board.visited.game.position() == stops[0].game.position()
    assert walked_to_the_end(board.visited) == stops[-1].game.position()


@pytest.mark.parametrize("name", ["lab", "lab/card", "lab/card/no-such", "lab/ruling/no-such", "lab/other/troll"])
def test_a_bad_name_is_refused(name):
    with pytest.raises(kf.KeyForgeError):
        destination(name)


def first_lesson(kind):
    return next(name for name, lesson in kf.EXERCISES.items() if type(lesson) is kind)


@pytest.mark.parametrize("kind", [Prediction, Exploration, Walkthrough, Comparison])
def test_a_lesson_opens_with_its_moves_ahead(kind):
    board = kf.exercise(first_lesson(kind))
    board.press("lab")
    lab, stories = board.visited, board.session.stories()
    assert (lab.game.moment.parent, len(lab.timeline)) == (None, 2 if kind is Comparison else 1)
    assert walked_to_the_end(lab) == stories[0].game().position()
    assert not board.finished


def test_an_exercise_brings_its_solution_only_once_that_has_been_asked_for(tmp_path, monkeypatch):
    monkeypatch.setenv("KF_WIDGETS_HOME", str(tmp_path))
    board = kf.exercise(first_lesson(Exercise))
    board.press("lab")
    assert not board.visited.game.can_redo
    for _ in board.session.exercise.all_hints():
        board.press("hint")
    board.press("show")
    board.press("stop")
    board.press("lab")
    walked_to_the_end(board.visited)
    assert board.session.grader.verdict(board.visited.game.moment) == "solved"


def test_a_review_question_opens_too_once_it_is_answered():
    board = kf.review(seed=1)
    assert "lab" not in [each["id"] for each in board.guide["buttons"]]
    guess(board.session, answers(board.session))
    board.press("lab")
    assert board.visited.game.moment.state is board.session.stories()[0].start.state
