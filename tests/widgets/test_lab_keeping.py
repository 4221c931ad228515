"""The lab's page keeps its table, and so does a lab that is visited."""

import json
import random
from contextlib import suppress

import pytest

import kf_widgets as kf
from kf_widgets.engine.vocabulary import gain
from kf_widgets.widgets import Board
from kf_widgets.widgets.base.address import QUERY_VARIABLE
from kf_widgets.widgets.destinations import destination
from tests.widgets.page import Page


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("KF_WIDGETS_HOME", str(tmp_path))
    return tmp_path / ".kf-widgets" / "labs"


def on_the_table(lab):
    return [card.title for side in lab.game.table().sides for card in side.battleline]


def all_of(lab):
    ends = [lab.timeline.decisions(line)[-1].moment for line in range(1, len(lab.timeline) + 1)]
    return repr(lab.timeline), lab.game.position(), [kf.Game.at(end, lab.game.seating).position() for end in ends]


def other_tables(lab):
    lab.show("share")
    return {each["title"]: each["id"] for each in Page(lab).parts["lab/kept"]["tables"]}


def with_two_lines():
    lab = kf.Lab(kept=True)
    lab.add("Troll")
    lab.add("Dust Imp", "opponent")
    lab.game.fight("Troll")
    lab.go_to(1)
    lab.move("reap", "Troll")
    lab.go_to(1, line=1)
    return lab


def visited(*cards):
    board = Board(kf.scenario())
    board.visit(kf.Lab(kf.scenario(you=["Groke"])))
    for card in cards:
        board.visited.add(card)
    return board.visited


def test_the_page_comes_back_with_all_its_lines_and_a_plain_lab_stays_empty():
    before = all_of(with_two_lines())
    lab = kf.Lab(kept=True)
    assert (all_of(lab), lab.message, lab.timeline.fork_of(2)) == (before, None, 2)
    lab.redo()
    assert on_the_table(lab) == ["Troll"]
    assert on_the_table(kf.Lab()) == []


def test_the_houses_go_on_following_the_cards():
    kf.Lab(kept=True).add("Troll", "opponent")
    lab = kf.Lab(kept=True)
    lab.add("Dew Faerie")
    assert lab.game.house == "untamed"


def test_two_tabs_lose_nothing_and_each_comes_back_by_its_address(monkeypatch):
    kf.Lab(kept=True).add("Troll")
    first, second = kf.Lab(kept=True), kf.Lab(kept=True)
    first.add("Krump")
    second.add("Groke")
    assert "two tables" in second.message
    first.add("Umbra")
    assert first.message is None
    for tab in (first, second):
        monkeypatch.setenv(QUERY_VARIABLE, f"lab={Page(tab).parts['address']['lab']}")
        assert all_of(kf.Lab(kept=True)) == all_of(tab)


def test_work_done_on_a_visit_is_kept_apart_and_found_again(folder):
    kf.Lab(kept=True).add("Troll")
    visited().go_to(0)
    assert len(list(folder.iterdir())) == 1
    address = Page(visited("Krump")).parts["address"]
    assert on_the_table(destination(address["open"])) == ["Groke", "Krump"]
    lab = kf.Lab(kept=True)
    assert on_the_table(lab) == ["Troll"]
    Page(lab).click("open_kept", id=other_tables(lab)["Groke, Krump"])
    assert on_the_table(lab) == ["Groke", "Krump"]
    assert list(other_tables(lab)) == ["Troll"]


def test_no_table_goes_until_its_deleting_is_asked_for_and_confirmed(folder):
    kf.Lab(kept=True).add("Troll")
    for card in ["Umbra", *["Krump"] * 24]:
        visited(card)
    lab = kf.Lab(kept=True)
    assert on_the_table(lab) == ["Troll"]
    oldest, page = other_tables(lab)["Groke, Umbra"], Page(lab)
    page.click("ask_to_delete", id=oldest)
    page.click("ask_to_delete", id=None)
    page.click("delete_kept")
    assert len(list(folder.iterdir())) == 26
    page.click("ask_to_delete", id=oldest)
    page.click("delete_kept")
    assert (len(list(folder.iterdir())), list(other_tables(lab))) == (25, ["Groke, Krump"])


@pytest.mark.parametrize("asked", ["../../progress", "0" * 16])
def test_an_address_that_names_no_table_opens_the_latest(monkeypatch, asked):
    kf.Lab(kept=True).add("Troll")
    monkeypatch.setenv(QUERY_VARIABLE, f"lab={asked}")
    lab = kf.Lab(kept=True)
    assert on_the_table(lab) == ["Troll"]
    assert "is not here" in lab.message


def test_a_folder_that_cannot_be_written_costs_only_the_saving(folder):
    folder.parent.mkdir()
    folder.touch()
    lab = kf.Lab(kept=True)
    lab.add("Troll")
    lab.add("Krump")
    assert lab.message.count("can't be saved") == 1
    folder.unlink()
    lab.add("Groke")
    assert lab.message is None
    assert on_the_table(kf.Lab(kept=True)) == ["Troll", "Krump", "Groke"]


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda text: text[:200], "damaged"),
        (lambda text: json.dumps(json.loads(text) | {"version": 2}), "newer"),
        (lambda text: text.replace("troll", "no-such-card"), "no-such-card"),
        (lambda text: text.replace("[[null,", "[[0,"), "can't be opened"),
    ],
)
def test_a_file_that_cannot_be_opened_is_named_and_never_overwritten(folder, spoil, words):
    with_two_lines()
    [path] = folder.iterdir()
    path.write_text(spoilt := spoil(path.read_text()))
    lab = kf.Lab(kept=True)
    assert words in lab.message
    lab.add("Krump")
    assert spoilt in [each.read_text() for each in folder.iterdir()]
    assert on_the_table(kf.Lab(kept=True)) == ["Krump"]


def test_a_correction_costs_only_the_history_of_the_lines_that_it_changes(redeclare):
    _, *positions = all_of(with_two_lines())
    redeclare("dust-imp", destroyed=gain(1))
    lab = kf.Lab(kept=True)
    assert "without its history" in lab.message
    assert lab.game.position() == positions[0]
    assert all_of(lab)[2][:2] == positions[1]
    assert lab.timeline.decisions(2)[-1].label == "Reap: Troll"


def open_a_game(lab, history):
    game = kf.scenario(["Umbra"])
    game.reap("Umbra")
    lab.load(game.code(history))


@pytest.mark.parametrize(
    "discard", [lambda lab: lab.clear(), lambda lab: open_a_game(lab, False), lambda lab: open_a_game(lab, True)]
)
def test_clearing_and_opening_can_be_undone(discard):
    page = Page(lab := with_two_lines())
    before = lab.game.position()
    discard(lab)
    after = lab.game.position()
    assert page.parts["status"]["can_undo"]
    page.click("undo")
    assert lab.game.position() == before
    page.click("redo")
    assert lab.game.position() == after


@pytest.mark.parametrize("line", [1, 2])
def test_removing_a_line_can_be_undone(line):
    page = Page(lab := with_two_lines())
    ends = all_of(lab)[2]
    page.click("remove_line", line=line)
    assert all_of(kf.Lab(kept=True))[2] == [ends[2 - line]]
    page.click("undo")
    assert all_of(lab)[2] == ends


RAISING_QUESTIONS = [
    "Collar of Subordination",
    "Soulkeeper",
    "Archimedes",
    "Dust Imp",
    "Bad Penny",
    "Brend the Fanatic",
]
ZONES = (None, None, None, "hand", "hand", "deck", "discard", "archives", "purged", "under")


def do_anything(lab, dice):
    game, side = lab.game, dice.choice(("you", "opponent"))
    cards = [card for each in game.table().sides for card in (*each.battleline, *each.artifacts, *each.hand)]
    card = dice.choice(cards).handle if cards else None
    host = dice.choice([card, None])
    token = dice.choice(("damage", "aember", "power_counters", "doom", "armor_used"))
    edits = [
        lambda: lab.add(dice.choice(sorted(kf.CARDS)), side, dice.choice(ZONES), host),
        lambda: lab.add(dice.choice(sorted(kf.CARDS)), side),
        lambda: lab.add(dice.choice(RAISING_QUESTIONS), side),
        lambda: lab.add(dice.choice(RAISING_QUESTIONS[:2]), side, on=card),
        lambda: lab.add(kf.made_up(dice.randint(1, 5), 1, ["taunt"]), side),
        lambda: lab.put(card, side, dice.choice(ZONES), at=dice.choice((None, 0))),
        lambda: lab.change(card, **{token: dice.choice((0, 1, 9))}),
        lambda: lab.change(card, **{dice.choice(("exhausted", "stunned", "attacked")): dice.random() < 0.5}),
        lambda: lab.change(card, **dice.choice(({"owner": side}, {"house": game.house or "dis"}))),
        lambda: lab.set_side(side, **dice.choice(({"aember": 7}, {"keys": dice.randint(0, 3)}, {"chains": 2}))),
        lambda: lab.set_turn(side, dice.choice(("forge", "house", "main"))),
        lambda: lab.set_turn(first_turn=dice.random() < 0.5),
        lambda: lab.remove(card),
    ]
    travels = [lab.undo, lab.redo, lambda: lab.go_to(dice.randrange(9), dice.randint(1, len(lab.timeline)))]
    roll = dice.random()
    if roll < 0.12:
        dice.choice([*travels, *travels, lab.clear, lab.remove_line])()
    elif roll < 0.6:
        dice.choice(edits)()
    elif game.choice:
        game.choose(dice.choice(game.choice.options))
    elif game.step == "forge":
        lab.begin_turn()
    elif moves := [move for move in game.legal_moves() if move.kind != "end"] or game.legal_moves():
        game.do(dice.choice(moves))


def reopened(source):
    lab = kf.Lab()
    lab.load(source)
    assert lab.message.startswith("Opened.")
    return lab.game


@pytest.mark.parametrize("seed", range(3))
def test_every_position_comes_back_from_its_code_its_file_and_the_store(seed, tmp_path):
    dice, lab = random.Random(seed), kf.Lab(kept=True)
    lab.add("Troll")
    lab.add("Dust Imp", "opponent")
    for turn in range(40):
        with suppress(kf.KeyForgeError):
            do_anything(lab, dice)
        position = lab.game.position()
        assert reopened(lab.code()).position() == position
        if turn % 8 == 7 or lab.game.choice or lab.game.step == "forge":
            from_file, kept = reopened(lab.game.save(tmp_path / "table.json")), kf.Lab(kept=True)
            assert (from_file.position(), len(from_file.log)) == (position, len(lab.game.log))
            assert (all_of(kept), kept.message) == (all_of(lab), None)
