"""Using cards, stun, Æmber, and reading abilities."""

import pytest

import kf_widgets as kf
from kf_widgets import exhausted, placed, stunned
from tests.support import moves, offered, pass_turn, pools, refused, titles


@pytest.mark.rule("use.creature", "ready.needed-to-use")
@pytest.mark.parametrize("kind", ["reap", "fight", "action"])
def test_a_creature_reaps_fights_or_uses_its_action_and_is_then_exhausted(kind):
    game = kf.scenario(["Yantzee Gang"], ["Gub"])
    assert moves(game) == {"reap yantzee-gang", "fight yantzee-gang", "action yantzee-gang", "end"}
    getattr(game, kind)("Yantzee Gang")
    assert game.find("Yantzee Gang").exhausted
    assert moves(game) == {"end"}


@pytest.mark.rule("use.active-house", "choice.active-player")
def test_the_opponents_cards_of_the_active_house_are_not_used():
    game = kf.scenario(opponent=["Groke"], house="Brobnar")
    with refused(game, "use.active-house"):
        game.reap("Groke")


@pytest.mark.rule("use.artifact")
def test_an_artifact_neither_reaps_nor_fights():
    game = kf.scenario(["Library of Babble"], ["Gub"])
    assert moves(game) == {"action library-of-babble", "end"}
    with refused(game, "use.artifact"):
        game.reap("Library of Babble")


@pytest.mark.rule("reap.who", "reap.gain", "aember.pool", "aember.gain-lose")
def test_any_creature_reaps_one_aember_from_the_common_supply():
    game = kf.scenario(["Groke"], aember=1, opponent_aember=3)
    game.reap("Groke")
    assert (pools(game), game.find("Groke").exhausted) == ((2, 3), True)


@pytest.mark.rule("reap.abilities", "timing.reap")
def test_a_reap_ability_resolves_after_the_exhausting_and_the_gain():
    game = kf.scenario(["Inka the Spider"], ["Groke"])
    game.reap("Inka the Spider")
    assert (pools(game), game.find("Inka the Spider").exhausted, game.find("Groke").stunned) == ((1, 0), True, False)
    game.choose("Groke")
    assert game.find("Groke").stunned


@pytest.mark.rule("ability.combined-triggers")
def test_a_play_reap_ability_also_resolves_on_play():
    game = kf.scenario(opponent=["Groke"], hand=["Inka the Spider"])
    game.play("Inka the Spider", "Groke")
    assert game.find("Groke").stunned


@pytest.mark.rule("use.action-ability", "timing.action", "ability.follow-text")
def test_an_action_ability_exhausts_its_card_and_then_does_what_it_says():
    game = kf.scenario(["World Tree"], discard=["Groke", "Umbra"], deck=["Gub"])
    game.action("World Tree")
    assert game.find("World Tree").exhausted
    game.choose("Umbra")
    assert titles(game.players[0].deck) == ["Umbra", "Gub"]


@pytest.mark.rule("use.action-ability")
def test_a_card_without_an_action_ability_has_none_to_use():
    game = kf.scenario(["Groke"])
    with refused(game, "use.action-ability"):
        game.action("Groke")


@pytest.mark.rule("use.not-exhausted", "use.omni-exhausts")
@pytest.mark.parametrize("card", ["Library of Babble", "Yantzee Gang", "Incubation Chamber"])
def test_an_exhausted_card_cannot_use_its_action_or_omni(card):
    game = kf.scenario([exhausted(card)])
    with refused(game, "ready.needed-to-use"):
        game.action(card)


@pytest.mark.rule("use.omni", "use.omni-exhausts")
def test_an_omni_ability_is_used_in_any_house_but_its_card_is_not_played_in_any():
    game = kf.scenario(["Incubation Chamber"], hand=["Zorg", "Gorm of Omm"], house="Brobnar")
    assert moves(game) == {"action incubation-chamber", "end"}
    game.action("Incubation Chamber", "Zorg")
    assert (titles(game.players[0].archives), game.find("Incubation Chamber").exhausted) == (["Zorg"], True)


@pytest.mark.rule("ability.card-beats-rules", "house.by-ability", "use.by-ability", "use.ready-and-fight")
def test_a_card_can_make_an_exhausted_creature_of_another_house_fight():
    game = kf.scenario(["Gauntlet of Command", exhausted("Umbra")], ["Groke"], house="Brobnar")
    game.action("Gauntlet of Command")
    assert (game.find("Groke").damage, game.find("Umbra").exhausted) == (2, True)


@pytest.mark.rule("use.ready-and-fight", "ability.do-as-much")
def test_ready_and_fight_with_no_enemy_leaves_the_creature_ready():
    game = kf.scenario([exhausted("Groke")], hand=["Ganger Chieftain"])
    game.play("Ganger Chieftain", flank="right")
    game.choose("Groke")
    assert not game.find("Groke").exhausted
    assert game.choice is None


@pytest.mark.rule("use.ready-and-fight", "keyword.taunt")
def test_a_fight_that_an_ability_causes_obeys_taunt():
    game = kf.scenario(["Gauntlet of Command", "Groke"], ["Challe the Safeguard", "Umbra", "Zorg"])
    game.action("Gauntlet of Command")
    assert offered(game) == ["Challe the Safeguard", "Zorg"]


@pytest.mark.rule("ability.do-as-much", "example.do-as-much")
def test_a_neighbor_that_is_ready_already_still_fights():
    game = kf.scenario(["Groke"], ["Brain Eater"], hand=["Ganger Chieftain"], deck=[], opponent_deck=[])
    game.play("Ganger Chieftain", "Groke", flank="right")
    assert game.find("Brain Eater").damage == 5


@pytest.mark.rule("ability.mandatory")
def test_only_an_ability_that_says_may_can_be_declined():
    game = kf.scenario(["Groke"], ["Umbra"], hand=["Ganger Chieftain", "Tremor"])
    game.play("Ganger Chieftain", "skip", flank="right")
    assert not game.find("Groke").exhausted
    game.play("Tremor")
    assert offered(game) == ["Groke", "Ganger Chieftain", "Umbra"]


@pytest.mark.rule("ability.any-side", "ability.in-play-only")
def test_each_creature_means_those_in_play_on_both_sides():
    game = kf.scenario(["Groke"], ["Umbra"], hand=["Coward's End", "Foozle"])
    game.play("Coward's End")
    assert [player.battleline for player in game.players] == [(), ()]
    assert titles(game.players[0].hand) == ["Foozle"]


@pytest.mark.rule("control.friendly-enemy")
def test_friendly_goes_by_control_and_other_leaves_the_card_itself_out():
    game = kf.scenario([placed("Knoxx", owner="opponent")], [placed("Fanghouse", owner="you")], hand=["Bumblebird"])
    game.play("Bumblebird", flank="left")
    assert [game.find(card).power_counters for card in ("Knoxx", "Fanghouse", "Bumblebird")] == [2, 0, 0]


@pytest.mark.rule("card.traits", "ability.for-each")
def test_an_ability_can_count_and_spare_creatures_by_trait():
    game = kf.scenario(["Groke"], ["Plague Rat", "Zorg"], hand=["Plague Rat"])
    game.play("Plague Rat", flank="right")
    assert [card.damage for player in game.players for card in player.battleline] == [2, 0, 0, 2]


@pytest.mark.rule("ability.self-reference")
def test_a_cards_own_name_means_that_copy_alone():
    game = kf.scenario(["Skybooster Squadron"] * 2)
    staying, leaving = game.players[0].battleline
    game.reap(leaving)
    assert game.players[0].battleline == (staying,)


@pytest.mark.rule("ability.finishes", "ability.written-order", "destroy.sacrifice")
def test_an_ability_runs_on_in_order_after_its_card_has_left_play():
    game = kf.scenario(["Gorm of Omm", "Skeleton Key"], ["World Tree"])
    game.action("Gorm of Omm")
    assert offered(game) == ["Skeleton Key", "World Tree"]
    game.choose("World Tree")
    assert [titles(player.discard) for player in game.players] == [["Gorm of Omm"], ["World Tree"]]


@pytest.mark.rule("ability.constant", "stun.passive-abilities")
def test_a_constant_ability_works_while_its_card_is_exhausted_and_stunned():
    game = kf.scenario([exhausted(stunned("Lion Bautrem")), "Groke"])
    assert game.find("Groke").power == 7


@pytest.mark.rule("stun.passive-abilities")
def test_a_stunned_creatures_triggered_ability_still_works():
    game = kf.scenario(["Groke"], [stunned("Sir Marrows")])
    game.reap("Groke")
    assert (pools(game), game.find("Sir Marrows").aember) == ((0, 0), 1)


@pytest.mark.rule("ruling.sir-marrows", "choice.active-player", "timing.simultaneous")
def test_the_active_player_picks_which_of_two_sir_marrows_captures_the_reaped_aember():
    game = kf.scenario(["Groke"], ["Sir Marrows", placed("Sir Marrows", damage=1)], aember=3)
    game.reap("Groke")
    assert game.choice.player == 0
    game.choose(game.players[1].battleline[1])
    assert (pools(game), [card.aember for card in game.players[1].battleline]) == ((3, 0), [0, 1])


@pytest.mark.rule("stun.token", "stun.next-use", "stun.unstun-use")
def test_a_stunned_creatures_next_use_only_exhausts_it_and_removes_the_stun():
    game = kf.scenario([stunned("Yantzee Gang")], ["Gub"], opponent_aember=1)
    for kind in ("reap", "fight", "action"):
        with refused(game, "stun.next-use"):
            getattr(game, kind)("Yantzee Gang")
    game.unstun("Yantzee Gang")
    gang = game.find("Yantzee Gang")
    assert (gang.stunned, gang.exhausted, pools(game)) == (False, True, (0, 1))


@pytest.mark.rule("stun.unstun-use")
def test_stun_never_wears_off_and_is_removed_only_when_the_creature_could_be_used():
    game = kf.scenario([stunned("Groke")], houses=["Dis", "Brobnar"])
    for _ in range(4):
        pass_turn(game)
    assert game.find("Groke").stunned
    with refused(game, "house.active-only"):
        game.unstun("Groke")


@pytest.mark.rule("stun.no-stacking", "stun.already-stunned")
def test_stunning_a_stunned_creature_adds_nothing():
    game = kf.scenario([stunned("Groke")], ["Umbra"], hand=["Tremor"])
    game.play("Tremor", "Groke")
    game.unstun("Groke")
    assert not game.find("Groke").stunned


@pytest.mark.rule("stun.forced-use")
@pytest.mark.parametrize("opponent", [[], ["Umbra"]])
def test_ready_and_fight_only_removes_a_stun_with_or_without_an_enemy(opponent):
    game = kf.scenario(["Gauntlet of Command", exhausted(stunned("Groke"))], opponent)
    game.action("Gauntlet of Command")
    groke = game.find("Groke")
    assert (groke.stunned, groke.exhausted, groke.damage) == (False, True, 0)


@pytest.mark.rule("capture.take", "capture.on-capturer")
def test_captured_aember_goes_from_the_opponents_pool_onto_the_capturer():
    game = kf.scenario(["Groke"], hand=["Charette"], aember=1, opponent_aember=5)
    game.play("Charette", flank="left")
    assert (pools(game), game.find("Charette").aember, game.find("Groke").aember) == ((1, 2), 3, 0)


@pytest.mark.rule("capture.on-capturer")
def test_a_card_can_name_another_creature_to_capture():
    game = kf.scenario(["Skeleton Key", "Groke", "Umbra"], opponent_aember=5)
    game.action("Skeleton Key", "Groke")
    assert [game.find(card).aember for card in ("Skeleton Key", "Groke", "Umbra")] == [0, 1, 0]


@pytest.mark.rule("capture.cannot-spend", "aember.yours")
def test_nobody_forges_with_captured_aember():
    game = kf.scenario([placed("Charette", aember=6)], [placed("Groke", aember=6)], aember=5, step="forge")
    assert (game.players[0].keys, pools(game)) == (0, (5, 0))


@pytest.mark.rule("capture.return", "leave.aember")
def test_aember_on_a_creature_that_leaves_play_goes_to_its_controllers_opponent():
    game = kf.scenario([placed("Skybooster Squadron", aember=2, owner="opponent")])
    game.reap("Skybooster Squadron")
    assert pools(game) == (1, 2)


@pytest.mark.rule("leave.aember")
def test_aember_on_an_artifact_that_leaves_play_goes_to_the_common_supply():
    game = kf.scenario([placed("Gorm of Omm", aember=2)])
    game.action("Gorm of Omm")
    assert pools(game) == (0, 0)


@pytest.mark.rule("capture.own-side")
def test_aember_captured_from_a_creatures_own_side_goes_to_the_other_player_when_it_leaves():
    game = kf.scenario(["Mindwarper", "Zorg"], ["Umbra"], opponent_aember=2)
    game.action("Mindwarper")
    assert (pools(game), game.find("Umbra").aember) == ((0, 1), 1)
    game.fight("Zorg", "Umbra")
    assert pools(game) == (1, 1)


@pytest.mark.rule("aember.steal", "aember.only-what-is-there")
@pytest.mark.parametrize(("theirs", "after"), [(5, (3, 2)), (2, (2, 0)), (0, (0, 0))])
def test_stealing_moves_as_much_as_the_opponents_pool_holds(theirs, after):
    game = kf.scenario(opponent=[placed("Groke", aember=1)], hand=["Swindle"], opponent_aember=theirs)
    game.play("Swindle")
    assert pools(game) == after


@pytest.mark.rule("aember.gain-lose", "aember.only-what-is-there")
@pytest.mark.parametrize(("theirs", "after"), [(2, (0, 1)), (0, (0, 0))])
def test_lost_aember_goes_to_nobody_and_a_pool_stops_at_zero(theirs, after):
    game = kf.scenario(["Groke"], ["Gub"], opponent_aember=theirs)
    game.fight("Groke", "Gub")
    assert pools(game) == after
