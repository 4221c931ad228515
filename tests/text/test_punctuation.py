"""A title or a name with punctuation of its own never clashes with that of its sentence."""

import re
import string

import pytest

import kf_widgets as kf
from kf_widgets.text.catalogue import LANGUAGES, render, section
from kf_widgets.text.names import listed, without_stop
from tests.playthroughs.scenes import playthrough
from tests.text.texts import catalogue

CLASH = re.compile(r"[.!?…]\**\.(?![\w.])(?<!\.\.\.)|[!?]\**[,;:]|[!?]\**\?|[!?…]['’]s|[„“]{2}|””")
NAMES = ["Charge!", "Project Z.Y.X.", "Hunter or Hunted?", "In Here Somewhere…", "{}Lion{} Bautrem", "{}John Smyth{}"]
# These have notations of their own.
NOT_TEMPLATES = ("phrases.", "title_forms.", "seats.forms", "cards.")
# These put 's after a title, which is always a creature's.
ONLY_OF_CREATURES = ("log.armor", "log.ability_assault", "facts.power_of.question", "facts.armor_of.question")


def values_for(text, name):
    """The name in every gap that shows a value. The gaps that pick a wording take the second."""
    gaps = [(key, form) for _, key, form, _ in string.Formatter().parse(text) if key]
    inner = {key: value for _, form in gaps for key, value in values_for(form, name).items()}
    picks = {key: False for key, form in gaps if "|" in form}
    numbers = {key: 2 for key, form in gaps if "seat" in key or (form and not form.isalpha())}
    return {key: name for key, _ in gaps} | inner | numbers | picks | {"label": "Play"}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", NAMES)
def test_no_text_clashes_with_a_name_in_any_of_its_gaps(name, language):
    name = name.format(*render("language.quotes", language, {}))
    templates = {key: text for key, text in catalogue(language).items() if "{" in text}
    clashes = {}
    for key, text in templates.items():
        if not key.startswith(NOT_TEMPLATES) and key not in ONLY_OF_CREATURES:
            values = values_for(text, name)
            plain, said = render(key, language, values_for(text, "Troll")), render(key, language, values)
            assert said.count(name) == plain.count("Troll") - text.count("Troll"), said
            if len(CLASH.findall(said)) > len(CLASH.findall(plain)):
                clashes[key] = said
    assert len(templates) > 500
    assert clashes == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_card_with_punctuation_in_its_title_clashes_in_play(language):
    kf.set_language(language)
    marked = [card for card in kf.CARDS.values() if not (card.title[0] + card.title[-1]).isalnum()]
    assert len(marked) > 10
    for card in marked:
        told = (line.partition(": ")[2] for line in playthrough(card).splitlines())
        assert [line for line in told if CLASH.search(line)] == []


def test_no_creature_has_a_title_that_cannot_take_an_ending():
    assert not [card.title for card in kf.CARDS.values() if card.type == "creature" and card.title[-1] in "!?…"]


@pytest.mark.parametrize(
    ("language", "card", "played"),
    [
        ("en", "They're Everywhere!", "You play They’re Everywhere!"),
        ("en", "Project Z.Y.X.", "You play Project Z.Y.X."),
        ("pl", "They're Everywhere!", "Zagrywasz kartę „Są wszędzie!”."),
        ("pl", "John Smyth", "Zagrywasz kartę „John Smyth”."),
    ],
)
def test_a_title_ends_a_sentence_as_its_language_asks(language, card, played):
    kf.set_language(language)
    game = kf.scenario(hand=[card])
    game.play(card)
    assert played in [line.text for line in game.log]


def test_a_title_that_exclaims_is_quoted_before_another_mark():
    assert listed(["Charge!", "Troll", "Arise!"]) == "“Charge!”, Troll and Arise!"
    assert render("errors.did_you_mean", "en", {"nearest": "Troll or Charge!"}) == "Did you mean Troll or “Charge!”?"


def test_a_sentence_inside_another_keeps_the_dot_of_a_title():
    assert without_stop("You play Troll.") == "You play Troll"
    assert without_stop(f"You play {section('titles', 'en')['titles.project-zyx']}") == "You play Project Z.Y.X."
