"""The Unfathomable cards of Winds of Exchange: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.rules.later.tables import lines
from tests.support import moves, offered, pile


@pytest.mark.parametrize(("target", "survivors"), [("Dust Pixie", ["Urchin"]), ("Urchin", [])])
def test_fish_may_hit_a_creature_that_is_falling_with_it(target, survivors):
    game = kf.scenario(
        [{"card": "Punch", "token": True}],
        [kf.placed("Dust Pixie", power_counters=1), kf.placed("Urchin", power_counters=1)],
        token="Fish",
        house="unfathomable",
    )
    game.fight("Fish", "Dust Pixie", target)
    assert lines(game)[1] == survivors


def tokens(count):
    return [{"card": "Punch", "token": True}] * count


def test_abyssal_sight_lets_you_pick_the_card_that_your_opponent_discards():
    game = kf.scenario(["Groke"], hand=["Abyssal Sight"], opponent_hand=["Zorg", "Umbra"])
    game.play("Abyssal Sight")
    assert offered(game) == ["Zorg", "Umbra"]
    game.choose("Umbra")
    assert (pile(game, "hand", 1), pile(game, "discard", 1)) == (["Zorg"], ["Umbra"])


def test_bryozoarch_trades_its_sides_left_flank_for_the_effect_of_an_enemy_action():
    game = kf.scenario([], ["Groke", "Bryozoarch"], hand=["Gateway to Dis"])
    game.play("Gateway to Dis")
    assert (pile(game, "battleline", 1), game.players[0].chains) == (["Bryozoarch"], 0)


@pytest.mark.parametrize(("line", "damage"), [(["Toad", "Covetous Hema", "Toad"], 0), (["Covetous Hema"], 2)])
def test_covetous_hema_is_elusive_away_from_the_flanks(line, damage):
    game = kf.scenario(["Umbra"], line)
    game.fight("Umbra", "Covetous Hema")
    assert game.find("Covetous Hema").damage == damage


@pytest.mark.parametrize(("count", "drawn"), [(1, 5), (0, 6)])
def test_fathom_reaver_shrinks_the_enemy_hand_only_with_a_token_creature(count, drawn):
    game = kf.scenario([], ["Fathom Reaver", *tokens(count)], opponent_token="Grunt", deck=["Groke"] * 8)
    game.end_turn()
    assert len(pile(game, "hand")) == drawn


@pytest.mark.parametrize(("count", "keys"), [(1, 0), (0, 1)])
def test_timoti_bars_keys_only_with_a_token_creature(count, keys):
    game = kf.scenario([], ["timoti-the-dammed", *tokens(count)], opponent_token="Grunt", aember=6, step="forge")
    assert game.players[0].keys == keys


def test_kelping_hands_poisons_your_creatures_blows():
    game = kf.scenario(["Umbra", "Kelping Hands"], ["Groke"])
    game.action("Kelping Hands")
    game.fight("Umbra", "Groke")
    assert (pile(game, "discard"), pile(game, "discard", 1)) == (["Kelping Hands"], ["Groke"])


@pytest.mark.parametrize("fighter", [*tokens(1), placed("Soleft", upgrades=["Toxicuda Venom"])])
def test_a_raider_on_its_own_turn_and_toxicuda_venom_have_poison(fighter):
    game = kf.scenario([fighter], ["Groke"], token="Raider", house="unfathomable")
    game.fight(game.players[0].battleline[0], "Groke")
    assert pile(game, "discard", 1) == ["Groke"]


def test_offering_to_kiligog_turns_what_lies_under_it_into_token_creatures():
    game = kf.scenario([placed("Offering to Kiligog", under=["Groke"])], token="Grunt")
    game.action("Offering to Kiligog")
    game.choose(game.choice.options[1])
    assert pile(game, "battleline") == ["Grunt"]


@pytest.mark.parametrize(("cultists", "hand"), [(4, ["Tangaika"]), (3, [])])
def test_primordial_vault_fetches_tangaika_for_four_cultists(cultists, hand):
    game = kf.scenario(["Primordial Vault", *tokens(cultists)], token="Cultist", deck=["Tangaika"])
    game.action("Primordial Vault", *hand)
    assert (pile(game, "hand"), pile(game, "battleline"), game.choice) == (hand, [], None)


@pytest.mark.parametrize("cultists", [4, 3])
def test_tangaika_needs_four_cultists(cultists):
    game = kf.scenario(tokens(cultists), token="Cultist", hand=["Tangaika"])
    assert ("play tangaika" in moves(game)) == (cultists == 4)


@pytest.mark.parametrize(("is_exhausted", "cost"), [(True, 12), (False, 6)])
def test_weak_link_raises_the_key_cost_of_an_exhausted_creatures_controller(is_exhausted, cost):
    game = kf.scenario([placed("Groke", exhausted=is_exhausted, upgrades=["Weak Link"])])
    assert [each.key_cost for each in game.table().sides] == [cost, 6]


@pytest.mark.parametrize(("held", "answers"), [(0, []), (1, []), (3, ["no"]), (3, ["yes", "no"]), (3, ["yes", "yes"])])
def test_plunder_discards_only_the_last_card_that_it_reveals(held, answers):
    game = kf.scenario(hand=["Plunder"], opponent_hand=["Troll", "Umbra", "Punch"][:held])
    game.play("Plunder", *answers)
    shown = [card.printed.id for event in game.moment.events if event.kind == "revealed" for card in event.cards]
    assert len(set(shown)) == len(shown) == min(held, 1 + answers.count("yes"))
    assert ([card.id for card in game.players[1].discard], game.choice) == (shown[-1:], None)
