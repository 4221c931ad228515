"""One box for any question. While it is empty, the page lists examples and all the rulings."""

from __future__ import annotations

from collections.abc import Iterator

from kf_widgets.asking.answering import answer, preparing_answers
from kf_widgets.asking.answers import Answers
from kf_widgets.game.card_search import preparing_descriptions
from kf_widgets.rulings import RULINGS
from kf_widgets.rulings.themes import THEMES
from kf_widgets.text.language import say, settings
from kf_widgets.text.search import LONGEST_SEARCH, words_of
from kf_widgets.widgets.ask.answer_parts import found_parts
from kf_widgets.widgets.base.address import asked
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.base.linking import link_to, text_as_sent
from kf_widgets.widgets.base.work import Preparation
from kf_widgets.widgets.cards.links import ruling_links
from kf_widgets.widgets.cards.reference_page import SearchPage

WORDS = ("label", "hint", "try", "glossary", "other_words", "empty_lab")
WORDS_OF_ANSWERS = ("play", "card_page", "named", "to_lab", "others")
WORDS_ELSEWHERE = {
    "no_text": "card_page.no_text",
    "try_card": "card_page.lab",
    "fight": "ask.fight.label",
    "log": "ask.fight.log",
}


def example_questions() -> list[str]:
    return say("ask.page.examples").splitlines()


def _preparing() -> Iterator[object]:
    yield from preparing_answers()
    # A search for one word has indexes of its own.
    yield found_parts(answer("taunt"))
    yield from preparing_descriptions()


class AskPage(SearchPage):
    """A question that a cell has asked stays out of the address, since a notebook may have many."""

    def __init__(self, answers: Answers | None = None) -> None:
        question = "" if answers is None else answers.question
        self._given, self._in_address = answers, not question
        self.searched = question or text_as_sent(asked("ask") or "")
        self._latest: dict[tuple[str, str], Parts] = {}
        if answers is not None and question:
            self._latest[question, settings.language] = found_parts(answers)
        self._preparation = Preparation(_preparing)
        super().__init__(_module="ask.js")

    def _place(self) -> dict[str, str]:
        return {"ask": self.searched} if self._in_address else {}

    def describe(self) -> Parts:
        words = {name: say(f"ask.page.{name}") for name in WORDS + WORDS_OF_ANSWERS}
        words |= {name: say(key) for name, key in WORDS_ELSEWHERE.items()}
        link = link_to("ask", ask=self.searched.strip()) if len(self.searched) <= LONGEST_SEARCH else {}
        return super().describe() | {
            **link,
            "words": words,
            "examples": example_questions(),
            "themes": [{"title": say(f"rulings.theme.{x}"), "rulings": ruling_links(y)} for x, y in THEMES.items()],
            "found": self._found() if words_of(self.searched) else None,
        }

    def _found(self) -> Parts:
        """Every message redraws the page, and most leave the question as it was."""
        key = self.searched, settings.language
        if key not in self._latest:
            self._latest = {key: found_parts(answer(self.searched))}
        return self._latest[key]

    def __repr__(self) -> str:
        return repr(RULINGS if self._given is None else self._given)
