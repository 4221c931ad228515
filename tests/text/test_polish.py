"""The slips that Polish texts are prone to, each looked for in all the texts of its kind."""

import re
from functools import cache

import pytest

import kf_widgets as kf
from kf_widgets.lessons.kinds import Comparison, Exploration, Prediction
from kf_widgets.scripts.facts.cards import survivors
from kf_widgets.scripts.facts.events import destroyed
from kf_widgets.scripts.moves import fight
from kf_widgets.scripts.story import play_out
from kf_widgets.text.catalogue import LANGUAGES, render, section
from tests.text.texts import catalogue


@pytest.fixture(autouse=True)
def polish():
    kf.set_language("pl")


@cache
def card_texts():
    return {card.id: card.text for card in kf.CARDS.values()}


def having(pattern, texts):
    return {name: text for name, text in texts.items() if re.search(pattern, text)}


def log(game):
    return [line.text for line in game.log]


def results_of(lesson):
    if isinstance(lesson, Prediction):
        story = play_out(lesson.start.moment, lesson.script)
        return [ask.fact.result(story) for ask in lesson.asks]
    if isinstance(lesson, Comparison):
        return [fact.result(lesson.story(each)) for each in (True, False) for fact in lesson.shows]
    return [fact.result(lesson.story()) for fact in lesson.shows] if isinstance(lesson, Exploration) else []


@pytest.mark.parametrize("language", LANGUAGES)
def test_only_a_number_follows_a_colon_in_a_lessons_results(language):
    kf.set_language(language)
    results = [result for lesson in kf.EXERCISES.values() for result in results_of(lesson)]
    assert len(results) > 50
    assert [each for each in results if not re.fullmatch(r"\*\*[^:]+\.\*\*|[^*]+: \*\*\d+\*\*\.", each)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_fact_has_a_sentence_for_each_answer(language):
    facts = section("facts", language)
    assert {key.replace(".true", ".false") for key in facts if key.endswith(".true")} <= facts.keys()
    for name, choices in [("survivors", "first second both neither"), ("place_of", "in_play hand discard archives")]:
        assert {f"facts.{name}.is.{each}" for each in choices.split()} <= facts.keys()


@pytest.mark.parametrize(
    ("enemy", "fact", "result"),
    [
        ("Umbra", destroyed("Brammo"), "**Karta „Brammo” nie zostaje zniszczona.**"),
        ("Troll", destroyed("Brammo"), "**Karta „Brammo” zostaje zniszczona.**"),
        ("Troll", survivors("Brammo", "Troll"), "**W grze zostaje tylko Troll.**"),
        (kf.placed("Troll", damage=4), survivors("Brammo", "Troll"), "**W grze nie zostaje nikt.**"),
    ],
    ids=range(4),
)
def test_a_result_is_one_sentence_that_is_true(enemy, fact, result):
    game = kf.scenario(["Brammo"], [enemy])
    target = "Umbra" if enemy == "Umbra" else "Troll"
    assert fact.result(play_out(game.moment, [fight("Brammo", target)])) == result


def test_lethal_damage_is_told_truly_when_it_exceeds_power():
    game = kf.scenario(["Troll"], ["Umbra"])
    game.fight("Troll", "Umbra")
    assert "Stworzenie „Umbra” zostaje zniszczone: ma co najmniej tyle obrażeń, ile siły." in log(game)
    assert "Stworzenie „Troll” zostaje wyczerpane i walczy." in log(game)


def test_a_blow_is_not_denied_after_assault_has_struck():
    game = kf.scenario(["Ancient Bear"], ["Troll", "Urchin"])
    game.fight("Ancient Bear", "Urchin")
    assert "Walka kończy się, zanim dojdzie do wymiany ciosów." in log(game)


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_amount_of_nothing_has_words_of_its_own(language):
    kf.set_language(language)
    harmless = kf.scenario(["Shadow Self"], ["Troll"])
    harmless.fight("Shadow Self", "Troll")
    chained = kf.scenario(hand=["Coward's End"], chains=24)
    chained.play("Coward's End")
    freed = kf.scenario(chains=1)
    freed.end_turn()
    kinds = ("traded_blows", "chains_gained", "chain_shed")
    lines = [line for game in (harmless, chained, freed) for line in game.log if line.kind in kinds]
    assert [(line.amount, "0" in line.text) for line in lines] == [(0, False)] * 3


CALQUES = {
    "a card acts on itself": r"(wyczerpuj[eą]|przygotowuj[eą]|leczy) (się|sobie) (i|z|\d)\b",
    "a purpose that a card can't have": r"się, by (walczyć|zbierać|użyć)",
    "a part of a text": r"[Tt]a część tekstu|tę część się|na co zadziałać",
    "losing to a card": r"traci(sz)? Æmberu przez",
    "damage that equals power": r"dorówn",
    "a term that the sheet doesn't use": r"\b(zdolnoś|bursztyn|potyczk)",
}


@pytest.mark.parametrize("pattern", CALQUES.values(), ids=CALQUES)
def test_no_text_is_a_calque(pattern):
    # A rule's `words` are what people search for, not what they read.
    shown = {key: text for key, text in catalogue("pl").items() if not key.endswith(".words")}
    assert having(pattern, shown | card_texts()) == {}


def test_an_effect_that_does_nothing_says_so_plainly():
    game = kf.scenario(["Screechbomb"], hand=["Brammo"], house="brobnar")
    game.play("Brammo")
    game.action("Screechbomb")
    assert {"Ten efekt karty „Brammo” nie ma celu.", "Zgrzytbomba nie odbiera przeciwnikowi Æmberu."} <= set(log(game))


UNCLEAR = {
    "a bare 'to' for what was just done": r"Jeśli to (?!zrobisz|stworzenie|jedyna)",
    "no subject": r"(Jeśli|Gdy|Dopóki) (potem |nadal |nie )*(jest|ma|należy|opuści|stoi) (?!takiego|na ni|pod ni)",
    "a pronoun for one of two nouns": r"(Jeśli|chyba że) \w+ on[ao]?\b",
}


@pytest.mark.parametrize("pattern", UNCLEAR.values(), ids=UNCLEAR)
def test_a_cards_condition_names_what_it_is_about(pattern):
    assert having(pattern, card_texts()) == {}


CLUMSY = {
    "a pronoun in a stressed place": r"Jeśli (na|pod) ni(ej|m|ą) (nie ma|jest|są)|cały Æmber z nie(go|j)\b",
    "a clause for an adjective": r"[Gg]racza?, który jest nawiedzony",
    "a verb said twice": r"zyskuje [^,.„]+ i zyskuje cechę",
    "a plural verb before 'mniej niż'": r"\bsą (mniej|więcej) niż",
    "a pronoun that could be the player": r"przeciwnik zagra stworzenie, zadaj mu|gracz [^.]+ połowa jego siły",
    "a 'to' that could be 'this'": r"Jeśli to stworzenie, ",
}


@pytest.mark.parametrize("pattern", CLUMSY.values(), ids=CLUMSY)
def test_no_card_text_is_clumsy(pattern):
    assert having(pattern, card_texts()) == {}


def test_what_follows_a_use_says_that_it_comes_afterwards():
    polish = card_texts()
    kf.set_language("en")
    later = [card.id for card in kf.CARDS.values() if "afterwards" in card.text]
    assert len(later) > 3
    assert [card for card in later if "zaraz potem" not in polish[card]] == []


@pytest.mark.parametrize(("number", "words"), [(1, "Odsłaniasz kartę X."), (2, "Odsłaniasz karty X.")])
def test_titles_after_a_verb_have_a_noun_to_take_its_case(number, words):
    assert render("log.revealed", "pl", {"you": True, "number": number, "cards": "X"}) == words


@pytest.mark.parametrize(("you", "words"), [(True, " z twojego stosu "), (False, " ze stosu ")])
def test_a_preposition_fits_the_pile_that_follows_it(you, words):
    assert words in render("log.purged_discard", "pl", {"you": you, "card": "X"})


def test_no_line_of_the_log_shows_the_gender_of_a_player():
    assert having(r"\b\w+(łeś|łaś)\b|[Pp]rzeciwnik (nie )?\w+ł\b", section("log", "pl")) == {}
