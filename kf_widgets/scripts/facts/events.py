"""Facts about what happened along the way, which the table at the end doesn't show."""

from __future__ import annotations

import difflib
from collections.abc import Callable

from kf_widgets.scripts.statements import SEATS, Fact, Who
from kf_widgets.scripts.story import Story
from kf_widgets.text.catalogue import FALLBACK, section
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened


def _amounts(story: Story, kind: str, card: str | None, who: Who | None) -> list[int]:
    """The amounts of the events of a kind: about that card if one is named, and otherwise of that player."""
    events = [event for event in story.events if event.kind == kind]
    if card is None:
        return [event.amount for event in events if SEATS[who] in (None, event.player)]
    copies = story.copies(card, SEATS[who])
    return [event.amount for event in events if any(each in copies for each in event.cards)]


def _of_events(name: str, kind: str, tally: Callable[[list[int]], int], card: str | None, who: Who | None) -> Fact:
    return Fact(name, lambda story: tally(_amounts(story, kind, card, who)), [card] if card else [], who, kinds=[kind])


def cards_drawn(who: Who = "you") -> Fact:
    return _of_events("cards_drawn", "drew", sum, None, who)


def damage_taken(card: str, who: Who | None = None) -> Fact:
    """Damage that got through to the card, even if it has since been destroyed."""
    return _of_events("damage_taken", "damaged", sum, card, who)


def destroyed(card: str, who: Who | None = None) -> Fact:
    return _of_events("destroyed", "destroyed", bool, card, who)


def happened(kind: str, card: str | None = None, who: Who | None = None) -> Fact:
    """How many events of a kind there were, such as "played", "reaped", "attacked" or "check". For goals only."""
    kinds = [key.removeprefix("log.") for key in section("log", FALLBACK)]
    if kind not in kinds:
        nearest = ", ".join(difflib.get_close_matches(shortened(kind), kinds, cutoff=0))
        raise KeyForgeError(say("teaching.unknown_event", name=shortened(kind), nearest=nearest))
    return _of_events("happened", kind, len, card, who)


def turn_ended() -> Fact:
    """If every exhausted card stays so, as with entrench, nothing is readied, and only the next turn tells."""
    signs = happened("readied_all", who="you"), happened("turn_began", who="opponent")
    kinds = (kind for sign in signs for kind in sign.kinds)
    return Fact("happened", lambda story: int(any(sign.holds(story) for sign in signs)), who="you", kinds=kinds) >= 1


def callers_of_check() -> Fact:
    """Who has said "Check!": "you", "opponent", "both" or "neither"."""

    def callers(story: Story) -> str:
        you, opponent = (bool(_amounts(story, "check", None, who)) for who in ("you", "opponent"))
        return ("neither", "opponent", "you", "both")[2 * you + opponent]

    return Fact("callers_of_check", callers, choices=("you", "opponent", "both", "neither"), kinds=["check"])


def allowed() -> Fact:
    """Whether the rules allow all of the script."""
    return Fact("allowed", lambda story: story.refusal is None)
