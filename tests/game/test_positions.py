import copy
import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kf_widgets as kf
from kf_widgets import made_up, placed
from tests.support import census, check_invariants, decide, moves, offered, plain_deck, pools

PLAYERS = [{"houses": ["brobnar", "logos", "sanctum"]}, {"houses": ["dis", "mars", "shadows"]}]


def reloaded(game):
    return kf.Game.from_position(json.loads(json.dumps(game.position())))


def crowded():
    you = [
        placed("Groke", damage=1, aember=1, upgrades=["Blood of Titans", placed("Protect the Weak", owner="opponent")]),
        placed("Brammo", under=["Zorg"]),
        placed("Umbra", owner="opponent", house="Brobnar", stunned=True),
        "Gauntlet of Command",
    ]
    opponent = ["Culf the Quiet", made_up(9, 2, ["hazardous 1"], title="Wall", traits=["beast"]), "Hexpion"]
    piles = {"deck": ["Gub", "Pound"], "discard": ["Knoxx"], "archives": ["Labwork"], "purged": ["Tremor"]}
    game = kf.scenario(you, opponent, hand=["Ganger Chieftain", "Pound"], opponent_deck=["Gub"], chains=2, **piles)
    game.play("Pound", "Wall")
    game.fight("Brammo", "Culf the Quiet")
    return game


def in_mid_choice():
    game = crowded()
    game.play("Ganger Chieftain", "Groke", flank="left")
    return game


def in_setup():
    game = kf.Game(plain_deck(), plain_deck(), seed=4, chains=(0, 3))
    game.choose("mulligan")
    return game


def finished():
    return kf.scenario(["Groke"], keys=2, aember=6, step="forge")


GAMES = (crowded, in_mid_choice, in_setup, finished)


@pytest.mark.parametrize("make", GAMES)
def test_a_position_survives_json_and_goes_on_as_its_game_does(make):
    game = make()
    loaded = reloaded(game)
    dice, same_dice = random.Random(1), random.Random(1)
    for _ in range(30):
        assert loaded.position() == game.position()
        if game.winner is None:
            decide(game, dice)
            decide(loaded, same_dice)


def test_a_position_in_mid_choice_reopens_the_question_and_has_nothing_to_undo():
    game = in_mid_choice()
    loaded = reloaded(game)
    assert (loaded.choice.prompt, offered(loaded), loaded.can_undo) == (game.choice.prompt, offered(game), False)


def test_a_position_remembers_spent_elusive_and_used_armor():
    game = reloaded(crowded())
    assert game.find("Wall").armor_left == 0
    game.fight("Groke", "Culf the Quiet")
    assert game.find("Culf the Quiet").zone == "discard"


@pytest.mark.parametrize(
    ("words", "plays"),
    [({"hand": ["Pound", "Groke"], "first_turn": True}, 1), ({"hand": ["Pound"] * 7}, 6)],
    ids=["first turn", "rule of six"],
)
def test_a_position_remembers_what_was_played_this_turn(words, plays):
    game = kf.scenario(**words)
    for _ in range(plays):
        game.play("Pound")
    assert not any(move.startswith("play") for move in moves(reloaded(game)))


def test_a_position_shares_nothing_with_its_game():
    position = crowded().position()
    untouched = copy.deepcopy(position)
    game = kf.Game.from_position(position)
    assert position == untouched
    for each in (position, game.position()):
        each["players"][0]["hand"].clear()
    assert game.position() == untouched


def test_a_written_position_needs_only_the_houses_and_can_be_edited():
    game = kf.Game.from_position({"players": PLAYERS})
    assert (game.active_player, game.step, game.position()["version"]) == (0, "house", 2)
    game.players[0].aember = 4
    assert pools(game) == (4, 0)


def test_power_and_armor_in_a_position_are_only_for_the_reader():
    players = [PLAYERS[0] | {"battleline": [{"card": "groke", "power": 99, "armor": 9}]}, PLAYERS[1]]
    groke = kf.Game.from_position({"players": players}).find("Groke")
    assert (groke.power, groke.armor) == (5, 0)


def test_a_change_beside_an_open_question_is_refused_rather_than_dropped():
    position = in_mid_choice().position()
    position["players"][0]["aember"] = 9
    with pytest.raises(kf.KeyForgeError, match=r"position\.players: a question is open"):
        kf.Game.from_position(position)


def test_no_move_is_under_way_in_a_game_that_is_already_won():
    pending = in_setup().position()["pending"]
    pending["start"]["players"][1]["keys"] = 3
    with pytest.raises(kf.KeyForgeError, match="three keys"):
        kf.Game.from_position({"pending": pending})


@pytest.mark.parametrize(
    ("table", "player", "message"),
    [
        ({"version": 3}, {}, "newer kf_widgets"),
        ({"players": PLAYERS[:1]}, {}, "exactly two players"),
        ({"stepp": "main"}, {}, "no “stepp” here"),
        ({"step": "draw"}, {}, r"position\.step"),
        ({"step": "setup"}, {}, "before setup"),
        ({"winner": 0}, {}, "three keys"),
        ({"chance": "xyz"}, {}, r"position\.chance"),
        ({"lasting": [{"ability": "groke/7"}]}, {}, r"lasting\[0\]\.ability"),
        ({}, {"houses": ["dis"]}, "three different houses"),
        ({}, {"chains": 25}, r"players\[0\]\.chains: .* 0 to 24"),
        ({}, {"hand": ["grooke"]}, r"players\[0\]\.hand\[0\]: .*Did you mean"),
        ({}, {"hand": [{"card": "groke", "owner": 1}]}, "doesn't own it"),
        ({}, {"artifacts": ["groke"]}, "its type is creature"),
        ({}, {"deck": ["groke"] * 1001}, "more than 1000"),
        ({}, {"deck": ["groke"] * 600, "hand": ["groke"] * 600}, "more than 1000"),
    ],
)
def test_a_faulty_position_is_refused_with_the_place_and_the_cause(table, player, message):
    with pytest.raises(kf.KeyForgeError, match=message):
        kf.Game.from_position({"players": [PLAYERS[0] | player, PLAYERS[1]]} | table)


def places(value):
    """Every (list or dictionary, index or key) inside a position. The ends of a deck stand for all of it."""
    keys = list(value) if isinstance(value, dict) else range(len(value))[:3] if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


SOUND = [make().position() for make in GAMES]
# With the move under way alone, damage to it isn't caught merely by comparing it with the rest.
SOUND += [{"pending": position["pending"]} for position in SOUND if "pending" in position]
ODD = [None, True, False, -1, 0, 1, 2, 3, 24, 2.5, 10**9, 10**30, float("inf"), "", [], {}, [[]], [None], {"a": 1}]
ODD += ["setup", "forge", "house", "main", "over", "mars", "made-up", "pound", "0.battleline.0", "settle", "open"]


def damaged(dice):
    position = copy.deepcopy(dice.choice(SOUND))
    for _ in range(dice.choice((1, 1, 2, 3))):
        everywhere = list(places(position)) or [(position, "players")]
        (holder, key), (source, source_key) = dice.choices(everywhere, k=2)
        harm = dice.choice(("drop", "replace", "replace", "copy", "add"))
        if harm == "drop" and position:
            del holder[key]
        elif harm in ("copy", "add") and position:
            key = source_key if harm == "add" and isinstance(holder, dict) else key
            holder[key] = copy.deepcopy(source[source_key])
        else:
            holder[key] = copy.deepcopy(dice.choice(ODD))
    return position


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(st.integers(0, 2**32).map(lambda seed: damaged(random.Random(seed))))
def test_a_damaged_position_is_refused_cleanly_or_can_be_played(position):
    try:
        game = kf.Game.from_position(position)
    except kf.KeyForgeError:
        return
    cards, dice = census(game), random.Random(0)
    assert reloaded(game).position() == game.position()
    for _ in range(6):
        check_invariants(game, cards, thorough=False)
        if game.winner is None:
            decide(game, dice)
    assert repr(game)
    assert all(line.text for line in game.log)


def test_a_lasting_effect_survives_a_position_while_its_card_lies_face_down_as_a_token_creature():
    fogbank, reverse_time = (kf.placed(card, house="saurian") for card in ("Fogbank", "Reverse Time"))
    game = kf.scenario(hand=[fogbank, reverse_time, "Arm the Plebeians"], token="Grunt", deck=["Troll"])
    for card in ("Fogbank", "Reverse Time", "Arm the Plebeians"):
        game.play(card)
    assert game.find("Grunt").really.id == "fogbank"
    assert kf.Game.from_position(game.position()).position() == game.position()
