"""Cards that leave play and return, change sides, or are destroyed within another card's ability."""

import pytest

import kf_widgets as kf
from kf_widgets.lab.editing import Editor
from tests.support import moves, offered, pass_turn, pile, pools, reloaded, titles


def lines(game):
    return tuple(titles(player.battleline) for player in game.players)


def first_answers(game):
    while game.choice:
        game.choose(game.choice.options[0])


def results(game, *move):
    return [outcome.game() for outcome in game.outcomes(*move, progress=None)]


@pytest.mark.rule("leave.cleanup")
@pytest.mark.parametrize("attacker", ["Groke", "Headhunter", "Grabber Jammer", "Yxilo Bolter", "Collector Worm"])
def test_an_attacker_that_greking_brings_back_did_not_survive_its_fight(attacker):
    game = kf.scenario([attacker], ["Overlord Greking"], aember=2, opponent_aember=2)
    game.fight(attacker, "Overlord Greking", "right")
    assert game.choice is None
    assert (lines(game), pools(game)) == (([], ["Overlord Greking", attacker]), (2, 2))
    assert game.find(attacker).damage == game.find(attacker).aember == 0


@pytest.mark.rule("leave.cleanup")
def test_an_effect_that_waits_for_the_attacker_does_not_find_its_return():
    game = kf.scenario(["Sequis"], ["Overlord Greking"], hand=["Take Hostages"], aember=2, opponent_aember=2)
    game.play("Take Hostages")
    game.fight("Sequis", "Overlord Greking", "right")
    assert (game.find("Sequis").controller, game.find("Sequis").aember, pools(game)) == (1, 0, (3, 2))


@pytest.mark.rule("leave.cleanup")
def test_an_ability_that_goes_on_about_its_creature_does_not_mean_the_one_that_came_back():
    game = kf.scenario(["Groke"], ["Overlord Greking", "Umbra", "Knoxx"], hand=["One Stood Against Many"])
    game.play("One Stood Against Many", "Overlord Greking", "right")
    assert game.choice is None
    assert lines(game) == ([], ["Overlord Greking", "Umbra", "Knoxx", "Groke"])
    assert game.find("Groke").exhausted


@pytest.mark.rule("timing.open-window")
@pytest.mark.parametrize("watcher", ["Neffru", "Tolas"])
def test_a_creature_that_greking_brings_back_does_not_see_its_own_destruction(watcher):
    game = kf.scenario(["Overlord Greking"], [watcher])
    Editor(game).change(watcher, attacked=True)
    game.fight("Overlord Greking", watcher, "right")
    assert (lines(game), pools(game)) == ((["Overlord Greking", watcher], []), (0, 0))


@pytest.mark.rule("timing.open-window")
def test_a_watcher_that_was_there_all_along_pays_once_for_the_creature_that_greking_takes():
    game = kf.scenario(["Overlord Greking", "Neffru"], ["Groke"])
    assert {pools(each) for each in results(game, "fight", "Overlord Greking")} == {(0, 1)}


def with_my_troll_abducted():
    game = kf.scenario(["Uxlyx the Zookeeper"], [kf.placed("Troll", owner="you"), "Tantadlin"])
    game.reap("Uxlyx the Zookeeper", "Troll")
    assert pile(game, "archives") == ["Troll"]
    return reloaded(game)


@pytest.mark.rule("archive.enemy-cards")
def test_my_own_creature_that_i_abducted_goes_to_my_hand_when_it_would_be_discarded():
    game = with_my_troll_abducted()
    pass_turn(game, "untamed")
    game.fight("Tantadlin")
    assert ("Troll" in pile(game, "hand"), "Troll" in pile(game, "discard")) == (True, False)


@pytest.mark.rule("archive.enemy-cards")
def test_abduction_is_forgotten_once_the_card_has_left_the_archives():
    game = with_my_troll_abducted()
    pass_turn(game)
    pass_turn(game, "mars")
    game.choose("yes")
    assert "Troll" in pile(game, "hand")
    assert not game.moment.state.abducted


@pytest.mark.rule("destroy.tag-stays")
def test_a_creature_that_joins_a_destruction_under_way_did_not_survive_its_fight():
    jargogle = kf.placed("Jargogle", under=["Anger"])
    game = kf.scenario([jargogle, kf.placed("Headhunter", exhausted=True)], ["Troll"], house="logos")
    game.fight("Jargogle", "Troll", "Headhunter")
    assert lines(game) == ([], ["Troll"])
    assert pools(game) == (kf.card("Anger").aember, 0)


@pytest.mark.rule("fight.destroyed-fighting")
def test_of_two_fighters_that_fall_within_a_destruction_neither_survives_the_other():
    jargogle = kf.placed("Jargogle", under=["Anger"])
    game = kf.scenario([jargogle, "Krump"], ["Troll", "Brain Eater"], house="logos", opponent_aember=2)
    game.fight("Jargogle", "Troll", "Krump", "Brain Eater")
    assert (lines(game), pools(game)[1], pile(game, "hand", 1)) == (([], ["Troll"]), 2, [])


@pytest.mark.rule("ruling.overlord-greking")
def test_greking_does_not_take_a_bystander_that_died_of_the_fight():
    game = kf.scenario(["Overlord Greking"], ["Groke", kf.placed("Shadow Self", damage=5)])
    game.fight("Overlord Greking", "Groke")
    assert (lines(game), pile(game, "discard", 1)) == ((["Overlord Greking"], ["Groke"]), ["Shadow Self"])


@pytest.mark.rule("destroy.tag-stays")
def test_a_cloak_that_is_destroyed_together_with_its_creature_still_saves_it():
    troll = kf.placed("Troll", damage=2, upgrades=["Armageddon Cloak"])
    game = kf.scenario([], [troll], hand=["Destroy Them All!"])
    game.play("Destroy Them All!")
    assert (lines(game), pile(game, "discard", 1)) == (([], ["Troll"]), ["Armageddon Cloak"])
    assert game.find("Troll").damage == 0


@pytest.mark.parametrize("count", [2, 3, 6])
def test_every_creature_in_a_spangler_box_returns(count):
    held = ["Troll", "Groke", "Krump", "Umbra", "Knoxx", "Urchin"][:count]
    game = kf.scenario(["Spangler Box"], held, hand=["Poltergeist"], house="logos")
    for name in held:
        editor = Editor(game)
        editor.put("Spangler Box", "you", "play")
        editor.change("Spangler Box", exhausted=False)
        editor.set_turn(active="you", house="logos")
        game.action("Spangler Box", name)
    Editor(game).set_turn(house="dis")
    game.play("Poltergeist")
    first_answers(game)
    assert sorted(lines(game)[1]) == sorted(held)


@pytest.mark.rule("leave.cleanup")
def test_a_creature_taken_for_a_while_and_then_by_greking_does_not_go_back():
    game = kf.scenario([], ["Groke", "Overlord Greking"], hand=["Harland Mindlock"], house="logos")
    game.play("Harland Mindlock", "Groke", "right")
    editor = Editor(game)
    editor.set_turn(house="brobnar")
    game.fight("Groke", "Overlord Greking", "right")
    assert lines(game) == (["Harland Mindlock"], ["Overlord Greking", "Groke"])
    assert not game.moment.state.control_effects


def test_a_creature_that_must_fight_may_use_an_omni_when_its_house_rules_out_a_fight():
    game = kf.scenario(["Deipno Spymaster"], ["Little Rapscal"], house="brobnar")
    assert moves(game) == {"action deipno-spymaster", "end"}
    in_its_house = kf.scenario(["Deipno Spymaster"], ["Little Rapscal"], house="shadows")
    assert moves(in_its_house) == {"fight deipno-spymaster", "end"}


def test_a_gained_ability_is_offered_by_its_own_text():
    game = kf.scenario(["Spectral Tunneler", "Ganymede Archivist"], hand=["Troll"], deck=["Groke"], house="logos")
    game.action("Spectral Tunneler")
    game.reap("Ganymede Archivist")
    (gained,) = [label for label in offered(game) if "Draw" in label]
    assert "Reap: Draw 1 card" in gained
    assert "Action" not in gained
