"""Clauses, and how the steps of an effect are made into sentences."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.engine.term import Term
from kf_widgets.engine.terms import Effect
from kf_widgets.text.card_text.phrase import Phrase, joined, phrase
from kf_widgets.text.card_text.players import as_subject
from kf_widgets.text.card_text.scope import Scope, operands, require, word


def begin_clause(scope: Scope, who: Phrase | None = None, *, told: bool = False) -> Phrase:
    """The subject of a player's clause, marked with the mood of its verb.

    You are given an `order`, unless it is `told` as what befalls you ("you gain"), or someone else has just acted.
    """
    scope.actor = who = who or scope.you
    subject = as_subject(scope, who)
    if "you" not in who:
        require(not scope.mood, "another player's choice")
        return subject.marked("told")
    if scope.mood or not scope.previous:
        return subject.marked(scope.mood or ("told" if told else "order"))
    if "order" in scope.previous:
        return subject.marked("order")
    return subject.marked("told", "stressed" * ("you" not in scope.previous))


def finish_clause(scope: Scope, clause: Phrase) -> Phrase:
    """Put the "for each" of a pick in front."""
    if scope.repeats:
        clause, scope.repeats = phrase("flow.for_each", each=scope.repeats, subject=clause), None
    scope.previous = clause
    return clause.marked("simple")


def said(scope: Scope, verb: str, subject: Phrase, *features: str, **values: Phrase | str | int) -> list[Phrase]:
    scope.outcome, scope.may_destroy = None, verb if verb in ("deal", "destroy") else None
    if scope.may_destroy:
        scope.harmed = "creature" if verb == "deal" else scope.last.head if scope.last else "card"
    predicate = phrase(f"verb.{verb}", *features, **values)
    return [finish_clause(scope, phrase("clause.whole", subject=subject, predicate=predicate))]


def tell(scope: Scope, effect: Term) -> list[Phrase]:
    """The effect's sentences. One marked `dependent` only makes sense if the one before it has happened."""
    require(isinstance(effect, Effect), effect)
    return word(scope.effects, scope, effect)


def one_sentence(scope: Scope, effect: Term) -> list[Phrase]:
    """The effect as the rest of a sentence that governs all of it, followed by any sentences that depend on that."""
    clauses: list[Phrase] = []
    after: list[Phrase] = []
    scope.previous = None
    for step in operands(effect, "then"):
        for each in tell(scope, step):
            if "dependent" in each:
                after.append(each)
            else:
                closed = not any("open_ended" in clause for clause in clauses)
                require(closed and not after and not (clauses and "conditional" in each), "more than one sentence")
                clauses.append(each)
    require(clauses, effect)
    return [in_turn(clauses), *after]


def in_turn(clauses: Sequence[Phrase]) -> Phrase:
    """ "A, then B", which begins as A does and ends as B does."""
    return joined(clauses, "then").marked(*clauses[0].features, *clauses[-1].features & {"open_ended"})


def governed(key: str, sentences: Sequence[Phrase], *features: str, **values: Phrase | str | int) -> list[Phrase]:
    """Put an opening before the first sentence. It reaches to the full stop, so nothing else may be joined on."""
    first, *rest = sentences
    return [phrase(key, "open_ended", *features, effect=first, **values), *rest]
