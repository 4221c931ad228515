"""A card's whole text: its keywords, and each ability as it is composed, unless it is written in `cards/`."""

from __future__ import annotations

import re
from contextlib import suppress
from functools import lru_cache

from kf_widgets.cards.house_rules import HouseRuleCard
from kf_widgets.cards.library import home_of
from kf_widgets.cards.sets import first_set
from kf_widgets.engine.abilities import Ability, Keyword, LeadInAbility
from kf_widgets.engine.cards import Printed
from kf_widgets.engine.term import Term
from kf_widgets.engine.terms import Effect
from kf_widgets.text.card_text.abilities import ability_words, gained_abilities, with_lead_in
from kf_widgets.text.card_text.clauses import tell
from kf_widgets.text.card_text.flow import FLOW
from kf_widgets.text.card_text.lasting import LASTING
from kf_widgets.text.card_text.phrase import NoPhrase, phrase, sentence
from kf_widgets.text.card_text.playing import HOUSE_FLOW
from kf_widgets.text.card_text.scope import Scope
from kf_widgets.text.card_text.shapes import check_shapes
from kf_widgets.text.card_text.steering import STEERING
from kf_widgets.text.card_text.verbs import VERBS
from kf_widgets.text.catalogue import FALLBACK, lookup
from kf_widgets.text.language import settings
from kf_widgets.text.names import keyword_name

_EFFECTS = {**VERBS, **FLOW, **STEERING, **HOUSE_FLOW, **LASTING}


@lru_cache(maxsize=8192)
def _composed_in(language: str, ability: Term) -> str:
    check_shapes(ability)
    return ability_words(Scope(_EFFECTS), ability)


def composed(ability: Term) -> str:
    """The ability's text from its declaration alone. Raises `NoPhrase` if the grammar can't say all of it."""
    return _composed_in(settings.language, ability)


def text_of_effect(effect: Effect) -> str:
    """A part of an ability, by itself and without its full stop. Raises `NoPhrase` as `composed` does."""
    check_shapes(effect)
    return " ".join(map(sentence, tell(Scope(_EFFECTS), effect))).removesuffix(".")


def text_keys(printed: Printed) -> dict[Ability, str]:
    """Where each ability's text is written if it isn't composed: under its lead-in, or as text, text2 and so on."""
    keys: dict[Ability, str] = {}
    plain = 0
    for ability in printed.abilities:
        if isinstance(ability, LeadInAbility):
            keys[ability] = f"cards.{printed.id}.{'_'.join(ability.labels)}"
        elif not isinstance(ability, Keyword):
            plain += 1
            keys[ability] = f"cards.{printed.id}.text{plain if plain > 1 else ''}"
    return keys


def _authors_text(printed: Printed) -> str:
    """The author of a house-rule card may write one text for all its abilities, in one language or more."""
    texts = printed.written if isinstance(printed, HouseRuleCard) else {}
    return texts.get(settings.language) or texts.get(FALLBACK) or next(iter(texts.values()), "")


def ability_text(printed: Printed, ability: Ability) -> str:
    if printed.altered_from and (home := home_of(ability)):
        # Another face may have another card's abilities, or those that were inside one of its own.
        return ability_text(home, ability) if ability in home.abilities else text_of_trigger(ability)
    if printed.altered_from and ability not in printed.original.abilities:
        return _given_text(ability)
    if whole := _authors_text(printed):
        return " ".join(whole.splitlines())
    its_set = first_set(printed.id)
    written = lookup(text_keys(printed)[ability], settings.language, f"cards/{its_set.folder}") if its_set else None
    if written is None:
        return composed(ability)
    return with_lead_in(ability.labels, written) if isinstance(ability, LeadInAbility) else written


def _given_text(gift: Ability) -> str:
    """For an upgrade's part of a gained text box. Where the grammar can't say it, the upgrade's own text does."""
    try:
        return composed(gift)
    except NoPhrase:
        return next((text for part in gift.walk() if isinstance(part, Ability) and (text := text_around(part))), "")


def card_text(printed: Printed) -> tuple[str, ...]:
    """The card's text: its keywords on one line, then a line for each ability."""
    keywords = " ".join(f"{keyword_name(name, value)}." for name, value in printed.keywords.items())
    # A small card shows only the start of its text, and "Enhance" does nothing in a game.
    abilities = sorted(text_keys(printed), key=lambda ability: ability.name == "enhance")
    lines = _authors_text(printed).splitlines() or [ability_text(printed, ability) for ability in abilities]
    return tuple(line for line in (keywords, *lines) if line)


def _printed_around(inner: Ability) -> tuple[Printed, Ability] | None:
    if not (printed := home_of(inner)):
        return None
    return printed, next(ability for ability in printed.abilities if inner in ability.walk())


def text_around(inner: Ability) -> str:
    """The text of the printed ability that is, grants or sets up this one."""
    around = _printed_around(inner)
    return ability_text(*around) if around else ""


def _quoted_abilities(text: str) -> list[str]:
    """A text quotes each ability that it grants, whether it is composed or written. One may hold a quoted title."""
    opening, closing = phrase("gift.quotation", text=" ").spelled(frozenset()).split()
    quotation = f"{opening}((?:{opening}.*?{closing}|.)+?){closing}"
    return re.findall(phrase("gift.ability", text=quotation).spelled(frozenset()), text)


def text_of_trigger(ability: Ability) -> str:
    """The text of an ability that is about to resolve, without the words that granted it or made it last."""
    if not (around := _printed_around(ability)):
        return ""
    printed, outer = around
    whole = ability_text(printed, outer)
    gained = [each for term in outer.walk() for each in gained_abilities(term)]
    by_its_author = bool(_authors_text(printed))
    if ability in gained and not by_its_author:
        return f"{_quoted_abilities(whole)[gained.index(ability)]}."
    if ability is not outer or by_its_author:
        with suppress(NoPhrase):
            return composed(ability)
    return whole
