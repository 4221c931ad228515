"""`declare`, which makes a house-rule card of its printed facts and its abilities."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, cast

from kf_widgets.cards.house_rules import DECLARED, ID_PREFIX, LONGEST_TITLE, HouseRuleCard, read_stored_name
from kf_widgets.cards.library import register
from kf_widgets.cards.sets import ALL_SETS
from kf_widgets.engine.abilities import Ability, ConstantAbility, Keyword, PlayRule
from kf_widgets.engine.cards import DECK_TYPES, CardType
from kf_widgets.engine.terms import Cards, Effect
from kf_widgets.engine.vocabulary import LeadIns, own_abilities_from
from kf_widgets.game.positions.references import MADE_UP
from kf_widgets.game.reference import CardFacts, card
from kf_widgets.house_rules.arguments import check, check_lead_in, find_trait
from kf_widgets.house_rules.mistakes import as_typed, refuse, refuse_value
from kf_widgets.house_rules.own_verbs import is_own_verb
from kf_widgets.house_rules.rehearsal import rehearse
from kf_widgets.house_rules.sense import check_sense
from kf_widgets.text.card_text import NoPhrase, card_text
from kf_widgets.text.catalogue import FALLBACK, LANGUAGES, section
from kf_widgets.text.folding import fold
from kf_widgets.text.language import say, settings
from kf_widgets.text.names import find_house, house_rule_id, listed, recognise

LONGEST_TEXT = 500
MOST_TRAITS = 5
MOST_BONUS = 9
FACTS = ("house", "type", "power", "armor", "aember", "traits", "text")


def declare(
    title: str = "",
    *abilities: Ability,
    house: str | Cards | None = None,
    type: str | None = None,
    power: int = 0,
    armor: int = 0,
    aember: int = 0,
    traits: str | Iterable[str] = (),
    text: str | Mapping[str, str] | None = None,
    **lead_ins: Effect,
) -> CardFacts:
    """Make a house-rule card, or replace the one with this title. If anything is wrong, nothing changes.

    Keywords and constant abilities follow the title. Then come the printed facts, with the bonus Æmber as `aember`, and
    the abilities with a lead-in, such as `play=steal(1)`. A card with `power` needs no `type`. Its text is derived,
    unless you give one, as a text or as `{"en": ..., "pl": ...}`.
    """
    title = _title(title)
    for name, effect in lead_ins.items():
        check_lead_in("declare", name, effect, FACTS)
    for ability in abilities:
        if isinstance(ability, Effect):
            refuse("no_lead_in", value=as_typed(ability))
        if not isinstance(ability, Keyword | ConstantAbility | PlayRule):
            refuse_value("declare(title, …)", ability, say("house_rules.kind.ability"))
    if house is None:
        refuse("no_house")
    printed = HouseRuleCard(
        house_rule_id(title),
        # `MARS` is a set of cards, but plainly means its house.
        find_house(house.args[0] if isinstance(house, Cards) and house.name == "house" else house),
        _type(type, power, armor),
        _bonus(aember),
        power,
        armor,
        _traits(traits),
        (*abilities, *own_abilities_from(cast("LeadIns", lead_ins))),
        title,
        written=_written(text),
    )
    if printed.written and all(isinstance(each, Keyword) for each in printed.abilities):
        refuse("only_text")
    check_sense(printed)
    printed.digest = _digest(printed)
    _put_in_place(printed)
    return card(printed.id)


def _put_in_place(printed: HouseRuleCard) -> None:
    before = DECLARED.get(printed.id)
    has_own_verb = any(is_own_verb(term) for ability in printed.abilities for term in ability.walk())
    # The rule of six knows copies by the declaration that they share, so an unchanged one stays.
    if before and not has_own_verb and _likeness(before) == _likeness(printed):
        return
    register(printed)
    try:
        _check_text(printed)
        rehearse(card(printed.id))
    except BaseException:
        del DECLARED[printed.id]
        if before:
            register(before)
        raise


def _likeness(printed: HouseRuleCard) -> object:
    return printed.title, printed.digest, printed.written


def _digest(printed: HouseRuleCard) -> str:
    """Of all that bears on play."""
    facts = (printed.house, printed.type, printed.aember, printed.power, printed.armor, sorted(printed.traits))
    return hashlib.sha256(repr((facts, sorted(map(repr, printed.abilities)))).encode()).hexdigest()[:8]


def _check_text(printed: HouseRuleCard) -> None:
    try:
        for language in LANGUAGES:
            with settings.trying(language):
                card_text(printed)
    except NoPhrase:
        refuse("no_phrase", card=printed.title)


def _title(title: object) -> str:
    tidy = " ".join(title.split()) if isinstance(title, str) else ""
    # Two stars make the words of a guide bold.
    if not fold(tidy) or len(tidy) > LONGEST_TITLE or not tidy.isprintable() or "**" in tidy:
        refuse("title", most=LONGEST_TITLE, value=as_typed(title))
    if fold(tidy) in _taken() or tidy.startswith(ID_PREFIX) or read_stored_name(tidy):
        refuse("taken", card=tidy)
    return tidy


@cache
def _taken() -> frozenset[str]:
    """The ids and titles of the cards of every set, listed or not."""
    rows = [row for each in ALL_SETS.values() for row in each.facts.values()]
    names = [name for row in rows for column, name in row.items() if column == "id" or column.startswith("title_")]
    names += [title for language in LANGUAGES for title in section("titles", language).values()]
    folded = {*map(fold, names), fold(MADE_UP)}
    return frozenset(folded | {name.replace("aember", "amber") for name in folded})


def _type(name: object, power: Any, armor: Any) -> CardType:
    check("power=", power, int)
    check("armor=", armor, int)
    if name is None and not power:
        refuse("no_type")
    found = recognise("creature" if name is None else name, "type", DECK_TYPES)
    if found is None:
        refuse_value("type=", name, listed((f'"{each}"' for each in DECK_TYPES), "or"))
    if found == "creature" and not power:
        refuse("no_power")
    if found != "creature" and (power or armor):
        refuse("only_creatures")
    return cast("CardType", found)


def _bonus(aember: Any) -> int:
    if type(aember) is not int or not 0 <= aember <= MOST_BONUS:
        refuse("out_of_range", place="aember=", least=0, most=MOST_BONUS, value=as_typed(aember))
    return aember


def _traits(traits: object) -> tuple[str, ...]:
    names = re.findall(r"[^\s,•·]+", traits) if isinstance(traits, str) else traits
    if not isinstance(names, list | tuple) or len(names) > MOST_TRAITS:
        refuse("traits", most=MOST_TRAITS)
    return tuple(dict.fromkeys(map(find_trait, names)))


def _written(text: object) -> dict[str, str]:
    if text is None:
        return {}
    texts: dict[Any, Any] = dict(text) if isinstance(text, Mapping) else {FALLBACK: text}
    for language, words in texts.items():
        is_text = isinstance(words, str) and 0 < len(words.strip()) <= LONGEST_TEXT
        if language not in LANGUAGES or not is_text or not "".join(words.split()).isprintable():
            refuse("text", most=LONGEST_TEXT)
    return {
        language: "\n".join(" ".join(line.split()) for line in words.strip().splitlines())
        for language, words in texts.items()
    }
