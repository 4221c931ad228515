"""A card's words must not drift from its declaration. Derived texts can't; written ones are held against it here."""

import re
import tomllib
from pathlib import Path

import pytest

import kf_widgets as kf
from kf_widgets.cards import LIBRARY
from kf_widgets.engine.abilities import ConstantAbility
from kf_widgets.engine.cards import HOUSES
from kf_widgets.text.card_text import ability_text, text_keys
from kf_widgets.text.catalogue import LANGUAGES, lookup, section

LONGEST_TEXT = 300

# A term of the vocabulary, and a pattern in each language. A written text has the pattern exactly if it has the term.
TELLTALES = {
    ("steal", "reaps_steal", "cannot_be_robbed", "robbed_from_supply"): (r"steal|stole", r"krad|kraś"),
    ("capture", "gains_captured", "robbed_from_supply", "capture_what_was_reaped"): (r"captur", r"przej[mę]|przejąć"),
    ("stun", "stunned", "unstun", "enters_stunned"): (r"stun", r"ogłusz"),
    ("purge", "purged_instead"): (r"purg", r"anihil"),
    ("archive", "archives", "abduct"): (r"archiv", r"archiw"),
    ("heal", "fully_heal", "heal_up_to"): (r"heal", r"lecz"),
    ("gain_chains",): (r"chain", r"łańcuch"),
    ("add_power_counters", "doom"): (r"counter", r"znacznik"),
    ("at_random",): (r"random", r"losow"),
    ("flank", "move_to_flank", "by_flank"): (r"flank", r"flan[kc]"),
    ("alpha",): (r"alpha", r"alf[aęy]"),
    ("elusive",): (r"elusive", r"nieuchwytn"),
    ("hazardous",): (r"hazardous", r"zagrożeni"),
    ("poison",): (r"poison", r"trucizn"),
    ("skirmish",): (r"skirmish", r"doskok"),
    ("taunt",): (r"taunt", r"prowokacj"),
}
# A written text that has the term must have the pattern; the words have other uses too.
MUST_SAY = {
    ("deal",): (r"damage", r"obraże"),
    ("destroy",): (r"destroy", r"niszcz"),
    ("draw",): (r"draw", r"dobi|dobr"),
    ("discard", "discard_until"): (r"discard", r"odrzu"),
    ("gain",): (r"gain", r"otrzym"),
    ("lose",): (r"lose", r"trac"),
    ("ready", "ready_and_fight"): (r"ready", r"przygot"),
    ("ready_and_fight", "fight_with"): (r"fight", r"wal[ck]"),
    ("exhaust",): (r"exhaust", r"wyczerp"),
    ("forge", "forge_for_free"): (r"forge", r"wyku"),
    ("shuffle_in", "shuffle_deck"): (r"shuffl", r"tasu|taso"),
    ("neighbors",): (r"neighbor|next to", r"sąsi|obok"),
    ("enemy",): (r"enemy|opponent|each player", r"wrog|przeciwnik|każd\w+ (z )?gracz"),
    ("friendly",): (r"\byour?\b|each player", r"swo[ij]|swój|two[ij]|twój|masz|ciebie|kontrolujesz|każd\w+ (z )?gracz"),
    ("may",): (r"\bmay\b", r"może"),
    ("this_turn",): (r"this turn", r"tej turze|tej tury|końca tury"),
    ("on_their_next_turn", "until_your_next_turn"): (r"next turn", r"następnej tur"),
}
HOUSE_NAMES = {house: (house, house) for house in HOUSES} | {
    "shadows": ("shadows", "cieni"),
    "untamed": ("untamed", "nieokiełznan"),
}
# For each house: {"card-id.lead_in": {"a number or a term": "why the text and the declaration differ in it"}}.
EXCUSED = {
    key: excuses
    for path in (Path(__file__).parent / "text_excuses").glob("*.toml")
    for key, excuses in tomllib.loads(path.read_text("utf-8")).items()
}
ABILITIES = {key: (card, ability) for card in LIBRARY.values() for ability, key in text_keys(card).items()}


def words_and_numbers(ability):
    words, numbers = set(), set()
    for term in ability.walk():
        words.add(term.name)
        if isinstance(term, ConstantAbility):
            words.update(term.hooks)
        for part in (*term.args, *term.options.values()):
            for each in part if isinstance(part, tuple) else (part,):
                if isinstance(each, str):
                    words.add(each)
                elif isinstance(each, int) and not isinstance(each, bool):
                    numbers.add(abs(each))
    return words, numbers


def differences(key, language):
    """What the text says and the declaration doesn't, and the other way round."""
    column = ("en", "pl").index(language)
    text = lookup(key, language).lower()
    words, numbers = words_and_numbers(ABILITIES[key][1])
    found = {str(number) for number in (numbers ^ set(map(int, re.findall(r"\d+", text)))) - {0, 1}}
    for terms, patterns in TELLTALES.items():
        if bool(words & set(terms)) != bool(re.search(patterns[column], text)):
            found.add(terms[0])
    for terms, patterns in MUST_SAY.items():
        if words & set(terms) and not re.search(patterns[column], text):
            found.add(terms[0])
    for house, patterns in HOUSE_NAMES.items():
        if (house in words) != bool(re.search(rf"\b{patterns[column]}(?!card|jan)", text)):
            found.add(house)
    for trait in {term.args[0] for term in ABILITIES[key][1].walk() if term.name == "trait"}:
        if lookup(f"words.trait.{trait}", language).lower()[:4] not in text:
            found.add(trait)
    return found


@pytest.mark.parametrize("house", HOUSES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_ability_has_words_that_fit_on_a_card(house, language):
    kf.set_language(language)
    for key, (card, ability) in ABILITIES.items():
        if card.house == house:
            assert ability_text(card, ability).endswith((".", "”", ")")), key
            assert len(kf.card(card.id).text) <= LONGEST_TEXT, key


@pytest.mark.parametrize("house", HOUSES)
def test_written_texts_say_what_the_declarations_do(house):
    written = [key for key in section("cards", "en") if ABILITIES[key][0].house == house]
    found = {key.removeprefix("cards."): differences(key, "en") | differences(key, "pl") for key in written}
    excused = {key: set(EXCUSED.get(key, ())) for key in found}
    assert {key: each ^ excused[key] for key, each in found.items() if each != excused[key]} == {}


def test_every_written_text_and_every_excuse_belongs_to_an_ability():
    assert set(section("cards", "en")) <= set(ABILITIES)
    assert {f"cards.{key}" for key in EXCUSED} <= set(section("cards", "en"))
