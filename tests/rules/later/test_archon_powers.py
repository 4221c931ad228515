"""Archon powers, which no recording has."""

import pytest

import kf_widgets as kf
from tests.rules.later.tables import enhanced, lines, restored
from tests.support import pass_turn, pile, pools

HOUSES = ["brobnar", "dis", "logos"]


def powered(power, *in_play, **words):
    return restored(kf.scenario(*in_play, archon_power=power, **words))


def with_keys(game, *colors):
    position = game.position()
    position["players"][0] |= {"keys": len(colors), "key_colors": list(colors)}
    return kf.Game.from_position(position)


def dealt(power, deck):
    players = [{"houses": HOUSES, "deck": ["troll"] * 12}, {"houses": HOUSES, "deck": deck, "archon_power": power}]
    return restored(kf.Game.from_position({"step": "setup", "players": players}))


@pytest.mark.rule("setup.archon-power")
def test_an_archon_power_works_on_both_turns_and_is_not_in_play():
    game = powered("Divine Spark", opponent_houses=["sanctum"])
    pass_turn(game, "sanctum")
    assert (pools(game), game.players[0].archon_power) == ((2, 0), "divine-spark")
    assert not game.moment.state.in_play


@pytest.mark.parametrize("word", ["archon_power", "prophecies", "token"])
def test_a_scenario_refuses_an_ordinary_card_as_a_reference_card(word):
    with pytest.raises(kf.KeyForgeError, match=word):
        kf.scenario(**{word: "Troll"})


def test_overcharged_archives_three_cards_after_the_deal_and_forbids_a_mulligan():
    game = dealt("overcharged", ["groke"] * 12)
    assert (game.choice.player, len(game.players[1].hand) >= 6) == (1, True)
    for _ in range(3):
        game.choose(game.choice.options[0])
    assert (game.choice.purpose, game.choice.player) == ("mulligan", 0)
    game.choose("keep")
    assert (len(game.players[1].archives), game.step) == (3, "house")


def test_signature_move_archives_the_named_action_before_the_deal():
    game = dealt("signature-move", ["groke"] * 9 + ["punch", "punch", "anger"])
    assert [option.label for option in game.choice.options] == ["Anger", "Punch", "Something else"]
    assert (game.choice.player, game.players[1].hand) == (1, ())
    game.choose("Punch")
    for _ in range(2):
        game.choose(game.choice.options[0])
    assert ([card.id for card in game.players[1].archives], game.choice.purpose) == (["punch"] * 2, "mulligan")


def test_controling_expertise_allows_one_play_a_turn_and_a_position_remembers_it():
    game = powered("controling-expertise", hand=["Punch", "Umbra", "Urchin"])
    assert game.why_not("play", "Umbra")
    game = with_keys(game, "yellow")
    game.play("Umbra")
    assert restored(game).why_not("play", "Urchin")


def test_scheming_expertise_draws_two_more_with_a_blue_key():
    game = with_keys(powered("Scheming Expertise", hand=["Troll"] * 7), "blue")
    game.end_turn()
    assert len(pile(game, "hand")) == 9


def test_artificer_plays_artifacts_of_any_house():
    game = powered("Artificer", hand=["Troll", "Skeleton Key", "Umbra"])
    assert [bool(game.why_not("play", card)) for card in ("Skeleton Key", "Umbra")] == [False, True]


def test_charismatic_inspiration_readies_only_humans():
    game = powered("Charismatic Inspiration", hand=["Sequis"])
    game.play("Sequis")
    assert not game.find("Sequis").exhausted
    game = powered("Charismatic Inspiration", hand=["Troll"])
    game.play("Troll")
    assert game.find("Troll").exhausted


@pytest.mark.parametrize(
    ("power", "house", "after"),
    [
        ("Commanding Presence", "saurian", (1, 0, 0)),
        ("Commanding Presence", "mars", (0, 0, 0)),
        ("Master Planner", "mars", (0, 2, 0)),
        ("natures-guardian", "untamed", (0, 0, 2)),
    ],
)
def test_a_power_that_waits_for_a_house_sees_the_opponent_choose_it(power, house, after):
    houses = ["saurian", "mars", "untamed"]
    game = powered(
        power,
        ["Troll", kf.made_up(5, title="Rex", traits=["dinosaur"])],
        active="opponent",
        step="house",
        opponent_houses=houses,
    )
    game.choose_house(house)
    assert (game.find("Troll").aember, len(pile(game, "archives")), len(pile(game, "hand"))) == after
    assert game.find("Rex").aember == 0


def test_control_captures_in_place_of_an_aember_icon():
    game = powered("Control", ["Troll"], hand=["Blood of Titans"], opponent_aember=2)
    game.play("Blood of Titans", "capture_instead")
    assert (pools(game), game.find("Troll").aember) == ((0, 1), 1)


def test_librarian_archives_in_place_of_any_icon():
    game = powered("Librarian", hand=[enhanced("Troll", "draw"), "Umbra"])
    game.play("Troll", "archive_instead")
    assert (pile(game, "hand"), pile(game, "archives")) == ([], ["Umbra"])


def test_rage_hits_after_each_icon():
    game = powered("Rage", hand=[enhanced("Troll", "draw", "aember")])
    game.play("Troll")
    assert game.find("Troll").damage == 2


def test_deluge_of_power_gives_artifacts_an_action():
    game = powered("Deluge of Power", ["Banner of Battle"])
    game.action("Banner of Battle")
    assert (pools(game), pile(game, "archives")) == ((2, 0), ["Banner of Battle"])


def test_demonic_wrath_and_the_warden_give_creatures_ways_to_hit():
    wrath, warden = (powered(power, ["Shooler"], ["Troll"]) for power in ("Demonic Wrath", "Warden of the Crucible"))
    wrath.reap("Shooler", "Troll")
    warden.action("Shooler", "Troll")
    assert [game.find("Troll").damage for game in (wrath, warden)] == [1, 4]


def test_progenitor_of_giants_pays_for_a_brobnar_fight():
    game = powered("Progenitor of Giants", ["Troll"], ["Dust Pixie"])
    game.fight("Troll")
    assert pools(game) == (1, 0)


def test_master_strategist_deploys_skyborn_creatures_and_moves_them():
    game = powered("Master Strategist", ["Troll", "Groke"], hand=[kf.placed("Bumpsy", house="skyborn")])
    game.play("Bumpsy", 1)
    assert lines(game)[0] == ["Troll", "Bumpsy", "Groke"]
    pass_turn(game)
    pass_turn(game, "skyborn")
    game.reap("Bumpsy", "yes", "left")
    assert lines(game)[0] == ["Bumpsy", "Troll", "Groke"]


def test_natures_strength_lets_beasts_be_used_in_any_house():
    game = powered("natures-strength", ["Troll", "Snufflegator", "Umbra"])
    assert [bool(game.why_not("reap", card)) for card in ("Snufflegator", "Umbra")] == [False, True]


def test_noble_blood_pays_for_a_knight():
    game = powered("Noble Blood", hand=["Sequis"])
    game.play("Sequis")
    assert pools(game) == (1, 0)


def test_optimizer_and_stasis_field_work_as_your_turn_begins():
    assert pile(powered("Optimizer", discard=["Troll"], step="forge"), "purged") == ["Troll"]
    game = powered("Stasis Field", [], ["Troll"], step="forge")
    game.choose("Troll")
    assert game.find("Troll").exhausted


def test_redeemer_draws_for_a_destroyed_mutant():
    game = powered("Redeemer", ["Mutant Cutpurse"], ["Troll"])
    game.fight("Mutant Cutpurse")
    assert len(pile(game, "hand")) == 1


def test_schemer_gives_keywords_to_the_flanks_alone():
    game = powered("Schemer", ["Groke", "Bumpsy", "Troll"], ["Krump"])
    flank = {"elusive", "skirmish", "taunt"}
    assert [set(dict(game.find(card).keywords)) for card in ("Groke", "Bumpsy", "Krump")] == [flank, set(), set()]


def test_thievery_purges_a_discarded_card_to_steal():
    game = powered("Thievery", hand=["Troll"], opponent_aember=2)
    game.discard("Troll", "yes")
    assert (pile(game, "purged"), pools(game)) == (["Troll"], (1, 1))


def test_the_extra_cards_of_scheming_expertise_are_drawn_within_the_draw_step():
    prophecies = [kf.placed("The Cards Will Tell", under="oh-you-shouldnt-have"), "Bad Omen"]
    power = {"archon_power": "Scheming Expertise", "key_colors": ["blue"]}
    game = kf.scenario([], ["luis-compere"], hand=["Punch"] * 6, aember=2, opponent_prophecies=prophecies, **power)
    game.end_turn()
    assert (pools(game), pile(game, "discard", 1)) == ((0, 2), [])


@pytest.mark.parametrize(("whose", "places"), [("archon_power", 3), ("opponent_archon_power", 2)])
def test_master_strategist_gives_deploy_by_the_side_that_a_creature_joins(whose, places):
    power = {whose: "Master Strategist"}
    game = kf.scenario(
        ["Troll", "Groke"], hand=["Gracchan Reform"], house="saurian", opponent_deck=["Jeen Peary"], **power
    )
    game.play("Gracchan Reform")
    assert len(game.choice.options) == places
