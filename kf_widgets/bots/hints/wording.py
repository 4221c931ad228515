"""A reason in plain words. It says nothing that is not in the reason's data."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from kf_widgets.bots.hints.advantages import Advantage
from kf_widgets.bots.hints.adviser import Hint
from kf_widgets.engine.cards import Card
from kf_widgets.engine.records import Move
from kf_widgets.engine.situation import Situation
from kf_widgets.game.choice import Option
from kf_widgets.text.language import say
from kf_widgets.text.names import house_name, listed, listed_titles, title

# More cards than this are counted, and not named.
MOST_NAMED = 3
# What the other decision would give up, where that is worth saying again.
LOSSES = ("win", "stop_win", "stop_key")


def why(hint: Hint, moment: Situation) -> Iterator[str]:
    """Sentences, of which any about a key comes first."""
    reason = hint.reason
    if reason.aim:
        yield _claim(hint, [reason.aim], moment, compared=False)
    if reason.kind not in ("better", "close"):
        if not reason.aim:
            yield say(f"bots.why.{reason.kind}", n=reason.amount)
    elif reason.gains or reason.prices:
        yield from _comparison(hint, moment)
    elif reason.rival is not None:
        yield say("bots.why.same", rival=_rival(hint, moment, "rival"))
    elif not reason.aim:
        yield say("bots.why.no_gain")
    if reason.unforeseen:
        yield say("bots.why.unforeseen", cards=listed_titles(reason.unforeseen))


def _comparison(hint: Hint, moment: Situation) -> Iterator[str]:
    reason = hint.reason
    named, prices = reason.rival is not None, reason.prices
    loss = next((say(f"bots.loss.{each.kind}") for each in reason.gains if each.kind in LOSSES and named), None)
    if reason.kind == "close":
        yield say("bots.why.close")
    keys = [each for each in reason.gains if each.kind in LOSSES]
    others = [each for each in reason.gains if each not in keys]
    compared = named and (not (prices or loss) or any(each.amount for each in others))
    for gains in (keys, [each for each in others if not each.later], [each for each in others if each.later]):
        if gains:
            yield _claim(hint, gains, moment, compared and gains is not keys)
    if prices or (loss and not compared):
        rival, listing = _rival(hint, moment, "rival"), _listing(prices, more=True)
        key = "instead" if not loss else "instead_but" if prices else "only_loss"
        yield say(f"bots.claim.{key}", rival=rival[0].upper() + rival[1:], gains=listing, loss=loss)


def _claim(hint: Hint, gains: Sequence[Advantage], moment: Situation, compared: bool) -> str:
    is_house = isinstance(hint.choice, Move) and hint.choice.kind == "house"
    when = "house" if is_house else "later" if gains[0].later else "now"
    listing = _listing(gains, more=compared or when != "now")
    if compared:
        return say(f"bots.claim.{when}_than", rival=_rival(hint, moment, "than"), gains=listing)
    return say(f"bots.claim.{when}", gains=listing)


def _listing(gains: Sequence[Advantage], more: bool) -> str:
    return listed(_gain(each, more) for each in gains)


def _gain(gain: Advantage, more: bool) -> str:
    number = len(gain.cards)
    if gain.kind in ("removes", "saves") and number > MOST_NAMED:
        return say(f"bots.gain.{gain.kind}_many", n=number, more=more)
    if gain.kind in ("creatures", "artifacts") and gain.amount == 1 and not more:
        return say(f"bots.gain.{gain.kind}_one")
    return say(f"bots.gain.{gain.kind}", n=gain.amount, cards=listed_titles(gain.cards), number=number, more=more)


def _rival(hint: Hint, moment: Situation, form: str) -> str:
    choice, rival = hint.choice, hint.reason.rival
    if rival is None:
        return say("bots.rival.none")
    if isinstance(rival, Move):
        name = title(rival.card) if rival.card else house_name(rival.house or "")
        return say(f"bots.{form}.{rival.kind}", name=name, plain=isinstance(choice, Move) and choice.card is rival.card)
    assert moment.question
    assert isinstance(choice, int)
    advised, other = (Option(moment, each, moment.question.answers[each]) for each in (choice, rival))
    kind = "attack" if moment.question.purpose == "attack" else "pick" if isinstance(other.value, Card) else "answer"
    return say(f"bots.{form}.{kind}", name=other.label, plain=other.label == advised.label)
