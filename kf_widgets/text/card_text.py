"""What a card does, in words.

Keywords and lead-ins always come from the declaration, and so does every ability whose terms all have a phrase in
`phrases.toml`. The other abilities are written out in `cards/`, where tests hold them against their declarations.
"""

from __future__ import annotations

from kf_widgets.cards.library import home_of
from kf_widgets.engine.abilities import KEYWORDS, Ability, ConstantAbility, Keyword, LeadInAbility
from kf_widgets.engine.cards import Printed
from kf_widgets.engine.terms import Cards, Effect, Players, Term
from kf_widgets.text.catalogue import lookup
from kf_widgets.text.language import say, settings
from kf_widgets.text.names import keyword_name, listed


class NoPhrase(Exception):
    """The declaration has a term that the catalogue can't word."""


class _Noun:
    """A phrase in each grammatical case, which a text picks as in `{a:dat}`."""

    def __init__(self, forms: str) -> None:
        self.forms = forms.split("|")

    def __format__(self, case: str) -> str:
        return self.forms[say("phrases.cases").split().index(case) if case else 0]


def _phrase(key: str, **values: object) -> str:
    if lookup(f"phrases.{key}", settings.language) is None:
        raise NoPhrase(key)
    return say(f"phrases.{key}", **values)


def _set_key(cards: object) -> str:
    """`one(ENEMY & CREATURES)` is "one creatures enemy", in whatever order it was combined."""
    if not isinstance(cards, Term):
        return str(cards)
    parts = [_set_key(part) for part in cards.args]
    if cards.name == "and":
        return " ".join(sorted(word for part in parts for word in part.split()))
    return " ".join([cards.name, *parts]) if cards.name == "one" else "-".join([cards.name, *parts]).replace(" ", "+")


def _clause(term: Term) -> str:
    """Word a term by the phrase for its shape: its name, and for each argument a placeholder or a fixed word."""
    if term.name == "then":
        return " ".join(map(_clause, term.args))
    shape: list[str] = []
    values: list[object] = []

    def take(part: object) -> None:
        if isinstance(part, bool | str | None):
            shape.append(str(part))
        elif isinstance(part, Players):
            shape.append(part.name)
        elif isinstance(part, int):
            shape.append("N")
            values.append(part)
        elif isinstance(part, Cards):
            shape.append("CARDS")
            values.append(_Noun(_phrase(f"cards.{_set_key(part)}")))
        elif isinstance(part, Effect):
            shape.append("EFFECT")
            values.append(_continued(_clause(part)))
        elif isinstance(part, Term):
            take_apart(part)
        else:
            raise NoPhrase(repr(part))

    def take_apart(whole: Term) -> None:
        shape.append(whole.name)
        for part in whole.args:
            take(part)
        for name, part in whole.options.items():
            if name != whole.name:
                shape.append(name)
            if part is not None:
                take(part)

    take_apart(term)
    return _phrase(f"clause.{' '.join(shape)}", **dict(zip("abcdef", values, strict=False)))


def _continued(sentence: str) -> str:
    """A sentence as the second half of another. Two sentences would leave the second outside the condition."""
    if ". " in sentence:
        raise NoPhrase(sentence)
    return sentence[0].lower() + sentence[1:]


def _gifts(ability: ConstantAbility) -> str:
    assert ability.cards
    if ability.condition:
        raise NoPhrase("condition")
    gifts = []
    for hook, value in ability.hooks.items():
        if hook in ("power", "armor") and isinstance(value, int):
            gifts.append(_phrase(f"gift.{hook}", n=f"{value:+}".replace("-", "−")))
        elif hook in KEYWORDS:
            gifts.append(_phrase(f"gift.{hook}", n=value))
        elif isinstance(value, tuple) and all(isinstance(each, LeadInAbility) for each in value):
            gifts += [_phrase("gift.ability", text=_with_lead_in(each, _clause(each.effect))) for each in value]
        else:
            raise NoPhrase(hook)
    whole = _phrase(f"gets.{_set_key(ability.cards)}", gifts=listed(dict.fromkeys(gifts)))
    return whole.replace(".”.", "”.")


def derived(ability: Ability) -> str:
    """The ability's words, without its lead-in, from its declaration alone."""
    if isinstance(ability, LeadInAbility):
        return _clause(ability.effect)
    return _gifts(ability) if isinstance(ability, ConstantAbility) and ability.name == "gets" else _clause(ability)


def _with_lead_in(ability: LeadInAbility, body: str) -> str:
    if lookup(f"phrases.lead_in.{ability.labels[0]}", settings.language):
        return _phrase(f"lead_in.{ability.labels[0]}", text=body[0].lower() + body[1:])
    return f"{'/'.join(say(f'words.label.{label}') for label in ability.labels)}: {body}"


def text_keys(printed: Printed) -> dict[Ability, str]:
    """Where each ability's text is written if it isn't derived: under its lead-in, or as text, text2 and so on."""
    keys: dict[Ability, str] = {}
    plain = 0
    for ability in printed.abilities:
        if isinstance(ability, LeadInAbility):
            keys[ability] = f"cards.{printed.id}.{'_'.join(ability.labels)}"
        elif not isinstance(ability, Keyword):
            plain += 1
            keys[ability] = f"cards.{printed.id}.text{plain if plain > 1 else ''}"
    return keys


def ability_text(printed: Printed, ability: Ability) -> str:
    body = lookup(text_keys(printed)[ability], settings.language) or derived(ability)
    return _with_lead_in(ability, body) if isinstance(ability, LeadInAbility) else body


def card_text(printed: Printed) -> tuple[str, ...]:
    """The card's text: its keywords on one line, then a line for each ability."""
    keywords = " ".join(f"{keyword_name(name, value)}." for name, value in printed.keywords.items())
    lines = [keywords, *(ability_text(printed, ability) for ability in text_keys(printed))]
    return tuple(line for line in lines if line)


def text_around(inner: Ability) -> str:
    """The text of the printed ability that is, grants or sets up this one."""
    if not (home := home_of(inner)):
        return ""
    printed, _ = home
    return next(ability_text(printed, ability) for ability in printed.abilities if inner in ability.walk())
