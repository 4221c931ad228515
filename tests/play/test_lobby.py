"""From a deck to a game, and back to that game by the page's address."""

import pytest

import kf_widgets as kf
from kf_widgets.bots import BeginnerBot, RandomBot, play_on
from kf_widgets.decks.shelf import shelf
from kf_widgets.widgets.base.address import QUERY_VARIABLE
from tests.decks.samples import DECK, FORMATS, NAME
from tests.play.tables import DECKS, play_until, table
from tests.widgets.page import Page

MISTYPED = FORMATS["typed"].replace("Groke", "Grooke")


def click(widget, do, **fields):
    widget._handle_custom_msg({"do": do, **fields}, [])


def address(played):
    return Page(played.children[-1]).parts.get("address")


@pytest.fixture
def ask(monkeypatch):
    return lambda saved_id: monkeypatch.setenv(QUERY_VARIABLE, f"game={saved_id}")


@pytest.mark.parametrize(("order", "text"), [("type", MISTYPED), ("paste", MISTYPED), ("type", None)])
@pytest.mark.parametrize("seat", [0, 1])
def test_a_refused_list_stops_the_start_and_stays_in_its_box(order, text, seat):
    lobby = kf.play()
    picker = lobby.pickers[seat]
    click(picker, order, text=text)
    click(lobby.children[-1], "start")
    box = Page(picker).parts["box"]
    assert (lobby.game, box["open"], box["text"]) == (None, True, text or "")
    assert Page(picker).parts["words"]["title"] in lobby.messages[0]
    assert text is None or "Grooke" in picker.message

    click(picker, "cancel")
    assert Page(lobby.children[-1]).parts["messages"] == []
    click(lobby.children[-1], "start")
    assert (lobby.game.step, Page(picker).parts["box"]["text"]) == ("setup", text or "")


def test_a_list_that_was_typed_but_not_read_is_the_one_played():
    lobby = kf.play()
    click(lobby.pickers[0], "type", text=FORMATS["typed"])
    lobby.start()
    assert lobby.match.notes.decks[0] == NAME


def test_the_deck_loaded_last_is_offered_unless_a_seed_decides():
    kf.my_decks().picker.read(FORMATS["typed"])
    assert [each.deck == DECK for each in kf.play().pickers] == [True, False]
    assert kf.play(seed=1).pickers[0].deck == kf.random_deck("1/0")


def test_the_lobby_shows_a_deck_and_seats_it_from_there():
    lobby = kf.play(seed=1)
    own, other = (each.deck for each in lobby.pickers)
    click(lobby.pickers[1], "look")
    assert lobby.opened.deck == other
    click(lobby.opened, "play")
    assert ([each.deck for each in lobby.pickers], lobby.opened) == ([other, own], None)


def test_a_deck_is_played_from_its_page_which_comes_back_to_that_game_until_it_is_left(ask):
    page = kf.my_decks()
    page.deck = DECKS[0]
    click(page.children[-1], "play")
    click(page.opened.children[-1], "start")
    assert [(each.id, each.notes.decks[0]) for each in kf.play().saved] == [
        (address(page.opened)["game"], DECKS[0].name)
    ]

    ask(address(page.opened)["game"])
    reloaded = kf.my_decks()
    assert (reloaded.opened.game.position(), address(reloaded)) == (page.opened.game.position(), None)
    reloaded.opened.leave_sheet()
    assert address(reloaded) == {"game": None}


def test_the_address_follows_a_game_and_an_old_one_still_finds_it(ask):
    assert address(kf.play()) is None
    first = table()
    play_until(first.board, 2)
    ask(address(first)["game"])
    second = kf.play()
    assert (second.game.position(), address(second)) == (first.game.position(), address(first))
    play_until(second.board, 4)
    assert address(second) != address(first)
    assert kf.play().game.position() == second.game.position()
    second.leave()
    assert address(second) == {"game": None}


@pytest.mark.parametrize("saved_id", ["0123456789abcdef", "../../progress", "x" * 10_000])
def test_an_unknown_address_gives_the_lobby_and_says_why(saved_id, ask):
    play_until(table().board, 2)
    ask(saved_id)
    lobby = kf.play()
    assert (lobby.game, len(lobby.saved), address(lobby)) == (None, 1, {"game": None})
    assert "not among the saved games" in lobby.messages[0]


def test_a_finished_game_has_its_better_line_ahead_in_the_lab_and_its_address_gives_the_lobby(ask):
    played = table()
    played.game.move_to(play_on(played.game.moment, [RandomBot(), BeginnerBot()]))
    while not played.match.looking_back.reviews[0].findings:
        played.board.tick()
    found = played.match.looking_back.reviews[0].findings[0]
    played.open_in_lab(found.turn)
    game, made = played.opened.game, []
    assert game.moment is found.start
    while game.can_redo:
        game.redo()
        made.append(game.moment.answers[-1] if game.moment.answers else game.moment.action)
    assert tuple(made) == found.choices

    ask(address(played)["game"])
    lobby = kf.play()
    assert (lobby.game, "is over" in lobby.messages[0]) == (None, True)


def test_the_first_game_can_be_started_over_at_any_time_and_returned_to():
    board = kf.exercise("first-game/guided")
    board.press("deal")
    play_until(board, 2)
    page, left = Page(board), board.game.position()
    assert [each["id"] for each in page.parts["spare_buttons"]] == ["new_game"]
    page.click("press", id="new_game")
    assert board.game.step == "setup"
    play_until(board, 2)
    page.click("press", id="other_game")
    assert (board.game.position(), len(board.match.spare_buttons())) == (left, 0)
    assert [each["id"] for each in board.guide["buttons"]][-2:] == ["new_game", "other_game"]


def test_playing_a_random_deck_from_the_users_decks_keeps_it():
    page = kf.my_decks()
    page.deck = kf.random_deck(5)
    page.play()
    assert page.deck in shelf().decks()
