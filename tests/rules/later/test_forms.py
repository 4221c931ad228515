"""Cards that are in play as something else: tokens, gigantics, copies, upgrades and animated artifacts."""

import pytest

import kf_widgets as kf
from tests.rules.later.tables import enhanced, lines, restored, table
from tests.support import moves, pass_turn, pile, pools, rejected, titles

HALVES = ["deusillus", "deusillus-top"]


def with_token(token, *in_play, **words):
    """The token is a face-down Punch, ready for use."""
    game = table(*in_play, token=token, **words)
    position = game.position()
    position["players"][0]["battleline"].append({"card": "punch", "token": True})
    return kf.Game.from_position(position)


# Token creatures


@pytest.mark.parametrize(
    ("token", "house", "power", "armor"),
    [
        ("Bellatoran Warrior", "saurian", 5, 2),
        ("Defender", "sanctum", 2, 1),
        ("Grunt", "mars", 3, 0),
        ("Prospector", "ekwidon", 1, 0),
        ("Scholar", "saurian", 1, 0),
    ],
)
def test_arm_the_plebeians_makes_the_top_card_an_exhausted_warded_token(token, house, power, armor):
    game = table(hand=["Arm the Plebeians"], deck=["Dust Pixie", "Troll"], token=token)
    game.play("Arm the Plebeians")
    (made,) = restored(game).players[0].battleline
    assert (made.title, made.house, made.power, made.armor) == (token, house, power, armor)
    assert (made.exhausted, made.count("warded"), pile(game, "deck"), pools(game)) == (True, 1, ["Troll"], (1, 0))


@pytest.mark.parametrize("lack", [{"token": None}, {"token": "grunt", "deck": [], "discard": ["Troll"]}])
def test_no_token_is_made_without_a_reference_card_or_a_deck(lack):
    game = table(["Groke"], hand=["Arm the Plebeians"], **lack)
    game.play("Arm the Plebeians")
    assert (lines(game)[0], game.find("Groke").count("warded")) == (["Groke"], 0)


def test_battlefield_evangelist_makes_a_token_whose_face_the_opponent_never_sees():
    game = table(["Battlefield Evangelist"], ["Dust Pixie"], deck=["Punch"], token="defender")
    game.fight("Battlefield Evangelist", "Dust Pixie", "right")
    assert lines(game) == [["Battlefield Evangelist", "Defender"], []]
    assert "punch" not in f"{game.log_for(1, reveal=False)} {game.table(1, reveal=False)}".lower()


def test_prospector_draws_when_destroyed_and_is_its_own_card_again():
    game = with_token("prospector", [], ["Troll"], house="ekwidon", deck=["Groke"])
    game.fight("Prospector")
    assert (pile(game, "hand"), pile(game, "discard")) == (["Groke"], ["Punch"])


def test_scholar_draws_after_reaping():
    game = with_token("scholar", house="saurian", deck=["Groke"])
    game.reap("Scholar")
    assert (pile(game, "hand"), pools(game)) == (["Groke"], (1, 0))


def test_a_token_that_changes_sides_stays_what_it_was_made_as():
    words = {"active": "opponent", "opponent_hand": ["Collar of Subordination"], "opponent_token": "scholar"}
    game = with_token("grunt", **words)
    game.play("Collar of Subordination")
    assert lines(restored(game)) == [[], ["Grunt"]]


def test_berserker_enters_ready_and_enraged_and_is_destroyed_after_its_fight():
    game = table(
        [], ["Dust Pixie"], hand=[enhanced("Arm the Plebeians", "brobnar")], house="brobnar", token="berserker"
    )
    game.play("Arm the Plebeians")
    assert moves(game) == {"fight berserker", "end"}
    game.fight("Berserker")
    assert lines(game) == [[], []]


def test_mirror_shell_makes_a_token_and_tokens_copy_its_creature_for_the_turn():
    game = table(["Troll"], hand=[enhanced("Mirror Shell", "brobnar")], house="brobnar", token="grunt")
    game.play("Mirror Shell", "right")
    game.reap("Troll")
    game = restored(game)
    copy = game.players[0].battleline[1]
    assert (copy.title, copy.power, copy.house) == ("Troll", 8, "brobnar")
    game.end_turn()
    assert lines(game)[0] == ["Troll", "Grunt"]


# Gigantic creatures


@pytest.mark.parametrize("half", HALVES)
def test_half_of_a_gigantic_cannot_be_played(half):
    assert not [move for move in moves(kf.scenario(hand=[half])) if move.startswith("play")]


def test_deusillus_is_one_card_to_play_even_on_the_first_turn():
    game = kf.scenario([], ["Troll"], hand=HALVES, opponent_aember=4, first_turn=True)
    game.play("Deusillus")
    (giant,) = restored(game).players[0].battleline
    assert (giant.power, giant.aember, game.find("Troll").damage) == (20, 4, 5)
    assert (pile(game, "hand"), pools(game)) == ([], (0, 0))


def test_deusillus_gives_up_one_aember_and_hits_each_enemy_after_reaping():
    game = kf.scenario([kf.placed("Deusillus", aember=2)], ["Troll", "Groke"])
    game.reap("Deusillus")
    assert (game.find("Deusillus").aember, pools(game)) == (1, (1, 0))
    assert [card.damage for card in game.players[1].battleline] == [2, 2]


def test_a_gigantic_is_two_cards_again_out_of_play():
    game = kf.scenario([], ["Deusillus"], hand=["Fear"])
    game.play("Fear")
    assert sorted(card.id for card in restored(game).table(reveal=True).sides[1].hand) == HALVES


@pytest.mark.parametrize("halves", [HALVES, HALVES[::-1]])
def test_wild_wormhole_cannot_play_one_half_even_with_the_other_in_hand(halves):
    game = kf.scenario(hand=["Wild Wormhole", halves[0]], deck=[halves[1]])
    game.play("Wild Wormhole")
    assert (lines(game)[0], len(pile(game, "deck")), len(pile(game, "hand"))) == ([], 1, 1)


def test_a_top_half_alone_is_refused_in_play():
    with pytest.raises(kf.KeyForgeError, match="top half of Deusillus is never in play alone"):
        kf.scenario(["deusillus-top"])


def test_a_gigantic_that_has_become_an_artifact_is_stored_with_both_halves():
    game = kf.scenario([], ["Deusillus"], hand=["De-Animator"])
    game.play("De-Animator", "Deusillus")
    game = restored(game)
    pass_turn(game, "saurian")
    game.action("Deusillus")
    assert sorted(pile(game, "discard", 1)) == ["Deusillus", "Deusillus (top half)"]


# Mimic Gel


def test_mimic_gel_needs_another_creature():
    game = kf.scenario(hand=["Mimic Gel"])
    with rejected(game, error=kf.IllegalMove):
        game.play("Mimic Gel")


def test_mimic_gel_is_a_logos_copy_with_the_play_ability_and_without_the_tokens():
    game = kf.scenario([], [kf.placed("Urchin", power_counters=2)], hand=["Mimic Gel"], opponent_aember=2)
    game.play("Mimic Gel")
    (gel,) = restored(game).players[0].battleline
    assert (gel.title, gel.house, gel.power, dict(gel.keywords)) == ("Urchin", "logos", 1, {"elusive": 1})
    assert pools(game) == (1, 1)


def test_a_maverick_mimic_gel_belongs_to_logos_as_a_copy():
    game = kf.scenario([], ["Troll"], hand=[kf.placed("Mimic Gel", house="dis")])
    game.play("Mimic Gel")
    assert restored(game).players[0].battleline[0].house == "logos"


def test_mimic_gel_is_itself_again_out_of_play():
    game = kf.scenario([], ["Troll"], hand=["Mimic Gel"], opponent_hand=["Fear"])
    game.play("Mimic Gel")
    pass_turn(game, "dis")
    game.play("Fear")
    assert "Mimic Gel" in pile(game, "hand")


@pytest.mark.parametrize(("original", "power"), [("Deusillus", 20), ({"card": "punch", "token": True}, 3)])
def test_mimic_gel_copies_a_gigantic_or_a_token(original, power):
    position = table(hand=["Mimic Gel"], opponent_token="grunt").position()
    position["players"][1]["battleline"] = [original]
    game = kf.Game.from_position(position)
    game.play("Mimic Gel")
    assert [card.power for card in restored(game).players[0].battleline] == [power]


def test_mimic_gel_cannot_copy_a_creature_with_alpha_after_another_move():
    game = kf.scenario([], ["Eyegor", "Glimmer"], hand=["Mimic Gel", "Foggify"])
    game.play("Foggify")
    with rejected(game, error=kf.IllegalMove):
        game.play("Mimic Gel", "Glimmer")


# Creatures played as upgrades


def test_calv_1n_draws_as_a_creature():
    game = kf.scenario(["CALV-1N"], deck=["Troll"])
    game.reap("CALV-1N")
    assert pile(game, "hand") == ["Troll"]


def test_calv_1n_as_an_upgrade_lends_its_ability_and_is_no_creature():
    game = kf.scenario([kf.placed("Troll", house="star-alliance")], hand=["CALV-1N"], deck=["Groke"])
    game.play("CALV-1N", "upgrade")
    game = restored(game)
    game.reap("Troll")
    assert (lines(game)[0], game.find("Troll").armor, pile(game, "hand")) == (["Troll"], 0, ["Groke"])


def test_explo_rover_gives_skirmish_as_an_upgrade_and_is_a_creature_in_the_discard_pile():
    game = kf.scenario([], [kf.placed("Troll", upgrades=["Explo-rover"])], hand=["Fear"])
    assert dict(game.find("Troll").keywords) == {"skirmish": 1}
    game.play("Fear")
    assert [(card.title, card.type) for card in game.players[1].discard] == [("Explo-rover", "creature")]


def test_explo_rover_is_a_creature_with_skirmish_if_there_is_nothing_to_upgrade():
    game = kf.scenario(hand=["Explo-rover"])
    game.play("Explo-rover")
    assert [(card.power, dict(card.keywords)) for card in game.players[0].battleline] == [(3, {"skirmish": 1})]


# Animator


def test_animator_makes_an_artifact_a_creature_of_the_active_house_for_the_turn():
    game = kf.scenario(["Animator", "Cannon"])
    game.action("Animator", "Cannon")
    game = restored(game)
    cannon = game.find("Cannon")
    assert (lines(game)[0], cannon.type, cannon.power, cannon.house) == (["Cannon"], "creature", 3, "logos")
    game.reap("Cannon")
    game.end_turn()
    assert (lines(game)[0], game.find("Cannon").house, pools(game)) == ([], "brobnar", (1, 0))


def test_an_enemy_artifact_is_animated_on_its_own_side_and_can_be_fought():
    game = kf.scenario(["Animator", "Brain Eater"], ["Cannon"])
    game.action("Animator", "Cannon")
    game.fight("Brain Eater", "Cannon")
    assert (pile(game, "discard", 1), game.find("Brain Eater").damage) == (["Cannon"], 3)


def test_an_animated_artifact_that_was_hurt_and_upgraded_can_be_stored_as_an_artifact_again():
    upgrade = enhanced("Blood of Titans", "logos", "damage")
    game = kf.scenario(["Animator", "Cannon"], hand=[upgrade], house="logos")
    game.action("Animator", "Cannon")
    game.play("Blood of Titans")
    assert (game.find("Cannon").power, game.find("Cannon").damage) == (8, 1)
    game.end_turn()
    assert titles(restored(game).players[0].artifacts) == ["Animator", "Cannon"]


def test_an_upgrade_does_nothing_for_an_artifact():
    game = kf.scenario(["Animator", "Cannon"], hand=[enhanced("Mantle of the Zealot", "logos")], house="logos")
    game.action("Animator", "Cannon")
    game.play("Mantle of the Zealot")
    pass_turn(game)
    pass_turn(game, "logos")
    assert "action cannon" not in moves(game)
