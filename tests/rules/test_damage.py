"""Damage, armor, power and destruction."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.support import pass_turn, pools, titles


@pytest.mark.rule("damage.tokens", "damage.destroys")
@pytest.mark.parametrize(("earlier", "after"), [(0, [2]), (2, [4]), (3, []), (4, [])])
def test_damage_adds_up_and_destroys_on_reaching_the_creatures_power(earlier, after):
    game = kf.scenario(opponent=[placed("Groke", damage=earlier)], hand=["Pound"])
    game.play("Pound")
    assert [card.damage for card in game.players[1].battleline] == after


@pytest.mark.rule("damage.splash")
def test_splash_hits_each_neighbor_of_the_target_and_nothing_farther():
    game = kf.scenario(opponent=["Groke", "Zorg", "Foozle", "Shooler"], hand=["Pound"])
    game.play("Pound", "Zorg")
    assert [card.damage for card in game.players[1].battleline] == [1, 2, 1, 0]


@pytest.mark.rule("damage.simultaneous", "timing.damage")
def test_all_the_damage_of_one_ability_lands_before_anything_is_destroyed():
    game = kf.scenario(opponent=["Umbra", "Groke", "Bad Penny"], hand=["Brammo"])
    game.play("Brammo")
    assert [(card.title, card.damage) for card in game.players[1].battleline] == [("Groke", 0)]


@pytest.mark.rule("damage.simultaneous")
def test_armor_from_a_creature_that_the_same_damage_destroys_still_counts():
    game = kf.scenario(opponent=["Plague Rat"] * 3 + ["Ixxyxli Fixfinger", "Skybooster Squadron"], hand=["Plague Rat"])
    game.play("Plague Rat")
    assert (game.find("Ixxyxli Fixfinger").zone, game.find("Skybooster Squadron").damage) == ("discard", 3)


@pytest.mark.rule("damage.heal", "ability.this-way")
@pytest.mark.parametrize(("wounds", "aember"), [(0, 1), (3, 1), (4, 3)])
def test_fully_healing_removes_all_damage_and_counts_only_what_was_there(wounds, aember):
    game = kf.scenario([placed("Groke", damage=wounds)], hand=["Healing Blast"])
    game.play("Healing Blast")
    assert (game.find("Groke").damage, pools(game)) == (0, (aember, 0))


@pytest.mark.rule("armor.per-turn", "armor.any-damage", "timing.damage")
def test_armor_is_one_allowance_for_all_the_damage_of_a_turn():
    game = kf.scenario(opponent=["Yxilx Dominator"], hand=["Pound"] * 2)
    game.play("Pound")
    assert game.find("Yxilx Dominator").damage == 1
    game.play("Pound")
    assert game.find("Yxilx Dominator").damage == 3


@pytest.mark.rule("armor.refresh")
def test_armor_is_whole_again_in_the_opponents_turn():
    game = kf.scenario(["Sir Marrows"], ["Redlock"], opponent_hand=["Pound"])
    game.fight("Sir Marrows", "Redlock")
    assert game.find("Sir Marrows").armor_left == 0
    pass_turn(game, "Brobnar")
    game.play("Pound")
    assert game.find("Sir Marrows").damage == 1


@pytest.mark.rule("armor.any-damage")
def test_armor_does_nothing_against_destroy():
    game = kf.scenario(opponent=["Sir Marrows"], hand=["Coward's End"])
    game.play("Coward's End")
    assert titles(game.players[1].discard) == ["Sir Marrows"]


@pytest.mark.rule("armor.gain")
def test_new_armor_is_ready_to_use_but_undoes_no_damage():
    game = kf.scenario(["Sir Marrows"], ["Redlock"], hand=["Protect the Weak"])
    game.fight("Sir Marrows", "Redlock")
    game.play("Protect the Weak")
    knight = game.find("Sir Marrows")
    assert (knight.damage, knight.armor, knight.armor_left) == (1, 3, 1)


@pytest.mark.rule("armor.loss")
def test_lost_armor_comes_first_out_of_the_part_already_used():
    martian = kf.made_up(9, 2, title="Martian", traits=["martian"])
    game = kf.scenario(opponent=[martian, "Groke", "Ixxyxli Fixfinger"], hand=["Pound", "Brammo"])
    game.play("Brammo")
    assert (game.find("Martian").armor, game.find("Martian").armor_left) == (3, 1)
    game.play("Pound", "Ixxyxli Fixfinger")
    assert (game.find("Martian").armor, game.find("Martian").armor_left) == (2, 1)


@pytest.mark.rule("power.counter", "power.current")
def test_power_is_the_printed_number_plus_counters_and_modifiers():
    game = kf.scenario([placed("Knoxx", power_counters=2, upgrades=["Blood of Titans"]), "Lion Bautrem"])
    assert game.find("Knoxx").power == 3 + 2 + 5 + 3 + 2


@pytest.mark.rule("power.counter")
def test_power_counters_add_to_the_damage_of_a_fight():
    game = kf.scenario([placed("Umbra", power_counters=2)], ["Zorg"])
    game.fight("Umbra", "Zorg")
    assert game.find("Zorg").damage == 4


@pytest.mark.rule("power.drop-destroys")
def test_a_creature_is_destroyed_as_soon_as_its_power_falls_to_its_damage():
    game = kf.scenario(opponent=["Umbra", placed("Gub", damage=1), "Groke"], hand=["Mighty Tiger"])
    game.play("Mighty Tiger", "Umbra")
    assert titles(game.players[1].battleline) == ["Groke"]


@pytest.mark.rule("ability.constant-first")
def test_a_constant_modifier_applies_before_a_play_ability():
    game = kf.scenario(["Groke", "Gub"], hand=["Plague Rat"])
    game.play("Plague Rat", flank="right")
    assert (game.find("Gub").zone, game.find("Gub").damage) == ("battleline", 1)


@pytest.mark.rule("destroy.ability", "ability.you")
def test_a_destroyed_ability_works_for_its_controller_on_the_other_players_turn():
    game = kf.scenario(opponent=["Dust Imp"], hand=["Pound"])
    game.play("Pound", "Dust Imp")
    assert pools(game) == (1, 2)


@pytest.mark.rule("timing.destroy", "destroy.ability")
def test_destroyed_abilities_resolve_before_any_card_goes_to_a_discard_pile():
    game = kf.scenario(["Dust Imp", "Groke"], ["Research Smoko"], hand=["Coward's End"])
    game.play("Coward's End")
    kinds = [line.kind for line in game.log]
    assert kinds.count("destroyed") == 3
    last_tag = max(at for at, kind in enumerate(kinds) if kind == "destroyed")
    assert last_tag < kinds.index("gained") < kinds.index("put_in_discard")
    assert last_tag < kinds.index("archived") < kinds.index("put_in_discard")


@pytest.mark.rule("destroy.once")
def test_a_creature_destroyed_by_both_damage_and_poison_resolves_its_ability_once():
    game = kf.scenario(["Inka the Spider"], [placed("Dust Imp", damage=1)])
    game.fight("Inka the Spider", "Dust Imp")
    assert pools(game) == (0, 2)


@pytest.mark.rule("destroy.still-destroyed")
@pytest.mark.parametrize(("card", "zone"), [("Bad Penny", "hand"), ("Hexpion", "archives")])
def test_a_creature_that_its_ability_sends_elsewhere_still_counts_as_destroyed(card, zone):
    game = kf.scenario(["Groke", "Foozle"], [card])
    game.fight("Groke", card)
    game.reap("Foozle")
    assert (game.find(card).zone, game.players[1].discard, pools(game)) == (zone, (), (2, 0))


@pytest.mark.rule("destroy.cascade", "power.drop-destroys")
def test_a_creature_that_a_destroyed_ability_leaves_too_weak_is_destroyed_too():
    game = kf.scenario(opponent=["Bad Penny", placed("Knoxx", damage=3)], hand=["Mighty Tiger"])
    game.play("Mighty Tiger", "Bad Penny")
    assert (titles(game.players[1].hand), titles(game.players[1].discard)) == (["Bad Penny"], ["Knoxx"])


@pytest.mark.rule("leave.cleanup")
def test_a_creature_that_leaves_play_comes_back_without_its_tokens():
    game = kf.scenario([placed("Bad Penny", damage=1, power_counters=1, stunned=True)], hand=["Plague Rat"])
    game.play("Plague Rat", flank="left")
    game.play("Bad Penny", flank="left")
    penny = game.find("Bad Penny")
    assert (penny.zone, penny.damage, penny.power, penny.stunned) == ("battleline", 0, 1, False)


@pytest.mark.rule("leave.owner-zone", "control.owner", "discard.owner-pile")
def test_a_card_leaves_play_for_its_owners_pile_not_its_controllers():
    taken = [placed(card, owner="opponent") for card in ("Bad Penny", "Groke")]
    game = kf.scenario(taken, hand=["Coward's End"])
    game.play("Coward's End")
    assert (titles(game.players[1].hand), titles(game.players[1].discard)) == (["Bad Penny"], ["Groke"])


@pytest.mark.rule("timing.nested")
def test_what_part_of_an_ability_sets_off_resolves_before_the_rest_of_it():
    game = kf.scenario(["Dust Imp"], hand=["Coward's End"])
    game.play("Coward's End")
    kinds = [line.kind for line in game.log]
    assert kinds.index("gained") < kinds.index("chains_gained")
