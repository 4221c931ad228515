"""How a game, a card, a rule and a lesson display themselves in a notebook."""

from __future__ import annotations

from typing import Any
from weakref import WeakValueDictionary

from kf_widgets.asking.answers import Answers
from kf_widgets.decks.deck import Deck
from kf_widgets.game.game import Game
from kf_widgets.game.reference import CardFacts
from kf_widgets.lab.outcomes import Outcomes
from kf_widgets.lessons.kinds import Lesson
from kf_widgets.rulings import Ruling, Rulings
from kf_widgets.text.rules import Rule
from kf_widgets.widgets.ask.ask_page import AskPage
from kf_widgets.widgets.board.board import Board
from kf_widgets.widgets.cards.card_widget import CardWidget
from kf_widgets.widgets.course.guided_game_board import board_for
from kf_widgets.widgets.decks.deck_page import DeckPage
from kf_widgets.widgets.lab.outcomes_view import OutcomesPage
from kf_widgets.widgets.rules.rule_page import RulePage
from kf_widgets.widgets.rules.ruling_board import RulingBoard

# By the game's id(). A board keeps its game alive, so the id can't pass to another game while the entry stands.
_boards: WeakValueDictionary[int, Board] = WeakValueDictionary()


def board_of(game: Game) -> Board:
    """The board that shows wherever this game is displayed."""
    board = _boards.get(id(game))
    if board is None or board.game is not game:
        board = _boards[id(game)] = Board(game, game.seating.viewer, game.seating.reveal)
    return board


def game_bundle(game: Game) -> Any:
    """For `Game._repr_mimebundle_`: a live board, and the position as text."""
    return board_of(game)._repr_mimebundle_()


def deck_bundle(deck: Deck) -> Any:
    return DeckPage(deck)._repr_mimebundle_()


def card_bundle(card: CardFacts) -> Any:
    """For `CardFacts._repr_mimebundle_`."""
    return CardWidget(card)._repr_mimebundle_()


def lesson_bundle(lesson: Lesson) -> Any:
    return board_for(lesson)._repr_mimebundle_()


def rule_bundle(rule: Rule) -> Any:
    return RulePage(rule)._repr_mimebundle_()


def ruling_bundle(ruling: Ruling) -> Any:
    return RulingBoard(ruling)._repr_mimebundle_()


def rulings_bundle(_rulings: Rulings) -> Any:
    return AskPage()._repr_mimebundle_()


def answers_bundle(answers: Answers) -> Any:
    return AskPage(answers)._repr_mimebundle_()


def outcomes_bundle(outcomes: Outcomes) -> Any:
    return OutcomesPage(outcomes)._repr_mimebundle_()
