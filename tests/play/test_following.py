"""The other player's turn can be followed: its cards are shown, and a summary ends it."""

import kf_widgets as kf
from kf_widgets.bots import BeginnerBot, play_on
from kf_widgets.matches.pace import latest_move
from kf_widgets.matches.recap import recap_at
from tests.play.tables import DECKS, board_at, step, table
from tests.widgets.page import Page


def summary(page):
    recap = page.parts["recap"]
    lines = (" ".join([line["text"], *(card["title"] for card in line["cards"])]) for line in recap["lines"])
    return [recap["title"], recap["house"]["name"], *lines]


def test_each_card_that_the_bot_plays_is_shown_as_it_is_played_and_none_of_yours():
    board = table().board
    page, shown, played = Page(board), [], []
    while board.game.moment.state.turn < 7:
        step(board)
        shown.append([card["id"] for card in page.parts["on_show"]])
        events = board.game.moment.events
        played.append([event.card.id for event in events if (event.kind, event.player) == ("played", 1)])
    assert shown == played
    assert sum(map(len, shown)) > 3


def test_a_summary_waits_from_the_end_of_the_bots_turn_until_a_house_is_chosen():
    start = kf.scenario(opponent=["Groke"], opponent_houses=["brobnar"], opponent_deck=[], opponent_aember=11)
    board = board_at(start.moment, coach=False)
    page = Page(board)
    board.move("end")
    assert page.parts["recap"] is None
    board.press("skip")
    assert summary(page) == [
        *("Your opponent's turn", "Brobnar", "Your opponent forged key 1.", "Opponent's Æmber: 11 → **6**"),
        *("**Check!** Your opponent has enough for a key.", "Reaped with: Groke"),
    ]
    board.game.do(board.game.legal_moves()[0])
    assert page.parts["recap"] is None


def test_the_cover_tells_the_next_player_what_happened_but_no_secret():
    start = kf.scenario(
        you=["Umbra", "Silvertooth"],
        hand=["Urchin", "Hidden Stash", "Troll", "Bad Penny"],
        opponent=["Dust Pixie", kf.placed("Groke", upgrades=["Armageddon Cloak"])],
        house="shadows",
        opponent_aember=1,
    )
    board = board_at(start.moment, "person", coach=False)
    page = Page(board)
    board.game.play("Urchin", flank="left")
    board.game.discard("Bad Penny")
    board.game.play("Hidden Stash")
    board.game.fight("Umbra", "Dust Pixie")
    board.game.fight("Silvertooth", "Groke")
    board.move("end")
    assert summary(page) == [
        *("Player 1's turn", "Shadows", "Player 1's Æmber: 0 → **2**", "Player 2's Æmber: 1 → **0**"),
        *("Played: Urchin Hidden Stash", "Fought with: Umbra Silvertooth"),
        *(
            "Player 2's cards destroyed: Dust Pixie",
            "Player 1's cards destroyed: Silvertooth",
        ),
        *("Player 1 discarded: Bad Penny", "Stole 1 Æmber."),
    ]
    board.press("ready")
    assert page.parts["recap"] is None


def test_a_creature_that_was_rescued_is_not_said_to_be_destroyed():
    game = kf.scenario(you=["Troll"], opponent=[kf.placed("Groke", upgrades=["Armageddon Cloak"])])
    game.fight("Troll", "Groke")
    game.end_turn()
    destroyed = [
        card.id for line in recap_at(game.moment).lines(False) if line.name == "destroyed" for card in line.cards
    ]
    assert destroyed == ["armageddon-cloak"]


def test_every_summary_of_a_whole_game_agrees_with_the_table_and_with_the_moves_made():
    end = play_on(kf.Game(*DECKS, 5).moment, [BeginnerBot()] * 2)
    moments = end.lineage()
    recaps = {each.state.turn - 1: recap for each in moments if (recap := recap_at(each))}
    assert [*recaps] == [*range(1, end.state.turn - 1)]
    for turn, recap in recaps.items():
        moves = [each.action for each in moments[1:] if each.before.turn == turn and not each.question]
        told = {line.name: line.cards for line in recap.lines(numbered=False)}
        assert {move.card for move in moves if getattr(move, "kind", "") == "play"} <= {*told.get("played", ())}
        assert recap.house == next(move.house for move in moves if getattr(move, "kind", "") == "house")
        assert turn == 1 or recap.before.sides[0].aember == recaps[turn - 1].after.sides[0].aember


def test_the_bot_waits_while_a_cards_page_is_open():
    board = table().board
    while not board.match.on_show:
        step(board)
    Page(board).click("visit", to=f"card/{board.match.on_show[0].id}")
    assert (board.visited is not None, board.delay) == (True, None)


def test_a_card_that_another_plays_is_told_before_what_it_does():
    game = kf.scenario(hand=["Wild Wormhole"], deck=["Virtuous Works"], house="logos")
    game.play("Wild Wormhole")
    assert any("play Virtuous Works" in each.text for each in latest_move(game.moment))
