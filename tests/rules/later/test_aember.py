"""Exalting, moving, capturing and paying Æmber, and what waits for those."""

import pytest

import kf_widgets as kf
from tests.rules.later.tables import lines, restored, table
from tests.support import pass_turn, pile, pools


def held(game, *titles):
    return [
        game.moment.state.aember.get(card, 0)
        for title in titles
        for card in game.moment.state.table()
        if kf.card(card.id).title == title
    ]


@pytest.mark.rule("aember.exalt")
def test_exalted_aember_comes_from_the_supply_and_ends_with_the_opponent():
    game = kf.scenario(
        hand=["Grimlocus Dux", kf.placed("Gateway to Dis", house="saurian")], aember=1, opponent_aember=1
    )
    game.play("Grimlocus Dux")
    assert (held(game, "Grimlocus Dux"), pools(game)) == ([2], (1, 1))
    game.play("Gateway to Dis")
    assert pools(game) == (1, 3)


@pytest.mark.rule("aember.exalt")
def test_each_of_several_exaltings_sets_abilities_off():
    game = kf.scenario(hand=["Grimlocus Dux"], opponent=["Kretchee"])
    game.play("Grimlocus Dux")
    assert held(game, "Grimlocus Dux") == [4]


@pytest.mark.parametrize(("pool", "expected"), [(0, 0), (5, 4)])
def test_a_capture_sets_abilities_off_once_and_only_if_it_takes_something(pool, expected):
    game = kf.scenario(hand=["Old Bruno"], opponent=["Kretchee"], opponent_aember=pool)
    game.play("Old Bruno")
    assert held(game, "Old Bruno") == [expected]


def test_aember_captured_on_its_way_to_a_pool_counts_as_captured():
    game = kf.scenario(you=["Troll"], opponent=["Ether Spider", "Kretchee"])
    game.reap("Troll")
    assert (held(game, "Ether Spider"), pools(game)) == ([2], (0, 0))


def test_an_exalting_is_remembered_for_the_turn():
    game = table(hand=["Grimlocus Dux", "Recruit"], token="grunt")
    game.play("Grimlocus Dux")
    game = restored(game)
    game.play("Recruit")
    game.choose("left")
    assert pile(game, "archives") == ["Recruit"]


@pytest.mark.rule("aember.move")
def test_nothing_moves_from_an_empty_pool():
    game = kf.scenario(you=[kf.placed("Sample 42-C", aember=3)])
    game.action("Sample 42-C")
    assert (held(game, "Sample 42-C"), game.players[0].keys) == ([3], 0)


def test_the_fourth_aember_on_sample_42_c_forges_a_key():
    game = kf.scenario(you=[kf.placed("Sample 42-C", aember=3)], opponent=["The Vaultkeeper"], opponent_aember=2)
    game.action("Sample 42-C")
    assert (game.players[0].keys, pile(game, "purged"), pools(game)) == (1, ["Sample 42-C"], (0, 1))


def test_no_second_creature_is_asked_for_when_there_is_nothing_to_move():
    game = kf.scenario(you=["Troll", "Groke", kf.placed("Umbra", aember=1)], hand=["Chant of Hubris"])
    game.play("Chant of Hubris")
    game.choose("Troll")
    assert game.choice is None


def test_a_capture_from_both_pools_takes_all_that_it_can():
    game = kf.scenario(hand=["Crassosaurus"], aember=4, opponent_aember=6)
    game.play("Crassosaurus")
    assert (held(game, "Crassosaurus"), pools(game)) == ([10], (0, 0))


@pytest.mark.parametrize(("other", "damage"), [("Troll", 1), ("Gargantodon", 0), ("Po's Pixies", 1)])
def test_only_a_real_theft_sets_abilities_off(other, damage):
    game = kf.scenario(you=["Yantzee Gang"], opponent=["Molephin", other], opponent_aember=2)
    game.action("Yantzee Gang")
    assert sum(game.moment.state.damage.values()) == damage


def test_a_theft_is_remembered_into_the_next_turn():
    game = kf.scenario(
        opponent=["Yantzee Gang"], hand=["Information Exchange"], aember=1, opponent_aember=3, active="opponent"
    )
    game.action("Yantzee Gang")
    pass_turn(game, "logos")
    game = restored(game)
    game.play("Information Exchange")
    assert pools(game) == (2, 2)


def test_a_theft_is_not_remembered_where_no_card_asks():
    game = kf.scenario(you=["Yantzee Gang"], opponent_aember=3)
    game.action("Yantzee Gang")
    assert [each["kind"] for each in game.position()["this_turn"]] == ["used"]


def test_reaped_aember_can_come_off_a_creature():
    game = kf.scenario(you=[kf.placed("Troll", aember=2), kf.exhausted("Fading Apparition")])
    game.reap("Troll")
    game.choose("Troll")
    assert (held(game, "Troll"), pools(game)) == ([1], (1, 0))


def test_tokens_can_take_the_place_of_gained_aember():
    game = table([kf.placed("Troll", house="ekwidon")], hand=["Staff Up"], token="grunt")
    game.play("Staff Up")
    before = pools(game)
    game.reap("Troll")
    game.choose("right")
    assert (lines(game)[0], pools(game)) == (["Troll", "Grunt"], before)


@pytest.mark.rule("effect.replacement")
def test_a_reap_takes_one_aember_off_a_creature_however_many_cards_offer_it():
    game = kf.scenario(you=[kf.placed("Troll", aember=2), *[kf.exhausted("Fading Apparition")] * 2])
    game.reap("Troll")
    game.choose("Troll")
    assert (game.choice, held(game, "Troll"), pools(game)) == (None, [1], (1, 0))
