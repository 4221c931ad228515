"""Playing and using cards by ability, how cards arrive, and the houses that they belong to."""

from __future__ import annotations

from collections.abc import Callable

from kf_widgets.cards.sets import houses
from kf_widgets.engine.abilities import LABELS
from kf_widgets.engine.term import Term
from kf_widgets.text.card_text.clauses import begin_clause, said, tell
from kf_widgets.text.card_text.phrase import Phrase, joined, phrase
from kf_widgets.text.card_text.picks import kind_of, noun_phrase
from kf_widgets.text.card_text.players import as_subject
from kf_widgets.text.card_text.references import REFERENCES
from kf_widgets.text.card_text.scope import LastVerb, Scope, Wordings, is_word, require
from kf_widgets.text.language import say
from kf_widgets.text.names import house_name


def _arrives(scope: Scope, told: list[Phrase], cards: Phrase, arriving: str | None) -> list[Phrase]:
    if arriving is None:
        return told
    how = phrase(f"arrival.{arriving}", noun=cards)
    return [*told, phrase("note.arrives", "dependent", noun=cards, how=how)]


def _play(scope: Scope, cards: Term, arriving: str | None) -> list[Phrase]:
    subject, played = begin_clause(scope), noun_phrase(scope, cards, "each")
    head = scope.last.head if scope.last else "card"
    told = said(scope, "play", subject, cards=played)
    scope.outcome = LastVerb("play", head)
    return _arrives(scope, told, played, arriving)


def _put_into_play(
    scope: Scope, cards: Term, for_owner: bool, arriving: str | None, in_any_order: bool
) -> list[Phrase]:
    """The active player picks the order wherever a card doesn't say, so that needs no words."""
    subject, entering = begin_clause(scope), noun_phrase(scope, cards)
    head = scope.last.head if scope.last else "card"
    told = said(scope, "put_into_play", subject, "for_owner" * for_owner, cards=entering)
    scope.outcome = LastVerb("put_into_play", head)
    return _arrives(scope, told, entering, arriving)


def _resolve_ability(scope: Scope, label: str, cards: Term) -> list[Phrase]:
    require(label in LABELS, label)
    subject, lenders = begin_clause(scope), noun_phrase(scope, cards, "each")
    return said(scope, "resolve_ability", subject, cards=lenders, label=say(f"words.label.{label}"))


def _activate_that_house(scope: Scope) -> list[Phrase]:
    require(scope.house_named, "a house that was never named")
    return said(scope, "activate_that_house", begin_clause(scope))


PLAY_VERBS: Wordings[list[Phrase]] = {
    "play": _play,
    "put_into_play": _put_into_play,
    "resolve_ability": _resolve_ability,
    "activate_that_house": _activate_that_house,
}


def _noting(scope: Scope, subject: Phrase, predicate: Phrase, then: Term) -> list[Phrase]:
    scope.house_named = True
    scope.begin_sentence()
    return [phrase("clause.whole", "open_ended", subject=subject, predicate=predicate), *tell(scope, then)]


def _house_of(scope: Scope, cards: Term, then: Term) -> list[Phrase]:
    subject, card = begin_clause(scope), noun_phrase(scope, cards)
    require("sg" in card and cards.name in REFERENCES, cards)
    if repr(then) == "activate_that_house":
        return said(scope, "activate_house_of", subject, cards=card)
    return _noting(scope, subject, phrase("verb.note_house", cards=card), then)


HOUSE_FLOW: Wordings[list[Phrase]] = {
    "with_house_of": _house_of,
    "for_each_house_of": _house_of,
    "with_active_house": lambda scope, then: _noting(scope, begin_clause(scope), phrase("verb.note_active"), then),
}


def _house(scope: Scope, cards: Term, value: str | Term | None = None) -> Phrase:
    subject = kind_of(scope, cards, "all", subject=True)
    if not isinstance(value, Term):
        return phrase("constant.house" if value else "constant.active_house", subject=subject, house=_name(value))
    require(len(value.args) == (value.name == "also") and not value.options, value)
    named = value.args[0] if value.args else None
    require(named or scope.house_named or value.name == "every_house", "a house that was never named")
    return phrase(f"constant.{value.name}", "house_given" * bool(named), subject=subject, house=_name(named))


def _name(house: str | None) -> str:
    require(house is None or house in houses(), house)
    return house_name(house) if house else ""


def _enters_with(
    scope: Scope, cards: Term, value: tuple[str, ...], players: Term | None = None, once: bool = False
) -> Phrase:
    require(scope.lasting and is_word(players, "you") if once else players is None, cards)
    subject = kind_of(scope, cards, "next" if once else "bare", subject=True)
    how = joined([phrase(f"arrival.{way}", noun=subject) for way in value])
    return phrase("constant.next_may_enter" if once else "constant.enters_with", subject=subject, how=how)


def _yours(aspect: str) -> Callable[..., Phrase]:
    def wording(scope: Scope, cards: Term, players: Term) -> Phrase:
        require(players.name == "you" and cards.name not in REFERENCES, players)
        subject = as_subject(scope, scope.you)
        return phrase(f"constant.{aspect}", subject=subject, cards=kind_of(scope, cards, "bare"))

    return wording


def _cannot_repeat_house(scope: Scope, players: Term) -> Phrase:
    require(players.name == "each_player", players)
    return phrase("constant.cannot_repeat_house", subject=phrase("player.nobody"))


PLAY_CONSTANTS: Wordings[Phrase] = {
    "house": _house,
    "enters_with": _enters_with,
    "playable_as_active": _yours("playable_as_active"),
    "resolves_again": _yours("resolves_again"),
    "cannot_repeat_house": _cannot_repeat_house,
}
