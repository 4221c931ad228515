"""Facts about what may be done next: the moves that the rules forbid, and the answers that a question offers."""

from __future__ import annotations

from kf_widgets.game.choice import Option
from kf_widgets.game.reasons import Reason
from kf_widgets.scripts.moves import ScriptedMove
from kf_widgets.scripts.spelling import call, card_ids, english_title, literal
from kf_widgets.scripts.statements import Fact, Value
from kf_widgets.scripts.story import Story
from kf_widgets.text.language import say
from kf_widgets.text.names import separated, without_stop
from kf_widgets.text.rules import RULES

# What `why_not` calls the moves whose methods have other names.
KINDS = {"choose_house": "house", "end_turn": "end", "raise_tide": "tide", "prophesy": "prophecy"}


class _RuleAgainst(Fact):
    def __init__(self, move: ScriptedMove) -> None:
        super().__init__("rule_against", lambda story: next((each.rule for each in self._reasons(story)), None))
        self._move = move
        self._kind = KINDS.get(move.method, move.method)

    def _reasons(self, story: Story) -> list[Reason]:
        return story.game(reveal=True).why_not(self._kind, *map(str, self._move.arguments))

    def claim_of(self, value: Value, story: Story) -> str:
        if not isinstance(value, str):
            return say("facts.rule_against.none", move=self._move.words())
        reason = next((each.text for each in self._reasons(story) if each.rule == value), RULES[value].text)
        return say("facts.rule_against.equals", move=self._move.words(), reason=reason)

    def code_of(self, value: Value) -> str:
        asked = call("game.why_not", self._kind, *self._move.arguments)
        return f"{asked}[0].rule == {literal(value)}" if value else f"not {asked}"


def is_legal(move: ScriptedMove) -> Fact:
    return _RuleAgainst(move).equals(None)


def is_forbidden(move: ScriptedMove, by: str) -> Fact:
    """`by` is the id of the first rule that forbids it."""
    return _RuleAgainst(move).equals(by)


def _options(story: Story) -> list[Option]:
    choice = story.game(reveal=True).choice
    return choice.all_options if choice else []


class _Offer(Fact):
    def __init__(self, expected: list[int | str]) -> None:
        cards = [each in card_ids() for each in expected]
        mixed = "option.card.title if option.card else option.value"
        read = "option.card.title" if all(cards) else mixed if any(cards) else "option.value"
        super().__init__(
            "offers",
            lambda story: [english_title(each.card.id) if each.card else each.value for each in _options(story)],
            python=lambda: f"[{read} for option in game.choice.all_options]",
        )

    def label(self, value: Value, story: Story) -> str:
        """The question's own labels say more, such as which of two copies is meant."""
        if value == self.of(story):
            return separated((without_stop(each.label) for each in _options(story)), "; ")
        return super().label(value, story)


def offers(*answers: int | str) -> Fact:
    """That these are all the answers to the open question. A card, or its ability, is named by its English title."""
    return _Offer([*answers]).equals([*answers])
