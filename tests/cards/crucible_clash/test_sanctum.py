"""The Sanctum cards of Crucible Clash: their rulings and their rare branches."""

import kf_widgets as kf
from kf_widgets import exhausted
from tests.support import pools


def test_master_tashi_readies_a_neighbor_to_reap_after_a_fight():
    game = kf.scenario(["Master Tashi", exhausted("Troll")], ["Dust Pixie"])
    game.fight("Master Tashi", "Dust Pixie")
    assert (pools(game), game.find("Troll").count("exhausted")) == ((1, 0), 1)
