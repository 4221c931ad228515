"""What the coach says at the table: its hints, its word on a key, its nudges, and its offer to take a blunder back."""

from itertools import islice, pairwise

import pytest

import kf_widgets as kf
from kf_widgets.bots import BeginnerBot, SearcherBot, advice, play_on
from kf_widgets.bots.hints import blunders
from kf_widgets.engine.search import Search
from kf_widgets.engine.stats import at_check
from kf_widgets.lessons.guided_game import GuidedGame
from kf_widgets.matches.match import Match
from kf_widgets.matches.saved import Notes, SavedMatches, Slot
from kf_widgets.text.catalogue import LANGUAGES
from kf_widgets.widgets.play.board import MatchBoard
from tests.bots.claims import played
from tests.bots.games import key_to_stop, opening, win_to_find
from tests.play.tables import board_at, said

GUIDED = [each for each in kf.EXERCISES.values() if isinstance(each, GuidedGame)]


def hinted(board):
    if "hint" in buttons(board):
        board.press("hint")
    return next(each["text"] for each in board.guide["paragraphs"] if each["tone"] == "hint").replace("**", "")


def buttons(board):
    return [each["id"] for each in board.guide["buttons"]]


def follow(board):
    turn, told = board.game.moment.state.turn, []
    while board.game.moment.state.turn == turn and board.game.winner is None:
        told.append(hinted(board))
        board.press("do_it")
        assert "take_back" not in buttons(board)
    return told


def at(*cards, **rest):
    return board_at(kf.scenario(*cards, **rest).moment)


# Hints


def test_a_card_that_would_only_cost_a_chain_is_discarded():
    game = kf.scenario([kf.exhausted("Knoxx")], ["Troll"], hand=["Save the Pack"])
    assert hinted(board_at(game.moment)) == "Discard Save the Pack. Compared with playing it, you avoid 1 chain."
    assert "avoid 1 chain" in advice(SearcherBot().decide(game.moment), game.moment)


@pytest.mark.parametrize("card", ["Mind Barb", "Wild Wormhole"])
def test_a_certain_aember_is_called_certain(card):
    text = hinted(at(hand=[card], opponent_hand=["Troll", "Krump"], deck=["Troll", "Urchin", "Punch"]))
    assert text.startswith(f"Play {card}. You gain 1 Æmber")
    assert ("luck" in text) == (card == "Wild Wormhole")


def test_a_dearer_key_is_told_to_stop_the_win():
    board = at(["Lash of Broken Dreams", "Troll", "Krump"], opponent_aember=7, opponent_keys=2, step="house")
    assert said(board).startswith("**Check!** Your opponent is about to forge their last key and win. You can stop it")
    assert all("stop your opponent's winning key" in text for text in follow(board)[:2])
    assert board.game.winner is None


def test_the_key_is_stopped_before_anything_else_is_done():
    told = follow(at(["Umbra", "Redlock"], hand=["Bad Penny", "Urchin"], opponent_aember=6))
    assert told[0].startswith("Play Urchin. You stop your opponent's key.")


@pytest.mark.parametrize("lesson", GUIDED, ids=lambda each: each.id)
def test_a_guided_game_advises_the_fight_that_stops_a_key(lesson):
    game = kf.scenario(
        ["Groke"], ["Dust Pixie"], hand=["Knoxx", "Halacor", "Dew Faerie"], opponent_aember=6, step="house"
    )
    board = MatchBoard(
        Match(game.moment, Notes("beginner", ("A", "B"), 0, True), Slot(SavedMatches()), lesson.coaching())
    )
    assert "You can stop it" in board.guide["paragraphs"][0]["text"]
    house, fight, *_ = follow(board)
    assert house.startswith("Choose Brobnar. With it you can stop your opponent's key this turn.")
    assert fight == (
        "Fight with Groke. You stop your opponent's key. Reaping would gain 1 more Æmber, but leave them their key."
    )
    assert board.game.moment.state.sides[1].keys == 0


def test_a_key_that_cannot_be_stopped_is_told_as_that_and_a_barred_one_not_at_all():
    assert "sees no sure way" in said(at(hand=["Urchin"], opponent_aember=9, step="house"))
    barred = kf.scenario([], ["The Sting"], opponent_aember=9, step="house").moment
    assert "Check" not in said(board_at(barred))
    for lesson in GUIDED:
        guided = MatchBoard(Match(barred, lesson.notes(), Slot(SavedMatches()), lesson.coaching()))
        assert "Check" not in said(guided)


def test_between_two_people_the_hint_is_for_whoever_decides():
    game = kf.scenario(opponent_hand=["Urchin", "Troll", "Krump"], aember=6, active="opponent", step="house")
    board = board_at(game.moment, "person")
    assert "You can stop it" in said(board)
    assert follow(board)[0].startswith("Choose Shadows. With it you can stop your opponent's key")
    assert board.game.moment.state.sides[0].keys == 0


def test_a_question_before_the_choice_of_a_house_gets_a_hint():
    game = kf.scenario([kf.placed("Safe Place", aember=3)], aember=5, active="opponent")
    game.end_turn()
    assert game.choice.purpose == "spend"
    assert follow(board_at(game.moment))[0].startswith("Choose ")


# Ending the turn


@pytest.mark.parametrize(
    ("table", "nudge"),
    [
        ({"you": ["Troll"]}, "still have cards"),
        ({"you": ["Troll"], "aember": 5}, "enough Æmber for a key"),
        ({"hand": ["Key Charge"], "aember": 7, "keys": 2}, "you can win"),
        ({"hand": ["Miasma"], "opponent_aember": 9, "opponent_keys": 2}, "last key and win"),
        ({"hand": ["Save the Pack"]}, None),
        ({"you": [kf.exhausted("Groke")], "hand": ["Coward's End"]}, None),
        ({"you": ["Cannon"]}, None),
    ],
)
def test_a_turn_is_held_only_for_something_worth_doing(table, nudge):
    board = at(**table)
    board.move("end")
    assert (board.game.active_player == 0 and nudge in said(board)) if nudge else board.game.active_player == 1


# Blunders

BLUNDERS = {
    "aember": (
        lambda: kf.scenario(hand=["Virtuous Works"]),
        lambda game: game.discard("Virtuous Works"),
        "would have gained you **3 Æmber**",
    ),
    "win": (win_to_find, lambda game: game.choose_house("brobnar"), "won the game"),
    "stop": (key_to_stop, lambda game: game.choose_house("brobnar"), "stopped your opponent's key"),
    "last stop": (
        lambda: kf.scenario(hand=["Urchin"], opponent_aember=6, opponent_keys=2),
        lambda game: game.discard("Urchin"),
        "opponent's winning key",
    ),
    "check": (
        lambda: kf.scenario(hand=["Virtuous Works"], aember=3),
        lambda game: game.discard("Virtuous Works"),
        "enough Æmber for a key",
    ),
    "creature": (
        lambda: kf.scenario(["Foozle"], ["Troll"]),
        lambda game: game.fight("Foozle", "Troll"),
        "cost you **Foozle**",
    ),
}


@pytest.mark.parametrize("name", BLUNDERS)
def test_a_blunder_is_told_with_its_cost_once_and_can_be_taken_back(name):
    table, make, cost = BLUNDERS[name]
    start = table().moment
    board = board_at(start)
    make(board.game)
    assert cost in said(board)
    for language in reversed(LANGUAGES):
        kf.set_language(language)
        assert buttons(board) == ["take_back", "play_on"]
    board.press("take_back")
    assert board.game.moment is start
    make(board.game)
    assert "take_back" not in buttons(board)


def ends_of_the_turn(moment, most=None):
    def goes_on(node):
        return node.situation.state.turn == moment.state.turn and node.situation.state.winner is None

    return [node.situation.state for node in islice(Search(moment).breadth_first(goes_on), most) if not goes_on(node)]


@pytest.mark.parametrize(
    ("name", "had"),
    [
        ("win", lambda state: state.winner == 0),
        ("stop", lambda state: state.sides[1].keys == 0),
        ("last stop", lambda state: state.winner is None),
        ("check", lambda state: state.sides[0].aember >= 6),
    ],
)
def test_what_a_blunder_is_said_to_cost_could_be_had_before_it_and_by_no_line_after(name, had):
    table, make, _ = BLUNDERS[name]
    game = table()
    assert any(map(had, ends_of_the_turn(game.moment)))
    make(game)
    assert not any(map(had, ends_of_the_turn(game.moment)))


@pytest.mark.parametrize(
    ("table", "make"),
    [
        ({"you": ["Troll"], "opponent": ["Dust Pixie"]}, lambda game: game.reap("Troll")),
        ({"hand": ["Troll"]}, lambda game: game.discard("Troll")),
        ({"you": ["Foozle"], "opponent": ["Bumpsy"]}, lambda game: game.fight("Foozle", "Bumpsy")),
        ({"hand": ["Urchin", "Urchin"], "opponent_aember": 6}, lambda game: game.discard("Urchin")),
        ({"hand": ["Urchin"], "opponent_aember": 9}, lambda game: game.discard("Urchin")),
    ],
    ids=["a small loss", "a discard", "a trade", "another way is left", "there was no way"],
)
def test_a_lesser_slip_passes_without_a_word(table, make):
    board = at(**table)
    make(board.game)
    assert buttons(board) == ["hint"]


@pytest.mark.parametrize("seed", (3, 8))
def test_a_key_that_is_said_to_be_lost_in_a_real_game_could_be_stopped_and_now_cannot(seed):
    lookout, found = blunders.Lookout(), []
    moments = play_on(opening(seed), [BeginnerBot()] * 2, last_turn=20).lineage()
    for start, end in pairwise(each for each in moments if not each.question):
        if start.state.step == "house" and at_check(start.state, 1 - start.state.active):
            found += [(each, end) for each in [lookout.blunder(start, end)] if each and "stop" in each.loss.kind]
    assert found
    for blunder, end in found:
        other = 1 - blunder.start.state.active
        keys = blunder.start.state.sides[other].keys
        assert played(blunder.start, blunder.line).theirs.keys == keys
        assert all(state.sides[other].keys > keys for state in ends_of_the_turn(end, most=800))


def test_a_move_that_the_coach_advised_is_not_looked_into(monkeypatch):
    monkeypatch.setattr(blunders.Lookout, "blunder", lambda *_: pytest.fail("It doubts its own advice."))
    board = board_at(key_to_stop().moment)
    hinted(board)
    board.move("house", "shadows")
    follow(board)


def test_a_click_is_answered_before_the_move_is_looked_into(monkeypatch):
    board, shown = board_at(key_to_stop().moment), []
    monkeypatch.setattr(blunders.Lookout, "blunder", lambda *_: shown.append(board._parts["status"]["revision"]))
    revision = board._parts["status"]["revision"]
    board._on_message(board, {"do": "move", "kind": "house", "subject": "brobnar", "revision": revision}, [])
    assert shown == [board._parts["status"]["revision"]] != [revision]


def test_a_turn_is_planned_at_most_once_while_the_players_moves_spoil_nothing(monkeypatch):
    plans, plan = [], blunders.best_lines
    monkeypatch.setattr(blunders, "best_lines", lambda *args: plans.append(1) or plan(*args))
    for aember, most in ((4, 0), (0, 1)):
        board = at(["Troll", "Krump", "Bumpsy"], aember=aember)
        for card in ("Troll", "Krump"):
            board.move("reap", card)
        board.undo()
        board.move("reap", "Bumpsy")
        assert len(plans) == most


def omega_table():
    return kf.scenario(["Lash of Broken Dreams"], hand=["Unlocked Gateway"], opponent_aember=6).moment


def test_the_bot_waits_while_a_blunder_that_ended_the_turn_is_told():
    board = board_at(omega_table())
    board.move("play", "Unlocked Gateway")
    assert (buttons(board), board.delay) == (["take_back", "play_on"], None)
    board.press("play_on")
    assert board.delay


def test_between_people_nothing_is_said_once_the_screen_has_changed_hands():
    board = board_at(omega_table(), "person")
    board.move("play", "Unlocked Gateway")
    board.press("ready")
    assert "could have" not in said(board)


def test_between_people_a_blunder_that_drew_a_card_is_told_but_not_taken_back():
    game = kf.scenario(["Quixo the “Adventurer”"], ["Dust Pixie"], aember=5, keys=2, deck=["Troll"] * 8)
    for opponent, offered in (("person", ["play_on"]), ("beginner", ["take_back", "play_on"])):
        board = board_at(game.moment, opponent)
        board.game.fight("Quixo the “Adventurer”", "Dust Pixie")
        assert "your last key" in said(board)
        assert buttons(board) == offered


def test_a_coach_that_is_off_says_nothing():
    board = board_at(key_to_stop().moment, coach=False)
    board.game.choose_house("brobnar")
    assert not buttons(board)
