"""Puzzles with the later sets' cards: what their tables keep, what is luck, and when the page offers them."""

import subprocess
import sys

import pytest

import kf_widgets as kf
from kf_widgets.cards.sets import ALL_SETS, FIRST_SETS, is_later
from kf_widgets.game.positions.references import VERSION
from kf_widgets.puzzles.collection import shipped
from kf_widgets.puzzles.daily import DAYS_IN_A_ROUND
from kf_widgets.puzzles.furnishing import furnished
from kf_widgets.puzzles.goals import Challenge
from kf_widgets.puzzles.rated_try import FORMAT, RatedTry, begun_tries
from kf_widgets.puzzles.sampling import seen_table
from kf_widgets.puzzles.solutions import Solutions, reaching
from kf_widgets.puzzles.stored_moves import is_same_move
from kf_widgets.puzzles.tables import card_ids, pieces, set_out, with_pieces
from kf_widgets.puzzles.turn_graph import NeedsLuck, TurnGraph
from kf_widgets.scripts.moves import play
from kf_widgets.scripts.story import play_out, starting_point

pytestmark = pytest.mark.usefixtures("clock")


def graph_of(game):
    return TurnGraph(starting_point(game), 100)


def test_each_later_set_has_puzzles_that_take_a_later_card_and_no_other_puzzle_has_one():
    records = [*shipped().values()]
    assert {each.later_set for each in records} == {"", *ALL_SETS} - {*FIRST_SETS}
    assert not any(each.later_set for each in records[:DAYS_IN_A_ROUND])
    for record in records:
        cards = record.actors if record.later_set else card_ids(record.challenge.table)
        assert any(map(is_later, cards)) == bool(record.later_set), record.id


def test_the_later_sets_puzzles_come_only_when_asked_for_and_are_marked():
    board = kf.puzzle()
    for kind in ("any", "win", "forge", "stop", "clear"):
        board._kind = kind
        assert not any(each.later_set for each in board._pool().values())
    assert "set" not in board.describe()["puzzles"]
    for kind in ("later", None):
        board.next(kind)
        assert board.describe()["puzzles"]["set"]["name"] == ALL_SETS[board.puzzle.record.later_set].name


def test_the_page_imports_no_later_set_until_one_is_asked_for():
    script = """import sys, kf_widgets as kf
board = kf.puzzle()
for kind in ("any", "later"):
    board.next(kind)
    board.describe()
    names = [name.split(".") for name in sys.modules if name.startswith("kf_widgets.cards.")]
    print(len({name[2] for name in names if name[3:]}))
"""
    before, after = map(int, subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert before <= len(FIRST_SETS)
    assert after > before


def test_raising_the_tide_is_kept_with_a_first_try():
    puzzle = next(each for each in shipped().values() if "tide" in each.themes)
    board = kf.puzzle(puzzle.id)
    board.game.raise_tide()
    assert FORMAT.decode(FORMAT.encode(begun_tries().read()))[puzzle.id][0][0] == "raise_tide"
    assert kf.puzzle(puzzle.id).game.tide == 0


def test_a_first_try_tells_two_token_creatures_apart():
    game = kf.scenario(["Grunt", "Troll", "Grunt"], ["Umbra"], token="Grunt", hand=["Pound"], house="brobnar")
    start = starting_point(game)
    second = start.state.sides[0].battleline[2]
    story = play_out(start, [play("Pound", f"Grunt#{second.handle}")])
    puzzle = kf.PUZZLES[next(iter(shipped()))]
    RatedTry(puzzle).follow(story)
    again = play_out(start, RatedTry(puzzle).moves_so_far())
    assert again.state.damage[second] == 2
    assert is_same_move(["play", "pound", "grunt"], begun_tries().read()[puzzle.id][0])
    assert not is_same_move(["reap", "grunt#1"], ["reap", "grunt#2"])


def test_a_turn_that_leaves_every_card_entrenched_has_ended():
    houses = ["mars", "dis", "logos"]
    players = [{"houses": houses, "battleline": ["operator-olluyyg"]}, {"houses": houses, "aember": 7}]
    table = {"version": VERSION, "house": "mars", "players": players}
    graph = graph_of(set_out(table))
    line = Solutions(graph, reaching(Challenge("stop", table).goal(), graph)).shortest()
    assert [edge.move.kind for edge in line] == ["reap", "end"]


def test_a_table_keeps_the_tide_the_token_and_a_haunting_pile_only_for_cards_that_ask():
    yours = [kf.placed("Troll", warded=True), "Grunt", "laerie-of-the-lake", "Thunderdell"]
    game = kf.scenario(yours, ["Umbra"], tide="low", token="Grunt", discard=["Punch"] * 11)
    seen = seen_table(game.moment.state)
    you = set_out(furnished(seen, seen)).moment.state
    assert (you.tide, you.sides[0].token.id, len(you.sides[0].discard)) == (1, "grunt", 10)
    assert [card.id for card in you.sides[0].battleline][:2] == ["troll", "grunt"]
    plain = furnished(with_pieces(seen, pieces(seen)[:1]), seen)
    assert "tide" not in plain
    assert not {"token", "discard"} & plain["players"][0].keys()
    assert plain["players"][0]["battleline"] == [{"card": "troll", "warded": True}]


def test_making_a_token_is_no_luck_but_turning_up_a_hidden_side_is():
    graph = graph_of(kf.scenario(hand=["Grey Abbess"], token="Grunt"))
    assert any(card.id == "grunt" for edge in graph.edges[graph.root] for card in edge.after.in_play)
    with pytest.raises(NeedsLuck):
        graph_of(kf.scenario(["Troll"], ["Grunt"], opponent_token="Grunt"))
