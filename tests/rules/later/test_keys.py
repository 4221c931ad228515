"""The colors of keys, what can pay for one, stopping one, and how many are needed."""

import pytest

import kf_widgets as kf
from tests.rules.later.tables import lines, restored
from tests.support import pass_turn, pile, pools


def colors(game, seat=0):
    return game.position()["players"][seat].get("key_colors")


def labels(game):
    return [option.label for option in game.choice.options]


@pytest.mark.rule("key.colors")
def test_no_color_is_asked_or_stored_where_no_card_cares():
    game = kf.scenario(you=["Troll"], aember=6, step="forge")
    assert (game.choice, game.players[0].keys, colors(game)) == (None, 1, None)


@pytest.mark.rule("key.colors")
def test_a_card_anywhere_in_the_game_has_the_color_asked():
    game = kf.scenario(opponent_deck=["The Red Baron"], key_colors=["blue"], aember=6, step="forge")
    assert labels(game) == ["Red", "Yellow"]
    game = restored(game)
    game.choose("yellow")
    assert colors(restored(game)) == ["blue", "yellow"]


def test_the_last_color_is_not_asked():
    game = kf.scenario(you=["The Red Baron"], key_colors=["blue", "red"], aember=6, step="forge")
    assert game.winner == 0


@pytest.mark.parametrize("given", [["red"], ["red", "red"], ["red", "green"], "red blue"])
def test_colors_that_do_not_fit_the_keys_are_refused(given):
    with pytest.raises(kf.KeyForgeError, match="key_colors"):
        kf.scenario(keys=2, key_colors=given)


@pytest.mark.rule("key.colors")
@pytest.mark.parametrize(("forged", "expected", "pool"), [("red", ["red", "blue"], 0), ("blue", ["blue"], 6)])
def test_a_card_that_names_a_key_forges_only_that_one(forged, expected, pool):
    game = kf.scenario(you=["Blue Æmberdrake"], hand=["Gateway to Dis"], key_colors=[forged], aember=2)
    game.play("Gateway to Dis")
    assert (colors(game), pools(game)[0]) == (expected, pool)


@pytest.mark.rule("key.colors", "forge.unforge")
def test_the_active_player_picks_the_key_to_unforge():
    game = kf.scenario(hand=["Break-key"], opponent=["The Red Baron"], opponent_key_colors=["red", "yellow"])
    game.play("Break-key")
    game.choose("red")
    assert (colors(game, 1), pools(game)[1]) == (["yellow"], 6)


def test_key_hammer_reaches_only_the_key_of_the_last_turn():
    game = kf.scenario(
        hand=["Key Hammer"], opponent=["The Red Baron"], opponent_key_colors=["yellow"], opponent_aember=6
    )
    game.end_turn()
    game.choose("red")
    game.choose_house("skyborn")
    pass_turn(game, "dis")
    game.play("Key Hammer")
    assert colors(game, 1) == ["yellow"]


def test_unforging_an_older_key_leaves_key_hammer_its_own():
    game = kf.scenario(hand=["Key Hammer", "Break-key"], opponent_keys=1, opponent_aember=6)
    pass_turn(game, "brobnar")
    pass_turn(game, "dis")
    game.play("Break-key")
    game.play("Key Hammer")
    assert game.players[1].keys == 0


@pytest.mark.parametrize(("pool", "expected"), [(6, ["Blue", "Yellow"]), (7, ["Red", "Blue", "Yellow"])])
def test_only_the_colors_that_can_be_paid_for_are_offered(pool, expected):
    game = kf.scenario(opponent_archon_power="fighting-expertise", aember=pool, step="forge")
    assert labels(game) == expected
    game.choose(game.choice.options[0])
    assert pools(game)[0] == 0


def test_the_last_key_costs_what_its_color_does():
    game = kf.scenario(archon_power="fighting-expertise", key_colors=["blue", "yellow"], aember=6, step="forge")
    assert (game.winner, game.table().sides[0].key_cost) == (None, 7)


@pytest.mark.rule("forge.other-sources")
def test_the_opponents_pool_pays_for_no_more_than_the_card_says():
    game = kf.scenario(
        you=["Honorable Abagnale"], opponent=["The Vaultkeeper"], aember=5, opponent_aember=5, step="forge"
    )
    assert labels(game) == ["1", "2", "3"]
    game.choose(game.choice.options[2])
    assert (pools(game), game.players[0].keys) == ((2, 2), 1)


@pytest.mark.rule("forge.other-sources")
def test_a_creature_that_is_spent_is_discarded_through_its_ward():
    aemberling = {"card": "troll", "token": True, "warded": True}
    game = kf.scenario(you=[aemberling, "Groke"], token="aemberling", aember=5, step="forge")
    assert (game.players[0].keys, lines(game)[0], pile(game, "discard")) == (1, ["Groke"], ["Troll"])


@pytest.mark.rule("forge.from-cards")
@pytest.mark.parametrize(("active", "keys"), [("you", [1, 0]), ("opponent", [0, 0])])
def test_an_enemy_creatures_aember_pays_only_for_the_player_that_the_card_names(active, keys):
    troll = kf.placed("Troll", aember=6, upgrades=["Mole"])
    game = kf.scenario(opponent=[troll], step="forge", active=active)
    assert [player.keys for player in game.players] == keys


@pytest.mark.rule("forge.stopped")
@pytest.mark.parametrize(("hand", "house", "keys"), [(["Troll"], "brobnar", 1), (["Troll"], "dis", 0), ([], "dis", 1)])
def test_a_stopped_key_costs_nothing(hand, house, keys):
    game = kf.scenario(you=["Charette"], opponent=["Keyforgery"], opponent_hand=hand, aember=6, step="forge")
    game.choose(house)
    assert (game.players[0].keys, pools(game)[0]) == (keys, 6 - 6 * keys)
    assert pile(game, "discard", 1) == ([] if keys else ["Keyforgery"])


@pytest.mark.rule("forge.stopped")
def test_one_card_is_enough_to_stop_a_key():
    game = kf.scenario(you=["Curse of Forgery", "Curse of Forgery"], aember=6, step="forge")
    game.choose(game.choice.options[0])
    assert (game.players[0].keys, pile(game, "purged")) == (0, ["Curse of Forgery"])


@pytest.mark.rule("forge.additional")
@pytest.mark.parametrize(("answer", "keys"), [("yes", 2), ("no", 1)])
def test_one_additional_key_is_offered_to_either_player(answer, keys):
    game = kf.scenario(opponent_archon_power="forgemaster", aember=15, step="forge")
    game.choose(answer)
    assert (game.choice, game.players[0].keys, pools(game)[0]) == (None, keys, 15 - 5 * keys)


def test_relativity_imp_stops_at_two_keys():
    game = kf.scenario(you=["Relativity Imp"], aember=18, step="forge")
    game.choose("yes")
    assert (game.choice, game.players[0].keys) == (None, 2)


@pytest.mark.rule("win.more-keys")
@pytest.mark.parametrize(("keys", "winner"), [(2, None), (3, 0)])
def test_a_player_can_need_a_fourth_key(keys, winner):
    game = kf.scenario(you=["The Red Baron"], archon_power="tinkerer", keys=keys, aember=4, step="forge")
    game = restored(game)
    assert (game.players[0].keys, game.winner, colors(game)) == (keys + 1, winner, ["red", "blue", "yellow"])


def test_the_other_player_still_needs_three_keys():
    assert kf.scenario(opponent_archon_power="tinkerer", keys=2, aember=6, step="forge").winner == 0


@pytest.mark.parametrize(("discarded", "cost"), [(18, 8), (25, 6)])
def test_a_reduced_cost_can_have_a_floor(discarded, cost):
    game = kf.scenario(hand=["Ecto-Charge"], discard=["Troll"] * discarded, aember=10)
    game.play("Ecto-Charge")
    assert (pools(game)[0], pile(game, "purged")) == (10 + kf.card("ecto-charge").aember - cost, ["Ecto-Charge"])


def test_why_works_out_a_cost_that_is_still_to_come():
    game = kf.scenario(you=["Charette", "Shooler"], hand=["Waking Nightmare"])
    game.play("Waking Nightmare")
    assert "Waking Nightmare: +2" in str(game.why("key cost"))
