"""What is stored with a house-rule card says when the card is missing or has changed, and is never lost."""

import pytest

import kf_widgets as kf
from kf_widgets.cards.house_rules import DECLARED
from kf_widgets.decks.shelf import shelf
from kf_widgets.game.saving.record import HistoryLost
from kf_widgets.house_rules import *
from kf_widgets.matches.saved import SavedMatches

MISSING = "needs the house-rule card “Fog Horn”, which isn't declared here"
CHANGED = "“Fog Horn” was declared differently"
pytestmark = pytest.mark.filterwarnings("error::kf_widgets.game.saving.record.HistoryLost")


def horn(**facts):
    play = on_their_next_turn(cannot_fight(ENEMY_CREATURES)) >> deal(1, one(CREATURES))
    return declare("Fog Horn", house="Brobnar", play=play, **facts or {"power": 3})


def half_made():
    game = kf.scenario(opponent=["Troll"], hand=[horn()])
    game.play("Fog Horn")
    assert game.choice
    return game


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.json")}


WAYS = {
    "file": (lambda game, folder: game.save(folder / "game.json"), kf.load),
    "code": (lambda game, _: game.code(), kf.load),
    "code with history": (lambda game, _: game.code(history=True), kf.load),
    "position": (lambda game, _: game.position(), kf.Game.from_position),
    "scenario": (lambda game, _: game.as_scenario(), eval),
}


@pytest.mark.parametrize("answers", [[], ["Troll"]])
@pytest.mark.parametrize("way", WAYS)
def test_a_game_opens_once_its_card_is_declared(way, answers, tmp_path):
    game, (store, load) = half_made(), WAYS[way]
    for answer in answers:
        game.choose(answer)
    stored = store(game, tmp_path)
    DECLARED.clear()
    with pytest.raises(kf.KeyForgeError, match=f"^This {MISSING}"):
        load(stored)
    horn()
    assert load(stored).position() == game.position()
    horn(power=3, traits=["giant"])
    with pytest.warns(HistoryLost, match=CHANGED) as told:
        opened = load(stored)
    assert (len(told), bool(opened.choice), opened.find("Fog Horn").printed.traits) == (1, not answers, ("giant",))


def test_a_change_that_the_game_cannot_open_with_is_blamed():
    code = kf.scenario([horn()]).code()
    horn(type="action")
    with pytest.raises(kf.KeyForgeError, match=f"{CHANGED}.*Declare the card as it was"):
        kf.load(code)


def test_every_missing_card_is_named_even_one_that_only_the_history_has():
    lab = kf.Lab()
    lab.add(declare("Bystander", house="Mars", power=1))
    lab.add(horn())
    lab.remove("Fog Horn")
    code = lab.game.code(history=True)
    DECLARED.clear()
    with pytest.raises(kf.KeyForgeError, match="cards “Bystander” and “Fog Horn”, which aren't declared"):
        kf.load(code)


def test_a_change_to_a_verb_of_ones_own_is_noticed():
    def windfall(amount):
        declare("Windfall", house="Mars", power=1, reap=verb(lambda c: gain(amount).resolve(c))(), text="Reap: Gain.")

    windfall(1)
    code = kf.scenario(["Windfall"]).code()
    windfall(1)
    kf.load(code)
    windfall(2)
    with pytest.warns(HistoryLost, match="declared differently"):
        kf.load(code)


def test_a_kept_lab_waits_for_its_card(home):
    kf.Lab(kept=True).add(horn())
    files = files_in(home)
    DECLARED.clear()
    without = kf.Lab(kept=True)
    assert MISSING in without.describe()["lab/news"][0]
    assert files_in(home) == files
    horn()
    assert kf.Lab(kept=True).game.find("Fog Horn").zone == "battleline"


def test_a_saved_match_stays_listed_and_waits_for_its_card(home):
    deck = kf.random_deck(1)
    table = kf.play(deck.swapped(deck.cards[0], horn()), deck, "person", seed=1)
    table.match.save(even_unchanged=True)
    table.leave()
    files, matches = files_in(home), SavedMatches()
    DECLARED.clear()
    (saved,), messages = matches.listed()
    with pytest.raises(kf.KeyForgeError, match=f"^This {MISSING}.*left as it is"):
        matches.resume(saved)
    assert (files_in(home), messages) == (files, [])
    horn(power=4)
    assert CHANGED in matches.resume(saved).losses[0]


def test_a_shelved_deck_waits_for_its_card_among_the_others(home):
    plain, later = kf.random_deck(1), kf.random_deck(2)
    own = plain.swapped(plain.cards[0], horn())
    shelf().add([own, plain])
    DECLARED.clear()
    shelf().add([later])
    assert shelf().decks() == [later, plain]
    assert MISSING in shelf().take_news()[-1]
    with pytest.warns(UserWarning, match=MISSING):
        assert len(kf.load_decks(home / "my-decks.json")) == 2
    horn()
    assert (shelf().decks(), shelf().take_news()) == ([later, own, plain], [])
    assert own in kf.load_decks(home / "my-decks.json")
    horn(power=9)
    assert own in shelf().decks()
    assert CHANGED in shelf().take_news()[0]
    with pytest.warns(UserWarning, match=CHANGED):
        kf.load_decks(home / "my-decks.json")
    shelf().remove(own)
    assert shelf().decks() == [later, plain]
