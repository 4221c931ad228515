"""The Star Alliance cards of Dark Tidings: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import exhausted, placed
from tests.support import moves, pile, pools, titles


def keywords(game, card):
    return set(dict(game.find(card).keywords))


def test_5c077_readies_and_uses_its_equal_and_may_then_shed_a_counter():
    game = kf.scenario([placed("5c077", power_counters=3), exhausted("Groke"), exhausted("Troll")])
    game.reap("5c077", "yes")
    game.choose(game.choice.options[1])
    assert (pools(game), game.find("5c077").power) == ((2, 0), 4)


def test_the_evil_5c077_destroys_its_equal_and_may_then_shed_a_counter():
    game = kf.scenario([placed("5c077-evil-twin", power_counters=3)], ["Groke", "Troll"])
    game.reap("5c077-evil-twin", "yes")
    game.choose(game.choice.options[1])
    assert (titles(game.players[1].battleline), game.players[0].battleline[0].power) == (["Troll"], 4)


@pytest.mark.parametrize(("robot", "keyword"), [("ch-337a", "elusive"), ("ch-337a-evil-twin", "skirmish")])
@pytest.mark.parametrize("tide", ["high", "low"])
def test_ch_337a_shares_its_keyword_with_its_neighbors_at_high_tide(robot, keyword, tide):
    game = kf.scenario([robot, "Groke", "Bumpsy"], tide=tide)
    assert (keywords(game, "Groke"), keywords(game, "Bumpsy")) == ({keyword} if tide == "high" else set(), set())


@pytest.mark.parametrize(("house", "gained"), [("brobnar", 2), ("star-alliance", 1)])
def test_colonist_chapman_pays_a_neighbor_of_another_house_for_reaping(house, gained):
    game = kf.scenario(["colonist-chapman", placed("Groke", house=house)], house=house)
    game.reap("Groke")
    assert pools(game) == (gained, 0)


@pytest.mark.rule("ability.search")
@pytest.mark.parametrize(("played", "sought"), [("Gross", "Hings"), ("Hings", "Gross")])
def test_a_com_officer_fetches_the_other(played, sought):
    game = kf.scenario(hand=[f"Com. Officer {played}"], deck=["Punch", f"Com. Officer {sought}"])
    game.play(f"Com. Officer {played}", "yes", f"Com. Officer {sought}")
    assert pile(game, "hand") == [f"Com. Officer {sought}"]


@pytest.mark.rule("ability.search")
def test_a_com_officer_shuffles_a_deck_that_was_searched_in_vain():
    game = kf.scenario(hand=["Com. Officer Gross"], deck=["Punch", "Troll"])
    game.play("Com. Officer Gross", "yes")
    assert "shuffled" in [each.kind for each in game.log]


def test_the_com_officers_count_the_creatures_between_them():
    game = kf.scenario(["Com. Officer Gross", "Groke", "Bumpsy", "Com. Officer Hings", "Troll"], deck=["Punch"] * 3)
    game.reap("Com. Officer Gross")
    game.reap("Com. Officer Hings")
    assert [each.count("power_counters") for each in game.players[0].battleline] == [0, 1, 1, 0, 0]
    assert pile(game, "hand") == ["Punch"] * 2


@pytest.mark.parametrize(("tide", "gained"), [("high", {"skirmish"}), ("low", {"elusive"}), ("neutral", set())])
def test_the_pod_gives_a_keyword_by_the_tide(tide, gained):
    assert keywords(kf.scenario([placed("Groke", upgrades=["d1-v3-pod"])], tide=tide), "Groke") == gained


def test_diplomat_agung_adds_a_house_to_a_creature():
    game = kf.scenario(["Diplomat Agung", "Groke"])
    game.reap("Diplomat Agung", "star-alliance", "Groke")
    game.reap("Groke")
    assert (game.find("Groke").houses, pools(game)) == (("brobnar", "star-alliance"), (2, 0))


def test_make_it_so_draws_until_the_house_is_wrong():
    game = kf.scenario(hand=["Make It So"], deck=["Punch", "Urchin", "Troll", "Groke"])
    game.play("Make It So", "brobnar", "shadows", "dis")
    assert (pile(game, "hand"), game.choice) == (["Punch", "Urchin"], None)


def test_the_officers_blaster_passes_to_the_right_neighbor():
    game = kf.scenario(["Troll", placed("Urchin", upgrades=["officers-blaster"]), "Groke"], hand=["Punch"])
    game.play("Punch", "Urchin")
    assert [each.power for each in game.players[0].battleline] == [8, 7]


def test_rocketeer_tryska_readies_nobody_at_low_tide():
    game = kf.scenario(["rocketeer-tryska"], hand=["Troll"], tide="low")
    game.play("Troll", flank="left")
    assert game.find("Troll").count("exhausted") == 1


def test_the_evil_shield_u_later_takes_armor_and_power():
    game = kf.scenario(opponent=["Raiding Knight"], hand=["shield-u-later-evil-twin"])
    game.play("shield-u-later-evil-twin", "upgrade")
    assert (game.find("Raiding Knight").power, game.find("Raiding Knight").armor) == (2, 0)


@pytest.mark.parametrize(("house", "usable"), [("brobnar", True), ("dis", False)])
def test_t3r_35a_is_used_with_the_house_of_a_neighbor(house, usable):
    game = kf.scenario(["t3r-35a", "Groke", "Shooler"], house=house)
    assert ("reap t3r-35a" in moves(game)) is usable


@pytest.mark.parametrize(("house", "usable"), [("brobnar", True), ("dis", False)])
def test_t3r_35a_as_an_upgrade_lends_that_to_its_creature(house, usable):
    game = kf.scenario([placed("Urchin", upgrades=["t3r-35a"]), "Groke", "Shooler"], house=house)
    assert ("reap urchin" in moves(game)) is usable
