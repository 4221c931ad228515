"""The vocabulary's verbs as clauses. Each wording takes its verb's arguments by their names."""

from __future__ import annotations

from collections.abc import Callable

from kf_widgets.engine.term import Term
from kf_widgets.engine.vocabulary import SELF
from kf_widgets.text.card_text.aember_verbs import AEMBER_VERBS
from kf_widgets.text.card_text.amounts import quantity
from kf_widgets.text.card_text.clauses import begin_clause, said
from kf_widgets.text.card_text.conditions import players
from kf_widgets.text.card_text.counter_verbs import COUNTER_VERBS
from kf_widgets.text.card_text.faces import FACE_VERBS
from kf_widgets.text.card_text.numbers import counted, unit
from kf_widgets.text.card_text.phrase import Phrase, phrase
from kf_widgets.text.card_text.picks import Manner, noun_phrase
from kf_widgets.text.card_text.pile_verbs import PILE_VERBS
from kf_widgets.text.card_text.players import PILES, pile, player
from kf_widgets.text.card_text.playing import PLAY_VERBS
from kf_widgets.text.card_text.references import (
    introduce,
    just_spoken_of,
    known_as,
    recall,
    refer,
)
from kf_widgets.text.card_text.scope import LastVerb, Scope, Wordings, require

Wording = Callable[..., list[Phrase]]
# The verbs that report what they did, for "if you do", `THOSE` and `THAT_MANY`.
_REPORTING = (
    *("put_on_bottom", "scatter_on_deck", "put_in_archives"),
    *("destroy", "discard", "archive", "abduct", "purge", "return_to_hand", "put_on_deck", "shuffle_in", "search"),
    *("stun", "ready", "exhaust"),
)


def _head(scope: Scope) -> str:
    return scope.last.head if scope.last else "card"


def _holder(scope: Scope, cards: Term) -> Phrase | None:
    """The player who discards or shows these cards, where they come from a hand or deck and nobody picks them."""
    source = cards.args[0] if cards.name == "at_random" else cards
    if source.name in ("hand", "top_of_deck", "bottom_of_deck") and source.args[-1].name != "each_player":
        return player(scope, source.args[-1])
    return None


def _is_one_card_of_a_deck(cards: Term) -> bool:
    if cards.name not in ("top_of_deck", "bottom_of_deck"):
        return False
    count, whose = cards.args
    return type(count) is int and count == 1 and whose.name != "each_player"


def _acts_on(verb: str, manner: Manner = "together", note: str = "") -> Wording:
    def wording(scope: Scope, cards: Term) -> list[Phrase]:
        subject = begin_clause(scope, _holder(scope, cards) if verb == "discard" else None)
        targets = noun_phrase(scope, cards, manner, "in" if verb == "search" else "from")
        reports = verb in _REPORTING and "each_player" not in scope.you
        outcome = LastVerb(verb, _head(scope), to_one_card=_is_one_card_of_a_deck(cards)) if reports else None
        told = said(scope, verb, subject, cards=targets)
        scope.outcome = outcome
        if note:
            told.append(phrase(f"note.{note}", "dependent", cards=targets))
        return told

    return wording


def _abduct(scope: Scope, cards: Term, own_stay: bool) -> list[Phrase]:
    require(not own_stay or "you" in scope.you, cards)
    return _acts_on("abduct", note="abduct_foreign" if own_stay else "abduct")(scope, cards)


def _by_itself(verb: str) -> Wording:
    return lambda scope: said(scope, verb, begin_clause(scope))


def _fights(verb: str) -> Wording:
    def wording(scope: Scope, cards: Term) -> list[Phrase]:
        subject, fighter = begin_clause(scope), noun_phrase(scope, cards, "each")
        again = recall(scope, just_spoken_of(scope)) if verb == "ready_and_fight" else ""
        scope.cards["foe"] = known_as("target")
        return said(scope, verb, subject, cards=fighter, again=again)

    return wording


def _amount_for(scope: Scope, amount: int | Term, of: str) -> Phrase:
    """An amount that is worked out for each of the cards just spoken of."""
    scope.candidate = scope.last
    found = quantity(scope, amount, unit(of))
    scope.candidate = None
    return found


def _deal(scope: Scope, amount: int | Term, to: Term, splash: int, ignore_armor: bool) -> list[Phrase]:
    subject, cards = begin_clause(scope), noun_phrase(scope, to, "each")
    hit = phrase("part.hit", cards=cards, amount=_amount_for(scope, amount, "damage"))
    if splash:
        hit = phrase("part.splash", hit=hit, n=splash, splash=counted(splash, unit("damage")))
    return said(scope, "deal", subject, hit=phrase("part.ignore_armor", hit=hit) if ignore_armor else hit)


def _healing(scope: Scope, verb: str, cards: Term, n: int | None = None) -> list[Phrase]:
    subject, targets = begin_clause(scope), noun_phrase(scope, cards, "together" if n is None else "each")
    told = said(scope, verb, subject, cards=targets, amount="" if n is None else counted(n, unit("damage")))
    scope.outcome = LastVerb("heal", None if verb == "heal_up_to" else "creature", "damage")
    return told


def _take_control(scope: Scope, cards: Term, who: Term, while_in_play: bool, to: str | None) -> list[Phrase]:
    subject, taken = begin_clause(scope), noun_phrase(scope, cards)
    outcome = LastVerb("take_control", _head(scope))
    lasts = phrase("part.while_in_play", cards=refer(scope, SELF)) if while_in_play else ""
    if to:
        require(not while_in_play, to)
        lasts = phrase(f"placing.{to}", cards=taken)
    verb = "take_control" if who.name == "you" else "give_control"
    told = said(scope, verb, subject, cards=taken, player=player(scope, who), lasts=lasts)
    scope.outcome = outcome
    return told


def _swap(scope: Scope, first: Term, second: Term) -> list[Phrase]:
    subject, cards = begin_clause(scope), [noun_phrase(scope, each) for each in (first, second)]
    require(all("friendly" in each and "sg" in each for each in cards), "a swap that may cross the table")
    scope.last = None
    return said(scope, "swap", subject, cards=cards[0], other=cards[1])


def _reveal(scope: Scope, cards: Term) -> list[Phrase]:
    subject = begin_clause(scope, _holder(scope, cards))
    if cards.name in PILES:
        shown = pile(scope, cards.name, *cards.args)
        introduce(scope, shown.marked("pl"), "card")
    else:
        shown = noun_phrase(scope, cards)
    scope.cards["it"] = known = just_spoken_of(scope)
    known.name = phrase("reference.revealed", *known.name.features, noun=phrase(f"head.{known.head}"))
    known.revealed = True
    told = said(scope, "reveal", subject, cards=shown)
    scope.outcome = LastVerb("reveal", _head(scope))
    return told


VERBS: Wordings[list[Phrase]] = {
    **{verb: _acts_on(verb) for verb in _REPORTING},
    **{verb: _acts_on(verb, "each") for verb in ("use", "reap_with", "resolve_icons")},
    **{verb: _acts_on(verb, "each") for verb in ("move_to_flank", "flip_face_down", "flip_face_up")},
    **{verb: _fights(verb) for verb in ("fight_with", "ready_and_fight")},
    **AEMBER_VERBS,
    **COUNTER_VERBS,
    **PLAY_VERBS,
    **PILE_VERBS,
    "abduct": _abduct,
    "deal": _deal,
    "heal": lambda scope, amount, cards: _healing(scope, "heal", cards, amount),
    "heal_up_to": lambda scope, most, cards: _healing(scope, "heal_up_to", cards, most),
    "fully_heal": lambda scope, cards: _healing(scope, "fully_heal", cards),
    "take_control": _take_control,
    "swap": _swap,
    "reveal": _reveal,
    **FACE_VERBS,
    "raise_tide": lambda scope, who: said(scope, "raise_tide", begin_clause(scope, players(scope, who))),
    **{verb: _by_itself(verb) for verb in ("reset_tide", "fulfill", "flip_prophecy")},
    **{verb: _by_itself(verb) for verb in ("end_your_turn", "take_another_turn")},
}
