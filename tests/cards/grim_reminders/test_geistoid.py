"""Geistoid in Grim Reminders: rulings and rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.rules.later.tables import lines
from tests.support import offered, pile, pools


def test_cursed_tomb_is_purged_with_the_last_creature():
    game = kf.scenario(["Cursed Tomb"], ["Urchin"], hand=["Punch"])
    game.play("Punch")
    assert (pile(game, "purged"), pile(game, "purged", 1)) == (["Cursed Tomb"], ["Urchin"])


@pytest.mark.parametrize(
    ("clocks", "held", "kept"), [([], 3, [3]), (["Chronometer"], 0, [0, 0]), (["Chronometer"], 3, [3, 0])]
)
def test_synchronizer_only_moves_its_counters(clocks, held, kept):
    game = kf.scenario([*clocks, kf.placed("Synchronizer", time=held)])
    game.action("Synchronizer")
    assert [game.find(card).count("time") for card in (*clocks, "Synchronizer")] == kept


def test_well_of_memory_must_return_a_card_for_each_one_purged():
    game = kf.scenario(hand=["Well of Memory", "Punch"], discard=["Troll"])
    game.play("Well of Memory", "Punch")
    assert (pile(game, "hand"), pile(game, "purged")) == (["Troll"], ["Punch"])


@pytest.mark.parametrize(("counters", "purged", "active"), [(11, ["Ancestral Timekeeper"], 0), (10, [], 1)])
def test_ancestral_timekeeper_gives_another_turn_at_twelve(counters, purged, active):
    game = kf.scenario([placed("Ancestral Timekeeper", time=counters)])
    game.end_turn()
    assert (pile(game, "purged"), game.active_player) == (purged, active)


def test_call_of_need_discards_any_card_of_the_deck():
    game = kf.scenario(hand=["Call of Need"], deck=["Groke", "Umbra", "Troll"])
    game.play("Call of Need", "Umbra")
    assert (pile(game, "discard"), sorted(pile(game, "deck"))) == (["Call of Need", "Umbra"], ["Groke", "Troll"])


def test_chronometer_strikes_at_six_and_may_purge_itself():
    game = kf.scenario([placed("Chronometer", time=5)], opponent_discard=["Troll"])
    game.end_turn()
    assert sorted(offered(game)) == ["Chronometer", "Troll"]
    game.choose("Troll")
    assert (pile(game, "discard"), pile(game, "purged", 1)) == (["Chronometer"], ["Troll"])


@pytest.mark.parametrize(("left", "discarded"), [(8, 10), (2, 9)])
def test_dark_memento_discards_until_you_are_haunted_or_the_deck_is_empty(left, discarded):
    game = kf.scenario(["Dark Memento"], discard=["Punch"] * 7, deck=["Groke"] * left, step="forge")
    assert len(game.players[0].discard) == discarded


def test_a_scrapped_dark_memento_goes_on_until_the_player_picked_is_haunted():
    game = kf.scenario(hand=["Dark Memento"], opponent_discard=["Punch"] * 8)
    game.discard("Dark Memento", "opponent", "you", "opponent")
    assert ([len(each.discard) for each in game.players], game.choice) == ([2, 10], None)


def test_a_scrapped_echofly_archives_the_topmost_action():
    game = kf.scenario(hand=["Echofly"], discard=["Groke", "Punch", "Anger"])
    game.discard("Echofly")
    assert pile(game, "archives") == ["Punch"]


@pytest.mark.parametrize(("purged", "power", "elusive"), [(4, 9, False), (3, 3, True)])
def test_junkyard_cemetery_counts_purged_cards_toward_a_playmates_haunting(purged, power, elusive):
    game = kf.scenario(["Junkyard Cemetery", "Protective Playmate"], discard=["Punch"] * 6, purged=["Anger"] * purged)
    playmate = game.find("Protective Playmate")
    assert (playmate.power, "elusive" in dict(playmate.keywords)) == (power, elusive)


def test_miss_chievous_plays_the_topmost_creature():
    game = kf.scenario(["Miss Chievous"], discard=["Punch", "Troll", "Groke"])
    game.reap("Miss Chievous", "right")
    assert lines(game)[0] == ["Miss Chievous", "Troll"]


def test_replicative_growth_lets_a_reap_bring_home_one_aember():
    game = kf.scenario([placed("Boiler", aember=2)], hand=["Replicative Growth"])
    game.play("Replicative Growth")
    before = pools(game)[0]
    game.reap("Boiler")
    assert (pools(game)[0] - before, game.find("Boiler").aember) == (2, 1)


def test_return_to_rubble_wipes_the_table_for_ten_cards():
    game = kf.scenario(["Troll"], ["Groke"], hand=["Return to Rubble"], discard=["Punch"] * 10, deck=[])
    game.play("Return to Rubble")
    assert (lines(game), pile(game, "deck")) == ([[], []], ["Punch"] * 10)


def test_scooboo_offers_nothing_on_the_other_players_turn():
    game = kf.scenario(hand=["Belligerent Guard"], opponent_discard=["Scooboo"])
    game.play("Belligerent Guard")
    assert (game.choice, len(game.players[1].hand), pile(game, "discard", 1)) == (None, 1, ["Scooboo"])


def test_soul_vial_archives_a_creature_that_dies_with_aember():
    game = kf.scenario([placed("Umbra", aember=1), "Soul Vial"], hand=["Punch"])
    game.play("Punch")
    assert (pile(game, "archives"), pools(game)[1]) == (["Umbra"], 1)


def test_varad_captures_and_grows_after_another_geistoid_fights():
    game = kf.scenario(["Snippy", "Varad the Indulgent"], ["Troll"], opponent_aember=2)
    game.fight("Snippy", "Troll")
    assert (game.find("Varad the Indulgent").power, pools(game)) == (5, (0, 1))


def test_dark_memento_leaves_a_haunted_player_alone():
    game = kf.scenario(["Dark Memento"], discard=["Punch"] * 10, step="forge")
    assert len(game.players[0].discard) == 10


@pytest.mark.rule("errata.well-of-memory")
def test_well_of_memory_is_a_location():
    assert set(kf.scenario(["Well of Memory"]).find("Well of Memory").printed.traits) == {"location"}


@pytest.mark.parametrize(("victim", "title"), [("Gigantor", "Gigantor"), ({"card": "Troll", "token": True}, "Troll")])
def test_spontaneous_awakening_plays_the_cards_that_the_creature_was_made_of(victim, title):
    haunted = {"opponent_discard": ["Punch"] * 10, "opponent_token": "Wrecker"}
    game = kf.scenario([], [victim], hand=["Spontaneous Awakening"], **haunted)
    game.play("Spontaneous Awakening")
    assert (pile(game, "battleline"), pile(game, "discard", 1)) == ([title], ["Punch"] * 10)
    assert game.find("Spontaneous Awakening").zone == "upgrades"
