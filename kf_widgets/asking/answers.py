"""What a question gets: rules, rulings and cards, each in its own stored words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, overload

from kf_widgets.asking.fight import Matchup
from kf_widgets.game.reference import CARDS
from kf_widgets.lab.gathering import NamedCard
from kf_widgets.rulings import RULINGS
from kf_widgets.text.language import say
from kf_widgets.text.rules import RULEBOOK, RULES, errata_of

Kind = Literal["rule", "ruling", "card"]

# Those after the first are listed by their titles.
_IN_TEXT_FORM = 4


@dataclass(frozen=True, repr=False)
class Answer:
    """A rule, a ruling or a card. Its words are in the current language."""

    kind: Kind
    id: str

    @property
    def title(self) -> str:
        if self.kind == "card":
            return CARDS[self.id].title
        return RULES[self.id].title if self.kind == "rule" else RULINGS[self.id].title

    @property
    def text(self) -> str:
        if self.kind == "card":
            return CARDS[self.id].text
        if self.kind == "rule":
            return RULES[self.id].text
        return f"{RULINGS[self.id].question} {RULINGS[self.id].words('verdict')}"

    @property
    def rules(self) -> tuple[str, ...]:
        """The ids of the rules behind it, the main one first. A card's are its errata."""
        if self.kind == "card":
            return tuple(rule.id for rule in errata_of(self.id))
        return (self.id,) if self.kind == "rule" else tuple(RULINGS[self.id].rules)

    @property
    def source(self) -> str:
        if self.kind == "card":
            return say("ask.source.card")
        if self.kind == "ruling":
            return RULINGS[self.id].source
        return say("ask.source.term") if RULES[self.id].is_term else say("ask.source.rule", rulebook=RULEBOOK)

    def __repr__(self) -> str:
        if self.kind == "card":
            return f"{CARDS[self.id]!r}\n{self.source}"
        if self.kind == "ruling":
            caveats = [*RULINGS[self.id].caveats.values()]
        else:
            caveats = [say("glossary.inferred_means")] if RULES[self.id].inferred else []
        return "\n".join([f"{self.title} [{', '.join(self.rules)}]", self.text, self.source, *caveats])


@dataclass(frozen=True, repr=False)
class Answers(Sequence[Answer]):
    """The best first, and none if the question has no answer here."""

    question: str
    _found: tuple[Answer, ...] = ()
    cards: tuple[str, ...] = ()
    """The ids of the cards that the question names."""
    note: str = ""
    """Why there is no answer, or what the answers leave out."""
    fight: Matchup | None = field(default=None, compare=False)
    """How the fight that it asks about ends, each way round."""
    sides: tuple[Sequence[NamedCard], Sequence[NamedCard]] = field(default=((), ()), compare=False)
    """The named cards as it sets them out: yours, and the opponent's."""

    @overload
    def __getitem__(self, index: int) -> Answer: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Answer]: ...
    def __getitem__(self, index: int | slice) -> Answer | Sequence[Answer]:
        return self._found[index]

    def __len__(self) -> int:
        return len(self._found)

    @property
    def fighters(self) -> tuple[str, str] | None:
        """The ids of the attacker and the defender, if there is a `fight`."""
        return (self.fight.attacks[0].attacker.id, self.fight.attacks[0].defender.id) if self.fight else None

    def _repr_mimebundle_(self, **_: object) -> object:
        from kf_widgets.widgets import display

        return display.answers_bundle(self)

    def __repr__(self) -> str:
        first, rest = ([self.fight], self[:]) if self.fight else (self[:1], self[1:])
        lines = [self.note, *map(repr, first)]
        if others := [f'  {each.title} kf.{each.kind}("{each.id}")' for each in rest[: _IN_TEXT_FORM - 1]]:
            lines += [say("ask.others"), *others]
        return "\n".join(filter(None, lines))
