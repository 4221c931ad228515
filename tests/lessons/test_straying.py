"""A legal move that a lesson takes back is named, with the move that it asks for."""

import pytest

import kf_widgets as kf
from kf_widgets.lessons.sessions import begin
from kf_widgets.scripts.moves import Tactic, choose_house, end_turn, fight, play, reap
from kf_widgets.teach import Stage, Walkthrough, scenario


def hints(session):
    return [each.text for each in session.page().paragraphs if each.tone == "hint"]


def strayed(asked, made, **position):
    start = scenario(you=["Groke", "Foozle"], opponent=["Shooler", "Gub"], hand=["Blood of Titans"], **position)
    session = begin(Walkthrough(title="Try", start=start, stages=[Stage("Do it.", asked)]))
    made.make(session.game)
    assert session.game.moment is session.start
    return session


@pytest.mark.parametrize(
    ("asked", "made", "wrong_card", "named"),
    [
        (reap("Groke"), end_turn(), False, ["End the turn", "Reap with Groke"]),
        (end_turn(), fight("Groke"), False, ["Fight with Groke", "End the turn"]),
        (reap("Groke"), reap("Foozle"), True, ["Reap with Foozle", "Reap with Groke"]),
        (
            play("Blood of Titans", "Groke"),
            play("Blood of Titans", "Gub"),
            True,
            ["Play Blood of Titans → Gub", "Play Blood of Titans → Groke"],
        ),
    ],
)
def test_both_moves_are_named(asked, made, wrong_card, named):
    [hint] = hints(strayed(asked, made))
    assert hint.split("**")[1::2] == named
    assert ("wrong card" in hint) == wrong_card


def test_a_house_is_no_card_and_the_words_follow_the_language():
    session = strayed(choose_house("brobnar"), choose_house("dis"), step="house", houses=["brobnar", "dis", "mars"])
    assert "wrong card" not in hints(session)[0]
    kf.set_language("pl")
    assert hints(session)[0].split("**")[1::2] == ["Wybierz dom Dis", "Wybierz dom Brobnar"]


def test_a_step_that_has_no_words_is_not_named():
    [hint] = hints(strayed(Tactic(reap("Groke").make), end_turn()))
    assert "needs another" in hint


def test_a_prediction_that_is_played_by_hand_names_them_too():
    session = begin(kf.EXERCISES["first-turn/sir-marrows"])
    session.press("answer:0")
    session.press("answer:0")
    session.game.reap("Sir Marrows")
    assert hints(session)[0].split("**")[1::2] == ["Reap with Sir Marrows", "Fight with Sir Marrows → Redlock"]


@pytest.mark.parametrize(
    ("language", "first", "both"),
    [("en", "Raise the tide", "**, then **End the turn**."), ("pl", "Teraz sprawdź", "**, potem **Zakończ turę**.")],
)
def test_a_prediction_without_its_own_instruction_names_the_moves_left_and_keeps_the_question(language, first, both):
    kf.set_language(language)
    session, asked = begin(kf.EXERCISES["tide/the-price"]), []
    for _ in range(2):
        page = session.page()
        asked.append((page.paragraphs[-1].text, page.answers[0].label))
        session.press("answer:0")
    moves, situation, *answered = (each.text for each in session.page().paragraphs)
    assert first in moves
    assert moves.endswith(both)
    assert situation == session.lesson.words("task")
    for text, (question, answer) in zip(answered, asked, strict=True):
        assert text.startswith(question)
        assert text.endswith(f"**{answer}**.")
    session.game.raise_tide()
    assert session.page().paragraphs[0].text.split("**")[1::2] == both.split("**")[2:3]
