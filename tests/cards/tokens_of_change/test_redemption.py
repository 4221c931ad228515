"""The Redemption cards of Tokens of Change: their rulings and their rare branches."""

import kf_widgets as kf
from tests.support import pile


def test_vault_of_redemption_draws_before_the_rest_of_the_ability_that_destroyed_the_mutant():
    game = kf.scenario(["Neutron Shark", "Vault of Redemption"], ["Groke"], deck=["Umbra", "Zorg", "Gub"])
    game.reap("Neutron Shark", "Neutron Shark")
    assert (pile(game, "hand"), pile(game, "deck")) == (["Umbra"], ["Gub"])
    assert pile(game, "discard") == ["Zorg", "Neutron Shark"]
