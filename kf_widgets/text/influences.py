"""The cards that changed a number in the log, read from the event's ledger.

Each is in play or has a lasting effect, so both players know it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from kf_widgets.engine.cards import Card
from kf_widgets.engine.records import Contribution
from kf_widgets.text.language import say
from kf_widgets.text.names import title


def _sentence(key: str, source: Card, amount: int, card: Card | None = None) -> str:
    whose = title(card) if card else ""
    return say(
        f"influences.{key}", source=title(source), card=whose, own=source is card, n=abs(amount), more=amount > 0
    )


def _sentences(ledger: Sequence[Contribution], cause: Card | None) -> Iterator[str]:
    # Where a card sets a creature's damage outright, its power no longer matters.
    fixed = {each.card: each for each in ledger if (each.what, each.aspect) == ("set", "fight_damage")}
    for each in ledger:
        what, amount, source, aspect, card = each
        if source and fixed.get(card) is each:
            yield _sentence("fight_damage_set", source.origin, amount, card)
        elif source and aspect and amount and card not in fixed:
            yield _sentence(aspect, source.origin, amount, card)
        elif cause and amount and what == "extra":
            yield _sentence("key_cost", cause, amount)


def influences(ledger: Sequence[Contribution], cause: Card | None) -> list[str]:
    """A sentence for each card, in which its copies are counted. `cause` is the card whose ability is resolving."""
    counted = Counter(_sentences(ledger, cause)).items()
    return [say("influences.times" if times > 1 else "influences.once", text=text, n=times) for text, times in counted]
