import pytest

import kf_widgets as kf
from tests.rules.later.tables import lines
from tests.support import moves, pile, pools


@pytest.mark.parametrize(("neighbor", "gained"), [("Groke", 2), ("Umbra", 0)])
def test_code_monkey_pays_for_neighbors_of_one_house(neighbor, gained):
    game = kf.scenario(["Troll", neighbor], hand=["Code Monkey"])
    game.play("Code Monkey", flank=1)
    assert (pools(game), len(pile(game, "archives"))) == ((gained, 0), 2)


def test_discombobulator_guards_the_pool_of_its_creatures_controller():
    game = kf.scenario([], [kf.placed("Troll", upgrades=["Discombobulator"])], hand=["Urchin"], opponent_aember=2)
    game.play("Urchin")
    assert pools(game) == (0, 2)


def test_hyde_draws_one_card_without_velum():
    game = kf.scenario(["Hyde"], ["Velum"], deck=["Punch"] * 3)
    game.reap("Hyde")
    assert pile(game, "hand") == ["Punch"]


def test_velum_takes_hyde_from_the_discard_pile_into_the_archives():
    game = kf.scenario(["Velum"], ["Troll"], discard=["Hyde"])
    game.fight("Velum")
    assert sorted(pile(game, "archives")) == ["Hyde", "Velum"]


def test_mimic_gel_needs_a_creature_to_copy():
    assert "play mimic-gel" not in moves(kf.scenario(hand=["Mimic Gel"]))


def test_prescriptive_grammarbot_enrages_a_creature():
    game = kf.scenario(["Prescriptive Grammarbot"], ["Troll"])
    game.reap("Prescriptive Grammarbot", "Troll")
    assert game.find("Troll").count("enraged")


@pytest.mark.parametrize("card", ["Reassembling Automaton", "Self-Bolstering Automata"])
def test_an_automaton_alone_is_destroyed(card):
    game = kf.scenario([card], ["Troll"])
    game.fight(card)
    assert pile(game, "discard") == [card]


def test_reassembling_automaton_comes_back_exhausted():
    game = kf.scenario(["Reassembling Automaton", "Troll"], hand=["Punch"])
    game.play("Punch", "Reassembling Automaton", "right")
    assert lines(game)[0] == ["Troll", "Reassembling Automaton"]
    assert game.find("Reassembling Automaton").exhausted


@pytest.mark.parametrize(("beyond", "drawn"), [(["Groke"], 2), ([], 0)])
def test_titan_guardian_draws_if_it_falls_away_from_the_flanks(beyond, drawn):
    game = kf.scenario(["Umbra", "Titan Guardian", *beyond], ["Troll"], house="logos", deck=["Punch"] * 3)
    game.fight("Titan Guardian")
    assert len(pile(game, "hand")) == drawn
