"""Naming, comparing, repeating and choosing among options."""

import pytest

import kf_widgets as kf
from tests.rules.later.tables import enhanced, lines, restored
from tests.support import pile, pools


def labels(game):
    return [option.label for option in game.choice.options]


@pytest.mark.rule("ability.naming")
def test_a_named_card_cannot_be_played_by_either_player():
    game = kf.scenario(hand=["etans-jar", "Shooler"], opponent_hand=["Shooler"])
    game.play("etans-jar")
    game = restored(game)
    game.choose("Shooler")
    game = restored(game)
    assert game.why_not("play", "Shooler")
    assert "Shooler" in game.table().lasting[0].text
    game.end_turn()
    game.choose_house("dis")
    assert game.why_not("play", "Shooler")


def test_the_names_on_offer_are_the_same_wherever_the_cards_lie():
    offered = []
    for hand, deck in (("Troll", "Umbra"), ("Umbra", "Troll")):
        game = kf.scenario(hand=["etans-jar"], deck=[], opponent_hand=[hand], opponent_deck=[deck])
        game.play("etans-jar")
        offered.append(labels(game)[1:])
    assert offered == [["Troll", "Umbra", "Something else"]] * 2


@pytest.mark.parametrize(
    ("names", "keys"), [(("Umbra", "Troll"), 1), (("Troll", "Troll"), 0), (("Troll", "Something else"), 0)]
)
def test_dark_discovery_forges_only_if_both_cards_were_named(names, keys):
    game = kf.scenario(hand=["Dark Discovery"], opponent_deck=["Groke", "Troll", "Umbra"])
    game.play("Dark Discovery", *names)
    assert (game.players[0].keys, len(pile(game, "purged")), len(game.players[1].discard)) == (keys, keys, 2)


def test_harvest_time_purges_a_trait_and_pays_each_controller():
    game = kf.scenario(["Troll", "Umbra"], ["Groke", "Bumpsy"], hand=["Harvest Time"])
    bonus = kf.card("Harvest Time").printed.aember
    game.play("Harvest Time", "Giant")
    assert (lines(game), pools(game)) == ([["Umbra"], []], (bonus + 1, 2))


@pytest.mark.parametrize(("trait", "gained"), [("Giant", 2), ("Elf", 0), ("Something else", 0)])
def test_congregate_needs_two_friendly_creatures_of_the_trait(trait, gained):
    game = kf.scenario(["Troll", "Groke", "Umbra"], ["Urchin"], hand=["Congregate"])
    game.play("Congregate", trait)
    assert pools(game)[0] == kf.card("Congregate").printed.aember + gained


def test_make_it_so_draws_until_a_guess_is_wrong():
    game = kf.scenario(hand=["Make It So"], deck=["Troll", "Umbra", "Groke"])
    game.play("Make It So", "brobnar", "shadows", "dis")
    assert (pile(game, "hand"), game.choice) == (["Troll", "Umbra"], None)


def test_cards_of_different_houses_can_use_a_house_icon_to_differ():
    game = kf.scenario(hand=["Recorded History", "Troll", "Groke", enhanced("Bumpsy", "logos")])
    game.play("Recorded History", "Troll")
    assert labels(game) == ["Bumpsy", "Done"]


def test_options_with_the_same_verb_are_told_apart_by_their_texts():
    game = kf.scenario([], ["Troll", "Groke", "Bumpsy"], hand=["Honor or Glory"])
    game.play("Honor or Glory")
    assert ["isn't on a flank" in label for label in labels(game)] == [False, True]
    game = restored(game)
    game.choose("second")
    assert [card.damage for card in game.players[1].battleline] == [0, 3, 0]


def test_the_preceding_effect_is_repeated_only_once():
    game = kf.scenario(["Groke"], ["Troll"], hand=["Phalanx Strike"])
    game.play("Phalanx Strike", "Troll", "Groke", "Troll")
    assert (game.find("Troll").damage, game.find("Groke").aember, game.choice) == (2, 1, None)


def test_trade_blows_does_nothing_without_an_enemy_creature():
    game = kf.scenario(["Troll"], hand=["Trade Blows"])
    game.play("Trade Blows")
    assert (game.find("Troll").damage, game.choice) == (0, None)


def test_trade_blows_goes_on_for_as_long_as_you_pay():
    game = kf.scenario(["Groke"], ["Troll"], hand=["Trade Blows"])
    game.play("Trade Blows", "Groke", "Groke", "skip")
    assert (game.find("Troll").damage, game.find("Groke").damage) == (3, 2)


@pytest.mark.rule("creature.overwhelmed")
@pytest.mark.parametrize(("enemies", "stolen"), [(["Troll", "Cannon"], 1), (["Troll", "Groke"], 2)])
def test_only_more_enemy_creatures_overwhelm(enemies, stolen):
    game = kf.scenario(["Nightmare Urchin"], enemies, opponent_aember=3)
    game.reap("Nightmare Urchin")
    assert pools(game) == (1 + stolen, 3 - stolen)
