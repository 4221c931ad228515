"""Permissions and costs to play and use cards, how cards arrive, and "Play:" abilities that resolve again."""

import pytest

import kf_widgets as kf
from tests.rules.later.tables import lines, restored, warded
from tests.support import moves, pools, refused


def test_a_creature_that_may_be_an_upgrade_is_played_off_house_only_as_one():
    game = kf.scenario(["Troll", "Matter Maker"], hand=["Explo-rover"], house="brobnar")
    game.play("Explo-rover")
    assert (game.choice, lines(game)[0]) == (None, ["Troll"])


def test_a_creature_played_as_an_upgrade_counts_as_an_upgrade():
    game = kf.scenario(["Troll"], ["Kaupe"], hand=["Explo-rover", kf.placed("Krump", house="star-alliance")])
    game.play("Explo-rover")
    game.choose("upgrade")
    game.choose("Troll")
    assert "play krump" in moves(restored(game))


def test_unity_prism_allows_four_cards_on_the_first_turn():
    game = kf.scenario(hand=["Unity Prism", "Fogbank", "Troll", "Skeleton Key", "Urchin"], first_turn=True)
    for card in ("Unity Prism", "Fogbank", "Troll", "Skeleton Key"):
        game.play(card)
    assert moves(game) == {"end"}


def test_playing_as_the_active_house_doesnt_lift_the_first_turns_limit():
    game = kf.scenario(["Matter Maker"], hand=["Troll", "Duskrunner"], first_turn=True)
    game.play("Troll")
    with refused(game, "turn.first-turn"):
        game.play("Duskrunner")


def test_two_allowances_to_reap_serve_two_reaps_and_no_fight():
    game = kf.scenario(["j43g3r-v", "Troll", "Krump", "Groke"], ["Knoxx"])
    game.reap("j43g3r-v")
    assert moves(game) == {"reap troll", "reap krump", "reap groke", "end"}
    game.reap("Troll")
    game = restored(game)
    game.reap("Krump")
    assert moves(game) == {"end"}


def test_a_creature_that_pays_its_cost_with_itself_is_not_used():
    game = kf.scenario(["Rampaging Brutodon"])
    game.reap("Rampaging Brutodon")
    assert (lines(game)[0], pools(game)) == ([], (0, 0))


def test_a_cost_that_a_ward_foils_is_not_paid():
    game = kf.scenario(["Rampaging Brutodon", warded("Troll")])
    game.reap("Rampaging Brutodon", "Troll")
    assert (pools(game), game.find("Rampaging Brutodon").exhausted) == ((0, 0), False)


def test_an_enraged_creature_that_is_told_to_reap_does():
    game = kf.scenario(["Youngest Bear", kf.placed("Troll", enraged=True)], ["Krump"])
    game.reap("Youngest Bear", "Troll")
    assert pools(game) == (2, 0)


def test_a_card_changes_how_it_enters_play_itself():
    game = kf.scenario(hand=[kf.placed("Fandangle", house="dis")], aember=4)
    game.play("Fandangle")
    assert not game.find("Fandangle").exhausted


def test_omega_gained_on_entering_play_ends_the_step_though_its_giver_falls():
    game = kf.scenario([], [kf.placed("Chronophage", damage=2)], hand=[kf.placed("Troll", enhancements="damage")])
    game.play("Troll", "Chronophage")
    assert (lines(game)[1], game.active_player) == ([], 1)


def test_a_card_that_says_so_cannot_be_played():
    game = kf.scenario(hand=["Cursed Relic"])
    with refused(game, "play.restrictions"):
        game.play("Cursed Relic")


@pytest.mark.rule("play.borrowed-ability")
def test_a_borrowed_play_ability_is_yours_and_brings_no_icons():
    game = kf.scenario([], [kf.placed("Urchin", enhancements="aember")], hand=["Favor of Rex"], opponent_aember=3)
    game.play("Favor of Rex")
    assert pools(game) == (1 + kf.card("Favor of Rex").aember, 2)


def test_a_creature_whose_ability_you_borrow_is_no_enemy_of_its_own():
    game = kf.scenario([], ["Mighty Tiger", "Troll"], hand=["Favor of Rex"])
    game.play("Favor of Rex", "Mighty Tiger")
    assert (game.choice, game.find("Troll").damage) == (None, 4)


def test_a_play_ability_resolves_again_at_once():
    game = kf.scenario(["Sci. Officer Morpheus"], hand=["Urchin"], opponent_aember=3)
    game.play("Urchin", flank="left")
    assert pools(game) == (2, 1)


def test_fights_are_remembered_only_where_a_card_asks():
    def kinds(hand):
        game = kf.scenario(["Troll"], ["Knoxx"], hand=hand, house="brobnar")
        game.fight("Troll", "Knoxx")
        return {record["kind"] for record in restored(game).position()["this_turn"]}

    assert kinds(["Alaka"]) - kinds(["Krump"]) == {"fought"}
