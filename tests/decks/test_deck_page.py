"""What a deck's page offers its owner: a path of lessons, puzzles from its cards, and what it is good at."""

import pytest
from ipywidgets import Widget

import kf_widgets as kf
from kf_widgets.bots.tally import GameTally, differences, main_house
from kf_widgets.lessons.course.outline import PARTS, SHORT_TRACK
from kf_widgets.lessons.deck_path import lessons_for
from kf_widgets.lessons.deck_primer import lesson_path, primer
from kf_widgets.lessons.progress import progress
from kf_widgets.puzzles.collection import own_puzzles
from kf_widgets.puzzles.rechecking import recheck
from kf_widgets.puzzles.tables import pieces
from kf_widgets.widgets.base import work
from kf_widgets.widgets.decks import deck_mine, deck_trial
from kf_widgets.widgets.decks.deck_mine import DeckMine
from kf_widgets.widgets.decks.deck_page import DeckPage
from kf_widgets.widgets.decks.deck_trial import DeckTrial
from kf_widgets.widgets.decks.strengths import strengths
from tests.decks.samples import DECK
from tests.puzzles.test_command import CARDS
from tests.widgets.test_work_in_steps import click, work_through


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("KF_WIDGETS_HOME", str(tmp_path))
    yield
    Widget.close_all()


def deck_of(*cards, **more):
    return kf.Deck([*cards] * 12, **more)


def view_of(deck):
    return DeckPage(deck).children[-1]


def test_a_first_sets_deck_gets_a_lesson_on_each_of_its_keywords():
    assert [kf.EXERCISES[each].rules[0] for each in lesson_path(DECK)] == ["keyword.elusive", "keyword.skirmish"]
    path = view_of(deck_of("Groke", "Dust Imp", "Knoxx")).describe()["path"]
    assert (path["lessons"], path["next"]) == ([], None)
    assert "no lesson" in path["standing"]


def test_a_later_decks_path_is_in_the_courses_order_and_ends_with_what_is_new():
    deck = kf.random_deck(1, set="woe")
    path, new = [*lesson_path(deck)], [each.id for each in lessons_for(deck)]
    assert "tokens/head-count" in new
    assert path[-len(new) :] == new
    assert path == [each for each in kf.EXERCISES if each in path]


def test_the_path_marks_what_is_done_and_goes_on_with_the_rest():
    view, (first, second) = view_of(DECK), lesson_path(DECK)
    assert view.describe()["path"]["next"]["id"] == first
    click(view, "lesson", id="no/such-lesson")
    assert view.visited is None
    for lesson_id in (first, second):
        if not view.visited:
            click(view, "lesson", id=lesson_id)
        board = view.visited
        assert board.session.lesson.id == lesson_id
        progress().finish(lesson_id)
        path = view.describe()["path"]
        assert [each["done"] for each in path["lessons"]] == [True, lesson_id == second]
        assert (path["next"] and path["next"]["id"]) == (second if lesson_id == first else None)
        board._guide_used("along_the_path", None)
    assert view.visited is None


@pytest.mark.parametrize(
    ("card", "house", "code", "marks"),
    [
        ("ghostform", "dis", "mm", []),
        ("immortal-greking", "dis", "as", []),
        ("citizen-shrix", "redemption", "toc", []),
        ("whisper", "redemption", "toc", ["maverick"]),
        ("snarette", "dis", "toc", ["legacy"]),
        ("troll", "dis", "mm", ["maverick", "legacy"]),
    ],
)
def test_a_card_is_a_maverick_or_a_legacy_card_by_the_houses_in_which_the_sets_print_it(card, house, code, marks):
    deck = deck_of((card, house), "Dust Pixie", "Mother", set=code)
    [shown] = [each["cards"] for each in view_of(deck).describe()["houses"] if each["id"] == house]
    assert shown[0]["marks"] == marks
    strays = [each for topic in primer(deck)["rules"] if topic.key == "deck.maverick-legacy" for each in topic.cards]
    assert (card in strays) == bool(marks)


def test_puzzles_are_mined_from_the_decks_cards_into_my_puzzles(monkeypatch):
    monkeypatch.setattr(deck_mine, "PUZZLES_WANTED", 1)
    deck = kf.Deck(CARDS * 3)
    mine = DeckMine(deck, seed=5)
    work_through(mine)
    [(puzzle_id, record)] = own_puzzles().read().items()
    recheck(puzzle_id, record)
    assert {each.id for each in pieces(record.challenge.table) if not each.seat} <= {card.id for card in deck.cards}
    assert mine.describe()["notes"] == ["1 new puzzle is under Puzzles, in “My puzzles”."]
    click(mine, "solve")
    strip = mine.visited.describe()["puzzles"]
    assert (strip["id"], strip["kind"]) == (puzzle_id, "own")


def test_a_search_can_be_stopped_and_one_that_finds_nothing_says_so(monkeypatch):
    monkeypatch.setattr(deck_mine, "MOST_GAMES", 1)
    monkeypatch.setattr(work, "STEP_SECONDS", 0)
    mine = DeckMine(deck_of("Groke", "Umbra", "Knoxx"), seed=1)
    assert "work" in click(mine, "work")
    click(mine, "stop_work")
    parts = click(mine, "work")
    assert ("work" in parts, parts["notes"]) == (False, ["The search is stopped."])
    click(mine, "start")
    assert len(work_through(mine)) > 1
    assert mine.describe()["notes"][0].startswith("No new puzzle turned up in 1 game.")
    assert not own_puzzles().read()


def tried(monkeypatch, deck, other):
    monkeypatch.setattr(deck_trial, "GAMES_IN_A_ROUND", 30)
    monkeypatch.setattr(deck_trial, "random_deck", lambda _, set: other)
    trial = DeckTrial(deck, seed=1)
    click(trial, "start")
    work_through(trial)
    return trial.describe()["strengths"]


POOR, RICH = deck_of("Punch", "Fear", "Foggify"), deck_of("Dust Pixie", "Virtuous Works", "Warsong")
# The deck, its opponent, what must be told, and what must not be spoken of.
LOPSIDED = {
    "rich": (RICH, POOR, {"made.more", "first_key.more"}, "stolen"),
    "poor": (POOR, RICH, {"made.less", "first_key.less", "removed.more"}, "captured"),
    "thieves": (deck_of("Urchin", "Charette", "Virtuous Works"), RICH, {"stolen.more", "captured.more"}, "made.more"),
}


@pytest.mark.parametrize("name", LOPSIDED)
def test_a_lopsided_deck_is_told_what_it_was_built_for(monkeypatch, name):
    deck, other, true, untouched = LOPSIDED[name]
    told = tried(monkeypatch, deck, other)
    assert true <= told.keys()
    assert not any(each.startswith(untouched) for each in told)


def test_a_deck_has_no_edge_over_itself_and_its_creatures_house_is_its_most_used(monkeypatch):
    told = tried(monkeypatch, RICH, RICH)
    assert [*told] == ["house"]
    assert "Untamed" in told["house"]


def test_a_capture_counts_for_whoever_controls_the_captor():
    borrowed = {"card": "sequis", "owner": 1}
    game = kf.scenario([borrowed], ["Ether Spider"], house="sanctum", opponent_aember=2)
    game.reap("Sequis")
    tally = GameTally()
    tally.add(game.moment.story, 0)
    assert tally.sides == ({"made": 1, "captured": 1}, {"captured": 1})


def test_a_tally_agrees_with_the_table():
    game, tally = kf.scenario(["Troll"], ["Dust Pixie"], hand=["Punch"], aember=0), GameTally()
    for move in (lambda: game.play("Punch", "Dust Pixie"), lambda: game.reap("Troll")):
        move()
        tally.add(game.moment.story, 0)
    assert tally.sides == ({"made": 2, "removed": 1}, {})


def tallies(*games):
    made = [GameTally() for _ in games]
    for tally, (own, other) in zip(made, games, strict=True):
        tally.sides[0].update(stolen=own, dis=own, mars=other, houses_chosen=own + other)
        tally.sides[1].update(stolen=other)
    return made


def test_only_a_difference_beyond_its_noise_is_told():
    houses = ["dis", "logos", "mars"]
    noisy, steady = tallies(*[(9, 0), (0, 5)] * 6), tallies(*[(3, 1), (4, 1)] * 6)
    assert (differences(noisy), main_house(noisy, houses)) == ([], None)
    assert [*strengths(noisy, houses), *strengths(steady[:-1], houses)] == ["nothing", "too_soon"]
    assert strengths(steady, houses) == {
        "stolen.more": "It steals more Æmber than is stolen from it: 3.5 a game, against 1.0.",
        "house": "Its most-used house is Dis, which got 78% of its choices.",
    }


def test_a_deck_that_is_looked_at_before_a_game_has_the_same_buttons():
    table = kf.play(seed=1)
    table.look_at(DECK)
    view = table.opened
    click(view, "lesson", id=next(iter(lesson_path(DECK))))
    assert view.visited.session.lesson.rules[0] == "keyword.elusive"
    view.end_visit()
    click(view, "play")
    assert table.pickers[0].deck == DECK


def test_a_reload_comes_back_to_the_deck_and_its_lesson(monkeypatch):
    page, (first, second) = kf.my_decks(), lesson_path(DECK)
    page.deck = DECK
    assert page.picker.describe()["address"] == {"deck": None}
    click(page.children[-1], "lesson", id=first)
    page.opened._guide_used("along_the_path", None)
    key, name = page.picker.describe()["address"]["deck"], page.opened.describe()["address"]["open"]
    for asked, deck in (("gone", None), ("newest", DECK), (key, DECK)):
        monkeypatch.setenv("QUERY_STRING", f"deck={asked}")
        page = kf.my_decks()
        assert page.deck == deck
    page.picker.visit(name)
    assert page.picker.visited.session.lesson.id == second
    progress().finish(second)
    assert page.children[-1]._parts["path"]["lessons"][1]["done"]
    for wrong in (f"path/gone/{first}", f"path/{key}/no/such-lesson"):
        with pytest.raises(kf.KeyForgeError, match="isn’t among your decks"):
            page.picker.visit(wrong)


@pytest.mark.parametrize("chapters", [SHORT_TRACK[:-2], (*PARTS["turn"], *PARTS["cards"])])
def test_the_path_sends_a_newcomer_to_the_basics_of_either_track(chapters):
    lessons = [each for chapter in chapters for each in chapter.lesson_ids]
    assert view_of(DECK).describe()["path"]["basics"]["query"] == {"lesson": lessons[0]}
    for lesson_id in lessons:
        progress().finish(lesson_id)
    assert view_of(DECK).describe()["path"]["basics"] is None


def test_a_random_deck_is_of_the_shown_decks_set(new_picker):
    picker = new_picker(kf.random_deck(1, set="woe"))
    assert "Winds of Exchange" in picker.press("random")["words"]["random_is"]
    assert picker.deck.set == "WoE"
