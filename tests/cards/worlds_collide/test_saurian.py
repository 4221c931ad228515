"""The Saurian cards of Worlds Collide: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import exhausted, placed
from tests.rules.later.tables import lines
from tests.support import pass_turn, pile, pools


def test_library_of_polliasaurus_takes_from_a_creature_that_has_aember():
    game = kf.scenario(["Library of Polliasaurus", placed("Groke", aember=2), "Foozle"], house="saurian")
    game.action("Library of Polliasaurus")
    assert pools(game) == (1, 0)


@pytest.mark.parametrize(("enemies", "zone"), [(["Urchin"], "discard"), (["Urchin", "Troll"], "battleline")])
def test_cincinnatus_rex_falls_with_the_last_enemy_creature(enemies, zone):
    game = kf.scenario(["Cincinnatus Rex"], enemies, hand=["Poison Wave"])
    game.play("Poison Wave")
    assert game.find("Cincinnatus Rex").zone == zone


def test_diplo_macy_exalts_an_attacker_on_the_opponents_turn_too():
    game = kf.scenario(["Thero Centurion"], ["Troll"], hand=["Diplo-Macy"])
    game.play("Diplo-Macy")
    pass_turn(game, "brobnar")
    game.fight("Troll", "Thero Centurion")
    assert game.find("Troll").count("aember") == 1


@pytest.mark.parametrize(
    "line",
    [[placed("Urchin", aember=3, upgrades=["Imperial Scutum"])], [placed("Urchin", aember=3), "Praefectus Ludo"]],
    ids=["imperial-scutum", "praefectus-ludo"],
)
def test_the_aember_on_a_destroyed_creature_goes_to_the_supply(line):
    game = kf.scenario(line, ["Troll"], hand=["Punch"])
    game.play("Punch", "Urchin")
    assert (game.find("Urchin").zone, pools(game)) == ("discard", (1, 0))


def test_legatus_raptor_readies_an_exhausted_creature_to_use_it():
    game = kf.scenario(["Legatus Raptor", exhausted("Troll")], ["Dust Pixie"])
    game.fight("Legatus Raptor", "Dust Pixie", "yes")
    assert (game.find("Legatus Raptor").count("aember"), pools(game)) == (1, (1, 0))


@pytest.mark.parametrize(("held", "after"), [(1, (0, 2)), (0, (1, 1))])
def test_odoac_guards_your_pool_only_while_it_has_aember(held, after):
    game = kf.scenario(opponent=[placed("Odoac the Patrician", aember=held)], hand=["Urchin"], opponent_aember=2)
    game.play("Urchin")
    assert pools(game) == after


def test_saurus_rex_in_the_center_fetches_a_saurian_card():
    game = kf.scenario(["Saurus Rex"], deck=["Punch", "Stomp"])
    game.reap("Saurus Rex", "yes", "Stomp")
    assert (game.find("Saurus Rex").count("aember"), pile(game, "hand")) == (1, ["Stomp"])


def test_the_colosseum_spends_six_glory_counters_on_a_key_at_the_current_cost():
    game = kf.scenario([placed("The Colosseum", glory=7)], aember=7)
    game.action("The Colosseum")
    assert (game.find("The Colosseum").count("glory"), game.players[0].keys, pools(game)) == (1, 1, (1, 0))


@pytest.mark.parametrize(("creatures", "keys"), [(5, 0), (6, 1)])
def test_triumph_exalts_your_creatures_and_forges_with_six(creatures, keys):
    game = kf.scenario(["Troll"] * creatures, hand=["Triumph"])
    game.play("Triumph")
    assert {each.count("aember") for each in game.players[0].battleline} == {1}
    assert game.players[0].keys == keys


def test_good_of_the_many_spares_those_with_kin_in_their_own_battleline():
    game = kf.scenario(["Troll", "Umbra", "Groke"], ["Urchin", "Krump"], hand=["Good of the Many"])
    game.play("Good of the Many")
    assert lines(game) == [["Troll", "Groke"], []]


@pytest.mark.parametrize(("answer", "exalted"), [("yes", True), ("no", False)])
def test_cincinnatus_rex_readies_every_other_friendly_card_if_it_is_exalted(answer, exalted):
    mine = ["Cincinnatus Rex", kf.exhausted("Troll"), kf.exhausted("Skeleton Key")]
    game = kf.scenario(mine, ["Dust Pixie", kf.exhausted("Groke")])
    game.fight("Cincinnatus Rex", "Dust Pixie", answer)
    ready = [not game.find(card).exhausted for card in ("Troll", "Skeleton Key", "Cincinnatus Rex", "Groke")]
    assert (game.find("Cincinnatus Rex").aember, ready) == (exalted, [exalted, exalted, False, False])


def test_orator_hissaro_converts_the_neighbors_that_it_exalted_and_no_newcomer():
    game = kf.scenario(["Aedile Tullia", "Troll"], hand=["Orator Hissaro"], token="Grunt")
    game.play("Orator Hissaro", "right", "right")
    assert (game.find("Troll").house, game.find("Grunt").house) == ("saurian", "mars")
