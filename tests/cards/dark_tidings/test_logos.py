"""The Logos cards of Dark Tidings: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.support import pile, pools


def tide(game):
    return game.position()["tide"]


@pytest.mark.parametrize(("victim", "high_for"), [("Umbra", 0), ("Groke", "neutral")])
def test_austeralis_seaborg_raises_the_tide_with_a_kill(victim, high_for):
    game = kf.scenario(["austeralis-seaborg"], ["Umbra", "Groke"])
    game.reap("austeralis-seaborg", victim)
    assert tide(game) == high_for


def test_bilgewarden_hands_a_high_tide_over():
    game = kf.scenario(["Bilgewarden"], tide="high")
    game.reap("Bilgewarden")
    assert tide(game) == 1


@pytest.mark.parametrize(("friend", "keyword"), [("Macis Asp", "poison"), ("Umbra", "skirmish"), ("Sinder", "taunt")])
def test_captain_kresage_learns_from_friends_alone(friend, keyword):
    assert (keyword, 1) in kf.scenario(["captain-kresage", friend]).find("captain-kresage").keywords
    assert not kf.scenario(["captain-kresage"], [friend]).find("captain-kresage").keywords


@pytest.mark.parametrize("picked", ["Labwork", "Static Charge"])
def test_dr_verokter_stacks_an_action_or_an_upgrade(picked):
    game = kf.scenario(["Dr. Verokter"], discard=["Labwork", "Static Charge", "Explo-rover"], deck=["Groke"])
    game.reap("Dr. Verokter")
    assert len(game.choice.all_options) == 2
    game.choose(picked)
    assert pile(game, "deck") == [picked, "Groke"]


@pytest.mark.parametrize("complete", [True, False])
def test_groundbreaking_discovery_needs_all_three_cards(complete):
    host = placed("Groke", upgrades=[placed("Reckless Experimentation", owner="you" if complete else "opponent")])
    game = kf.scenario(
        ["Dr. Verokter", "Rooftop Laboratory"], [host], hand=["Groundbreaking Discovery"], opponent_keys=2
    )
    game.play("Groundbreaking Discovery")
    assert [len(each.battleline) + len(each.artifacts) for each in game.players] == ([0, 0] if complete else [2, 1])
    assert (game.players[1].keys, len(pile(game, "purged"))) == (2 - complete, complete)


@pytest.mark.parametrize(("aember", "keys"), [(11, 1), (10, 0)])
def test_honors_keysis_counts_itself_and_is_purged_only_with_a_key(aember, keys):
    game = kf.scenario(hand=["armadrone", "Honors Keysis"], aember=aember - kf.card("Honors Keysis").aember)
    game.play("armadrone")
    game.play("Honors Keysis")
    assert (game.players[0].keys, len(pile(game, "purged"))) == (keys, keys)


def test_old_egad_wards_his_neighbors_as_he_falls():
    game = kf.scenario(["Umbra", "old-egad", "Foozle", "Gub"], ["Groke"], house="logos")
    game.fight("old-egad", "Groke")
    line = game.position()["players"][0]["battleline"]
    assert [each["card"] for each in line if each.get("warded")] == ["umbra", "foozle"]


@pytest.mark.parametrize(("level", "drawn"), [("high", 3), ("neutral", 0), ("low", 0)])
def test_pi_sweven_draws_only_at_high_tide(level, drawn):
    game = kf.scenario(["pi-sweven"], deck=["Groke"] * 4, tide=level)
    game.reap("pi-sweven")
    assert len(pile(game, "hand")) == drawn


def test_the_evil_garwynne_takes_one_archived_card_after_a_fight():
    game = kf.scenario(["prof-garwynne-evil-twin"], ["Groke"], archives=["Umbra", "Gub"])
    game.fight("prof-garwynne-evil-twin", "Groke", "Gub")
    assert (pile(game, "hand"), pile(game, "archives")) == (["Gub"], ["Umbra"])


def test_reckless_experimentation_plays_the_top_card_after_a_reap():
    game = kf.scenario([placed("Groke", upgrades=["Reckless Experimentation"])], deck=["Umbra"])
    game.reap("Groke", "right")
    assert pile(game, "battleline") == ["Groke", "Umbra"]


@pytest.mark.parametrize(("exhausted", "gained"), [(False, 4), (True, 0)])
def test_ready_ruins_of_archonis_pay_whoever_plays_a_sixth_card(exhausted, gained):
    ruins = placed("Ruins of Archonis", aember=4, exhausted=exhausted)
    game = kf.scenario(["Gub"], [ruins], hand=["Foozle"] * 6, house="brobnar")
    for _ in range(6):
        assert pools(game) == (0, 0)
        game.play(game.players[0].hand[0], "left")
    assert pools(game) == (gained, 0)
