"""The log says where a card or an ability comes from, and a question says what it is about."""

import pytest

import kf_widgets as kf
from tests.rules.later.tables import fated


def told(game):
    return [line.text for line in game.log]


def test_a_gained_ability_names_the_card_that_gives_it():
    game = kf.scenario(["Troll"], ["Scylla"])
    game.reap("Troll")
    while game.choice:
        game.choose(game.choice.options[0])
    assert "Troll's “Reap:” ability resolves. It comes from Scylla." in told(game)
    assert "Troll's “Reap:” ability resolves." in told(game)


def test_a_card_that_is_not_played_from_the_hand_is_told_with_its_pile():
    game = kf.scenario(hand=["Gracchan Reform"], opponent_deck=["Troll"])
    game.play("Gracchan Reform")
    assert told(game)[0] == "You play Gracchan Reform."
    assert "You play Troll from your opponent's deck." in told(game)


def test_a_card_with_treachery_is_told_to_change_sides():
    game = kf.scenario(hand=["Infiltrator"])
    game.play("Infiltrator")
    assert "Infiltrator has treachery, so it enters play on your opponent's side, exhausted." in told(game)


def test_a_card_that_enters_play_away_from_its_owner_is_told_with_its_side():
    assert "Fallen Sovereign enters play on your side, exhausted." in told(fated("Fallen Sovereign", (), (), "left"))


def test_a_may_says_what_it_offers():
    game = kf.scenario(["Questor Jarta"])
    game.reap("Questor Jarta")
    assert game.choice.prompt == "Questor Jarta: you may exalt this card. Do it?"


def test_one_ability_that_waits_many_times_names_what_set_off_each():
    enemies = ["Troll", "Groke", "Bumpsy", "Krump", "Foozle", "Sequis"]
    game = kf.scenario(["Soul Snatcher"], enemies, hand=["Gateway to Dis"])
    game.play("Gateway to Dis")
    assert {option.label.rpartition(" (for ")[2] for option in game.choice.options} == {f"{each})" for each in enemies}


def test_enhance_comes_last_in_a_text():
    assert kf.card("Amphora Captura").text.splitlines()[-1].startswith("Enhance")


def test_picking_none_is_not_told_as_finding_none():
    game = kf.scenario(["Troll"], hand=["Unity or Discord"])
    game.play("Unity or Discord", "return_to_hand", "done")
    assert "You pick no card for Unity or Discord." in told(game)


def test_nobody_is_said_to_pick_where_there_was_no_card_in_plain_sight():
    game = kf.scenario(hand=["Unsuspecting Prey"])
    game.play("Unsuspecting Prey")
    assert [line.kind for line in game.log if line.kind in ("picked_none", "no_target")] == ["no_target"]


@pytest.mark.parametrize(("deck", "answers"), [(["Troll"], []), (["Niffle Ape"], ["done"])])
def test_an_empty_search_is_told_once_and_alike_whether_or_not_there_was_a_card_to_find(deck, answers):
    game = kf.scenario(hand=["Niffle Kong", kf.placed("Niffle Kong", half="top")], deck=deck)
    game.play("Niffle Kong", *answers)
    assert [line.kind for line in game.log][-3:] == ["ability", "none_picked", "shuffled"]
    assert "No card is picked for Niffle Kong." in told(game)


def test_finding_no_card_is_not_told_over_and_over():
    game = kf.scenario(hand=["Trihard"])
    game.play("Trihard")
    assert [line.kind for line in game.log].count("no_target") == 1


def test_being_haunted_is_told_as_it_begins_and_ends():
    game = kf.scenario(hand=["Labwork"], discard=["Troll"] * 9, deck=[], opponent_hand=["Haunting Deck"])
    game.discard("Labwork")
    assert told(game)[-1] == "You are now haunted."
    game.end_turn()
    assert told(game).count("You are no longer haunted.") == 1


def test_being_overwhelmed_is_told_as_it_begins_and_ends():
    game = kf.scenario(["Troll"], ["Groke"], hand=["Foozle"], opponent_hand=["Chromatic Guardian"], house="brobnar")
    game.fight("Troll", "Groke")
    assert "Your opponent is now overwhelmed: the other battleline is longer." in told(game)
    game = kf.scenario([], ["Groke"], hand=["Foozle"], opponent_hand=["Chromatic Guardian"])
    game.play("Foozle")
    assert "You are no longer overwhelmed." in told(game)


def test_neither_is_told_where_no_card_cares():
    game = kf.scenario(["Troll"], ["Groke"], opponent_discard=["Troll"] * 9)
    game.fight("Troll", "Groke")
    assert {line.kind for line in game.log}.isdisjoint({"haunted", "overwhelmed"})


def test_a_card_is_told_with_the_pile_from_which_it_is_discarded_or_purged():
    game = kf.scenario(hand=["Empyrean Charge"], archives=["Troll"])
    game.play("Empyrean Charge")
    assert "You discard Troll from the archives." in told(game)
    game = kf.scenario(hand=["Offering to Invidius"], discard=["Troll"])
    game.play("Offering to Invidius")
    assert "Troll is purged from your discard pile." in told(game)


def test_a_count_of_nothing_is_not_told_as_finding_no_card():
    game = kf.scenario(opponent=["Troll"], hand=["Seeker Missiles"])
    game.play("Seeker Missiles")
    assert "Seeker Missiles counts none, so that part does nothing." in told(game)


def test_a_ward_is_told_with_what_it_does():
    game = kf.scenario(opponent=[kf.placed("Troll", warded=True)], hand=["Punch"])
    game.play("Punch")
    assert "Troll is spared this once: it loses a ward counter instead." in told(game)
