import kf_widgets as kf


def test_a_title_with_a_comma_does_not_read_as_two_cards():
    game = kf.scenario(hand=["Troll"] * 3, deck=["Panpaca, Anga", "Camouflage", "Groke"])
    game.end_turn()
    assert "You draw 3 cards: Panpaca, Anga; Camouflage and Groke." in [line.text for line in game.log]
