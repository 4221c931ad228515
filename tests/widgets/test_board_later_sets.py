"""What the later sets put on the table, and what of it a browser may be sent."""

import json
import random

import pytest

import kf_widgets as kf
from kf_widgets.cards import sets
from kf_widgets.lab.unfolding import unfold
from kf_widgets.matches.recap import recap_at
from kf_widgets.widgets import Board
from tests.rules.later.tables import PROPHECIES
from tests.support import random_deck
from tests.widgets.page import Page, fight

LATER_SETS = tuple(code for code in sets.ALL_SETS if code not in sets.FIRST_SETS)


def conditions(page, seat):
    return [each["name"] for each in page.parts[f"side/{seat}"]["conditions"]]


def test_a_table_of_the_first_sets_has_none_of_it():
    game = fight()
    game.players[0].keys = 2
    side = Page(Board(game)).parts["side/0"]
    assert side["conditions"] == side["key_colors"] == side["zones"]["references"] == side["zones"]["prophecies"] == []


def test_the_tide_is_raised_on_the_board_for_its_stated_cost_and_then_refused():
    page = Page(Board(kf.scenario(tide="neutral")))
    assert page.parts["buttons"][0]["label"] == "Raise the tide for 3 chains"
    page.click("move", kind="tide", subject=None)
    assert (conditions(page, 0), conditions(page, 1), page.parts["side/0"]["chains"]) == (
        ["High tide"],
        ["Low tide"],
        3,
    )
    assert page.parts["buttons"][0]["refusals"][0]["rule"] == "tide.raise"
    assert "High tide" in repr(page.widget)


def test_a_condition_shows_only_where_a_card_cares():
    words = {"discard": ["Troll"] * 10, "opponent": ["Groke"]}
    assert conditions(Page(Board(kf.scenario(**words))), 0) == []
    page = Page(Board(kf.scenario(**words, opponent_deck=["Blunderbore", "Nightmare Urchin"])))
    assert (conditions(page, 0), conditions(page, 1)) == (
        ["Haunted", "Overwhelmed"],
        ["Not haunted", "Not overwhelmed"],
    )


def test_a_gigantic_creature_is_played_from_either_half():
    page = Page(Board(kf.scenario(hand=["deusillus", "deusillus-top"])))
    top = page.handle("deusillus-top")
    assert page.parts[f"moves/{top}"][0]["refusals"] == []
    page.click("move", kind="play", subject=top)
    assert [len(page.parts["side/0"]["zones"][zone]) for zone in ("hand", "battleline")] == [0, 1]


def test_a_card_in_the_discard_pile_is_used_from_there():
    page = Page(Board(kf.scenario(["Troll"], discard=["Singing Scythe", *["Gub"] * 9], house="geistoid")))
    scythe = page.handle("singing-scythe")
    assert [(move["kind"], move["refusals"]) for move in page.parts[f"moves/{scythe}"]] == [("action", [])]


def test_cards_that_are_looked_at_stay_in_view_while_they_are_ordered():
    page = Page(Board(kf.scenario(hand=["Lay of the Land"], deck=["Troll", "Zorg", "Gub", "Urchin"])))
    page.click("move", kind="play", subject=page.handle("lay-of-the-land"))
    page.click("target", card=page.handle("gub"))
    choice = page.parts["choice"]
    assert choice["shown"] == [page.handle(card) for card in ("troll", "zorg", "gub")]
    assert (choice["picked"], choice["ordering"]) == ([page.handle("gub")], True)
    assert page.parts["side/0"]["zones"]["deck"][3] is None


def test_cards_are_numbered_as_they_are_stacked_on_a_discard_pile():
    page = Page(Board(kf.scenario(["Troll", "Groke", "Knoxx"], hand=["Gateway to Dis", "Memette"], house="dis")))
    page.click("move", kind="play", subject=page.handle("gateway-to-dis"))
    page.click("target", card=page.handle("groke"))
    assert (page.parts["choice"]["picked"], page.parts["choice"]["ordering"]) == ([page.handle("groke")], True)


def test_a_turns_summary_tells_of_the_tide_tokens_and_prophecies_but_not_of_what_is_face_down():
    words = {"deck": ["Zorg"] * 9, "token": "Grunt", "prophecies": PROPHECIES, "tide": "neutral"}
    game = kf.scenario(hand=["Arm the Plebeians", "Gub"], **words)
    game.play("Arm the Plebeians")
    game.prophesy("Overreach")
    game.raise_tide()
    game.end_turn()
    told = {line.name: [card.id for card in line.cards] for line in recap_at(game.moment).lines(numbered=False)}
    assert told == {
        "aember": [], "played": ["arm-the-plebeians"], "tokens": ["grunt"], "prophesied": ["overreach"], "tide": [],
    }  # fmt: skip


def test_a_fulfilled_prophecy_comes_before_the_cards_that_were_played_and_used():
    game = kf.Game.from_position(kf.EXERCISES["prophecy/who-is-you"].start.position())
    game.reap("Groke")
    game.end_turn()
    assert [line.name for line in recap_at(game.moment).lines(numbered=False)][:3] == ["aember", "fulfilled", "reaped"]


def test_an_outcome_names_a_token_creature_as_it_comes_and_goes():
    game = kf.scenario(hand=["Arm the Plebeians"], deck=["Zorg"], token="Grunt", tide="neutral")
    assert any(
        change.startswith("Grunt: into your battleline")
        for change in game.outcomes("play", "Arm the Plebeians")[0].changes
    )
    assert "The tide is high for you" in game.outcomes("tide")[0].changes
    game = kf.scenario([{"card": "Zorg", "token": True}], hand=["Punch"], token="Grunt")
    assert "Grunt: to your discard pile" in game.outcomes("play", "Punch")[0].changes


# What stays hidden


def sent_to_the_opponent(top_card, foretold):
    """All that the other player's browser gets while a token is made and used, and a prophecy made active."""
    others = [card for card in ("Pound", "Zorg", "Krump", "Gub") if card not in (top_card, foretold)]
    hand = sorted([foretold, others[0], "Arm the Plebeians"])
    game = kf.scenario(
        ["Groke"],
        hand=hand,
        deck=[top_card, others[1]],
        token="Grunt",
        prophecies=PROPHECIES,
        houses=["saurian", "dis", "mars"],
        house="saurian",
    )
    backs = [game.find(top_card).handle, game.find(foretold).handle]
    board = Board(game, viewer=1)
    page = Page(board)
    game.play("Arm the Plebeians", "left")
    game.prophesy("Overreach", foretold)
    for frame in (*range(len(game.frames())), None):
        board.frame = frame
    return page, backs


def handles_in(parts):
    for name, part in parts.items():
        kind, _, number = name.partition("/")
        if kind in ("card", "face", "moves"):
            yield int(number)
        if kind == "log":
            yield from part["cards"]
        if kind == "side":
            yield from (handle for zone in part["zones"].values() for handle in zone)
            yield from (handle for effect in part["effects"] for handle in effect["cards"])


def test_the_other_browser_learns_nothing_of_a_tokens_back_or_the_card_under_a_prophecy():
    page, backs = sent_to_the_opponent("Zorg", "Gub")
    assert page.card("overreach")["under"] == [None]
    assert len(page.parts["side/0"]["zones"]["battleline"]) == 2
    assert not set(backs) & set(handles_in(page.parts))
    assert "zorg" not in str(page.received).lower()
    other, _ = sent_to_the_opponent("Krump", "Pound")
    assert (page.parts, page.received[1:]) == (other.parts, other.received[1:])


def test_their_own_player_may_look_at_both():
    game = sent_to_the_opponent("Zorg", "Gub")[0].widget.game
    page = Page(Board(game, viewer=0))
    token = page.parts["side/0"]["zones"]["battleline"][0]
    assert page.parts[f"card/{token}"]["really"] == page.handle("zorg")
    assert page.card("overreach")["under"] == [page.handle("gub")]


# Random games


def later_game(dice):
    decks = [random_deck(dice, LATER_SETS) for _ in range(2)]
    return kf.Game(*decks, seed=dice.getrandbits(32))


def check_controls(game, parts):
    """Each answer and each legal move has something to press."""
    if game.choice:
        options = parts["choice"]["options"]
        assert sorted(option["index"] for option in options) == [each.number for each in game.choice.all_options]
        for option in options:
            assert option["label"]
            assert "card" not in option or f"face/{option['card']}" in parts, game.choice
            place = option.get("place")
            assert not place or place["index"] <= len(parts[f"side/{place['player']}"]["zones"]["battleline"])
        assert all(f"face/{handle}" in parts for handle in parts["choice"].get("shown", ()))
    for move in game.legal_moves():
        menu = parts[f"moves/{move.card.handle}" if move.card else "buttons"]
        assert any((each["kind"], each["subject"], each["refusals"]) == (move.kind, move.house, []) for each in menu)
        assert not move.card or f"face/{move.card.handle}" in parts


def check_secrets(game, parts, viewer):
    state = game.moment.state
    tokens = [card for card, player in state.in_play.items() if card.form == "token" and player != viewer]
    foretold = [card for each in state.sides[1 - viewer].prophecies for card in state.under.get(each, ())]
    on_show = (*state.revealed, *(game.choice.question.answers if game.choice else ()))
    hidden = {state.pieces(card)[0].handle for card in tokens + foretold if card.form or card not in on_show}
    on_the_table = {name: part for name, part in parts.items() if not name.startswith("log/")}
    assert not hidden & set(handles_in(on_the_table))


@pytest.mark.parametrize("seed", range(6))
def test_in_random_games_every_choice_has_a_control_and_nothing_hidden_is_sent(seed):
    dice = random.Random(seed)
    kf.set_language(("en", "pl")[seed % 2])
    game = later_game(dice)
    player, watcher = Page(Board(game, viewer=None)), Page(Board(game, viewer=0))
    for _ in range(150):
        if game.winner is not None:
            break
        check_controls(game, player.parts)
        check_secrets(game, watcher.parts, 0)
        before = game.moment
        player.click_anything(dice)
        assert "notice" not in player.parts, json.dumps(player.parts["notice"])
        assert game.moment is not before
        assert "{" not in repr(unfold(game)) + repr(watcher.widget)
