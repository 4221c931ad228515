import kf_widgets as kf
from tests.support import pile


def test_orb_of_wonder_is_traded_for_any_card_of_the_deck():
    game = kf.scenario(["Orb of Wonder"], deck=["Punch", "Troll"])
    game.action("Orb of Wonder", "Troll")
    assert (pile(game, "hand"), pile(game, "discard")) == (["Troll"], ["Orb of Wonder"])
