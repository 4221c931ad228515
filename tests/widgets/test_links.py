"""What the widgets offer to link to, and what becomes of a link that a chat or a stranger has been at."""

import base64
import zlib
from urllib.parse import quote, urlencode

import pytest

import kf_widgets as kf
from kf_widgets.game.saving.codes import COMMON_TEXT
from kf_widgets.house_rules import declare
from kf_widgets.storage.folder import FolderStore, storing_in
from kf_widgets.text.catalogue import reworded
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.widgets.ask.ask_page import AskPage
from kf_widgets.widgets.base.address import QUERY_VARIABLE
from kf_widgets.widgets.destinations import destination
from kf_widgets.widgets.puzzles.puzzle_board import PuzzleBoard

LAB = "https://example.org/kf/rules_examples/en/lab.html"
MANGLINGS = ["{}", "{}.", "{}),", "{}>", "{}**", "{}/", "{}?utm_source=chat&utm_medium=x", "{}&fbclid=Iw-1_a"]
SLUG = next(iter(kf.RULINGS))


def shared(lab):
    lab.show("share")
    return lab.describe()["lab/share"]


@pytest.mark.parametrize("mangling", MANGLINGS)
def test_a_link_opens_whatever_a_chat_adds(mangling, monkeypatch):
    game, puzzle_id = kf.scenario(you=["Troll"]), next(iter(kf.PUZZLES))
    assert destination(mangling.format("card/troll")).describe()["link"]["values"] == {"open": "card/troll"}
    assert destination(mangling.format("rule%2Fkeyword.taunt")).rule.id == "keyword.taunt"
    assert destination(mangling.format(f"lab/code/{game.code()}")).code() == game.code()
    assert kf.load(mangling.format(f"{LAB}#{game.code()}")).code() == game.code()
    monkeypatch.setenv(QUERY_VARIABLE, mangling.format(f"puzzle={puzzle_id}"))
    assert PuzzleBoard().describe()["puzzles"]["link"]["values"] == {"puzzle": puzzle_id}


def test_a_percent_encoded_link_loads_and_a_cut_one_is_called_cut():
    code = kf.scenario(you=["Troll"]).code()
    assert kf.load(quote(f"{LAB}#{code[:70]}\n{code[70:]}", safe="")).code() == code
    with pytest.raises(KeyForgeError, match="cut short"):
        kf.load(f"{LAB}#{code[:20]}")


@pytest.mark.parametrize("question", ["Czy Zła Grosia wraca?", "50% & <b>#1</b>"])
def test_a_question_comes_through_a_second_encoding(question, monkeypatch):
    monkeypatch.setenv(QUERY_VARIABLE, urlencode({"ask": quote(question)}))
    assert AskPage().describe()["link"]["values"] == {"ask": question}


def test_a_variation_has_its_own_link():
    board = destination(f"ruling/{SLUG}").board
    board.press("vary")
    assert destination(board.describe()["link"]["values"]["open"]).board.varied


@pytest.mark.parametrize("name", ["card/<b>x</b>y", "ruling/nope", "variation/", "rule/nope", "lab/card/zzzz"])
def test_an_unknown_thing_is_refused_without_a_word_of_python(name):
    with reworded("in_browser"), pytest.raises(KeyForgeError, match="copied whole") as refusal:
        destination(name)
    assert "kf." not in str(refusal.value)


def test_a_short_link_that_unpacks_to_much_is_refused():
    packer = zlib.compressobj(zdict=COMMON_TEXT)
    packed = packer.compress(b"[" + b"0," * 500_000 + b"0]") + packer.flush()
    with pytest.raises(KeyForgeError, match="far too large"):
        destination(f"lab/code/kf1x{base64.b32encode(packed).decode()}")


def test_nothing_that_only_its_sender_has_gets_a_link():
    declare("Big Bob", house="Brobnar", power=5)
    assert "link" not in destination("card/Big Bob").describe()
    panel = shared(kf.Lab(kf.scenario(you=["Big Bob"])))
    assert "link" not in panel
    assert "house-rule" in panel["no_link"]
    assert "link" in shared(kf.Lab(kf.scenario(you=["Troll"])))


def test_opening_a_link_stores_nothing_until_its_table_is_changed(tmp_path, monkeypatch):
    with storing_in(FolderStore(tmp_path)):
        monkeypatch.setenv(QUERY_VARIABLE, f"puzzle={next(iter(kf.PUZZLES))}")
        PuzzleBoard()
        own = kf.Lab(kept=True)
        own.visit(f"lab/code/{kf.scenario(you=['Troll']).code()}")
        own.visited.show("share")
        assert not [*tmp_path.rglob("*.json")]
        own.visited.add("Groke")
        assert len([*tmp_path.rglob("*.json")]) == 1
