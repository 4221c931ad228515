"""Facts about a card: what is on it, and where it is. Of several copies, the highest value counts."""

from __future__ import annotations

from collections.abc import Callable

from kf_widgets.engine import stats
from kf_widgets.engine.cards import Card
from kf_widgets.engine.sides import Zone
from kf_widgets.engine.state import State
from kf_widgets.scripts.facts.players import seat_of
from kf_widgets.scripts.spelling import call
from kf_widgets.scripts.statements import SEATS, Fact, Value, Who
from kf_widgets.scripts.story import Story


def _of_card(name: str, card: str, who: Who | None, read: Callable[[Story, Card], int], python: str = "") -> Fact:
    """In `python`, `{}` stands for the card."""

    def highest(story: Story) -> int:
        return max(read(story, each) for each in story.stays(card, SEATS[who]))

    return Fact(name, highest, [card], who, python=(lambda: python.format(call("game.find", card))) if python else None)


def _shown(name: str, card: str, who: Who | None, attribute: str) -> Fact:
    """An attribute of the card as `game.find` gives it."""
    return _of_card(name, card, who, lambda story, each: getattr(story.view(each), attribute), f"{{}}.{attribute}")


def damage_on(card: str, who: Who | None = None) -> Fact:
    return _shown("damage_on", card, who, "damage")


def aember_on(card: str, who: Who | None = None) -> Fact:
    return _shown("aember_on", card, who, "aember")


def power_of(card: str, who: Who | None = None) -> Fact:
    return _shown("power_of", card, who, "power")


def armor_of(card: str, who: Who | None = None) -> Fact:
    return _shown("armor_of", card, who, "armor")


def armor_left(card: str, who: Who | None = None) -> Fact:
    return _shown("armor_left", card, who, "armor_left")


def house_of(card: str, who: Who | None = None) -> Fact:
    return _shown("house_of", card, who, "house")


def is_stunned(card: str, who: Who | None = None) -> Fact:
    return _shown("is_stunned", card, who, "stunned")


def is_exhausted(card: str, who: Who | None = None) -> Fact:
    return _shown("is_exhausted", card, who, "exhausted")


def is_ready(card: str, who: Who | None = None) -> Fact:
    def ready(story: Story, each: Card) -> bool:
        return each in story.state.in_play and not story.view(each).exhausted

    return _of_card("is_ready", card, who, ready, "not {}.exhausted")


def in_play(card: str, who: Who | None = None) -> Fact:
    return _of_card("in_play", card, who, lambda story, each: _place(story.state, each) == "in_play")


def on_flank(card: str, who: Who | None = None) -> Fact:
    def flanking(story: Story, each: Card) -> bool:
        return each in story.state.in_play and stats.on_flank(story.state, each)

    return _of_card("on_flank", card, who, flanking)


def _place(state: State, card: Card) -> str:
    return "in_play" if card in state.in_play else state.place[card][1]


def place_of(card: str, who: Who | None = None) -> Fact:
    """One of "in_play", "hand", "discard", "archives" and "deck"."""

    def place(story: Story) -> str:
        return _place(story.state, story.stays(card, SEATS[who])[0])

    return Fact("place_of", place, [card], who, choices=("in_play", "hand", "discard", "archives", "deck"))


class _Presence(Fact):
    def code_of(self, value: Value) -> str:
        return self.code() if value else " not in ".join(self.code().rsplit(" in ", 1))


def is_in(card: str, pile: Zone, whose: Who = "you") -> Fact:
    """Whether the card, whoever owns it, is in that player's pile or row."""

    def is_there(story: Story) -> bool:
        return any(story.state.place[each] == (seat_of(whose), pile) for each in story.stays(card))

    def python() -> str:
        return f"{call('game.find', card)} in {whose}.{pile}"

    return _Presence(f"in_{pile}", is_there, [card], whose, python=python)


def are_neighbors(card: str, other: str) -> Fact:
    def touching(story: Story) -> bool:
        here = [each for each in story.stays(card) if each in story.state.in_play]
        return any(beside in story.stays(other) for each in here for beside in stats.neighbors(story.state, each))

    return Fact("are_neighbors", touching, [card, other])


def attached(upgrade: str, creature: str) -> Fact:
    def is_on(story: Story) -> bool:
        return any(story.state.holder.get(each) in story.stays(creature) for each in story.stays(upgrade))

    return Fact("attached", is_on, [upgrade, creature])


def survivors(card: str, other: str) -> Fact:
    """Which are in play: "first", "second", "both" or "neither"."""
    first, second = in_play(card), in_play(other)

    def left_standing(story: Story) -> str:
        return ("neither", "second", "first", "both")[2 * first.holds(story) + second.holds(story)]

    return Fact("survivors", left_standing, [card, other], choices=("first", "second", "both", "neither"))


def _marked(name: str, card: str, who: Who | None, token: str) -> Fact:
    return _of_card(name, card, who, lambda story, each: story.view(each).count(token), f'{{}}.count("{token}")')


def is_warded(card: str, who: Who | None = None) -> Fact:
    return _marked("is_warded", card, who, "warded")


def is_enraged(card: str, who: Who | None = None) -> Fact:
    return _marked("is_enraged", card, who, "enraged")


def power_counters_on(card: str, who: Who | None = None) -> Fact:
    return _shown("power_counters_on", card, who, "power_counters")
