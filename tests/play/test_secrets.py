import json

import pytest

import kf_widgets as kf
from kf_widgets.bots import BeginnerBot, play_on
from kf_widgets.bots.redealing import redealt
from kf_widgets.engine.history import Moment
from tests.play.tables import DECKS, board_at, step, table
from tests.widgets.page import Page


@pytest.mark.parametrize("opponent", ["searcher", "person"])
@pytest.mark.parametrize("turns", [4, 8])
def test_other_hidden_cards_change_neither_a_hint_nor_the_log_nor_what_the_browser_is_sent(opponent, turns):
    real = play_on(kf.Game(*DECKS, 3, first=0).moment, [BeginnerBot()] * 2, turns)
    worlds = [Moment(redealt(real, 0, seed).state) for seed in (1, 2)]
    assert worlds[0].state.sides[1].hand != worlds[1].state.sides[1].hand
    seen = []
    for world in worlds:
        board = board_at(world, opponent)
        page = Page(board)
        first = json.dumps(page.parts)
        for button in ("hint", "do_it", "hint"):
            board.press(button)
        assert page.log
        assert "hint" in [each["tone"] for each in page.parts["guide"]["paragraphs"]]
        seen.append((first, page.received[1:], board.game.log_for(0)))
    assert seen[0] == seen[1]


def test_no_hand_is_sent_until_its_player_is_ready():
    board = table("person").board
    page, covers = Page(board), 0
    while board.game.moment.state.turn < 4:
        if board.match.covered:
            covers += 1
            hands = [side.hand for side in board.game.moment.state.sides]
            assert not [card for hand in hands for card in hand if f"card/{card.handle}" in page.parts]
            assert not [line for line in page.log if "cards: " in line]
            coming = hands[board.game.active_player]
            assert not [card for card in coming if f'"card/{card.handle}": ' in "".join(page.received)]
            board.press("ready")
            assert all(f"card/{card.handle}" in page.parts for card in coming)
        else:
            page.received.clear()
            step(board)
    assert covers == 5  # two mulligans and three turns
