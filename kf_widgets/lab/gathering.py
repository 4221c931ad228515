"""A table on which to try several cards together."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from kf_widgets.engine.tokens import TOKENS
from kf_widgets.game.entries import Entry, made_up, placed
from kf_widgets.game.game import Game
from kf_widgets.game.reference import card
from kf_widgets.game.scenario import scenario
from kf_widgets.lab.companions import FATEFUL, brought_with
from kf_widgets.text.language import say
from kf_widgets.text.names import counted_tokens, separated

IN_PLAY, IN_HAND = ("creature", "artifact"), ("action", "upgrade")
STAND_IN_POWER = 4
STATES = tuple(name for name, token in TOKENS.items() if token.is_status)

_TOKEN = re.compile(rf"({'|'.join(TOKENS)})=(\d{{1,4}})")


class NamedCard(NamedTuple):
    """A card and what is on it, by their ids."""

    card: str
    tokens: tuple[tuple[str, int], ...] = ()
    upgrades: tuple[str, ...] = ()

    @classmethod
    def named(cls, name: str) -> NamedCard:
        first, *parts = name.split(":")
        tokens = tuple((found[1], int(found[2])) for found in map(_TOKEN.fullmatch, parts) if found)
        return cls(card(first).id, tokens, tuple(card(part).id for part in parts if not _TOKEN.fullmatch(part)))

    @property
    def name(self) -> str:
        """For a link, such as "troll" or "troll:damage=2:blood-of-titans"."""
        return ":".join([self.card, *(f"{token}={n}" for token, n in self.tokens), *self.upgrades])

    @property
    def title(self) -> str:
        title = card(self.card).title
        on_it = [*(counted_tokens(*each) for each in self.tokens), *(card(each).title for each in self.upgrades)]
        return say("ask.fight.with", card=title, things=separated(on_it)) if on_it else title

    @property
    def entry(self) -> Entry:
        tokens: dict[str, Any] = {token: bool(n) if token in STATES else n for token, n in self.tokens}
        return placed(self.card, upgrades=self.upgrades, **tokens)


def gathered(yours: Sequence[NamedCard], theirs: Sequence[NamedCard] = ()) -> Game:
    """Your creatures and artifacts are in play and the rest in hand, with the house of the first of those active.

    A side without a creature gets a plain one, so that there is something to attack, to upgrade or to aim at.
    """
    in_play = [_with_one_token([x for x in side if card(x.card).type in IN_PLAY]) for side in (yours, theirs)]
    words = _out_of_play(yours) | {f"opponent_{word}": value for word, value in _out_of_play(theirs).items()}
    return scenario(_manned(in_play[0]), _manned(in_play[1]), **words)


def _out_of_play(pieces: Sequence[NamedCard]) -> dict[str, Any]:
    cards = [card(each.card).printed for each in pieces]
    references, hand = brought_with(cards), [each.id for each in cards if each.type in IN_HAND]
    # A prophecy needs a card to go under it.
    wants_a_card = not hand and any(each.type == "prophecy" for each in cards)
    return {"hand": [FATEFUL] if wants_a_card else hand, **references}


def _with_one_token(pieces: Sequence[NamedCard]) -> list[NamedCard]:
    """A deck has only one kind of token creature."""
    tokens = [each.card for each in pieces if card(each.card).printed.is_token]
    return [each for each in pieces if each.card not in tokens or each.card == tokens[0]]


def _manned(pieces: Sequence[NamedCard]) -> Sequence[Entry]:
    has_creature = any(card(each.card).type == "creature" for each in pieces)
    return [*(each.entry for each in pieces), *([] if has_creature else [made_up(STAND_IN_POWER)])]
