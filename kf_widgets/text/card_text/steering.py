"""The words that name, remember or repeat something for the rest of an ability."""

from __future__ import annotations

from kf_widgets.engine.term import Term
from kf_widgets.engine.terms import Amount, Cards, Effect
from kf_widgets.engine.vocabulary import count
from kf_widgets.text.card_text.amounts import counted_noun, for_each
from kf_widgets.text.card_text.clauses import begin_clause, one_sentence, tell
from kf_widgets.text.card_text.conditions import condition
from kf_widgets.text.card_text.descriptions import known_card
from kf_widgets.text.card_text.flow import after_naming, branch, pick_first
from kf_widgets.text.card_text.numbers import counted, plain_number
from kf_widgets.text.card_text.phrase import Phrase, phrase
from kf_widgets.text.card_text.references import introduce, just_spoken_of, known_as
from kf_widgets.text.card_text.scope import Scope, Wordings, require


def _name_card(scope: Scope, then: Term, how_many: int, type: str | None) -> list[Phrase]:
    noun = phrase(f"head.{type or 'card'}", "sg")
    cards = phrase("determiner.a", noun=noun) if how_many == 1 else counted(how_many, noun)
    return after_naming(scope, begin_clause(scope), phrase("verb.name_card", cards=cards), then)


def _with_type_of(scope: Scope, cards: Term, then: Term) -> list[Phrase]:
    subject = begin_clause(scope)
    return after_naming(scope, subject, phrase("verb.note_type", cards=known_card(scope, cards)), then)


def _choose_number(scope: Scope, most: int | Term, then: Term) -> list[Phrase]:
    return after_naming(scope, begin_clause(scope), phrase("verb.pick_number", n=plain_number(most)), then)


def _remember(scope: Scope, what: Term) -> list[Phrase]:
    if isinstance(what, Amount):
        told = phrase("flow.x_is", "open_ended", things=counted_noun(scope, what))
        scope.begin_sentence()
        return [told]
    require(what.name == "one", what)
    told = pick_first(scope, what)
    picked = just_spoken_of(scope)
    scope.cards["remembered"] = known_as("first", picked.head, *picked.name.features & {"friendly", "enemy"})
    return [told]


def _holding(scope: Scope, pick: Term, then: Term) -> list[Phrase]:
    return [pick_first(scope, pick), *tell(scope, then)]


def _repeat_once(scope: Scope, effect: Term, again: Term) -> list[Phrase]:
    require(not scope.mood, "a repeat within a choice")
    with branch(scope):
        sentences = tell(scope, effect)
        scope.begin_sentence()
        if isinstance(again, Effect):
            require(again.name == "may", again)
            return [*sentences, *tell(scope, again), phrase("flow.again_if_you_do", "dependent", "conditional")]
        return [*sentences, phrase("flow.again_if", "dependent", "conditional", condition=condition(scope, again))]


def _for_each(scope: Scope, cards: Cards, effect: Term) -> list[Phrase]:
    scope.subject = None
    each = for_each(scope, count(cards))
    head = just_spoken_of(scope).head
    scope.cards["it"], scope.subject = introduce(scope, phrase(f"head.{head}", "sg"), head), None
    with branch(scope):
        clause, *rest = one_sentence(scope, effect)
    require(not rest, effect)
    scope.cards.pop("it", None)
    return [phrase("flow.for_each", "open_ended", each=each, subject=clause)]


STEERING: Wordings[list[Phrase]] = {
    "name_card": _name_card,
    "name_trait": lambda scope, then: after_naming(scope, begin_clause(scope), phrase("verb.name_trait"), then),
    "with_type_of": _with_type_of,
    "choose_number": _choose_number,
    "remember": _remember,
    "holding": _holding,
    "repeat_once": _repeat_once,
    "for_each": _for_each,
}
