"""What the learner's cards achieve in a move, counted so that lines of play can be compared."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from kf_widgets.engine.cards import Card, Printed
from kf_widgets.engine.records import Event, MoveKind

# Copies of a card count as one, since a sentence can only give their title.
Name = tuple[Printed, int]

USES: dict[str, MoveKind] = {
    "played": "play",
    "discarded": "discard",
    "reaped": "reap",
    "attacked": "fight",
    "used": "action",
    "shook_off_stun": "unstun",
}
# By an event's kind and player: what it does for the learner. To "take" is to lessen the opponent's pool.
YIELDS: dict[tuple[str, int], tuple[str, ...]] = {
    ("gained", 0): ("gain",),
    ("bonus", 0): ("gain",),
    ("aember_taken", 0): ("gain",),
    ("aember_sent", 0): ("gain",),
    ("stole", 0): ("gain", "take"),
    ("was_paid", 0): ("gain", "take"),
    ("lost", 1): ("take",),
    ("captured", 1): ("take",),
    ("drew", 0): ("draw",),
}
# Events that say that a part of an ability did nothing.
FIZZLES = frozenset((
    "already_ready", "no_target", "condition_unmet", "not_done", "nothing_counted", "theft_barred", "icon_idle",
))  # fmt: skip
# The events that explanations read, even from lines that nobody played.
KINDS = frozenset((
    *USES, *(kind for kind, _ in YIELDS), *FIZZLES,
    "revealed", "recovered", "damaged", "destroyed", "eluded", "turn_began", "readied_all", "forged", "short_of_key",
    "prophesied", "fulfilled",
))  # fmt: skip


class Deed(NamedTuple):
    """A kind of move with `card`, or what it yields: "gain", "take" or "draw".

    Or else to "free" the Æmber on it, to "destroy" it, to "reveal" it from the hand, to put it under a prophecy for
    its "fate", or for it to "harm" the `other`.
    """

    kind: str
    card: Name
    other: Name | None = None


def name(card: Card) -> Name:
    """A card that enters play as a copy or as an upgrade keeps the name that it had in the hand."""
    return card.physical[0].printed.original, card.owner


def by_turns(events: Iterable[Event], player: int) -> Iterator[Event]:
    """The events of a learner's move, and of the reply to it, that fall in this player's turn."""
    active = 0
    for event in events:
        active = event.player if event.kind == "turn_began" else active
        if active == player:
            yield event


def tally(events: Iterable[Event]) -> Counter[Deed]:
    """Up to the end of the turn in which the move is made."""
    deeds: Counter[Deed] = Counter()
    actor: Card | None = None
    for event in takewhile(lambda each: each.kind != "turn_began", events):
        kind, card = event.kind, event.card
        if kind in USES and card and event.player == 0 and (kind != "discarded" or not event.cause):
            deeds[Deed(USES[kind], name(card))] += 1
            actor = card
        elif kind == "readied_all":
            actor = None
        doer = card if kind == "bonus" else actor if event.rule == "reap.gain" else event.cause or actor
        for what in YIELDS.get((kind, event.player), ()):
            if doer:
                deeds[Deed(what, name(doer))] += event.amount
        if kind == "revealed" and event.player == 0 and event.rule != "ability.search":
            deeds.update(Deed("reveal", name(each)) for each in event.cards)
        elif kind == "prophesied" and card:
            deeds[Deed("fate", name(card))] += 1
        elif kind == "recovered" and card and event.player == 0:
            deeds[Deed("free", name(card))] += event.amount
        elif kind in ("damaged", "destroyed") and card and event.player == 1:
            deeds[Deed("destroy", name(card))] += kind == "destroyed"
            if doer:
                deeds[Deed("harm", name(doer), name(card))] += 1
    return +deeds
