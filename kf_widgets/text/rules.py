"""The rules as a player reads them: each by its id, or by any word that a player would look it up by."""

from __future__ import annotations

import difflib
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from kf_widgets.text.catalogue import FOLDER, LANGUAGES, lookup
from kf_widgets.text.errors import UnknownName
from kf_widgets.text.folding import fold
from kf_widgets.text.language import say
from kf_widgets.text.names import spellings_of
from kf_widgets.text.search import Searchable, SearchIndex

RULEBOOK = "KeyForge Master Rulebook 18.4"
# The rule that says what errata are.
ON_ERRATA = "errata.override"

_LONGEST_NAME = 200
_SUGGESTIONS = 3
_SHORTEST_PART = 4


@dataclass(frozen=True, repr=False)
class Rule:
    """One rule. Its title and text are in the current language."""

    id: str
    on_sheet: bool = False
    """The quick-start sheet teaches it."""
    inferred: bool = False
    """The rulebook supports it, or a part of it, without stating it."""
    see: tuple[str, ...] = ()
    """The ids of fuller or related rules."""
    cards: tuple[str, ...] = ()
    """The ids of the cards that its text names."""
    corrects: tuple[str, ...] = ()
    """The ids of the cards that an erratum applies to, unless it is named after its one card."""
    later: bool = False
    """Only the sets after the first two need it."""

    @property
    def title(self) -> str:
        return say(f"rules.{self.id}.title")

    @property
    def text(self) -> str:
        return say(f"rules.{self.id}.text")

    @property
    def is_term(self) -> bool:
        """It explains a word, and states no rule of play."""
        return self.id.startswith("term.")

    def _repr_mimebundle_(self, **_: object) -> object:
        from kf_widgets.widgets import display

        return display.rule_bundle(self)

    def __repr__(self) -> str:
        return f"<Rule {self.id} ({self.title}): {self.text}>"


@cache
def _by_id() -> Mapping[str, Rule]:
    index = tomllib.loads((FOLDER / "rule_index.toml").read_text("utf-8"))
    return {
        rule_id: Rule(
            rule_id,
            on_sheet=facts.get("on_sheet", False),
            inferred=facts.get("inferred", False),
            see=tuple(facts.get("see", ())),
            cards=tuple(facts.get("cards", ())),
            corrects=tuple(facts.get("corrects", ())),
            later=facts.get("later", False),
        )
        for rule_id, facts in index.items()
    }


class _Rules(Mapping[str, Rule]):
    """Every rule by its id, the quick-start sheet's first. The files are read on first use."""

    def __getitem__(self, rule_id: str) -> Rule:
        if rule_id not in self:
            raise _unknown(str(rule_id))
        return _by_id()[rule_id]

    def __contains__(self, rule_id: object) -> bool:
        return rule_id in _by_id()

    def __iter__(self) -> Iterator[str]:
        return iter(_by_id())

    def __len__(self) -> int:
        return len(_by_id())

    def __repr__(self) -> str:
        return f"<{len(self)} rules of the {RULEBOOK}>"


RULES: Mapping[str, Rule] = _Rules()


def names_of(rule_id: str) -> Iterator[str]:
    """Its id, and its title and look-up words in every language."""
    yield rule_id
    for language in LANGUAGES:
        yield from names_in(rule_id, language)


def names_in(rule_id: str, language: str) -> list[str]:
    words = lookup(f"rules.{rule_id}.words", language) or ""
    return [lookup(f"rules.{rule_id}.title", language) or "", *words.split(",")]


def _entry(rule: Rule, language: str) -> Searchable:
    titles = (title for card in rule.cards for title in spellings_of(card, language))
    text = " ".join([lookup(f"rules.{rule.id}.text", language) or "", *titles])
    return Searchable(rule.id, language, [rule.id, *names_in(rule.id, language)], text)


@cache
def _index() -> SearchIndex:
    return SearchIndex(_entry(rule, language) for rule in RULES.values() for language in LANGUAGES)


def search_rules(text: str) -> list[Rule]:
    """The best first, and among equals the quick-start sheet's."""
    return [RULES[each] for each in _index().find(text)]


def errata_of(card_id: str) -> list[Rule]:
    return [rule for rule in RULES.values() if rule.id == f"errata.{card_id}" or card_id in rule.corrects]


def corrected_cards() -> set[str]:
    """The ids of the cards that have an erratum."""
    named = {card for rule in RULES.values() for card in rule.cards if rule.id == f"errata.{card}"}
    return named.union(*(rule.corrects for rule in RULES.values()))


@cache
def _by_name() -> Mapping[str, Rule]:
    return {folded: rule for rule in RULES.values() for name in names_of(rule.id) if (folded := fold(name))}


def _nearest(name: str) -> list[Rule]:
    """Likely misspellings first, then rules named by one word of `name`, then those whose names contain it."""
    names, folded = _by_name(), fold(name)
    matches = difflib.get_close_matches(folded, names, n=10, cutoff=0.75)
    matches += sorted((word for word in map(fold, name.split()) if word in names), key=len, reverse=True)
    if len(folded) >= _SHORTEST_PART:
        matches += [known for known in names if folded in known]
    return list(dict.fromkeys(names[match] for match in matches))[:_SUGGESTIONS]


def _unknown(name: str) -> UnknownName:
    if len(name) > _LONGEST_NAME:
        name = name[:_LONGEST_NAME] + "…"
    nearest = ", ".join(say("rule_lookup.suggestion", title=rule.title, id=rule.id) for rule in _nearest(name))
    return UnknownName(
        say("rule_lookup.unknown" if nearest else "rule_lookup.nothing_near", name=name, nearest=nearest)
    )


def rule_named(name: str) -> Rule | None:
    return _by_name().get(fold(name)) if len(name) <= _LONGEST_NAME else None


def find_rule(id_or_word: str) -> Rule:
    """The rule with this id, title or look-up word, in any language, whatever its case, accents and punctuation."""
    name = str(id_or_word)
    rule = rule_named(name)
    if rule is None:
        raise _unknown(name)
    return rule
