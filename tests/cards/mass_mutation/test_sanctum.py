"""The Sanctum cards of Mass Mutation: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.support import pile, pools


@pytest.mark.rule("ability.do-as-much")
@pytest.mark.parametrize(("damage", "gained"), [(0, 0), (2, 2)])
def test_mad_prophet_gizelhart_can_act_with_or_without_anyone_to_heal(damage, gained):
    line = [placed("Groke", damage=damage), "Mad Prophet Gizelhart", placed("Umbra-Knight", damage=1)]
    game = kf.scenario(line, [placed("Foozle", damage=damage)], house="sanctum")
    game.action("Mad Prophet Gizelhart")
    assert (pools(game), game.find("Umbra-Knight").damage) == ((gained, 0), 1)


def test_aemberheart_exalts_wards_and_heals_one_creature():
    game = kf.scenario(["aemberheart", kf.placed("Troll", damage=5)])
    game.action("aemberheart")
    troll = game.find("Troll")
    assert (troll.aember, troll.count("warded"), troll.damage) == (1, 1, 0)


def test_angry_mob_digs_for_another_mob():
    game = kf.scenario(["Angry Mob"], ["Dust Pixie"], deck=["Punch", "Angry Mob", "Anger"])
    game.fight("Angry Mob", "Dust Pixie", "yes")
    assert [pile(game, zone) for zone in ("hand", "discard", "deck")] == [["Angry Mob"], ["Punch"], ["Anger"]]


def test_berinon_captures_two_and_is_enraged_by_a_mutant():
    game = kf.scenario(["Berinon"], hand=["lyco-knight"], opponent_aember=3)
    game.reap("Berinon")
    game.play("lyco-knight", flank="left")
    assert (game.find("Berinon").aember, game.find("Berinon").count("enraged")) == (2, 1)


def test_book_of_malefaction_counts_each_aember_stolen():
    game = kf.scenario([], ["Book of Malefaction"], hand=["Ronnie Wristclocks"], opponent_aember=7)
    game.play("Ronnie Wristclocks")
    assert game.find("Book of Malefaction").count("warrant") == 2


def test_font_of_the_eye_captures_once_an_enemy_has_fallen():
    game = kf.scenario(["Troll", "Font of the Eye"], ["Dust Pixie"], opponent_aember=2)
    game.fight("Troll")
    game.action("Font of the Eye")
    assert game.find("Troll").aember == 1


def test_seeker_of_truth_leads_a_creature_of_another_house_into_a_fight():
    game = kf.scenario(["Seeker of Truth", "Groke"], ["Dust Pixie", "Troll"])
    game.fight("Seeker of Truth", "Dust Pixie", "Groke")
    assert game.find("Troll").damage == 5
