"""Bonus icons: those that a card adds to its deck, and abilities that count, replace or repeat them."""

from __future__ import annotations

from collections import Counter

from kf_widgets.cards.sets import houses
from kf_widgets.engine.cards import ICONS
from kf_widgets.engine.term import Term
from kf_widgets.text.card_text.clauses import one_sentence
from kf_widgets.text.card_text.numbers import counted
from kf_widgets.text.card_text.phrase import Phrase, joined, phrase
from kf_widgets.text.card_text.players import as_subject, player
from kf_widgets.text.card_text.scope import Scope, Wordings, require
from kf_widgets.text.names import house_name


def icon(name: str | None = None) -> Phrase:
    """Any bonus icon, or one of a kind, which may be a house."""
    if name is None or name in ICONS:
        return phrase("icon.of_kind", kind=phrase(f"icon.{name or 'any'}"))
    require(name in houses(), name)
    return phrase("icon.of_kind", kind=phrase("icon.house", house=house_name(name)))


def enhancements(scope: Scope, *icons: str) -> Phrase:
    return phrase("play_rule.enhance", icons=joined([counted(n, icon(name)) for name, n in Counter(icons).items()]))


def _substitute(scope: Scope, players: Term, value: Term) -> Phrase:
    require(players.name == "you" and value.options.keys() == {"of", "effect"}, value)
    require(bool(value.args) == (value.options["effect"] is None), value)
    replaced, effect = icon(value.options["of"]), value.options["effect"]
    if effect is None:
        others = joined([phrase(f"icon.{name}") for name in value.args], "or")
        return phrase("constant.icon_as", icon=replaced, other=phrase("icon.of_kind", kind=others))
    scope.mood = "inf"
    clause, *rest = one_sentence(scope, effect)
    scope.mood = None
    require("inf" in clause and not rest, effect)
    return phrase("constant.icon_replaced", icon=replaced, effect=clause)


def _again(scope: Scope, players: Term, once: bool = False) -> Phrase:
    require(players.name == "you" and once and scope.lasting, players)
    return phrase("constant.icons_resolve_again")


def _barred(scope: Scope, players: Term) -> Phrase:
    return phrase("constant.cannot_resolve_icons", subject=as_subject(scope, player(scope, players)))


ICON_CONSTANTS: Wordings[Phrase] = {
    "icon_substitute": _substitute,
    "icons_resolve_again": _again,
    "cannot_resolve_icons": _barred,
}
