import pytest

import kf_widgets as kf
from tests.rules.later.tables import lines
from tests.support import moves


def test_fresh_marks_must_exalt_three_enemies():
    game = kf.scenario(["Troll"], ["Groke", "Umbra", "Urchin"], hand=["Fresh Marks"])
    game.play("Fresh Marks")
    assert [card.aember for card in game.players[1].battleline] == [1, 1, 1]


@pytest.mark.parametrize(("enemies", "may_reap"), [([], True), (["Troll"], False)])
def test_a_warrior_reaps_only_with_no_enemy_in_play(enemies, may_reap):
    game = kf.scenario([{"card": "Punch", "token": True}], enemies, token="Warrior", house="brobnar")
    assert ("reap warrior" in moves(game)) is may_reap


def test_a_token_of_endless_hordes_that_falls_as_it_enters_play_does_not_fight():
    game = kf.scenario(["Autocannon"], ["Troll"], hand=["Endless Hordes"], token="Blorb")
    game.play("Endless Hordes")
    assert (lines(game), game.find("Troll").damage) == ([[], ["Troll"]], 0)


@pytest.mark.parametrize(("enemy", "tokens"), [("Dust Pixie", ["Grunt"]), ("Grommid", [])])
def test_feats_of_strength_makes_a_token_only_for_an_enemy_that_falls_in_a_fight(enemy, tokens):
    game = kf.scenario(["Dust Imp", "Troll"], [enemy], hand=["Feats of Strength"], token="Grunt")
    game.play("Feats of Strength")
    game.fight("Troll", enemy, *["right"] * len(tokens))
    assert ([card for card in lines(game)[0] if card == "Grunt"], game.choice) == (tokens, None)


@pytest.mark.parametrize(("mine", "theirs", "left"), [(["Revna Starsong"], [], 1), ([], ["Revna Starsong"], 0)])
def test_revna_starsong_keeps_friendly_berserkers_alive_after_a_fight(mine, theirs, left):
    game = kf.scenario(["Berserker", *mine], ["Dust Pixie", *theirs])
    game.fight("Berserker", "Dust Pixie")
    assert lines(game)[0].count("Berserker") == left


@pytest.mark.rule("leave.hidden-zone")
def test_nirbor_flamewing_stays_away_once_the_destruction_has_shuffled_it_into_the_deck():
    game = kf.scenario(["Prospector"], discard=["Nirbor Flamewing", "Troll"], deck=[], active="opponent")
    game.end_turn()
    game.choose("Prospector")
    assert lines(game)[0] == []


@pytest.mark.rule("ability.for-each")
@pytest.mark.parametrize(("pool", "captures"), [(5, 3), (2, 2)])
def test_kretchee_adds_to_each_capture_of_a_for_each(pool, captures):
    resting = [kf.exhausted(name) for name in ("Kretchee", "Troll", "Groke")]
    game = kf.scenario([*resting, "Praetor Marius"], house="saurian", opponent_aember=pool)
    game.reap("Praetor Marius")
    assert game.find("Praetor Marius").aember == 2 * captures
