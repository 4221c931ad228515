from fractions import Fraction

import pytest

import kf_widgets as kf
from kf_widgets.widgets.lab.outcomes_view import OutcomesPage
from tests.support import plain_deck, pools, refused, titles


def test_each_target_is_a_result_told_as_differences_and_the_game_is_untouched():
    game = kf.scenario(hand=["Pound"], opponent=["Umbra", "Groke"])
    before = game.moment
    first, second = game.outcomes("play", "Pound")
    assert (first.routes[0].choices, second.routes[0].choices) == (("Umbra",), ("Groke",))
    assert {"Umbra: to the opponent's discard pile", "Groke: damage 0 → 1"} < set(first.changes)
    assert {"Umbra: damage 0 → 1", "Groke: damage 0 → 2"} < set(second.changes)
    assert game.moment is before


def test_equal_results_are_merged_and_keep_each_route():
    (only,) = kf.scenario(hand=["Tremor"], opponent=["Umbra", "Groke"]).outcomes("play", "Tremor")
    assert [route.choices for route in only.routes] == [("Umbra",), ("Groke",)]


def test_orders_of_abilities_are_explored():
    game = kf.scenario(hand=["Interdimensional Graft"], opponent=["Forgemaster Og"], opponent_aember=10)
    game.play("Interdimensional Graft")
    assert {pools(outcome.game()) for outcome in game.outcomes("end")} == {(1, 0), (5, 0)}


def test_chance_has_odds_and_going_on_gives_that_very_result():
    game = kf.scenario(hand=["Mind Barb"], opponent_hand=["Umbra", "Gub", "Umbra"])
    results = {titles(each.game().players[1].discard)[0]: each.odds for each in game.outcomes("play", "Mind Barb")}
    assert results == {"Umbra": Fraction(2, 3), "Gub": Fraction(1, 3)}


def test_a_game_that_goes_on_from_a_result_can_be_undone_and_saved():
    game = kf.scenario(hand=["Mind Barb"], opponent_hand=["Umbra", "Gub"])
    going_on = game.outcomes("play", "Mind Barb")[1].game()
    assert kf.load(going_on.code(history=True)).position() == going_on.position()
    going_on.undo()
    assert going_on.position() == game.position()


def test_the_open_question_has_outcomes_too():
    game = kf.scenario(you=["Groke"], opponent=["Umbra", "Gub"])
    game.fight("Groke")
    assert [titles(each.game().players[1].battleline) for each in game.outcomes()] == [["Gub"], ["Umbra"]]


def test_a_huge_tree_stops_at_the_limit_with_progress_and_says_so():
    game = kf.scenario(hand=["Sack of Coins"], aember=9, opponent=["Groke", "Foozle", "Zorg", "Troll", "Krump"])
    told = []
    found = game.outcomes("play", "Sack of Coins", limit=260, progress=lambda paths, _: told.append(paths))
    assert (found.complete, found.paths, told) == (False, 260, [250])
    assert "Incomplete: the search stopped after 260 paths" in repr(found)


def test_a_long_search_tells_its_progress_unasked(capsys):
    game = kf.scenario(hand=["Sack of Coins"], aember=11, opponent=["Groke", "Foozle", "Zorg", "Troll", "Krump"])
    game.outcomes("play", "Sack of Coins", limit=1000)
    assert "1000 paths followed" in capsys.readouterr().out


def test_a_forbidden_move_is_refused():
    game = kf.scenario(you=["Groke"], house="dis")
    with refused(game, "house.active-only"):
        game.outcomes("reap", "Groke")


def test_the_answer_names_an_erratum_an_inferred_rule_and_a_shuffle():
    game = kf.scenario(hand=["Bait and Switch"], opponent_aember=9)
    assert "[errata.bait-and-switch]" in repr(game.outcomes("play", "Bait and Switch"))
    assert "(inferred)" in repr(kf.scenario(deck=[]).outcomes("end"))
    assert "shuffled" in repr(kf.scenario(deck=[], discard=["Groke", "Umbra"]).outcomes("end"))


def test_in_a_real_game_the_differences_do_not_name_the_cards_to_be_drawn():
    game = kf.Game(plain_deck(), plain_deck(), seed=1, first=0)
    game.choose("mulligan", "keep")
    game.do(game.legal_moves()[0])
    game.do(next(move for move in game.legal_moves() if move.kind == "discard"))
    assert game.outcomes("end")[0].changes == ["It is your opponent's turn", "1 card: to your hand"]


def test_the_page_opens_a_result_on_a_board():
    page = OutcomesPage(kf.scenario(hand=["Pound"], opponent=["Umbra", "Groke"]).outcomes("play", "Pound"))
    view = page.children[0]
    assert "Your Æmber: 0 → 1" in view.describe()["status"]["common"]
    view.go_on(0)
    assert titles(page.board.game.players[1].battleline) == ["Groke"]
    page.close()


def test_the_fight_table_has_every_kind_of_result():
    attackers = ["Sir Marrows", "Bad Penny", kf.stunned("Groke"), "Gabos Longarms"]
    grid = kf.fight_table(attackers, ["Redlock", "Groke", "Inka the Spider"])
    assert [grid[0, column].survivors for column in range(3)] == ["attacker", "both", "attacker"]
    assert [grid[1, column].survivors for column in range(3)] == ["defender", "defender", "neither"]
    assert (grid[0, 0].damage, grid[2, 0].survivors, grid[3, 0].survivors) == ((1, 0), "forbidden", "depends")
    grid.open_fight(0, 0)
    assert titles(grid.board.game.players[1].discard) == ["Redlock"]
    grid.close()


@pytest.mark.parametrize("attackers", [[], ["Groke"] * 41, ["Pound"], ["World Tree"], 7])
def test_the_fight_table_takes_only_a_list_of_creatures(attackers):
    with pytest.raises(kf.KeyForgeError):
        kf.fight_table(attackers, ["Groke"])


def test_the_fight_table_says_why_a_creature_without_power_of_its_own_has_no_row():
    with pytest.raises(kf.KeyForgeError, match="Kaspara is destroyed before any fight"):
        kf.fight_table(["Kaspara"], ["Troll"])


def test_a_play_that_uses_up_an_archon_powers_permission_has_its_outcome():
    game = kf.scenario(hand=["Urchin"], archon_power="controling-expertise", key_colors=["yellow"], house="brobnar")
    (outcome,) = game.outcomes("play", "Urchin")
    assert outcome.game().find("Urchin").zone == "battleline"
