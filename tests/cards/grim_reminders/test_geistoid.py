import pytest

import kf_widgets as kf
from tests.support import pile


def test_cursed_tomb_is_purged_with_the_last_creature():
    game = kf.scenario(["Cursed Tomb"], ["Urchin"], hand=["Punch"])
    game.play("Punch")
    assert (pile(game, "purged"), pile(game, "purged", 1)) == (["Cursed Tomb"], ["Urchin"])


@pytest.mark.parametrize(
    ("clocks", "held", "kept"), [([], 3, [3]), (["Chronometer"], 0, [0, 0]), (["Chronometer"], 3, [3, 0])]
)
def test_synchronizer_only_moves_its_counters(clocks, held, kept):
    game = kf.scenario([*clocks, kf.placed("Synchronizer", time=held)])
    game.action("Synchronizer")
    assert [game.find(card).count("time") for card in (*clocks, "Synchronizer")] == kept


def test_well_of_memory_must_return_a_card_for_each_one_purged():
    game = kf.scenario(hand=["Well of Memory", "Punch"], discard=["Troll"])
    game.play("Well of Memory", "Punch")
    assert (pile(game, "hand"), pile(game, "purged")) == (["Troll"], ["Punch"])
