"""What a question asks, and what the options of a "choose one" are called.

Most are worded by their purpose, in `prompts.toml`. A card whose question that would leave unclear has its own words
in `card_prompts.toml`. The grammar of card texts is large, so it is imported where it is needed.
"""

from __future__ import annotations

from contextlib import suppress

from kf_widgets.cards.library import home_of
from kf_widgets.engine.records import Question
from kf_widgets.engine.terms import Effect
from kf_widgets.engine.tokens import TOKENS
from kf_widgets.engine.vocabulary.flow import ORDINALS, acted_on, options_of
from kf_widgets.text.catalogue import lookup
from kf_widgets.text.language import say, settings
from kf_widgets.text.names import counted_tokens, listed, title
from kf_widgets.text.sentences import first_known

# In characters. A longer one would crowd a phone's prompt.
LONGEST_OFFER = 80


def _is_known(key: str) -> bool:
    return lookup(key, settings.language) is not None


def _own_key(question: Question, name: str) -> str | None:
    """Of the card that prints the ability, which need not be the one that has it now."""
    printed = home_of(question.asker.ability) if question.asker else question.source and question.source.printed
    return key if printed and _is_known(key := f"card_prompts.{printed.id}.{name}") else None


def prompt(question: Question) -> str:
    """What is asked, and by which card."""
    card, own = title(question.source) if question.source else "", _own_key(question, question.purpose)
    if question.purpose == "may" and (offer := _offer_about_it(question)):
        return say("prompts.may_do", card=card, offer=offer)
    if question.purpose == "may" and (offer := say(own) if own else _offer(question)):
        is_theirs = question.asker and question.asker.you != question.player
        return say("prompts.may_do_for_them" if is_theirs else "prompts.may_do", card=card, offer=offer)
    if _is_known(key := f"prompts.{question.purpose}"):
        return say(own or first_known(f"{key}_{question.rule.rpartition('.')[2]}", key), card=card, n=question.amount)
    if question.amount > 1 or question.picked:
        key = "prompts.pick_up_to" if "done" in question.answers else "prompts.pick_more"
    else:
        key = "prompts.pick_optional" if {"skip", "done"} & set(question.answers) else "prompts.pick_one"
    return say(key, card=card, wanted=say(own) if own else _wanted(question.purpose), n=question.amount)


def _wanted(purpose: str) -> str:
    tokens = counted_tokens(purpose, 1) if purpose in TOKENS else ""
    return say(first_known(f"prompts.pick.{purpose}", f"prompts.pick.{'token' if tokens else 'choose'}"), tokens=tokens)


def _offer_about_it(question: Question) -> str:
    """For a "may" that does one thing to a card that the ability has already fixed."""
    it = question.asker.it if question.asker else ()
    for effect in (offer.args[0] for offer in question.effects):
        if acted_on(effect) is not None and len(it) == 1 and _is_known(key := f"prompts.offer.{effect.name}"):
            return say(key, card=title(it[0]))
    return ""


def _offer(question: Question) -> str:
    """What a "may" offers, if that can be said by itself in one short sentence."""
    from kf_widgets.text.card_text import NoPhrase, text_of_effect

    for offer in question.effects:
        effect = offer.args[0]
        with suppress(NoPhrase):
            if len(text := text_of_effect(offer)) <= LONGEST_OFFER and ". " not in text:
                return text[0].lower() + text[1:]
        if effect.name == "either" and (labels := _labels_by_verb(options_of(effect.args))):
            quoted = (say("house_rules.quoted", text=label) for label in labels)
            return say("prompts.offer.either", options=listed(quoted, "or"))
    return ""


def _labels_by_verb(options: dict[str, Effect]) -> list[str]:
    """Empty unless the first verbs tell the options apart. "Discard" would mislead where the opponent is to do it."""
    keys = [first_known(f"house_rules.option.{word}", f"words.answer.{word}") for word in options]
    for_another = any(term.name == "opponent" for effect in options.values() for term in effect.steps[0].walk())
    if for_another or ORDINALS[0] in options or not all(map(_is_known, keys)):
        return []
    return [say(key) for key in keys]


def option_label(question: Question, number: int) -> str:
    """One option of a "choose one": by its first verb if that tells it from the others, and else by its whole text."""
    from kf_widgets.text.card_text import NoPhrase, text_of_effect

    if own := _own_key(question, f"option_{number + 1}"):
        return say(own)
    if labels := _labels_by_verb(dict(zip(question.answers, question.effects, strict=True))):
        return labels[number]
    with suppress(NoPhrase):
        return text_of_effect(question.effects[number])
    return say(f"words.answer.{ORDINALS[number]}")
