import pytest

import kf_widgets as kf
from tests.support import pile


@pytest.mark.parametrize(
    "revenant",
    [
        "cincinnatus-resurrexit",
        "duma-the-returned",
        "ghostly-dr-verokter",
        "immortal-greking",
        "qyxxlyxx-grave-master",
        "xenos-darkshadow",
    ],
)
@pytest.mark.parametrize(("graves", "zone"), [(13, "archives"), (9, "discard")])
def test_a_revenant_is_archived_only_while_haunted(revenant, graves, zone):
    game = kf.scenario([revenant], hand=["Gateway to Dis"], discard=["Punch"] * graves)
    game.play("Gateway to Dis")
    assert game.find(revenant).zone == zone


def test_revived_za_orha_forges_for_the_player_who_is_behind():
    game = kf.scenario(hand=["revived-za-orha"], aember=6, opponent_keys=1)
    game.play("revived-za-orha")
    assert (game.players[0].keys, game.find("revived-za-orha").zone) == (1, "purged")


def test_encounter_golem_leaves_an_opponents_action_in_their_discard_pile():
    game = kf.scenario(["Encounter Golem"], hand=["Gracchan Reform"], house="saurian", opponent_deck=["Virtuous Works"])
    game.play("Gracchan Reform")
    assert (pile(game, "deck")[-1], pile(game, "discard", 1)) == ("Gracchan Reform", ["Virtuous Works"])
