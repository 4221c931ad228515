"""Events, refusals and abilities as sentences, for the player who reads them.

The grammar of card texts is large, and a game can be played without it, so it is imported where it is needed.
"""

from __future__ import annotations

from kf_widgets.cards.library import LIBRARY
from kf_widgets.engine.abilities import LABELS
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import Lasting, Named, Trigger
from kf_widgets.engine.records import NOBODY, Event, Refusal
from kf_widgets.text.catalogue import lookup
from kf_widgets.text.influences import influences
from kf_widgets.text.language import once_for_each_language, say, settings
from kf_widgets.text.lasting_summaries import lasting_summary
from kf_widgets.text.names import counted_tokens, house_name, listed, listed_titles, quoted, title, trait_name
from kf_widgets.text.seats import you


def first_known(*keys: str) -> str:
    return next((key for key in keys if lookup(key, settings.language) is not None), keys[-1])


def _title(card: Card | None) -> str:
    return title(card) if card else ""


def event_sentence(event: Event, viewer: int, numbered: bool = False) -> str:
    """Of an event as the viewer has seen it.

    The text is `log.<kind>`, or a variant: for unseen cards, an amount of 0, the event's detail or its rule.
    """
    detail = event.detail
    if isinstance(detail, Refusal):
        assert event.card
        return refusal_sentence(detail, event.card)
    variants = ["hidden"] if event.seen_by == NOBODY else []
    if not event.amount:
        variants.append("none")
    if isinstance(detail, str):
        variants.append(detail)
    variants.append(event.rule.rpartition(".")[2])
    base = f"log.{event.kind}"
    values = {
        "you": you(event.player, viewer, numbered),
        "n": event.amount,
        "card": _title(event.card),
        "cards": listed_titles(event.cards),
        "number": len(event.cards),
        "other": _title(event.other),
        "cause": _title(event.cause),
        "detail": detail,
    }
    if event.kind in ("chose_house", "house_changed", "named_house"):
        values["house"] = house_name(detail)
    elif event.kind.startswith("token_"):
        values["tokens"] = counted_tokens(detail, event.amount)
        values["kind"] = lookup(f"tokens.{detail}.kind", settings.language)
    elif event.kind == "ability":
        values["label"] = say(f"words.label.{detail}") if detail in LABELS else ""
        values["plain"] = not _title(event.card).endswith(("!", "?", "…", "”", ")"))  # it can take an ending such as 's
        variants.append("labelled" if values["label"] else "")
    elif isinstance(detail, Named):
        values["name"] = quoted(named_label(detail))
    elif isinstance(detail, Lasting):
        if summary := lasting_summary(detail):
            return summary
        values["duration"] = say(f"words.duration.{detail.duration}")
        variants.append("itself" if tuple(event.cards) == (event.other,) else "on" if event.cards else "")
    sentence = say(first_known(*(f"{base}_{variant}" for variant in variants), base), **values)
    if event.kind == "ability" and event.other and values["other"] != values["card"]:
        sentence += " " + say("log.ability_given", other=values["other"])
    return " ".join([sentence, *influences(event.ledger, event.cause)]) if event.ledger else sentence


def refusal_sentence(refusal: Refusal, card: Card | None, house: str | None = None, active: str | None = None) -> str:
    """`house` is the card's, or the one that the player tried to choose; `active` is the active house."""
    reason = "no_active_house" if refusal.reason == "wrong_house" and not active else refusal.reason
    name = title(card.printed) if card and reason == "rule_of_six" else _title(card)
    return _refusal(reason, name, _title(refusal.by), refusal.amount, house, active)


@once_for_each_language
def _refusal(reason: str, card: str, by: str, amount: int, house: str | None, active: str | None) -> str:
    return say(
        f"refusals.{reason}",
        card=card,
        by=by,
        n=amount,
        house=house_name(house) if house else "",
        vowel=bool(house) and house_name(house or "")[0] in "AEIOU",
        active=house_name(active) if active else "",
    )


def named_label(named: Named) -> str:
    if named.feature == "name":
        # An evil twin goes by the name of its sibling, which need not be declared.
        return lookup(f"titles.{named.value}", settings.language) or title(LIBRARY[named.value])
    return trait_name(named.value) if named.feature == "trait" else say(f"words.type.{named.value}")


def trigger_label(trigger: Trigger) -> str:
    from kf_widgets.text.card_text import text_of_trigger

    source = trigger.source
    text = text_of_trigger(source.ability) or say(f"words.label.{trigger.event.moment}")
    return say("prompts.trigger", card=title(source.card), text=text)


def lasting_sentence(lasting: Lasting) -> str:
    from kf_widgets.text.card_text import text_around

    if lasting.model and (summary := lasting_summary(lasting)):
        return summary
    about = [quoted(title(card)) for card in lasting.cards]
    if lasting.model:
        about.append(quoted(title(lasting.model)))
    if lasting.house:
        about.append(house_name(lasting.house))
    about += [quoted(named_label(each)) for each in lasting.named]
    return say(
        "words.lasting_about" if about else "words.lasting",
        card=title(lasting.source),
        duration=say(f"words.duration.{lasting.duration}"),
        text=text_around(lasting.ability),
        about=listed(about),
    )
