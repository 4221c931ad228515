import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kf_widgets as kf
from kf_widgets import made_up, placed
from kf_widgets.cards.sets import houses
from tests.support import census, check_invariants, moves, titles

SIDES = [("", 0), ("opponent_", 1)]


@pytest.mark.parametrize(("prefix", "seat"), SIDES)
@pytest.mark.parametrize("pile", ["hand", "deck", "discard", "archives", "purged", "artifacts"])
def test_each_pile_holds_the_cards_given_in_their_order(pile, prefix, seat):
    game = kf.scenario(**{prefix + pile: ["World Tree", "Gorm of Omm"]})
    assert titles(getattr(game.players[seat], pile)) == ["World Tree", "Gorm of Omm"]
    assert "World Tree" not in titles(getattr(game.players[1 - seat], pile))


@pytest.mark.parametrize(("prefix", "seat"), SIDES)
@pytest.mark.parametrize("number", ["aember", "keys", "chains"])
def test_each_number_goes_to_its_player(number, prefix, seat):
    players = kf.scenario(**{prefix + number: 2}).players
    assert (getattr(players[seat], number), getattr(players[1 - seat], number)) == (2, 0)


def test_cards_in_play_are_sorted_into_battleline_and_artifacts():
    you = kf.scenario(["Umbra", "World Tree", "Groke"]).players[0]
    assert (titles(you.battleline), titles(you.artifacts)) == (["Umbra", "Groke"], ["World Tree"])


def test_a_placed_card_carries_its_tokens_upgrades_house_and_owner():
    tokens = {"damage": 1, "aember": 2, "power_counters": 3, "doom": 1, "exhausted": True, "stunned": True}
    entry = placed("Groke", **tokens, upgrades="Blood of Titans", under=["Zorg"], house="Dis", owner="opponent")
    (card,) = kf.scenario([entry]).players[0].battleline
    assert {name: getattr(card, name) for name in tokens} == tokens
    assert (card.power, card.house, card.owner, card.controller) == (13, "dis", 1, 0)
    assert (titles(card.upgrades), titles(card.under)) == (["Blood of Titans"], ["Zorg"])


def test_exhausted_stunned_and_placed_can_be_nested():
    card = kf.scenario([kf.exhausted(kf.stunned(placed("Groke", damage=2)))]).find("Groke")
    assert (card.exhausted, card.stunned, card.damage) == (True, True, 2)


@pytest.mark.parametrize("keywords", [["taunt", "hazardous 2"], "Taunt, hazardous2, ", ("hazardous 2", "prowokacja")])
def test_a_made_up_creature_has_the_power_armor_and_keywords_given(keywords):
    game = kf.scenario(["Zorg"], [made_up(9, 1, keywords, title="Wall")])
    wall = game.find("wall")
    assert (wall.power, wall.armor, dict(wall.keywords)) == (9, 1, {"hazardous": 2, "taunt": 1})


def test_made_up_creatures_belong_to_the_active_house_and_can_be_played():
    game = kf.scenario([made_up(3, title="Old")], hand=[made_up(2, title="New")], house="Mars")
    game.reap("Old")
    game.play("New", flank="left")
    assert titles(game.players[0].battleline) == ["New", "Old"]


def test_with_nothing_said_it_is_your_step_three_with_cards_to_draw():
    game = kf.scenario()
    assert (game.active_player, game.step, moves(game), game.log) == (0, "main", {"end"}, ())
    game.end_turn()
    assert len(game.players[0].hand) == 6


@pytest.mark.parametrize(
    ("words", "house"),
    [
        ({"you": ["Umbra", "Groke"]}, "shadows"),
        ({"you": ["Umbra"], "hand": ["Zorg", "Groke"]}, "mars"),
        ({"you": ["Umbra"], "house": "Logos"}, "logos"),
        ({"you": ["Umbra"], "opponent": ["Knoxx"], "active": "opponent"}, "untamed"),
    ],
)
def test_the_active_house_is_the_one_named_or_that_of_the_first_card_in_hand_or_in_play(words, house):
    game = kf.scenario(**words)
    assert game.house == house
    assert house in game.players[game.active_player].houses


def test_houses_are_those_named_then_those_of_the_cards():
    assert kf.scenario(["Knoxx", "Zorg"], houses="Sanctum").players[0].houses == ("sanctum", "untamed", "mars")


@pytest.mark.parametrize(("step", "now", "keys"), [("forge", "house", 1), ("house", "house", 0), ("main", "main", 0)])
def test_a_scenario_starts_at_the_step_named(step, now, keys):
    game = kf.scenario(aember=6, step=step)
    assert (game.step, game.players[0].keys, game.can_undo) == (now, keys, False)


@pytest.mark.parametrize("step", ["forge", "house", "main"])
def test_three_keys_are_a_finished_game_at_any_step(step):
    game = kf.scenario(keys=3, aember=6, step=step)
    assert (game.winner, game.players[0].keys) == (0, 3)


def test_a_creature_placed_with_lethal_damage_is_destroyed_at_once():
    you = kf.scenario([placed("Dust Imp", damage=2)]).players[0]
    assert (titles(you.discard), you.aember) == (["Dust Imp"], 2)


def test_a_lone_card_or_any_sequence_stands_for_a_list():
    positions = [kf.scenario(you).position() for you in ("Groke", ("Groke",), iter(["Groke"]), kf.card("Groke"))]
    assert positions == [kf.scenario(["Groke"]).position()] * 4


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: kf.scenario(oponent=["Groke"]), "no “oponent” here. The names are: opponent,"),
        (lambda: kf.scenario(amber=3), "The names are: aember"),
        (lambda: kf.scenario(hand=["Groke", "Ombra"]), r"hand\[1\].*Did you mean.*Umbra"),
        (lambda: kf.scenario(["Pound"]), "Pound can't be here"),
        (lambda: kf.scenario([placed("Groke", upgrades=["Umbra"])]), "Umbra can't be here"),
        (lambda: kf.scenario(hand=[kf.stunned("Groke")]), "only for a creature in play"),
        (lambda: kf.scenario([placed("Groke", damage=-1)]), "damage: this must be a whole number"),
        (lambda: kf.scenario([placed("Groke", owner="me")]), "owner"),
        (lambda: kf.scenario(opponent_keys=4), "^opponent_keys: .* 0 to 3"),
        (lambda: kf.scenario(hand=5), "hand: this must be a list"),
        (lambda: kf.scenario(hand=["Groke"] * 5000), "more than 1000"),
        (lambda: kf.scenario(step="draw"), '"forge", "house" or "main"'),
        (lambda: kf.scenario(step="house", house="Mars"), "no house is active before step 3"),
        (lambda: kf.scenario(houses=["Mars", "Mars", "Dis"]), "three different houses"),
        (lambda: kf.scenario(active="me"), "active"),
        (lambda: kf.scenario(first_turn="yes"), "True or False"),
        (lambda: kf.scenario([made_up(0)]), "power"),
        (lambda: made_up(3, keywords="flying"), "not a keyword.*assault 2"),
        (lambda: made_up(3, keywords="assault"), "assault 2"),
        (lambda: made_up(3, keywords=3), "keywords: this must be a list"),
    ],
)
def test_a_slip_is_named_with_its_place_and_the_way_out(make, message):
    with pytest.raises(kf.KeyForgeError, match=message):
        make()


PLAUSIBLE = ["Groke", "Pound", "World Tree", "Blood of Titans", "Mars", "you", "opponent", "forge", "made-up", "taunt"]
ANYTHING = st.recursive(
    st.sampled_from([*PLAUSIBLE, None, True, -1, 0, 1, 3, 2.5, float("nan"), 10**30, "", b"x", frozenset(), object()]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["card", "printed", "house"]), inner),
    max_leaves=4,
)


def words(*names):
    return st.dictionaries(st.sampled_from(names), ANYTHING, max_size=2)


def test_a_token_creature_named_in_play_is_a_plain_card_face_down():
    game = kf.scenario([placed("Grunt", damage=1), "Grunt", placed("Prospector", owner="opponent")])
    you, opponent = game.players
    assert [(each.title, each.form, each.damage) for each in you.battleline] == [
        ("Grunt", "token", 1),
        ("Grunt", "token", 0),
        ("Prospector", "token", 0),
    ]
    assert (you.token, opponent.token, game.house) == ("grunt", "prospector", "mars")
    assert eval(game.as_scenario(), {"kf": kf}).position() == game.position()


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ({"hand": ["Grunt"]}, "Grunt is a token creature.*among a scenario's creatures in play"),
        ({"you": ["Overreach"]}, "Overreach is a prophecy.*“prophecies”"),
        ({"discard": ["Rage"]}, "Rage is an Archon power.*“archon_power”"),
        ({"you": ["Grunt", "Prospector"]}, "only one kind of token creature, and this one's is Grunt"),
        ({"you": [{"card": "Punch", "token": True}]}, "owner has no token creature"),
        ({"token": "Troll"}, "Troll is not a token creature"),
    ],
)
def test_a_reference_card_out_of_place_is_refused_with_the_way_out(words, said):
    with pytest.raises(kf.KeyForgeError, match=said):
        kf.scenario(**words)


@pytest.mark.parametrize("house", houses())
def test_every_house_has_plain_cards_to_draw(house):
    deck = kf.scenario(house=house).position()["players"][0]["deck"]
    assert (len(deck), [kf.card(each).house for each in deck].count(house)) == (12, 4)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(
    words("opponent", "house", "step", "active", "first_turn", "seed", "hand", "deck", "keys", "houses", "artifacts"),
    words("card", "damage", "stunned", "upgrades", "under", "house", "owner"),
    words("power", "armor", "keywords", "title", "house", "traits"),
)
def test_any_words_give_a_sound_game_or_a_keyforge_error(of_scenario, of_placed, of_made_up):
    for make in (
        lambda: kf.scenario(**of_scenario),
        lambda: kf.scenario([placed(**{"card": "Groke"} | of_placed)]),
        lambda: kf.scenario([made_up(**{"power": 3} | of_made_up)]),
    ):
        game = None
        with contextlib.suppress(kf.KeyForgeError):
            game = make()
        if game:
            check_invariants(game, census(game), thorough=False)
            assert kf.Game.from_position(game.position()).position() == game.position()
