"""A card's words say what its declaration does: composed ones by construction, written ones since they were reread."""

import re
from textwrap import dedent

import pytest

import kf_widgets as kf
from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import ALL_SETS
from kf_widgets.engine import vocabulary as v
from kf_widgets.text.card_text import ability_text, text_keys, text_of_trigger
from kf_widgets.text.card_text.abilities import gained_abilities
from kf_widgets.text.catalogue import LANGUAGES, section
from tools import reread_texts

LONGEST_TEXT = 300
LEAST_COMPOSED = 0.75
ABILITIES = {key: (card, ability) for card in LIBRARY.values() for ability, key in text_keys(card).items()}
every_language = pytest.mark.parametrize("language", LANGUAGES)


@every_language
def test_every_ability_has_whole_sentences_that_fit_on_a_card(language):
    kf.set_language(language)
    for key, (card, ability) in ABILITIES.items():
        text = ability_text(card, ability)
        assert text[0].isupper() or text[0].isdigit(), key
        assert text.endswith("."), key
        assert not re.search(r"[{}<>|]|  | [,.]|[,.:][,.]", text), key
        assert len(kf.card(card.id).text) <= LONGEST_TEXT, key
        assert text in repr(kf.card(card.id)), key


@every_language
def test_most_abilities_are_composed(language):
    assert len(ABILITIES.keys() - section("cards", language).keys()) >= LEAST_COMPOSED * len(ABILITIES)


@every_language
def test_every_set_and_its_houses_and_traits_have_their_words(language):
    rows = [row for each in ALL_SETS.values() for row in each.facts.values()]
    needed = {
        f"words.{group}.{word}"
        for row in rows
        for group, column in (("house", "house"), ("trait", "traits"))
        for word in row[column].split()
    }
    needed |= {f"words.set.{code}" for code in ALL_SETS}
    assert needed - section("words", language).keys() == set()


# Written texts


def test_every_written_text_has_been_reread_since_it_or_its_declaration_changed():
    if report := reread_texts.to_reread(reread_texts.written_abilities()):
        pytest.fail(report, pytrace=False)


def test_every_written_text_and_every_digest_belongs_to_an_ability():
    names = reread_texts.written_abilities().keys()
    assert {key.removeprefix("cards.") for key in section("cards", "en")} == names
    assert reread_texts.locked().keys() <= names, "Run python -m tools.reread_texts to forget the others."


@every_language
def test_foggify_written_with_must_fight_has_to_be_reread(language, monkeypatch):
    assert "cards.foggify.play" not in section("cards", language)
    monkeypatch.setitem(section("cards", language), "cards.foggify.play", "Enemy creatures must fight.")
    report = reread_texts.to_reread(reread_texts.written_abilities())
    assert "cannot_fight(" in report
    assert f"{language}: Enemy creatures must fight." in report
    assert report.endswith("python -m tools.reread_texts foggify.play")


@every_language
def test_a_changed_text_has_to_be_reread(language, monkeypatch):
    texts = section("cards", language)
    monkeypatch.setitem(texts, "cards.eyegor.play", texts["cards.eyegor.play"].replace("3", "4"))
    assert reread_texts.to_reread(reread_texts.written_abilities()).endswith("reread_texts eyegor.play")


def test_a_changed_declaration_has_to_be_reread():
    def eyegor(seen):
        effect = v.return_to_hand(v.one(v.top_of_deck(seen))) >> v.discard(v.top_of_deck(2))
        return {"eyegor.play": v.own_abilities_from({"play": effect})[0]}

    assert reread_texts.to_reread(eyegor(3)) == ""
    assert "top_of_deck(4, you)" in reread_texts.to_reread(eyegor(4))


ONE_OFF = '''
    from kf_widgets.engine.vocabulary import *

    MOST = 3

    def _pool(context):
        return context.state.sides[context.you].aember

    _RICH = condition("rich", lambda context: _pool(context) > 6)

    @verb
    def _tithe(context):
        """Lose some."""
        lose(min(_pool(context), MOST)).resolve(context)

    def context():
        return 1

    ABILITY = when(_RICH, _tithe())
'''


@pytest.mark.parametrize(
    ("before", "after", "counts"),
    [
        ("lose(min(", "lose(max(", True),
        ("> 6", "> 7", True),
        ("[context.you]", "[1 - context.you]", True),
        ("MOST = 3", "MOST = 4", True),
        ("Lose some.", "Pay up.", False),
        ("lose(min(", "lose(  # at most\n            min(", False),
        ("def _pool(context):", "def _pool(context: object) -> int:", False),
        ("return 1", "return 2", False),  # a function that only shares its name with a parameter
    ],
)
def test_a_digest_covers_what_a_cards_own_functions_do_and_not_how_they_are_laid_out(before, after, counts, tmp_path):
    def digest(name, source):
        (path := tmp_path / name).write_text(dedent(source), "utf-8")
        namespace = {"__name__": "kf_widgets.cards.made_up"}
        exec(compile(path.read_text("utf-8"), path, "exec"), namespace)
        return reread_texts.digest(namespace["ABILITY"], {})

    assert (digest("before.py", ONE_OFF) != digest("after.py", ONE_OFF.replace(before, after))) == counts


def test_marking_one_text_as_reread_leaves_the_others_waiting(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(reread_texts, "LOCKS", tmp_path)
    (tmp_path / "gone.toml").write_text('"gone.play" = "0"\n', "utf-8")
    with pytest.raises(SystemExit, match=r"No text is written for punch\.play"):
        reread_texts.main(["eyegor.play", "punch.play"])
    reread_texts.main(["eyegor.play"])
    assert list(reread_texts.locked()) == ["eyegor.play"]
    waiting = capsys.readouterr().out.splitlines()[-1].split()[3:]
    assert set(waiting) == reread_texts.written_abilities().keys() - {"eyegor.play"}


# What a judge must be able to read from the card


@pytest.mark.parametrize(
    ("title", "english", "polish"),
    [
        ("Cybergiant Rig", "creature gains “As your turn ends,", "zyskuje umiejętność „Na koniec swojej tury"),
        ("Armageddon Cloak", "gains hazardous 2 and “If this", "zyskuje zagrożenie 2 i umiejętność „Gdyby to"),
        ("Hecatomb", "destroyed in this way that they controlled", "stworzenie, które kontrolował"),
        ("Mating Season", "that they own", "którego jest właścicielem"),
        ("Take Hostages", "is used to fight", "zostanie użyte do walki"),
        ("Warsong", "is used to fight", "zostanie użyte do walki"),
        ("Little Niff", "is used to fight", "zostanie użyty do walki"),
        ("Tentacus", "To use an artifact, your opponent has to pay", "Aby użyć artefaktu, przeciwnik musi zapłacić"),
        ("Dextre", "its owner's deck", "talii właściciela"),
        ("Hexpion", "its owner's archives", "archiwum właściciela"),
        ("Seeker Needle", "If that destroys it", "Jeśli te obrażenia je zniszczą, otrzymujesz 1 Æmber"),
        ("Treasure Map", "the only card that you have played", "jedyna karta zagrana w tej turze"),
        ("Piranha Monkeys", "each other creature", "każdemu innemu stworzeniu"),
        ("Key Charge", "You lose 1 Æmber. If you do,", "Tracisz 1 Æmber. Jeśli tak się stanie,"),
        ("Neutron Shark", "If the discarded card", "Jeśli odrzucona karta nie należy do domu Logos"),
    ],
)
def test_a_text_says_who_and_what(title, english, polish):
    assert english in kf.card(title).text
    kf.set_language("pl")
    assert polish in kf.card(title).text


@pytest.mark.parametrize(("language", "gains"), [("en", "gain"), ("pl", "zysk")])
def test_a_text_says_that_each_granted_ability_is_gained_and_quotes_it(language, gains):
    kf.set_language(language)
    granted = [(key, each) for key, (_, a) in ABILITIES.items() for t in a.walk() for each in gained_abilities(t)]
    assert granted
    for key, ability in granted:
        assert re.search(rf"{gains}.*[“„]{re.escape(text_of_trigger(ability)[:-1])}”", ability_text(*ABILITIES[key]))


def test_an_option_shows_the_gained_ability_and_not_the_text_that_granted_it():
    game = kf.scenario(["Ganymede Archivist", "Spectral Tunneler"], hand=["Labwork"], house="logos")
    game.action("Spectral Tunneler")
    game.reap("Ganymede Archivist")
    assert {option.label for option in game.choice.options} == {
        "Ganymede Archivist — Reap: Archive one card from your hand.",
        "Ganymede Archivist — Reap: Draw 1 card.",
    }


def test_an_option_shows_a_lasting_trigger_without_the_text_that_set_it_up():
    game = kf.scenario(hand=["Library Access", "Labwork", "Dextre"], house="logos")
    game.play("Library Access")
    game.play("Labwork")
    assert "Library Access — Whenever you play another card, draw 1 card." in [o.label for o in game.choice.options]
