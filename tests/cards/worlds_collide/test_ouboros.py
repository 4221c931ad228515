import kf_widgets as kf
from tests.rules.later.tables import lines
from tests.support import pile


def test_nizak_takes_no_blow_and_sends_its_victim_to_hand():
    game = kf.scenario(["nizak-the-forgotten"], ["Groke"])
    game.fight("nizak-the-forgotten")
    assert (game.find("nizak-the-forgotten").damage, pile(game, "hand", 1)) == (0, ["Groke"])


def test_timequake_draws_for_each_card_that_reaches_your_deck():
    mine = [kf.placed("Troll", upgrades=["Blood of Titans"]), kf.placed("Umbra", owner="opponent"), "Skeleton Key"]
    game = kf.scenario(mine, ["Groke"], hand=["Timequake"], deck=["Punch"] * 2, opponent_deck=[])
    game.play("Timequake")
    assert (len(pile(game, "hand")), lines(game), pile(game, "deck", 1)) == (3, [[], ["Groke"]], ["Umbra"])
