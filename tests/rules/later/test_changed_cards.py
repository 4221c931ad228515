"""A card counts as what it was at the time, and not only as what is printed on it."""

import pytest

import kf_widgets as kf
from tests.rules.later.tables import restored
from tests.support import pools


@pytest.mark.rule("card.changed-type")
@pytest.mark.parametrize(("reaps", "aember"), [(False, 1), (True, 0)])
def test_sloth_sees_the_use_of_an_artifact_that_is_a_creature(reaps, aember):
    game = kf.scenario(["Sloth", "Animator", "Cannon"], house="Logos")
    game.do(next(move for move in game.legal_moves() if move.subject == "animator"))
    game.choose("Cannon")
    game.choose("right")
    if reaps:
        game.reap("Cannon")
    game = restored(game)
    before = pools(game)[0]
    game.end_turn()
    assert pools(game)[0] - before == aember


@pytest.mark.rule("card.changed-type")
def test_bonesaw_sees_the_destruction_of_an_artifact_that_was_a_creature():
    game = kf.scenario(["Animator", "Cannon"], ["Troll"], hand=[kf.placed("Bonesaw", house="Logos")], house="Logos")
    game.do(next(move for move in game.legal_moves() if move.subject == "animator"))
    game.choose("Cannon")
    game.fight("Cannon")
    game = restored(game)
    game.play("Bonesaw")
    assert not game.find("Bonesaw").exhausted


@pytest.mark.rule("card.changed-type")
def test_a_creature_that_is_destroyed_as_an_upgrade_is_no_destroyed_creature():
    hand = [kf.placed(card, house="Dis") for card in ("Wipe Clear", "Bonesaw")]
    game = kf.scenario([kf.placed("Troll", upgrades=["Explo-rover"])], hand=hand, house="Dis")
    game.play("Wipe Clear")
    game.play("Bonesaw", "right")
    assert (game.find("Explo-rover").zone, game.find("Bonesaw").exhausted) == ("discard", True)


@pytest.mark.rule("card.gained-text")
def test_doppelganger_gains_the_text_that_upgrades_give_but_not_their_power():
    troll = kf.placed("Troll", upgrades=["Duskrunner", "Explo-rover", "Blood of Titans", "Jammer Pack"])
    game = kf.scenario([], [troll, "Doppelganger"], aember=2)
    game.end_turn()
    game = restored(game)
    game.choose_house("Geistoid")
    game.reap("Doppelganger")
    while game.choice:
        game.choose(game.choice.options[0])
    copy = game.find("Doppelganger")
    assert (pools(game), copy.power, "skirmish" in dict(copy.keywords)) == ((2 - 1, 1 + 1), 3, True)
    assert game.table().sides[0].key_cost == 6 + 2 + 2


def test_rustgnawer_counts_the_aember_icons_that_enhancements_added():
    game = kf.scenario(["Rustgnawer"], ["Dust Imp", kf.placed("Cannon", enhancements=["aember", "draw"])])
    game.fight("Rustgnawer")
    assert pools(game)[0] == 1


@pytest.mark.parametrize("upgrade", ["Duskrunner", "Paradox Shield"])
def test_a_text_box_gained_with_an_upgrades_text_can_be_read(upgrade):
    game = kf.scenario([], [kf.placed("Troll", upgrades=[upgrade]), "Doppelganger"])
    game.end_turn()
    its_own, trolls, upgrades = game.find("Doppelganger").text
    assert all((its_own, trolls, upgrades))
