"""Facts that the engine can tell about a story. A goal is a fact that must be true; a prediction asks for one.

Compare numbers (`aember() >= 6`, `.equals(1)`), and combine with `&`, `|` and `~`. A card is named by its title; add
`who="you"` or `who="opponent"` where both players own one.
"""

from __future__ import annotations

import difflib
import operator
from collections.abc import Callable, Sequence
from typing import Literal, NoReturn

from kf_widgets.engine import stats
from kf_widgets.engine.cards import Card
from kf_widgets.engine.state import State, Zone
from kf_widgets.lessons.story import Story
from kf_widgets.text.catalogue import FALLBACK, section
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened, title

Value = bool | int | str
Who = Literal["you", "opponent"]
SEATS: dict[Who | None, int | None] = {"you": 0, "opponent": 1, None: None}


class Fact:
    """`name` is its entry in `facts.toml`, which words it as a question and as a result."""

    def __init__(
        self,
        name: str,
        of: Callable[[Story], Value],
        cards: Sequence[str] = (),
        who: Who | None = None,
        choices: Sequence[str] = (),
    ) -> None:
        _check_who(who)
        self.name = name
        self.of = of
        self.cards = cards
        self.who = who
        self.choices = choices

    def words(self, part: str, story: Story) -> str:
        titles = [title(story.copies(card, SEATS[self.who])[0]) for card in self.cards]
        named = dict(zip(("card", "other"), titles, strict=False))
        return say(f"facts.{self.name}.{part}", you=self.who != "opponent", **named)

    def label(self, value: Value, story: Story) -> str:
        if isinstance(value, bool):
            return say(f"words.answer.{'yes' if value else 'no'}")
        return self.words(value, story) if isinstance(value, str) else str(value)

    def _goal(self, met: Callable[[Story], bool], *others: Fact) -> Fact:
        return Fact("goal", met, [card for fact in (self, *others) for card in fact.cards])

    def _compare(self, how: Callable[[int, int], bool], number: int) -> Fact:
        if not isinstance(number, int):
            raise KeyForgeError(say("teaching.brackets"))
        return self._goal(lambda story: how(int(self.of(story)), number))

    def equals(self, value: Value) -> Fact:
        return self._goal(lambda story: self.of(story) == value)

    def __ge__(self, number: int) -> Fact:
        return self._compare(operator.ge, number)

    def __le__(self, number: int) -> Fact:
        return self._compare(operator.le, number)

    def __gt__(self, number: int) -> Fact:
        return self._compare(operator.gt, number)

    def __lt__(self, number: int) -> Fact:
        return self._compare(operator.lt, number)

    def __and__(self, other: Fact) -> Fact:
        return self._goal(lambda story: bool(self.of(story) and other.of(story)), _fact(other))

    def __or__(self, other: Fact) -> Fact:
        return self._goal(lambda story: bool(self.of(story) or other.of(story)), _fact(other))

    def __invert__(self) -> Fact:
        return self._goal(lambda story: not self.of(story))

    def __rand__(self, other: object) -> NoReturn:
        raise KeyForgeError(say("teaching.brackets"))

    __ror__ = __rand__

    def __bool__(self) -> NoReturn:
        """`a and b` would silently mean `b`."""
        raise KeyForgeError(say("teaching.brackets"))


def _fact(value: object) -> Fact:
    if not isinstance(value, Fact):
        raise KeyForgeError(say("teaching.brackets"))
    return value


def _check_who(who: object) -> None:
    if who not in tuple(SEATS):
        raise KeyForgeError(say("teaching.who", who=shortened(repr(who))))


def _of_player(name: str, who: Who, read: Callable[[Story, int], Value]) -> Fact:
    return Fact(name, lambda story: read(story, int(who == "opponent")), who=who)


def aember(who: Who = "you") -> Fact:
    return _of_player("aember", who, lambda story, seat: story.state.sides[seat].aember)


def keys(who: Who = "you") -> Fact:
    return _of_player("keys", who, lambda story, seat: story.state.sides[seat].keys)


def chains(who: Who = "you") -> Fact:
    return _of_player("chains", who, lambda story, seat: story.state.sides[seat].chains)


def hand_size(who: Who = "you") -> Fact:
    return _of_player("hand_size", who, lambda story, seat: len(story.state.sides[seat].hand))


def creatures(who: Who = "you") -> Fact:
    return _of_player("creatures", who, lambda story, seat: len(story.state.sides[seat].battleline))


def at_check(who: Who = "you") -> Fact:
    return _of_player("at_check", who, lambda story, seat: stats.at_check(story.state, seat))


def cards_drawn(who: Who = "you") -> Fact:
    def drawn(story: Story, seat: int) -> int:
        return sum(event.amount for event in story.events if event.kind == "drew" and event.player == seat)

    return _of_player("cards_drawn", who, drawn)


def _of_card(name: str, card: str, who: Who | None, read: Callable[[State, Card], int]) -> Fact:
    """Of several copies, the highest value counts."""
    return Fact(
        name, lambda story: max(read(story.state, each) for each in story.copies(card, SEATS[who])), [card], who
    )


def damage_on(card: str, who: Who | None = None) -> Fact:
    return _of_card("damage_on", card, who, lambda state, each: state.damage.get(each, 0))


def aember_on(card: str, who: Who | None = None) -> Fact:
    return _of_card("aember_on", card, who, lambda state, each: state.aember.get(each, 0))


def power_of(card: str, who: Who | None = None) -> Fact:
    return _of_card("power_of", card, who, stats.power)


def armor_of(card: str, who: Who | None = None) -> Fact:
    return _of_card("armor_of", card, who, stats.armor)


def in_play(card: str, who: Who | None = None) -> Fact:
    return _of_card("in_play", card, who, lambda state, each: each in state.in_play)


def is_ready(card: str, who: Who | None = None) -> Fact:
    return _of_card("is_ready", card, who, lambda state, each: each in state.in_play and each not in state.exhausted)


def is_stunned(card: str, who: Who | None = None) -> Fact:
    return _of_card("is_stunned", card, who, lambda state, each: each in state.stunned)


def on_flank(card: str, who: Who | None = None) -> Fact:
    return _of_card("on_flank", card, who, lambda state, each: each in state.in_play and stats.on_flank(state, each))


def _events(story: Story, kind: str, card: str | None, who: Who | None) -> list[int]:
    """The amounts of the events of a kind: about that card if one is named, and otherwise of that player."""
    events = [event for event in story.events if event.kind == kind]
    if card is None:
        return [event.amount for event in events if SEATS[who] in (None, event.player)]
    copies = story.copies(card, SEATS[who])
    return [event.amount for event in events if any(each in copies for each in event.cards)]


def damage_taken(card: str, who: Who | None = None) -> Fact:
    """Damage that got through to the card, even if it has since been destroyed."""
    return Fact("damage_taken", lambda story: sum(_events(story, "damaged", card, who)), [card], who)


def destroyed(card: str, who: Who | None = None) -> Fact:
    return Fact("destroyed", lambda story: bool(_events(story, "destroyed", card, who)), [card], who)


def happened(kind: str, card: str | None = None, who: Who | None = None) -> Fact:
    """How many events of a kind there were, such as "played", "reaped", "attacked" or "check". For goals only."""
    kinds = [key.removeprefix("log.") for key in section("log", FALLBACK)]
    if kind not in kinds:
        nearest = ", ".join(difflib.get_close_matches(shortened(kind), kinds, cutoff=0))
        raise KeyForgeError(say("teaching.unknown_event", name=shortened(kind), nearest=nearest))
    return Fact("goal", lambda story: len(_events(story, kind, card, who)), [card] if card else [], who)


def turn_ended() -> Fact:
    return happened("readied_all", who="you") >= 1


def your_turn() -> Fact:
    return Fact("your_turn", lambda story: story.state.active == 0)


def allowed() -> Fact:
    """Whether the rules allow all of the script."""
    return Fact("allowed", lambda story: story.refusal is None)


def are_neighbors(card: str, other: str) -> Fact:
    def touching(story: Story) -> bool:
        here = [each for each in story.copies(card) if each in story.state.in_play]
        return any(beside in story.copies(other) for each in here for beside in stats.neighbors(story.state, each))

    return Fact("are_neighbors", touching, [card, other])


def attached(upgrade: str, creature: str) -> Fact:
    def is_on(story: Story) -> bool:
        return any(story.state.holder.get(each) in story.copies(creature) for each in story.copies(upgrade))

    return Fact("attached", is_on, [upgrade, creature])


def survivors(card: str, other: str) -> Fact:
    """ "both", "first", "second" or "neither"."""
    choices = ("neither", "second", "first", "both")
    first, second = in_play(card), in_play(other)
    return Fact(
        "survivors",
        lambda story: choices[2 * bool(first.of(story)) + bool(second.of(story))],
        [card, other],
        choices=("first", "second", "both", "neither"),
    )


def place_of(card: str, who: Who | None = None) -> Fact:
    """ "in_play", "hand", "discard", "archives" or "deck"."""
    piles: tuple[Zone, ...] = ("hand", "discard", "archives", "deck")

    def place(story: Story) -> str:
        copy = story.copies(card, SEATS[who])[0]
        return "in_play" if copy in story.state.in_play else story.state.place[copy][1]

    return Fact("place_of", place, [card], who, ("in_play", *piles))
