"""Fights, and the keywords that change them."""

import pytest

import kf_widgets as kf
from kf_widgets import exhausted, made_up, placed, stunned
from tests.support import offered, pass_turn, pools, refused, titles

DESTROYED = "destroyed"


def damage(game, *cards):
    """Each creature's damage, or DESTROYED."""
    return tuple(card.damage if card.zone == "battleline" else DESTROYED for card in map(game.find, cards))


@pytest.mark.rule("example.fight", "armor.per-turn", "damage.destroys", "discard.owner-pile")
def test_sir_marrows_destroys_redlock_and_stays_with_one_damage():
    game = kf.scenario(["Sir Marrows"], ["Redlock"])
    game.fight("Sir Marrows", "Redlock")
    assert (damage(game, "Sir Marrows"), game.find("Sir Marrows").exhausted) == ((1,), True)
    assert [titles(player.discard) for player in game.players] == [[], ["Redlock"]]


@pytest.mark.rule("fight.who", "fight.choose-target", "timing.fight")
def test_the_attacker_exhausts_and_its_player_picks_one_enemy_creature():
    game = kf.scenario(["Groke", "Foozle"], ["Umbra", "Zorg", "World Tree"])
    game.fight("Groke")
    assert (game.find("Groke").exhausted, game.choice.player, offered(game)) == (True, 0, ["Umbra", "Zorg"])
    for card in ("Foozle", "World Tree"):
        with refused(game, "fight.choose-target"):
            game.choose(card)


@pytest.mark.rule("fight.needs-target")
def test_there_is_no_fight_without_an_enemy_creature():
    game = kf.scenario(["Groke", "Foozle"], ["World Tree"])
    with refused(game, "fight.needs-target"):
        game.fight("Groke")


@pytest.mark.rule("fight.damage-equals-power", "armor.none")
def test_each_creature_deals_its_power_to_the_other():
    game = kf.scenario(["Groke"], ["Titan Mechanic", "Lion Bautrem"], deck=[])
    game.fight("Groke", "Titan Mechanic")
    assert damage(game, "Groke", "Titan Mechanic") == (DESTROYED, 5)


@pytest.mark.rule("fight.simultaneous")
def test_a_target_that_is_destroyed_still_deals_its_damage():
    game = kf.scenario(["Groke"], ["Charette"])
    game.fight("Groke", "Charette")
    assert damage(game, "Groke", "Charette") == (4, DESTROYED)


@pytest.mark.rule("fight.target-state", "stun.fights-back")
@pytest.mark.parametrize("target", ["Zorg", exhausted("Zorg"), stunned("Zorg")])
def test_a_target_hits_back_in_any_state_and_stays_in_that_state(target):
    game = kf.scenario([placed("Groke", power_counters=1, upgrades=["Protect the Weak"] * 2)], [target])
    before = game.find("Zorg")
    game.fight("Groke", "Zorg")
    after = game.find("Zorg")
    assert (damage(game, "Groke"), after.exhausted, after.stunned) == ((5,), before.exhausted, before.stunned)


@pytest.mark.rule("fight.abilities")
def test_only_the_attackers_fight_ability_resolves():
    game = kf.scenario(["Umbra"], ["Groke"], aember=2, opponent_aember=2)
    game.fight("Umbra", "Groke")
    assert pools(game) == (3, 1)


@pytest.mark.rule("timing.fight")
def test_a_fight_runs_before_fight_then_damage_then_destruction_then_the_fight_ability():
    game = kf.scenario([placed("Groke", power_counters=5)], ["Rothais the Fierce"], opponent_aember=1)
    game.fight("Groke", "Rothais the Fierce")
    order = ["keyword.hazardous", "fight.simultaneous", "damage.destroys", "fight.abilities"]
    assert list(dict.fromkeys(line.rule for line in game.log if line.rule in order)) == order


@pytest.mark.rule("fight.no-damage-still-fight")
def test_a_fight_that_deals_no_damage_still_resolves_the_fight_ability():
    game = kf.scenario(["Umbra"], ["Culf the Quiet"], opponent_aember=1)
    game.fight("Umbra", "Culf the Quiet")
    assert (damage(game, "Culf the Quiet"), pools(game)) == ((0,), (1, 0))


@pytest.mark.rule("fight.destroyed-fighting")
@pytest.mark.parametrize(
    ("attacker", "target", "wounds", "drawn"),
    [("Brain Eater", "Umbra", 0, 1), ("Gub", "Brain Eater", 0, 1), ("Brain Eater", "Umbra", 4, 0)],
)
def test_destroyed_fighting_works_attacking_or_defending_if_the_creature_survives(attacker, target, wounds, drawn):
    active = "you" if attacker == "Brain Eater" else "opponent"
    game = kf.scenario(
        [placed("Brain Eater", damage=wounds)], ["Umbra", "Gub"], active=active, house=kf.card(attacker).house
    )
    game.fight(attacker, target)
    assert len(game.players[0].hand) == drawn


@pytest.mark.rule("keyword.assault")
def test_assault_hurts_the_target_before_the_fight():
    game = kf.scenario([placed("Fanghouse", power_counters=1)], ["Yxilx Dominator"])
    game.fight("Fanghouse", "Yxilx Dominator")
    assert damage(game, "Yxilx Dominator") == (3 - 1 + 4,)


@pytest.mark.rule("keyword.hazardous", "keyword.assault")
def test_an_attacker_takes_hazardous_damage_but_not_the_targets_assault():
    game = kf.scenario(["Zorg"], ["Fanghouse"])
    game.fight("Zorg", "Fanghouse")
    while game.choice:
        game.choose(game.choice.options[0])
    assert damage(game, "Zorg", "Fanghouse") == (3 + 3, DESTROYED)


@pytest.mark.rule("fight.skipped", "keyword.assault")
def test_assault_that_destroys_the_target_cancels_the_fight():
    game = kf.scenario(["Fanghouse"], ["Redlock"])
    game.fight("Fanghouse", "Redlock")
    assert (damage(game, "Fanghouse", "Redlock"), game.find("Fanghouse").exhausted) == ((0, DESTROYED), True)


@pytest.mark.rule("fight.skipped", "keyword.skirmish-detail", "keyword.hazardous")
def test_hazardous_destroys_a_skirmisher_before_it_deals_damage_or_uses_its_fight_ability():
    game = kf.scenario(["Umbra"], ["Fanghouse"], opponent_aember=1)
    game.fight("Umbra", "Fanghouse")
    assert (damage(game, "Umbra", "Fanghouse"), pools(game)) == ((DESTROYED, 0), (0, 1))


@pytest.mark.rule("fight.skipped", "fight.destroyed-fighting")
def test_an_attacker_that_hazardous_destroys_was_not_destroyed_fighting():
    game = kf.scenario(["Umbra"], [placed("Brain Eater", upgrades=["Way of the Porcupine"])])
    game.fight("Umbra", "Brain Eater")
    assert game.players[1].hand == ()


@pytest.mark.rule("fight.before-all-resolve", "timing.simultaneous", "ability.finishes")
@pytest.mark.parametrize(("first", "survivor"), [(0, 0), (1, 1)])
def test_whichever_of_assault_and_hazardous_goes_first_and_destroys_cancels_the_other(first, survivor):
    game = kf.scenario(["Fanghouse"], ["Fanghouse"])
    game.fight("Fanghouse", "Fanghouse")
    game.choose(game.players[first].battleline[0])
    assert [card.damage for card in game.players[survivor].battleline] == [0]
    assert game.players[1 - survivor].battleline == ()


@pytest.mark.rule("keyword.stacking")
def test_hazardous_values_add_up():
    game = kf.scenario(["Yxilx Dominator"], [placed("Fanghouse", upgrades=["Way of the Porcupine"])])
    game.fight("Yxilx Dominator", "Fanghouse")
    assert damage(game, "Yxilx Dominator") == (3 + 3 - 1 + 3,)


@pytest.mark.rule("keyword.elusive")
def test_elusive_spares_both_creatures_in_the_first_attack_of_each_turn_only():
    game = kf.scenario(["Groke", "Foozle"], [placed("Mindwarper", power_counters=2, upgrades=["Protect the Weak"] * 4)])
    game.fight("Groke", "Mindwarper")
    assert damage(game, "Groke", "Mindwarper") == (0, 0)
    game.fight("Foozle", "Mindwarper")
    assert damage(game, "Foozle", "Mindwarper") == (4, 1)
    pass_turn(game)
    pass_turn(game, "Brobnar")
    game.fight("Groke", "Mindwarper")
    assert damage(game, "Groke", "Mindwarper") == (0, 1)


@pytest.mark.rule("keyword.elusive-detail")
def test_elusive_does_nothing_for_an_attacker():
    game = kf.scenario(["Culf the Quiet"], ["Groke"])
    game.fight("Culf the Quiet", "Groke")
    assert damage(game, "Culf the Quiet", "Groke") == (5, DESTROYED)


@pytest.mark.rule("keyword.elusive-detail")
def test_assault_and_hazardous_get_past_elusive():
    game = kf.scenario(
        [placed("Fanghouse", power_counters=1)], [placed("Culf the Quiet", upgrades=["Way of the Porcupine"])]
    )
    game.fight("Fanghouse", "Culf the Quiet")
    assert damage(game, "Fanghouse", "Culf the Quiet") == (3, 3)


@pytest.mark.rule("keyword.elusive-detail", "timing.fight")
def test_a_target_that_loses_elusive_before_the_fight_is_not_protected():
    game = kf.scenario(["Cowfyne"], ["Lamindra", "Charette"])
    game.fight("Cowfyne", "Charette")
    assert damage(game, "Cowfyne", "Lamindra", "Charette") == (4, DESTROYED, DESTROYED)


@pytest.mark.rule("keyword.elusive-spent")
def test_an_attack_that_is_skipped_still_spends_elusive():
    game = kf.scenario(["Umbra", "Yantzee Gang"], [placed("Mindwarper", upgrades=["Way of the Porcupine"])])
    game.fight("Umbra", "Mindwarper")
    game.fight("Yantzee Gang", "Mindwarper")
    assert damage(game, "Mindwarper") == (DESTROYED,)


@pytest.mark.rule("keyword.skirmish")
def test_an_attacker_with_skirmish_takes_no_damage_from_its_target():
    game = kf.scenario(["Redlock"], ["Zorg"])
    game.fight("Redlock", "Zorg")
    assert damage(game, "Redlock", "Zorg") == (0, 3)


@pytest.mark.rule("keyword.poison", "keyword.poison-detail")
@pytest.mark.parametrize(
    ("attacker", "target"), [("Inka the Spider", "Titan Mechanic"), ("Titan Mechanic", "Inka the Spider")]
)
def test_one_point_of_poison_destroys_attacking_or_defending(attacker, target):
    game = kf.scenario([attacker], [target])
    game.fight(attacker, target)
    assert damage(game, "Titan Mechanic") == (DESTROYED,)


@pytest.mark.rule("keyword.poison-detail")
@pytest.mark.parametrize("target", ["Yxilx Dominator", "Culf the Quiet"])
def test_poison_does_nothing_if_armor_or_elusive_stops_the_damage(target):
    game = kf.scenario(["Inka the Spider"], [target])
    game.fight("Inka the Spider", target)
    assert damage(game, target) == (0,)


@pytest.mark.rule("keyword.poison-detail", "keyword.skirmish")
def test_skirmish_keeps_an_attacker_from_poison():
    game = kf.scenario(["Redlock"], ["Inka the Spider"])
    game.fight("Redlock", "Inka the Spider")
    assert damage(game, "Redlock") == (0,)


@pytest.mark.rule("keyword.poison-detail")
def test_assault_carries_no_poison():
    game = kf.scenario([made_up(1, keywords=["poison", "assault 2"], title="Wasp")], ["Culf the Quiet"])
    game.fight("Wasp", "Culf the Quiet")
    assert damage(game, "Culf the Quiet") == (2,)


@pytest.mark.rule("keyword.taunt", "keyword.taunt-detail")
def test_taunt_guards_only_its_neighbors_and_only_those_without_taunt():
    game = kf.scenario(["Groke"], ["Zorg", "Umbra", "Challe the Safeguard", "Yxilx Dominator", "Redlock"])
    with refused(game, "keyword.taunt"):
        game.fight("Groke", "Umbra")
    game.fight("Groke")
    assert offered(game) == ["Zorg", "Challe the Safeguard", "Yxilx Dominator"]


@pytest.mark.rule("keyword.taunt-detail")
def test_taunt_does_not_stop_a_before_fight_ability():
    game = kf.scenario(["Cowfyne"], ["Challe the Safeguard", "Groke"])
    game.fight("Cowfyne", "Challe the Safeguard")
    assert damage(game, "Groke") == (2,)
