import pytest

import kf_widgets as kf
from tests.support import moves, pass_turn, pile, pools


def test_dammater_draws_three_discards_two_and_archives_one():
    game = kf.scenario(hand=["Dammater"], deck=["Punch", "Anger", "Fear", "Troll"])
    game.play("Dammater", "Punch", "Anger")
    assert [sorted(pile(game, zone)) for zone in ("hand", "discard", "archives")] == [[], ["Anger", "Punch"], ["Fear"]]


def test_ghost_town_archives_while_haunted():
    game = kf.scenario(["Ghost Town"], hand=["Fear"], house="geistoid", discard=["Punch"] * 10)
    game.action("Ghost Town")
    assert pile(game, "archives") == ["Fear"]


def test_holographic_banshee_frees_geistoid_creatures_from_the_active_house():
    game = kf.scenario(
        ["Holographic Banshee", "Dammater", "Umbra"], house="brobnar", houses=["brobnar", "geistoid", "shadows"]
    )
    assert moves(game) == {"reap holographic-banshee", "reap dammater", "end"}


def test_an_overwhelmed_janky_jimmy_has_an_enemy_capture_from_its_own_side():
    game = kf.scenario(["Janky Jimmy"], ["Umbra", "Troll", "Groke"], opponent_aember=2)
    game.fight("Janky Jimmy", "Umbra", "Troll")
    assert (game.find("Troll").aember, pools(game)) == (1, (0, 1))


@pytest.mark.parametrize(("graves", "gained"), [(10, 3), (9, 1)])
def test_phantasm_cloak_adds_two_to_a_haunted_reap(graves, gained):
    game = kf.scenario([kf.placed("Groke", upgrades=["Phantasm Cloak"])], discard=["Punch"] * graves)
    game.reap("Groke")
    assert pools(game) == (gained, 0)


@pytest.mark.parametrize(("allies", "damage"), [(["Groke"], 6), ([], 4)])
def test_spikey_goeff_is_hazardous_when_outnumbered(allies, damage):
    game = kf.scenario(["Troll", *allies], ["Spikey Goeff"])
    game.fight("Troll")
    assert game.find("Troll").damage == damage


def test_varghasts_vengeance_bars_playing_and_using_the_named_card():
    game = kf.scenario(["varghasts-vengeance"], ["Groke", "Troll"], opponent_hand=["Groke"])
    game.action("varghasts-vengeance", "Groke")
    assert game.players[0].chains == 2
    pass_turn(game, "brobnar")
    assert {"play groke", "reap groke", "reap troll"} & moves(game) == {"reap troll"}


def test_an_untitled_made_up_creature_has_no_name_to_be_named():
    game = kf.scenario(["Varghast's Vengeance", kf.made_up(4)], ["Troll"], deck=[], opponent_deck=[])
    game.action("Varghast's Vengeance")
    assert [option.label for option in game.choice.options][:2] == ["Troll", kf.card("varghasts-vengeance").title]


def test_gigantor_draws_for_each_card_that_it_purges_from_one_discard_pile():
    game = kf.scenario(["Gigantor"], discard=["Punch"], opponent_discard=["Troll", "Groke", "Umbra"])
    game.reap("Gigantor", "opponent", "Troll", "Groke", "done")
    assert (sorted(pile(game, "purged", 1)), len(pile(game, "hand"))) == (["Groke", "Troll"], 2)
