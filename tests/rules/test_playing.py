"""Playing and discarding: the four card types, the battleline, alpha, omega and deploy."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from kf_widgets.decks.sets import lies_outside
from tests.support import moves, offered, pools, refused, titles


@pytest.mark.rule("card.four-types")
def test_every_card_of_a_deck_is_an_action_an_artifact_a_creature_or_an_upgrade():
    in_decks = (card for card in kf.CARDS.values() if not lies_outside(card.id))
    assert {card.type for card in in_decks} == {"action", "artifact", "creature", "upgrade"}


@pytest.mark.rule("play.active-house")
def test_playing_a_card_costs_nothing():
    game = kf.scenario(hand=["Groke"], aember=2)
    game.play("Groke")
    assert (titles(game.players[0].battleline), game.players[0].hand, pools(game)) == (["Groke"], (), (2, 0))


@pytest.mark.rule("play.active-house")
def test_only_a_card_in_your_hand_is_played():
    game = kf.scenario(discard=["Groke"], archives=["Brammo"], opponent_hand=["Cowfyne"], house="Brobnar")
    for card in ("Groke", "Brammo", "Cowfyne"):
        with refused(game, "play.active-house"):
            game.play(card)


@pytest.mark.rule("play.aember-bonus", "play.ability", "timing.play")
def test_the_bonus_comes_first_then_the_play_ability_then_the_discard_pile():
    game = kf.scenario(opponent=["Groke"], hand=["Pound"])
    game.play("Pound")
    order = ["played", "bonus", "damaged", "put_in_discard"]
    assert [line.kind for line in game.log if line.kind in order] == order
    assert (pools(game), game.find("Groke").damage) == ((1, 0), 2)


@pytest.mark.rule("play.bonus-mandatory", "play.no-target-needed", "aember.pool")
def test_a_card_with_nothing_to_act_on_is_still_played_and_pays_its_bonus():
    game = kf.scenario(hand=["Pound"], aember=2)
    game.play("Pound")
    assert (pools(game), game.choice) == ((3, 0), None)


@pytest.mark.rule("play.enters-exhausted")
@pytest.mark.parametrize("card", ["Groke", "Gauntlet of Command"])
def test_creatures_and_artifacts_arrive_exhausted(card):
    game = kf.scenario(hand=[card])
    game.play(card)
    assert game.find(card).exhausted
    assert moves(game) == {"end"}


@pytest.mark.rule("play.enters-play-text")
def test_a_creature_that_enters_play_stunned_is_also_exhausted():
    game = kf.scenario(hand=["Zorg"])
    game.play("Zorg")
    assert (game.find("Zorg").stunned, game.find("Zorg").exhausted) == (True, True)


@pytest.mark.rule("action.resolve-and-discard", "action.discarded-last", "discard.owner-pile")
def test_an_action_reaches_the_top_of_the_discard_pile_only_after_it_resolves():
    game = kf.scenario(hand=["Regrowth"], discard=["Groke", "Umbra"])
    game.play("Regrowth")
    assert titles(game.players[0].discard) == ["Groke", "Umbra"]
    game.choose("Umbra")
    assert (titles(game.players[0].hand), titles(game.players[0].discard)) == (["Umbra"], ["Regrowth", "Groke"])


@pytest.mark.rule("artifact.placement")
def test_an_artifact_has_a_row_of_its_own_and_no_flank():
    game = kf.scenario(["Groke"], hand=["World Tree"])
    game.play("World Tree")
    you = game.players[0]
    assert (titles(you.artifacts), titles(you.battleline), game.choice) == (["World Tree"], ["Groke"], None)


@pytest.mark.rule("upgrade.attach", "upgrade.modifies", "example.upgrade", "armor.gain")
def test_protect_the_weak_gives_sir_marrows_armor_three_and_taunt():
    game = kf.scenario(["Sir Marrows", "Groke"], hand=["Protect the Weak"])
    game.play("Protect the Weak", "Sir Marrows")
    knight = game.find("Sir Marrows")
    assert (knight.power, knight.armor, dict(knight.keywords), pools(game)) == (4, 3, {"taunt": 1}, (1, 0))
    assert titles(knight.upgrades) == ["Protect the Weak"]


@pytest.mark.rule("upgrade.either-side")
def test_an_upgrade_can_go_on_an_enemy_creature_and_its_player_controls_it():
    game = kf.scenario(["Groke"], ["Umbra"], hand=["Blood of Titans"])
    game.play("Blood of Titans", "Umbra")
    assert (game.find("Umbra").power, game.find("Blood of Titans").controller) == (7, 0)


@pytest.mark.rule("upgrade.needs-creature")
def test_an_upgrade_cannot_be_played_without_a_creature():
    game = kf.scenario(["World Tree"], hand=["Blood of Titans"])
    with refused(game, "upgrade.needs-creature"):
        game.play("Blood of Titans")


@pytest.mark.rule("upgrade.grants-text", "use.artifact")
def test_an_upgrade_is_never_used_and_what_it_grants_goes_by_the_creatures_house():
    game = kf.scenario([placed("Groke", upgrades=["Ring of Invisibility"])], ["Zorg"], house="Brobnar")
    with refused(game, "upgrade.grants-text"):
        game.action("Ring of Invisibility")
    game.fight("Groke", "Zorg")
    assert game.find("Groke").damage == 0


@pytest.mark.rule("upgrade.leaves-with-host", "discard.owner-pile", "leave.cleanup")
def test_upgrades_go_to_their_owners_discard_piles_when_the_creature_leaves():
    upgrades = ["Way of the Porcupine", placed("Protect the Weak", owner="opponent")]
    game = kf.scenario([placed("Skybooster Squadron", upgrades=upgrades)])
    game.reap("Skybooster Squadron")
    assert [titles(player.discard) for player in game.players] == [["Way of the Porcupine"], ["Protect the Weak"]]


@pytest.mark.rule("creature.battleline", "creature.flank", "creature.flank-choice", "example.flank")
@pytest.mark.parametrize(
    ("flank", "line"), [("left", ["Bad Penny", "Groke", "Umbra"]), ("right", ["Groke", "Umbra", "Bad Penny"])]
)
def test_a_creature_joins_the_battleline_at_the_end_that_you_choose(flank, line):
    game = kf.scenario(["Groke", "Umbra"], hand=["Bad Penny"])
    game.play("Bad Penny")
    assert [option.word for option in game.choice.all_options] == ["left", "right"]
    game.choose(flank)
    assert titles(game.players[0].battleline) == line


@pytest.mark.rule("keyword.deploy")
def test_a_creature_with_deploy_may_join_between_two_others():
    game = kf.scenario(["Groke", "Umbra", "Gub"], hand=["Lamindra"])
    game.play("Lamindra")
    assert len(offered(game)) == 4
    game.choose(2)
    assert titles(game.players[0].battleline) == ["Groke", "Umbra", "Lamindra", "Gub"]


@pytest.mark.rule("creature.close-gap", "example.close-gap", "creature.neighbor")
def test_the_creatures_beside_one_that_leaves_become_neighbors():
    game = kf.scenario(opponent=["Lion Bautrem", "Plague Rat", "Groke"], hand=["Mighty Tiger"])
    assert game.find("Groke").power == 5
    game.play("Mighty Tiger", "Plague Rat")
    assert [card.id for card in game.players[1].battleline] == ["lion-bautrem", "groke"]
    assert game.find("Groke").power == 7


@pytest.mark.rule("creature.lone-flank")
def test_a_lone_creature_is_a_flank_creature_and_is_hit_once():
    game = kf.scenario(opponent=["Groke"], hand=["Brammo"])
    game.play("Brammo")
    assert game.find("Groke").damage == 2


@pytest.mark.rule("discard.from-hand", "discard.no-effects", "discard.owner-pile")
def test_a_discarded_card_tops_the_pile_and_gives_no_bonus_and_no_ability():
    game = kf.scenario(opponent=["Groke"], hand=["Pound"], discard=["Umbra"])
    game.discard("Pound")
    assert (titles(game.players[0].discard), pools(game), game.find("Groke").damage) == (["Pound", "Umbra"], (0, 0), 0)


@pytest.mark.rule("keyword.alpha", "keyword.alpha-detail", "play.restrictions")
@pytest.mark.parametrize(("kind", "card"), [("play", "World Tree"), ("discard", "World Tree"), ("reap", "Knoxx")])
def test_any_earlier_play_use_or_discard_rules_out_playing_an_alpha_card_but_not_discarding_it(kind, card):
    game = kf.scenario(["Knoxx"], hand=["Bumblebird", "World Tree"])
    assert "play bumblebird" in moves(game)
    getattr(game, kind)(card)
    with refused(game, "keyword.alpha"):
        game.play("Bumblebird")
    assert "discard bumblebird" in moves(game)


@pytest.mark.rule("keyword.alpha-detail")
def test_forging_and_taking_the_archives_do_not_rule_out_an_alpha_card():
    game = kf.scenario(archives=["Bumblebird"], aember=6, step="forge")
    game.choose_house("Untamed", "yes")
    assert "play bumblebird" in moves(game)


@pytest.mark.rule("keyword.omega")
def test_an_omega_card_ends_step_three_and_the_turn_runs_on():
    game = kf.scenario([kf.exhausted("Umbra")], hand=["Swindle", "Redlock"], opponent_aember=4)
    game.play("Swindle")
    assert (game.active_player, pools(game), len(game.players[0].hand)) == (1, (3, 1), 6)
    assert not game.find("Umbra").exhausted


@pytest.mark.rule("keyword.omega-detail")
def test_all_that_an_omega_card_sets_off_finishes_before_the_step_ends():
    game = kf.scenario(["Bad Penny"], hand=["Unlocked Gateway"], deck=["Groke"] * 9)
    game.play("Unlocked Gateway")
    assert titles(game.players[0].hand) == ["Bad Penny"] + ["Groke"] * 5


@pytest.mark.rule("limit.rule-of-six")
def test_plays_and_uses_of_all_copies_of_one_name_share_a_limit_of_six():
    game = kf.scenario(["Groke"] * 4 + ["Foozle"], hand=["Groke"] * 3)
    for groke in game.players[0].battleline[:3]:
        game.reap(groke)
        game.play("Groke", flank="right")
    with refused(game, "limit.rule-of-six"):
        game.reap(game.players[0].battleline[3])
    assert moves(game) == {"reap foozle", "end"}


@pytest.mark.rule("limit.rule-of-six")
def test_a_seventh_copy_can_be_discarded_or_played_in_a_later_turn():
    game = kf.scenario(hand=["Pound"] * 7, opponent_houses=["Dis"])
    for _ in range(6):
        game.play("Pound")
    assert moves(game) == {"discard pound", "end"}
    for house in ("Dis", "Brobnar"):
        game.end_turn()
        game.choose_house(house)
    assert "play pound" in moves(game)


@pytest.mark.rule("limit.rule-of-six", "use.what-counts")
def test_a_use_that_an_ability_causes_counts_toward_the_six_and_is_stopped_by_it():
    game = kf.scenario(["Mindwarper"], hand=["Mars First"] * 6)
    game.reap("Mindwarper")
    for _ in range(5):
        game.play("Mars First", "reap")
    game.play("Mars First")
    assert (pools(game), game.choice, game.find("Mindwarper").exhausted) == ((6 + 6, 0), None, False)


@pytest.mark.rule("limit.six-not-abilities")
def test_triggered_abilities_do_not_count_toward_the_six():
    game = kf.scenario(["Groke"] * 4 + ["Foozle"] * 4, ["Sir Marrows"])
    for creature in game.players[0].battleline:
        game.reap(creature)
    assert game.find("Sir Marrows").aember == 8
