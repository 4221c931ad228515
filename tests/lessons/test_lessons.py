"""Every lesson of the course can be played, and says what it should. Pick one with `-k topic/name`."""

import re

import pytest

import kf_widgets as kf
from kf_widgets.lessons.sessions import begin
from kf_widgets.lessons.strategy import Odds
from kf_widgets.teach import Comparison, Exercise, Exploration, Prediction, Walkthrough
from kf_widgets.text.catalogue import LANGUAGES, section
from kf_widgets.widgets.course.lesson_board import LessonBoard
from tests.lessons.lessons import answers, buttons, click, extremes, finish, finished, for_each, guess, make, told

TEACHING_CARDS = """
blood-of-titans brammo cowards-end cowfyne culf-the-quiet foozle ganger-chieftain gauntlet-of-command groke pound
tremor binding-irons charette dust-imp gub library-of-the-damned shooler unlocked-gateway binate-rupture brain-eater
hexpion labwork library-of-babble professor-sutterkin research-smoko titan-mechanic incubation-chamber
ixxyxli-fixfinger mars-first mindwarper skybooster-squadron yxilx-dominator zorg bordan-the-redeemed
challe-the-safeguard gorm-of-omm healing-blast lion-bautrem protect-the-weak rothais-the-fierce sir-marrows bad-penny
knuckles-bolton lamindra plague-rat redlock ring-of-invisibility skeleton-key swindle umbra yantzee-gang bumblebird
fanghouse grovekeeper inka-the-spider knoxx mighty-tiger regrowth way-of-the-porcupine world-tree
"""
PARTS_OF_THE_TABLE = (
    "steps identity aember keys chains check effects hand deck discard archives purged battleline artifacts "
    "playing log undo redo buttons"
)


def texts(lesson, language):
    prefix = f"course.{lesson.id}."
    return {key.removeprefix(prefix) for key in section("course", language) if key.startswith(prefix)}


def wanted_texts(lesson):
    """The names of the texts that the lesson must have, and of those that it may."""
    match lesson:
        case Exercise():
            return {"task", "success", "hint1", "hint2", *(f"mistakes.{name}" for name in lesson.mistakes)}, {"hint3"}
        case Prediction():
            mistakes = (f"mistakes.{name}" for ask in lesson.asks for name in ask.mistakes)
            questions = (f"question{number + 1}" for number in range(len(lesson.asks)))
            return {"task", "success", *mistakes}, {*questions, *(["do"] if lesson.by_hand else [])}
        case Exploration():
            return {"task"}, {f"knobs.{name}" for name in lesson.knobs}
        case Comparison():
            return {"task"}, {"success"}
        case Odds():
            mistakes = (f"mistakes.{name}" for name in lesson.options if name != lesson.best)
            named = [*(f"options.{name}" for name in lesson.options), *(["deck"] if lesson.deck else [])]
            return {"task", "hint", "success", "measured", *mistakes, *named}, set()
    labels = {f"{stage.name}_button" for stage in lesson.stages if not stage.step}
    return {"success", *(stage.name for stage in lesson.stages)}, labels


@for_each()
def test_its_texts_are_all_there_and_all_used(lesson):
    required, optional = wanted_texts(lesson)
    english = texts(lesson, "en")
    assert {"title", *required} - english == set(), "missing"
    assert english - {"title", *required, *optional} == set(), "never shown"
    for language in LANGUAGES:
        assert texts(lesson, language) == english, language


def test_no_text_belongs_to_a_lesson_that_does_not_exist():
    for language in LANGUAGES:
        assert {key.split(".")[1] for key in section("course", language)} <= set(kf.EXERCISES)


@for_each()
def test_its_id_and_rules_are_real(lesson):
    assert re.fullmatch(r"[a-z0-9-]+/[a-z0-9-]+", lesson.id)
    assert lesson.rules
    cited = [*lesson.rules, *(stage.rule for stage in getattr(lesson, "stages", ()) if stage.rule)]
    assert [rule for rule in cited if rule not in kf.RULES] == []


@for_each(later=False)
def test_it_uses_only_teaching_cards(lesson):
    real_cards = {card.id for card in begin(lesson).start.state.place if card.id in kf.CARDS}
    assert real_cards - set(TEACHING_CARDS.split()) == set()


@for_each()
def test_its_spotlight_points_at_something(lesson):
    story = begin(lesson).start
    titles = {name for card in story.state.place for name in (card.printed.title, card.id)}
    for name in [*lesson.spotlight, *(name for stage in getattr(lesson, "stages", ()) for name in stage.spotlight)]:
        assert name in titles or name.partition("/")[0] in PARTS_OF_THE_TABLE.split() or kf.card(name).id in titles


@pytest.mark.parametrize("language", LANGUAGES)
@for_each()
def test_it_starts_undone_and_can_be_finished_without_a_slip(lesson, language):
    kf.set_language(language)
    session = begin(lesson)
    text_form = session.text_form()
    assert not session.finished
    finish(session)
    assert session.finished, told(session)
    assert not session.missed, told(session)
    assert session.text_form() == text_form


@for_each(Exercise)
def test_the_goal_is_not_met_at_the_start(lesson):
    assert not lesson.goal.of(begin(lesson).grader.play([]))


@for_each(Exercise)
def test_the_solution_is_legal_and_solves_it(lesson):
    story = begin(lesson).grader.play(lesson.solution)
    assert story.refusal is None
    assert story.now.question is None, "the solution leaves a question open"
    assert lesson.goal.of(story)
    assert lesson.words("success") in told(finished(lesson), "success")


@pytest.mark.parametrize("language", LANGUAGES)
@for_each(Exercise)
def test_each_listed_mistake_gets_its_own_feedback(lesson, language):
    kf.set_language(language)
    assert lesson.mistakes
    for name, steps in lesson.mistakes.items():
        session = begin(lesson)
        make(session, steps)
        assert not session.finished, f"{name} solves it"
        assert told(session, "mistake") == lesson.feedback(name), name
        assert session.missed


@for_each(Exercise)
def test_clicks_are_graded_as_typed_moves_are(lesson):
    for name, steps in {**lesson.mistakes, None: lesson.solution}.items():
        board = LessonBoard(lesson)
        click(board, steps)
        assert board.finished == (name is None), name
        assert told(board.session, "mistake") == (lesson.feedback(name) if name else "")


@for_each(Exercise)
def test_hints_come_one_by_one_and_then_the_solution(lesson):
    session = begin(lesson)
    for hint in lesson.all_hints():
        session.press("hint")
        assert told(session, "hint") == hint
    session.press("show")
    while "forward" in buttons(session):
        session.press("forward")
    assert session.page().frames[-1].line.text == session.grader.play(lesson.solution).lines(lesson.reveal)[-1].text
    assert not session.finished


@for_each(Prediction)
def test_the_answer_is_offered_and_is_no_listed_mistake(lesson):
    session = begin(lesson)
    assert session.story.now.question is None, "the script leaves a question open"
    assert session.story.refusal is None or not lesson.by_hand, "a refused move can't be made by hand"
    for ask, answer in zip(lesson.asks, answers(session), strict=True):
        assert {answer, *ask.mistakes.values()} <= set(session.options(ask))
        assert answer not in ask.mistakes.values()
        assert len(set(ask.mistakes.values())) == len(ask.mistakes)


@pytest.mark.parametrize("language", LANGUAGES)
@for_each(Prediction)
def test_each_listed_wrong_answer_gets_its_own_feedback(lesson, language):
    kf.set_language(language)
    right = answers(begin(lesson))
    values = {f"answer{number}": answer for number, answer in enumerate(right, 1)}
    for number, ask in enumerate(lesson.asks):
        for name, wrong in ask.mistakes.items():
            session = begin(lesson)
            guess(session, [*right[:number], wrong, *right[number + 1 :]])
            assert lesson.feedback(name, **values) in told(session, "mistake")
            assert session.missed


@for_each(Walkthrough)
def test_it_can_be_walked_by_buttons_alone_and_each_stop_exists(lesson):
    session = begin(lesson)
    for stage in lesson.stages:
        assert bool(session.page().frames) == bool(stage.at), f"{stage.name}: no event {stage.at!r}"
        before = session.game.moment
        session.press("do_it" if stage.step else "next")
        assert (session.game.moment is not before) == bool(stage.step), f"{stage.name}: the move is refused"
    assert session.finished


@for_each(Exploration)
def test_it_works_at_the_extremes_of_its_knobs_and_they_matter(lesson):
    session = begin(lesson)
    outcomes = set()
    for values in [dict(session.values), *extremes(lesson.knobs)]:
        for name, value in values.items():
            session.adjust(name, value)
        assert session.values == values
        assert session.story.now.question is None, f"the script leaves a question open at {values}"
        assert told(session, "note") or session.page().panes[1].results
        outcomes.add(tuple(fact.of(session.story) for fact in lesson.shows))
    assert len(outcomes) > 1


@for_each(Comparison)
def test_its_two_sides_differ(lesson):
    with_it, without = ([fact.of(lesson.story(side)) for fact in lesson.shows] for side in (True, False))
    assert with_it != without


@for_each(Comparison)
def test_each_side_tells_of_every_creature_that_falls(lesson):
    for pane in finished(lesson).page().panes:
        assert {line.text for line in pane.log if line.kind == "destroyed"} <= {x.text for x in pane.lines}


def test_a_wrong_answer_with_no_feedback_of_its_own_is_explained_beside_one_that_has():
    session = begin(kf.EXERCISES["first-turn/sir-marrows"])
    guess(session, ["both", 2])
    assert told(session, "note") == session.lesson.words("success")
