"""Naming a house, belonging to houses, and changing the active one."""

import pytest

import kf_widgets as kf
from tests.rules.later.tables import enhanced, restored
from tests.support import moves, pass_turn, refused

FIRST_SEVEN = ["brobnar", "dis", "logos", "mars", "sanctum", "shadows", "untamed"]


def nameable(**words):
    game = kf.scenario(hand=["Blinding Light"], **words)
    game.play("Blinding Light")
    return [option.value for option in game.choice.options]


def test_a_game_of_the_first_sets_offers_their_seven_houses():
    assert nameable(opponent=["Troll"]) == FIRST_SEVEN


@pytest.mark.parametrize(
    "words",
    [
        {"opponent_houses": ["saurian", "dis", "mars"]},
        {"opponent": [enhanced("Troll", "saurian")], "opponent_houses": ["brobnar", "dis", "mars"]},
        {"opponent_deck": [kf.placed("Orator Hissaro", house="dis")]},
    ],
)
def test_a_later_house_is_offered_where_it_can_matter(words):
    assert nameable(**words) == [*FIRST_SEVEN, "saurian"]


@pytest.mark.rule("house.from-deck")
def test_a_card_without_a_house_takes_one_of_its_deck():
    game = restored(kf.scenario(hand=["Dark Æmber Vault", "Urchin"]))
    assert game.find("Dark Æmber Vault").house == "shadows"
    game = kf.scenario(hand=[kf.placed("Dark Æmber Vault", house="mars")], house="dis")
    with refused(game, "house.active-only"):
        game.play("Dark Æmber Vault")


@pytest.mark.rule("house.active-changes")
def test_only_the_new_active_house_goes_on():
    game = kf.scenario(["Troll", "Shooler"], hand=["Da’at"])
    game.play("Da’at", flank="left")
    game.choose("brobnar")
    assert moves(restored(game)) == {"reap troll", "end"}


def test_the_house_that_was_chosen_cannot_be_repeated_though_another_became_active():
    game = kf.scenario(["The Ulfberht Device"], hand=["Da’at"], houses=["dis", "logos", "mars"])
    game.play("Da’at")
    game.choose("mars")
    pass_turn(game)
    game = restored(game)
    game.end_turn()
    assert moves(game) == {"house logos", "house mars", "house star-alliance"}


@pytest.mark.rule("icon.house")
def test_either_house_of_a_creature_meets_an_order_to_choose_its_house():
    game = kf.scenario(["Snag"], [enhanced("Dust Pixie", "mars")], opponent_houses=["untamed", "mars", "dis"])
    game.fight("Snag", "Dust Pixie")
    game.end_turn()
    assert moves(game) == {"house untamed", "house mars"}


@pytest.mark.parametrize(("order", "house"), [((0, 1), "saurian"), ((1, 0), "logos")])
def test_the_latest_change_of_house_wins_and_the_upgrade_outlasts_the_turn(order, house):
    game = kf.scenario(["Troll"], hand=[kf.placed("Academy Training", house="saurian"), "Orator Hissaro"])
    plays = [("Academy Training", "Troll"), ("Orator Hissaro", "left")]
    for at in order:
        game.play(plays[at][0])
        if game.choice:
            game.choose(plays[at][1])
    game = restored(game)
    assert game.find("Troll").house == house
    game.end_turn()
    assert game.find("Troll").house == "logos"
