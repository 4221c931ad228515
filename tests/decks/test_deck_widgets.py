import json

import pytest
from ipywidgets import Widget

import kf_widgets as kf
from kf_widgets.decks.shelf import Shelf
from kf_widgets.game.card_rules import WORDS_BY_RULE
from kf_widgets.game.card_words import words_in
from kf_widgets.lessons.deck_primer import primer
from kf_widgets.storage.folder import users_store
from kf_widgets.widgets.deck_picker import DeckPicker
from kf_widgets.widgets.decks.deck_page import DeckPage
from tests.decks.samples import DECK, FORMATS, NAME


@pytest.fixture(autouse=True)
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("KF_WIDGETS_HOME", str(tmp_path))
    yield tmp_path / "my-decks.json"
    Widget.close_all()


def loaded():
    picker = DeckPicker()
    picker.read(FORMATS["typed"])
    return picker


def test_a_loaded_deck_is_chosen_and_remembered_once(file):
    assert loaded().deck == loaded().deck == DECK
    assert Shelf(users_store()).decks() == kf.load_decks(file) == [DECK]


def test_a_refusal_is_shown_and_leaves_the_deck():
    picker = loaded()
    picker.read("Dis\nCharete")
    assert picker.deck == DECK
    assert "Line 2" in picker.message and "Charette" in picker.message


def test_a_random_deck_is_remembered_only_if_it_is_kept():
    picker = DeckPicker()
    picker.randomize(3)
    assert picker.decks == []
    picker.keep()
    assert picker.decks == [kf.random_deck(3)]


def test_forgetting_can_be_undone():
    picker = loaded()
    picker.forget()
    assert (picker.deck, picker.decks) == (None, [])
    picker._receive({"do": "undo"})
    assert (picker.deck, picker.decks) == (DECK, [DECK])


def test_two_notebooks_keep_each_others_decks(file):
    one, other = Shelf(users_store()), Shelf(users_store())
    assert one.decks() == []
    other.add([DECK])
    one.add([kf.random_deck(1)])
    assert other.decks() == [kf.random_deck(1), DECK]


def test_a_damaged_file_is_set_aside_and_said_to_be(file):
    file.write_text("{oops")
    assert "my-decks.damaged.json" in DeckPicker().message
    assert file.with_name("my-decks.damaged.json").read_text() == "{oops"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda deck: deck | {"cards": [{"id": "no-such-card", "house": "dis"}, *deck["cards"][1:]]}, "no-such-card"),
        (lambda deck: deck | {"cards": deck["cards"][1:]}, "35"),
        (lambda deck: {"name": deck["name"]}, "lacks"),
        (lambda deck: None, "lacks"),
    ],
)
def test_a_deck_that_cannot_be_read_costs_no_other_and_stays_in_the_file(file, spoil, cause):
    Shelf(users_store()).add([kf.random_deck(1), kf.random_deck(2)])
    stored = json.loads(file.read_bytes())
    stored["decks"][0] = spoilt = spoil(stored["decks"][0])
    file.write_text(json.dumps(stored))
    picker = DeckPicker()
    assert picker.decks == [kf.random_deck(2)]
    assert "1 saved deck can't be read" in picker.message
    assert cause in picker.message
    picker.read(FORMATS["typed"])
    picker.forget()
    assert "can't be read" not in picker.message
    assert json.loads(file.read_bytes())["decks"] == [spoilt, stored["decks"][1]]


def test_a_newer_file_is_left_alone_and_decks_still_load(file):
    file.write_text('{"version": 3}')
    picker = loaded()
    assert (picker.deck, file.read_text()) == (DECK, '{"version": 3}')
    assert "newer" in picker.message


def test_a_deck_displays_as_its_cards_and_plots():
    assert DECK._repr_mimebundle_()["text/plain"].splitlines()[:7] == [
        f"{NAME} (Age of Ascension)",
        "Brobnar: 1-2 Punch, Coward’s End, 3x Cowfyne, 3x Foozle, 3x Groke, Troll (legacy)",
        "Dis: 3x Exhume, Shield of Justice (maverick), Æmber Imp, 4x Charette, 3x Yurk",
        "Shadows: 2x Bad Penny, 7x Plague Rat, 3x Redlock",
        "Card types: Actions = 6, Artifacts = 0, Creatures = 30, Upgrades = 0",
        "Creatures by power: 1 = 9, 2 = 1, 3 = 3, 4 = 7, 5 = 9, 6 = 0, 7 = 0, 8 = 1, 9+ = 0",
        "Bonus Æmber: Brobnar = 1, Dis = 4, Shadows = 0",
    ]


def test_the_primer_has_what_the_cards_involve_and_nothing_else():
    topics = {group: {topic.key: topic.cards for topic in found} for group, found in primer(DECK).items()}
    assert topics["keywords"] == {"keyword.elusive": ("aember-imp", "plague-rat"), "keyword.skirmish": ("redlock",)}
    assert topics["rules"]["capture.take"] == ("charette",)
    assert topics["rules"]["chain.draw-fewer"] == ("cowards-end",)
    assert topics["rules"]["deck.maverick-legacy"] == ("troll", "shield-of-justice")
    assert "aember.steal" not in topics["rules"]


def test_the_primers_words_are_on_cards_and_its_rules_exist():
    assert WORDS_BY_RULE.keys() - kf.RULES.keys() == set()
    assert set(" ".join(WORDS_BY_RULE.values()).split()).difference(*map(words_in, kf.CARDS)) == set()


def test_a_topic_opens_its_lesson_or_its_ruling_until_the_deck_changes():
    page, ruling = DeckPage(DECK), next(iter(kf.RULINGS.values()))
    page.select("keyword.elusive")
    assert "keyword.elusive" in page.opened.example.session.lesson.rules
    page.select(ruling.slug)
    assert ruling.title in repr(page.opened)
    page.deck = kf.random_deck(1)
    assert page.opened is None
