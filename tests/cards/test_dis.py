"""The cards of house Dis: rulings, errata and rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import exhausted, placed
from tests.support import moves, offered, pass_turn, pools, refused, reloaded, titles

HOUSES = ["brobnar", "dis", "logos"]


def lines(game):
    return [titles(player.battleline) for player in game.players]


def after_they_forge(*in_play, hand, keys=0):
    """Your Dis turn, after one in which the opponent has forged a key."""
    game = kf.scenario([], in_play, hand=hand, active="opponent", step="forge", opponent_aember=6, opponent_keys=keys)
    game.choose_house(game.legal_moves()[0].subject)
    pass_turn(game, "dis")
    return game


@pytest.mark.rule("forge.unforge")
def test_key_hammer_unforges_the_new_key_and_a_second_one_spares_an_older_key():
    game = after_they_forge(hand=["Key Hammer"] * 2, keys=1)
    game.play("Key Hammer")
    assert (game.players[1].keys, pools(game)) == (1, (1, 6))
    game = reloaded(game)
    game.play("Key Hammer")
    assert (game.players[1].keys, pools(game)) == (1, (2, 12))


@pytest.mark.rule("ruling.key-hammer")
def test_key_hammer_unforges_one_key_of_two():
    game = kf.scenario(
        hand=["Key Hammer"], active="opponent", step="forge", opponent_aember=13, opponent_hand=["Key Charge"]
    )
    game.choose_house("untamed")
    game.play("Key Charge", "yes")
    pass_turn(game, "dis")
    assert game.players[1].keys == 2
    game.play("Key Hammer")
    assert game.players[1].keys == 1


def test_key_hammer_gives_six_aember_even_with_no_new_key():
    game = kf.scenario(hand=["Key Hammer"], opponent_keys=1)
    game.play("Key Hammer")
    assert (game.players[1].keys, pools(game)) == (1, (1, 6))


@pytest.mark.rule("errata.tendrils-of-pain")
def test_tendrils_of_pain_is_one_hit_of_four_even_once_the_key_is_unforged():
    game = after_they_forge("Troll", hand=["Key Hammer", "Tendrils of Pain"])
    game.play("Key Hammer")
    game.play("Tendrils of Pain")
    assert [line.text for line in game.log if "Troll takes" in line.text] == ["Troll takes 4 damage."]


@pytest.mark.rule("forge.prevented")
@pytest.mark.parametrize("keys", [0, 1, 2])
@pytest.mark.parametrize(("imp", "barred"), [("Bronze Key Imp", 0), ("Silver Key Imp", 1), ("Gold Key Imp", 2)])
def test_a_key_imp_bars_its_own_key_for_its_controller_too(imp, barred, keys):
    you = kf.scenario([imp], step="forge", aember=6, keys=keys).players[0]
    assert (you.keys, you.aember) == ((keys, 6) if keys == barred else (keys + 1, 0))


@pytest.mark.rule("effect.lasting")
def test_lash_of_broken_dreams_raises_the_cost_for_one_turn():
    game = kf.scenario(["Lash of Broken Dreams"], opponent_aember=8)
    game.action("Lash of Broken Dreams")
    assert [side.key_cost for side in game.table().sides] == [6, 6]
    game = reloaded(game)
    pass_turn(game)
    assert game.players[1].keys == 0
    pass_turn(game)
    pass_turn(game)
    assert (game.players[1].keys, pools(game)) == (1, (0, 2))


@pytest.mark.rule("ability.cannot-beats-must")
def test_restringuntus_overrules_pitlord_until_it_leaves_play():
    game = kf.scenario([], ["Pitlord"], hand=["Restringuntus"], opponent_hand=["Punch"], opponent_houses=HOUSES)
    game.play("Restringuntus", "dis")
    game = reloaded(game)
    game.end_turn()
    assert moves(game) == {"house brobnar", "house logos"}
    game.choose_house("brobnar")
    game.play("Punch", "Restringuntus")
    pass_turn(game)
    game.end_turn()
    assert moves(game) == {"house dis"}


@pytest.mark.rule("house.must-choose")
def test_a_maverick_pitlord_cannot_demand_a_house_that_is_not_open():
    game = kf.scenario([placed("Pitlord", house="mars")], step="house", houses=["mars", "logos", "shadows"])
    assert moves(game) == {"house mars", "house logos", "house shadows"}


@pytest.mark.rule("house.must-choose")
def test_under_control_the_weak_and_pitlord_either_order_may_be_obeyed():
    game = kf.scenario([], ["Pitlord"], hand=["Control the Weak"], opponent_houses=HOUSES)
    game.play("Control the Weak", "logos")
    game = reloaded(game)
    game.end_turn()
    assert moves(game) == {"house dis", "house logos"}


@pytest.mark.rule("house.none")
def test_three_tezmals_leave_the_opponent_a_turn_with_no_house():
    game = kf.scenario(["Tezmal"] * 3, ["Groke"], opponent_houses=HOUSES)
    for tezmal, house in zip(game.players[0].battleline, HOUSES, strict=True):
        game.reap(tezmal, house)
    game.end_turn()
    assert moves(game) == {"house"}
    game.choose_house(None)
    assert moves(game) == {"end"}


@pytest.mark.rule("ability.restrictions")
def test_lifeward_and_ember_imp_both_apply():
    game = kf.scenario(["Lifeward", "Ember Imp"], opponent_hand=["Groke", "Warsong", "Smith", "Anger"])
    game.action("Lifeward")
    game = reloaded(game)
    pass_turn(game, "brobnar")
    assert {"play groke", "play warsong"} & moves(game) == {"play warsong"}
    game.play("Warsong")
    game.play("Smith")
    assert moves(game) == {"discard groke", "discard anger", "end"}


@pytest.mark.rule("draw.modifiers")
@pytest.mark.parametrize(("enemies", "cards"), [(["Succubus", "Streke"], 4), (["Succubus", "Streke", "Groke"], 3)])
def test_succubus_a_streke_off_the_flanks_and_chains_add_up(enemies, cards):
    game = kf.scenario([], enemies, chains=1)
    game.end_turn()
    assert len(game.players[0].hand) == cards


@pytest.mark.rule("aember.pay")
def test_tentacus_must_be_paid_before_an_artifact_is_used():
    game = kf.scenario(["Groke", "Cannon"], ["Tentacus"])
    with refused(game, "aember.pay"):
        game.action("Cannon")
    game.reap("Groke")
    game.action("Cannon", "Tentacus")
    assert pools(game) == (0, 1)


@pytest.mark.rule("effect.blank-text")
def test_shadow_of_dis_blanks_printed_and_gained_text_until_your_next_turn():
    culf = placed("Culf the Quiet", upgrades=["Flame-Wreathed"])
    game = kf.scenario([], [culf, "Sequis"], hand=["Shadow of Dis"])
    game.play("Shadow of Dis")
    game = reloaded(game)
    assert (game.find("Culf the Quiet").keywords, game.find("Culf the Quiet").power) == ((), 8)
    pass_turn(game, "sanctum")
    game.reap("Sequis")
    assert pools(game) == (1, 1)
    game.end_turn()
    assert dict(game.find("Culf the Quiet").keywords).keys() == {"elusive", "hazardous"}


def test_red_hot_armor_melts_armor_for_one_turn_and_burns_for_as_much():
    game = kf.scenario(["Sequis"], ["Sir Marrows", "Troll"], hand=["Red-Hot Armor"])
    game.play("Red-Hot Armor")
    game = reloaded(game)
    creatures = [game.find(title) for title in ("Sequis", "Sir Marrows", "Troll")]
    assert [(card.armor, card.damage) for card in creatures] == [(2, 0), (0, 2), (0, 0)]
    game.end_turn()
    assert game.find("Sir Marrows").armor == 2


@pytest.mark.rule("control.take", "leave.owner-zone")
def test_a_collared_creature_keeps_its_tokens_and_dies_to_its_owners_pile():
    game = kf.scenario([], [placed("Groke", damage=2, aember=1)], hand=["Collar of Subordination", "Gateway to Dis"])
    game.play("Collar of Subordination")
    game = reloaded(game)
    assert (lines(game), game.find("Groke").damage, game.find("Groke").exhausted) == ([["Groke"], []], 2, False)
    game.play("Gateway to Dis")
    assert (titles(game.players[1].discard), pools(game)) == (["Groke"], (0, 1))


@pytest.mark.rule("control.latest-wins")
def test_the_later_of_two_collars_controls_the_creature():
    collar = "Collar of Subordination"
    game = kf.scenario([], ["Groke"], hand=[collar], opponent_hand=[collar])
    game.play(collar)
    pass_turn(game, "dis")
    game.play(collar)
    assert lines(game) == [[], ["Groke"]]


@pytest.mark.parametrize(("witness", "gains"), [("Neffru", (1, 1)), ("Soul Snatcher", (1, 1)), ("Tolas", (2, 0))])
def test_neffru_and_soul_snatcher_pay_the_victims_side_and_tolas_the_other(witness, gains):
    game = kf.scenario([witness, "Troll"], ["Umbra"], hand=["Punch"])
    game.play("Punch", "Umbra")
    assert pools(game) == gains


@pytest.mark.parametrize("witness", ["Neffru", "Soul Snatcher", "Tolas"])
def test_a_creature_taken_from_you_pays_you_as_its_owner_or_as_its_controllers_opponent(witness):
    game = kf.scenario([witness, "Troll"], [placed("Umbra", owner="you")], hand=["Punch"])
    game.play("Punch", "Umbra")
    assert pools(game) == (2, 0)


def test_hecatomb_pays_by_control_and_gongoozle_discards_by_ownership():
    taken = [placed(card, owner="opponent") for card in ("Charette", "Troll")]
    game = kf.scenario([*taken, "Shooler"], ["Gub"], hand=["Hecatomb", "Gongoozle"], opponent_hand=["Pound"])
    game.play("Hecatomb")
    assert pools(game) == (3, 1)
    game.play("Gongoozle")
    assert game.players[1].hand == ()


@pytest.mark.rule("destroy.witness")
def test_tolas_gives_nothing_when_it_falls_with_the_rest():
    game = kf.scenario(["Tolas", "Groke"], ["Troll"], hand=["Gateway to Dis"])
    game.play("Gateway to Dis")
    assert (lines(game), pools(game)) == ([[], []], (0, 0))


@pytest.mark.rule("effect.replacement")
def test_annihilation_ritual_purges_only_creatures_on_their_way_from_play():
    imp = placed("Dust Imp", upgrades=["Flame-Wreathed"])
    game = kf.scenario([imp, "Annihilation Ritual"], hand=["Charette", "Gateway to Dis"])
    game.discard("Charette")
    game.play("Gateway to Dis")
    assert (titles(game.players[0].purged), len(game.players[0].discard), pools(game)) == (["Dust Imp"], 3, (2, 0))


@pytest.mark.rule("ruling.overlord-greking", "play.put-into-play")
def test_overlord_greking_takes_its_victim_without_playing_it():
    game = kf.scenario(["Overlord Greking"], ["Dust Pixie"])
    game.fight("Overlord Greking", "Dust Pixie", "left")
    assert (lines(game), pools(game)) == ([["Dust Pixie", "Overlord Greking"], []], (0, 0))


@pytest.mark.rule("ruling.overlord-greking")
def test_overlord_greking_cannot_take_a_hexpion_that_archived_itself():
    game = kf.scenario(["Overlord Greking"], ["Hexpion"])
    game.fight("Overlord Greking", "Hexpion")
    assert lines(game) == [["Overlord Greking"], []]


@pytest.mark.rule("leave.hidden-zone")
def test_stealer_of_souls_gains_for_bad_penny_but_cannot_purge_her():
    game = kf.scenario(["Stealer of Souls"], ["Bad Penny"])
    game.fight("Stealer of Souls", "Bad Penny")
    assert (titles(game.players[1].hand), pools(game)) == (["Bad Penny"], (1, 0))


@pytest.mark.rule("ruling.gabos-longarms")
@pytest.mark.parametrize(
    ("target", "victim", "taken"), [("Culf the Quiet", "Troll", 0), ("Dust Pixie", "Culf the Quiet", 1)]
)
def test_gabos_longarms_reaches_past_elusive(target, victim, taken):
    game = kf.scenario(["Gabos Longarms"], ["Culf the Quiet", "Troll", "Dust Pixie"])
    game.fight("Gabos Longarms", target, victim)
    assert [game.find(card).damage for card in (target, victim, "Gabos Longarms")] == [0, 5, taken]


def test_a_creature_that_falls_to_gabos_longarms_blow_is_destroyed_in_a_fight():
    game = kf.scenario([placed("Gabos Longarms", house="brobnar"), "The Warchest"], ["Dust Pixie", "Umbra"])
    game.fight("Gabos Longarms", "Dust Pixie", "Umbra")
    game.action("The Warchest")
    assert pools(game) == (1, 0)


@pytest.mark.rule("use.as-if-yours")
def test_poltergeist_uses_an_enemy_artifact_for_you():
    game = kf.scenario([], ["Screechbomb"], hand=["Poltergeist"], opponent_aember=3)
    game.play("Poltergeist")
    assert (pools(game), titles(game.players[1].discard)) == ((1, 1), ["Screechbomb"])


@pytest.mark.rule("ruling.poltergeist")
@pytest.mark.parametrize("artifact", ["Banner of Battle", exhausted("Screechbomb")])
def test_poltergeist_destroys_an_artifact_that_it_cannot_use(artifact):
    game = kf.scenario([], [artifact], hand=["Poltergeist"], opponent_aember=3)
    game.play("Poltergeist")
    assert (game.players[1].artifacts, pools(game)) == ((), (1, 3))


@pytest.mark.rule("play.from-elsewhere")
def test_exhume_plays_a_creature_of_any_house_in_full():
    game = kf.scenario(hand=["Exhume"], discard=["Dust Pixie", "Pound"])
    game.play("Exhume", "Dust Pixie")
    assert (lines(game)[0], pools(game)) == (["Dust Pixie"], (3, 0))


@pytest.mark.rule("play.restrictions")
@pytest.mark.parametrize("creature", ["Truebaru", "Gargantes Scrapper"])
def test_exhume_leaves_a_creature_that_cannot_be_played_in_the_discard_pile(creature):
    game = kf.scenario(hand=["Exhume"], discard=[creature])
    game.play("Exhume", creature)
    assert (game.find(creature).zone, pools(game)) == ("discard", (1, 0))


@pytest.mark.rule("ability.if-you-do")
@pytest.mark.parametrize(("offering", "left"), [("Sequis", ["Troll"]), ("Umbra", ["Umbra"])])
def test_sacrificial_altar_raises_a_creature_only_for_a_human(offering, left):
    game = kf.scenario(["Sacrificial Altar", offering], discard=["Troll"])
    game.action("Sacrificial Altar")
    assert lines(game)[0] == left


@pytest.mark.rule("power.groups")
def test_three_fates_asks_only_about_the_tie_for_last_place():
    game = kf.scenario(["Troll", "Groke"], ["Kelifi Dragon", "Foozle", "Umbra"], hand=["Three Fates"])
    game.play("Three Fates")
    assert offered(game) == ["Groke", "Foozle"]
    game.choose("Foozle")
    assert lines(game) == [["Groke"], ["Umbra"]]


@pytest.mark.parametrize(("number", "left"), [(5, [[], ["Troll"]]), (0, [["Groke"], ["Umbra", "Troll"]])])
def test_dance_of_doom_destroys_by_current_power(number, left):
    game = kf.scenario(["Groke"], [placed("Umbra", power_counters=3), "Troll"], hand=["Dance of Doom"])
    game.play("Dance of Doom", number)
    assert lines(game) == left


@pytest.mark.rule("errata.pain-reaction", "leave.last-known")
def test_pain_reaction_hits_the_old_neighbors_once_the_creature_has_left():
    game = kf.scenario([], ["Troll", placed("Bulwark", damage=3), "Groke", "Foozle"], hand=["Pain Reaction"] * 2)
    game.play("Pain Reaction", "Bulwark")  # its own armor stops this one
    game.play("Pain Reaction", "Bulwark")
    assert [card.damage for card in game.players[1].battleline] == [2, 2, 0]


@pytest.mark.rule("power.drop-destroys")
def test_a_damaged_gub_falls_when_it_ends_up_on_a_flank():
    game = kf.scenario([], ["Umbra", placed("Gub", damage=1), "Troll"], hand=["Fear"])
    game.play("Fear", "Umbra")
    assert lines(game)[1] == ["Troll"]


@pytest.mark.rule("errata.sacrifice-wording", "destroy.sacrifice")
def test_a_lone_skullion_destroys_itself_and_no_enemy():
    game = kf.scenario([], ["Umbra"], hand=["Skullion"])
    game.play("Skullion")
    assert lines(game) == [[], ["Umbra"]]


@pytest.mark.rule("token.other-counters")
def test_one_wretched_doll_dooms_a_creature_and_any_other_destroys_it():
    game = kf.scenario(["Wretched Doll"], ["Troll", "Groke", "Wretched Doll"])
    game.action("Wretched Doll", "Troll")
    assert (game.find("Troll").doom, game.find("Troll").power) == (1, 8)
    game = reloaded(game)
    pass_turn(game, "dis")
    game.action("Wretched Doll")
    assert (game.choice, lines(game)[1]) == (None, ["Groke"])


@pytest.mark.rule("discard.default-hand")
def test_ancient_yurk_discards_as_many_cards_of_any_house_as_the_hand_has():
    game = kf.scenario(hand=["Ancient Yurk", "Pound", "Umbra"])
    game.play("Ancient Yurk")
    assert (set(titles(game.players[0].discard)), pools(game)) == ({"Pound", "Umbra"}, (0, 0))


@pytest.mark.rule("ability.shuffle-zero")
def test_not_finished_with_you_shuffles_the_deck_for_no_creatures_too():
    game = kf.scenario(hand=["Not Finished with You"], discard=["Troll"])
    deck = titles(game.players[0].deck)
    game.play("Not Finished with You", "done")
    assert titles(game.players[0].deck) != deck
    assert sorted(titles(game.players[0].deck)) == sorted(deck)


@pytest.mark.rule("ability.up-to")
def test_creeping_oblivion_keeps_to_one_discard_pile():
    game = kf.scenario(hand=["Creeping Oblivion"], discard=["Troll"], opponent_discard=["Umbra", "Pound", "Groke"])
    game.play("Creeping Oblivion", "opponent", "Umbra")
    assert offered(game) == ["Pound", "Groke", "Done"]
    game.choose("done")
    assert titles(game.players[1].purged) == ["Umbra"]


def test_a_fair_game_pays_nothing_to_a_player_whose_opponent_has_no_deck():
    game = kf.scenario(
        hand=["A Fair Game", "Pound", "Groke", "Umbra"], deck=["Troll"], opponent_hand=["Fear"], opponent_deck=[]
    )
    game.play("A Fair Game")
    assert pools(game) == (0, 2)


def test_ortannu_may_aim_each_binding_at_another_creature():
    enemies = ["Troll", "Groke", "Kelifi Dragon"]
    game = kf.scenario(["Ortannu the Chained"], enemies, discard=["Ortannu's Binding"] * 2)
    game.reap("Ortannu the Chained", "Troll", "Kelifi Dragon")
    assert ([game.find(card).damage for card in enemies], len(game.players[0].hand)) == ([2, 4, 2], 2)


@pytest.mark.rule("errata.after-fight-reap", "ability.up-to")
@pytest.mark.parametrize("healed", [1, 2])
def test_guardian_demon_passes_on_what_it_heals_after_the_fight_is_over(healed):
    game = kf.scenario(["Guardian Demon"], ["Batdrone", "Troll"])
    game.fight("Guardian Demon", "Batdrone", "Guardian Demon", healed)
    assert [game.find(card).damage for card in ("Guardian Demon", "Troll")] == [2 - healed, healed]


@pytest.mark.rule("destroy.once", "ability.you")
def test_soulkeeper_aims_at_the_enemies_of_its_creature_even_if_they_are_falling_already():
    game = kf.scenario(["Troll", "Umbra"], [placed("Dust Pixie", upgrades=["Soulkeeper"])], hand=["Punch"])
    game.play("Punch", "Dust Pixie")
    assert lines(game) == [["Umbra"], []]
    game = kf.scenario(["Groke", "Charette"], [placed("Dust Pixie", upgrades=["Soulkeeper"])], hand=["Onyx Knight"])
    game.play("Onyx Knight", flank="right")
    assert lines(game) == [["Charette", "Onyx Knight"], []]


def test_red_hot_armor_does_nothing_to_creatures_without_armor():
    game = kf.scenario([], ["Troll"], hand=["Red-Hot Armor"])
    game.play("Red-Hot Armor")
    assert game.find("Troll").damage == 0
