"""Looking, searching, drawing, the archives and cards under others, and who sees what of them."""

import pytest

import kf_widgets as kf
from kf_widgets.bots.redealing import redealt
from kf_widgets.engine.visibility import as_seen, seen_cards
from tests.rules.later.tables import lines, restored
from tests.support import offered, pile, pools


def seen(game, seat):
    return {card.id for card in seen_cards(game.moment.state, seat, game.moment.question)}


def told(game, seat):
    """The cards that the log of the latest move names to the player."""
    return {card.id for event in game.moment.story for card in as_seen(event, seat).cards}


def at_home(card, house):
    return {"card": card, "house": house}


@pytest.mark.rule("zone.look")
def test_only_the_player_who_looks_sees_the_cards_and_the_rest_stay_in_place():
    game = kf.scenario(hand=["Drawn Down"], opponent_deck=["Troll", "Krump", "Groke", "Valdr"])
    game.play("Drawn Down")
    game.choose("Krump")
    game = restored(game)
    assert {"troll", "groke"} <= seen(game, 0) - seen(game, 1)
    assert "valdr" not in seen(game, 0)
    game.choose("Troll")
    assert pile(game, "deck", 1) == ["Groke", "Valdr", "Troll"]
    assert told(game, 1) == {"drawn-down", "krump"}
    assert "groke" not in seen(game, 0)


def test_a_bot_imagines_the_cards_that_it_is_looking_at_where_they_are():
    game = kf.scenario(hand=["Lay of the Land"], deck=["Troll", "Krump", "Groke", "Valdr", "Urchin", "Umbra"])
    game.play("Lay of the Land")
    decks = [redealt(game.moment, 0, seed).state.sides[0].deck for seed in range(8)]
    assert {tuple(card.id for card in deck[:3]) for deck in decks} == {("troll", "krump", "groke")}
    assert len(set(decks)) > 1


@pytest.mark.rule("ability.search")
def test_a_search_for_any_card_shows_the_opponent_nothing():
    game = kf.scenario(["Orb of Wonder"], deck=["Troll", "Krump"])
    game.action("Orb of Wonder")
    game.choose("Krump")
    assert (pile(game, "hand"), told(game, 1)) == (["Krump"], {"orb-of-wonder"})


@pytest.mark.rule("ability.search")
def test_the_deck_is_shuffled_before_what_was_found_goes_on_top():
    game = kf.scenario(
        hand=[at_home("Digging Up the Monster", "dis")], deck=[*["Troll"] * 20, "Deusillus"], house="dis"
    )
    game.play("Digging Up the Monster")
    game.choose("Deusillus")
    assert (pile(game, "deck")[0], "deusillus" in told(game, 1)) == ("Deusillus", True)


def test_a_revealed_top_card_is_seen_by_both_players_and_so_is_each_card_drawn():
    game = kf.scenario(["Near-Future Lens"], hand=["Urchin"] * 4, deck=["Troll", "Krump", "Groke", "Valdr"])
    assert ("troll" in seen(game, 1), "krump" in seen(game, 0)) == (True, False)
    assert {redealt(game.moment, 1, seed).state.sides[0].deck[0].id for seed in range(8)} == {"troll"}
    game.end_turn()
    assert {"troll", "krump"} <= told(game, 1)


@pytest.mark.parametrize(("held", "stolen"), [(4, 2), (5, 0)])
def test_luis_compere_counts_the_cards_of_the_draw_step(held, stolen):
    game = kf.scenario([], ["Luis Compere"], hand=["Troll"] * held, deck=["Krump"] * 3, aember=3)
    game.end_turn()
    assert pools(game) == (3 - stolen, stolen)


@pytest.mark.rule("zone.graft")
def test_a_grafted_creature_leaves_play_lies_face_up_and_is_discarded_with_its_holder():
    troll = kf.placed("Troll", aember=2, upgrades=["Blood of Titans"])
    game = kf.scenario([], [troll], hand=[at_home("Antanagoge", "brobnar"), "Coward's End"], house="brobnar")
    game.play("Antanagoge")
    assert offered(game) == ["Troll", "Skip it"]
    game.choose("Troll")
    game = restored(game)
    assert (pools(game), pile(game, "discard", 1), "troll" in seen(game, 1)) == ((2, 0), ["Blood of Titans"], True)
    game.play("Coward's End")
    assert (pile(game, "discard", 1), game.moment.state.face_up) == (["Troll", "Blood of Titans"], frozenset())


def test_a_position_says_only_where_a_card_lies_otherwise_than_its_holder_would_lay_it():
    game = restored(kf.scenario([kf.placed("Cauldron", under=["Troll", {"card": "Krump", "face_up": False}])]))
    assert game.position()["players"][0]["artifacts"][0]["under"] == ["troll", {"card": "krump", "face_up": False}]
    assert ("troll" in seen(game, 1), "krump" in seen(game, 1)) == (True, False)
    with pytest.raises(kf.KeyForgeError, match="face_up"):
        kf.scenario(hand=[{"card": "Troll", "face_up": True}])


def test_a_ward_keeps_a_creature_from_going_under_a_card():
    game = kf.scenario([], [kf.placed("Troll", warded=True), "Krump"], hand=["Plan 10"])
    game.play("Plan 10")
    assert lines(game) == [[], ["Troll"]]


@pytest.mark.rule("play.enters-play-text")
def test_a_creature_comes_from_under_a_card_as_its_text_says():
    game = kf.scenario([kf.placed("Hydrogan", under=["Zorg"])])
    game.reap("Hydrogan")
    game.choose("left")
    assert game.find("Zorg").stunned


def test_memolith_with_nothing_grafted_must_graft():
    game = kf.scenario([at_home("Memolith", "brobnar")], hand=["Punch"], house="brobnar")
    game.action("Memolith")
    assert (game.find("Punch").zone, game.choice) == ("under", None)


@pytest.mark.rule("play.restrictions")
def test_lateral_shift_may_pick_a_card_that_then_stays_in_the_hand():
    game = kf.scenario(hand=[at_home("Lateral Shift", "dis")], opponent_hand=["Swindle", "Troll"], house="dis")
    game.play("Lateral Shift")
    game.choose("Swindle")
    assert pile(game, "hand", 1) == ["Swindle", "Troll"]


def test_the_archivist_is_archived_face_up_and_lets_you_take_part_of_your_archives():
    game = kf.scenario(hand=["Labwork", "The Archivist"], archives=["Troll"], deck=[])
    game.play("Labwork")
    game = restored(game)
    assert ("the-archivist" in seen(game, 1), "troll" in seen(game, 1)) == (True, False)
    game = kf.Game.from_position(game.position() | {"step": "house", "house": None})
    game.choose_house("logos")
    game.choose("yes")
    game.choose("no")
    assert (pile(game, "hand"), pile(game, "archives")) == (["Troll"], ["The Archivist"])


def test_memrox_keeps_only_the_opponents_cards_in_the_archives():
    position = kf.scenario(["Memrox the Red"], archives=["Troll", {"card": "Krump", "owner": 1}]).position()
    game = kf.Game.from_position(position | {"step": "house", "house": None})
    game.choose_house("mars")
    game.choose("yes")
    assert (pile(game, "hand"), pile(game, "archives")) == (["Troll"], ["Krump"])


@pytest.mark.rule("zone.swap")
def test_a_swapped_card_takes_the_others_place_and_is_not_discarded():
    game = kf.scenario(
        ["Scrapscrounger"], hand=["Ornar Skullface"], discard=["Troll", "Cannon", "Krump"], house="ekwidon"
    )
    game.reap("Scrapscrounger")
    assert (pile(game, "discard"), game.find("Scrapscrounger").damage) == (["Troll", "Ornar Skullface", "Krump"], 0)


def test_a_card_that_has_left_the_purged_pile_no_longer_returns_with_general_sherman():
    bin_ = at_home("Universal Recycle Bin", "unfathomable")
    hand = ["General Sherman", at_home("Coward's End", "unfathomable")]
    game = kf.scenario(["Troll", bin_], ["Krump"], hand=hand, house="unfathomable")
    game.play("General Sherman")
    game.choose("left")
    game.action("Universal Recycle Bin")
    game = restored(game)
    game.play("Coward's End")
    assert (lines(game), pile(game, "archives")) == ([[], ["Krump"]], ["Troll"])
