"""Making and flipping token creatures, and keeping their cards secret."""

import pytest

import kf_widgets as kf
from tests.rules.later.tables import lines, restored
from tests.support import pass_turn, pile, pools


def face_down(card, **tokens):
    return kf.placed(card, **tokens) | {"token": True}


def backs(game, seat=0):
    return [entry["card"] for entry in game.position()["players"][seat]["battleline"]]


@pytest.mark.rule("creature.token")
def test_tokens_are_made_one_at_a_time_from_the_top_of_the_deck():
    game = kf.scenario(["Troll"], hand=["brawl-in"], deck=["Punch", "Anger", "Groke"], token="Grunt")
    game.play("brawl-in", "left", "right")
    game = restored(game)
    assert (backs(game), pile(game, "deck")) == (["punch", "troll", "anger"], ["Groke"])
    assert [card.count("enraged") for card in game.players[0].battleline] == [1, 0, 1]


def test_a_deck_that_runs_out_is_not_reshuffled_for_a_token():
    game = kf.scenario(hand=["brawl-in"], deck=["Punch"], discard=["Troll"], token="Grunt")
    game.play("brawl-in")
    assert lines(game)[0] == ["Grunt"]
    assert "deck is empty, so no token creature is made" in str(game.log)


@pytest.mark.parametrize(("token", "made"), [("Blorb", ["Blorb"] * 2), ("Grunt", [])])
def test_a_named_token_is_made_only_by_a_deck_that_comes_with_it(token, made):
    game = kf.scenario(["Troll", "Blorb Hive"], token=token)
    game.action("Blorb Hive", *["left"] * bool(made))
    assert lines(game)[0] == made


def test_phalanx_leader_makes_its_token_just_to_its_left():
    game = kf.scenario(["Troll"], hand=["Phalanx Leader"], token="Grunt")
    game.play("Phalanx Leader", flank="right")
    assert lines(game)[0] == ["Troll", "Grunt", "Phalanx Leader"]


@pytest.mark.rule("choice.active-player")
def test_space_invaders_enter_in_the_order_that_the_player_likes():
    game = kf.scenario(["Groke"], hand=["Space Invaders", "Troll", "Krump"], token="Grunt")
    game.play("Space Invaders", "Troll", "Krump", "Krump", "right", "right")
    assert backs(game) == ["groke", "krump", "troll"]


@pytest.mark.rule("creature.token-hidden")
def test_only_its_controller_sees_what_a_token_is():
    game = kf.scenario([], [face_down("Punch")], hand=["Hypnobeam"], opponent_token="Grunt")

    def seen():
        tables = [game.table(viewer, reveal=False) for viewer in (0, 1)]
        return [card.really and card.really.id for each in tables for side in each.sides for card in side.battleline]

    assert seen() == [None, "punch"]
    game.play("Hypnobeam")
    assert seen() == ["punch", None]


def test_nobody_sees_the_card_while_the_flank_of_its_token_is_chosen():
    game = kf.scenario(["Troll"], hand=["Arm the Plebeians"], deck=["Punch"], token="Grunt")
    game.play("Arm the Plebeians")
    assert (game.choice.purpose, game.choice.source.title, game.choice.source.really) == ("flank", "Grunt", None)
    assert "Punch" not in f"{game.table(0, reveal=False)} {game.log_for(0, reveal=False)}"


@pytest.mark.rule("creature.token-leaves")
@pytest.mark.parametrize(("card", "zone", "is_told"), [("Fear", "hand", False), ("Gateway to Dis", "discard", True)])
def test_the_log_names_a_token_only_when_it_goes_to_an_open_pile(card, zone, is_told):
    game = kf.scenario([], [face_down("Punch")], hand=[card], opponent_token="Grunt")
    game.play(card)
    assert pile(game, zone, 1) == ["Punch"]
    assert ("Punch" in str(game.log_for(0, reveal=False))) == is_told


def test_the_effect_of_a_token_that_has_gone_to_a_hand_keeps_its_secret_when_stored():
    shelled = face_down("Punch", upgrades=["Mirror Shell"])
    game = kf.scenario([shelled], hand=[kf.placed("Hysteria", house="mars")], token="Grunt")
    game.reap("Grunt")
    game.play("Hysteria")
    (effect,) = restored(game).table(1, reveal=False).lasting
    assert effect.source.title == "Grunt"


@pytest.mark.rule("card.flip")
def test_gezdrutyo_flips_where_it_stands_and_does_not_enter_play():
    arcane = kf.placed("gezdrutyo-the-arcane", damage=1, aember=1, upgrades=["Blood of Titans"])
    game = kf.scenario([arcane, "Troll"], token="Berserker", opponent_aember=2)
    game.action("gezdrutyo-the-arcane")
    token = restored(game).players[0].battleline[0]
    assert (token.title, token.damage, token.aember, len(token.upgrades)) == ("Berserker", 1, 1, 1)
    assert (token.exhausted, token.count("enraged"), pools(game)) == (True, 0, (2, 0))


def test_gezdrutyo_falls_as_a_blorb_with_one_damage():
    game = kf.scenario([kf.placed("gezdrutyo-the-arcane", damage=1)], token="Blorb")
    game.action("gezdrutyo-the-arcane")
    assert (lines(game)[0], [card.id for card in game.players[0].discard]) == ([], ["gezdrutyo-the-arcane"])


def test_a_stolen_gezdrutyo_becomes_its_owners_token():
    game = kf.scenario([kf.placed("gezdrutyo-the-arcane", owner="opponent")], opponent_token="Grunt")
    game.action("gezdrutyo-the-arcane")
    assert lines(restored(game)) == [["Grunt"], []]


def test_temporal_purge_keeps_creatures_and_discards_the_rest_with_their_aember():
    tokens = [face_down("Urchin", aember=1), face_down("Punch", aember=2, warded=True), face_down("deusillus")]
    game = kf.scenario([], tokens, hand=["Temporal Purge"], opponent_token="Grunt")
    bonus = kf.card("Temporal Purge").aember
    game.play("Temporal Purge")
    game = restored(game)
    assert (lines(game)[1], game.find("Urchin").aember, pools(game)) == (["Urchin"], 1, (bonus, 0))
    assert sorted(pile(game, "discard", 1)) == ["Deusillus", "Punch"]


def test_tokens_that_copy_a_creature_go_by_its_name():
    host = kf.placed("Troll", upgrades=["Mirror Shell"])
    game = kf.scenario([host, *[face_down("Punch")] * 6], token="Grunt", house="brobnar")
    for _ in range(6):
        game.reap("Troll")
    assert not [move for move in restored(game).legal_moves() if move.kind == "reap"]
    pass_turn(game)
    assert lines(game)[0] == ["Troll", *["Grunt"] * 6]
