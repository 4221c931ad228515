"""The proof accepts a puzzle, finds its themes, and refuses each kind of flaw."""

import pytest

import kf_widgets as kf
from kf_widgets.puzzles.goals import Challenge
from kf_widgets.puzzles.proving import NoPuzzle, proved
from kf_widgets.puzzles.puzzle import Puzzle
from kf_widgets.puzzles.rechecking import recheck
from kf_widgets.puzzles.variety import are_alike


def challenge(kind, you=(), opponent=(), threat="", **more):
    position = kf.scenario(you, opponent, deck=[], opponent_deck=[], **more).position()
    return Challenge(kind, {name: position[name] for name in ("house", "players") if position[name]}, threat)


def theft_first(**changes):
    """Dodger must steal before Ghostly Hand is played, which then finds exactly 1 Æmber."""
    table = {"hand": ["Ghostly Hand"], "aember": 2, "opponent_aember": 2, "opponent": ["Urchin"], "you": ["Dodger"]}
    return challenge("forge", **table | changes)


def flaw_of(challenge):
    with pytest.raises(NoPuzzle) as refusal:
        proved(challenge)
    return refusal.value.flaw


def test_a_puzzle_gets_its_solution_and_the_themes_that_every_solution_has():
    record = proved(theft_first())
    assert record.solution == [["fight", "dodger", "urchin"], ["play", "ghostly-hand"], ["end_turn"]]
    assert record.themes == {"order": ["dodger", "ghostly-hand"], "elusive": ["urchin"], "steal": []}
    assert "first Dodger, then Ghostly Hand" in Puzzle.of(record.id, record).words("success")


def test_what_only_some_solutions_do_is_no_theme():
    assert "elusive" not in proved(theft_first(opponent=["Urchin", "Dust Pixie"])).themes


def test_a_bigger_house_that_fails_is_a_theme_and_makes_it_harder():
    wider = proved(theft_first(hand=["Ghostly Hand", "Groke", "Troll", "Krump"], step="house"))
    assert wider.solution[0] == ["choose_house", "shadows"]
    assert "house" in wider.themes
    assert wider.difficulty > proved(theft_first()).difficulty


def test_harming_your_own_creature_is_friendly_fire_and_a_sacrifice():
    record = proved(challenge("forge", ["Groke", "Dust Imp"], ["Troll"], hand=["Punch"], aember=2, opponent_aember=0))
    assert record.themes == {"friendly_fire": ["punch", "dust-imp"], "sacrifice": ["dust-imp"]}


FLAWED = {
    "unsolvable": theft_first(aember=1),
    "obvious": theft_first(aember=3),
    "misleading": theft_first(opponent_aember=6),
    "crowded": theft_first(opponent=["Urchin", "Urchin"]),
    "one_card": challenge("stop", ["Noddy the Thief"], ["Troll"], opponent_aember=6),
    "counting": challenge("stop", ["Noddy the Thief"], ["Troll"], hand=["Urchin"], opponent_aember=7),
    "forced": challenge("forge", ["Headhunter", "Gauntlet of Command"], [], aember=4),
}


@pytest.mark.parametrize("flaw", FLAWED)
def test_a_flawed_or_dull_challenge_is_refused(flaw):
    assert flaw_of(FLAWED[flaw]) == flaw


def test_throwing_everything_at_a_threat_is_obvious():
    armed = challenge("clear", ["Niffle Ape"], ["Groke"], "groke", hand=["Way of the Bear"])
    assert flaw_of(armed) == "obvious"


@pytest.mark.parametrize("card", ["Library of Babble", "Subtle Maul", "Chaos Portal", "Psychic Bug", "Grumpus Tamer"])
def test_a_move_that_draws_picks_at_random_or_meets_a_hidden_card_is_luck_even_if_no_solution_makes_it(card):
    assert flaw_of(theft_first(you=["Dodger", card], step="house")) == "luck"


@pytest.mark.parametrize(
    ("change", "flaw"),
    [
        ({"solution": [["play", "ghostly-hand"], ["fight", "dodger", "urchin"], ["end_turn"]]}, "solution"),
        ({"themes": {"sacrifice": ["dodger"]}}, "changed"),
        ({"difficulty": 5}, "changed"),
    ],
)
def test_a_stored_puzzle_that_says_something_false_fails_its_recheck(change, flaw):
    record = proved(theft_first())
    recheck(record.id, record)
    with pytest.raises(NoPuzzle) as refusal:
        recheck(record.id, record._replace(**change))
    assert refusal.value.flaw == flaw


def test_a_correction_to_a_card_fails_the_recheck(redeclare):
    record = proved(theft_first())
    redeclare("dodger")
    with pytest.raises(NoPuzzle, match="no line solves it"):
        recheck(record.id, record)


def test_the_same_trick_against_other_enemies_is_a_near_duplicate():
    assert are_alike(proved(theft_first()), proved(theft_first(opponent=["Dust Pixie", "Dew Faerie"])))
