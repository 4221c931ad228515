"""The grammar composes: known words in a new order get a true text, and nothing in a declaration goes unsaid."""

import os
import random
import re
import tomllib
from copy import copy
from pathlib import Path

import pytest

import kf_widgets as kf
from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import houses
from kf_widgets.engine import vocabulary as v
from kf_widgets.engine.abilities import KEYWORDS, Keyword
from kf_widgets.engine.term import Term
from kf_widgets.engine.terms import Amount, Cards, Condition, Effect, Players
from kf_widgets.engine.tokens import TOKENS, Token
from kf_widgets.text.card_text import NoPhrase, composed, text_keys
from kf_widgets.text.card_text.phrase import Grammar
from kf_widgets.text.catalogue import FALLBACK, LANGUAGES, section

every_language = pytest.mark.parametrize("language", LANGUAGES)


def declared(source):
    """An ability from the vocabulary's words. An effect becomes a "Play:" ability."""
    term = eval(source, vars(v))
    return v.own_abilities_from({"play": term})[0] if isinstance(term, Effect) else term


def words_for(ability):
    try:
        return composed(ability)
    except NoPhrase:
        return None


NEW_COMBINATIONS = tomllib.loads(Path(__file__).with_name("new_combinations.toml").read_text("utf-8"))


@every_language
@pytest.mark.parametrize("source", NEW_COMBINATIONS)
def test_a_new_combination_of_known_words_has_a_text(source, language):
    kf.set_language(language)
    assert composed(declared(source)) == NEW_COMBINATIONS[source][language]


@every_language
@pytest.mark.parametrize(
    "source",
    [
        "stun(such_that('lucky', None))",
        "deal(1, one(CREATURES), twice=True)",
        # Words that refer to nothing.
        "stun(IT)",
        "gain(THAT_MANY)",
        "stun(CREATURES & OF_THAT_HOUSE)",
        "draw(1) >> if_you_do(gain(1))",
        "when(YOUR_TURN, stun(one(CREATURES))) >> exhaust(IT)",
        # Sentences that would be read as something else.
        "when(YOUR_TURN, choose_house(stun(CREATURES & OF_THAT_HOUSE) >> draw(1)))",
        "when(YOUR_TURN, when(THEY_HAVE_MORE, steal(1)) >> draw(1))",
        "when(YOUR_TURN, when(THEY_HAVE_MORE, steal(1)), draw(1))",
        "may(draw(1) >> lose(1, OPPONENT))",
        "choose(CREATURES, then=stun(IT) >> gain(1))",
        "destroy(most_powerful(CREATURES) & ENEMY)",
        "capture(1, several(SHARDS, CREATURES))",
    ],
)
def test_what_cannot_be_said_truly_is_refused(source, language):
    kf.set_language(language)
    with pytest.raises(NoPhrase):
        composed(declared(source))


@pytest.mark.parametrize(
    ("language", "kind", "text"),
    [
        ("en", "rust", "Play: Give this card 1 rust counter. Draw 1 card for each rust counter on it."),
        ("pl", "rdzy", "Zagranie: Daj tej karcie 1 znacznik rdzy. Dobierz 1 kartę za każdy znacznik rdzy na niej."),
    ],
)
def test_a_new_counter_needs_only_its_entry_and_its_words(language, kind, text, monkeypatch):
    kf.set_language(language)
    monkeypatch.setitem(TOKENS, "rust", Token("rust"))
    ability = declared("put_counter('rust', SELF) >> draw(sum_of(counters_on('rust'), SELF))")
    with pytest.raises(NoPhrase, match=r"tokens\.toml has no rust\.kind"):
        composed(ability)
    monkeypatch.setitem(section("tokens", language), "tokens.rust.kind", kind)
    assert composed(ability) == text


# Mutation

# A seeded sample of the abilities is mutated. With KF_EVERY_ABILITY set, all are, which takes minutes.
SAMPLE = None if os.environ.get("KF_EVERY_ABILITY") else 100
PLAYERS = (v.YOU, v.OPPONENT, v.EACH_PLAYER, v.THAT_PLAYER, v.ITS_OWNER)
SELECTORS = (
    *(v.CREATURES, v.ARTIFACTS, v.ACTIONS, v.FRIENDLY, v.ENEMY, v.OTHER, v.OWNED, v.READY, v.STUNNED, v.DAMAGED),
    *(v.ON_FLANK, v.HOLDING_AEMBER, v.SELF, v.HOST, v.IT, v.FOE, v.THOSE, v.HAND, v.DISCARD, v.ARCHIVES, v.MARS),
)
AMOUNTS = (v.YOUR_AEMBER, v.THEIR_AEMBER, v.YOUR_KEYS, v.THEIR_KEYS, v.THAT_MANY, v.POWER, v.DAMAGE_ON, v.AEMBER_ON)
# Terms that take the same arguments, and so can stand for one another.
SIBLINGS = (
    ("ge", "gt", "le", "lt", "eq"),
    ("add", "sub", "mul", "floordiv", "min"),
    ("and", "or"),
    ("one", "any_number"),
    ("several", "up_to", "spread"),
    ("most_powerful", "least_powerful"),
    ("hand", "deck", "discard", "archives"),
    ("gain", "lose", "steal", "pay"),
    ("stun", "ready", "exhaust", "destroy", "archive", "abduct", "purge", "return_to_hand", "use", "fight_with"),
    ("this_turn", "on_their_next_turn", "until_your_next_turn", "while_in_play", "from_now_on"),
)
WORDS = (
    houses(),
    KEYWORDS,
    ("play", "reap", "fight", "action", "destroyed", "destroys_foe"),
    ("played", "discarded", "forged", "destroyed_in_fight"),
    ("creature", "artifact"),
    ("giant", "knight", "shard"),
    ("left", "right"),
    ("growth", "doom", "warded", "enraged", "stunned"),
)


def altered(term, **changes):
    twin = copy(term)
    vars(twin).update(changes)
    return twin


def mutants(part):
    """The part with one thing in it changed, in every way."""
    if isinstance(part, bool):
        yield not part
    elif isinstance(part, int):
        yield from (part + 1, part - 1, -part) if part else (1,)
    elif isinstance(part, str):
        yield from (word for words in WORDS if part in words for word in words if word != part)
    elif isinstance(part, tuple):
        for at, each in enumerate(part):
            yield from ((*part[:at], mutant, *part[at + 1 :]) for mutant in mutants(each))
    elif isinstance(part, Term):
        yield from (altered(part, args=args) for args in mutants(part.args))
        for name, value in part.options.items():
            yield from (altered(part, options={**part.options, name: mutant}) for mutant in mutants(value))
        yield altered(part, options={**part.options, "unheard_of": 1})
        if not isinstance(part, Effect):
            yield altered(part, args=(*part.args, 1))
        for names in SIBLINGS:
            if part.name in names and not (isinstance(part, Effect) and "hand" in names):
                yield from (altered(part, name=name) for name in names if name != part.name)
        yield from (each for each in stand_ins(part) if repr(each) != repr(part))


def stand_ins(term):
    if isinstance(term, Players):
        return PLAYERS
    if isinstance(term, Keyword):
        return (v.TAUNT,)
    if isinstance(term, Condition):
        return (~term,)
    if isinstance(term, Cards):
        if term.name in ("and", "or", "not"):
            # `CREATURES` may add nothing: only creatures are damaged or on a flank.
            return (~term, *(each for each in term.args if v.CREATURES not in term.args or each is v.CREATURES))
        return (~term,) if term.args else (~term, *SELECTORS)
    return AMOUNTS if isinstance(term, Amount) and not term.args else ()


def means_the_same(declaration, mutant):
    # Where the declaration has the first pattern, the other two are one thing.
    synonyms = [
        (r"reveal\(", "those", "it"),  # what was revealed is both
        (r"destroy\(", "destroyed_this_way", "those"),
        (r"^\w+\(cards=host,|card_used\(cards=host", "it", "host"),  # the event's card
        (r"(^\w+|card_used)\(cards=(and\()?self,", "it", "self"),
        (r"\((cards=.*)?players=you,", "that_player", "you"),  # the event's player
        (r"\((cards=.*)?players=opponent,", "that_player", "opponent"),
        (r"in_any_order", "in_any_order=False", "in_any_order=True"),  # the active player picks an order anyway
    ]
    for context, word, other in synonyms:
        first, second = (re.sub(rf"\b{word}\b", other, each) for each in (declaration, mutant))
        if first == second and re.search(context, declaration):
            return True
    rewordings = {
        r"eq(\(.*, 0\))": r"le\1",  # nothing that is counted can be negative
        r"and\((enemy|friendly), or\(creatures, artifacts\)\)": r"\1",  # a side has no other cards to pick
    }
    return any(re.sub(pattern, other, declaration) == mutant for pattern, other in rewordings.items())


def composed_shapes(language):
    """One composed ability for each shape, whatever its lead-in, its numbers and the names in it."""
    abilities = [each for card in LIBRARY.values() for each in text_keys(card).items()]
    return {
        re.sub(r"^own\(\(.*?\)|[2-9]|\b(house|trait|named|enhance)\(.*?\)", r"\1", repr(ability)): ability
        for ability, key in abilities
        if key not in section("cards", language)
    }


def unsaid_changes(ability):
    text, declaration = composed(ability), repr(ability)
    alike = (repr(mutant) for mutant in mutants(ability) if words_for(mutant) == text)
    return [mutant for mutant in alike if not means_the_same(declaration, mutant)]


@every_language
def test_no_change_to_a_declaration_leaves_its_text_as_it_was(language):
    kf.set_language(language)
    shapes = composed_shapes(language)
    sample = sorted(shapes, key=lambda shape: random.Random(language + shape).random())[:SAMPLE]
    assert {repr(shapes[shape]): unsaid for shape in sample if (unsaid := unsaid_changes(shapes[shape]))} == {}


@every_language
@pytest.mark.parametrize(
    ("plain", "changed"),
    [
        ("deal(2, one(CREATURES))", "deal(2, one(CREATURES), ignore_armor=True)"),
        ("capture(1)", "capture(1, own_side=True)"),
        ("forge()", "forge(optional=True)"),
        ("take_control(one(ARTIFACTS))", "take_control(one(ARTIFACTS), while_in_play=True)"),
        ("put_into_play(one(DISCARD))", "put_into_play(one(DISCARD), for_owner=True)"),
        ("choose_house(stun(OF_THAT_HOUSE))", "choose_house(stun(OF_THAT_HOUSE), of=YOU)"),
        ("may_use(MARS)", "once(may_use(MARS))"),
    ],
)
def test_an_option_that_is_usually_left_out_is_said_when_it_is_given(plain, changed, language):
    kf.set_language(language)
    assert composed(declared(plain)) != composed(declared(changed))


def test_arguments_mean_the_same_by_position_and_by_name():
    assert composed(declared("lose(who=OPPONENT, amount=2)")) == composed(declared("lose(2, OPPONENT)"))


# The phrases


@every_language
def test_every_counter_has_its_kind(language):
    counters = TOKENS.keys() - {"damage", "aember", "stunned", "exhausted"}
    assert {f"tokens.{name}.kind" for name in counters} <= section("tokens", language).keys()


@every_language
def test_a_language_has_every_phrase(language):
    def phrases(code):
        return {key for key in Grammar(code).entries if key.partition(".")[0] not in own_grammar}

    own_grammar = ("axes", "conjugated", "declined", "spelling")
    assert phrases(language) == phrases(FALLBACK)
