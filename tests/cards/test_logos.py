"""Logos: its rulings and errata, its rare branches, and the mechanisms that it brings."""

import pytest

import kf_widgets as kf
from kf_widgets import exhausted, placed
from tests.support import moves, offered, pass_turn, pile, pools, refused, reloaded

# Archives, decks and hidden cards


@pytest.mark.rule("destroy.abilities-fixed")
def test_archimedes_archives_only_those_that_were_its_neighbors_when_all_were_destroyed():
    game = kf.scenario(["Key to Dis"], ["Foozle", "Groke", "Archimedes", "Shooler"])
    game.action("Key to Dis")
    while game.choice:
        game.choose(game.choice.options[0])
    assert sorted(pile(game, "archives", 1)) == ["Groke", "Shooler"]
    assert sorted(pile(game, "discard", 1)) == ["Archimedes", "Foozle"]


@pytest.mark.rule("ruling.dysania", "archive.enemy-cards")
def test_dysania_earns_nothing_for_a_card_that_goes_to_a_hand():
    game = kf.scenario(hand=["Dysania"], opponent_archives=["Zorg", placed("Groke", owner="you")])
    game.play("Dysania")
    assert pools(game) == (1, 0)
    assert (pile(game, "hand"), pile(game, "discard", 1)) == (["Groke"], ["Zorg"])


@pytest.mark.rule("ruling.reverse-time")
def test_reverse_time_turns_the_deck_over_as_a_block():
    game = kf.scenario(hand=["Reverse Time"], deck=["Groke", "Foozle"], discard=["Gub"])
    game.play("Reverse Time")
    assert (pile(game, "deck"), pile(game, "discard")) == (["Gub"], ["Reverse Time", "Foozle", "Groke"])


@pytest.mark.rule("ability.search", "ability.shuffle-zero")
@pytest.mark.parametrize(("answer", "hand"), [("Timetraveller", ["Timetraveller"]), ("done", [])])
def test_help_from_future_self_shows_what_it_finds_and_may_find_nothing(answer, hand):
    game = kf.scenario(hand=["Help from Future Self"], deck=["Groke", "Timetraveller"])
    game.play("Help from Future Self", answer)
    assert pile(game, "hand") == hand
    seen = game.log_for(1, reveal=False)
    assert ("Timetraveller" in repr(seen)) == bool(hand)
    assert "shuffled" in [line.kind for line in seen]


def test_eyegor_hides_the_card_that_it_takes():
    game = kf.scenario(hand=["Eyegor"], deck=["Groke", "Foozle", "Gub", "Umbra"])
    game.play("Eyegor", "Foozle")
    assert (pile(game, "hand"), pile(game, "deck")) == (["Foozle"], ["Umbra"])
    assert "Foozle" not in repr(game.log_for(1, reveal=False))


@pytest.mark.rule("discard.default-hand")
def test_sloppy_labwork_discards_from_hand_whatever_the_house():
    game = kf.scenario(hand=["Sloppy Labwork", "Groke", "Gub"])
    game.play("Sloppy Labwork", "Groke")
    assert (pile(game, "archives"), pile(game, "discard")) == (["Groke"], ["Sloppy Labwork", "Gub"])


def test_vespilon_theorist_archives_a_card_that_went_on_the_deck_during_the_same_reap():
    game = kf.scenario(
        [placed("Vespilon Theorist", upgrades=["Red Planet Ray Gun"]), placed("Dextre", damage=2), "Zorg"]
    )
    game.reap("Vespilon Theorist")
    game.choose(next(option for option in game.choice.options if "Hit" in option.label), "Dextre", "logos")
    assert (pile(game, "archives"), pools(game)) == (["Dextre"], (2, 0))


@pytest.mark.rule("draw.modifiers")
def test_mother_and_the_howling_pit_add_up_and_only_the_pit_serves_both_players():
    game = kf.scenario(["Mother", "The Howling Pit"])
    pass_turn(game)
    game.end_turn()
    assert (len(pile(game, "hand")), len(pile(game, "hand", 1))) == (8, 7)


# Playing and using cards out of turn


@pytest.mark.rule("house.allowance", "turn.first-turn-effects")
def test_phase_shift_allows_one_more_card_even_on_the_first_turn():
    game = kf.scenario(hand=["Phase Shift", "Groke", "Foozle", "Labwork"], first_turn=True)
    game.play("Phase Shift")
    game = reloaded(game)
    assert moves(game) == {"play groke", "play foozle", "end"}
    game.play("Groke")
    assert moves(game) == {"end"}


@pytest.mark.rule("play.from-elsewhere")
def test_wild_wormhole_plays_a_card_in_full():
    game = kf.scenario(hand=["Wild Wormhole"], deck=["Timetraveller", "Groke", "Gub"])
    game.play("Wild Wormhole")
    assert (pools(game), pile(game, "hand")) == ((2, 0), ["Groke", "Gub"])


@pytest.mark.rule("errata.library-access", "ruling.library-access", "errata.override", "timing.each-time")
def test_library_access_is_purged_and_its_draw_can_come_before_a_play_ability():
    game = kf.scenario(hand=["Library Access", "Labwork"], deck=["Groke"])
    game.play("Library Access")
    assert (pile(game, "purged"), pile(game, "hand")) == (["Library Access"], ["Labwork"])
    for first, zone in (("Library Access", "archives"), ("Labwork", "hand")):
        branch = reloaded(game)
        branch.play("Labwork", first)
        assert pile(branch, zone) == ["Groke"]


@pytest.mark.rule("zone.under", "ruling.jargogle")
def test_jargogle_hides_its_card_and_plays_it_when_destroyed_on_your_turn():
    game = kf.scenario(hand=["Jargogle", "Groke"], opponent=["Troll"])
    game.play("Jargogle")
    assert game.table(1, reveal=False).sides[0].battleline[0].under == (None,)
    game = kf.scenario([placed("Jargogle", under=["Groke", "Foozle"])], ["Troll"])
    game.fight("Jargogle", "Troll", "Foozle", "left")
    assert (pile(game, "battleline"), sorted(pile(game, "discard"))) == (["Foozle"], ["Groke", "Jargogle"])


@pytest.mark.rule("ruling.jargogle")
def test_jargogle_archives_one_card_unasked_on_the_opponents_turn():
    game = kf.scenario(hand=["Ammonia Clouds"], opponent=[placed("Jargogle", under=["Groke", "Foozle"])])
    game.play("Ammonia Clouds")
    assert game.choice is None
    assert pile(game, "archives", 1) in (["Groke"], ["Foozle"])
    assert len(pile(game, "discard", 1)) == 2


@pytest.mark.rule("use.as-if-yours")
def test_remote_access_draws_for_you_and_leaves_the_artifact_where_it_is():
    game = kf.scenario(hand=["Remote Access"], opponent=["Library of Babble"], deck=["Groke"])
    game.play("Remote Access")
    library = game.find("Library of Babble")
    assert (pile(game, "hand"), library.controller, library.exhausted) == (["Groke"], 1, True)


@pytest.mark.rule("ruling.replicator")
def test_replicator_resolves_an_enemys_reap_ability_for_you():
    game = kf.scenario(["Replicator"], ["Doc Bookton"], deck=["Groke"])
    game.reap("Replicator")
    assert (pile(game, "hand"), pile(game, "hand", 1)) == (["Groke"], [])
    assert not game.find("Doc Bookton").exhausted


@pytest.mark.rule("ruling.replicator")
def test_replicator_cannot_swap_an_enemy_sanctum_guardian_into_your_battleline():
    game = kf.scenario(["Replicator"], ["Sanctum Guardian", "Groke"])
    game.reap("Replicator", "Sanctum Guardian")
    assert (pile(game, "battleline"), pile(game, "battleline", 1)) == (["Replicator"], ["Sanctum Guardian", "Groke"])


def test_two_replicators_do_not_borrow_from_each_other_for_ever():
    game = kf.scenario(["Replicator"], ["Replicator"])
    game.do(next(move for move in game.legal_moves() if move.kind == "reap"))
    assert (game.choice, pools(game), pile(game, "battleline")) == (None, (1, 0), ["Replicator"])


@pytest.mark.rule("errata.experimental-therapy", "keyword.versatile")
def test_experimental_therapy_lets_a_creature_be_used_without_changing_its_house():
    game = kf.scenario(["Professor Sutterkin", placed("Groke", upgrades=["Experimental Therapy"])])
    game.reap("Groke")
    game.reap("Professor Sutterkin")
    assert (game.find("Groke").house, len(pile(game, "hand"))) == ("brobnar", 1)


@pytest.mark.rule("creature.swap", "house.use-permission")
def test_transposition_sandals_let_the_other_creature_be_used_all_turn():
    wearer = placed("Dextre", upgrades=["Transposition Sandals"])
    game = kf.scenario([wearer, "Foozle", placed("Groke", upgrades=["Rocket Boots"])])
    game.action("Dextre", "Groke")
    game = reloaded(game)
    assert pile(game, "battleline") == ["Groke", "Foozle", "Dextre"]
    game.reap("Groke")
    game.reap("Groke")
    assert (pools(game), moves(game)) == ((2, 0), {"end"})


@pytest.mark.rule("timing.open-window")
def test_a_reap_ability_gained_during_the_reap_resolves():
    game = kf.scenario(["Nexus"], ["Spectral Tunneler"], deck=["Groke"])
    game.reap("Nexus")
    assert pile(game, "hand") == ["Groke"]


# Lasting effects and Æmber


@pytest.mark.rule("effect.lasting")
@pytest.mark.parametrize(
    ("card", "barred"),
    [
        ("Foggify", {"fight groke"}),
        ("Scrambler Storm", {"play pound"}),
        ("Skippy Timehog", {"fight groke", "reap groke"}),
    ],
)
def test_a_ban_holds_for_the_opponents_next_turn_alone(card, barred):
    everything = {"fight groke", "reap groke", "play pound", "discard pound", "end"}
    game = kf.scenario(["Dextre"], ["Groke"], hand=[card], opponent_hand=["Pound"], opponent_deck=[])
    game.play(card, *(["left"] if card == "Skippy Timehog" else []))
    assert "fight dextre" in moves(game)
    game = reloaded(game)
    pass_turn(game, "brobnar")
    assert moves(game) == everything - barred
    pass_turn(game)
    pass_turn(game, "brobnar")
    assert moves(game) == everything


def test_seismo_entangler_remembers_its_house():
    game = kf.scenario(["Seismo-entangler"], ["Groke"])
    game.action("Seismo-entangler", "brobnar")
    game = reloaded(game)
    pass_turn(game, "brobnar")
    with refused(game, "ability.card-beats-rules"):
        game.reap("Groke")


@pytest.mark.rule("aember.pay")
def test_interdimensional_graft_takes_what_is_left_after_the_key():
    game = kf.scenario(hand=["Interdimensional Graft"], opponent_aember=10)
    game.play("Interdimensional Graft")
    game = reloaded(game)
    game.end_turn()
    assert (pools(game), game.players[1].keys) == ((5, 0), 1)


@pytest.mark.rule("effect.replacement")
def test_dimension_door_gives_nothing_once_the_opponents_pool_is_empty():
    game = kf.scenario(["Dextre", "Batdrone"], hand=["Dimension Door"], opponent_aember=1)
    game.play("Dimension Door")
    game = reloaded(game)
    game.reap("Dextre")
    game.reap("Batdrone")
    assert pools(game) == (1, 0)


def test_effervescent_principle_rounds_the_loss_down_and_does_not_call_a_pool_of_one_empty():
    game = kf.scenario(hand=["Effervescent Principle"], aember=1, opponent_aember=5)
    game.play("Effervescent Principle")
    assert (pools(game), game.players[0].chains) == ((1, 3), 1)
    assert "You lose no Æmber" in repr(game.log)


@pytest.mark.rule("aember.move")
@pytest.mark.parametrize(("pool", "stored"), [(0, 0), (3, 1)])
def test_pocket_universe_stores_only_what_the_pool_holds(pool, stored):
    game = kf.scenario(["Pocket Universe"], aember=pool)
    game.action("Pocket Universe")
    universe = game.find("Pocket Universe")
    assert (universe.aember, universe.exhausted, pools(game)) == (stored, True, (pool - stored, 0))


@pytest.mark.rule("forge.from-cards", "aember.spend")
@pytest.mark.parametrize("spent", [1, 2])
def test_aember_on_pocket_universe_forces_a_key_and_you_pick_the_mix(spent):
    game = kf.scenario([placed("Pocket Universe", aember=2)], aember=5, active="opponent")
    game.end_turn()
    assert sorted(offered(game)) == ["1", "2"]
    game.choose(spent)
    assert (game.players[0].keys, pools(game)[0], game.find("Pocket Universe").aember) == (1, spent - 1, 2 - spent)


@pytest.mark.rule("ruling.redacted", "errata.sacrifice-wording")
@pytest.mark.parametrize(("held", "house", "keys"), [(3, "logos", 1), (2, "logos", 0), (4, "dis", 0)])
def test_redacted_looks_for_four_aember_only_after_you_choose_logos(held, house, keys):
    game = kf.scenario([placed("redacted", aember=held)], step="house", houses=["logos", "dis", "mars"])
    game.choose_house(house)
    assert (game.players[0].keys, len(pile(game, "discard")), pools(game)) == (keys, keys, (0, 0))


# Damage, destruction and control


def test_ozmo_heals_three_damage_from_a_mars_creature():
    game = kf.scenario(["Ozmo, Martianologist", placed("Zorg", damage=5), placed("Groke", damage=1)])
    game.reap("Ozmo, Martianologist", "heal")
    assert (game.find("Zorg").damage, game.find("Groke").damage) == (2, 1)


@pytest.mark.rule("errata.brain-eater")
def test_brain_eater_draws_for_its_own_player_when_an_enemy_dies_attacking_it():
    game = kf.scenario(["Dust Imp"], ["Brain Eater"])
    game.fight("Dust Imp")
    assert (len(pile(game, "hand")), len(pile(game, "hand", 1))) == (0, 1)


@pytest.mark.rule("ruling.positron-bolt")
def test_positron_bolt_goes_the_way_you_pick_from_a_tunneled_creature():
    line = ["Groke", "Foozle", "Troll", "Zorg", "Krump"]
    game = kf.scenario(["Spectral Tunneler"], line, hand=["Positron Bolt"])
    game.action("Spectral Tunneler", "Troll")
    game = reloaded(game)
    game.play("Positron Bolt", "Troll", "Foozle")
    assert [game.find(name).damage for name in line] == [1, 2, 3, 0, 0]


@pytest.mark.rule("power.ties")
def test_standardized_testing_destroys_all_that_tie_at_either_end():
    game = kf.scenario(["Batdrone", "Dextre", "Groke"], ["Eyegor", "Foozle"], hand=["Standardized Testing"])
    game.play("Standardized Testing")
    assert (pile(game, "battleline"), pile(game, "battleline", 1)) == (["Dextre"], [])


@pytest.mark.rule("ability.repeat")
def test_bouncing_deathquark_repeats_only_while_both_sides_have_a_creature():
    game = kf.scenario(["Groke", "Foozle", "Troll"], ["Zorg", "Krump"], hand=["Bouncing Deathquark"])
    game.play("Bouncing Deathquark", "Zorg", "Groke", "yes", "Foozle")
    assert (game.choice, pile(game, "battleline"), pile(game, "battleline", 1)) == (None, ["Troll"], [])


@pytest.mark.rule("ruling.neutron-shark", "ability.repeat")
def test_neutron_shark_repeats_until_it_has_destroyed_itself():
    game = kf.scenario(["Neutron Shark", "Troll"], ["Zorg", "Krump", "Foozle"], deck=["Groke", "Gub", "Umbra"])
    game.reap("Neutron Shark", "Zorg", "Troll", "Krump")
    assert (game.choice, pile(game, "battleline", 1), pile(game, "deck")) == (None, ["Foozle"], ["Umbra"])


@pytest.mark.parametrize(("other_top", "artifacts"), [("Pound", ["Crazy Killing Machine"]), ("Umbra", [])])
def test_crazy_killing_machine_survives_only_if_it_destroys_two_cards(other_top, artifacts):
    game = kf.scenario(["Crazy Killing Machine"], ["Troll", "Krump"], deck=["Groke"], opponent_deck=[other_top])
    game.action("Crazy Killing Machine", "Troll")
    assert (pile(game, "artifacts"), pile(game, "battleline", 1)) == (artifacts, [] if artifacts else ["Krump"])


@pytest.mark.rule("control.take")
def test_harland_mindlock_holds_a_creature_as_it_was_until_he_leaves_play():
    game = kf.scenario(opponent=[exhausted(placed("Troll", damage=2))], hand=["Harland Mindlock", "Twin Bolt Emission"])
    game.play("Harland Mindlock", "left")
    troll = game.find("Troll")
    assert (troll.controller, troll.damage, troll.exhausted) == (0, 2, True)
    game = reloaded(game)
    game.play("Twin Bolt Emission")
    assert pile(game, "battleline", 1) == ["Troll"]


@pytest.mark.rule("ruling.spangler-box", "play.put-into-play")
def test_spangler_box_changes_sides_and_gives_its_creature_back_unplayed():
    game = kf.scenario(["Spangler Box"], ["Timetraveller"], opponent_hand=["EMP Blast"], opponent_purged=["Groke"])
    game.action("Spangler Box")
    assert (pile(game, "artifacts", 1), pile(game, "battleline", 1)) == (["Spangler Box"], [])
    game = reloaded(game)
    pass_turn(game, "mars")
    game.play("EMP Blast")
    assert (pile(game, "battleline", 1), pile(game, "purged", 1)) == (["Timetraveller"], ["Groke"])
    assert (pile(game, "hand", 1), pools(game)) == ([], (0, 1))


def test_positron_bolt_ends_where_the_battleline_does():
    game = kf.scenario([], ["Troll", "Krump"], hand=["Positron Bolt"])
    game.play("Positron Bolt", "Troll")
    assert [game.find(card).damage for card in ("Troll", "Krump")] == [3, 2]


def test_crazy_killing_machine_goes_by_the_house_icon_of_a_discarded_card_too():
    deck = [kf.placed("Punch", enhancements="shadows")]
    game = kf.scenario(["Crazy Killing Machine"], ["Urchin"], deck=deck, opponent_deck=[])
    game.action("Crazy Killing Machine")
    assert game.find("Urchin").zone == "discard"
