"""Star Alliance in Worlds Collide: rulings and rare branches."""

import pytest

import kf_widgets as kf
from tests.rules.later.tables import lines
from tests.support import moves, pile, pools


def test_commander_chan_may_pick_a_creature_that_cannot_be_used():
    game = kf.scenario(["Commander Chan", kf.exhausted("Groke"), "Umbra"], house="star-alliance")
    game.reap("Commander Chan", "Groke")
    assert pools(game) == (1, 0)
    assert not game.find("Umbra").exhausted


def test_captain_val_jericho_allows_one_card_of_another_house_from_the_center_only():
    assert "play urchin" not in moves(kf.scenario(["Captain Val Jericho", "Troll"], hand=["Urchin"], house="brobnar"))
    game = kf.scenario(["Troll", "Captain Val Jericho", "Groke"], hand=["Skeleton Key", "Urchin"], house="brobnar")
    game.play("Skeleton Key")
    assert "play urchin" not in moves(game)


def _hand_over(blaster, officer, *answers, **words):
    game = kf.scenario(
        [kf.placed("Troll", upgrades=[blaster], damage=3), officer, "Umbra"], ["Groke"], house="brobnar", **words
    )
    game.reap("Troll", "yes", "attach", *answers)
    assert len(game.find(officer).upgrades) == 1
    return game


def test_chans_blaster_uses_another_creature_on_reaching_chan():
    game = _hand_over("chans-blaster", "commander-chan", "Umbra", "reap")
    assert pools(game) == (2, 0)


def test_ingrams_blaster_fully_heals_on_reaching_ingram():
    assert _hand_over("ingrams-blaster", "medic-ingram", "Troll").find("Troll").damage == 0


def test_kirbys_blaster_draws_two_on_reaching_kirby():
    game = _hand_over("kirbys-blaster", "com-officer-kirby", deck=["Punch"] * 3)
    assert pile(game, "hand") == ["Punch"] * 2


def test_molinas_blaster_deals_three_on_reaching_molina():
    assert _hand_over("molinas-blaster", "armsmaster-molina", "Groke").find("Groke").damage == 3


def test_cloaking_dongle_hides_its_creature_and_the_neighbors():
    game = kf.scenario(["Troll", kf.placed("Groke", upgrades=["Cloaking Dongle"]), "Bumpsy", "Foozle"])
    assert ["elusive" in dict(card.keywords) for card in game.players[0].battleline] == [True, True, True, False]


def test_explo_rover_gives_skirmish_as_an_upgrade():
    game = kf.scenario(["Commander Chan"], ["Troll"], hand=["Explo-rover"])
    game.play("Explo-rover", "upgrade", "Commander Chan")
    game.fight("Commander Chan")
    assert (game.find("Commander Chan").zone, game.find("Troll").damage) == ("battleline", 4)


def test_force_field_wards_after_a_reap():
    game = kf.scenario([kf.placed("Troll", upgrades=["Force Field"])])
    game.reap("Troll")
    assert game.find("Troll").count("warded")


def test_galactic_census_gives_three_for_six_houses():
    game = kf.scenario(["Troll", "Umbra", "Dust Imp"], ["Dextre", "Sequis", "Dust Pixie"], hand=["Galactic Census"])
    game.play("Galactic Census")
    assert pools(game) == (1 + 3, 0)


@pytest.mark.parametrize(
    ("card", "hand", "deck"),
    [("Lay of the Land", ["Anger"], ["Punch", "Fear"]), ("Navigator Ali", [], ["Anger", "Punch", "Fear"])],
)
def test_the_top_three_cards_go_back_in_any_order(card, hand, deck):
    game = kf.scenario(hand=[card], deck=["Fear", "Punch", "Anger", "Troll"])
    game.play(card, "Anger", "Punch")
    assert (pile(game, "hand"), pile(game, "deck")) == (hand, [*deck, "Troll"])


@pytest.mark.parametrize(
    ("answers", "mine", "theirs"),
    [(["first", "Groke"], "Groke", "Troll"), (["second", "Umbra"], "Tactical Officer Moon", "Umbra")],
)
def test_tactical_officer_moon_rearranges_either_battleline(answers, mine, theirs):
    game = kf.scenario(["Groke"], ["Troll", "Umbra"], hand=["Tactical Officer Moon"])
    game.play("Tactical Officer Moon", "left", "yes", *answers)
    assert [line[0] for line in lines(game)] == [mine, theirs]


def test_techivore_pulpate_destroys_the_artifacts_of_the_chosen_house():
    game = kf.scenario(["Library of Babble", "Skeleton Key"], ["Techivore Pulpate"], step="house")
    game.choose_house("logos")
    assert pile(game, "artifacts") == ["Skeleton Key"]


def test_universal_translator_uses_a_creature_of_another_house():
    game = kf.scenario([kf.placed("Lieutenant Khrkhar", upgrades=["Universal Translator"]), "Umbra"])
    game.reap("Lieutenant Khrkhar")
    assert (pools(game), game.find("Umbra").exhausted) == ((2, 0), True)


@pytest.mark.parametrize(
    ("blaster", "officer"),
    [
        ("chans-blaster", "commander-chan"),
        ("ingrams-blaster", "medic-ingram"),
        ("qincans-blaster", "sci-officer-qincan"),
    ],
)
def test_a_blaster_ignores_another_upgrade_on_its_officer(blaster, officer):
    game = kf.scenario([kf.placed(officer, upgrades=[blaster]), kf.placed("Troll", damage=1)], hand=["Force Field"])
    game.play("Force Field", officer)
    assert (game.choice, game.find("Troll").damage) == (None, 1)


def test_tactical_officer_moon_can_leave_the_rest_of_the_line_as_it_stands():
    game = kf.scenario(["Groke", "Troll", "Umbra"], hand=["Tactical Officer Moon"])
    game.play("Tactical Officer Moon", "left", "yes", "first", "Umbra", "done")
    assert (lines(game)[0], game.choice) == (["Umbra", "Tactical Officer Moon", "Groke", "Troll"], None)


def test_com_officer_kirby_lets_one_upgrade_of_another_house_be_played():
    game = kf.scenario(["com-officer-kirby"], hand=["Blood of Titans", "Punch"], house="star-alliance")
    game.reap("com-officer-kirby")
    game.play("Blood of Titans")
    assert (game.find("com-officer-kirby").power, bool(game.why_not("play", "Punch"))) == (3 + 5, True)


def test_franes_blaster_moves_to_frane_and_takes_his_aember():
    mine = [kf.placed("Bumpsy", upgrades=["franes-blaster"]), kf.placed("First Officer Frane", aember=2)]
    game = kf.scenario(mine)
    game.reap("Bumpsy", "yes", "attach")
    frane = game.find("First Officer Frane")
    assert (len(frane.upgrades), frane.aember, pools(game)) == (1, 0, (1 + 2, 0))


def test_khrkhars_blaster_moves_to_khrkhar_and_wards_him():
    game = kf.scenario([kf.placed("Bumpsy", upgrades=["khrkhars-blaster"]), "Lieutenant Khrkhar"])
    game.reap("Bumpsy", "yes", "attach")
    khrkhar = game.find("Lieutenant Khrkhar")
    assert (len(khrkhar.upgrades), khrkhar.count("warded"), game.find("Bumpsy").count("warded")) == (1, 1, 0)


def test_walls_blaster_moves_to_walls_and_stuns_for_each_upgrade_there():
    walls = kf.placed("Chief Engineer Walls", upgrades=["Blood of Titans"])
    game = kf.scenario([kf.placed("Bumpsy", upgrades=["walls-blaster"]), walls], ["Groke", "Krump", "Umbra"])
    game.reap("Bumpsy", "yes", "attach", "Groke", "Krump")
    assert ([card.stunned for card in game.players[1].battleline], game.choice) == ([True, True, False], None)


def test_walls_blaster_can_shoot_instead():
    game = kf.scenario([kf.placed("Bumpsy", upgrades=["walls-blaster"])], ["Groke"])
    game.reap("Bumpsy", "yes", "deal", "Groke")
    assert game.find("Groke").damage == 2


@pytest.mark.parametrize(
    ("officer", "blaster"), [("Lieutenant Khrkhar", "khrkhars-blaster"), ("Chief Engineer Walls", "walls-blaster")]
)
def test_a_blaster_ignores_another_upgrade_that_is_attached_to_its_officer(officer, blaster):
    game = kf.scenario([kf.placed(officer, upgrades=[blaster])], hand=["Blood of Titans"])
    game.play("Blood of Titans")
    assert (game.find(officer).count("warded"), game.find(officer).stunned, game.choice) == (False, False, None)
