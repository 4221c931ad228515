"""Numbers with their nouns: "2 Æmber", "at least 3 creatures", "no cards"."""

from __future__ import annotations

from kf_widgets.text.card_text.phrase import NoPhrase, Phrase, numeral, phrase
from kf_widgets.text.catalogue import lookup
from kf_widgets.text.language import settings

COMPARISONS = ("ge", "gt", "le", "lt", "eq")
_OPPOSITES = {"ge": "lt", "gt": "le", "le": "gt", "lt": "ge"}


def plain_number(n: object) -> int:
    if not isinstance(n, int):
        raise NoPhrase(f"{n} where only a plain number can be worded")
    return n


def unit(name: str) -> Phrase:
    return phrase(f"unit.{name}")


def counter(token: str) -> Phrase:
    """A token that `tokens.toml` gives a `kind`, as a noun: "growth counter"."""
    kind = lookup(f"tokens.{token}.kind", settings.language)
    if kind is None:
        raise NoPhrase(f"tokens.toml has no {token}.kind")
    return phrase("unit.counter", kind=kind)


def counted(n: object, noun: Phrase, key: str = "number.counted") -> Phrase:
    digits = numeral(plain_number(n))
    return phrase(key, "sg" if n == 1 else "pl", *digits.features, n=digits, noun=noun)


def opposite(comparison: str) -> str:
    if comparison not in _OPPOSITES:
        raise NoPhrase(f"the opposite of {comparison}")
    return _OPPOSITES[comparison]


def bounded(comparison: str, n: object, noun: Phrase) -> Phrase:
    """So many of the noun. "None" is marked `negated`, for the languages that negate the verb instead."""
    n = plain_number(n)
    if (comparison, n) in (("eq", 0), ("le", 0), ("lt", 1)):
        return phrase("bound.none", "negated", "pl", noun=noun)
    if (comparison, n) in (("ge", 1), ("gt", 0)):
        return phrase("bound.some", "some", "sg", noun=noun)
    return phrase(f"bound.{comparison}", noun=counted(n, noun), n=n)
