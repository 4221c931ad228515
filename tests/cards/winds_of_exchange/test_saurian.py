import pytest

import kf_widgets as kf
from tests.rules.later.tables import lines
from tests.support import moves, pile, pools


def test_aembrosia_outpost_takes_from_a_creature_that_has_aember():
    game = kf.scenario(["aembrosia-outpost", "Troll", kf.placed("Groke", aember=2), "Umbra"], house="saurian")
    game.action("aembrosia-outpost", "Troll")
    assert pools(game) == (1, 0)


def test_aedile_tullia_makes_a_token_for_each_exalting():
    game = kf.scenario(["Aedile Tullia"], hand=["Grimlocus Dux"], deck=["Groke"] * 3, token="Scholar")
    game.play("Grimlocus Dux", "right")
    while game.choice:
        game.choose(game.choice.all_options[0])
    assert pile(game, "battleline").count("Scholar") == 2


@pytest.mark.parametrize(("enemies", "captured"), [(2, 1), (1, 0)])
def test_aquilia_captures_only_when_outnumbered(enemies, captured):
    game = kf.scenario(["aquilia-lone-hero"], ["Groke"] * enemies, opponent_aember=2)
    game.action("aquilia-lone-hero")
    assert game.find("aquilia-lone-hero").aember == captured


def test_a_wise_aristotlmimus_draws_archives_and_plays():
    game = kf.scenario([kf.placed("Aristotlmimus", wisdom=1)], hand=["Umbra"], deck=["Groke"], house="saurian")
    game.reap("Aristotlmimus", "Groke", "right")
    assert (pile(game, "battleline"), pile(game, "hand")) == (["Aristotlmimus", "Groke"], ["Umbra"])


def test_a_wise_platopelta_draws_archives_and_teaches_aristotlmimus():
    game = kf.scenario(
        [kf.placed("Platopelta", wisdom=1), "Aristotlmimus"], hand=["Umbra"], deck=["Groke"], house="saurian"
    )
    game.reap("Platopelta", "Umbra", "Aristotlmimus")
    assert (pile(game, "archives"), pile(game, "hand")) == (["Umbra"], ["Groke"])
    assert game.position()["players"][0]["battleline"][1]["counters"] == {"wisdom": 1}


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_chancellor_dexterus_recruits_his_right_neighbor_by_exalting_it(answer):
    game = kf.scenario(["Umbra", "Chancellor Dexterus", "Groke"], house="saurian")
    game.reap("Chancellor Dexterus", answer)
    assert (game.find("Groke").aember, "reap groke" in moves(game)) == ((1, True) if answer == "yes" else (0, False))


def test_edict_of_nerotaurus_forbids_two_fights_in_a_row():
    game = kf.scenario(["Groke", "Foozle", "Narp"], ["Umbra", "Umbra", "Edict of Nerotaurus"])
    game.fight("Narp", game.players[1].battleline[0])
    assert "fight foozle" not in moves(game)
    game.reap("Groke")
    assert "fight foozle" in moves(game)


@pytest.mark.parametrize(("vote", "left"), [("yea", ([], ["Skeleton Key"])), ("nay", (["Umbra"], []))])
def test_the_sixth_vote_decides_the_election(vote, left):
    game = kf.scenario(["Groke", kf.placed("Election", yea=5, nay=5)], ["Umbra", "Skeleton Key"])
    game.reap("Groke")
    game.choose(game.choice.all_options[vote == "nay"])
    assert (pile(game, "battleline", 1), pile(game, "artifacts", 1)) == left
    assert game.find("Election").zone == "discard"


@pytest.mark.parametrize(("friends", "splashed"), [([], 4), (["Umbra"], 0)])
def test_imperator_drusilla_splashes_only_when_outnumbered(friends, splashed):
    game = kf.scenario(["Imperator Drusilla", *friends], ["Foozle", "Groke"])
    game.fight("Imperator Drusilla", "Foozle")
    assert game.find("Groke").damage == splashed


def test_magistrate_crispus_returns_cards_to_both_owners():
    game = kf.scenario(
        ["Magistrate Crispus", kf.placed("Skeleton Key", owner="opponent")], [kf.placed("Groke", owner="you")]
    )
    game.end_turn()
    while game.choice:
        game.choose(game.choice.all_options[0])
    assert ("Groke" in pile(game, "battleline"), pile(game, "artifacts", 1)) == (True, ["Skeleton Key"])


@pytest.mark.rule("effect.lasting")
def test_phalanx_leader_also_strengthens_a_creature_that_arrives_on_its_left_later():
    game = kf.scenario(["Phalanx Leader"], hand=["Grammaticus Thrax"])
    game.reap("Phalanx Leader")
    game.play("Grammaticus Thrax", flank="left")
    assert game.find("Grammaticus Thrax").power == 5 + 2


def test_without_wisdom_platopelta_only_archives_and_aristotlmimus_only_plays():
    game = kf.scenario(["Platopelta", "Aristotlmimus"], hand=["Groke"], house="saurian")
    game.reap("Platopelta")
    assert (pile(game, "archives"), pile(game, "hand")) == (["Groke"], [])
    game.reap("Aristotlmimus", "Groke", "right")
    assert (pile(game, "battleline")[-1], pile(game, "hand")) == ("Groke", [])


@pytest.mark.parametrize(
    ("answers", "left"),
    [
        ((1, "left", "right"), [["Groke", "Krump"], ["Umbra"]]),
        ((2, "right", "left"), [["Troll"], ["Urchin"]]),
    ],
)
def test_tectonic_shift_destroys_either_half_of_each_battleline(answers, left):
    game = kf.scenario(["Troll", "Groke", "Krump"], ["Umbra", "Urchin"], hand=["Tectonic Shift"])
    game.play("Tectonic Shift", *answers)
    assert lines(game) == left


@pytest.mark.parametrize(("size", "left"), [(0, ["Troll"]), (1, [])])
def test_a_lone_creature_is_in_one_half_of_a_tectonic_shift(size, left):
    game = kf.scenario([], ["Troll"], hand=["Tectonic Shift"])
    game.play("Tectonic Shift", size)
    assert (lines(game)[1], game.choice) == (left, None)
