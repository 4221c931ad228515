import pytest

import kf_widgets as kf
from tests.support import pile, pools


@pytest.mark.parametrize(("earlier", "dealt", "zone"), [(0, 4, "battleline"), (0, 5, "discard"), (1, 5, "battleline")])
def test_gron_nine_toes_grows_only_if_he_survives_the_damage(earlier, dealt, zone):
    game = kf.scenario([kf.placed("Gron Nine-Toes", damage=earlier)], [kf.made_up(dealt, title="Ogre")])
    game.fight("Gron Nine-Toes", "Ogre")
    assert game.find("Gron Nine-Toes").zone == zone


@pytest.mark.parametrize("card", ["Alaka", "Mega Alaka"])
@pytest.mark.parametrize("fights", [True, False])
def test_alaka_arrives_ready_only_after_a_fight(card, fights):
    game = kf.scenario(["Groke"], ["Umbra"], hand=[card])
    game.fight("Groke", "Umbra") if fights else game.reap("Groke")
    game.play(card, "left")
    assert game.find(card).exhausted != fights


def test_barn_razing_costs_the_opponent_one_for_each_fight_even_a_fatal_one():
    game = kf.scenario(["Narp", "Shorty"], [kf.made_up(30, title="Ogre")], hand=["Barn Razing"], opponent_aember=5)
    game.play("Barn Razing")
    game.fight("Narp", "Ogre")
    game.fight("Shorty", "Ogre")
    assert pools(game)[1] == 3


@pytest.mark.parametrize(("others", "damage"), [(["Foozle"], 0), ([], 2)])
def test_kaloch_gives_skirmish_only_from_the_center(others, damage):
    game = kf.scenario(["Groke", "Kaloch Stonefather", *others], ["Umbra"])
    game.fight("Groke", "Umbra")
    assert game.find("Groke").damage == damage


def test_mogghunter_hits_a_flank_creature_after_his_fight():
    game = kf.scenario(["Mogghunter"], ["Groke", "Umbra", "Foozle"])
    game.fight("Mogghunter", "Umbra", "Groke")
    assert game.find("Groke").damage == 2


def test_old_boomy_who_stops_in_time_archives_unharmed():
    game = kf.scenario(["Old Boomy"], deck=["Umbra", "Knoxx", "Groke"])
    game.reap("Old Boomy", "yes", "no")
    assert (pile(game, "archives"), game.find("Old Boomy").zone) == (["Umbra", "Knoxx"], "battleline")


@pytest.mark.parametrize(("enemies", "left"), [(3, 3), (2, 5)])
def test_overrun_needs_three_destroyed_enemies(enemies, left):
    game = kf.scenario(["Umbra"], ["Umbra"] * enemies, hand=["Ballcano", "Overrun"], opponent_aember=5)
    game.play("Ballcano")
    game.play("Overrun")
    assert pools(game)[1] == left


def test_ragwarg_hits_only_the_first_reaper():
    game = kf.scenario(["Groke", "Mogghunter", "Ragwarg"])
    game.reap("Groke")
    game.reap("Mogghunter")
    assert (game.find("Groke").damage, game.find("Mogghunter").damage) == (2, 0)


@pytest.mark.parametrize(("fuse", "zone"), [(8, "battleline"), (9, "discard")])
def test_the_big_one_goes_off_at_the_tenth_creature(fuse, zone):
    game = kf.scenario([kf.placed("The Big One", fuse=fuse)], ["Umbra", "Skeleton Key"], hand=["Groke"])
    game.play("Groke")
    assert (game.find("Groke").zone, game.find("Umbra").zone) == (zone, zone)
    assert [len(player.artifacts) for player in game.players] == [fuse == 8] * 2


def test_old_boomy_reveals_nothing_from_an_empty_deck():
    game = kf.scenario(["Old Boomy"], deck=[], discard=["Troll"])
    game.reap("Old Boomy")
    assert (pile(game, "archives"), pile(game, "discard"), game.find("Old Boomy").damage) == ([], ["Troll"], 0)


def test_nogi_smartfist_draws_two_and_then_discards_two_at_random():
    game = kf.scenario(["Nogi Smartfist"], ["Dust Pixie"], hand=["Punch"], deck=["Troll", "Groke", "Krump"])
    game.fight("Nogi Smartfist")
    hand, discarded = pile(game, "hand"), pile(game, "discard")
    assert (len(hand), sorted(hand + discarded)) == (1, ["Groke", "Punch", "Troll"])
