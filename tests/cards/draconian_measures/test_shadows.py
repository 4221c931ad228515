"""Shadows in Draconian Measures: rulings and rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.rules.later.tables import lines
from tests.support import moves, pass_turn, pile, pools, reloaded


def test_blank_check_reshuffles_both_players_piles_and_plays_their_sixth_card():
    theirs = {f"opponent_{zone}": ["Troll"] * 2 for zone in ("deck", "discard", "archives")}
    game = kf.scenario(hand=["Blank Check"], deck=[], discard=["Groke"], archives=["Umbra"], **theirs)
    game.play("Blank Check")
    assert (sorted(pile(game, "deck")), pile(game, "archives"), lines(game)) == (
        ["Groke", "Umbra"],
        [],
        [["Troll"], []],
    )
    assert [len(pile(game, zone, 1)) for zone in ("deck", "discard", "archives")] == [0, 5, 0]


def test_colt_sleven_counts_the_power_counters_on_both_sides():
    game = kf.scenario([placed("Groke", power_counters=1)], [placed("Troll", power_counters=2)], hand=["Colt Sleven"])
    game.play("Colt Sleven", "Troll", "Troll", "Groke", flank="left")
    assert (game.find("Troll").damage, game.find("Groke").damage, game.choice) == (2, 1, None)


def test_grammy_taps_gives_nothing_while_ready():
    assert not kf.scenario(["Groke", "Grammy Taps"]).find("Groke").keywords


@pytest.mark.parametrize(("held", "stolen"), [(4, 2), (5, 0)])
def test_luis_compere_steals_after_a_draw_of_two(held, stolen):
    game = kf.scenario([], ["luis-compere"], hand=["Groke"] * held, aember=3)
    game.end_turn()
    assert pools(game) == (3 - stolen, stolen)


@pytest.mark.parametrize(("is_exhausted", "stolen"), [(True, 0), (False, 1)])
def test_the_watch_stops_thefts_while_exhausted(is_exhausted, stolen):
    game = kf.scenario([], [placed("The Watch", exhausted=is_exhausted)], hand=["Urchin"], opponent_aember=2)
    game.play("Urchin")
    assert pools(game) == (stolen, 2 - stolen)


def test_victor_flux_bars_the_type_of_the_purged_card():
    game = kf.scenario(["Victor Flux"], discard=["Anger"], opponent_hand=["Punch", "Troll"])
    game.reap("Victor Flux")
    pass_turn(game, "brobnar")
    assert {each for each in moves(reloaded(game)) if each.startswith("play")} == {"play troll"}
