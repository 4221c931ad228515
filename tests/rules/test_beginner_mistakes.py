"""Fifteen positions in which what new players believe and what the rules say come apart."""

import pytest

import kf_widgets as kf
from kf_widgets import placed, stunned
from tests.support import moves, offered, pass_turn, pools, refused, titles


def battlelines(game):
    return [titles(player.battleline) for player in game.players]


@pytest.mark.rule("turn.five-steps", "forge.mandatory", "turn.check")
def test_reaching_six_in_step_three_forges_nothing_and_leaves_the_opponent_a_turn():
    game = kf.scenario(["Groke"], aember=5, opponent_hand=["Shooler"])
    game.reap("Groke")
    pass_turn(game, "Dis")
    assert (game.players[0].aember, game.players[0].keys) == (6, 0)
    game.play("Shooler")
    game.end_turn()
    assert (game.players[0].aember, game.players[0].keys) == (5, 0)


@pytest.mark.rule("house.active-only", "use.active-house", "discard.from-hand")
def test_the_active_house_limits_using_and_discarding_as_well_as_playing():
    game = kf.scenario(["Groke", "Umbra"], hand=["Tremor", "Regrowth"], house="Brobnar")
    assert moves(game) == {"reap groke", "play tremor", "discard tremor", "end"}


@pytest.mark.rule("play.enters-exhausted", "ready.needed-to-use")
def test_a_card_just_played_is_used_only_on_a_later_turn():
    game = kf.scenario(hand=["Professor Sutterkin", "Library of Babble"])
    game.play("Professor Sutterkin")
    game.play("Library of Babble")
    assert moves(game) == {"end"}
    pass_turn(game)
    pass_turn(game, "Logos")
    assert {"reap professor-sutterkin", "action library-of-babble"} <= moves(game)


@pytest.mark.rule("discard.from-hand", "draw.to-six", "draw.six-or-more")
@pytest.mark.parametrize(("discards", "drawn"), [([], 0), (["Coward's End", "Tremor"], 2)])
def test_holding_six_cards_draws_none_and_discarding_two_draws_two(discards, drawn):
    hand = ["Coward's End", "Tremor", "Umbra", "Redlock", "Knoxx", "Regrowth"]
    game = kf.scenario(["Groke"], hand=hand, deck=["Zorg"] * 5)
    for card in discards:
        game.discard(card)
    game.end_turn()
    assert titles(game.players[0].hand).count("Zorg") == drawn


@pytest.mark.rule("turn.first-turn", "setup.starting-hands")
def test_the_first_player_gets_one_card_in_all_and_the_second_has_no_limit():
    hand = ["Groke", "Foozle", "Tremor"]
    game = kf.scenario(hand=hand + ["Umbra"] * 4, opponent_hand=hand, first_turn=True)
    game.play("Groke")
    assert moves(game) == {"end"}
    pass_turn(game, "Brobnar")
    assert titles(game.players[0].hand) == ["Foozle", "Tremor"] + ["Umbra"] * 4
    game.play("Groke")
    game.play("Foozle", flank="left")
    game.discard("Tremor")
    assert game.players[1].hand == ()


@pytest.mark.rule("damage.power-unchanged", "fight.simultaneous", "damage.persists")
def test_a_wounded_creature_hits_at_full_power():
    game = kf.scenario(["Yantzee Gang"], [placed("Foozle", damage=4)])
    game.fight("Yantzee Gang", "Foozle")
    assert battlelines(game) == [[], []]


@pytest.mark.rule("armor.per-turn", "armor.any-damage", "armor.refresh")
def test_armor_that_an_action_used_up_is_gone_in_the_fight():
    game = kf.scenario(["Brammo"], ["Sir Marrows"], hand=["Pound"])
    game.play("Pound", "Sir Marrows")
    assert game.find("Sir Marrows").damage == 0
    game.fight("Brammo", "Sir Marrows")
    assert (battlelines(game), game.find("Brammo").damage) == ([["Brammo"], []], 3)


@pytest.mark.rule("keyword.elusive", "keyword.elusive-detail", "keyword.elusive-spent")
def test_elusive_stops_neither_an_action_nor_a_second_attack():
    game = kf.scenario(["Brammo", "Foozle"], ["Culf the Quiet"], hand=["Pound"])
    game.play("Pound", "Culf the Quiet")
    game.fight("Brammo", "Culf the Quiet")
    assert (game.find("Brammo").damage, game.find("Culf the Quiet").damage) == (0, 2)
    game.fight("Foozle", "Culf the Quiet")
    assert battlelines(game) == [["Brammo"], []]


@pytest.mark.rule("keyword.skirmish-detail", "fight.abilities")
def test_a_defender_has_neither_skirmish_nor_its_fight_ability():
    game = kf.scenario(["Gub"], ["Umbra"], aember=2)
    game.fight("Gub", "Umbra")
    assert (battlelines(game), game.find("Umbra").damage, pools(game)) == ([[], ["Umbra"]], 1, (2, 0))


@pytest.mark.rule("fight.abilities")
def test_an_attacker_that_is_destroyed_gets_no_fight_ability():
    game = kf.scenario(["Groke"], ["Yantzee Gang"], opponent_aember=3)
    game.fight("Groke", "Yantzee Gang")
    assert (battlelines(game), pools(game)) == ([[], []], (0, 3))


@pytest.mark.rule("keyword.taunt", "keyword.taunt-detail")
def test_taunt_neither_forces_an_attack_on_itself_nor_stops_an_action():
    game = kf.scenario(["Foozle"], ["Umbra", "Challe the Safeguard", "Charette", "Shooler"], hand=["Pound"])
    game.fight("Foozle")
    assert offered(game) == ["Challe the Safeguard", "Shooler"]
    game.undo()
    game.play("Pound", "Umbra")
    assert (titles(game.players[1].discard), game.find("Challe the Safeguard").damage) == (["Umbra"], 0)


@pytest.mark.rule("capture.cannot-spend", "capture.return")
def test_captured_aember_is_not_yours_and_goes_back():
    game = kf.scenario(hand=["Charette"], aember=4, opponent_aember=6, opponent_hand=["Mighty Tiger"])
    game.play("Charette")
    pass_turn(game, "Untamed")
    assert (pools(game), game.players[1].keys) == ((4, 3), 0)
    game.play("Mighty Tiger")
    assert pools(game) == (4, 6)


@pytest.mark.rule("stun.next-use", "stun.unstun-use", "stun.forced-use")
def test_ready_and_fight_gives_a_real_fight_only_once_the_stun_is_gone():
    game = kf.scenario(["Gauntlet of Command", stunned("Groke")], ["Umbra"])
    game.action("Gauntlet of Command", "Groke")
    assert (battlelines(game), game.find("Groke").stunned) == ([["Groke"], ["Umbra"]], False)
    with refused(game, "ready.needed-to-use"):
        game.fight("Groke")
    game.undo()
    game.unstun("Groke")
    game.action("Gauntlet of Command", "Groke", "Umbra")
    assert battlelines(game) == [["Groke"], []]


@pytest.mark.rule("ability.mandatory", "ability.any-side", "ability.do-as-much")
@pytest.mark.parametrize(("kind", "aember", "line"), [("play", 1, []), ("discard", 0, ["Umbra"])])
def test_the_bonus_comes_only_with_the_ability_even_if_that_hurts(kind, aember, line):
    game = kf.scenario(["Umbra"], hand=["Pound"])
    getattr(game, kind)("Pound")
    assert (pools(game), battlelines(game)) == ((aember, 0), [line, []])


@pytest.mark.rule("chain.table", "chain.shed-only-if-blocked")
@pytest.mark.parametrize(("held", "drawn", "chains"), [(2, 3, 2), (5, 0, 2), (6, 0, 3)])
def test_three_chains_cost_one_card_and_one_is_shed_even_without_a_draw(held, drawn, chains):
    game = kf.scenario(hand=["Groke"] * held, chains=3)
    game.end_turn()
    assert (len(game.players[0].hand) - held, game.players[0].chains) == (drawn, chains)
