"""A ruling as data: a position, moves with claims between them, and a variation. Its words are in the catalogue."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from kf_widgets.cards.sets import is_later
from kf_widgets.game.game import Game
from kf_widgets.game.scenario import scenario
from kf_widgets.scripts.moves import ScriptedMove
from kf_widgets.scripts.spelling import call, card_ids, cards_in
from kf_widgets.scripts.statements import Fact
from kf_widgets.scripts.story import Story
from kf_widgets.text.catalogue import FALLBACK, render
from kf_widgets.text.language import say
from kf_widgets.text.names import quoted
from kf_widgets.text.rules import RULEBOOK, RULES

# Moves, with statements between them that claim how things stand there.
Script = Sequence[ScriptedMove | Fact]


class Citation(NamedTuple):
    """Headings in one part of the rulebook. They stay in English, as the rulebook is."""

    part: str
    headings: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.part}, {', '.join(map(quoted, self.headings))}"


def glossary(*headings: str) -> Citation:
    return Citation("Glossary", headings)


def faq(*headings: str) -> Citation:
    return Citation("General FAQ", headings)


def card_faq(*headings: str) -> Citation:
    return Citation("Card-Specific FAQ", headings)


def turn_sequence(*headings: str) -> Citation:
    return Citation("Turn Sequence", headings)


class Stop(NamedTuple):
    """A move, or None for the start; whether it was yours; the game and its story just after it; and the claims."""

    move: ScriptedMove | None
    yours: bool
    game: Game
    story: Story
    claims: list[Fact]

    def words(self) -> str:
        if self.move is None:
            return ""
        return self.move.words() if self.yours else say("rulings.by_opponent", move=self.move.words())


@dataclass(frozen=True)
class Case:
    """A position, in the words of `kf.scenario`, and what is done and claimed there."""

    position: Mapping[str, Any]
    script: Script

    def start(self) -> Game:
        return scenario(**self.position)

    def stops(self) -> list[Stop]:
        """Play the script on the engine."""
        start = self.start()
        stops = [Stop(None, True, start, Story(start.moment, start.moment), [])]
        for line in self.script:
            if isinstance(line, ScriptedMove):
                game = stops[-1].game.fork()
                yours = game.active_player == 0
                line.make(game)
                stops.append(Stop(line, yours, game, Story(start.moment, game.moment), []))
            else:
                stops[-1].claims.append(line)
        return stops

    def code(self) -> str:
        """The same as a program, for which `kf` has been imported."""
        lines = [line.code() if isinstance(line, ScriptedMove) else f"assert {line.code()}" for line in self.script]
        names_players = any(re.search(r"\b(you|opponent)\.", line) for line in lines)
        players = ["you, opponent = game.players"] if names_players else []
        return "\n".join([f"game = {call('kf.scenario', **self.position)}", *players, *lines])


@dataclass(frozen=True, repr=False, eq=False)
class Ruling:
    """A question that players ask, and its answer. The words are in the current language; display it for a board."""

    slug: str
    rules: Sequence[str]
    """The ids of the rules behind the answer, the main one first."""
    sources: Sequence[Citation]
    position: Mapping[str, Any]
    script: Script
    change: Mapping[str, Any]
    """The words of the position that the variation replaces."""
    then: Script
    stated: Sequence[str] = ()
    """Rules that are partly inferred, but whose part in this answer the source states outright."""
    also_about: Sequence[str] = ()
    """Cards that the answer holds for, though the question doesn't name them."""

    @property
    def case(self) -> Case:
        return Case(self.position, self.script)

    @property
    def variation(self) -> Case:
        return Case({**self.position, **self.change}, self.then)

    def words(self, part: str) -> str:
        """The "title", "question", "verdict" or "reason", or the variation's "change" or "result"."""
        return say(f"rulings.on.{self.slug}.{part}")

    @property
    def title(self) -> str:
        return self.words("title")

    @property
    def question(self) -> str:
        return self.words("question")

    @property
    def answer(self) -> str:
        return f"{self.words('verdict')} {self.words('reason')}"

    @property
    def source(self) -> str:
        return say("rulings.source", rulebook=RULEBOOK, sections="; ".join(map(str, self.sources)))

    @property
    def caveats(self) -> dict[str, str]:
        """A sentence for each erratum and each inferred rule that the answer rests on, by the rule's id."""
        caveats = {}
        for rule in map(RULES.__getitem__, self.rules):
            if rule.id.startswith("errata."):
                caveats[rule.id] = say("rulings.erratum", text=rule.text)
            elif rule.inferred and rule.id not in self.stated:
                caveats[rule.id] = say("rulings.inferred", title=quoted(rule.title))
        return caveats

    @cached_property
    def about(self) -> frozenset[str]:
        """The ids of the cards that the question is about."""
        asked = " ".join(render(f"rulings.on.{self.slug}.{part}", FALLBACK, {}) for part in ("title", "question"))
        named = {card for name, card in card_ids().items() if name in asked}
        return frozenset(named.intersection(cards_in(self.position)).union(cards_in(self.also_about)))

    @cached_property
    def cards(self) -> frozenset[str]:
        """The ids of all the cards involved, those that only make up the position too."""
        return self.about.union(cards_in([self.position, self.change]))

    @property
    def later(self) -> bool:
        """It is about a card or a rule that the first two sets don't have."""
        return any(map(is_later, self.about)) or any(RULES[rule].later for rule in self.rules)

    def _repr_mimebundle_(self, **_: object) -> object:
        from kf_widgets.widgets import display

        return display.ruling_bundle(self)

    def __repr__(self) -> str:
        return "\n".join(
            [f"{self.title} [{self.slug}]", self.question, self.answer, self.source, *self.caveats.values()]
        )
