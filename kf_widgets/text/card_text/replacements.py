"""Abilities that prevent an event, or put something in its place. Each table goes by the event."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from kf_widgets.engine.term import Term
from kf_widgets.engine.vocabulary import SELF
from kf_widgets.text.card_text.clauses import governed, one_sentence
from kf_widgets.text.card_text.constants import forbidden
from kf_widgets.text.card_text.phrase import Phrase, phrase
from kf_widgets.text.card_text.picks import kind_of
from kf_widgets.text.card_text.players import as_subject, pile, player
from kf_widgets.text.card_text.references import just_spoken_of, refer_as_subject
from kf_widgets.text.card_text.scope import Scope, Wordings, call, is_word, operands, require

REPLACEMENTS = ("prevents", "invulnerable", "instead_of")


def _no_damage(scope: Scope, cards: Term) -> Phrase:
    scope.subject = None
    return phrase("prevented.being_dealt_damage", cards=kind_of(scope, cards, "bare"))


def _spared(event: str) -> Callable[..., Phrase]:
    return lambda scope, cards: phrase(f"prevented.{event}", subject=kind_of(scope, cards, "bare", subject=True))


_PREVENTED: Wordings[Phrase] = {
    **{event: _spared(event) for event in ("being_destroyed", "leaving_play")},
    "being_dealt_damage": _no_damage,
    "stealing_aember": lambda scope, players: phrase("prevented.stealing_aember", subject=forbidden(scope, players)),
}


def _instead_of_destruction(scope: Scope, effect: Term, cards: Term) -> list[Phrase]:
    subject = kind_of(scope, cards, "a", subject=True)
    scope.cards["it"] = just_spoken_of(scope)
    return governed("instead.ending_destroyed", one_sentence(scope, effect), cards=subject)


def _instead_of_dealing_damage(scope: Scope, effect: Term, cards: Term) -> list[Phrase]:
    subject = kind_of(scope, cards, "a", subject=True)
    return governed("instead.dealing_damage", one_sentence(scope, effect), cards=subject)


def _instead_of_gaining(scope: Scope, effect: Term, players: Term) -> list[Phrase]:
    require(effect.name == "intercept" and not effect.options and is_word(effect.args[0], "self"), effect)
    captor = refer_as_subject(scope, SELF)
    return [phrase("instead.gaining_aember", subject=captor, pool=pile(scope, "pool", players, either=True))]


def _before_forging(scope: Scope, effect: Term, players: Term) -> list[Phrase]:
    require(players.name in ("you", "opponent"), players)
    subject = as_subject(scope, player(scope, players))
    *steps, last = operands(effect, "then")
    require(len(steps) == 1 and repr(last) == "stop_key", effect)
    return governed("instead.forging_key", one_sentence(scope, steps[0]), subject=subject)


_REPLACED: Wordings[list[Phrase]] = {
    "ending_destroyed": _instead_of_destruction,
    "dealing_damage": _instead_of_dealing_damage,
    "gaining_aember": _instead_of_gaining,
    "forging_key": _before_forging,
}


def replacement(scope: Scope, hooks: dict[str, Any], parts: dict[str, Any]) -> list[Phrase]:
    """`hooks` has the event, with the effect that takes its place. With none, the event is prevented."""
    require(len(hooks) == 1, hooks)
    ((event, effect),) = hooks.items()
    require(event in (_PREVENTED if effect is None else _REPLACED), event)
    if effect is None:
        return [call(_PREVENTED[event], scope, **parts)]
    return call(_REPLACED[event], scope, effect, **parts)
