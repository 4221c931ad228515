import pytest

import kf_widgets as kf
from tests.rules.later.tables import lines


@pytest.mark.parametrize(("target", "survivors"), [("Dust Pixie", ["Urchin"]), ("Urchin", [])])
def test_fish_may_hit_a_creature_that_is_falling_with_it(target, survivors):
    game = kf.scenario(
        [{"card": "Punch", "token": True}],
        [kf.placed("Dust Pixie", power_counters=1), kf.placed("Urchin", power_counters=1)],
        token="Fish",
        house="unfathomable",
    )
    game.fight("Fish", "Dust Pixie", target)
    assert lines(game)[1] == survivors
