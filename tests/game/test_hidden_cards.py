"""Two real games that differ only in what you may not see must look the same to you, whatever you try."""

import pytest

import kf_widgets as kf
from tests.support import plain_deck, random_game, titles

SECRETS = ("Zorg", "Mindwarper", "Yxilx Dominator", "Mars First")


def game_hiding(hand, archives, deck, your_deck):
    position = kf.scenario(
        ["Groke", "Foozle"],
        ["Hexpion", "Umbra", kf.placed("Brain Eater", under=archives)],
        hand=["Pound"],
        deck=your_deck,
        opponent_hand=hand,
        opponent_archives=archives,
        opponent_deck=deck,
        houses=["Brobnar", "Dis", "Mars"],
        opponent_houses=["Logos", "Mars", "Shadows"],
    ).position()
    return kf.Game.from_position(position)


def twins():
    return (
        game_hiding(["Zorg", "Zorg"], ["Zorg"], ["Mindwarper", "Zorg"], ["Mars First", "Zorg"]),
        game_hiding(["Mindwarper", "Mars First"], ["Yxilx Dominator"], ["Groke", "Mindwarper"], ["Gub", "Pound"]),
    )


def looks(game):
    return repr(game), game.log, game.table(), game.frames(), repr(game.legal_moves()), repr(game.players)


def result(call, game, name):
    try:
        return repr(call(game.fork(), name))
    except kf.KeyForgeError as error:
        return type(error), str(error)


def test_the_text_the_log_and_the_table_do_not_depend_on_hidden_cards():
    one, other = twins()
    assert looks(one) == looks(other)
    for game in (one, other):
        game.fight("Groke", "Hexpion")
    assert looks(one) == looks(other)
    assert "A card goes to your opponent's archives." in [line.text for line in one.log]


@pytest.mark.parametrize(
    "call",
    [
        lambda game, name: game.find(name),
        lambda game, name: game.play(name),
        lambda game, name: game.reap(name),
        lambda game, name: game.why_not("play", name),
        lambda game, name: game.why_not("fight", "Groke", name),
        lambda game, name: game.fight("Groke", name),
        lambda game, name: game.play("Pound", name),
        lambda game, name: game.reap("Groke", name),
        lambda game, name: game.fight("Groke", "Hexpion", name),
    ],
)
def test_no_call_or_error_message_depends_on_hidden_cards(call):
    one, other = twins()
    for name in (*SECRETS, *range(1, 16), "Zorg#8"):
        assert result(call, one, name) == result(call, other, name)


def test_a_real_game_shows_the_active_players_hand_and_nothing_of_the_others_or_the_decks():
    game = kf.Game(plain_deck("Groke", "Umbra", "Knoxx"), plain_deck("Zorg", "Gub", "Hexpion"), seed=1, first=0)
    game.choose("keep", "mulligan")
    shown = f"{game!r} {game.log!r} {game.table()!r}"
    assert all(title in shown for title in titles(game.players[0].hand))
    assert not any(title in shown for title in ("Zorg", "Gub", "Hexpion"))
    assert {card for side in game.table().sides for card in side.deck} == {None}


def test_no_log_line_of_a_random_game_points_at_a_card_that_the_other_player_drew():
    *_, game = random_game(seed=1, most_decisions=150)
    for viewer in (0, 1):
        draws = [line for line in game.log_for(viewer) if line.kind == "drew"]
        assert {line.player for line in draws if line.handles} == {viewer}


def test_a_scenario_shows_both_hands_on_purpose():
    assert "Zorg" in repr(kf.scenario(opponent_hand=["Zorg"]))
