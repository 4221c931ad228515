import dataclasses
from collections import Counter

import pytest

import kf_widgets as kf
from tests.support import census, moves, offered, plain_deck, pools, refused, titles

OURS = plain_deck("Groke", "Umbra", "Knoxx", name="Ours")
THEIRS = plain_deck("Charette", "Zorg", "Sir Marrows", name="Theirs")


def hand_sizes(game):
    return tuple(len(player.hand) for player in game.players)


def chains(game):
    return tuple(player.chains for player in game.players)


@pytest.mark.rule("game.two-players", "setup.choose-deck", "control.owner")
def test_each_of_two_players_plays_the_cards_of_their_own_deck():
    game = kf.Game(OURS, THEIRS, seed=1)
    assert len(game.players) == 2
    owned = Counter((card.owner, card.id) for card in census(game).elements())
    assert owned == {(seat, card.id): 12 for seat, deck in enumerate((OURS, THEIRS)) for card in deck.cards}


@pytest.mark.rule("setup.identity-card", "house.three-per-deck")
def test_the_identity_card_shows_the_decks_name_and_its_three_houses():
    sides = kf.Game(OURS, THEIRS, seed=1).table().sides
    assert [(side.name, side.houses) for side in sides] == [
        ("Ours", ("brobnar", "shadows", "untamed")),
        ("Theirs", ("dis", "mars", "sanctum")),
    ]


@pytest.mark.rule("deck.fixed")
def test_the_cards_of_a_deck_cannot_be_swapped():
    with pytest.raises(dataclasses.FrozenInstanceError):
        OURS.cards = THEIRS.cards
    with pytest.raises(TypeError):
        OURS.cards[0] = THEIRS.cards[0]


@pytest.mark.rule("deck.thirty-six")
@pytest.mark.parametrize("counts", [(12, 12, 11), (12, 12, 13), (13, 12, 11), (24, 12, 0)])
def test_a_deck_has_twelve_cards_from_each_of_three_houses(counts):
    with pytest.raises(kf.KeyForgeError):
        kf.Deck(["Groke"] * counts[0] + ["Umbra"] * counts[1] + ["Knoxx"] * counts[2])


@pytest.mark.rule("setup.shuffle")
def test_both_decks_are_shuffled():
    games = [kf.Game(OURS, THEIRS, seed=seed, first=0) for seed in range(5)]
    for seat in (0, 1):
        assert len({tuple(titles(game.players[seat].deck)) for game in games}) == 5


@pytest.mark.rule("setup.keys")
def test_nobody_starts_with_a_forged_key_or_any_aember():
    game = kf.Game(OURS, THEIRS, seed=1)
    assert [player.keys for player in game.players] == [0, 0]
    assert pools(game) == (0, 0)


@pytest.mark.rule("setup.common-supply", "token.unlimited", "aember.gain-lose")
def test_both_players_draw_on_a_supply_that_never_runs_out():
    game = kf.scenario(hand=["Binate Rupture"], aember=500, opponent_aember=400, opponent_keys=2)
    game.play("Binate Rupture")
    assert pools(game) == (1000, 800)


@pytest.mark.rule("setup.first-player")
def test_chance_decides_who_goes_first():
    firsts = [kf.Game(OURS, THEIRS, seed=seed).active_player for seed in range(100)]
    assert 35 < sum(firsts) < 65


@pytest.mark.rule("setup.starting-hands")
@pytest.mark.parametrize(("first", "sizes"), [(0, (7, 6)), (1, (6, 7))])
def test_the_first_player_draws_seven_cards_and_the_second_six(first, sizes):
    game = kf.Game(OURS, THEIRS, seed=1, first=first)
    game.choose("keep", "keep")
    assert hand_sizes(game) == sizes
    assert (game.active_player, game.step) == (first, "house")


@pytest.mark.rule("setup.mulligan")
def test_each_player_in_turn_may_once_redraw_one_card_fewer():
    game = kf.Game(OURS, THEIRS, seed=1, first=1)
    assert (game.choice.player, len(offered(game))) == (1, 2)
    game.choose("mulligan")
    assert (game.choice.player, hand_sizes(game)) == (0, (6, 6))
    game.choose("mulligan")
    assert (game.choice, hand_sizes(game)) == (None, (5, 6))
    assert [(len(player.deck), player.discard) for player in game.players] == [(31, ()), (30, ())]


@pytest.mark.rule("setup.mulligan")
def test_a_mulligan_shuffles_the_old_hand_back_in_before_the_new_one_is_drawn():
    redrawn = []
    for seed in range(10):
        game = kf.Game(OURS, THEIRS, seed=seed, first=0)
        old = set(game.players[0].hand)
        game.choose("mulligan")
        redrawn.append(len(old & set(game.players[0].hand)))
    assert 0 < max(redrawn) < 6


@pytest.mark.rule("chain.starting", "chain.purpose")
def test_starting_chains_shrink_the_opening_hand_and_one_is_shed():
    game = kf.Game(OURS, THEIRS, seed=1, first=0, chains=(4, 7))
    assert (hand_sizes(game), chains(game)) == ((6, 4), (3, 6))


@pytest.mark.rule("chain.starting")
def test_a_mulligan_under_chains_draws_one_fewer_than_that_hand_and_sheds_none():
    game = kf.Game(OURS, THEIRS, seed=1, first=0, chains=(4, 7))
    game.choose("mulligan", "mulligan")
    assert (hand_sizes(game), chains(game)) == ((5, 3), (3, 6))


@pytest.mark.rule("turn.first-turn")
def test_only_the_first_players_first_turn_is_limited_to_one_card():
    game = kf.Game(OURS, OURS, seed=1, first=0)
    game.choose("keep", "keep")
    left_after_one = []
    for _ in range(3):
        hand = game.players[game.active_player].hand
        card = max(hand, key=lambda card: titles(hand).count(card.title))
        game.choose_house(card.house)
        game.discard(card)
        left_after_one.append(f"discard {card.id}" in moves(game))
        game.end_turn()
    assert left_after_one == [False, True, True]


@pytest.mark.rule("deck.maverick-legacy")
def test_a_maverick_is_played_and_used_in_the_house_that_it_is_printed_in():
    maverick = kf.placed("Groke", house="Mars")
    game = kf.scenario([maverick], hand=[maverick], houses=["Brobnar", "Mars", "Dis"], step="house")
    game.choose_house("Mars")
    assert moves(game) == {"play groke", "discard groke", "reap groke", "end"}
    game.undo()
    game.choose_house("Brobnar")
    with refused(game, "house.active-only"):
        game.play("Groke")
    assert moves(game) == {"end"}


@pytest.mark.rule("deck.maverick-legacy")
def test_abilities_count_a_maverick_as_its_printed_house():
    game = kf.scenario(["Professor Sutterkin", kf.placed("Groke", house="Logos"), kf.placed("Hexpion", house="Dis")])
    game.reap("Professor Sutterkin")
    assert len(game.players[0].hand) == 2
