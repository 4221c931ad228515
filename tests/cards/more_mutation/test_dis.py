"""The Dis cards of More Mutation: their rulings and their rare branches."""

import kf_widgets as kf
from tests.support import moves, pools


def test_wretched_anathema_has_its_action_only_while_it_stands_alone():
    assert "action wretched-anathema" not in moves(kf.scenario(["Wretched Anathema", "Groke"]))
    game = kf.scenario(["Wretched Anathema"], ["Groke"])
    game.action("Wretched Anathema")
    assert pools(game) == (4, 0)
