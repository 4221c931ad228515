"""Places in the battleline, changes of control, and upgrades that move."""

import pytest

import kf_widgets as kf
from tests.rules.later.tables import lines, restored
from tests.support import pile, pools, titles


def upgrades(game, card):
    return titles(game.find(card).upgrades)


@pytest.mark.rule("creature.center")
@pytest.mark.parametrize(
    ("line", "taken"),
    [(["Troll"], ["Troll"]), (["Troll", "Groke"], []), (["Troll", "Groke", "Krump"], ["Groke"])],
)
def test_only_an_odd_battleline_has_a_center(line, taken):
    game = kf.scenario([], line, hand=["Universal Welcome"])
    game.play("Universal Welcome")
    assert lines(game)[0] == taken


def test_a_first_creature_is_played_on_both_flanks():
    game = kf.scenario([], ["Dexus", "Sinestra"], hand=["Troll"], aember=3)
    game.play("Troll")
    assert pools(game) == (1, 0)


@pytest.mark.rule("creature.move")
def test_a_creature_that_moves_anywhere_is_offered_each_place_once_and_may_stay():
    game = kf.scenario([], ["Troll", "Urchin", "Krump"], hand=["Thorium Plasmate"])
    game.play("Thorium Plasmate", "Troll")
    results = []
    for number in range(len(game.choice.options)):
        moved = restored(game)
        moved.choose(moved.choice.options[number])
        results.append((lines(moved)[1].index("Troll"), moved.find("Troll").damage))
    assert results == [(0, 0), (1, 2), (2, 2)]


def test_aero_ofore_rearranges_the_others_around_itself():
    game = kf.scenario(["Troll", "Groke", "aero-ofore", "Krump", "Urchin"], house="skyborn", opponent_aember=4)
    game.reap("aero-ofore", "yes", "Krump", "Urchin", "Groke")
    line = game.players[0].battleline
    assert [(card.id, card.aember) for card in line] == [
        ("krump", 2), ("urchin", 0), ("aero-ofore", 0), ("groke", 0), ("troll", 2),
    ]  # fmt: skip


def test_ghosthawk_reaps_with_the_neighbor_that_has_closed_the_gap():
    zapper = kf.placed("Krump", upgrades=["Red Planet Ray Gun"], house="mars")
    game = kf.scenario([zapper, "Dust Pixie", "Groke"], hand=["Ghosthawk"])
    game.play("Ghosthawk", "yes", "Krump", "Dust Pixie", flank=1)
    assert (lines(game)[0], game.find("Groke").exhausted) == (["Krump", "Ghosthawk", "Groke"], True)


def test_gebuks_successor_takes_its_place():
    game = kf.scenario(["Troll"], ["Groke", "Gebuk", "Krump"], opponent_deck=["Urchin"], aember=1)
    game.fight("Troll", "Gebuk")
    assert (lines(restored(game))[1], pools(game)) == (["Groke", "Urchin", "Krump"], (1, 0))


def test_phantasmaquid_leaves_only_the_left_flank():
    game = kf.scenario(["Troll"], ["Phantasmaquid"], hand=["Groke"])
    game.play("Groke")
    assert lines(game)[0] == ["Groke", "Troll"]


@pytest.mark.rule("control.swap")
def test_creatures_that_swap_control_take_each_others_places():
    game = kf.scenario(["Groke", "shizyoku-swopper", "Krump"], ["Troll", "Urchin", "Dodger"], house="ekwidon")
    game.fight("shizyoku-swopper", "Urchin")
    ids = [[card.id for card in player.battleline] for player in restored(game).players]
    assert ids == [["groke", "urchin", "krump"], ["troll", "shizyoku-swopper", "dodger"]]


def test_control_is_not_swapped_without_two_cards():
    game = kf.scenario([], ["Troll"], hand=["Exchange Program"])
    game.play("Exchange Program")
    assert lines(game) == [[], ["Troll"]]


def test_a_borrowed_artifact_is_of_shadows_only_under_the_borrowers_control():
    words = {"hand": ["Borrow"], "opponent": ["Cannon"]}
    game = kf.scenario([kf.placed("Anahita the Trader", house="shadows")], **words)
    game.play("Borrow")
    game = restored(game)
    assert game.find("Cannon").house == "shadows"
    game.reap("Anahita the Trader")
    assert game.find("Cannon").house == "brobnar"


# Upgrades


@pytest.mark.rule("upgrade.move")
def test_a_blaster_pays_when_it_moves_to_its_officer_but_not_when_it_is_there_already():
    armed = kf.placed("Groke", upgrades=["garcias-blaster"], house="star-alliance")
    game = kf.scenario([armed, "Sensor Chief Garcia", "Sensor Chief Garcia"], opponent_aember=5)
    game.reap("Groke", "yes", "attach")
    game.choose(game.choice.options[0])
    assert pools(game) == (2, 4)
    game.do(next(move for move in game.legal_moves() if move.kind == "reap"))
    while game.choice:
        words = {option.word: option for option in game.choice.options}
        assert game.choice.options[0].kind != "card", "its own name means no other Garcia"
        game.choose(words.get("attach", game.choice.options[0]))
    assert pools(game) == (3, 4)


@pytest.mark.rule("ability.any-side")
def test_a_blaster_can_move_to_an_enemy_officer():
    armed = kf.placed("Groke", upgrades=["garcias-blaster"])
    game = kf.scenario([armed], ["Sensor Chief Garcia"], opponent_aember=1, house="brobnar")
    game.reap("Groke", "yes", "attach")
    assert (upgrades(game, "Groke"), pools(game)) == ([], (2, 0))


def test_big_magnet_takes_a_collar_and_frees_the_creature_that_wore_it():
    collar = {"card": "Collar of Subordination", "owner": 1}
    collared = kf.placed("Groke", owner="you", upgrades=[collar])
    game = kf.scenario(["Troll"], [collared], hand=["Big Magnet"])
    game.play("Big Magnet", "right")
    game = restored(game)
    assert (lines(game), upgrades(game, "Troll")) == ([["Troll", "Groke"], []], ["Collar of Subordination"])


def test_niffle_paw_comes_back_from_the_discard_pile_after_its_creature():
    game = kf.scenario([kf.placed("Troll", upgrades=["Niffle Paw"])], ["Groke"], house="brobnar")
    game.reap("Troll")
    game = restored(game)
    assert (pile(game, "discard"), upgrades(game, "Groke")) == (["Troll"], ["Niffle Paw"])


def test_an_action_stays_in_play_as_an_upgrade_and_is_an_action_again_afterwards():
    game = kf.scenario(hand=["Came Back Wrong", kf.placed("Hysteria", house="untamed")], discard=["Troll"])
    game.play("Came Back Wrong")
    game = restored(game)
    troll = game.find("Troll")
    assert (troll.power, dict(troll.keywords), pile(game, "discard")) == (6, {"poison": 1}, [])
    assert "poison" in " ".join(troll.upgrades[0].text)
    game.play("Hysteria")
    assert {card.type for card in game.players[0].discard} == {"action"}


@pytest.mark.rule("upgrade.creature")
def test_pupgrade_is_an_upgrade_when_creatures_are_barred_and_stands_up_when_its_creature_falls():
    game = kf.scenario(["Grommid"], hand=["Pupgrade", kf.placed("Gateway to Dis", house="star-alliance")])
    game.play("Pupgrade")
    game.play("Gateway to Dis")
    (pup,) = restored(game).players[0].battleline
    assert (pup.title, pup.type, pup.exhausted) == ("Pupgrade", "creature", False)


def test_envoy_swaps_damage_and_upgrades_at_once():
    hurt = kf.placed("Urchin", damage=1, stunned=True, upgrades=["Blood of Titans"])
    game = kf.scenario([kf.placed("envoy-of-ekwirre", aember=2), hurt])
    game.reap("envoy-of-ekwirre")
    urchin, envoy = restored(game).players[0].battleline
    assert (urchin.aember, urchin.damage, urchin.stunned, urchin.exhausted) == (2, 0, False, False)
    assert (envoy.damage, envoy.stunned, titles(envoy.upgrades)) == (1, True, ["Blood of Titans"])


def test_what_lies_on_an_upgrade_is_stored():
    upgrade = kf.placed("Blood of Titans", growth=2, aember=1, under=["Punch"])
    (stored,) = restored(kf.scenario([kf.placed("Troll", upgrades=[upgrade])])).find("Troll").upgrades
    assert (stored.count("growth"), stored.aember, len(stored.under)) == (2, 1, 1)
