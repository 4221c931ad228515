import kf_widgets as kf


def test_fresh_marks_must_exalt_three_enemies():
    game = kf.scenario(["Troll"], ["Groke", "Umbra", "Urchin"], hand=["Fresh Marks"])
    game.play("Fresh Marks")
    assert [card.aember for card in game.players[1].battleline] == [1, 1, 1]
