import pytest

import kf_widgets as kf
from kf_widgets.engine.cards import Printed
from kf_widgets.engine.vocabulary import ANY_CARD, IT, after_you_discard, discard, return_to_hand
from tests.support import pile, titles


@pytest.mark.rule("limit.infinite-loop")
def test_an_ability_that_sets_itself_off_for_ever_ends_with_its_card_discarded_not_destroyed():
    # No real card can do this, so the test makes one that can.
    game = kf.scenario(you=[kf.made_up(1)], hand=["Groke"])
    state = game.moment.state
    again = after_you_discard(ANY_CARD, return_to_hand(IT) >> discard(IT))
    state.sides[0].battleline[0].printed = Printed("made-up", "brobnar", "creature", power=1, abilities=(again,))
    state.index = None
    game.discard("Groke")
    assert sorted(pile(game, "discard")) == ["Groke", "Test Creature"]
    assert {line.kind for line in game.log} & {"loop_broken", "destroyed"} == {"loop_broken"}


@pytest.mark.rule("ability.repeat", "destroy.once")
def test_a_repeat_that_can_no_longer_change_anything_stops():
    jargogle = kf.placed("Jargogle", under=["Numquid the Fair"])
    game = kf.scenario(you=[jargogle], opponent=["Groke", "Foozle", "Zorg"], hand=["Gateway to Dis"])
    game.play("Gateway to Dis", "left", "Groke")
    assert game.choice is None
    assert (titles(game.players[0].battleline), titles(game.players[1].battleline)) == (["Numquid the Fair"], [])


@pytest.mark.rule("destroy.newcomers")
def test_a_creature_that_arrives_during_a_board_wipe_survives_it():
    game = kf.scenario(you=[kf.placed("Jargogle", under=["Groke"])], hand=["Gateway to Dis"])
    game.play("Gateway to Dis", "left")
    assert titles(game.players[0].battleline) == ["Groke"]


@pytest.mark.rule("destroy.discard-order")
@pytest.mark.parametrize("top", ["Groke", "Umbra"])
def test_the_active_player_orders_a_discard_pile_whose_owner_has_a_card_that_reads_its_top(top):
    game = kf.scenario(you=["Groke", "Umbra"], hand=["Gateway to Dis", "Z.Y.X. Researcher"])
    game.play("Gateway to Dis", top)
    assert pile(game, "discard")[:2] == ["Gateway to Dis", top]


def test_nobody_is_asked_to_order_a_discard_pile_when_no_card_cares():
    game = kf.scenario(you=["Groke", "Umbra"], hand=["Gateway to Dis"])
    game.play("Gateway to Dis")
    assert game.choice is None


def test_the_table_can_be_shown_at_the_instant_when_a_constant_ability_leaves_play():
    game = kf.scenario(you=["Troll"], opponent=["Panpaca, Anga", "Groke"])
    game.fight("Troll", "Panpaca, Anga")
    assert [frame.table.sides[1].battleline[-1].power for frame in game.frames()][-2:] == [7, 5]
