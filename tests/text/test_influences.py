"""Where a card has changed a number in the log, the line names that card."""

from typing import get_args

import pytest

import kf_widgets as kf
from kf_widgets.engine.abilities import Quantity
from kf_widgets.scripts.story import game_at
from kf_widgets.text.catalogue import FALLBACK, section

STREKE = ["Troll", "Streke", "Groke"]


def line(game, kind):
    return next(each.text for each in reversed(game.log) if each.kind == kind)


def ending(**table):
    game = kf.scenario(**table)
    game.end_turn()
    return game


def fighting(you, opponent, **table):
    game = kf.scenario(you, opponent, **table)
    game.fight(game.players[0].battleline[0], game.players[1].battleline[0])
    return game


def playing(card, *answers, **table):
    game = kf.scenario(hand=[card], **table)
    game.play(card, *answers)
    return game


def using(card, **table):
    game = kf.scenario([card], **table)
    game.action(card)
    return game


def distracted():
    game = playing("Lethal Distraction", "Troll", you=["Umbra"], opponent=["Troll"])
    game.fight("Umbra", "Troll")
    return game


CASES = [
    (lambda: ending(opponent=STREKE, hand=["Pound"]), "drew", "Streke lowers the hand size by 1."),
    (lambda: ending(you=["Mother", "Mother"]), "drew", "Mother raises the hand size by 1 (×2)."),
    (lambda: ending(opponent=["Succubus"], hand=["Pound"] * 5), "hand_full", "Succubus lowers the hand size by 1."),
    (
        lambda: ending(opponent=["Succubus"], hand=["Pound"] * 4, chains=1),
        "chained",
        "Succubus lowers the hand size by 1.",
    ),
    (lambda: ending(you=["Murmook"], opponent_aember=6), "short_of_key", "Murmook raises the cost by 1."),
    (lambda: ending(you=["Titan Mechanic"], opponent_aember=5), "forged", "Titan Mechanic lowers the cost by 1."),
    (
        lambda: ending(you=[kf.placed("Troll", upgrades=["Jammer Pack"])]),
        "short_of_key",
        "Jammer Pack raises the cost by 2.",
    ),
    (lambda: playing("Key of Darkness", aember=9), "forged", "Key of Darkness raises the cost by 2."),
    (
        lambda: playing("Cannon", opponent=["Customs Office"], aember=1),
        "was_paid",
        "Customs Office charges 1 Æmber for playing Cannon.",
    ),
    (
        lambda: using("Library of Babble", opponent=["Tentacus"], aember=1),
        "was_paid",
        "Tentacus charges 1 Æmber for using Library of Babble.",
    ),
    (
        lambda: fighting(["Troll"], ["Groke", "Banner of Battle"]),
        "traded_blows",
        "Groke has +1 power from Banner of Battle.",
    ),
    (lambda: fighting(["Valdr"], ["Troll"]), "traded_blows", "Valdr deals 2 more because of its own ability."),
    (
        lambda: fighting(["Roxador", "Banner of Battle"], ["Troll"], house="untamed"),
        "struck",
        "The damage that Roxador deals is set by its own ability.",
    ),
    (lambda: fighting(["Groke"], ["Troll", "Bulwark"]), "armor", "Troll has +2 armor from Bulwark."),
    (
        lambda: fighting([kf.placed("Troll", upgrades=["Way of the Bear"])], ["Umbra"]),
        "damaged",
        "Troll has +2 assault from Way of the Bear.",
    ),
    (
        lambda: fighting(["Umbra"], [kf.placed("Troll", upgrades=["Way of the Porcupine"])]),
        "damaged",
        "Troll has +3 hazardous from Way of the Porcupine.",
    ),
    (distracted, "damaged", "Lethal Distraction raises that damage by 2."),
]


@pytest.mark.parametrize(("played", "kind", "named"), CASES, ids=[named for *_, named in CASES])
def test_the_line_names_the_card_that_changed_its_number(played, kind, named):
    game = played()
    assert line(game, kind).partition(". ")[2] == named
    kf.set_language("pl")
    assert line(game, kind).count(". ") == 1


def test_every_number_that_a_card_can_change_has_its_sentence():
    assert {f"influences.{name}" for name in get_args(Quantity)} <= section("influences", FALLBACK).keys()


def test_a_card_that_changes_nothing_is_not_named():
    game = ending(you=["Angwish"], opponent=["Streke"])
    assert not [each.text for each in game.log if "Streke" in each.text or "Angwish" in each.text]


def test_a_draw_that_a_reshuffle_splits_is_explained_once():
    game = ending(opponent=STREKE, deck=["Troll"], discard=["Pound"] * 9)
    assert ["Streke" in each.text for each in game.log if each.kind == "drew"] == [True, False]


def test_the_opponents_draw_names_the_card_and_shows_none_that_is_drawn():
    game = ending(you=STREKE, active="opponent", opponent_hand=["Pound"])
    game = game_at(game.moment)
    drew = next(each for each in game.log if each.kind == "drew")
    assert (drew.text, drew.handles) == ("Your opponent draws 4 cards. Streke lowers the hand size by 1.", ())
    kf.set_language("pl")
    assert line(game, "drew") == "Przeciwnik dobiera 4 karty. Streke zmniejsza limit dobierania o 1."


def test_a_lasting_effect_is_named_without_showing_where_its_card_has_gone():
    game = kf.scenario(["Lash of Broken Dreams"], hand=[kf.placed("Barehanded", house="dis")], opponent_aember=6)
    game.action("Lash of Broken Dreams")
    game.play("Barehanded")
    game.end_turn()
    short = game.log[-1]
    assert (short.text.partition(". ")[2], short.handles) == ("Lash of Broken Dreams raises the cost by 3.", ())
