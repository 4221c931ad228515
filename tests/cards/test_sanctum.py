"""The cards of Sanctum: their rulings, their rare branches and the mechanisms that they bring."""

import pytest

import kf_widgets as kf
from kf_widgets import exhausted, made_up, placed, stunned
from tests.support import moves, offered, pools, reloaded, titles


def line(game, player=0):
    return titles(game.players[player].battleline)


def damage(game, *cards):
    return [game.find(card).damage for card in cards]


def told(game, kind):
    return [each.text for each in game.log if each.kind == kind]


@pytest.mark.rule("armor.gain", "control.friendly-enemy", "effect.lasting")
def test_abond_armors_only_the_others_and_his_action_lasts_one_turn():
    game = kf.scenario(["Abond the Armorsmith", "Groke"], ["Umbra"])
    game.action("Abond the Armorsmith")
    game = reloaded(game)
    assert [game.find(card).armor for card in ("Abond the Armorsmith", "Groke", "Umbra")] == [0, 2, 0]
    game.end_turn()
    assert game.find("Groke").armor == 1


@pytest.mark.rule("ruling.ambassadors", "house.allowance")
def test_an_ambassador_lets_one_card_be_played_or_used_but_not_both():
    start = kf.scenario(["Brobnar Ambassador", "Groke", "Duskwitch"], hand=["Foozle"], house="sanctum")
    start.reap("Brobnar Ambassador")
    assert moves(start) == {"play foozle", "reap groke", "end"}
    played, used = reloaded(start), reloaded(start)
    played.play("Foozle", flank="left")
    used.reap("Groke")
    assert not played.find("Foozle").exhausted
    assert moves(played) == moves(used) == {"end"}


@pytest.mark.rule("aember.pay", "control.take")
@pytest.mark.parametrize(("held", "after"), [(3, (3, 1)), (1, (2, 0)), (0, (1, 0))])
def test_anahita_sells_an_artifact_for_as_much_of_two_as_the_opponent_has(held, after):
    game = kf.scenario(["Anahita the Trader", "World Tree"], opponent_aember=held)
    game.reap("Anahita the Trader")
    assert (pools(game), titles(game.players[1].artifacts)) == (after, ["World Tree"])


@pytest.mark.rule("ability.if-you-do")
def test_anahita_is_paid_nothing_without_an_artifact():
    game = kf.scenario(["Anahita the Trader"], opponent_aember=3)
    game.reap("Anahita the Trader")
    assert pools(game) == (1, 3)


@pytest.mark.rule("effect.replacement", "destroy.tag-stays")
def test_armageddon_cloak_is_destroyed_in_place_of_its_creature_and_the_log_says_so():
    cloaked = placed("Groke", damage=2, aember=1, upgrades=["Armageddon Cloak"])
    game = kf.scenario([], [cloaked, "Foozle"], hand=["The Spirit's Way"])
    game.play("The Spirit's Way")
    assert (line(game, 1), damage(game, "Groke"), game.find("Groke").aember) == (["Groke"], [0], 1)
    assert game.find("Armageddon Cloak").zone == "discard"
    assert told(game, "rescued") == ["Armageddon Cloak steps in: Groke is not destroyed after all."]


@pytest.mark.rule("effect.replacement", "ability.this-way")
def test_a_creature_saved_by_armageddon_cloak_does_not_count_as_destroyed():
    game = kf.scenario([placed("Groke", upgrades=["Armageddon Cloak"]), "Foozle"], hand=["Martyr's End"])
    game.play("Martyr's End", "Groke", "Foozle")
    assert (line(game), pools(game)) == (["Groke"], (1 + 1, 0))


@pytest.mark.rule("destroy.tag-stays", "destroy.ability")
def test_armageddon_cloak_comes_too_late_for_a_creature_that_its_own_ability_takes_away():
    game = kf.scenario([placed("Bad Penny", upgrades=["Armageddon Cloak"])], hand=["Martyr's End"])
    game.play("Martyr's End", "Bad Penny")
    assert [game.find(card).zone for card in ("Bad Penny", "Armageddon Cloak")] == ["hand", "discard"]


@pytest.mark.rule("aember.move")
@pytest.mark.parametrize(("held", "left"), [(3, 2), (0, 0)])
def test_aubade_returns_one_aember_to_the_supply_not_to_the_opponent(held, left):
    game = kf.scenario([placed("Aubade the Grim", aember=held)])
    game.reap("Aubade the Grim")
    assert (game.find("Aubade the Grim").aember, pools(game)) == (left, (1, 0))


@pytest.mark.rule("discard.default-hand")
def test_baron_mengevin_captures_when_the_opponent_makes_his_player_discard():
    game = kf.scenario(["Subtle Maul"], ["Baron Mengevin"], aember=2, opponent_hand=["Sequis"])
    game.action("Subtle Maul")
    assert (game.find("Baron Mengevin").aember, pools(game)) == (1, (1, 0))


@pytest.mark.rule("effect.lasting")
def test_charge_arms_only_the_creatures_played_after_it():
    game = kf.scenario([], ["Groke"], hand=["Bulwark", "Charge!", "Sequis"])
    game.play("Bulwark")
    game.play("Charge!")
    game = reloaded(game)
    assert damage(game, "Groke") == [0]
    game.play("Sequis", flank="left")
    assert damage(game, "Groke") == [2]


@pytest.mark.rule("damage.heal")
def test_cleansing_wave_pays_for_damaged_creatures_of_both_sides_only():
    game = kf.scenario([placed("Groke", damage=3), "Foozle"], [placed("Zorg", damage=1)], hand=["Cleansing Wave"])
    game.play("Cleansing Wave")
    assert (damage(game, "Groke", "Zorg"), pools(game)) == ([2, 0], (2, 0))


@pytest.mark.rule("stun.unstun-effect")
def test_clear_mind_unstuns_your_creatures_without_exhausting_them():
    game = kf.scenario([stunned("Sequis")], [stunned("Zorg")], hand=["Clear Mind"])
    game.play("Clear Mind")
    assert "reap sequis" in moves(game)
    assert game.find("Zorg").stunned


@pytest.mark.parametrize(("before", "after"), [((5, 9), (5, 5)), ((2, 6), (3, 5)), ((2, 4), (3, 4))])
def test_doorstep_to_heaven_cuts_each_pool_to_five_after_its_own_bonus(before, after):
    game = kf.scenario(hand=["Doorstep to Heaven"], aember=before[0], opponent_aember=before[1])
    game.play("Doorstep to Heaven")
    assert pools(game) == after
    assert bool(told(game, "lost")) != bool(told(game, "condition_unmet"))


@pytest.mark.rule("forge.by-ability")
@pytest.mark.parametrize(("played", "keys", "zone"), [(6, 0, "artifacts"), (7, 1, "discard")])
def test_epic_quest_forges_for_free_after_seven_sanctum_cards(played, keys, zone):
    game = kf.scenario(["Epic Quest"], hand=["Clear Mind"] * 4 + ["Radiant Truth"] * (played - 4))
    for card in game.players[0].hand:
        game.play(card)
    game.action("Epic Quest")
    assert (game.players[0].keys, pools(game), game.find("Epic Quest").zone) == (keys, (played, 0), zone)


@pytest.mark.rule("aember.move")
def test_equalize_keeps_aember_within_each_battleline():
    game = kf.scenario([placed("Groke", aember=2), "Foozle"], [placed("Zorg", aember=1), "Umbra"], hand=["Equalize"])
    game.play("Equalize", "Groke", "Foozle")
    assert offered(game) == ["Zorg", "Umbra"]
    game.choose("Umbra")
    assert [game.find(card).aember for card in ("Groke", "Foozle", "Zorg", "Umbra")] == [1, 1, 0, 1]


def test_free_markets_counts_the_houses_of_artifacts_and_upgrades_but_not_sanctum():
    game = kf.scenario([placed("Sequis", upgrades=["Duskrunner"])], ["Groke", "World Tree"], hand=["Free Markets"])
    game.play("Free Markets")
    assert pools(game) == (3, 0)


@pytest.mark.rule("house.changed", "effect.lasting")
def test_golden_aura_makes_a_creature_sanctum_and_safe_for_the_turn():
    game = kf.scenario([placed("Groke", damage=3)], ["Zorg"], hand=["Golden Aura"])
    game.play("Golden Aura", "Groke")
    game = reloaded(game)
    game.fight("Groke", "Zorg")
    assert (game.find("Groke").house, damage(game, "Groke")) == ("sanctum", [0])
    game.end_turn()
    assert game.find("Groke").house == "brobnar"


@pytest.mark.rule("errata.sacrifice-wording", "ability.finishes")
def test_gorm_destroys_itself_and_then_must_destroy_even_your_own_artifact():
    game = kf.scenario(["Gorm of Omm", "World Tree"])
    game.action("Gorm of Omm")
    assert titles(game.players[0].discard) == ["World Tree", "Gorm of Omm"]


@pytest.mark.rule("errata.haedroths-wall")
def test_haedroths_wall_is_a_location_that_strengthens_your_flanks():
    game = kf.scenario([made_up(1), made_up(1), made_up(1), "Haedroth's Wall"], [made_up(1)])
    assert [[card.power for card in player.battleline] for player in game.players] == [[3, 1, 3], [1]]
    assert set(game.find("Haedroth's Wall").printed.traits) == {"location"}


@pytest.mark.rule("timing.each-time")
def test_hayyel_pays_for_an_artifact_and_for_nothing_else():
    game = kf.scenario(["Hayyel the Merchant"], hand=["Gorm of Omm", "Sequis"])
    game.play("Sequis", flank="left")
    assert pools(game) == (0, 0)
    game.play("Gorm of Omm")
    assert pools(game) == (1, 0)


def test_horseman_of_death_brings_back_only_your_own_horsemen():
    game = kf.scenario(
        hand=["Horseman of Death"],
        discard=["Horseman of War", "Sequis", "Horseman of Famine"],
        opponent_discard=["Horseman of Pestilence"],
    )
    game.play("Horseman of Death")
    assert [titles(player.hand) for player in game.players] == [["Horseman of War", "Horseman of Famine"], []]


@pytest.mark.rule("power.ties")
def test_horseman_of_famine_lets_you_pick_among_the_weakest_of_both_sides():
    game = kf.scenario(["Horseman of Famine", "Urchin"], ["Dust Pixie", "Umbra"])
    game.reap("Horseman of Famine")
    assert offered(game) == ["Urchin", "Dust Pixie"]


@pytest.mark.rule("ruling.horseman-of-war", "ability.cannot-beats-must")
@pytest.mark.parametrize(("enemies", "fights"), [(["Zorg"], {"fight groke", "fight bordan-the-redeemed"}), ([], set())])
def test_after_horseman_of_war_creatures_of_any_house_can_only_fight(enemies, fights):
    game = kf.scenario(["Groke", "Bordan the Redeemed", "Hallowed Blaster"], enemies, hand=["Horseman of War"])
    game.play("Horseman of War", flank="left")
    assert moves(reloaded(game)) == fights | {"action hallowed-blaster", "end"}


def test_an_ability_with_several_lasting_parts_is_told_and_shown_once():
    game = kf.scenario(hand=["Horseman of War"])
    game.play("Horseman of War")
    assert len(game.table().lasting) == 1
    game.end_turn()
    assert (len(told(game, "lasting_began")), len(told(game, "lasting_ended"))) == (1, 1)


def test_an_ability_that_resolves_twice_is_shown_twice():
    game = kf.scenario(["Mars Ambassador"], hand=["Inspiration"])
    game.reap("Mars Ambassador")
    game.play("Inspiration")
    assert len(game.table().lasting) == 2


@pytest.mark.rule("action.discarded-last", "house.by-ability")
def test_inspiration_uses_a_creature_of_any_house_and_cannot_be_fetched_by_it():
    game = kf.scenario([exhausted("Witch of the Eye")], hand=["Inspiration"])
    game.play("Inspiration")
    assert (pools(game), game.find("Inspiration").zone) == ((1, 0), "discard")


@pytest.mark.rule("keyword.versatile")
def test_mantle_of_the_zealot_lets_its_creature_be_used_in_any_house():
    game = kf.scenario([placed("Groke", upgrades=["Mantle of the Zealot"]), "Foozle"], house="mars")
    assert moves(game) == {"reap groke", "end"}


def test_maruck_captures_as_much_as_his_armor_stops():
    game = kf.scenario(["Maruck the Marked", "Bulwark"], ["Umbra"], opponent_aember=5)
    game.fight("Maruck the Marked", "Umbra")
    assert (game.find("Maruck the Marked").aember, pools(game)) == (2, (0, 3))


@pytest.mark.rule("ability.repeat")
def test_numquid_destroys_until_the_opponent_has_no_more_creatures_than_you():
    game = kf.scenario([], ["Groke", "Foozle", "Zorg"], hand=["Numquid the Fair"])
    game.play("Numquid the Fair", "Groke", "Zorg")
    assert (line(game, 1), game.choice) == (["Foozle"], None)


def test_one_stood_against_many_attacks_no_creature_twice_and_says_why_it_stops():
    game = kf.scenario([made_up(9, title="Hero")], ["Urchin", "Faygin"], hand=["One Stood Against Many"])
    game.play("One Stood Against Many", "Urchin")
    assert (line(game, 1), len(told(game, "attacked"))) == (["Urchin", "Faygin"], 2)
    assert not game.find("Hero").exhausted
    assert told(game, "refused") == ["Hero can't fight: it may attack none of the enemy creatures."]


@pytest.mark.rule("forge.current-cost")
@pytest.mark.parametrize(("third", "cost"), [("Foozle", 8), ("World Tree", 8), ("Umbra", 6)])
def test_proclamation_taxes_an_opponent_without_creatures_of_three_houses(third, cost):
    game = kf.scenario(["Proclamation 346E"], ["Groke", "Zorg", third])
    assert [side.key_cost for side in game.table().sides] == [6, cost]


@pytest.mark.rule("damage.heal", "ability.if-you-do")
@pytest.mark.parametrize(("wounds", "after_the_fight"), [(3, 0), (0, 2)])
def test_protectrix_shields_only_a_creature_that_it_really_healed(wounds, after_the_fight):
    game = kf.scenario(["Protectrix", placed("Horseman of Death", damage=wounds)], ["Umbra"])
    game.reap("Protectrix", "Horseman of Death")
    game.fight("Horseman of Death", "Umbra")
    assert damage(game, "Horseman of Death") == [after_the_fight]


@pytest.mark.rule("creature.swap", "errata.after-fight-reap")
@pytest.mark.parametrize("use", [("reap", "Sanctum Guardian"), ("fight", "Sanctum Guardian", "Umbra")])
def test_sanctum_guardian_swaps_places_after_reaping_or_fighting(use):
    game = kf.scenario(["Sanctum Guardian", "Groke", "Foozle"], ["Umbra"])
    getattr(game, use[0])(*use[1:], "Foozle")
    assert line(game) == ["Foozle", "Groke", "Sanctum Guardian"]


@pytest.mark.rule("effect.lasting", "timing.damage")
def test_shield_of_justice_also_covers_a_creature_that_arrives_later():
    game = kf.scenario(["Groke"], ["Zorg"], hand=["Shield of Justice", "Duma the Martyr", "Horseman of Pestilence"])
    game.play("Shield of Justice")
    game = reloaded(game)
    game.play("Duma the Martyr", flank="left")
    game.play("Horseman of Pestilence", flank="left")
    assert damage(game, "Groke", "Duma the Martyr", "Zorg") == [0, 0, 1]


@pytest.mark.rule("house.use-permission")
def test_sigil_of_brotherhood_lets_sanctum_creatures_be_used_but_not_played():
    game = kf.scenario(["Sequis", "Umbra", "Sigil of Brotherhood", "Hallowed Blaster"], hand=["Bulwark"], house="mars")
    game.action("Sigil of Brotherhood")
    assert moves(reloaded(game)) == {"reap sequis", "end"}


@pytest.mark.rule("ruling.smite", "leave.last-known", "timing.nested")
def test_smite_hits_the_last_neighbors_of_a_destroyed_target_after_its_destroyed_ability():
    enemies = [placed("Groke", damage=4), "Duma the Martyr", "Foozle", "Zorg"]
    game = kf.scenario(["Sequis"], enemies, hand=["Smite"])
    game.play("Smite", "Duma the Martyr")
    assert damage(game, "Groke", "Foozle", "Zorg") == [2, 2, 0]


@pytest.mark.rule("stun.forced-use")
def test_smite_hits_nobody_if_its_creature_only_loses_a_stun():
    game = kf.scenario([stunned("Sequis")], ["Groke", "Foozle"], hand=["Smite"])
    game.play("Smite")
    assert (damage(game, "Groke", "Foozle"), game.find("Sequis").stunned) == ([0, 0], False)


@pytest.mark.parametrize(("target", "captured"), [("Umbra", 1), ("Zorg", 0)])
def test_take_hostages_has_an_attacker_capture_if_it_survives(target, captured):
    game = kf.scenario(["Bulwark"], [target], hand=["Take Hostages"], opponent_aember=3)
    game.play("Take Hostages")
    game = reloaded(game)
    game.fight("Bulwark", target)
    assert (game.find("Bulwark").aember, pools(game)) == (captured, (1, 3 - captured))


@pytest.mark.rule("ability.cannot-beats-must", "ability.if-you-do")
def test_the_vaultkeeper_stops_stealing_and_what_hangs_on_it_but_not_capturing():
    game = kf.scenario([], ["The Vaultkeeper"], hand=["Nerve Blast", "Old Bruno"], opponent_aember=4)
    game.play("Nerve Blast")
    assert (pools(game), game.find("The Vaultkeeper").armor_left) == ((0, 4), 1)
    game.play("Old Bruno")
    assert pools(game) == (0, 1)


def test_free_markets_counts_the_second_house_of_a_sanctum_card():
    game = kf.scenario([kf.placed("Sequis", enhancements=["Mars"])], ["Troll"], hand=["Free Markets"])
    game.play("Free Markets")
    assert game.players[0].aember == kf.card("Free Markets").aember + 2


def test_one_stood_against_many_ends_when_its_creature_falls():
    game = kf.scenario(["Groke"], ["Troll", "Krump"], hand=["One Stood Against Many"])
    game.play("One Stood Against Many", "Troll")
    assert (game.find("Groke").zone, game.find("Krump").damage, game.choice) == ("discard", 0, None)
