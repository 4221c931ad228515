import dataclasses
import json
import re
import subprocess
import sys
import tomllib
from collections import defaultdict
from pathlib import Path

import pytest

from kf_widgets.text.catalogue import FOLDER, LANGUAGES, section
from kf_widgets.text.errors import UnknownName
from kf_widgets.text.folding import fold
from kf_widgets.text.language import settings
from kf_widgets.text.rules import RULES, find_rule

SHARED = Path(__file__).resolve().parents[3] / "shared"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="../shared, with rules.md and cards.json, is absent")
in_every_language = pytest.mark.parametrize("language", LANGUAGES)


@pytest.fixture(autouse=True)
def _english():
    before, settings.language = settings.language, "en"
    yield
    settings.language = before


def refusal(name):
    with pytest.raises(UnknownName) as error:
        find_rule(name)
    return str(error.value)


@in_every_language
def test_every_rule_and_nothing_else_has_a_title_and_a_text(language):
    written = {key for key, text in section("rules", language).items() if text and not key.endswith(".words")}
    assert written == {f"rules.{rule_id}.{part}" for rule_id in RULES for part in ("title", "text")}


@in_every_language
def test_titles_and_texts_are_plain_and_cite_no_ids(language):
    markup = re.compile(r"[`{}†*_<>]|[a-z]\.[a-z]|\(inferred\)")
    assert [key for key, text in section("rules", language).items() if markup.search(text)] == []


@in_every_language
def test_titles_are_short(language):
    settings.language = language
    assert [rule.title for rule in RULES.values() if len(rule.title.split()) > 6] == []


def test_a_rule_follows_the_language():
    rule = RULES["keyword.taunt"]
    assert (rule.title, "cannot be attacked" in rule.text) == ("Taunt", True)
    settings.language = "pl"
    assert (rule.title, "Nie można atakować" in rule.text) == ("Prowokacja", True)


def test_the_repr_states_the_rule():
    assert repr(RULES["chain.cap"]) == "<Rule chain.cap (24 chains at most): Nobody can have more than 24 chains.>"


@pytest.mark.parametrize(
    ("name", "rule_id"),
    [
        ("keyword.taunt-detail", "keyword.taunt-detail"),
        ("taunt", "keyword.taunt"),
        ("prowokacja", "keyword.taunt"),
        ("Nieuchwytnosc", "keyword.elusive"),
        ("armour", "armor.per-turn"),
        ("  REAP ", "reap.gain"),
        ("zbierac", "reap.gain"),
        ("lancuchy", "chain.purpose"),
        ("aember", "aember.pool"),
        ("Æmber", "aember.pool"),
        ("check", "turn.check"),
        ("mulligan", "setup.mulligan"),
        ("Zrób tyle, ile się da", "ability.do-as-much"),
        ("Po's Pixies", "ruling.pos-pixies"),
    ],
)
@in_every_language
def test_a_rule_is_found_by_id_title_or_word_of_any_language(name, rule_id, language):
    settings.language = language
    assert find_rule(name) is RULES[rule_id]


def test_no_name_belongs_to_two_rules():
    owners = defaultdict(set)
    for rule_id in RULES:
        owners[fold(rule_id)].add(rule_id)
        for texts in (section("rules", language) for language in LANGUAGES):
            words = texts.get(f"rules.{rule_id}.words")
            for name in [texts[f"rules.{rule_id}.title"], *(words.split(",") if words else [])]:
                owners[fold(name)].add(rule_id)
    assert {name: ids for name, ids in owners.items() if len(ids) > 1} == {}


@pytest.mark.parametrize("name", ["tuant", "prowokacje", "keyword.tant", "how does taunt work?"])
def test_a_near_miss_names_the_rule_that_was_meant(name):
    assert "“Taunt” (keyword.taunt)" in refusal(name)


def test_the_refusal_is_in_the_current_language():
    settings.language = "pl"
    assert "„Prowokacja” (keyword.taunt)" in refusal("tuant")


@pytest.mark.parametrize("name", ["", "?!", "qqqq", 7.5, "x" * 1_000_000], ids=lambda name: str(name)[:5])
def test_a_name_like_no_other_gets_a_short_hint(name):
    message = refusal(name)
    assert "Try a word from the game" in message
    assert len(message) < 400


def test_rules_is_a_mapping_by_id_alone():
    assert "taunt" not in RULES
    assert RULES.get("taunt") is None
    with pytest.raises(UnknownName, match=r"keyword\.taunt"):
        RULES["taunt"]


def test_rules_cannot_be_changed():
    with pytest.raises(TypeError):
        RULES["keyword.taunt"] = None
    with pytest.raises(dataclasses.FrozenInstanceError):
        RULES["keyword.taunt"].on_sheet = False


def test_importing_reads_no_rule_file():
    watch = "import sys; sys.addaudithook(lambda event, args: event == 'open' and print(ascii(args[0])))\n"
    script = watch + "from kf_widgets.text.rules import RULES; print('imported'); len(RULES)"
    opened = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    on_import, on_use = opened.split("imported\n")
    assert not re.search(r"rule_index\.toml|rules\W+\w+\.toml", on_import)
    assert "rule_index.toml" in on_use


def test_every_related_rule_exists():
    assert {other for rule in RULES.values() for other in rule.see} <= set(RULES)
    assert RULES["keyword.elusive"].see == ("keyword.elusive-detail",)


@pytest.fixture(scope="module")
def source():
    return (SHARED / "rules/rules.md").read_text("utf-8")


@pytest.fixture(scope="module")
def cards():
    files = (json.loads((SHARED / "cards" / name).read_text("utf-8")) for name in ("cards.json", "later.json"))
    return {card["id"]: card for listed in files for card in listed}


def items(markdown):
    return dict(re.findall(r"^- `(\w+\.[\w-]+)`: (.*(?:\n  .*)*)", markdown, re.MULTILINE))


def stated_in(source):
    """The source has no entries for mere terms, nor for the later sets' rules."""
    ids = items(source).keys()
    return [rule for rule in RULES.values() if rule.id in ids]


def cited(markdown):
    return set(re.findall(r"`(.*?)`", markdown))


@needs_shared
def test_ids_order_and_flags_agree_with_the_source(source):
    sheet = items(source.partition("\n## 2.")[0])
    expected = [(rule_id, rule_id in sheet, "(inferred)" in text) for rule_id, text in items(source).items()]
    assert [(rule.id, rule.on_sheet, rule.inferred) for rule in stated_in(source)] == expected


@needs_shared
def test_related_rules_agree_with_the_source(source):
    expected = {rule_id: cited(text) & set(RULES) for rule_id, text in items(source).items()}
    for short, fuller in re.findall(r"^\| (`.*?) \|.*\| (.*) \|$", source, re.MULTILINE):
        for rule_id in cited(short):
            expected[rule_id] |= cited(fuller)
    assert {rule.id: set(rule.see) & items(source).keys() for rule in stated_in(source)} == expected


@needs_shared
def test_a_rule_lists_every_card_that_the_source_names(source, cards):
    missing = {rule_id: cited(text) & set(cards) - set(RULES[rule_id].cards) for rule_id, text in items(source).items()}
    assert {rule_id: names for rule_id, names in missing.items() if names} == {}


@needs_shared
@pytest.mark.parametrize(("language", "title"), [("en", "name"), ("pl", "name_pl")])
def test_a_text_names_its_cards_by_their_titles(cards, language, title):
    settings.language = language
    corrected = tomllib.loads((FOLDER / "pl/titles.toml").read_text("utf-8")) if language == "pl" else {}
    printed = {card: corrected.get(card) or facts[title] or facts["name"] for card, facts in cards.items()}
    named = [(rule, printed[card]) for rule in RULES.values() for card in rule.cards]
    assert [(rule.id, name) for rule, name in named if fold(name) not in fold(rule.text)] == []
