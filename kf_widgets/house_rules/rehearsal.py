"""Playing a new card on a few tables, so that what fails in play mostly fails as the card is declared."""

from __future__ import annotations

from kf_widgets.game.game import Game
from kf_widgets.game.reference import CardFacts
from kf_widgets.house_rules.guards import Endless, failure
from kf_widgets.lab.trials import tables_for
from kf_widgets.text.errors import KeyForgeError

MOST_ANSWERS = 20


def rehearse(card: CardFacts) -> None:
    try:
        for table in tables_for(card, pools=[(7, 4)]):
            if not table.why_not("play", card.id):
                table.play(card.id)
            if _answered(table):
                _play_on(table, card)
    except KeyForgeError:
        raise
    except Exception as error:
        raise failure(card.title, error) from error


def _play_on(table: Game, card: CardFacts) -> None:
    """Past the opponent's turn, by when the card is ready, and then each move of the card's house in turn."""
    for _ in table.players:
        if table.winner is None and table.step == "main":
            table.end_turn()
        if _answered(table) and table.step == "house":
            moves = table.legal_moves()
            table.do(next((move for move in moves if move.house == card.house), moves[0]))
        if not _answered(table):
            return
    for move in table.legal_moves():
        game = table.fork()
        game.do(move)
        _answered(game)


def _answered(game: Game) -> bool:
    """Give the first answer to each question, and put all that happens into words."""
    for _ in range(MOST_ANSWERS):
        if not game.choice:
            break
        repr(game.choice)
        game.choose(game.choice.options[0])
    if any(event.kind == "loop_broken" for event in game.moment.events):
        raise Endless
    repr(game)
    return not game.choice
