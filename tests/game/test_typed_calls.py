import pytest

import kf_widgets as kf
from kf_widgets import exhausted, placed
from tests.support import offered, pools, refused, rejected, titles


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("name", ["Sir Marrows", "Sir Filar", "sir-marrows", "  SIR  filar ", kf.card("Sir Marrows")])
def test_a_card_is_named_in_either_language_by_id_or_by_itself(name, language):
    kf.set_language(language)
    game = kf.scenario([name], ["czerwony macher"])
    game.fight(name, "Redlock")
    assert game.find(name).damage == 1


@pytest.mark.parametrize("answer", ["left", "LEFT", "Lewa flanka", 0])
def test_a_flank_is_named_in_either_language_or_by_its_place(answer):
    game = kf.scenario(["Groke"], hand=["Foozle"])
    game.play("Foozle", flank=answer)
    assert titles(game.players[0].battleline) == ["Foozle", "Groke"]


@pytest.mark.parametrize(("answer", "hand"), [("yes", 1), ("Tak", 1), (True, 1), ("no", 0), ("nie", 0), (False, 0)])
def test_yes_and_no_are_words_in_either_language_or_booleans(answer, hand):
    game = kf.scenario(archives=["Groke"], step="house")
    game.choose_house("brobnar", answer)
    assert (len(game.players[0].hand), game.step) == (hand, "main")


def test_a_title_on_both_sides_means_your_attacker_and_their_target():
    game = kf.scenario([placed("Groke", power_counters=1)], ["Groke"])
    game.fight("Groke", "Groke")
    assert [len(player.battleline) for player in game.players] == [1, 0]


def test_a_title_means_the_copy_that_can_make_the_move():
    game = kf.scenario([exhausted("Groke"), "Groke"], hand=["Groke"])
    game.reap("Groke")
    game.discard("Groke")
    assert (pools(game), titles(game.players[0].discard)) == ((1, 0), ["Groke"])


def test_copies_that_differ_are_listed_with_a_way_to_pick_one():
    game = kf.scenario([placed("Groke", damage=1), "Groke"])
    wounded, whole = game.players[0].battleline
    with rejected(game, "several copies of Groke") as error:
        game.reap("Groke")
    assert f"Groke#{wounded.handle}: your battleline, place 1; Groke (power 5, 1 damage)" in str(error.value)
    assert f"Groke#{whole.handle}: your battleline, place 2" in str(error.value)
    for name in (f"Groke#{whole.handle}", whole.handle, whole):
        fork = game.fork()
        fork.reap(name)
        assert [card.exhausted for card in fork.players[0].battleline] == [False, True]


def test_alike_copies_need_no_telling_apart_unless_they_stand_apart():
    game = kf.scenario(["Groke", "Groke"])
    game.reap("Groke")
    assert pools(game) == (1, 0)
    game = kf.scenario(["Groke", "Umbra", "Groke"])
    with rejected(game, "several copies"):
        game.reap("Groke")


def test_copies_in_the_decks_do_not_get_in_the_way_of_a_refusal():
    decks = {"deck": ["Umbra", "Foozle"], "opponent_deck": ["Umbra", "Foozle"]}
    game = kf.scenario(["Groke", "Umbra"], ["Umbra", "Challe the Safeguard"], **decks)
    with refused(game, "keyword.taunt"):
        game.fight("Groke", "Umbra")
    with refused(game, "play.active-house"):
        game.play("Foozle")


def test_a_fight_needs_no_target_named_if_there_is_only_one():
    game = kf.scenario(["Groke"], ["Umbra"])
    game.fight("Groke")
    assert (game.choice, game.players[1].battleline) == (None, ())


@pytest.mark.parametrize("enemies", [["Umbra"], ["Umbra", "Zorg"]])
@pytest.mark.parametrize("friends", [["Groke"], ["Groke", "Foozle"]])
def test_the_same_answers_work_whether_or_not_a_question_had_only_one(friends, enemies):
    game = kf.scenario(["Gauntlet of Command", *friends], enemies)
    game.action("Gauntlet of Command", "Groke", "Umbra")
    assert (game.find("Groke").damage, titles(game.players[1].discard), game.choice) == (2, ["Umbra"], None)


def test_a_flank_may_be_named_for_an_empty_battleline():
    game = kf.scenario(opponent=["Umbra", "Zorg"], hand=["Mighty Tiger"])
    game.play("Mighty Tiger", "left", "Zorg")
    assert game.find("Zorg").damage == 4


@pytest.mark.parametrize("extra", ["Groke", "Umbra", "left", "yes", 3, None, "no such card"])
def test_an_answer_that_nothing_asked_for_stops_the_move(extra):
    game = kf.scenario(["Groke"], ["Umbra"])
    with rejected(game, "asked for nothing", kf.IllegalMove):
        game.reap("Groke", extra)


def test_one_refused_answer_takes_back_the_move_and_the_answers_before_it():
    game = kf.scenario(["Groke"], ["Umbra", "Challe the Safeguard", "Zorg", "Gub"], hand=["Ganger Chieftain"])
    with refused(game, "keyword.taunt"):
        game.play("Ganger Chieftain", "Groke", "Umbra", flank="left")
    assert (game.log, game.can_undo) == ((), False)


def test_an_open_question_says_who_asks_what_and_under_which_rule():
    game = kf.scenario(["Groke"], ["Umbra"], hand=["Pound"])
    game.play("Pound")
    choice = game.choice
    assert (choice.source.title, choice.player, choice.rule) == ("Pound", 0, "choice.active-player")
    assert repr(choice) == "Pound: choose a creature to damage. The answers are: Groke; Umbra."
    assert game.legal_moves() == []
    with rejected(game, "First answer the open question", kf.IllegalMove):
        game.reap("Groke")


@pytest.mark.parametrize("answer", ["Zorg", "left", "", None, True, -1, 2.5, object()])
def test_a_wrong_answer_lists_the_right_ones_and_leaves_the_question_open(answer):
    game = kf.scenario(["Groke"], ["Umbra"], hand=["Pound"])
    game.play("Pound")
    with rejected(game, "The answers are: Groke; Umbra", kf.IllegalMove):
        game.choose(answer)
    assert offered(game) == ["Groke", "Umbra"]


def test_an_option_cannot_be_given_twice():
    game = kf.scenario(["Groke"], ["Umbra"], hand=["Pound"])
    game.play("Pound")
    option = game.choice.options[0]
    game.choose(option)
    with rejected(game, "no question", kf.IllegalMove):
        game.choose(option)


def test_a_move_taken_from_an_earlier_decision_is_checked_again():
    game = kf.scenario(["Groke"])
    reap = game.legal_moves()[0]
    game.do(reap)
    with refused(game, "ready.needed-to-use"):
        game.do(reap)


def test_a_forbidden_move_names_its_rule_in_a_sentence_for_a_beginner():
    game = kf.scenario(["Sir Marrows", "Redlock"])
    with refused(game, "house.active-only") as error:
        game.reap("Redlock")
    assert str(error.value) == "Redlock is a Shadows card, and you chose Sanctum this turn."
    assert error.value._render_traceback_() == [f"{error.value} [house.active-only]"]


def test_a_refusal_is_in_the_current_language():
    game = kf.scenario(["Sir Marrows", "Redlock"])
    kf.set_language("pl")
    with rejected(game, "Czerwony Macher", kf.IllegalMove):
        game.reap("Redlock")


def test_why_not_lists_every_reason_and_the_card_that_forbids():
    game = kf.scenario([exhausted("Groke")], ["Umbra", "Challe the Safeguard"], house="Dis")
    reasons = game.why_not("fight", "Groke", "Umbra")
    assert [each.rule for each in reasons] == ["house.active-only", "ready.needed-to-use", "keyword.taunt"]
    assert reasons[-1].by == game.find("Challe the Safeguard").handle
    assert game.why_not("end") == []


def test_an_unknown_title_gets_the_nearest_ones_and_says_which_cards_are_covered():
    game = kf.scenario(["Sir Marrows"])
    with rejected(game, "Did you mean.*Sir Marrows.*Draconian Measures"):
        game.reap("Sir Marows")


def test_a_real_card_that_is_not_in_the_game_is_said_to_be_absent():
    game = kf.scenario(["Groke"])
    with rejected(game, "no Zorg that you can see"):
        game.reap("Zorg")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda game: game.do("reap"), "is not a move"),
        (lambda game: game.do(("end", None, None)), "is not a move"),
        (lambda game: game.do(game.legal_moves()[0]._replace(kind="dance")), "is not a move"),
        (lambda game: game.play("Foozle", flank="middle"), "The flank is"),
        (lambda game: game.play("Foozle", flank=7), "not one of the answers"),
        (lambda game: game.choose_house("Hogwarts"), "The houses are"),
        (lambda game: game.reap(None), "no card called"),
        (lambda game: game.reap("Groke#999"), "no Groke#999"),
        (lambda game: game.why_not("dance", "Groke"), "is not a move"),
        (lambda game: game.why_not("reap"), "Name the card"),
        (lambda game: game.why_not("choose", "Groke"), "no question"),
        (lambda game: game.table(2), "viewer"),
        (lambda game: game.log_for(last="all"), "last"),
    ],
)
def test_a_call_that_makes_no_sense_says_why(call, message):
    game = kf.scenario(["Groke"], hand=["Foozle"])
    with rejected(game, message):
        call(game)
