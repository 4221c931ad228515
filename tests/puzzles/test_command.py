"""`python -m kf_widgets.puzzles`."""

import json

import pytest

import kf_widgets as kf
from kf_widgets.puzzles.collection import shipped
from kf_widgets.puzzles.command import main
from kf_widgets.puzzles.record import FORMAT
from kf_widgets.puzzles.tables import pieces

CARDS = [
    *("Anger", "Foozle", "Ganger Chieftain", "Headhunter"),
    *("Dust Imp", "Pit Demon", "Gateway to Dis", "Shooler"),
    *("Dodger", "Ghostly Hand", "Gamgee", "Bad Penny"),
]


def written(path, **changes):
    fields = json.loads(FORMAT.encode({"mine": next(iter(shipped().values()))}))
    fields["puzzles"][0] |= changes
    path.write_text(json.dumps(fields))
    return str(path)


def test_a_deck_gives_the_same_proved_puzzles_each_time_and_they_can_be_played(home, capsys):
    deck = kf.Deck(CARDS * 3)
    (home / "deck.txt").write_text("\n".join(card.title for card in deck.cards), encoding="utf-8")
    command = ["mine", "--deck", str(home / "deck.txt"), "--count", "1", "--house", "dis", "--seed", "5"]
    assert main(command) == main([*command, "--out", str(home / "again.json")]) == 0
    mined = (home / "my-puzzles.json").read_bytes()
    assert mined == (home / "again.json").read_bytes()
    [(puzzle_id, record)] = FORMAT.decode(mined).items()
    assert {each.id for each in pieces(record.challenge.table) if not each.seat} <= {card.id for card in deck.cards}
    assert record.house == "dis"
    assert f'kf.puzzle("{puzzle_id}")' in capsys.readouterr().out
    assert main(["prove", str(home / "my-puzzles.json")]) == 0

    board = kf.puzzle()
    board.next("own")
    assert board.puzzle.id == kf.puzzle(puzzle_id).puzzle.id == puzzle_id
    for move in board.puzzle.solution:
        move.make(board.game)
    assert board.finished


def test_a_deck_that_cannot_give_the_kind_says_so(home, capsys):
    (home / "deck.txt").write_text("12 Groke\n12 Umbra\n12 Knoxx")
    assert main(["mine", "--deck", str(home / "deck.txt"), "--kind", "win", "--games", "2"]) == 1
    assert "Found 0 of 10" in capsys.readouterr().out
    assert not (home / "my-puzzles.json").exists()


def test_proving_names_a_puzzle_that_fails(home, capsys):
    assert main(["prove", written(home / "p.json", solution=[["end_turn"]])]) == 1
    assert capsys.readouterr().out.splitlines() == ["mine: its stored solution fails", "Proved: 0 of 1."]


@pytest.mark.parametrize(
    "changes",
    [{"solution": [["save", "x"]]}, {"kind": "lose"}, {"themes": {"order": []}}, {"position": {}}, {"difficulty": "9"}],
    ids=str,
)
def test_a_file_with_a_senseless_puzzle_is_refused(home, capsys, changes):
    assert main(["prove", written(home / "p.json", **changes)]) == 1
    assert "is not a file of puzzles" in capsys.readouterr().err


@pytest.mark.parametrize(("text", "message"), [("My notes", "not a file of puzzles"), ('{"version": 9}', "newer")])
def test_mining_leaves_another_file_as_it_is(home, capsys, text, message):
    (home / "notes").write_text(text)
    assert main(["mine", "--out", str(home / "notes")]) == 1
    assert message in capsys.readouterr().err
    assert [(each.name, each.read_text()) for each in home.iterdir()] == [("notes", text)]


@pytest.mark.parametrize("command", [["prove", "nowhere.json"], ["mine", "--deck", "nowhere.json"]])
def test_a_missing_file_is_named(capsys, command):
    assert main(command) == 1
    assert "nowhere.json" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (["mine", "--count", "0"], "from 1 to 5000"),
        (["mine", "--kind", "lose"], "forge"),
        (["mine", "--help"], "--deck FILE"),
        (["--lang", "pl", "prove", "--help"], "plik z zagadkami"),
    ],
)
def test_help_and_complaints(capsys, command, words):
    with pytest.raises(SystemExit):
        main(command)
    assert words in "".join(capsys.readouterr())
