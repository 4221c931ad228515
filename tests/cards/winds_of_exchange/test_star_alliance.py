"""The Star Alliance cards of Winds of Exchange: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import exhausted, placed
from tests.rules.later.tables import lines
from tests.support import pile, pools, titles


def test_collector_boren_is_readied_by_an_upgrade():
    game = kf.scenario([exhausted("Collector Boren")], hand=["Uplink"])
    game.play("Uplink")
    assert game.find("Collector Boren").count("exhausted") == 0


def test_pyr_0_as_an_upgrade_gives_splash_attack():
    game = kf.scenario([placed("Groke", upgrades=["pyr-0"])], ["Urchin", "Troll"])
    game.fight("Groke", "Urchin")
    assert game.find("Troll").damage == 3


def test_scout_chief_korijir_makes_a_token_after_reaping():
    game = kf.scenario(["Scout Chief Korijir"], token="Cadet", deck=["Punch"])
    game.reap("Scout Chief Korijir", "right")
    assert titles(game.players[0].battleline) == ["Scout Chief Korijir", "Cadet"]


@pytest.mark.parametrize(("neighbor", "still_exhausted"), [("Urchin", 0), ("Groke", 1), ("CPO Zytar", 1)])
def test_stronger_together_needs_neighbors_of_two_other_houses(neighbor, still_exhausted):
    game = kf.scenario(["Troll", exhausted("Friendly Guide"), neighbor], hand=["Stronger Together"])
    game.play("Stronger Together")
    assert game.find("Friendly Guide").count("exhausted") == still_exhausted


def test_uplink_makes_a_token_for_each_neighbor_of_another_house():
    line = ["CPO Zytar", placed("Groke", upgrades=["Uplink"]), "Troll"]
    game = kf.scenario(line, house="brobnar", token="Cadet", deck=["Punch", "Punch"])
    game.action("Groke", "right")
    assert (titles(game.players[0].battleline), game.choice) == (["CPO Zytar", "Groke", "Troll", "Cadet"], None)


def test_scout_chief_korijir_makes_a_token_when_played():
    game = kf.scenario(hand=["Scout Chief Korijir"], token="Cadet", deck=["Punch"])
    game.play("Scout Chief Korijir", "right")
    assert pile(game, "battleline") == ["Scout Chief Korijir", "Cadet"]


def test_pupgrade_stands_up_on_the_right_flank_without_its_creatures_tokens():
    host = kf.placed("Umbra", damage=1, aember=2, upgrades=["Pupgrade"])
    game = kf.scenario(["Troll"], [host, "Groke"])
    game.fight("Troll", "Umbra")
    pup = game.find("Pupgrade")
    assert (lines(game)[1], pup.damage, pup.aember, pools(game)) == (["Groke", "Pupgrade"], 0, 0, (2, 0))


def test_pupgrade_stays_on_its_creature_when_one_that_copied_that_text_falls():
    game = kf.scenario(["Doppelganger", kf.placed("Groke", upgrades=["Pupgrade"])], ["Troll"], step="forge")
    game.choose_house("geistoid")
    game.fight("Doppelganger")
    assert (lines(game)[0], titles(game.find("Groke").upgrades)) == (["Groke"], ["Pupgrade"])


def test_an_exhausted_friendly_guide_asks_nothing():
    game = kf.scenario(["Troll", kf.exhausted("Friendly Guide")])
    game.reap("Troll")
    assert game.choice is None
