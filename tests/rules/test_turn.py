"""The five steps: keys, houses, archives, readying, drawing and chains."""

import pytest

import kf_widgets as kf
from kf_widgets import exhausted, placed
from tests.support import moves, pass_turn, pools, refused, titles

HOUSES = ["Brobnar", "Logos", "Shadows"]


def rules_in_log(game):
    return [line.rule for line in game.log]


@pytest.mark.rule("turn.five-steps", "timing.turn")
def test_a_turn_is_forge_choose_a_house_act_ready_and_draw():
    game = kf.scenario(["Groke"], aember=6, step="forge")
    game.choose_house("Brobnar")
    game.reap("Groke")
    game.end_turn()
    steps = ["forge.mandatory", "house.choose", "reap.gain", "ready.all", "draw.to-six"]
    assert list(dict.fromkeys(rule for rule in rules_in_log(game) if rule in steps)) == steps


@pytest.mark.rule("turn.five-steps")
def test_nothing_is_played_or_used_before_a_house_is_chosen():
    game = kf.scenario(["Groke"], hand=["Pound"], step="house")
    for move in (lambda: game.reap("Groke"), lambda: game.play("Pound"), game.end_turn):
        with refused(game, "turn.five-steps"):
            move()


@pytest.mark.rule("turn.alternate", "turn.active-player", "turn.pass")
def test_after_step_five_the_opponent_is_active_and_starts_at_step_one():
    game = kf.scenario(opponent_aember=6)
    game.end_turn()
    assert (game.active_player, game.players[1].keys, game.step, game.house) == (1, 1, "house", None)
    game.choose_house("Dis")
    game.end_turn()
    assert game.active_player == 0


@pytest.mark.rule("forge.cost", "forge.mandatory", "forge.pay-and-flip", "key.two-sides")
@pytest.mark.parametrize(("aember", "left"), [(6, 0), (8, 2)])
def test_six_aember_forge_a_key_without_asking_and_the_rest_stays(aember, left):
    game = kf.scenario(aember=aember, step="forge")
    assert (game.players[0].keys, pools(game), game.choice) == (1, (left, 0), None)


@pytest.mark.rule("forge.one-per-turn")
def test_step_one_forges_only_one_key():
    you = kf.scenario(aember=18, step="forge").players[0]
    assert (you.keys, you.aember) == (1, 12)


@pytest.mark.rule("forge.not-enough")
def test_five_aember_forge_nothing_and_are_kept():
    you = kf.scenario(aember=5, step="forge").players[0]
    assert (you.keys, you.aember) == (0, 5)


@pytest.mark.rule("forge.current-cost")
@pytest.mark.parametrize(
    ("you", "opponent", "cost"),
    [
        (["Titan Mechanic"], [], 5),
        (["Titan Mechanic"], ["Titan Mechanic"], 4),
        (["Groke", "Titan Mechanic", "Foozle"], [], 6),
    ],
)
def test_a_key_costs_six_plus_the_modifiers_that_apply_now(you, opponent, cost):
    assert pools(kf.scenario(you, opponent, aember=6, step="forge")) == (6 - cost, 0)


@pytest.mark.rule("win.three-keys", "game.goal", "win.immediate")
def test_the_third_key_wins_on_the_spot():
    assert kf.scenario(aember=6, keys=1, step="forge").winner is None
    game = kf.scenario(["Groke"], aember=6, keys=2, opponent_aember=9, opponent_keys=2, step="forge")
    assert (game.winner, game.step, moves(game)) == (0, "over", set())
    with refused(game, "win.three-keys"):
        game.choose_house("Brobnar")


@pytest.mark.rule("turn.check", "forge.current-cost")
@pytest.mark.parametrize(("you", "aember", "check"), [([], 5, False), ([], 6, True), (["Titan Mechanic"], 5, True)])
def test_check_is_called_on_ending_a_turn_with_the_cost_of_a_key(you, aember, check):
    game = kf.scenario(you, aember=aember)
    game.end_turn()
    assert ("turn.check" in rules_in_log(game)) == check


@pytest.mark.rule("house.choose", "house.three-per-deck")
def test_one_of_the_decks_three_houses_is_chosen_for_the_whole_turn():
    game = kf.scenario(houses=HOUSES, step="house")
    assert moves(game) == {"house brobnar", "house logos", "house shadows"}
    with refused(game, "house.choose"):
        game.choose_house("Mars")
    game.choose_house("Logos")
    assert game.house == "logos"
    with refused(game, "house.choose"):
        game.choose_house("Brobnar")


@pytest.mark.rule("house.controlled-card")
def test_the_house_of_a_card_that_you_control_can_be_chosen_too():
    game = kf.scenario([placed("Zorg", owner="opponent")], ["Knoxx"], houses=HOUSES, step="house")
    assert moves(game) == {"house brobnar", "house logos", "house shadows", "house mars"}


@pytest.mark.rule("house.active-only", "play.active-house", "use.active-house")
@pytest.mark.parametrize("kind", ["play", "discard", "reap", "fight", "action"])
def test_cards_of_other_houses_are_not_played_discarded_or_used(kind):
    table = {"you": ["Yantzee Gang"], "opponent": ["Gub"], "hand": ["Yantzee Gang"]}
    assert f"{kind} yantzee-gang" in moves(kf.scenario(**table, house="Shadows"))
    game = kf.scenario(**table, house="Brobnar")
    with refused(game, "house.active-only"):
        getattr(game, kind)("Yantzee Gang")


@pytest.mark.rule("main.any-number", "main.any-order")
def test_any_number_of_plays_uses_and_discards_are_mixed_in_any_order():
    game = kf.scenario(["Groke", "Foozle"], hand=["Brammo", "Cowfyne", "Tremor", "Pound", "Culf the Quiet"])
    game.discard("Tremor")
    game.reap("Groke")
    game.play("Brammo", flank="left")
    game.discard("Pound")
    game.play("Cowfyne", flank="left")
    game.reap("Foozle")
    game.play("Culf the Quiet", flank="left")
    you = game.players[0]
    assert (you.hand, len(you.battleline), len(you.discard), you.aember) == ((), 5, 2, 2)


@pytest.mark.rule("turn.first-turn")
@pytest.mark.parametrize("first", ["play", "discard"])
@pytest.mark.parametrize("second", ["play", "discard"])
def test_the_first_turn_allows_one_play_or_one_discard_in_total(first, second):
    game = kf.scenario(hand=["Groke", "Foozle"], first_turn=True)
    getattr(game, first)("Groke")
    with refused(game, "turn.first-turn"):
        getattr(game, second)("Foozle")


@pytest.mark.rule("ready.all", "ready.two-states")
def test_step_four_readies_your_cards_of_every_house_and_none_of_the_opponents():
    game = kf.scenario([exhausted("Groke"), exhausted("Umbra"), exhausted("World Tree")], [exhausted("Gub")])
    game.end_turn()
    assert [game.find(card).exhausted for card in ("Groke", "Umbra", "World Tree", "Gub")] == [False] * 3 + [True]


@pytest.mark.rule("draw.to-six", "zone.order")
def test_step_five_refills_your_hand_to_six_from_the_top_of_the_deck():
    game = kf.scenario(hand=["Groke"] * 4, deck=["Umbra", "Gub", "Zorg", "Knoxx"])
    game.end_turn()
    you, opponent = game.players
    assert (titles(you.hand)[4:], titles(you.deck), opponent.hand) == (["Umbra", "Gub"], ["Zorg", "Knoxx"], ())


@pytest.mark.rule("draw.six-or-more", "draw.no-hand-limit")
@pytest.mark.parametrize("size", [6, 9])
def test_a_hand_of_six_or_more_neither_draws_nor_discards(size):
    game = kf.scenario(hand=["Groke"] * size)
    game.end_turn()
    assert titles(game.players[0].hand) == ["Groke"] * size


@pytest.mark.rule("draw.reshuffle", "draw.count-first")
def test_an_empty_deck_is_rebuilt_from_the_discard_pile_and_the_drawing_goes_on():
    game = kf.scenario(hand=["Groke"] * 3, deck=["Umbra"], discard=["Gub"] * 5)
    game.end_turn()
    you = game.players[0]
    assert (titles(you.hand)[3:], titles(you.deck), you.discard) == (["Umbra", "Gub", "Gub"], ["Gub"] * 3, ())


@pytest.mark.rule("draw.reshuffle")
def test_the_rebuilt_deck_is_shuffled():
    drawn = set()
    for seed in range(20):
        game = kf.scenario(["Library of Babble"], deck=[], discard=["Gub", "Zorg", "Umbra"], seed=seed)
        game.action("Library of Babble")
        drawn.update(titles(game.players[0].hand))
    assert drawn == {"Gub", "Zorg", "Umbra"}


@pytest.mark.rule("draw.reshuffle")
def test_drawing_the_last_card_does_not_rebuild_the_deck_yet():
    game = kf.scenario(hand=["Groke"] * 5, deck=["Umbra"], discard=["Gub"])
    game.end_turn()
    assert (game.players[0].deck, titles(game.players[0].discard)) == ((), ["Gub"])


@pytest.mark.rule("draw.only-draws-reshuffle")
def test_archiving_the_top_card_of_an_empty_deck_does_nothing():
    game = kf.scenario(["Research Smoko"], ["Groke"], deck=[], discard=["Gub"])
    game.fight("Research Smoko", "Groke")
    assert (game.players[0].archives, game.players[0].deck) == ((), ())


@pytest.mark.rule("draw.nothing-left", "zone.purge")
def test_with_no_deck_and_no_discard_pile_the_drawing_stops_and_purged_cards_stay_out():
    game = kf.scenario(deck=["Umbra"], purged=["Gub"])
    game.end_turn()
    assert (titles(game.players[0].hand), titles(game.players[0].purged), game.winner) == (["Umbra"], ["Gub"], None)


@pytest.mark.rule("timing.end-of-turn")
def test_end_of_turn_abilities_come_after_the_draw_and_before_check():
    game = kf.scenario(["Redlock"], aember=5)
    game.end_turn()
    kinds = [line.kind for line in game.log]
    assert kinds.index("drew") < kinds.index("gained") < kinds.index("check")


@pytest.mark.rule("chain.gain")
def test_chains_gained_are_added_to_that_players_count():
    game = kf.scenario(hand=["Binding Irons"], chains=1, opponent_chains=2)
    game.play("Binding Irons")
    assert [player.chains for player in game.players] == [1, 5]


@pytest.mark.rule("chain.cap")
def test_chains_stop_at_twenty_four():
    game = kf.scenario(hand=["Binding Irons"], opponent_chains=23)
    game.play("Binding Irons")
    assert game.players[1].chains == 24


@pytest.mark.rule("chain.table", "chain.draw-fewer", "chain.shed")
@pytest.mark.parametrize(("chains", "hand"), [(1, 5), (6, 5), (7, 4), (12, 4), (13, 3), (18, 3), (19, 2), (24, 2)])
def test_every_six_chains_cost_one_card_of_a_refill_and_one_chain_is_shed(chains, hand):
    game = kf.scenario(chains=chains)
    game.end_turn()
    assert (len(game.players[0].hand), game.players[0].chains) == (hand, chains - 1)


@pytest.mark.rule("chain.shed-only-if-blocked")
@pytest.mark.parametrize(("hand", "left"), [(5, 1), (6, 2)])
def test_a_chain_is_shed_only_if_chains_cost_a_card(hand, left):
    game = kf.scenario(hand=["Groke"] * hand, chains=2)
    game.end_turn()
    assert (len(game.players[0].hand), game.players[0].chains) == (hand, left)


@pytest.mark.rule("chain.refill-only")
def test_chains_leave_an_ability_that_draws_alone():
    game = kf.scenario(["Library of Babble"], chains=24)
    game.action("Library of Babble")
    assert (len(game.players[0].hand), game.players[0].chains) == (1, 24)


@pytest.mark.rule("archive.zone", "archive.from-hand")
def test_archiving_a_card_takes_one_of_any_house_from_hand():
    game = kf.scenario(hand=["Labwork", "Groke", "Umbra"])
    game.play("Labwork", "Umbra")
    you, opponent = game.players
    assert (titles(you.archives), titles(you.hand), opponent.archives) == (["Umbra"], ["Groke"], ())


@pytest.mark.rule("archive.only-by-ability")
def test_archiving_is_not_a_move():
    assert moves(kf.scenario(hand=["Groke"])) == {"play groke", "discard groke", "end"}


@pytest.mark.rule("archive.take")
@pytest.mark.parametrize(("answer", "hand", "archives"), [("yes", 2, 0), ("no", 0, 2)])
def test_once_the_house_is_chosen_you_take_all_your_archives_or_none(answer, hand, archives):
    game = kf.scenario(archives=["Groke", "Umbra"], step="house")
    assert game.choice is None
    game.choose_house("Brobnar")
    assert [option.word for option in game.choice.options] == ["yes", "no"]
    game.choose(answer)
    assert (len(game.players[0].hand), len(game.players[0].archives)) == (hand, archives)


@pytest.mark.rule("archive.hidden", "discard.face-up", "zone.visibility", "zone.list")
@pytest.mark.parametrize(
    ("zone", "seen_by"), [("archives", [0]), ("hand", [0]), ("deck", []), ("discard", [0, 1]), ("purged", [0, 1])]
)
def test_a_pile_is_seen_by_both_players_by_its_own_player_or_by_nobody(zone, seen_by):
    game = kf.scenario(**{zone: ["Groke"]})
    piles = [getattr(game.table(viewer, reveal=False).sides[0], zone) for viewer in (0, 1)]
    assert [viewer for viewer, (card,) in enumerate(piles) if card] == seen_by


@pytest.mark.rule("creature.stays", "artifact.stays", "upgrade.modifies", "damage.persists")
def test_creatures_artifacts_upgrades_and_damage_stay_from_turn_to_turn():
    game = kf.scenario([placed("Groke", damage=2, upgrades=["Blood of Titans"]), "World Tree"])
    for _ in range(4):
        pass_turn(game)
    (groke,), artifacts = game.players[0].battleline, game.players[0].artifacts
    assert (groke.power, groke.damage, titles(artifacts)) == (10, 2, ["World Tree"])
