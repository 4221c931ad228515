"""What an answer rests on, so that a judge knows how far to trust it."""

from __future__ import annotations

from collections.abc import Iterable

from kf_widgets.text.language import say
from kf_widgets.text.names import listed, quoted
from kf_widgets.text.rules import RULEBOOK, RULES, errata_of


def trust_notes(rule_ids: Iterable[str], card_ids: Iterable[str] = ()) -> list[str]:
    """The rulebook's version, then any inferred rule among these, and any erratum on these cards."""
    cards = set(card_ids)
    notes = [say("trust.rulebook_and_cards" if cards else "trust.rulebook", rulebook=RULEBOOK)]
    if inferred := [RULES[each] for each in dict.fromkeys(rule_ids) if RULES[each].inferred]:
        notes.append(say("trust.inferred", rules=listed(f"{quoted(rule.title)} [{rule.id}]" for rule in inferred)))
    errata = dict.fromkeys(rule for card in sorted(cards) for rule in errata_of(card))
    return notes + [say("trust.erratum", text=rule.text, id=rule.id) for rule in errata]
