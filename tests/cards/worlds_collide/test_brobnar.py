import pytest

import kf_widgets as kf


@pytest.mark.parametrize(("earlier", "dealt", "zone"), [(0, 4, "battleline"), (0, 5, "discard"), (1, 5, "battleline")])
def test_gron_nine_toes_grows_only_if_he_survives_the_damage(earlier, dealt, zone):
    game = kf.scenario([kf.placed("Gron Nine-Toes", damage=earlier)], [kf.made_up(dealt, title="Ogre")])
    game.fight("Gron Nine-Toes", "Ogre")
    assert game.find("Gron Nine-Toes").zone == zone
