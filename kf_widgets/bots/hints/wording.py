"""A reason in plain words. It says nothing that is not in the reason's data."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from kf_widgets.bots.hints.advantages import DECISIVE, Advantage
from kf_widgets.bots.hints.adviser import Hint
from kf_widgets.engine.cards import Card
from kf_widgets.engine.records import Move
from kf_widgets.engine.situation import Situation
from kf_widgets.game.choice import Option
from kf_widgets.text.language import say
from kf_widgets.text.names import house_name, listed, listed_titles, quoted, title

# More cards than this are counted, and not named.
MOST_NAMED = 3


def why(hint: Hint, moment: Situation) -> Iterator[str]:
    """Sentences, of which any about a key comes first."""
    reason = hint.reason
    if aim := reason.aim:
        in_the_turn = aim.later and not _is_house(hint)
        yield say("bots.claim.aim", gains=_gain(aim, False)) if in_the_turn else _claim(hint, [aim], moment, False)
    if reason.gains or reason.prices:
        yield from _comparison(hint, moment)
    elif not reason.aim:
        yield _plain(hint, moment)
    if reason.fallen:
        yield say("bots.why.fallen", cards=_titles(reason.fallen))
    if reason.unforeseen:
        yield say("bots.why.unforeseen", cards=_titles(reason.unforeseen))


def _plain(hint: Hint, moment: Situation) -> str:
    kind = hint.reason.kind
    if kind in ("close", "unclear") and hint.reason.rival is not None:
        return say(f"bots.why.{'same' if kind == 'close' else kind}", rival=_rival(hint, moment, "rival"))
    if kind == "forced" and moment.question and moment.question.purpose == "attack":
        return say("bots.why.only_target")
    return say(f"bots.why.{kind}", n=hint.reason.amount)


def _comparison(hint: Hint, moment: Situation) -> Iterator[str]:
    reason = hint.reason
    named, prices = reason.rival is not None, reason.prices
    keys = [each for each in reason.gains if each.kind in DECISIVE]
    others = [each for each in reason.gains if each not in keys]
    if keys:
        yield _claim(hint, keys, moment, compared=False)
    elif reason.kind == "close" and not reason.aim:
        yield say("bots.why.little_in_it")
    elif reason.kind == "better" and not reason.claims:
        yield say("bots.why.expected")
    # A number is a difference, so it needs the other line beside it. Anything else can wait for the next sentence.
    if others and named and (not (prices or keys) or any(each.amount for each in others)):
        yield _claim(hint, others, moment, compared=True)
    else:
        parts = [each for each in others if not each.later], [each for each in others if each.later]
        yield from (_claim(hint, part, moment, compared=False) for part in parts if part)
    loss = say(f"bots.loss.{keys[0].kind}") if keys and named else None
    if prices and not named:
        yield say("bots.claim.without", gains=_listing(prices, more=True))
    elif prices or loss:
        rival, listing = _rival(hint, moment, "rival"), _listing(prices, more=True) if prices else ""
        key = "instead" if not loss else "instead_but" if prices else "only_loss"
        yield say(f"bots.claim.{key}", rival=rival[0].upper() + rival[1:], gains=listing, loss=loss)


def _claim(hint: Hint, gains: Sequence[Advantage], moment: Situation, compared: bool) -> str:
    when = "house" if _is_house(hint) else "later" if any(each.later for each in gains) else "now"
    listing = _listing(gains, more=compared or when != "now")
    if compared:
        return say(f"bots.claim.{when}_than", rival=_rival(hint, moment, "than"), gains=listing)
    return say(f"bots.claim.{when}", gains=listing)


def _is_house(hint: Hint) -> bool:
    return isinstance(hint.choice, Move) and hint.choice.kind == "house"


def _listing(gains: Sequence[Advantage], more: bool) -> str:
    first, *rest = gains
    if not rest and not more and first.kind in ("creatures", "artifacts") and first.amount == 1:
        return say(f"bots.gain.{first.kind}_one")
    # The Æmber leads to the key, and after it would read as a second gain.
    in_order = gains[::-1] if first.kind in ("check", "last_check") and rest and rest[0].kind == "aember" else gains
    texts = [_gain(each, more) for each in in_order]
    return say("bots.besides", first=texts[0], last=listed(texts[1:])) if rest and first.cards[1:] else listed(texts)


def _gain(gain: Advantage, more: bool) -> str:
    number = len(gain.cards)
    if gain.kind in ("removes", "sends_back", "saves") and number > MOST_NAMED:
        return say(f"bots.gain.{gain.kind}_many", n=number, more=more)
    return say(f"bots.gain.{gain.kind}", n=gain.amount, cards=_titles(gain.cards), number=number, more=more)


def _titles(cards: Sequence[Card]) -> str:
    copies = Counter(map(title, cards))
    if len(copies) == len(cards):
        return listed_titles(cards)
    return listed(say("bots.copies", card=quoted(name), n=n) if n > 1 else quoted(name) for name, n in copies.items())


def _rival(hint: Hint, moment: Situation, form: str) -> str:
    choice, rival = hint.choice, hint.reason.rival
    if isinstance(rival, Move):
        name = title(rival.card) if rival.card else house_name(rival.house or "")
        return say(f"bots.{form}.{rival.kind}", name=name, plain=isinstance(choice, Move) and choice.card is rival.card)
    assert moment.question
    assert isinstance(choice, int)
    assert rival is not None
    advised, other = (Option(moment, each, moment.question.answers[each]) for each in (choice, rival))
    kind = moment.question.purpose
    if kind == "take_archives":
        kind = f"archives_{other.word}"
    elif kind not in ("attack", "flank"):
        kind = "pick" if isinstance(other.value, Card) else "answer"
    return say(f"bots.{form}.{kind}", name=other.label, plain=other.label == advised.label)
