"""kf.ask reads a question as players type it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kf_widgets as kf
from kf_widgets.asking.answering import rules_for
from kf_widgets.cards.sets import is_later
from kf_widgets.examples.choosing import shown_for
from kf_widgets.examples.themes import EXAMPLES
from kf_widgets.text.catalogue import LANGUAGES
from kf_widgets.text.names import spellings_of
from kf_widgets.widgets.rules.rule_page import RuleCard


def first(question):
    answer = kf.ask(question)[0]
    return answer.kind, answer.id


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("question", "rule_id"),
    [
        ("can i attack an exhausted creature", "fight.target-state"),
        ("Can I attack a TAPPED minion?", "fight.target-state"),
        ("can i atack an exausted craeture", "fight.target-state"),
        ("czy ogłuszony stwór może zbierać", "stun.next-use"),
        ("czy ogluszonym stworkiem mozna ripowac", "stun.next-use"),
        ("CZY PANCERZ SIĘ ODNAWIA", "armor.refresh"),
        ("my library ran out, what now", "draw.reshuffle"),
        ("summoning sickness", "play.enters-exhausted"),
        ("what is a flnak", "creature.flank"),
        ("tuant", "keyword.taunt"),
        ("how do u actually win", "win.three-keys"),
        ("jak grać", "turn.five-steps"),
        ("czy moge zbierac stworem ktorego wlasnie wystawilem", "play.enters-exhausted"),
        ("can i forge two keys in one turn", "forge.one-per-turn"),
        ("czy musze wykuc klucz", "forge.mandatory"),
        ("ile mozna miec kart na rece", "draw.no-hand-limit"),
        ("can Troll attack Urchin next to Champion Anaphiel", "keyword.taunt"),
        ("bait n switch how many times", "errata.bait-and-switch"),
    ],
)
def test_a_question_finds_its_rule_whichever_language_the_pages_are_in(question, rule_id, language):
    kf.set_language(language)
    assert first(question) == ("rule", rule_id)


def test_a_rules_own_name_finds_it_first():
    assert [rule.id for rule in kf.RULES.values() if first(rule.title) != ("rule", kf.rule(rule.title).id)] == []


@pytest.mark.parametrize(
    ("question", "cards"),
    [
        ("what does badpenny do", ("bad-penny",)),
        ("time traveler", ("timetraveller",)),
        ("czy Bad Penny'ego można anihilować", ("bad-penny",)),
        ("ile siły ma Zła Grosia", ("bad-penny",)),
        ("zagrałem Miasmę, a on ma Key Charge", ("miasma", "key-charge")),
        ("does greking take the upgrades too", ("overlord-greking",)),
        ("can i steal if my hand is empty", ()),
        ("does a bounced creature come back clean", ()),
        ("what are the phases", ()),
        ("czy Troll pokona Krumpa", ("troll", "krump")),
        ("Troll przeciw Urwisowi", ("troll", "urchin")),
        ("czy mogę połączyć dwie talie", ()),
        ("ile kradnie Szczurzyca", ("magda-the-rat",)),
    ],
)
def test_the_cards_that_a_question_names_are_recognised(question, cards):
    assert kf.ask(question).cards == cards


def test_each_title_finds_its_card_first_unless_it_is_a_rules_name():
    cards = [card for at, card in enumerate(kf.CARDS) if not is_later(card) or at % 7 == 0]
    titles = {title for card in cards for x in LANGUAGES for title in spellings_of(card, x)}
    assert {x for x in titles if first(x) != ("card", kf.card(x).id)} <= {"Control", "Defender", "Obrońca"}


@pytest.mark.parametrize(
    ("question", "card"),
    [
        ("how much armor does bulwark have", "bulwark"),
        ("does troll heal when it reaps", "troll"),
        ("which card steals all amber above 6", "too-much-to-protect"),
        ("pokaż tekst Ether Spidera", "ether-spider"),
    ],
)
def test_a_card_comes_first_where_it_is_the_answer(question, card):
    assert first(question) == ("card", card)


@pytest.mark.parametrize(
    ("question", "fighters"),
    [
        ("troll vs bad peny who dies", ("troll", "bad-penny")),
        ("kto wygra, Troll czy Urwis?", ("troll", "urchin")),
        ("urchin attacked by krump", ("krump", "urchin")),
        ("krump against krump", ("krump", "krump")),
        ("troll vs anger", None),
        ("troll vs krump vs urchin", None),
        ("troll and krump", None),
        ("can stunned troll with an upgrade still attack urchin", None),
    ],
)
def test_only_a_plain_fight_of_two_creatures_is_taken_for_one(question, fighters):
    assert kf.ask(question).fighters == fighters


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("will it rain tomorrow", "No rule, ruling or card here answers that."),
        ("gdzie kupię tanio talię", "No rule, ruling or card here answers that."),
        ("how long is a tournament round", "No rule, ruling or card here answers that."),
        ("qwrt zxcv", "No rule, ruling or card here answers that."),
        (" ?! ", "Ask about a rule or a card"),
        ("taunt " * 100_000, "600000 characters long"),
    ],
    ids=lambda value: value[:20],
)
def test_a_question_with_no_answer_gets_none_and_is_told_why(question, cause):
    answers = kf.ask(question)
    assert not answers
    assert cause in answers.note == repr(answers)


def test_a_rule_is_found_for_a_question_that_names_a_later_card():
    answers = kf.ask("can i play mollymawk with no target")
    assert (answers[0].id, answers.cards, answers.note) == ("play.no-target-needed", ("mollymawk",), "")


@pytest.mark.parametrize("question", [None, 3, ["taunt"], b"taunt"])
def test_what_is_no_text_gets_a_sentence(question):
    with pytest.raises(kf.KeyForgeError, match="A question is a text in quotes"):
        kf.ask(question)


WORDS = ["troll", "vs", "by", "the", "which", "card", "that", "ward", "horseman", "nie", "Æmber", "1", "?", "mollymawk"]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=9), max_size=7).map(" ".join))
def test_any_text_gets_stored_words_or_a_note(question):
    answers = kf.ask(question)
    assert answers or answers.note
    assert len(set(answers)) == len(answers) <= 8
    assert all(each.id in {"rule": kf.RULES, "ruling": kf.RULINGS, "card": kf.CARDS}[each.kind] for each in answers)


@pytest.mark.parametrize(
    ("typed", "rule_id"),
    [
        ("can i attack an exhausted creature", "fight.target-state"),
        ("elusvie", "keyword.elusive"),
        ("exile", "zone.purge"),
        ("elus", "keyword.elusive"),
    ],
)
def test_the_glossary_takes_a_question_slang_or_a_typo(typed, rule_id):
    assert rules_for(typed)[0].id == rule_id


def ids(question):
    return [each.id for each in kf.ask(question)]


def test_a_ruling_on_a_card_leads_once_the_card_is_named():
    assert "key-hammer" in ids("can i forge two keys in one turn after Key Hammer")[0]


def test_a_keyword_that_is_asked_about_with_a_card_gets_its_rule():
    assert "keyword.elusive" in ids("does Gateway to Dis kill elusive creatures")[:3]


@pytest.mark.parametrize("question", ["Troll", "Troll vs Urchin", "can troll reap when stunned"])
def test_a_ruling_in_which_the_card_is_only_an_example_is_not_listed(question):
    assert [each.id for each in kf.ask(question) if each.kind == "ruling"] == []


def test_the_glossary_finds_a_later_term():
    card = RuleCard(kf.rule("taunt"), listed=True)
    card.search("ward")
    assert card.rule.id == "ward.protects"


def test_that_damage_stays_is_shown_over_the_end_of_a_turn():
    assert shown_for(ids("does damage heal at end of turn")[0]) is EXAMPLES["damage.persists"]


def test_a_question_is_found_after_small_talk():
    assert kf.ask("hello from the hotel, how do i win")[0].id in ("win.three-keys", "game.goal")
    assert not kf.ask("hello from the hotel, where can i order pizza")
