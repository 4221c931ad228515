import pytest

import kf_widgets as kf


@pytest.mark.rule("use.as-if-yours")
@pytest.mark.parametrize("borrower", ["Nexus", "Replicator"])
def test_a_card_used_as_if_it_were_yours_counts_itself_as_friendly(borrower):
    game = kf.scenario([borrower], ["Shard of Greed", "Professor Sutterkin"])
    game.reap(borrower)
    you = game.players[0]
    assert (you.aember, len(you.hand)) == {"Nexus": (2, 0), "Replicator": (1, 2)}[borrower]
