"""The calls that open a page or move progress. Each imports on first use, so playing games loads no widget."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from kf_widgets.decks.deck import Deck
from kf_widgets.game.entries import Entries
from kf_widgets.game.game import Game
from kf_widgets.lessons.course import EXERCISES
from kf_widgets.rulings import RULINGS

if TYPE_CHECKING:
    from pathlib import Path

    from kf_widgets.asking.answers import Answers
    from kf_widgets.bots.simulation import Simulation
    from kf_widgets.storage.paths import PathLike
    from kf_widgets.widgets.cards.card_browser import CardBrowser
    from kf_widgets.widgets.course.course_map import CourseMap
    from kf_widgets.widgets.course.guided_game_board import GuidedGameBoard
    from kf_widgets.widgets.course.lesson_board import LessonBoard
    from kf_widgets.widgets.course.review_board import ReviewBoard
    from kf_widgets.widgets.decks.deck_page import DeckPage
    from kf_widgets.widgets.kitchen.teaching_plan import TeachingPlan
    from kf_widgets.widgets.kitchen.tour_board import TourBoard
    from kf_widgets.widgets.lab.fight_grid import FightGrid
    from kf_widgets.widgets.lab.widget import Lab as LabWidget
    from kf_widgets.widgets.play.table import PlayTable
    from kf_widgets.widgets.puzzles.puzzle_board import PuzzleBoard
    from kf_widgets.widgets.rules.rule_page import RulePage
    from kf_widgets.widgets.rules.ruling_board import RulingBoard
    from kf_widgets.widgets.rules.turn_summary import TurnSummary


def ask(text: str = "") -> Answers:
    """The rules, rulings and cards that answer a question in your own words, the best first. None, if none does."""
    from kf_widgets.asking.answering import answer

    return answer(text)


def exercise(lesson_id: str) -> LessonBoard | GuidedGameBoard | TourBoard:
    """One of the course's exercises, ready to display and play. `kf.EXERCISES` lists their ids."""
    from kf_widgets.widgets.course.guided_game_board import board_for

    return board_for(EXERCISES[lesson_id], leads_on=True)


def puzzle(id: str | None = None) -> PuzzleBoard:
    """A mined puzzle on a board, with your streak and rating: today's, or the one with this id in `kf.PUZZLES`."""
    from kf_widgets.widgets.puzzles.puzzle_board import PuzzleBoard

    return PuzzleBoard(id)


def ruling(slug: str) -> RulingBoard:
    """A question that players ask, on a board: play it, or step through the answer. `kf.RULINGS` lists the slugs."""
    from kf_widgets.widgets.rules.ruling_board import RulingBoard

    return RulingBoard(RULINGS[slug])


def Lab(game: Game | None = None, *, kept: bool = False) -> LabWidget:
    """The rules lab: build a position, play either side, and ask why. With a `game`, it opens a copy of that.

    With `kept`, it is saved at every change, and opens where it was left.

    >>> lab = Lab()
    >>> lab.add("Troll")
    >>> lab.add("Blood of Titans", on="Troll")
    >>> lab.why("Troll", "power").value
    13
    """
    from kf_widgets.widgets.lab.widget import Lab as LabWidget

    return LabWidget(game, kept=kept)


def browse_cards(**filters: str | None) -> CardBrowser:
    """All the cards, to filter by `title` (in any language), `house`, `type`, `keyword`, `trait` and `set`.

    >>> browse_cards(house="Cienie", keyword="poison", set="cota")
    2 cards: Macis Asp, Mooncurser
    """
    from kf_widgets.widgets.cards.card_browser import CardBrowser

    return CardBrowser(**filters)


def fight_table(attackers: Entries, defenders: Entries | None = None) -> FightGrid:
    """Who survives when each of the attackers attacks each of the defenders (by default, the same creatures).

    >>> fight_table(["Sir Marrows"], ["Redlock", "Groke"])[0, 0]
    attacker wins
    """
    from kf_widgets.widgets.lab.fight_grid import FightGrid

    return FightGrid(attackers, defenders)


def my_decks() -> DeckPage:
    """Open a deck file, paste a list or make a random deck, and look through it. `.deck` is the one that is shown."""
    from kf_widgets.widgets.base.address import asked
    from kf_widgets.widgets.deck_picker.deck_parts import kept_deck
    from kf_widgets.widgets.decks.deck_page import DeckPage

    key = asked("deck")
    return DeckPage(kept_deck(key) if key else None, with_picker=True, saved_id=asked("game"))


def play(
    deck: Deck | None = None,
    other_deck: Deck | None = None,
    opponent: object = "beginner",
    *,
    chains: Sequence[int] = (0, 0),
    coach: bool = True,
    seed: int | None = None,
) -> PlayTable:
    """A table for whole games. With both decks given, the game begins at once; otherwise, choose or resume one.

    `opponent` is a bot ("random", "beginner", "searcher" or one of your own), or "person" for two at one screen.
    """
    from kf_widgets.widgets.base.address import asked
    from kf_widgets.widgets.play.table import PlayTable

    return PlayTable(deck, other_deck, opponent, chains, coach, seed, saved_id=asked("game"))


def simulate(
    deck: Deck,
    other_deck: Deck,
    games: int = 200,
    *,
    seed: int | None = None,
    bot: object = "beginner",
    other_bot: object = None,
    chains: Sequence[int] = (0, 0),
    first: int | None = None,
    processes: int | None = None,
) -> Simulation:
    """How often `deck` beats `other_deck` when bots play them: `.win_rate`, its 95% `.interval`, and `.rows`.

    A bot is a name or one of your own, and `bot` plays both decks unless there is an `other_bot`. `first` is the deck
    that begins (0 or 1; by default they take turns). The same `seed` gives the same result, whatever the number of
    `processes` (by default, one for each core). Interrupting it returns the results so far.
    """
    from kf_widgets.bots import simulation

    on_progress = None
    if "IPython" in sys.modules and hasattr(sys.modules["IPython"].get_ipython(), "kernel"):
        from kf_widgets.widgets.play.simulation_bar import SimulationBar

        on_progress = SimulationBar().show_progress
    return simulation.simulate(deck, other_deck, games, seed, bot, processes, on_progress, other_bot, chains, first)


def course_map() -> CourseMap:
    """The chapters of the course, what is done, and where to go on."""
    from kf_widgets.widgets.course.course_map import CourseMap

    return CourseMap()


def review(seed: int | None = None) -> ReviewBoard:
    """Fresh questions on the rules that you have got wrong. The same `seed` and progress give the same questions."""
    from kf_widgets.widgets.course.review_board import ReviewBoard

    return ReviewBoard(seed)


def export_progress(path: PathLike | None = None) -> Path:
    """Save your finished lessons, review and puzzles in a file, by default `keyforge-progress.json`.

    An earlier export is replaced, but no file that holds anything else.
    """
    from kf_widgets.lessons.progress_files import save_progress

    return save_progress(path)


def import_progress(path: PathLike) -> str:
    """Add the progress in a file to yours, and say what was new. Nothing is lost, and doing it twice does no harm."""
    from kf_widgets.transfer.paths import add_progress_from

    return add_progress_from(path)


def export_all(path: PathLike | None = None) -> Path:
    """Save your progress, decks, games, puzzles and lab tables in a file, by default `keyforge-everything.json`.

    The home page opens it, on the site too. A file is replaced only if it is an export with nothing that you lack.
    """
    from kf_widgets.transfer.paths import save_everything

    return save_everything(path)


def import_all(path: PathLike) -> str:
    """Add all that is in an export to what you have, and say what was new. Doing it twice does no harm."""
    from kf_widgets.transfer.paths import add_everything_from

    return add_everything_from(path)


def glossary() -> RulePage:
    """Every rule, with a search box and playable examples."""
    from kf_widgets.widgets.rules.rule_page import glossary_page

    return glossary_page()


def turn_summary() -> TurnSummary:
    """A turn, a fight and the keywords on one printable page."""
    from kf_widgets.widgets.rules.turn_summary import TurnSummary

    return TurnSummary()


def teaching_plan() -> TeachingPlan:
    """An hour of teaching a friend or a club with real cards, on one printable sheet."""
    from kf_widgets.widgets.kitchen.teaching_plan import TeachingPlan

    return TeachingPlan()
