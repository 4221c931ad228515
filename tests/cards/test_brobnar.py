"""The cards of house Brobnar: rulings, errata and rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import exhausted, made_up, placed, stunned
from tests.support import moves, offered, pass_turn, pools, refused, reloaded, titles


def lines(game):
    return [titles(player.battleline) for player in game.players]


def test_1_2_punch_stuns_and_a_second_one_destroys():
    game = kf.scenario([], ["Troll", "Zorg"], hand=["1-2 Punch"] * 2)
    game.play("1-2 Punch", "Troll")
    assert game.find("Troll").stunned
    game.play("1-2 Punch", "Troll")
    assert lines(game) == [[], ["Zorg"]]


@pytest.mark.parametrize(
    ("card", "before", "after"),
    [("Burn the Stockpile", 6, 6), ("Burn the Stockpile", 7, 3), ("Lomir Flamefist", 6, 6), ("Lomir Flamefist", 7, 5)],
)
def test_the_opponent_loses_aember_only_with_seven_or_more(card, before, after):
    game = kf.scenario(hand=[card], opponent_aember=before)
    game.play(card)
    assert pools(game) == (0, after)


@pytest.mark.rule("aember.move")
def test_blood_money_comes_from_the_supply_and_is_yours_when_the_creature_falls():
    game = kf.scenario([], ["Umbra"], hand=["Blood Money", "Punch"], opponent_aember=3)
    game.play("Blood Money")
    assert (game.find("Umbra").aember, pools(game)) == (2, (0, 3))
    game.play("Punch")
    assert pools(game) == (3, 3)


@pytest.mark.rule("power.ties")
def test_champions_challenge_asks_which_tied_creature_is_spared():
    game = kf.scenario([exhausted("Troll"), "Umbra"], ["Groke", "Foozle", "Batdrone"], hand=["Champion's Challenge"])
    game.play("Champion's Challenge")
    assert ("spare" in game.choice.prompt, offered(game)) == (True, ["Groke", "Foozle"])
    game.choose("Foozle")
    assert (lines(game), game.find("Troll").damage) == ([["Troll"], []], 5)


@pytest.mark.rule("ruling.might-makes-right", "forge.by-ability")
def test_might_makes_right_counts_the_power_that_the_creatures_had_together():
    game = kf.scenario(["Lollop the Titanic", "Knoxx", "Groke", "Umbra"], hand=["Might Makes Right"])
    game.play("Might Makes Right", "Lollop the Titanic", "Knoxx", "Groke", "done")  # 11 + 9 + 5
    assert (lines(game), game.players[0].keys, pools(game)) == ([["Umbra"], []], 1, (1, 0))


def test_might_makes_right_destroys_nothing_for_less_than_25_power():
    game = kf.scenario(["Kelifi Dragon", "Lollop the Titanic", "Umbra"], hand=["Might Makes Right"])
    game.play("Might Makes Right", "Kelifi Dragon", "Lollop the Titanic", "done")
    assert (len(lines(game)[0]), game.players[0].keys) == (3, 0)


@pytest.mark.rule("ability.if-you-do")
def test_might_makes_right_forges_nothing_if_a_picked_creature_is_saved():
    cloaked = placed("Troll", upgrades=["Armageddon Cloak"])
    game = kf.scenario([cloaked, "Kelifi Dragon", "Groke"], hand=["Might Makes Right"])
    game.play("Might Makes Right", "Troll", "Kelifi Dragon", "Groke")
    assert (lines(game)[0], game.players[0].keys) == (["Troll"], 0)


@pytest.mark.rule("forge.prevented")
def test_a_key_imp_stops_the_key_of_might_makes_right_but_not_its_price():
    game = kf.scenario([made_up(25)], ["Bronze Key Imp"], hand=["Might Makes Right"])
    game.play("Might Makes Right")
    game.choose(game.choice.options[0])
    assert (lines(game)[0], game.players[0].keys) == ([], 0)


@pytest.mark.rule("ruling.relentless-assault", "ability.up-to")
def test_relentless_assault_picks_each_fighter_after_the_last_fight_and_may_stop():
    game = kf.scenario([exhausted("Groke"), "Umbra", "Troll"], ["Lollop the Titanic"], hand=["Relentless Assault"])
    game.play("Relentless Assault", "Groke")
    assert (game.find("Lollop the Titanic").damage, offered(game)) == (5, ["Umbra", "Troll", "Done"])
    game.choose("done")
    assert (game.choice, game.find("Lollop the Titanic").damage) == (None, 5)


def test_relentless_assault_ends_after_three_creatures():
    game = kf.scenario(["Umbra", "Batdrone", "Groke", "Troll"], ["Lollop the Titanic"], hand=["Relentless Assault"])
    game.play("Relentless Assault", "Umbra", "Batdrone", "Groke")
    assert (game.choice, game.find("Lollop the Titanic").damage) == (None, 9)


@pytest.mark.rule("effect.lasting", "house.use-permission")
def test_brothers_in_battle_lets_the_named_house_fight_but_not_reap():
    game = kf.scenario(["Umbra", "Batdrone"], ["Troll"], hand=["Brothers in Battle"])
    game.play("Brothers in Battle", "shadows")
    assert moves(game) == moves(reloaded(game)) == {"fight umbra", "end"}


def test_signal_fire_lets_brobnar_creatures_fight_on_another_houses_turn():
    game = kf.scenario(["Groke", "Umbra", "Signal Fire"], ["Troll"], house="logos")
    game.action("Signal Fire")
    assert (moves(reloaded(game)), titles(game.players[0].discard)) == ({"fight groke", "end"}, ["Signal Fire"])


def test_signal_fire_does_not_stop_brobnar_creatures_reaping_on_their_own_turn():
    game = kf.scenario(["Groke", "Signal Fire"], ["Troll"])
    game.action("Signal Fire")
    assert moves(game) == {"fight groke", "reap groke", "end"}


@pytest.mark.rule("ability.for-each")
def test_shard_of_strength_may_give_each_counter_to_another_creature():
    game = kf.scenario(["Groke", "Troll", "Shard of Strength", "Shard of Pain"], ["Shard of Hope"])
    game.action("Shard of Strength", "Groke", "Troll")
    assert (game.choice, [card.power_counters for card in game.players[0].battleline]) == (None, [1, 1])


@pytest.mark.rule("effect.lasting", "timing.each-time")
def test_warsong_and_loot_the_bodies_pay_each_time_until_the_turn_ends():
    game = kf.scenario(
        ["Troll", "Culf the Quiet"], ["Umbra", "Batdrone", "Sequis"], hand=["Warsong", "Loot the Bodies"]
    )
    game.play("Warsong")
    game.play("Loot the Bodies")
    game = reloaded(game)
    game.fight("Troll", "Umbra")
    game.fight("Culf the Quiet", "Batdrone")
    assert pools(game) == (4, 0)
    pass_turn(game, "sanctum")
    game.fight("Sequis", "Troll")
    assert (lines(game)[1], pools(game)) == ([], (4, 0))


def test_into_the_fray_stays_with_its_creature_in_a_reloaded_position():
    game = kf.scenario(["Groke", "Foozle"], ["Lollop the Titanic"], hand=["Into the Fray"])
    game.play("Into the Fray", "Foozle")
    game = reloaded(game)
    for fighter in ("Groke", "Foozle"):
        game.fight(fighter, "Lollop the Titanic")
    assert [card.exhausted for card in game.players[0].battleline] == [True, False]


@pytest.mark.parametrize(("deck", "found", "left"), [(["Pound", "Groke", "Troll"], ["Groke"], 1), (["Pound"], [], 0)])
def test_sound_the_horns_stops_at_a_brobnar_creature_or_an_empty_deck(deck, found, left):
    game = kf.scenario(hand=["Sound the Horns"], deck=["Umbra", *deck], discard=["Foozle"])
    game.play("Sound the Horns")
    assert (titles(game.players[0].hand), len(game.players[0].deck)) == (found, left)


def test_take_that_smartypants_counts_artifacts_and_upgrades_too():
    logos = [placed("Batdrone", upgrades=["Rocket Boots"]), "Library of Babble"]
    game = kf.scenario([], logos, hand=["Take That, Smartypants"], opponent_aember=3)
    game.play("Take That, Smartypants")
    assert pools(game) == (3, 1)


def test_the_flex_needs_a_ready_creature_and_rounds_down():
    game = kf.scenario([stunned("Groke"), exhausted("Troll")], hand=["The Flex"] * 2)
    game.play("The Flex")
    game.play("The Flex")
    assert (pools(game), game.find("Groke").exhausted) == ((2, 0), True)


def test_unguarded_camp_captures_nothing_when_you_are_outnumbered():
    game = kf.scenario(["Groke"], ["Umbra", "Troll"], hand=["Unguarded Camp"], opponent_aember=3)
    game.play("Unguarded Camp")
    assert (game.choice, pools(game)) == (None, (1, 3))


@pytest.mark.rule("ability.search")
@pytest.mark.parametrize("pile", ["deck", "discard"])
@pytest.mark.parametrize(("answer", "hand"), [("War Grumpus", ["War Grumpus"]), ("done", [])])
def test_grumpus_tamer_may_find_a_grumpus_in_either_pile_and_shuffles_anyway(pile, answer, hand):
    game = kf.scenario(["Grumpus Tamer"], **{pile: ["Troll", "War Grumpus"]})
    game.reap("Grumpus Tamer")
    assert offered(game) == ["War Grumpus", "Done"]
    game.choose(answer)
    assert (titles(game.players[0].hand), game.log[-1].text) == (hand, "You shuffle your deck.")


@pytest.mark.rule("errata.drummernaut", "errata.override")
def test_drummernaut_returns_another_giant_and_never_itself():
    game = kf.scenario(["Groke", "Umbra"], hand=["Drummernaut"])
    game.play("Drummernaut", flank="left")
    assert (lines(game)[0], titles(game.players[0].hand)) == (["Drummernaut", "Umbra"], ["Groke"])


@pytest.mark.rule("fight.modified-damage")
@pytest.mark.parametrize(("target", "dealt"), [("Lollop the Titanic", 8), ("Kelifi Dragon", 6)])
def test_valdr_deals_two_more_only_to_a_flank_creature(target, dealt):
    game = kf.scenario(["Valdr"], ["Lollop the Titanic", "Kelifi Dragon", "Umbra"])
    game.fight("Valdr", target)
    assert game.find(target).damage == dealt


@pytest.mark.rule("fight.modified-damage")
def test_lollop_deals_its_damage_only_as_the_attacker():
    game = kf.scenario(["Umbra", "Groke"], ["Lollop the Titanic"], house="brobnar")
    game.fight("Groke", "Lollop the Titanic")
    assert game.find("Groke").damage == 0
    pass_turn(game, "brobnar")
    game.fight("Lollop the Titanic", "Groke")
    assert lines(game)[0] == ["Umbra"]


@pytest.mark.rule("ability.constant-first")
def test_king_of_the_crag_destroys_pingle_before_pingle_can_hit_it():
    game = kf.scenario([], ["Pingle Who Annoys"], hand=["King of the Crag"])
    game.play("King of the Crag")
    assert (lines(game)[1], game.find("King of the Crag").damage) == ([], 0)


@pytest.mark.rule("play.restrictions")
def test_kelifi_dragon_needs_seven_aember_but_costs_none():
    game = kf.scenario(["Groke"], hand=["Kelifi Dragon"], aember=6)
    with refused(game, "play.restrictions"):
        game.play("Kelifi Dragon")
    game.reap("Groke")
    game.play("Kelifi Dragon", flank="left")
    assert pools(game) == (7, 0)


@pytest.mark.rule("keyword.versatile")
def test_tireless_crocag_fights_in_any_house_and_falls_with_the_last_enemy():
    game = kf.scenario(["Tireless Crocag"], ["Umbra"], house="logos")
    assert moves(game) == {"fight tireless-crocag", "end"}
    game.fight("Tireless Crocag", "Umbra")
    assert lines(game) == [[], []]


@pytest.mark.rule("ability.restrictions")
def test_little_rapscal_forbids_reaping_only_to_a_creature_that_can_fight():
    game = kf.scenario(["Groke"], ["Little Rapscal"])
    assert moves(game) == {"fight groke", "end"}
    assert moves(kf.scenario(["Groke", "Little Rapscal"])) == {"reap groke", "reap little-rapscal", "end"}


@pytest.mark.rule("discard.one-at-a-time")
def test_rock_hurling_giant_throws_for_each_brobnar_card_that_an_ability_discards():
    game = kf.scenario(["Rock-Hurling Giant"], ["Kelifi Dragon"], hand=["Old Yurk", "Pound", "Punch"])
    game.play("Old Yurk", "left", "Kelifi Dragon", "Kelifi Dragon")
    assert game.find("Kelifi Dragon").damage == 8


def test_rock_hurling_giant_ignores_a_discard_on_the_opponents_turn():
    game = kf.scenario([], ["Rock-Hurling Giant"], hand=["Mind Barb"], opponent_hand=["Pound"])
    game.play("Mind Barb")
    assert (game.choice, titles(game.players[1].discard)) == (None, ["Pound"])


def test_ogopogo_deals_no_extra_damage_when_it_is_the_target():
    game = kf.scenario(["Charette"], ["Ogopogo"])
    game.fight("Charette", "Ogopogo")
    assert (game.choice, lines(game)) == (None, [[], ["Ogopogo"]])


def test_yo_mama_mastery_heals_and_gives_taunt():
    game = kf.scenario(["Groke"], [placed("Troll", damage=5), "Umbra"], hand=["Yo Mama Mastery"])
    game.play("Yo Mama Mastery", "Troll")
    assert game.find("Troll").damage == 0
    with refused(game, "keyword.taunt"):
        game.fight("Groke", "Umbra")


def test_cybergiant_rig_wears_off_on_the_turns_of_the_creatures_controller():
    game = kf.scenario([], [placed("Troll", damage=3)], hand=["Cybergiant Rig"])
    game.play("Cybergiant Rig")
    pass_turn(game)
    assert (game.find("Troll").damage, game.find("Troll").power_counters) == (0, 3)
    game.end_turn()
    assert game.find("Troll").power_counters == 2


@pytest.mark.rule("destroy.cascade", "destroy.still-destroyed")
def test_phoenix_heart_returns_its_creature_and_burns_the_rest():
    game = kf.scenario([placed("Umbra", upgrades=["Phoenix Heart"]), "Troll"], ["Batdrone"], hand=["Punch"])
    game.play("Punch", "Umbra")
    assert (lines(game), game.find("Troll").damage, titles(game.players[0].hand)) == ([["Troll"], []], 3, ["Umbra"])


@pytest.mark.rule("choice.active-player")
def test_barehanded_lets_the_active_player_stack_a_deck():
    game = kf.scenario(you=["Cannon"], opponent=["World Tree", "Sniffer", "Safe Place"], hand=["Barehanded"])
    game.play("Barehanded", "Sniffer", "World Tree")
    assert titles(game.players[1].deck[:3]) == ["Sniffer", "World Tree", "Safe Place"]
    assert titles(game.players[0].deck[:1]) == ["Cannon"]
