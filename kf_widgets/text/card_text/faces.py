"""The words for token creatures, upgrades, places in the battleline and changed text boxes."""

from __future__ import annotations

from kf_widgets.cards.library import LIBRARY
from kf_widgets.engine.term import Term
from kf_widgets.engine.vocabulary import SELF
from kf_widgets.text.card_text.amounts import quantity
from kf_widgets.text.card_text.clauses import begin_clause, said
from kf_widgets.text.card_text.descriptions import describe, keyword
from kf_widgets.text.card_text.numbers import plain_number
from kf_widgets.text.card_text.phrase import Phrase, joined, phrase
from kf_widgets.text.card_text.picks import kind_of, noun_phrase
from kf_widgets.text.card_text.references import introduce, refer
from kf_widgets.text.card_text.scope import LastVerb, Scope, Wordings, require
from kf_widgets.text.language import say
from kf_widgets.text.names import bare_title, trait_name


def _make_token(scope: Scope, count: int | Term, named: str | None, at: str | None) -> list[Phrase]:
    subject, noun = begin_clause(scope), phrase("modifier.token_creatures", noun=phrase("head.creature"))
    if named:
        require(named in LIBRARY, named)
        noun = phrase("modifier.named", noun=noun, title=bare_title(LIBRARY[named]))
    just_one = isinstance(count, int) and count == 1
    tokens = phrase("determiner.a", "sg", noun=noun) if just_one else quantity(scope, count, noun)
    place = phrase(f"token_place.{at}", cards=refer(scope, SELF) if at == "its_left" else "") if at else ""
    return _made(scope, said(scope, "make_tokens", subject, tokens=tokens, place=place), just_one)


def _make_tokens_of(scope: Scope, cards: Term) -> list[Phrase]:
    subject, backs = begin_clause(scope), noun_phrase(scope, cards)
    return _made(scope, said(scope, "make_tokens_of", subject, cards=backs), "pl" not in backs)


def _made(scope: Scope, told: list[Phrase], just_one: bool) -> list[Phrase]:
    scope.cards["it"] = introduce(scope, phrase("head.creature", "sg" if just_one else "pl", "friendly"), "creature")
    scope.outcome = LastVerb("make_token", "creature")
    return told


def _move_anywhere(scope: Scope, cards: Term) -> list[Phrase]:
    told = said(scope, "move_anywhere", begin_clause(scope), cards=noun_phrase(scope, cards, "each"))
    scope.outcome = LastVerb("move_anywhere", "creature")
    return told


def _rearrange(scope: Scope, cards: Term) -> list[Phrase]:
    return said(scope, "rearrange", begin_clause(scope), cards=describe(scope, cards).quantified(scope, "bare", "pl"))


def _swap_control(scope: Scope, first: Term, second: Term) -> list[Phrase]:
    subject, cards = begin_clause(scope), [noun_phrase(scope, each) for each in (first, second)]
    scope.last = None
    return said(scope, "swap_control", subject, cards=cards[0], other=cards[1])


def _attach(scope: Scope, cards: Term, to: Term, take_control: bool) -> list[Phrase]:
    subject, upgrades = begin_clause(scope), noun_phrase(scope, cards)
    return said(scope, "attach", subject, "taken" * take_control, cards=upgrades, host=noun_phrase(scope, to))


def _play_on(scope: Scope, cards: Term, host: Term) -> list[Phrase]:
    return said(scope, "play_on", begin_clause(scope), cards=noun_phrase(scope, cards), host=noun_phrase(scope, host))


def _new_type(becoming: Term) -> Phrase:
    """ "A creature with 3 power and taunt"."""
    require(becoming.name == "becomes", becoming)
    type, *keywords = becoming.args
    numbers = [name for name in ("power", "armor") if becoming.options[name] or (name, type) == ("power", "creature")]
    has = [phrase(f"body.{name}", n=plain_number(becoming.options[name])) for name in numbers]
    has += [keyword(each.keyword, each.value) for each in keywords]
    noun = phrase("determiner.a", "sg", noun=phrase(f"head.{type}"))
    noun = phrase("body.with", noun=noun, things=joined(has)) if has else noun
    return phrase("body.blank", noun=noun) if becoming.options["blank"] else noun


def _animate(scope: Scope, abilities: tuple[Term, ...], anywhere: bool) -> list[Phrase]:
    require(len(abilities) == 1 and set(abilities[0].options) == {"cards", "face"}, abilities)
    subject, cards = begin_clause(scope), noun_phrase(scope, abilities[0].options["cards"])
    body = _new_type(abilities[0].options["face"])
    return said(scope, "animate", subject, "anywhere" * anywhere, cards=cards, body=body)


FACE_VERBS: Wordings[list[Phrase]] = {
    "make_token": _make_token,
    "make_tokens_of": _make_tokens_of,
    "move_anywhere": _move_anywhere,
    "rearrange": _rearrange,
    "swap_control": _swap_control,
    "attach": _attach,
    "play_on": _play_on,
    "animate": _animate,
}


def _face(scope: Scope, cards: Term, value: Term) -> Phrase:
    return phrase("constant.becomes", subject=kind_of(scope, cards, "every", subject=True), body=_new_type(value))


def _gains_trait(scope: Scope, cards: Term, value: str) -> Phrase:
    return phrase("constant.gains_trait", subject=kind_of(scope, cards, "all", subject=True), trait=trait_name(value))


def _doubles_as(scope: Scope, cards: Term, value: tuple[str, str]) -> Phrase:
    own, also = (say(f"words.label.{label}") for label in value)
    scope.subject = None
    return phrase("constant.doubles_as", cards=kind_of(scope, cards, "bare"), own=own, also=also)


FACE_CONSTANTS: Wordings[Phrase] = {
    "face": _face,
    "gains_trait": _gains_trait,
    "doubles_as": _doubles_as,
}
