"""The log says where a card or an ability comes from, and a question says what it is about."""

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
