"""The Logos cards of Prophetic Visions: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.support import pile, pools


def test_designer_crick_draws_and_captures_when_the_other_player_discards():
    game = kf.scenario([], ["Designer Crick"], hand=["Groke"], aember=2, opponent_deck=["Zorg"])
    game.discard("Groke")
    assert (pile(game, "hand", 1), game.find("Designer Crick").aember, pools(game)) == (["Zorg"], 1, (1, 0))


@pytest.mark.parametrize(("hand", "aember"), [([], 2), (["Groke"], 2), (["Groke", "Zorg"], 1)])
def test_neotechnic_gopher_pays_if_your_hand_ends_up_empty(hand, aember):
    game = kf.scenario(["Neotechnic Gopher"], hand=hand, house="logos")
    game.reap("Neotechnic Gopher", *hand[1:])
    assert pools(game) == (aember, 0)


def test_the_fate_of_professor_scruples_purges_the_upgrades_of_both_sides():
    prophecies = [placed("Overreach", under="Professor Scruples"), "Wasteful Regret", "Bad Omen", "The Early Bird"]
    you, opponent = [placed("Groke", upgrades=["Blood of Titans"])], [placed("Zorg", upgrades=["Stunner"])]
    game = kf.scenario(you, opponent, opponent_prophecies=prophecies)
    game.reap("Groke")
    assert (pile(game, "purged"), pile(game, "purged", 1)) == (["Blood of Titans"], ["Stunner"])


@pytest.mark.rule("ability.do-as-much")
def test_mercurial_wormhole_changes_the_house_though_the_card_cannot_be_played():
    game = kf.scenario(["Troll"], hand=["Mercurial Wormhole"], deck=["Kelifi Dragon"], house="logos")
    game.play("Mercurial Wormhole")
    assert (game.position()["house"], pile(game, "deck")) == ("brobnar", ["Kelifi Dragon"])
