"""One statement can be checked, worded, asked, and written as Python."""

import pytest

import kf_widgets as kf
from kf_widgets.lessons.sessions import begin
from kf_widgets.scripts.facts.cards import (
    aember_on,
    armor_left,
    armor_of,
    damage_on,
    house_of,
    in_play,
    is_exhausted,
    is_in,
    is_ready,
    is_stunned,
    place_of,
    power_of,
)
from kf_widgets.scripts.facts.events import cards_drawn, damage_taken, destroyed
from kf_widgets.scripts.facts.options import is_forbidden, is_legal, offers
from kf_widgets.scripts.facts.players import (
    aember,
    aember_on_creatures,
    at_check,
    chains,
    creatures,
    hand_size,
    keys,
    opponents_turn,
    pile_size,
    titles_in,
    your_turn,
)
from kf_widgets.scripts.moves import end_turn, fight, play, reap
from kf_widgets.scripts.story import play_out
from kf_widgets.teach import Ask, Exercise, Prediction
from kf_widgets.text.catalogue import LANGUAGES

FIGHT = [fight("Sir Marrows", "Redlock")]
TRUE = [
    aember().equals(2),
    aember() >= 2,
    aember("opponent") > 5,
    keys() < 1,
    chains("opponent") <= 0,
    at_check("opponent"),
    hand_size().equals(1),
    creatures("opponent").equals(1),
    pile_size("discard", "opponent") >= 1,
    pile_size("archives") < 1,
    pile_size("purged").equals(0),
    titles_in("battleline").equals(["Sir Marrows", "Groke"]),
    aember_on_creatures().equals([0, 0]),
    your_turn(),
    ~opponents_turn(),
    damage_on("Sir Marrows").equals(1),
    aember_on("Groke") < 1,
    power_of("Groke") > 4,
    armor_of("Sir Marrows").equals(2),
    armor_left("Sir Marrows") <= 0,
    house_of("Groke").equals("brobnar"),
    is_exhausted("Sir Marrows"),
    is_ready("Groke"),
    ~is_stunned("Groke"),
    is_in("Redlock", "discard", "opponent"),
    is_legal(end_turn()),
    is_forbidden(reap("Groke"), by="house.active-only"),
    (aember() >= 9) | is_ready("Groke") & ~is_ready("Sir Marrows"),
]


def start():
    return kf.scenario(
        you=["Sir Marrows", "Groke"],
        opponent=["Redlock", "Umbra"],
        hand=["Pound"],
        house="sanctum",
        aember=2,
        opponent_aember=6,
    )


@pytest.fixture
def story():
    return play_out(start().moment, FIGHT)


def evaluated(statement, story):
    game = story.game(reveal=True)
    return eval(statement.code(), {"game": game, "you": game.players[0], "opponent": game.players[1]})


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("statement", TRUE, ids=lambda statement: statement.code())
def test_a_statement_its_opposite_and_their_code_agree(statement, language, story):
    kf.set_language(language)
    assert (statement.holds(story), (~statement).holds(story)) == (True, False)
    assert (evaluated(statement, story), evaluated(~statement, story)) == (True, False)
    assert statement.claim(story) != (~statement).claim(story)
    assert statement.askable
    assert statement.question(story) != statement.caption(story)


@pytest.mark.parametrize(
    ("statement", "english", "polish"),
    [
        (keys().equals(2), "You have 2 keys.", "Masz 2 klucze."),
        (aember("opponent") >= 6, "Opponent's Æmber: at least 6.", "Æmber przeciwnika: co najmniej 6."),
        (cards_drawn().equals(1), "You draw 1 card.", "Dobierasz 1 kartę."),
        (~your_turn(), "It is not your turn.", "To nie jest twoja tura."),
        (~(aember() >= 6), "Your Æmber: less than 6.", "Twój Æmber: mniej niż 6."),
        (~keys().equals(2), "This is not so: You have 2 keys.", "To nieprawda: Masz 2 klucze."),
        (
            your_turn() & chains().equals(0),
            "Both “It is your turn” and “You have 0 chains”.",
            "Zarówno „Trwa twoja tura”, jak i „Masz 0 łańcuchów”.",
        ),
    ],
    ids=range(7),
)
def test_a_statement_is_worded_in_both_languages(statement, english, polish, story):
    assert statement.claim(story) == english
    kf.set_language("pl")
    assert statement.claim(story) == polish


def test_a_claim_that_is_false_is_worded_as_it_was_claimed(story):
    assert is_legal(reap("Groke")).claim(story) == "**Allowed:** Reap with Groke."
    assert offers("Umbra", "done").claim(story) == "The choices are: Umbra, Done."


def test_one_statement_is_a_goal_and_a_question():
    statement = destroyed("Redlock") & (damage_taken("Sir Marrows") <= 1) & in_play("Umbra")
    exercise = begin(Exercise(title="Fight", start=start(), goal=statement, solution=FIGHT))
    exercise.game.fight("Sir Marrows", "Redlock")
    assert exercise.finished

    prediction = begin(Prediction(title="Fight", start=start(), script=FIGHT, asks=[Ask(aember() >= 3)]))
    page = prediction.page()
    assert page.paragraphs[-1].text == "Will this be true afterwards? Your Æmber: at least 3."
    assert [each.label for each in page.answers] == ["Yes", "No"]
    prediction.press("answer:1")
    assert (prediction.finished, prediction.missed) == (True, False)


def test_only_a_number_can_be_compared(story):
    with pytest.raises(kf.KeyForgeError, match=r'Write \.equals\("discard"\)'):
        (place_of("Redlock") >= 1).holds(story)


def test_a_fact_that_no_expression_reads_refuses_to_be_written():
    with pytest.raises(ValueError, match="damage_taken"):
        (damage_taken("Groke") >= 1).code()


def test_a_script_stops_at_the_first_move_that_is_refused():
    story = play_out(start().moment, [*FIGHT, play("Pound", "Umbra"), end_turn()])
    assert story.refusal.rule == "house.active-only"
    assert (destroyed("Redlock") & your_turn()).holds(story)


def test_a_list_of_abilities_on_offer_has_one_full_stop():
    stop = kf.RULINGS["two-sir-marrows"].case.stops()[1]
    assert stop.claims[0].claim(stop.story).count(".") == 1
