"""Ward, enrage and named counters, and the cards that place them or replace an event."""

import pytest

import kf_widgets as kf
from tests.rules.later.tables import lines, restored, warded
from tests.support import moves, pass_turn, pile, pools, titles


def wards(game, seat=0):
    return [card.count("warded") for card in game.players[seat].battleline]


@pytest.mark.rule("ward.protects")
def test_a_ward_takes_all_of_one_blow_before_armor_and_is_spent():
    game = restored(kf.scenario(["Troll"], [warded("Sir Marrows")]))
    game.fight("Troll")
    knight = game.find("Sir Marrows")
    assert (knight.damage, knight.armor_left, wards(game, 1)) == (0, 2, [0])
    assert game.find("Troll").damage == 4


def test_a_ward_stops_poison():
    game = kf.scenario(["Macis Asp"], [warded("Troll")])
    game.fight("Macis Asp")
    assert (lines(game)[1], wards(game, 1)) == (["Troll"], [0])


def test_a_warded_creature_is_not_tagged_so_its_destroyed_ability_does_not_resolve():
    game = kf.scenario([warded("Dust Imp")], ["Troll"], hand=["Gateway to Dis"])
    game.play("Gateway to Dis")
    assert (lines(game), wards(game), pools(game)) == ([["Dust Imp"], []], [0], (0, 0))


def test_a_ward_keeps_a_creature_from_leaving_play_once():
    game = kf.scenario([], [warded("Troll", aember=2)], hand=["Fear", "Fear"])
    game.play("Fear")
    assert (lines(game)[1], wards(game, 1), pools(game)) == (["Troll"], [0], (0, 0))
    game.play("Fear")
    assert (pile(game, "hand", 1), pools(game)) == (["Troll"], (2, 0))


def test_a_creature_that_cannot_be_dealt_damage_keeps_its_ward():
    game = kf.scenario([warded("Sir Marrows")], ["Troll"], hand=["Shield of Justice"])
    game.play("Shield of Justice")
    game.fight("Sir Marrows")
    assert wards(game) == [1]


def test_ancient_power_wards_friendly_creatures_with_aember_and_none_twice():
    friends = [kf.placed("Troll", aember=1), "Groke", warded("Knoxx", aember=1)]
    game = kf.scenario(friends, [kf.placed("Umbra", aember=1)], hand=["Ancient Power"])
    game.play("Ancient Power")
    assert (wards(game), wards(game, 1), pools(game)) == ([1, 0, 1], [0], (1, 0))


def test_axiom_of_grisk_spares_the_creature_that_it_wards_and_those_with_aember():
    game = kf.scenario(["Troll", "Groke"], [kf.placed("Umbra", aember=1), "Knoxx"], hand=["Axiom of Grisk"])
    game.play("Axiom of Grisk", "Troll")
    assert (lines(game), wards(game), game.players[0].chains) == ([["Troll"], ["Umbra"]], [0], 2)


def test_ley_is_rescued_to_a_flank_unless_he_is_on_one():
    game = kf.scenario(["Troll"], ["Groke", "Ley, Earl of Hurl", "Knoxx"])
    game.fight("Troll", "Ley, Earl of Hurl", "left")
    ley = game.find("Ley, Earl of Hurl")
    assert (lines(game)[1][0], ley.damage, ley.exhausted, wards(game, 1)) == (ley.title, 0, True, [1, 0, 0])
    game = kf.scenario(["Troll"], ["Ley, Earl of Hurl", "Knoxx"])
    game.fight("Troll", "Ley, Earl of Hurl")
    assert lines(game)[1] == ["Knoxx"]


def test_an_enraged_creature_must_fight_and_is_calm_afterwards():
    game = restored(kf.scenario([kf.placed("Troll", enraged=True)], ["Urchin"]))
    assert moves(game) == {"fight troll", "end"}
    game.fight("Troll")
    assert game.find("Troll").count("enraged") == 0


def test_an_enraged_creature_with_nobody_to_fight_may_reap_and_stays_enraged():
    game = kf.scenario([kf.placed("Troll", enraged=True)])
    game.reap("Troll")
    assert (pools(game), game.find("Troll").count("enraged")) == ((1, 0), 1)


def test_an_enraged_creature_that_is_stunned_only_loses_its_stun():
    game = kf.scenario([kf.placed("Troll", enraged=True, stunned=True)], ["Urchin"])
    game.unstun("Troll")
    assert game.find("Troll").count("enraged") == 1


def test_berinon_is_enraged_by_any_mutant_but_only_once():
    game = kf.scenario([], ["Berinon"], hand=["Umbra", "Mutant Cutpurse", "Mutant Cutpurse"])
    rages = []
    for card in ("Umbra", "Mutant Cutpurse", "Mutant Cutpurse"):
        game.play(card, flank="left")
        rages.append(game.find("Berinon").count("enraged"))
    assert rages == [0, 1, 1]


def test_berinon_captures_two_when_he_reaps():
    game = kf.scenario(["Berinon"], opponent_aember=3)
    game.reap("Berinon")
    assert (pools(game), game.find("Berinon").aember) == ((1, 1), 2)


def test_vineapple_tree_makes_all_keys_dearer_until_anyone_forges():
    game = kf.scenario([kf.placed("Vineapple Tree", growth=1)], opponent_aember=9)
    game.action("Vineapple Tree")
    game = restored(game)
    assert [side.key_cost for side in game.table().sides] == [8, 8]
    game.end_turn()
    assert (pools(game), game.players[1].keys) == ((0, 1), 1)
    assert [side.key_cost for side in game.table().sides] == [6, 6]


def test_effigy_of_melerukh_wakes_at_the_sixth_enemy_reap_and_is_blank_from_then_on():
    game = kf.scenario(["Troll", "Groke", "Foozle"], [kf.placed("Effigy of Melerukh", awakening=4)])
    game.reap("Troll")
    assert lines(game)[1] == []
    game.reap("Groke")
    game = restored(game)
    game.reap("Foozle")
    pass_turn(game)
    (effigy,) = game.players[1].battleline
    assert (effigy.type, effigy.power, effigy.armor, effigy.count("awakening")) == ("creature", 100, 100, 6)


def test_de_animator_makes_a_creature_an_artifact_that_can_destroy_itself():
    game = kf.scenario([], ["Troll"], hand=["De-Animator"])
    game.play("De-Animator", "Troll")
    game = restored(game)
    assert (lines(game)[1], titles(game.players[1].artifacts)) == ([], ["Troll"])
    pass_turn(game, "brobnar")
    assert {move for move in moves(game) if "troll" in move} == {"action troll"}
    game.action("Troll")
    assert pile(game, "discard", 1) == ["Troll"]


def test_a_mineralized_creature_comes_back_when_de_animator_leaves():
    game = kf.scenario(["De-Animator", "Batdrone"], ["Troll"], hand=["Twin Bolt Emission"] * 2)
    game.reap("De-Animator", "Troll")
    game.play("Twin Bolt Emission")
    while game.choice:
        game.choose(game.choice.options[0])
    game.play("Twin Bolt Emission")
    assert lines(game) == [[], ["Troll"]]


def test_akugyo_captures_what_the_opponent_would_gain_or_steal():
    game = kf.scenario(["Umbra"], ["Akugyo"], hand=["Urchin"], opponent_aember=2)
    game.reap("Umbra")
    game.play("Urchin", flank="left")
    assert (pools(game), game.find("Akugyo").aember) == ((0, 1), 2)


@pytest.mark.parametrize(("held", "moved"), [(3, 2), (1, 1)])
def test_akugyo_moves_two_to_its_pool_after_a_fight(held, moved):
    game = kf.scenario([kf.placed("Akugyo", aember=held)], ["Troll"])
    game.fight("Akugyo")
    assert (pools(game), game.find("Akugyo").aember) == ((moved, 0), held - moved)


def test_gargantodon_enters_stunned_and_deals_four_in_any_fight():
    game = kf.scenario(hand=["Gargantodon"])
    game.play("Gargantodon")
    assert game.find("Gargantodon").stunned
    for attacker, defender in (("Gargantodon", "Troll"), ("Troll", "Gargantodon")):
        game = kf.scenario([attacker], [defender])
        game.fight(attacker)
        assert (game.find("Troll").damage, game.find("Gargantodon").damage) == (4, 8)


def test_under_gargantodon_what_the_active_player_steals_is_captured():
    game = kf.scenario(["Troll"], ["Gargantodon"], hand=["Urchin"], opponent_aember=2)
    game.play("Urchin", "Troll", flank="left")
    assert (pools(game), game.find("Troll").aember) == ((0, 1), 1)


def test_under_gargantodon_the_active_players_creature_captures_what_the_other_player_steals():
    game = kf.scenario(["Troll"], ["Gargantodon"], hand=["Magda the Rat", "Pawn Sacrifice"], aember=3)
    game.play("Magda the Rat", flank="left")
    game.play("Pawn Sacrifice", "Magda the Rat")
    while game.choice:
        game.choose(game.choice.options[0])
    assert (pools(game), game.find("Troll").aember, game.find("Gargantodon").aember) == ((2, 0), 2, 0)


def test_under_gargantodon_a_thief_with_no_creature_gets_nothing():
    game = kf.scenario([], ["Gargantodon"], hand=["Nerve Blast"], opponent_aember=2)
    game.play("Nerve Blast")
    assert (pools(game), game.find("Gargantodon").damage) == ((0, 2), 0)
