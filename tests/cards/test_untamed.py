"""The cards of Untamed: their rulings, their rare branches and the mechanisms that they bring."""

import pytest

import kf_widgets as kf
from kf_widgets import exhausted, made_up, placed, stunned
from tests.support import moves, offered, pass_turn, pools, refused, reloaded, titles


def line(game, player=0):
    return titles(game.players[player].battleline)


def kinds(game):
    return [each.kind for each in game.log]


@pytest.mark.rule("errata.bear-flute", "ability.search")
def test_bear_flute_fetches_as_many_bears_as_you_like_and_shuffles_the_discard_pile_in():
    game = kf.scenario(["Bear Flute"], deck=["Ancient Bear", "Groke"], discard=["Ancient Bear", "Zorg"])
    game.action("Bear Flute")
    game.choose(game.choice.options[0], "done")
    you = game.position()["players"][0]
    assert (you["hand"], sorted(you["deck"]), you["discard"]) == (
        ["ancient-bear"],
        ["ancient-bear", "groke", "zorg"],
        [],
    )


@pytest.mark.rule("ability.search", "ability.if-you-do")
def test_bear_flute_that_takes_nothing_shuffles_the_searched_deck_and_leaves_the_discard_pile():
    game = kf.scenario(["Bear Flute"], deck=["Ancient Bear", "Groke"], discard=["Zorg"])
    game.action("Bear Flute", "done")
    assert (titles(game.players[0].discard), kinds(game)[-1]) == (["Zorg"], "shuffled")


def test_bear_flute_heals_even_an_enemy_bear_and_then_fetches_none():
    game = kf.scenario(["Bear Flute"], [placed("Ancient Bear", damage=3)], deck=["Ancient Bear"])
    game.action("Bear Flute")
    assert (game.players[1].battleline[0].damage, titles(game.players[0].hand), game.choice) == (0, [], None)


@pytest.mark.rule("ability.restrictions")
def test_bigtwig_attacks_only_stunned_creatures_and_still_heeds_taunt():
    game = kf.scenario(["Bigtwig"], [stunned("Groke"), "Champion Anaphiel", "Foozle", stunned("Zorg")])
    with refused(game, "keyword.taunt"):
        game.fight("Bigtwig", "Groke")
    with refused(game, "ability.card-beats-rules"):
        game.fight("Bigtwig", "Champion Anaphiel")
    game.fight("Bigtwig", "Zorg")
    assert line(game, 1) == ["Groke", "Champion Anaphiel", "Foozle"]


def test_camouflage_lets_only_flank_creatures_attack():
    game = kf.scenario(["Groke", "Foozle", "Bumpsy"], [placed("Zorg", upgrades=["Camouflage"])])
    assert {move for move in moves(game) if "fight" in move} == {"fight groke", "fight bumpsy"}


@pytest.mark.rule("play.enters-play-text")
def test_duskwitch_herself_enters_play_ready():
    game = kf.scenario(hand=["Duskwitch"])
    game.play("Duskwitch")
    assert [kind for kind in kinds(game) if kind.startswith("entered")] == ["entered_ready"]


@pytest.mark.rule("play.enters-play-text", "keyword.treachery")
def test_duskwitch_readies_a_scowly_caper_that_you_play_but_not_the_opponents_creatures():
    game = kf.scenario(["Duskwitch"], hand=["Scowly Caper"], opponent_hand=["Bumpsy"])
    game.play("Scowly Caper")
    pass_turn(game, "brobnar")
    game.play("Bumpsy", flank="left")
    assert [game.find(card).exhausted for card in ("Scowly Caper", "Bumpsy")] == [False, True]


@pytest.mark.rule("discard.default-hand")
def test_earthbind_is_lifted_by_a_discard_from_hand_and_not_by_one_from_the_deck():
    game = kf.scenario([placed("Dodger", upgrades=["Earthbind"])], hand=["Rigged Lottery", "Faygin"])
    game.play("Rigged Lottery")
    assert "reap dodger" not in moves(game)
    game.discard("Faygin")
    assert "reap dodger" in moves(reloaded(game))


@pytest.mark.rule("effect.lasting", "ability.cannot-beats-must")
def test_fogbank_bars_fights_on_the_opponents_next_turn_even_those_that_a_card_orders():
    game = kf.scenario(["Zorg"], ["Bumpsy"], hand=["Fogbank"], opponent_hand=["Anger"])
    game.play("Fogbank")
    game = reloaded(game)
    pass_turn(game, "brobnar")
    game.play("Anger")
    assert (game.find("Zorg").damage, moves(game)) == (0, {"reap bumpsy", "end"})
    pass_turn(game)
    pass_turn(game, "brobnar")
    assert "fight bumpsy" in moves(game)


@pytest.mark.rule("timing.each-time", "effect.lasting")
def test_full_moon_and_hunting_witch_each_pay_for_a_creature_but_she_not_for_herself():
    game = kf.scenario(hand=["Full Moon", "Hunting Witch", "Snufflegator"])
    game.play("Full Moon")
    game = reloaded(game)
    game.play("Hunting Witch")
    assert pools(game) == (1, 0)
    game.play("Snufflegator", flank="left")
    assert pools(game) == (3, 0)


def test_giant_sloth_wakes_once_an_untamed_card_is_discarded():
    game = kf.scenario(["Giant Sloth"], hand=["Regrowth"])
    assert moves(game) == {"play regrowth", "discard regrowth", "end"}
    game.discard("Regrowth")
    game.action("Giant Sloth")
    assert pools(game) == (3, 0)


@pytest.mark.rule("forge.prevented")
@pytest.mark.parametrize(("their_keys", "keys", "aember"), [(0, 1, 6), (1, 2, 0)])
def test_heart_of_the_forest_stops_even_its_own_player_while_ahead(their_keys, keys, aember):
    game = kf.scenario(["Heart of the Forest"], aember=6, keys=1, opponent_keys=their_keys, active="opponent")
    game.end_turn()
    assert (game.players[0].keys, game.players[0].aember) == (keys, aember)


@pytest.mark.rule("forge.prevented", "forge.by-ability")
def test_heart_of_the_forest_also_stops_forging_by_ability():
    game = kf.scenario([], ["Heart of the Forest"], hand=["Key Charge"], aember=7, keys=1)
    game.play("Key Charge")
    assert (game.players[0].keys, pools(game), game.choice) == (1, (6, 0), None)


@pytest.mark.rule("forge.by-ability", "ability.if-you-do")
@pytest.mark.parametrize(("pool", "asks"), [(1, True), (0, False)])
def test_key_charge_offers_a_key_only_if_an_aember_was_lost(pool, asks):
    game = kf.scenario([placed("Safe Place", aember=6)], hand=["Key Charge"], aember=pool)
    game.play("Key Charge")
    assert bool(game.choice) == asks


@pytest.mark.parametrize(("played", "stolen"), [(2, 0), (3, 2)])
def test_lifeweb_steals_after_the_opponent_played_three_creatures(played, stolen):
    theirs = ["Groke", "Foozle", "Troll"][:played]
    game = kf.scenario(hand=["Lifeweb"], opponent_hand=theirs, opponent_aember=3, active="opponent")
    for card in theirs:
        game.play(card, flank="left")
    pass_turn(game, "untamed")
    game = reloaded(game)
    game.play("Lifeweb")
    assert pools(game) == (1 + stolen, 3 - stolen)


@pytest.mark.rule("power.drop-destroys")
def test_a_damaged_marmo_swarm_dies_when_its_players_aember_is_stolen():
    game = kf.scenario(["Noddy the Thief"], [placed("Marmo Swarm", damage=3)], opponent_aember=2)
    game.action("Noddy the Thief")
    assert line(game, 1) == []


@pytest.mark.rule("ruling.mimicry")
def test_mimicry_takes_the_bonus_and_the_lasting_effect_of_the_action_it_copies():
    game = kf.scenario(hand=["Mimicry"], opponent_discard=["Miasma", "Groke"], opponent_aember=6)
    game.play("Mimicry")
    game = reloaded(game)
    game.end_turn()
    assert (pools(game), game.players[1].keys) == ((1, 6), 0)


@pytest.mark.rule("ruling.mimicry", "keyword.alpha-detail")
def test_mimicry_copies_alpha_and_omega_too():
    game = kf.scenario(hand=["Mimicry", "Regrowth"], opponent_discard=["Swindle"], opponent_aember=3)
    late = game.fork()
    late.discard("Regrowth")
    with refused(late, "ruling.mimicry"):
        late.play("Mimicry")
    game.play("Mimicry")
    assert (pools(game), game.active_player) == ((3, 0), 1)


@pytest.mark.rule("ruling.mimicry", "limit.six-not-abilities")
def test_mimicry_counts_toward_the_six_of_the_card_it_copies():
    game = kf.scenario(hand=["Mimicry", *["Fogbank"] * 6], opponent_discard=["Fogbank"])
    game.play("Mimicry")
    for _ in range(5):
        game.play(game.players[0].hand[0])
    with refused(game, "limit.rule-of-six"):
        game.play(game.players[0].hand[0])


@pytest.mark.rule("play.no-target-needed")
def test_mimicry_with_no_action_to_copy_is_played_for_nothing():
    game = kf.scenario(hand=["Mimicry"], opponent_discard=["Groke"])
    game.play("Mimicry")
    assert (game.find("Mimicry").zone, pools(game)) == ("discard", (0, 0))


@pytest.mark.rule("ability.up-to", "ability.any-side")
def test_natures_call_may_stop_short_of_three():
    game = kf.scenario(["Groke"], ["Zorg", "Umbra"], hand=["Nature's Call"])
    game.play("Nature's Call", "Groke", "Zorg", "done")
    assert [titles(player.hand) for player in game.players] == [["Groke"], ["Zorg"]]


@pytest.mark.rule("ability.written-order")
def test_nepenthe_seed_is_in_the_discard_pile_in_time_to_return_itself():
    game = kf.scenario(["Nepenthe Seed"], discard=["Groke"])
    game.action("Nepenthe Seed", "Nepenthe Seed")
    assert titles(game.players[0].hand) == ["Nepenthe Seed"]


@pytest.mark.rule("keyword.elusive-spent")
def test_niffle_ape_ignores_taunt_and_elusive():
    game = kf.scenario(["Niffle Ape"], ["Urchin", "Champion Anaphiel"])
    game.fight("Niffle Ape", "Urchin")
    assert line(game, 1) == ["Champion Anaphiel"]


@pytest.mark.rule("keyword.loses-beats-gains")
def test_niffle_grounds_takes_away_printed_and_gained_keywords():
    game = kf.scenario(["Niffle Grounds"], ["Champion Anaphiel", "Lamindra"])
    assert dict(game.find("Champion Anaphiel").keywords).keys() == {"taunt", "elusive"}
    game.action("Niffle Grounds", "Champion Anaphiel")
    assert reloaded(game).find("Champion Anaphiel").keywords == ()


@pytest.mark.rule("ruling.pos-pixies", "effect.replacement")
def test_a_theft_from_the_supply_still_counts_for_nerve_blast():
    game = kf.scenario([], ["Po's Pixies"], hand=["Nerve Blast"], opponent_aember=2)
    game.play("Nerve Blast")
    assert (pools(game), line(game, 1)) == ((1, 2), [])


@pytest.mark.rule("ruling.pos-pixies", "ruling.sir-marrows")
def test_against_pos_pixies_each_sir_marrows_captures_from_the_supply():
    game = kf.scenario(["Po's Pixies"], ["Sir Marrows", "Sir Marrows"])
    game.reap("Po's Pixies")
    assert (pools(game), [card.aember for card in game.players[1].battleline]) == ((1, 0), [1, 1])


@pytest.mark.rule("aember.only-what-is-there")
def test_pos_pixies_yields_no_more_than_the_pool_holds():
    game = kf.scenario([], ["Po's Pixies"], hand=["Old Bruno"], opponent_aember=1)
    game.play("Old Bruno")
    assert (game.find("Old Bruno").aember, pools(game)) == (1, (0, 1))


@pytest.mark.rule("chain.refill-only", "draw.modifiers")
def test_punctuated_equilibrium_refills_even_empty_hands_with_chains_and_modifiers():
    game = kf.scenario([], ["Mother"], hand=["Punctuated Equilibrium"], chains=2)
    game.play("Punctuated Equilibrium")
    assert ([len(player.hand) for player in game.players], game.players[0].chains) == ([5, 7], 1)


@pytest.mark.rule("power.ties")
def test_quicksand_spares_only_a_player_with_a_ready_untamed_creature():
    game = kf.scenario(["Troll", "Dust Pixie"], ["Groke", "Foozle", exhausted("Teliga")], hand=["Quicksand"])
    game.play("Quicksand")
    assert offered(game) == ["Groke", "Foozle"]
    game.choose("Foozle")
    assert (line(game), line(game, 1)) == (["Troll", "Dust Pixie"], ["Groke", "Teliga"])


@pytest.mark.rule("fight.modified-damage")
def test_roxador_deals_two_and_stuns_its_target():
    game = kf.scenario([placed("Roxador", power_counters=3)], ["Groke"])
    game.fight("Roxador", "Groke")
    assert (game.find("Groke").damage, game.find("Groke").stunned, game.find("Roxador").power) == (2, True, 7)


@pytest.mark.rule("leave.last-known")
def test_rustgnawer_gains_the_bonus_of_the_artifact_that_it_destroys():
    game = kf.scenario(["Rustgnawer"], ["Urchin", "Safe Place"])
    game.fight("Rustgnawer", "Urchin")
    assert (game.find("Safe Place").zone, pools(game)) == ("discard", (1, 0))


@pytest.mark.rule("choice.active-player", "house.by-ability")
def test_scouts_creatures_fight_unharmed_in_the_order_that_you_choose():
    game = kf.scenario(["Groke", "Foozle"], [made_up(20, title="Wall")], hand=["Scout"])
    game.play("Scout", "Groke", "Foozle", "Foozle")
    attackers = [each.handles[0] for each in game.log if each.kind == "attacked"]
    assert attackers == [game.find("Foozle").handle, game.find("Groke").handle]
    assert (line(game), game.find("Wall").damage) == (["Groke", "Foozle"], 10)


@pytest.mark.rule("use.by-ability")
def test_scout_does_not_ready_an_exhausted_creature():
    game = kf.scenario([exhausted("Groke")], ["Zorg"], hand=["Scout"])
    game.play("Scout", "Groke")
    assert (game.find("Zorg").damage, dict(reloaded(game).find("Groke").keywords)) == (0, {"skirmish": 1})


@pytest.mark.rule("ability.shuffle-zero")
def test_song_of_spring_shuffles_the_deck_even_if_nothing_is_picked():
    game = kf.scenario(["Teliga", "Groke"], ["Halacor"], hand=["Song of Spring", "Flaxia"], discard=["Murmook"])
    game.play("Song of Spring")
    assert set(offered(game)) == {"Teliga", "Flaxia", "Murmook", "Done"}
    game.choose("done")
    assert "shuffled" in kinds(game)


@pytest.mark.rule("use.what-counts")
@pytest.mark.parametrize(("used", "stolen"), [(2, 0), (3, 2)])
def test_stampede_steals_after_three_creatures_were_used(used, stolen):
    herd = ["Teliga", "Halacor", "Murmook"][:used]
    game = kf.scenario([*herd, "World Tree"], hand=["Stampede"], opponent_aember=3)
    game.action("World Tree")
    for card in herd:
        game.reap(card)
    game.play("Stampede")
    assert game.players[1].aember == 3 - stolen


def test_stampede_counts_a_creature_once_however_often_it_was_used():
    hand = ["Stampede", placed("Inspiration", house="untamed")]
    game = kf.scenario(["Teliga", "Halacor"], hand=hand, opponent_aember=3)
    game.reap("Teliga")
    game.reap("Halacor")
    game.play("Inspiration", "Teliga")
    game = reloaded(game)
    game.play("Stampede")
    assert pools(game) == (3 + 1, 3)


@pytest.mark.rule("archive.blind-pick", "fight.modified-damage")
def test_tantadlin_discards_an_archived_card_that_nobody_chooses():
    game = kf.scenario(["Tantadlin"], ["Groke"], opponent_archives=["Zorg", "Umbra"])
    game.fight("Tantadlin", "Groke")
    assert (game.choice, len(game.players[1].discard), game.find("Groke").damage) == (None, 1, 2)


@pytest.mark.parametrize(("enemy", "asks"), [("Zorg", True), ("Groke", False)])
def test_the_common_cold_asks_about_mars_creatures_only_if_there_are_any(enemy, asks):
    game = kf.scenario([], [enemy], hand=["The Common Cold"])
    game.play("The Common Cold")
    assert (bool(game.choice), game.find(enemy).damage) == (asks, 1)


@pytest.mark.rule("ability.up-to")
@pytest.mark.parametrize(("healed", "gained"), [(3, 1), (2, 0)])
def test_vigor_pays_only_for_the_full_three(healed, gained):
    game = kf.scenario([placed("Groke", damage=4)], hand=["Vigor"])
    game.play("Vigor", healed)
    assert (game.find("Groke").damage, pools(game)) == (4 - healed, (1 + gained, 0))


@pytest.mark.rule("house.allowance")
def test_witch_of_the_wilds_allows_one_untamed_card_in_each_turn_of_another_house():
    game = kf.scenario(["Witch of the Wilds"], hand=["Fogbank", "Curiosity"], house="mars", deck=[])
    game.play("Fogbank")
    game = reloaded(game)
    assert moves(game) == {"end"}
    pass_turn(game)
    pass_turn(game, "mars")
    assert "play curiosity" in moves(game)


@pytest.mark.rule("aember.move", "leave.aember")
def test_word_of_returning_brings_home_the_aember_of_survivors_and_of_the_destroyed():
    game = kf.scenario([], [placed("Groke", aember=2), placed("Umbra", aember=3)], hand=["Word of Returning"])
    game.play("Word of Returning")
    assert (line(game, 1), game.find("Groke").damage, pools(game)) == (["Groke"], 2, (1 + 5, 0))


def test_theyre_everywhere_hits_the_enemy_flanks_harder():
    game = kf.scenario(["Bumpsy"], ["Troll", "Groke", "Krump"], hand=["theyre-everywhere"])
    game.play("theyre-everywhere")
    assert [game.find(card).damage for card in ("Bumpsy", "Troll", "Groke", "Krump")] == [0, 2, 1, 2]
