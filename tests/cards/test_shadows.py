"""The cards of Shadows: their rulings, their rare branches and the mechanisms that they bring."""

import pytest

import kf_widgets as kf
from kf_widgets import made_up, placed
from tests.support import moves, offered, pass_turn, pools, rejected, reloaded, titles


def zones(game, *cards):
    return [game.find(card).zone for card in cards]


def keys(game):
    return tuple(player.keys for player in game.players)


@pytest.mark.rule("errata.bait-and-switch", "errata.override", "ability.repeat-preceding")
@pytest.mark.parametrize(("before", "after"), [((0, 14), (2, 12)), ((2, 4), (3, 3)), ((3, 3), (3, 3))])
def test_bait_and_switch_steals_while_behind_but_twice_at_most(before, after):
    game = kf.scenario(hand=["Bait and Switch"], aember=before[0], opponent_aember=before[1])
    game.play("Bait and Switch")
    assert pools(game) == after


@pytest.mark.rule("timing.each-time")
def test_carlo_phantom_steals_when_you_play_an_artifact():
    game = kf.scenario(["Carlo Phantom"], hand=["Skeleton Key"], opponent_aember=2)
    game.play("Skeleton Key")
    assert pools(game) == (1, 1)


@pytest.mark.rule("aember.pay")
def test_customs_office_must_be_paid_before_an_artifacts_bonus_arrives():
    game = kf.scenario([], ["Customs Office"], hand=["Safe Place", "Ghostly Hand"])
    assert "play safe-place" not in moves(game)
    game.play("Ghostly Hand")
    game.play("Safe Place")
    assert pools(game) == (2 - 1 + 1, 1)


@pytest.mark.rule("house.use-permission")
def test_deipno_lets_one_chosen_creature_be_used():
    game = kf.scenario(["Deipno Spymaster", "Groke", "Foozle"], house="mars")
    game.action("Deipno Spymaster", "Groke")
    assert moves(reloaded(game)) == {"reap groke", "end"}


@pytest.mark.parametrize(("deck", "fought"), [(["Urchin"], False), (["Groke"], True), ([], True)])
def test_evasion_sigil_calls_off_the_fight_on_a_card_of_the_active_house(deck, fought):
    game = kf.scenario(["Umbra"], ["Zorg", "Evasion Sigil"], deck=deck, opponent_aember=1)
    game.fight("Umbra", "Zorg")
    assert (game.find("Zorg").damage, pools(game)) == ((2, (1, 0)) if fought else (0, (0, 1)))
    assert (game.find("Umbra").exhausted, titles(game.players[0].discard)) == (True, deck)


@pytest.mark.rule("leave.owner-zone")
def test_faygin_sends_an_enemy_urchin_to_its_owners_hand():
    game = kf.scenario(["Faygin"], ["Urchin"])
    game.reap("Faygin")
    assert [titles(player.hand) for player in game.players] == [[], ["Urchin"]]


@pytest.mark.parametrize(("held", "after"), [(0, (2, 0)), (1, (3, 0)), (2, (2, 2))])
def test_ghostly_hand_steals_only_a_lone_aember(held, after):
    game = kf.scenario(hand=["Ghostly Hand"], opponent_aember=held)
    game.play("Ghostly Hand")
    assert pools(game) == after


@pytest.mark.rule("effect.lasting")
def test_hideaway_hole_gives_elusive_through_the_opponents_turn_and_no_longer():
    game = kf.scenario(["Groke", "Hideaway Hole"], ["Zorg"])
    game.action("Hideaway Hole")
    pass_turn(game, "mars")
    game = reloaded(game)
    game.fight("Zorg", "Groke")
    assert (zones(game, "Groke"), game.find("Groke").damage) == (["battleline"], 0)
    game.end_turn()
    assert game.find("Groke").keywords == ()


@pytest.mark.rule("forge.by-ability")
@pytest.mark.parametrize(("yours", "theirs", "left"), [(12, 1, 0), (11, 1, 11), (9, 0, 1), (7, 0, 7)])
def test_key_of_darkness_must_forge_at_six_more_or_two_against_an_empty_pool(yours, theirs, left):
    game = kf.scenario(hand=["Key of Darkness"], aember=yours, opponent_aember=theirs)
    game.play("Key of Darkness")
    assert (pools(game), keys(game)) == ((left, theirs), (int(left < yours), 0))


@pytest.mark.rule("ruling.lethal-distraction")
def test_two_lethal_distractions_turn_one_damage_into_five():
    game = kf.scenario([], ["Zorg"], hand=["Lethal Distraction", "Lethal Distraction", "Whistling Darts"])
    game.play("Lethal Distraction")
    game.play("Lethal Distraction")
    game = reloaded(game)
    game.play("Whistling Darts")
    assert game.find("Zorg").damage == 5


@pytest.mark.rule("ruling.lethal-distraction", "timing.damage")
def test_lethal_distraction_adds_nothing_to_a_hit_that_armor_stops():
    game = kf.scenario([], ["Sequis"], hand=["Lethal Distraction", "Whistling Darts"])
    game.play("Lethal Distraction")
    game.play("Whistling Darts")
    assert (game.find("Sequis").damage, game.find("Sequis").armor_left) == (0, 1)


@pytest.mark.rule("errata.life-for-a-life", "ability.if-you-do", "destroy.still-destroyed")
@pytest.mark.parametrize(
    ("yours", "damage"), [([], 0), (["Bad Penny"], 6), ([placed("Groke", upgrades=["Armageddon Cloak"])], 0)]
)
def test_life_for_a_life_deals_damage_only_if_your_creature_was_destroyed(yours, damage):
    game = kf.scenario(yours, ["Zorg"], hand=["Life for a Life"])
    game.play("Life for a Life")
    assert (game.find("Zorg").damage, game.choice) == (damage, None)


@pytest.mark.rule("leave.last-known")
def test_little_niff_steals_even_if_her_neighbor_dies_in_the_fight():
    game = kf.scenario(["Urchin", "Little Niff"], ["Zorg"], opponent_aember=2)
    game.fight("Urchin", "Zorg")
    assert (zones(game, "Urchin"), pools(game)) == (["discard"], (1, 1))


@pytest.mark.rule("keyword.versatile", "ability.finishes")
def test_mack_the_knife_works_in_any_house_and_is_paid_for_destroying_himself():
    game = kf.scenario([placed("Mack the Knife", damage=2)], house="mars")
    game.action("Mack the Knife")
    assert (zones(game, "Mack the Knife"), pools(game)) == (["discard"], (1, 0))


@pytest.mark.rule("errata.magda-the-rat")
def test_magda_gives_back_two_when_she_leaves_play_after_being_played():
    game = kf.scenario(hand=["Magda the Rat"], opponent_aember=3, opponent_hand=["Nature's Call"])
    game.play("Magda the Rat")
    assert pools(game) == (2, 1)
    pass_turn(game, "untamed")
    game = reloaded(game)
    game.play("Nature's Call", "Magda the Rat")
    assert (pools(game), game.table().lasting) == ((0, 1 + 1 + 2), ())


@pytest.mark.rule("errata.magda-the-rat")
def test_a_magda_that_was_never_played_gives_nothing_back():
    game = kf.scenario(["Magda the Rat", "Bulleteye"], aember=2)
    game.reap("Bulleteye", "Magda the Rat")
    assert (zones(game, "Magda the Rat"), pools(game)) == (["discard"], (3, 0))


@pytest.mark.rule("zone.under", "play.from-elsewhere", "house.by-ability")
def test_masterplan_hides_a_card_and_later_plays_it_in_any_house():
    game = kf.scenario(hand=["Masterplan", "Dust Pixie"], deck=[], opponent_deck=[])
    game.play("Masterplan")
    assert game.table(1, reveal=False).sides[0].artifacts[0].under == (None,)
    assert "Dust Pixie" not in repr(game.log_for(1, reveal=False))
    pass_turn(game)
    pass_turn(game, "shadows")
    game = reloaded(game)
    game.action("Masterplan")
    assert (zones(game, "Dust Pixie", "Masterplan"), pools(game)) == (["battleline", "discard"], (1 + 2, 0))


@pytest.mark.rule("zone.under", "play.restrictions")
def test_an_alpha_card_under_masterplan_is_discarded_unplayed():
    game = kf.scenario([placed("Masterplan", under=["Swindle"])], opponent_aember=3)
    game.action("Masterplan")
    assert (zones(game, "Swindle", "Masterplan"), pools(game)) == (["discard", "discard"], (0, 3))


@pytest.mark.rule("forge.prevented", "forge.by-ability")
def test_miasma_skips_the_forge_step_but_leaves_forging_by_ability():
    game = kf.scenario(hand=["Miasma"], opponent_aember=7, opponent_hand=["Key Charge"])
    game.play("Miasma")
    game = reloaded(game)
    pass_turn(game, "untamed")
    assert keys(game) == (0, 0)
    game.play("Key Charge", "yes")
    assert keys(game) == (0, 1)


@pytest.mark.rule("archive.blind-pick", "play.from-elsewhere", "control.owner")
def test_murkens_plays_an_unseen_card_that_stays_the_opponents():
    game = kf.scenario(hand=["Murkens"], opponent_archives=["Virtuous Works"], opponent_deck=["Groke"])
    game.play("Murkens")
    assert offered(game) == ["Your opponent's archives", "Your opponent's deck"]
    game.choose(game.choice.options[0])
    assert (pools(game), titles(game.players[1].discard)) == ((3, 0), ["Virtuous Works"])


@pytest.mark.rule("use.as-if-yours")
def test_nexus_uses_an_enemy_artifact_for_you_without_taking_it():
    game = kf.scenario(["Nexus"], ["Ritual of Balance"], opponent_aember=6)
    game.reap("Nexus")
    ritual = game.find("Ritual of Balance")
    assert (pools(game), ritual.controller, ritual.exhausted) == ((2, 5), 1, True)


@pytest.mark.rule("forge.by-ability")
def test_nightforge_forges_no_second_key_in_a_turn():
    game = kf.scenario(hand=["Nightforge", "Nightforge"], aember=20)
    game.play("Nightforge", "yes")
    game.play("Nightforge")
    assert (keys(game), pools(game), game.choice) == ((1, 0), (20 + 1 - 10 + 1, 0), None)


@pytest.mark.rule("use.one-ability")
def test_noddy_with_a_second_action_resolves_only_the_one_you_choose():
    game = kf.scenario([placed("Noddy the Thief", upgrades=["Transposition Sandals"]), "Groke"], opponent_aember=2)
    game.action("Noddy the Thief")
    steal, _swap = game.choice.options
    game.choose(steal)
    assert (pools(game), titles(game.players[0].battleline)) == ((1, 1), ["Noddy the Thief", "Groke"])


@pytest.mark.rule("discard.one-at-a-time", "draw.only-draws-reshuffle")
def test_rigged_lottery_pays_each_player_for_their_own_shadows_cards():
    theirs = ["Umbra", "Groke", "Umbra", "Groke", "Groke", "Umbra"]
    game = kf.scenario(hand=["Rigged Lottery"], deck=["Urchin"], discard=["Dodger"], opponent_deck=theirs)
    game.play("Rigged Lottery")
    assert pools(game) == (1 + 1, 2)


@pytest.mark.parametrize(("held", "stolen"), [(6, 1), (7, 2)])
def test_ronnie_steals_two_from_seven_up(held, stolen):
    game = kf.scenario(hand=["Ronnie Wristclocks"], opponent_aember=held)
    game.play("Ronnie Wristclocks")
    assert pools(game) == (stolen, held - stolen)


@pytest.mark.rule("forge.from-cards", "aember.spend")
def test_aember_on_safe_place_forces_a_key_and_its_player_picks_the_mix():
    game = kf.scenario([placed("Safe Place", aember=3)], aember=5, active="opponent")
    game.end_turn()
    assert offered(game) == ["1", "2", "3"]
    game.choose(game.choice.options[1])
    assert (keys(game), pools(game), game.find("Safe Place").aember) == ((1, 0), (1, 0), 1)


@pytest.mark.rule("aember.spend", "aember.yours")
def test_aember_on_safe_place_cannot_be_stolen():
    game = kf.scenario(["Noddy the Thief"], [placed("Safe Place", aember=3)])
    game.action("Noddy the Thief")
    assert (pools(game), game.find("Safe Place").aember) == ((0, 0), 3)


@pytest.mark.rule("ability.do-as-much")
def test_safe_place_can_be_used_with_an_empty_pool():
    game = kf.scenario(["Safe Place"])
    game.action("Safe Place")
    assert (game.find("Safe Place").exhausted, game.find("Safe Place").aember, pools(game)) == (True, 0, (0, 0))


@pytest.mark.rule("keyword.treachery", "ability.you")
def test_scowly_caper_joins_the_opponent_and_destroys_a_neighbor_as_their_turn_ends():
    game = kf.scenario([], ["Groke", "Zorg"], hand=["Scowly Caper"])
    game.play("Scowly Caper", flank="left")
    pass_turn(game, "mars")
    game = reloaded(game)
    assert titles(game.players[1].battleline) == ["Scowly Caper", "Groke", "Zorg"]
    game.end_turn()
    assert titles(game.players[1].battleline) == ["Scowly Caper", "Zorg"]


@pytest.mark.rule("aember.move")
def test_selwyn_takes_aember_from_an_artifact_too():
    game = kf.scenario(["Selwyn the Fence", placed("Safe Place", aember=2)])
    game.reap("Selwyn the Fence")
    assert (pools(game), game.find("Safe Place").aember) == ((2, 0), 1)


@pytest.mark.rule("ruling.shadow-self", "timing.damage")
def test_shadow_self_takes_what_passes_its_neighbors_armor_and_its_own_armor_does_not_help():
    game = kf.scenario([made_up(6, title="Brute")], ["Bulwark", "Shadow Self"])
    game.fight("Brute", "Bulwark")
    assert [game.find(card).damage for card in ("Bulwark", "Shadow Self", "Brute")] == [0, 4, 4]


@pytest.mark.rule("ruling.shadow-self")
def test_poison_follows_the_damage_to_shadow_self():
    game = kf.scenario(["Macis Asp"], ["Groke", "Shadow Self"])
    game.fight("Macis Asp", "Groke")
    assert zones(game, "Groke", "Shadow Self") == ["battleline", "discard"]


@pytest.mark.rule("ruling.shadow-self")
def test_shadow_self_destroyed_in_its_neighbors_place_is_not_the_creature_that_was_hit():
    game = kf.scenario(["Special Delivery"], ["Groke", placed("Shadow Self", damage=6), "Zorg"])
    game.action("Special Delivery", "Groke")
    assert zones(game, "Groke", "Shadow Self") == ["battleline", "discard"]


@pytest.mark.rule("fight.modified-damage")
def test_shadow_self_deals_no_damage_and_does_not_guard_another_specter():
    game = kf.scenario(["Groke"], ["Shadow Self", "Shadow Self"])
    game.fight("Groke", game.players[1].battleline[0])
    assert [[card.damage for card in player.battleline] for player in game.players] == [[0], [5, 0]]


@pytest.mark.rule("control.take")
def test_smiling_ruth_takes_a_flank_creature_as_it_is_but_only_after_a_key():
    enemies = [placed("Groke", damage=2), "Foozle", "Zorg"]
    game = kf.scenario(["Smiling Ruth"], enemies, hand=["Key of Darkness"], aember=8)
    keyless = game.fork()
    keyless.reap("Smiling Ruth")
    assert (keyless.choice, len(keyless.players[1].battleline)) == (None, 3)
    game.play("Key of Darkness")
    game.reap("Smiling Ruth")
    assert offered(game) == ["Groke", "Zorg"]
    game.choose("Groke", "left")
    groke = reloaded(game).find("Groke")
    assert (groke.controller, groke.owner, groke.damage, groke.exhausted) == (0, 1, 2, False)


@pytest.mark.rule("ruling.sneklifter", "house.changed")
@pytest.mark.parametrize(("third", "house"), [("mars", "shadows"), ("untamed", "untamed")])
def test_sneklifter_makes_an_artifact_shadows_only_if_your_deck_lacks_its_house(third, house):
    game = kf.scenario([], ["World Tree"], hand=["Sneklifter"], houses=["shadows", "dis", third])
    game.play("Sneklifter")
    assert reloaded(game).find("World Tree").house == house


@pytest.mark.rule("ruling.sneklifter", "control.latest-wins")
def test_sneklifters_house_lapses_with_control_and_comes_back_with_it():
    game = kf.scenario(
        [placed("Anahita the Trader", house="shadows")],
        [placed("Anahita the Trader", house="untamed"), "World Tree"],
        hand=["Sneklifter"],
        houses=["shadows", "dis", "mars"],
    )
    game.play("Sneklifter", flank="right")
    game.reap(game.players[0].battleline[0])
    assert (game.find("World Tree").controller, game.find("World Tree").house) == (1, "untamed")
    pass_turn(game, "untamed")
    game.reap(game.players[1].battleline[0])
    assert (game.find("World Tree").controller, game.find("World Tree").house) == (0, "shadows")


@pytest.mark.rule("leave.hidden-zone")
@pytest.mark.parametrize(("target", "zone"), [("Umbra", "purged"), ("Bad Penny", "hand")])
def test_special_delivery_purges_what_it_destroys_unless_that_has_gone_to_a_hand(target, zone):
    game = kf.scenario(["Special Delivery"], [target], deck=[], opponent_deck=[])
    game.action("Special Delivery")
    assert titles(getattr(game.players[1], zone)) == [target]


def test_speed_sigil_readies_only_the_first_creature_of_a_turn_for_either_player():
    game = kf.scenario([], ["Speed Sigil"], hand=["Dodger", "Faygin"])
    game.play("Dodger")
    game.play("Faygin", flank="left")
    assert [game.find(card).exhausted for card in ("Dodger", "Faygin")] == [False, True]


@pytest.mark.rule("aember.spend", "forge.prevented")
def test_the_sting_collects_what_the_opponent_spends_and_skips_your_own_forging():
    game = kf.scenario(["The Sting"], opponent_aember=7)
    pass_turn(game)
    game.end_turn()
    assert (keys(game), pools(game)) == ((0, 1), (6, 1))


@pytest.mark.rule("ruling.throwing-stars", "ability.up-to")
def test_throwing_stars_pays_nothing_for_a_creature_that_dies_only_because_another_left():
    game = kf.scenario([], ["Urchin", "Gub", "Zorg"], hand=["Throwing Stars"])
    game.play("Throwing Stars", "Urchin", "Gub", "done")
    assert (titles(game.players[1].battleline), pools(game)) == (["Zorg"], (1, 0))


@pytest.mark.rule("ability.restrictions")
@pytest.mark.parametrize(("earlier", "gained"), [([], 1 + 3), (["Dodger"], 1)])
def test_treasure_map_pays_only_as_the_first_card_and_always_bars_further_plays(earlier, gained):
    game = kf.scenario(hand=[*earlier, "Treasure Map", "Faygin"])
    for card in [*earlier, "Treasure Map"]:
        game.play(card)
    game = reloaded(game)
    assert (pools(game), moves(game)) == ((gained, 0), {"discard faygin", "end"})
    with rejected(game, "Treasure Map", kf.IllegalMove):
        game.play("Faygin")
