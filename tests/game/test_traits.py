import itertools

import ipywidgets
import pytest
import traitlets

import kf_widgets as kf
from tests.support import plain_deck, pools, random_game, rejected

GAME_TRAITS = ("step", "active_player", "house", "choice", "winner")
PILES = ("hand", "deck", "discard", "archives", "purged", "battleline", "artifacts")


class Mirror(traitlets.HasTraits):
    value = traitlets.Any()


def values_heard(owner, name):
    heard = []
    owner.observe(lambda change: heard.append(change.new), name)
    return heard


def two_reapers(**words):
    return kf.scenario(["Groke", "Foozle"], **words)


CHANGES = {
    "aember": lambda game: game.reap("Groke"),
    "keys": lambda game: (game.end_turn(), game.choose_house("Dis"), game.end_turn()),
    "chains": lambda game: game.play("Coward's End"),
    "hand": lambda game: game.discard("Pound"),
    "deck": lambda game: game.end_turn(),
    "discard": lambda game: game.discard("Pound"),
    "archives": lambda game: game.play("Pound", "Hexpion"),
    "battleline": lambda game: game.reap("Groke"),
    "artifacts": lambda game: game.action("Gorm of Omm"),
    "step": lambda game: game.end_turn(),
    "active_player": lambda game: game.end_turn(),
    "house": lambda game: game.end_turn(),
    "choice": lambda game: game.play("Pound"),
    "winner": lambda game: (game.end_turn(), game.choose_house("Dis"), game.end_turn()),
}


@pytest.mark.parametrize("join", [traitlets.link, traitlets.dlink])
@pytest.mark.parametrize("name", CHANGES)
def test_a_linked_trait_follows_a_move_and_its_undoing(name, join):
    game = kf.scenario(["Groke", "Hexpion", "Gorm of Omm"], hand=["Pound", "Coward's End"], aember=6, keys=2)
    owner, mirror = game if name in GAME_TRAITS else game.players[0], Mirror()
    join((owner, name), (mirror, "value"))
    before = getattr(owner, name)
    CHANGES[name](game)
    assert mirror.value == getattr(owner, name) != before
    while game.can_undo:
        game.undo()
    assert mirror.value == before


def test_each_trait_that_a_decision_changes_is_announced_once_and_no_other():
    decisions = random_game(seed=2, most_decisions=100)
    game = next(decisions)
    traits = [(game, name) for name in (*GAME_TRAITS, "moment")]
    traits += [(player, name) for player in game.players for name in ("aember", "keys", "chains", *PILES)]
    heard = []
    for owner in (game, *game.players):
        owner.observe(lambda change: heard.append((change.owner, change.name, change.old, change.new)))

    def undoing():
        for _ in range(20):
            yield game.undo()

    before = [getattr(*trait) for trait in traits]
    for _ in itertools.chain(decisions, undoing()):
        after = [getattr(*trait) for trait in traits]
        changed = [(*trait, old, new) for trait, old, new in zip(traits, before, after, strict=True) if old != new]
        assert len(heard) == len(changed)
        assert all(change in heard for change in changed)
        before = after
        heard.clear()


def test_an_observer_never_sees_half_a_move():
    game = kf.scenario(opponent=["Dust Imp"], hand=["Pound"])
    seen = []
    game.players[0].observe(lambda _: seen.append((pools(game), game.players[1].battleline)), "aember")
    game.play("Pound")
    assert seen == [((1, 2), ())]


def test_a_move_with_its_answers_is_announced_once_and_a_refused_one_not_at_all():
    game = kf.scenario(["Groke"], ["Umbra", "Zorg"])
    moments, choices = values_heard(game, "moment"), values_heard(game, "choice")
    with rejected(game):
        game.fight("Groke", "Groke")
    game.fight("Groke", "Umbra")
    assert (len(moments), choices) == (1, [])


def test_unobserve_ends_the_calls():
    game, heard = two_reapers(), []
    game.players[0].observe(heard.append, "aember")
    game.reap("Groke")
    game.players[0].unobserve(heard.append, "aember")
    game.reap("Foozle")
    assert [change.new for change in heard] == [1]


def test_a_subclass_can_observe_with_the_decorator():
    class Counting(kf.Game):
        decisions = 0

        @traitlets.observe("moment")
        def _count(self, change):
            self.decisions += 1

    game = Counting(plain_deck(), plain_deck(), seed=1)
    game.choose("keep")
    assert game.decisions == 1


def test_a_linked_slider_edits_a_scenario_and_follows_moves_and_undo():
    game, slider = two_reapers(aember=2), ipywidgets.IntSlider()
    traitlets.link((game.players[0], "aember"), (slider, "value"))
    assert (slider.value, game.can_undo) == (2, False)
    slider.value = 5
    game.reap("Groke")
    assert (pools(game), slider.value) == ((6, 0), 6)
    game.undo()
    game.undo()
    assert (pools(game), slider.value, game.can_undo, game.can_redo) == ((2, 0), 2, False, True)
    slider.close()


def test_assigning_a_third_key_wins_and_taking_it_away_reopens_the_game():
    game = two_reapers()
    game.players[1].keys = 3
    assert (game.winner, game.step) == (1, "over")
    with rejected(game, "The game is over"):
        game.players[0].keys = 3
    game.players[1].keys = 2
    assert (game.winner, game.step) == (None, "main")


@pytest.mark.parametrize("name", ["aember", "keys", "chains"])
def test_a_real_game_and_its_forks_refuse_assignment(name):
    real = kf.Game(plain_deck(), plain_deck(), seed=1)
    real.choose("keep", "keep")
    for game in (real, real.fork()):
        with rejected(game, "In a real game"):
            setattr(game.players[0], name, 1)


@pytest.mark.parametrize(("name", "value"), [("aember", -1), ("aember", "5"), ("aember", None), ("chains", 25)])
def test_a_number_out_of_range_is_refused_as_a_trait_error(name, value):
    game = two_reapers()
    with rejected(game, "whole number from 0", traitlets.TraitError):
        setattr(game.players[0], name, value)


def test_other_traits_are_read_only():
    game = two_reapers()
    for owner, name, value in [(game, "step", "draw"), (game, "winner", 0), (game.players[0], "battleline", ())]:
        with rejected(game, "can't be assigned"):
            setattr(owner, name, value)


def test_nothing_is_assigned_in_the_middle_of_a_move():
    game = two_reapers(hand=["Pound"])
    game.play("Pound")
    with rejected(game, "First answer"):
        game.players[0].aember = 5


def test_an_observer_that_raises_stops_neither_the_move_nor_other_observers():
    game = two_reapers()
    game.players[0].observe(lambda _: 1 / 0, "aember")
    same_trait, other_trait = values_heard(game.players[0], "aember"), values_heard(game.players[0], "battleline")
    for card in ("Groke", "Foozle"):
        with pytest.raises(ZeroDivisionError):
            game.reap(card)
    assert (pools(game), same_trait, len(other_trait)) == ((2, 0), [1, 2], 2)


def test_when_an_observer_makes_moves_every_observer_hears_every_decision_in_order():
    game, mirror = kf.scenario(opponent=["Groke", "Foozle"], opponent_aember=7), Mirror()
    turns = []

    def play_for_the_opponent(change):
        turns.append(change.new)
        if change.new == 1:
            game.choose_house("Brobnar")
            game.reap("Groke")
            game.reap("Foozle")
            game.end_turn()

    game.observe(play_for_the_opponent, "active_player")
    aember = values_heard(game.players[1], "aember")
    traitlets.link((game.players[1], "aember"), (mirror, "value"))
    game.end_turn()
    assert (turns, aember, mirror.value) == ([1, 0], [1, 2, 3], 3)


def test_an_observer_can_play_a_long_game_one_move_a_call():
    game = kf.scenario(deck=[], opponent_deck=[])
    game.observe(lambda _: game.table().turn < 600 and game.do(game.legal_moves()[0]), "moment")
    game.end_turn()
    assert game.table().turn == 600
