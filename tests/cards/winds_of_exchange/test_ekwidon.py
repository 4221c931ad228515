"""The Ekwidon cards of Winds of Exchange: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.rules.later.tables import lines
from tests.support import moves, pass_turn, pile, pools


@pytest.mark.rule("zone.order")
def test_pull_up_stakes_shuffles_though_a_ward_keeps_one_of_the_two():
    game = kf.scenario([placed("Groke", warded=True), "Umbra"], hand=["Pull Up Stakes"], deck=["Gub"])
    game.play("Pull Up Stakes")
    assert (pile(game, "battleline"), sorted(pile(game, "deck"))) == (["Groke"], ["Gub", "Umbra"])
    assert "shuffled" in [each.kind for each in game.log]


TOKEN = {"card": "Punch", "token": True}


def test_antiquities_dealer_pays_for_a_friendly_artifact():
    game = kf.scenario(["Antiquities Dealer", "Skeleton Key"])
    game.action("Antiquities Dealer")
    assert pools(game) == (2, 0)


def test_closed_door_negotiation_stops_when_nothing_can_be_stolen():
    game = kf.scenario([], ["The Vaultkeeper"], hand=["closed-door-negotiation"], opponent_aember=9)
    game.play("closed-door-negotiation")
    assert (pools(game)[1], len(game.players[1].hand)) == (9, 1)


def test_cursed_relic_can_be_neither_played_nor_discarded():
    assert moves(kf.scenario(hand=["Cursed Relic"])) == {"end"}


def test_exo_shell_system_makes_only_your_tokens_elusive():
    game = kf.scenario(["Troll", TOKEN], [TOKEN, "Exo-Shell System"], token="Grunt", opponent_token="Prospector")
    game.fight("Troll", "Prospector")
    assert (lines(game), game.find("Grunt").keywords) == ([["Troll", "Grunt"], ["Prospector"]], ())


def test_a_freelancer_works_for_each_player_in_any_house():
    game = kf.scenario([placed("Troll", upgrades=["Freelancer"])], house="ekwidon", opponent_hand=["Umbra"])
    game.reap("Troll")
    pass_turn(game, "shadows")
    game.reap("Troll")
    assert (lines(game), pools(game)) == ([[], ["Troll"]], (1, 1))


@pytest.mark.parametrize(
    ("attacker", "target", "paid"), [("Troll", "Umbra", (0, 4)), ("Groke", "Mighty Tiger", (0, 0))]
)
def test_insurance_policy_pays_only_on_the_other_players_turn(attacker, target, paid):
    yours, theirs = (
        placed("Groke", damage=4, upgrades=["Insurance Policy"]),
        placed("Umbra", upgrades=["Insurance Policy"]),
    )
    game = kf.scenario(["Troll", yours], [theirs, "Mighty Tiger"])
    game.fight(attacker, target)
    assert pools(game) == paid


def test_molluscaller_frees_a_strange_shell_to_fight():
    game = kf.scenario(["Molluscaller", TOKEN], ["Troll"], token="Strange Shell")
    assert "fight strange-shell" not in moves(game)
    game.reap("Molluscaller")
    game.fight("Strange Shell", "Troll")
    assert game.find("Troll").damage == 4


def test_staff_up_turns_a_reap_into_a_token():
    game = kf.scenario(["Antiquities Dealer"], hand=["Staff Up"], token="Grunt")
    game.play("Staff Up")
    before = pools(game)
    game.reap("Antiquities Dealer", "right")
    assert (pools(game), lines(game)[0]) == (before, ["Antiquities Dealer", "Grunt"])


def test_talent_scout_plays_their_creature_and_changes_sides():
    game = kf.scenario(hand=["Talent Scout"], opponent_hand=["Urchin", "Punch"], opponent_aember=2)
    game.play("Talent Scout", "left")
    assert (lines(game), pools(game)) == ([["Urchin"], ["Talent Scout"]], (1 + 1, 1))


def test_token_of_appreciation_counts_the_new_token_toward_its_key():
    aember = 6 + 7 - 2 - kf.card("Token of Appreciation").aember
    game = kf.scenario([TOKEN], hand=["Token of Appreciation"], token="Grunt", aember=aember)
    game.play("Token of Appreciation", "left")
    assert (game.players[0].keys, pools(game)) == (1, (0, 0))


def test_sandhopper_goes_by_the_house_that_the_returned_creature_has_in_hand():
    game = kf.scenario(["Sandhopper", "Gemcoat Vendor", "Monster Zero"], house="ekwidon")
    game.action("Sandhopper", "Gemcoat Vendor")
    assert (game.choice, pile(game, "hand")) == (None, ["Gemcoat Vendor"])


def test_staff_up_makes_a_token_for_each_aember_and_the_log_says_what_became_of_it():
    game = kf.scenario(hand=["Staff Up", kf.placed("Dust Pixie", house="ekwidon")], token="Grunt")
    game.play("Staff Up")
    before = pools(game)
    game.play("Dust Pixie", "right", "right")
    assert (pools(game), lines(game)[0]) == (before, ["Dust Pixie", "Grunt", "Grunt"])
    assert sum(event.amount for event in game.moment.events if event.kind == "gain_replaced") == 2


@pytest.mark.parametrize(("answer", "zone"), [("yes", "archives"), ("no", "discard")])
def test_under_corner_the_market_the_opponent_plays_nothing_but_may_archive_discards(answer, zone):
    game = kf.scenario(hand=["Corner the Market"], opponent_hand=["Troll"], deck=["Umbra"] * 6, opponent_deck=[])
    game.play("Corner the Market")
    pass_turn(game, "brobnar")
    assert game.why_not("play", "Troll")
    game.discard("Troll", answer)
    assert pile(game, zone, 1) == ["Troll"]


@pytest.mark.rule("leave.hidden-zone")
def test_niffle_paw_stays_in_the_archives_where_away_team_has_put_it():
    game = kf.scenario([placed("Away Team", upgrades=["Niffle Paw"]), "Troll"])
    game.reap("Away Team")
    assert pile(game, "archives") == ["Niffle Paw"]


@pytest.mark.rule("card.flip")
def test_gezdrutyo_is_still_the_neighbor_that_was_used_once_it_is_a_token_creature():
    game = kf.scenario(["Gĕzdrutyŏ the Arcane", "Friendly Guide"], token="Grunt", opponent_aember=3)
    game.action("Gĕzdrutyŏ the Arcane", "yes")
    assert pools(game) == (2 + 1, 1)


@pytest.mark.rule("card.flip")
def test_symposium_finds_that_gezdrutyo_has_become_a_token_creature():
    game = kf.scenario(["Gĕzdrutyŏ the Arcane", "Troll"], hand=["Symposium"], token="Grunt")
    game.play("Symposium", "Gĕzdrutyŏ the Arcane", "action", "Troll")
    assert (game.find("Troll").aember, game.find("Troll").exhausted) == (1, True)


def test_shrewd_investor_captures_nothing_if_the_aember_never_reaches_your_opponent():
    game = kf.scenario(["Ether Spider"], hand=["Shrewd Investor"], opponent_aember=5)
    game.play("Shrewd Investor", "right", "yes")
    assert (game.find("Ether Spider").aember, game.find("Shrewd Investor").aember, pools(game)[1]) == (1, 0, 5)


def test_the_envoy_was_no_neighbor_of_friendly_guide_when_it_was_used():
    game = kf.scenario(["Friendly Guide", "Troll", "Envoy of Ekwirrĕ"], house="ekwidon")
    game.reap("Envoy of Ekwirrĕ")
    assert (lines(game)[0][1], game.choice) == ("Envoy of Ekwirrĕ", None)
