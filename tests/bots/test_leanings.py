"""Bots help their own creatures and hinder the enemy's, in either seat."""

import pytest

import kf_widgets as kf
from tests.bots.test_token_creatures import BOTS, whole_turn

pytestmark = pytest.mark.parametrize("bot", BOTS)


def played(title, bot, seat):
    """The battlelines of the bot that has played the card, and of its opponent."""
    words = [{"you": ["Troll"], "hand": [title]}, {"opponent": ["Troll"], "opponent_hand": [title]}][seat]
    words["you" if seat else "opponent"] = ["Troll"]
    game = kf.scenario(**words, active=("you", "opponent")[seat], house=kf.card(title).house)
    game.play(title)
    while game.choice:
        game.choose(bot().act(game))
    return game, [game.players[each].battleline for each in (seat, 1 - seat)]


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(
    ("title", "is_for_the_enemy"),
    [
        ("Access Denied", True),
        ("Weak Link", True),
        ("Torpefying Harpoon", True),
        ("Mole", True),
        ("Force Field", False),
        ("Plasma Nozzle", False),
    ],
)
def test_an_upgrade_goes_to_the_side_that_it_should(bot, seat, title, is_for_the_enemy):
    _, lines = played(title, bot, seat)
    assert lines[is_for_the_enemy][0].upgrades


@pytest.mark.parametrize("seat", [0, 1])
def test_a_ward_goes_on_a_friend(bot, seat):
    game, _ = played("Charitable Herald", bot, seat)
    state = game.moment.state
    assert [state.in_play[card] for card in state.holding("warded")] == [seat]


@pytest.mark.parametrize("seat", [0, 1])
def test_so_does_a_lasting_gift(bot, seat):
    game, _ = played("Mutation of Cunning", bot, seat)
    state = game.moment.state
    assert {state.in_play[card] for effect in state.lasting for card in effect.cards} == {seat}


def test_an_enemy_is_enraged(bot):
    game = kf.scenario(["Troll"], ["Troll"], artifacts=["Soul Fiddle"], house="dis")
    game.action("Soul Fiddle")
    game.choose(bot().act(game))
    state = game.moment.state
    assert [state.in_play[card] for card in state.holding("enraged")] == [1]


@pytest.mark.parametrize("seat", [0, 1])
def test_an_enemy_is_exhausted(bot, seat):
    _, (_, enemies) = played("Hot Bunk", bot, seat)
    assert enemies[0].exhausted


@pytest.mark.parametrize(("title", "stays"), [("Operator Olluyyg", True), ("Dray Conis", False)])
def test_a_creature_is_entrenched_unless_that_turns_on_its_own_side(bot, title, stays):
    game = kf.scenario([kf.placed(title, exhausted=True)], deck=["Groke"] * 6)
    whole_turn(game, bot())
    assert game.find(title).exhausted is stays


def test_two_cards_that_bring_each_other_back_go_round_only_while_that_gains(bot):
    phoenix = "Nirbor Flamewing"
    game = kf.scenario([phoenix], discard=[phoenix], deck=["Groke"] * 2, token="grunt", active="opponent")
    game.end_turn()
    player, answers = bot(), 0
    while game.choice:
        game.choose(player.act(game))
        answers += 1
    assert len(game.players[0].battleline) == 3
    assert answers < 12
