"""The decision that a game is waiting for, and its possible answers."""

from __future__ import annotations

from typing import Any, Literal, NamedTuple

from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import Feature, Named, Trigger
from kf_widgets.engine.records import Question, Spot
from kf_widgets.engine.reordering import distinct_answers
from kf_widgets.engine.situation import Situation
from kf_widgets.engine.visibility import sees
from kf_widgets.engine.vocabulary import SOMETHING_ELSE
from kf_widgets.game.sight import Sight
from kf_widgets.game.table import CardView
from kf_widgets.text.language import say
from kf_widgets.text.names import house_name, title
from kf_widgets.text.prompts import option_label, prompt
from kf_widgets.text.sentences import named_label, trigger_label

OptionKind = Literal["card", "spot", "ability", "house", "number", "word"]
_NAMING: dict[str, Feature] = {"name_name": "name", "name_trait": "trait"}


def _view(moment: Situation, card: Card) -> CardView:
    return Sight(moment.state, moment.state.active, reveal=False).card(card)


class Option(NamedTuple):
    """One answer. `value` is the house, the number or the word, or for a spot its `side` and `slot`."""

    moment: Situation
    number: int
    value: Any

    @property
    def kind(self) -> OptionKind:
        kinds: dict[type, OptionKind] = {Card: "card", Spot: "spot", Trigger: "ability", int: "number"}
        return kinds.get(type(self.value)) or ("house" if self.value in self.moment.state.nameable_houses else "word")

    @property
    def card(self) -> CardView | None:
        """The card to pick, or the one whose ability this is."""
        card = self.value.source.card if isinstance(self.value, Trigger) else self.value
        return _view(self.moment, card) if isinstance(card, Card) else None

    @property
    def word(self) -> str | None:
        """What to type for an answer that is not a card: "left", "yes", "mars"."""
        if isinstance(self.value, Spot):
            line = self.moment.state.sides[self.value.side].battleline
            return {len(line): "right", 0: "left"}.get(self.value.slot)
        return self.value if isinstance(self.value, str) else None

    @property
    def label(self) -> str:
        value = self.value
        if isinstance(value, Card):
            return title(value)
        if isinstance(value, Trigger):
            return self._trigger_label(value)
        if isinstance(value, Spot) and not self.word:
            left, right = self.moment.state.sides[value.side].battleline[value.slot - 1 : value.slot + 1]
            return say("words.answer.between", left=title(left), right=title(right))
        if isinstance(value, int):
            return str(value)
        question = self.moment.question
        if question and question.purpose == "either":
            return option_label(question, self.number)
        if question and question.purpose in _NAMING and value != SOMETHING_ELSE:
            return named_label(Named(_NAMING[question.purpose], value))
        return house_name(value) if self.kind == "house" else say(f"words.answer.{self.word}")

    def _trigger_label(self, trigger: Trigger) -> str:
        """An ability that waits several times is told apart by the card that set it off."""
        state, question, about = self.moment.state, self.moment.question, trigger.event.card
        waiting = question.answers if question else ()
        has_twin = any(each.source == trigger.source and each.event.card is not about for each in waiting)
        if about and has_twin and sees(state, about, state.active):
            return say("prompts.trigger_for", label=trigger_label(trigger), card=title(about))
        return trigger_label(trigger)

    def __repr__(self) -> str:
        return repr(self.card) if self.kind == "card" else f"<{self.label}>"


class Choice(NamedTuple):
    """An open question. Answer it with `game.choose`."""

    moment: Situation
    question: Question

    @property
    def options(self) -> list[Option]:
        """Answers that between them reach every result."""
        moment, answers = self.moment, self.question.answers
        return [Option(moment, number, answers[number]) for number in distinct_answers(moment)]

    @property
    def all_options(self) -> list[Option]:
        """Every allowed answer. It adds to `options` those that only pick the same cards in another order."""
        return [Option(self.moment, number, value) for number, value in enumerate(self.question.answers)]

    @property
    def prompt(self) -> str:
        return prompt(self.question)

    @property
    def purpose(self) -> str:
        return self.question.purpose

    @property
    def rule(self) -> str:
        return self.question.rule

    @property
    def player(self) -> int:
        return self.question.player

    @property
    def source(self) -> CardView | None:
        """The card that asks."""
        return _view(self.moment, self.question.source) if self.question.source else None

    @property
    def picked(self) -> tuple[int, ...]:
        """The handles of the cards already picked, where several are wanted."""
        return tuple(card.handle for card in self.question.picked)

    @property
    def shown(self) -> list[CardView]:
        """The hidden cards that the player has just looked at, unless the question is about the table."""
        state = self.moment.state
        if any(
            isinstance(each, Spot) or (isinstance(each, Card) and each in state.in_play)
            for each in self.question.answers
        ):
            return []
        piles = (
            side.deck + side.archives + (() if seat == self.player else side.hand)
            for seat, side in enumerate(state.sides)
        )
        return [_view(self.moment, card) for pile in piles for card in pile if state.looked_at.get(card) == self.player]

    def __repr__(self) -> str:
        return say("errors.options", prompt=self.prompt, options="; ".join(each.label for each in self.all_options))


def choice_at(moment: Situation) -> Choice | None:
    return Choice(moment, moment.question) if moment.question else None
