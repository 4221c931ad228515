"""The verbs for Æmber and keys."""

from __future__ import annotations

from collections.abc import Callable

from kf_widgets.engine.term import Term
from kf_widgets.engine.vocabulary import SELF
from kf_widgets.text.card_text.amounts import quantity, rate
from kf_widgets.text.card_text.clauses import begin_clause, finish_clause, said
from kf_widgets.text.card_text.conditions import players
from kf_widgets.text.card_text.key_phrases import colored_key
from kf_widgets.text.card_text.numbers import counted, plain_number, unit
from kf_widgets.text.card_text.phrase import Phrase, phrase
from kf_widgets.text.card_text.picks import PICKS, kind_of, noun_phrase
from kf_widgets.text.card_text.players import opponent_of, player, whose
from kf_widgets.text.card_text.references import REFERENCES, refer_as_subject
from kf_widgets.text.card_text.scope import LastVerb, Scope, Wordings, is_word, require


def _reporting(scope: Scope, told: list[Phrase], verb: str, of: str = "aember") -> list[Phrase]:
    scope.outcome = None if "each_player" in scope.you else LastVerb(verb, unit=of)
    return told


def _of_pools(verb: str) -> Callable[..., list[Phrase]]:
    def wording(scope: Scope, amount: int | Term, who: Term) -> list[Phrase]:
        actor = players(scope, who)
        subject = begin_clause(scope, actor, told=verb in ("gain", "lose"))
        source = {"lose": actor, "pay": actor, "steal": opponent_of(actor)}.get(verb)
        told = said(scope, verb, subject, amount=quantity(scope, amount, unit("aember"), source), actor=actor)
        if verb != "gain" and "each_player" not in actor:
            scope.outcome = LastVerb(verb, unit="aember")
        return told

    return wording


def _pay_up_to(scope: Scope, most: int) -> list[Phrase]:
    amount = counted(most, unit("aember"))
    return _reporting(scope, said(scope, "pay_up_to", begin_clause(scope), amount=amount), "pay")


def _pool(scope: Scope, who: Phrase) -> Phrase:
    return whose(scope, phrase("pile.pool", "sg"), who)


def _capture(
    scope: Scope, amount: int | Term, by: Term, own_side: bool, off: Term | None, times: int | Term
) -> list[Phrase]:
    if not _once(times):
        amount = times if _once(amount) else Term("mul", times, amount)
    require("you" in scope.you and not (own_side and off is not None), "a capture that another player makes")
    if is_word(by, "spread") and is_word(by.args[0], "sub", "floordiv", "their_aember"):
        require(_once(amount) and not own_side and off is None, by)
        return _capture_shared_out(scope, *by.args)
    subject = begin_clause(scope) if scope.mood else None
    if by.name in REFERENCES and scope.unspoken_pick is None:
        scope.subject = None if subject else scope.subject
        captor = refer_as_subject(scope, by)
        require("sg" in captor, by)
    else:
        scope.subject = None
        captor = noun_phrase(scope, by, "each")
    source = opponent_of(scope.you) if "friendly" in captor and not own_side else None
    victim = None if off is None else players(scope, off)
    aember = quantity(scope, amount, unit("aember"), victim or source)
    if subject:
        require(source and not victim and not scope.repeats, "a capture of this kind within a choice")
        return _reporting(scope, said(scope, "capture", subject, captor=captor, amount=aember), "capture")
    scope.actor, scope.may_destroy = scope.you, None
    if victim:
        named = "whole_pool" * aember.key.startswith(("amount.all", "amount.half", "amount.third"))
        clause = phrase("clause.capture_from", "told", "third", named, subject=captor, amount=aember, victim=victim)
    else:
        clause = phrase("clause.capture", "told", "third", "own_side" * own_side, subject=captor, amount=aember)
    return _reporting(scope, [finish_clause(scope, clause)], "capture")


def _capture_shared_out(scope: Scope, share: Term, cards: Term) -> list[Phrase]:
    require(not scope.mood, share)
    captors = kind_of(scope, cards, "bare", subject=True)
    require("friendly" in captors, cards)
    aember = quantity(scope, share, unit("aember"), opponent_of(scope.you))
    scope.outcome = scope.may_destroy = None
    return [finish_clause(scope, phrase("clause.capture_shared_out", "told", "third", subject=captors, amount=aember))]


def _capture_from_either(scope: Scope, amount: int) -> list[Phrase]:
    require(not scope.mood and "you" in scope.you, "a capture that a player is offered or told to make")
    captor, aember = refer_as_subject(scope, SELF), counted(amount, unit("aember"))
    scope.outcome = scope.may_destroy = None
    return [finish_clause(scope, phrase("clause.capture_from_either", "told", "third", subject=captor, amount=aember))]


def _exalt(scope: Scope, cards: Term, times: int | Term) -> list[Phrase]:
    subject, creatures = begin_clause(scope), noun_phrase(scope, cards, "together" if _once(times) else "each")
    if _once(times):
        told = said(scope, "exalt", subject, cards=creatures, times="")
    else:
        n, each = rate(scope, times)
        told = said(scope, "exalt", subject, cards=creatures, times=phrase("part.times", n=n, each=each))
    scope.outcome = None if "each_player" in scope.you else LastVerb("exalt", "creature")
    return told


def _once(times: int | Term) -> bool:
    return isinstance(times, int) and times == 1


def _moved(amount: int | Term) -> Phrase:
    if is_word(amount, "aember_on"):
        return phrase("amount.all", aember=phrase("unit.aember", "mass"))
    return counted(amount, unit("aember"))


def _place(scope: Scope, amount: int, on: Term) -> list[Phrase]:
    subject, cards = begin_clause(scope), noun_phrase(scope, on, "each")
    return said(scope, "place_aember", subject, cards=cards, amount=counted(amount, unit("aember")))


def _between_pool_and_cards(scope: Scope, verb: str, amount: int | Term, cards: Term, who: Term) -> list[Phrase]:
    subject, holder = begin_clause(scope), noun_phrase(scope, cards, "each")
    told = said(scope, verb, subject, cards=holder, amount=_moved(amount), pool=_pool(scope, player(scope, who)))
    return _reporting(scope, told, "move_aember")


def _return_to_supply(scope: Scope, most: int | Term, off: Term) -> list[Phrase]:
    subject, cards = begin_clause(scope), noun_phrase(scope, off, "each")
    return _reporting(scope, said(scope, "return_to_supply", subject, cards=cards, amount=_moved(most)), "move_aember")


def _move(scope: Scope, amount: int | Term, off: Term, on: Term) -> list[Phrase]:
    subject, cards = begin_clause(scope), noun_phrase(scope, off, "each")
    taker = noun_phrase(scope, on)
    require("sg" in taker and on.name in ("one", *REFERENCES), on)
    if on.name in PICKS:  # it isn't picked if there is nothing to move
        del scope.cards["it"]
    told = said(scope, "move_aember", subject, cards=cards, other=taker, amount=_moved(amount))
    return _reporting(scope, told, "move_aember")


def _cost(scope: Scope, extra: int | Term) -> Phrase:
    if isinstance(extra, Term):
        require(extra.name == "sub", extra)
        n, each = rate(scope, extra.args[1])
        return phrase("part.cost_reduced", cost=_cost(scope, plain_number(extra.args[0])), n=n, each=each)
    if not extra:
        return phrase("part.cost")
    return phrase("part.cost_more" if extra > 0 else "part.cost_less", amount=counted(abs(extra), unit("aember")))


def _forge(scope: Scope, extra: int | Term, optional: bool, color: str | None, at_least: int) -> list[Phrase]:
    subject = begin_clause(scope, told=optional)
    require(not optional or "told" in subject or not scope.mood, "may, twice")
    subject, cost = subject.marked("told" * optional), _cost(scope, extra)
    if at_least:
        cost = phrase("part.cost_at_least", cost=cost, amount=counted(at_least, unit("aember")))
    if color:
        require(not optional, color)
        told = said(scope, "forge_color", subject, key=whose(scope, colored_key(color), scope.you), cost=cost)
    else:
        told = said(scope, "may_forge" if optional else "forge", subject, cost=cost)
    scope.last = None  # "it" would now be the key
    return _reporting(scope, told, "forge", "key")


def _forge_for_free(scope: Scope) -> list[Phrase]:
    scope.last = None
    return _reporting(scope, said(scope, "forge", begin_clause(scope), cost=phrase("part.free")), "forge", "key")


def _unforge(scope: Scope) -> list[Phrase]:
    require("you" in scope.you, "another player unforges")
    scope.named = opponent_of(scope.you)
    return _reporting(scope, said(scope, "unforge", begin_clause(scope)), "unforge", "key")


def _gain_chains(scope: Scope, count: int | Term, who: Term) -> list[Phrase]:
    subject = begin_clause(scope, players(scope, who), told=True)
    return said(scope, "gain_chains", subject, amount=quantity(scope, count, unit("chain")))


AEMBER_VERBS: Wordings[list[Phrase]] = {
    **{verb: _of_pools(verb) for verb in ("gain", "lose", "steal", "pay")},
    "pay_up_to": _pay_up_to,
    "capture": _capture,
    "capture_from_either": _capture_from_either,
    "exalt": _exalt,
    "place_aember": _place,
    "take_aember": lambda scope, amount, off, to: _between_pool_and_cards(scope, "take_aember", amount, off, to),
    "store_aember": lambda scope, amount, on, whose: _between_pool_and_cards(scope, "store_aember", amount, on, whose),
    "return_to_supply": _return_to_supply,
    "move_aember": _move,
    "forge": _forge,
    "forge_for_free": _forge_for_free,
    "unforge": _unforge,
    "gain_chains": _gain_chains,
}
