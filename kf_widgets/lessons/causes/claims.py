"""What an explanation asserts. The tests hold each kind of claim against the engine."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from kf_widgets.engine.cards import Card

ClaimKind = Literal[
    # What was lost. `detail` holds the aims, and an `amount` says that they count only before the turn ends.
    "out_of_reach",  # one aim, even alone
    "not_together",  # the aims can be had only apart
    "at_best",  # the first aim's number gets no further than `amount`; `bound` is a key's cost or a creature's power
    "key_cost",  # the ledger in `detail` makes that cost what it is
    "cannot_afford",  # at best `amount` Æmber for the key that `card` offers, which costs `bound`
    "armored",  # `card`, which had to be destroyed, has `amount` armor
    # What happened.
    "felled",  # the ability of `card` destroyed `cards`
    "told",  # the events in `detail` are of the fatal move
    "survived",  # `card` is left with `amount` damage, its power is `bound`, and nothing can finish it
    "repriced",  # the key of the player in `detail` now costs `amount`, and not `bound`
    "doomed",  # playing `card`, as the goal needs, would now destroy `other`
    "outraced",  # the opponent wins on every line
    "answered",  # in the opponent's turn, `card` takes `amount` of the learner's Æmber
    "undone",  # the goal held as the turn ended, until the events in `detail`, which are of the opponent's reply
    "was_ready",  # `card` was to ready `other`, which was not exhausted
    "warded",  # a ward protected `card`, which had to be destroyed
    "unfulfilled",  # the prophecy `card` comes true on no line
    # What the goal needed.
    "only_reach",  # only `card` could harm `other`
    "needed",  # `amount` of the deed in `detail`, of which only `bound` can now be had
    "refused",  # a move with `card` meets the refusal in `detail`
    "spent",  # what the fatal move did with `card`, in a word; `other` is the token creature that it was
    "elusive",  # `card`, which had to be destroyed, would dodge the next attack
    "unmet",  # the condition in the text of `card` fails from now on
    # What could have been done.
    "other_answer",  # the same move with another answer to the question in `detail`
    "too_early",  # the same move, but only later
    "needless",  # only lines without this move
    "unused",  # a move with `card`, before ending the turn
    "house_ability",  # another house, which sets off the ability of `card`
    "house_leaves",  # `cards` are all that the house in `detail` lets the learner play or use
]


class Claim(NamedTuple):
    """It is `certain` if it is true of every line of play. Otherwise it is true of one.

    Of the opponent's reply, `certain` says that it has been made.
    """

    kind: ClaimKind
    rule: str | None = None
    card: Card | None = None
    other: Card | None = None
    cards: Sequence[Card] = ()
    amount: int = 0
    bound: int = 0
    detail: Any = None
    certain: bool = True
