import kf_widgets as kf


def test_yardbird_readies_another_on_either_side():
    mine, theirs = {"card": "Punch", "token": True}, {"card": "Anger", "token": True, "exhausted": True}
    game = kf.scenario([mine], [theirs], token="Yardbird", opponent_token="Yardbird", house="shadows")
    game.fight("Yardbird")
    assert [player.battleline[0].exhausted for player in game.players] == [True, False]
