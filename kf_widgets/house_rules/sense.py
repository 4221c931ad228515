"""Whether a card's abilities make sense: on a card of its type, and with something for each word to refer to."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from itertools import islice

from kf_widgets.cards.house_rules import DECLARED, ID_PREFIX
from kf_widgets.cards.library import LIBRARY
from kf_widgets.engine.abilities import KEYWORDS, ConstantAbility, Keyword, LeadInAbility, PlayRule
from kf_widgets.engine.cards import Printed
from kf_widgets.engine.term import Term
from kf_widgets.engine.terms import Amount, Cards, Effect
from kf_widgets.engine.vocabulary.picks import Pick
from kf_widgets.house_rules.arguments import LARGEST, real_traits
from kf_widgets.house_rules.mistakes import as_typed, refuse
from kf_widgets.house_rules.own_verbs import is_own_verb
from kf_widgets.house_rules.targets import check_targets
from kf_widgets.text.language import say

MOST_WORDS = 200

# What each type of card can have. A creature can have anything.
_ON_ANY_CARD = {"play", "alpha", "omega", "only_if", "costs"}
_FITS = {
    "action": {*_ON_ANY_CARD, "copies"},
    "upgrade": {*_ON_ANY_CARD, "constant"},
    "artifact": {*_ON_ANY_CARD, "constant", "action", "omni", "destroyed", "versatile", "treachery", "enters_ready"},
}
# The words that refer to something, and what that is.
_NEEDS = {
    "it": "it", "its_owner": "it", "sharing_a_trait": "it", "foe": "foe", "that_player": "player",
    "that_house": "house", "that_many": "deed", "those": "deed", "if_you_do": "deed",
    "it_is_destroyed": "deed", "destroyed_by_it": "deed", "power": "candidate", "damage_on": "candidate",
    "aember_on": "candidate", "intercept": "event", "redirect_to": "event", "divert_to": "event", "host": "host",
}  # fmt: skip
_GIVES = {
    "it": "reveal discard_until one_at_a_time",
    "foe": "fight_with ready_and_fight fight before_fight destroys_foe",
    "player": "choose_player",
    "house": "choose_house house_chosen",
    "deed": "armor_prevents",
    "event": "instead_of",
}
# The words that work an amount out for each card.
_CARD_BY_CARD = ("having", "sum_of", "deal", "take_aember", "return_to_supply")
# What a constant ability can change, and the words that read it.
_READ_BY = {"power": ("power", "most_powerful", "least_powerful"), "house": ("house", "houses"), "flank": ("flank",)}


def check_sense(printed: Printed) -> None:
    if len([*islice((term for each in printed.abilities for term in each.walk()), MOST_WORDS + 1)]) > MOST_WORDS:
        refuse("too_long", most=MOST_WORDS)
    keywords = [each.name for each in printed.abilities if isinstance(each, Keyword | PlayRule)]
    if len(set(keywords)) < len(keywords):
        refuse("twice")
    for ability in printed.abilities:
        _check_fits(printed, ability)
        _check_references(ability, {"host"} if printed.type == "upgrade" else set())
        _check_picks(ability)
        check_targets(printed, ability)
        for term in ability.walk():
            _check_term(printed, term)


def _check_fits(printed: Printed, ability: Term) -> None:
    kinds = ability.labels if isinstance(ability, LeadInAbility) else (ability.name,)
    for kind in ("constant",) if isinstance(ability, ConstantAbility) else kinds:
        if kind not in _FITS[printed.type] if printed.type in _FITS else kind == "copies":
            word = f"{kind}=" if isinstance(ability, LeadInAbility) else as_typed(ability)
            refuse("misfit", word=word, advice=say(f"house_rules.fits.{printed.type}"))


def _check_picks(term: Term, is_set_up: bool = False) -> None:
    """Only what an effect sets up can pick, and then only the cards that it is about."""
    if isinstance(term, ConstantAbility | PlayRule):
        own = term.cards if is_set_up and isinstance(term, ConstantAbility) else None
        if any(isinstance(each, Pick) and each is not own for each in _standing(term)):
            refuse("standing_pick")
    for part in term.parts():
        _check_picks(part, isinstance(term, Effect))


def _check_term(printed: Printed, term: Term) -> None:
    if term.name == "named" and term.args[0] != printed.id and term.args[0] not in LIBRARY:
        refuse("unknown_named", name=term.args[0].removeprefix(ID_PREFIX))
    if term.name == "trait":
        _check_trait(printed, term.args[0])
    if term.name in ("floordiv", "mod") and not (isinstance(term.args[1], int) and term.args[1] > 0):
        refuse("division")
    if isinstance(term, Amount) and any(isinstance(each, int) and abs(each) > LARGEST for each in term.args):
        refuse("large_number", most=LARGEST)
    if isinstance(term, ConstantAbility):
        read = [each for each in _standing(term) if isinstance(each, Amount | Cards)]
        keywords = {each.args[0].name for each in read if each.name == "with"}
        changed = term.hooks.get("loses_keywords") or term.hooks.keys() & KEYWORDS
        if keywords.intersection(changed) or any(x.name in _READ_BY.get(hook, ()) for x in read for hook in term.hooks):
            refuse("circular", word=as_typed(term))


def _check_trait(printed: Printed, name: str) -> None:
    own = (DECLARED | {printed.id: printed}).values()
    known = {*real_traits(), *(trait for card in own for trait in card.traits)}
    if name not in known:
        if close := get_close_matches(name, known, n=1):
            refuse("misspelt_trait", name=name, close=close[0])
        refuse("unknown_trait", name=name)


def _standing(term: Term) -> Iterator[Term]:
    """The words that are read all the while that a constant ability applies, and not when something resolves."""
    for part in term.parts():
        if not isinstance(part, Effect | LeadInAbility):
            yield part
            yield from () if isinstance(part, Pick) else _standing(part)


def _check_references(term: Term, known: set[str]) -> None:
    need = _NEEDS.get(term.name)
    if isinstance(term, ConstantAbility):
        need = "house" if None in (term.hooks.get(each, "") for each in ("must_choose", "cannot_choose")) else None
    if need and need not in known:
        refuse(f"needs.{need}", word=as_typed(term))
    if term.name == "then":
        for step in term.args:
            _check_references(step, known)
            known = known | {"deed"} | (_given_by(step.walk()) & {"it", "foe", "player", "house"})
        return
    known = known | _given_by([term, *_standing(term)])
    if term.name in _CARD_BY_CARD or (isinstance(term, ConstantAbility) and term.cards is not None):
        known = known | {"candidate"}
    for part in term.parts():
        if isinstance(part, Effect) and isinstance(term, ConstantAbility):
            _check_references(part, (known - {"candidate"}) | _given_by_the_event(term))
        else:
            # "Repeat this if" looks back at the effect.
            _check_references(part, known | ({"deed", "it"} if term.name == "repeat_while" else set()))


def _given_by(terms: Iterable[Term]) -> set[str]:
    given: set[str] = set()
    for term in terms:
        names = term.labels if isinstance(term, LeadInAbility) else (term.name,)
        given |= {what for what, words in _GIVES.items() if set(names) & set(words.split())}
        given |= {"it"} if isinstance(term, Pick) else set()
        given |= {*_GIVES, "candidate"} - {"event"} if is_own_verb(term) else set()
    return given


def _given_by_the_event(ability: ConstantAbility) -> set[str]:
    about_a_card = ability.name not in ("turn_starts", "turn_ends", "key_forged", "house_chosen", "tide_raised")
    in_a_fight = ability.name in ("creature_attacks", "creature_fights")
    return {"player", "deed", *(["it"] if about_a_card else []), *(["foe"] if in_a_fight else [])}
