"""Mars: its rulings and errata, its rare branches, and the mechanisms that it brings."""

import pytest

import kf_widgets as kf
from kf_widgets import exhausted, placed
from tests.support import moves, offered, pass_turn, pile, pools, refused, reloaded, titles

# Abduction and the archives


@pytest.mark.rule("archive.enemy-cards", "ability.put")
def test_an_abducted_creature_goes_to_its_owners_hand_when_you_take_your_archives():
    game = kf.scenario(["Uxlyx the Zookeeper"], ["Groke"], archives=["Zorg"], deck=[], opponent_deck=[])
    game.reap("Uxlyx the Zookeeper")
    game = reloaded(game)
    pass_turn(game)
    pass_turn(game, "mars")
    game.choose("yes")
    assert (pile(game, "hand"), pile(game, "hand", 1)) == (["Zorg"], ["Groke"])


@pytest.mark.rule("ruling.collector-worm", "errata.collector-worm", "errata.after-fight-reap")
@pytest.mark.parametrize(("foe", "archives"), [("Groke", ["Groke"]), ("Batdrone", [])])
def test_collector_worm_takes_its_foe_to_your_archives_only_if_the_foe_survived(foe, archives):
    game = kf.scenario(["Collector Worm"], [foe])
    game.fight("Collector Worm")
    assert (pile(game, "archives"), pile(game, "battleline", 1)) == (archives, [])


@pytest.mark.rule("ability.up-to")
def test_mass_abduction_offers_only_damaged_enemies_and_may_take_none():
    game = kf.scenario([placed("Zorg", damage=1)], [placed("Groke", damage=1), "Foozle"], hand=["Mass Abduction"])
    game.play("Mass Abduction")
    assert offered(game) == ["Groke", "Done"]
    game.choose("done")
    assert pile(game, "archives") == []
    assert "You pick no card for Mass Abduction" in repr(game.log)


@pytest.mark.rule("errata.biomatrix-backup")
def test_biomatrix_backup_archives_the_creature_without_asking():
    game = kf.scenario([placed("Blypyp", upgrades=["Biomatrix Backup"])], ["Troll"])
    game.fight("Blypyp")
    assert (game.choice, pile(game, "archives"), pile(game, "discard")) == (None, ["Blypyp"], ["Biomatrix Backup"])


@pytest.mark.rule("errata.incubation-chamber")
def test_declining_incubation_chamber_looks_to_the_opponent_like_having_nothing_to_reveal():
    declined = kf.scenario(["Incubation Chamber"], hand=["Zorg"])
    declined.action("Incubation Chamber", "skip")
    unable = kf.scenario(["Incubation Chamber"], hand=["Squawker"])
    unable.action("Incubation Chamber")
    assert pile(declined, "hand") == ["Zorg"]
    assert repr(declined.log_for(1, reveal=False)) == repr(unable.log_for(1, reveal=False))


@pytest.mark.rule("ruling.yzphyz-knowdrone", "archive.blind-pick")
def test_yzphyz_knowdrone_purges_blindly_from_the_opponents_archives():
    game = kf.scenario(opponent=["Troll"], hand=["Yzphyz Knowdrone"], opponent_archives=["Groke", "Foozle"])
    game.play("Yzphyz Knowdrone", "yes", "their_archives", "Troll")
    assert pile(game, "purged", 1) in (["Groke"], ["Foozle"])
    assert game.find("Troll").stunned


@pytest.mark.rule("errata.yzphyz-knowdrone", "ability.if-you-do")
def test_yzphyz_knowdrone_stuns_nothing_if_the_card_escapes_the_purge():
    game = kf.scenario(hand=["Yzphyz Knowdrone"], archives=[placed("Groke", owner="opponent")])
    game.play("Yzphyz Knowdrone", "yes", "your_archives")
    assert (game.choice, pile(game, "hand", 1)) == (None, ["Groke"])
    assert not game.find("Yzphyz Knowdrone").stunned


# Damage and destruction


@pytest.mark.rule("damage.simultaneous")
def test_destructive_analysis_is_one_hit_and_counts_only_cards_really_purged():
    archives = ["Gub", placed("Groke", owner="opponent")]
    game = kf.scenario(opponent=["Troll"], hand=["Destructive Analysis"], archives=archives)
    game.play("Destructive Analysis", "Gub", "Groke")
    assert [line.amount for line in game.log if line.kind == "damaged"] == [4]


@pytest.mark.rule("errata.custom-virus")
@pytest.mark.parametrize(("answer", "survivors"), [("Krump", ["Zorg"]), ("skip", ["Troll", "Zorg"])])
def test_custom_virus_destroys_creatures_only_if_you_purge_one(answer, survivors):
    game = kf.scenario(["Custom Virus"], ["Troll", "Zorg"], hand=["Krump"])
    game.action("Custom Virus", answer)
    assert (pile(game, "battleline", 1), pile(game, "discard")) == (survivors, ["Custom Virus"])


@pytest.mark.rule("ruling.exterminate-exterminate")
def test_exterminate_destroys_one_weaker_creature_at_a_time():
    game = kf.scenario(["Zorg", "Blypyp"], ["Groke", "Dust Imp", "Troll"], hand=["Exterminate! Exterminate!"])
    game.play("Exterminate! Exterminate!", "Zorg")
    assert offered(game) == ["Groke", "Dust Imp"]
    game.choose("Groke")
    assert (game.choice, pile(game, "battleline", 1)) == (None, ["Dust Imp", "Troll"])


@pytest.mark.rule("damage.move")
def test_entropic_manipulator_moves_damage_past_armor():
    game = kf.scenario(opponent=[placed("Troll", damage=2), "Collector Worm"], hand=["Entropic Manipulator"])
    game.play("Entropic Manipulator", "opponent", "yes", "Collector Worm", "Collector Worm")
    assert (pile(game, "battleline", 1), game.find("Troll").damage) == (["Troll"], 0)


def test_entropic_manipulator_may_leave_the_damage_alone():
    game = kf.scenario([placed("Troll", damage=2), "Zorg"], hand=["Entropic Manipulator"])
    game.play("Entropic Manipulator", "you", "no")
    assert (game.choice, game.find("Troll").damage) == (None, 2)


@pytest.mark.rule("leave.hidden-zone")
@pytest.mark.parametrize(("victim", "zone"), [("Batdrone", "purged"), ("Bad Penny", "hand"), ("Hexpion", "archives")])
def test_yxilo_bolter_purges_its_victim_unless_it_has_gone_to_a_hidden_zone(victim, zone):
    game = kf.scenario(["Yxilo Bolter"], [victim], opponent_deck=[])
    game.reap("Yxilo Bolter", victim)
    assert pile(game, zone, 1) == [victim]


@pytest.mark.rule("fight.modified-damage")
@pytest.mark.parametrize(("defender", "damage"), [("Ether Spider", 0), ("Storm Crawler", 1)])
def test_a_creature_with_fixed_fight_damage_keeps_its_power(defender, damage):
    game = kf.scenario(["Groke"], [defender])
    game.fight("Groke")
    assert (game.find("Groke").damage, game.find(defender).power) == (damage, kf.card(defender).power)


@pytest.mark.rule("keyword.loses-beats-gains")
def test_sniffer_takes_away_elusive_that_a_creature_gained():
    game = kf.scenario(["Sniffer", "Zorg"], ["Lamindra", "Troll"])
    game.action("Sniffer")
    game = reloaded(game)
    game.fight("Zorg", "Troll")
    assert game.find("Troll").damage == 7


@pytest.mark.rule("creature.move")
@pytest.mark.parametrize(("flank", "line"), [("left", ["Troll", "Groke"]), ("right", ["Groke", "Troll"])])
def test_tyxl_beambuckler_moves_a_creature_within_its_line_or_leaves_it_on_its_flank(flank, line):
    game = kf.scenario(opponent=["Troll", "Groke"], hand=["Tyxl Beambuckler"])
    game.play("Tyxl Beambuckler", "Troll", flank)
    assert (pile(game, "battleline", 1), game.find("Troll").damage) == (line, 2)


# Readying, stunning and using


def test_john_smyth_readies_a_mars_creature_that_is_no_agent():
    game = kf.scenario(["john-smyth", exhausted("Agent Hoo-man"), exhausted("Zorg"), exhausted("Groke")])
    game.reap("john-smyth")
    assert moves(game) == {"reap zorg", "end"}


def test_squawker_may_choose_the_option_that_does_nothing():
    game = kf.scenario(["Groke"], hand=["Squawker"])
    game.play("Squawker", "ready")
    assert (game.choice, game.find("Groke").stunned) == (None, False)


def test_aember_conduction_unit_stuns_the_first_reaper_even_if_its_reap_causes_another():
    game = kf.scenario(["Ulyq Megamouth", "Groke"], ["Æmber Conduction Unit"])
    game.reap("Ulyq Megamouth")
    assert (game.choice, pools(game)) == (None, (2, 0))
    assert (game.find("Ulyq Megamouth").stunned, game.find("Groke").stunned) == (True, False)


@pytest.mark.rule("house.use-permission")
def test_combat_pheromones_let_any_two_mars_cards_be_used_without_naming_them_first():
    booted = placed("Zorg", upgrades=["Rocket Boots"])
    game = kf.scenario(["Combat Pheromones", booted, "Tunk", "Grommid"], house="dis")
    game.action("Combat Pheromones")
    assert moves(game) == {"reap zorg", "reap tunk", "reap grommid", "end"}
    game.reap("Zorg")
    game = reloaded(game)
    game.reap("Tunk")
    assert moves(game) == {"reap zorg", "end"}


@pytest.mark.rule("effect.next-time")
def test_soft_landing_readies_only_the_next_card():
    game = kf.scenario(hand=["Soft Landing", "Tunk", "Mothergun"])
    game.play("Soft Landing")
    game = reloaded(game)
    game.play("Tunk")
    game.play("Mothergun")
    assert (game.find("Tunk").exhausted, game.find("Mothergun").exhausted) == (False, True)


@pytest.mark.rule("effect.next-time")
def test_an_unused_soft_landing_ends_with_the_turn():
    game = kf.scenario(hand=["Soft Landing", "Tunk"])
    game.play("Soft Landing")
    pass_turn(game)
    pass_turn(game, "mars")
    game.play("Tunk")
    assert game.find("Tunk").exhausted


@pytest.mark.rule("house.changed")
def test_brain_stem_antenna_makes_its_creature_mars_until_the_turn_ends():
    game = kf.scenario([exhausted(placed("Groke", upgrades=["Brain Stem Antenna"]))], hand=["Tunk"])
    game.play("Tunk", flank="left")
    game = reloaded(game)
    assert (game.find("Groke").house, "reap groke" in moves(game)) == ("mars", True)
    game.end_turn()
    assert game.find("Groke").house == "brobnar"


@pytest.mark.rule("ruling.grommid")
def test_grommid_bars_creatures_only_while_it_is_in_play():
    game = kf.scenario([placed("Grommid", damage=9)], hand=["Tunk", "Ammonia Clouds"])
    with refused(game, "ability.card-beats-rules"):
        game.play("Tunk")
    game.play("Ammonia Clouds")
    assert "play tunk" in moves(game)


@pytest.mark.rule("play.put-into-play")
def test_swap_widget_brings_in_another_title_past_grommid_and_without_its_play_ability():
    game = kf.scenario(["Swap Widget", exhausted("Grommid"), "Tunk"], hand=["Tunk", "Tyxl Beambuckler"])
    game.action("Swap Widget", "right")
    assert (game.choice, pile(game, "hand")) == (None, ["Tunk", "Tunk"])
    assert not game.find("Tyxl Beambuckler").exhausted


# Æmber, keys and control


@pytest.mark.rule("effect.replacement")
def test_ether_spider_captures_stolen_aember_too():
    game = kf.scenario(["Yantzee Gang"], ["Ether Spider"], opponent_aember=2)
    game.action("Yantzee Gang")
    assert (pools(game), game.find("Ether Spider").aember) == ((0, 1), 1)


@pytest.mark.parametrize("card", ["Psychic Network", "Yxili Marauder"])
def test_counting_no_creatures_is_not_blamed_on_an_empty_pool(card):
    game = kf.scenario(hand=[card], opponent_aember=3)
    game.play(card)
    assert pools(game) == (0, 3)
    assert f"{card} counts none" in repr(game.log)


def test_crystal_hive_pays_for_each_reap_this_turn():
    game = kf.scenario(["Crystal Hive", "Zorg", "Tunk"])
    game.action("Crystal Hive")
    game = reloaded(game)
    game.reap("Zorg")
    game.reap("Tunk")
    assert pools(game) == (4, 0)


@pytest.mark.rule("forge.by-ability")
def test_key_abduction_counts_the_creatures_that_it_returned_to_your_hand():
    game = kf.scenario(["Zorg", "Tunk"], ["Blypyp"], hand=["Key Abduction", "Groke"], aember=11)
    game.play("Key Abduction", "yes")
    assert (game.players[0].keys, pools(game), pile(game, "hand", 1)) == (1, (0, 0), ["Blypyp"])


def test_mating_season_pays_the_owner_of_a_creature_that_changed_sides():
    game = kf.scenario([placed("Zorg", owner="opponent"), "Tunk"], ["Blypyp"], hand=["Mating Season"])
    game.play("Mating Season")
    assert pools(game) == (2, 2)


@pytest.mark.rule("control.latest-wins")
def test_hypnobeam_wins_back_a_creature_that_still_wears_the_collar():
    game = kf.scenario(["Groke"], hand=["Hypnobeam"], opponent_hand=["Collar of Subordination"], active="opponent")
    game.play("Collar of Subordination")
    pass_turn(game, "mars")
    game.play("Hypnobeam")
    groke = reloaded(game).find("Groke")
    assert (groke.controller, titles(groke.upgrades)) == (0, ["Collar of Subordination"])
