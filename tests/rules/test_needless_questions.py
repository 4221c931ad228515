"""A player isn't asked, and a search doesn't try, what can't matter."""

import pytest

import kf_widgets as kf
from kf_widgets.engine import timing
from kf_widgets.engine.search import endings
from kf_widgets.engine.vocabulary import CREATURES, IT, deal, exhaust, one, repeat
from tests.support import offered, pools


def ends(game, options="options"):
    """Of every line of answers."""
    if game.choice is None:
        return [game.moment.state.fingerprint()]
    found = []
    for option in getattr(game.choice, options):
        branch = game.fork()
        branch.choose(option)
        found += ends(branch, options)
    return found


def shark_reaps(you, opponent):
    game = kf.scenario(["Neutron Shark", *you], opponent, deck=["Anger", "Punch", "Labwork"], house="logos")
    game.reap("Neutron Shark")
    return game


@pytest.mark.rule("ability.repeat")
@pytest.mark.parametrize(
    ("you", "opponent"),
    [
        (["Troll", "Krump"], ["Umbra", "Knoxx", "Bumpsy"]),
        (["Dextre", "Troll"], ["Hexpion", "Bad Penny", kf.placed("Dust Imp", warded=True)]),
    ],
)
def test_the_options_of_a_repeated_effect_reach_every_result_by_fewer_lines(you, opponent):
    game = shark_reaps(you, opponent)
    some, every = ends(game), ends(game, "all_options")
    assert set(some) == set(every) == {each.state.fingerprint() for each in endings(game.moment)}
    assert len(some) < len(every)


def test_a_pick_that_only_changes_the_order_is_still_allowed():
    game = shark_reaps(["Troll", "Krump"], ["Umbra", "Knoxx", "Bumpsy"])
    game.choose("Umbra", "Krump", "Knoxx")
    assert [option.label for option in game.choice.options] == ["Neutron Shark"]
    assert offered(game) == ["Neutron Shark", "Troll"]
    game.choose("Troll")
    assert game.find("Troll").zone == "discard"


def test_a_search_follows_rounds_that_meet_again_only_once():
    game = kf.scenario([], ["Umbra", "Knoxx", "Bumpsy", "Troll"], hand=["Numquid the Fair"])
    game.play("Numquid the Fair")
    # Three of the four go: any two in either order, and then one of the two that are left.
    assert len(list(endings(game.moment))) == 6 * 2


def test_rounds_that_read_what_the_last_one_picked_are_never_merged(redeclare):
    redeclare("punch", play=repeat(3, deal(1, IT) >> exhaust(one(CREATURES))))
    game = kf.scenario([], ["Troll", "Krump", "Bumpsy"], hand=["Punch"])
    game.play("Punch")
    assert ends(game) == ends(game, "all_options")


def two_gambling_dens():
    game = kf.scenario(["Gambling Den", "Gambling Den"], opponent_deck=["Troll"], opponent_aember=1)
    game.end_turn()
    return game


@pytest.mark.rule("timing.simultaneous")
def test_copies_that_wait_each_turn_are_not_ordered_if_that_cannot_matter():
    game = two_gambling_dens()
    game.choose("yes", "brobnar", "yes", "brobnar")
    assert (game.choice, pools(game)[1]) == (None, 1 + 2 + 2)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("copy", [0, 1])
@pytest.mark.parametrize("answers", [(), ("yes",), ("yes", "brobnar", "no")])
def test_a_stored_order_that_is_no_longer_asked_costs_no_history(copy, answers, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(timing, "MOST_TRIALS_OF_COPIES", timing.MOST_TRIALS)
        game = two_gambling_dens()
        assert game.choice.purpose == "order"
        game.choose(game.choice.options[copy])
        for answer in answers:
            game.choose(answer)
        code = game.code(history=True)
    loaded = kf.load(code)
    assert (pools(loaded), loaded.can_undo) == (pools(game), True)
    assert (loaded.choice and loaded.choice.purpose) == (game.choice and game.choice.purpose)
