"""Haunting, "Scrap:", the order of a discard pile, and cards that work from one."""

import pytest

import kf_widgets as kf
from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import first_set
from kf_widgets.engine.cards import mentions
from kf_widgets.engine.search import endings
from tests.rules.later.tables import enhanced, restored
from tests.support import moves, offered, pile, pools, refused


def discard_piles_after(game, kind, card_id):
    move = next(each for each in game.moment.legal if (each.kind, each.subject) == (kind, card_id))
    by_fingerprint = {end.state.fingerprint(): end.state for end in endings(game.moment, move)}
    return sorted([card.id for card in state.sides[0].discard] for state in by_fingerprint.values())


@pytest.mark.rule("discard.haunted")
@pytest.mark.parametrize(("cards", "gained"), [(9, 0), (10, 2)])
def test_ten_cards_haunt_and_the_resolving_action_is_not_one_of_them(cards, gained):
    game = kf.scenario(hand=["The Circle of Life"], discard=["Troll"] * cards, opponent_discard=["Krump"] * 10)
    game.play("The Circle of Life")
    assert pools(game) == (gained + LIBRARY["the-circle-of-life"].aember, 2)


@pytest.mark.rule("discard.haunted")
def test_a_reshuffle_ends_a_haunting_at_once_but_not_the_refill_that_it_enlarged():
    playmate = kf.placed("Protective Playmate", damage=6)
    game = kf.scenario([playmate, "Forbidden Tome"], deck=["Krump"], discard=["Troll"] * 10)
    game.end_turn()
    assert (len(pile(game, "hand")), pile(game, "discard")) == (7, ["Protective Playmate"])


@pytest.mark.rule("discard.scrap")
def test_scrap_resolves_when_an_icon_discards_a_card_of_another_house():
    game = kf.scenario([], ["Troll"], hand=[enhanced("Fogbank", "discard"), "Ornar Skullface"], house="untamed")
    game.play("Fogbank")
    assert game.find("Troll").damage == 3


@pytest.mark.rule("discard.scrap")
def test_scrap_does_nothing_from_a_deck_or_on_the_other_players_turn():
    game = kf.scenario(["Harvest Skimmer"], ["Troll"], deck=["Ornar Skullface"])
    game.reap("Harvest Skimmer")
    assert (game.choice, game.find("Troll").damage) == (None, 0)
    game = kf.scenario([], ["Troll"], hand=["Mind Barb"], opponent_hand=["Ornar Skullface"])
    game.play("Mind Barb")
    assert (pile(game, "discard", 1), game.find("Troll").damage) == (["Ornar Skullface"], 0)


@pytest.mark.rule("discard.one-at-a-time")
def test_a_card_drawn_while_a_hand_is_discarded_goes_too():
    game = kf.scenario([], ["Troll"], hand=["Plummet", "Brillix Ponder"], deck=["Krump", "Groke"], house="brobnar")
    game.play("Plummet")
    assert (pile(game, "hand"), pile(game, "deck"), game.find("Troll").damage) == ([], ["Groke"], 2)


def test_a_card_that_draws_itself_again_does_not_keep_a_hand_discarding_for_ever():
    game = kf.scenario(hand=["Plummet", "Brillix Ponder"], deck=[], house="brobnar")
    game.play("Plummet")
    assert pile(game, "hand") == ["Brillix Ponder"]


@pytest.mark.rule("discard.one-at-a-time")
def test_the_second_discard_is_picked_after_the_first_has_been_scrapped():
    game = kf.scenario(hand=["Old Yurk", "Brillix Ponder", "Troll"], deck=["Krump"], house="dis")
    game.play("Old Yurk")
    game.choose("Brillix Ponder")
    assert sorted(offered(restored(game))) == ["Krump", "Troll"]


def test_a_discard_that_is_replaced_scraps_nothing():
    troll = kf.placed("Troll", upgrades=["Refined Adhesive"])
    game = kf.scenario([], [troll], hand=["Ornar Skullface"])
    game.discard("Ornar Skullface")
    assert (pile(game, "discard"), game.find("Troll").damage, len(game.moment.state.under)) == ([], 0, 1)


def test_a_card_that_is_kept_in_hand_can_be_discarded_only_by_an_ability():
    game = kf.scenario(hand=["Cursed Relic", enhanced("Scrapscrounger", "discard")], house="ekwidon")
    with refused(game, "ability.card-beats-rules"):
        game.discard("Cursed Relic")
    game.play("Scrapscrounger")
    assert pile(game, "discard") == ["Cursed Relic"]


@pytest.mark.rule("destroy.discard-order")
def test_the_order_of_a_discard_pile_is_asked_and_compared_only_where_a_card_reads_it():
    table = {"you": ["Troll", "Krump", "Groke"], "hand": ["Coward's End"]}
    assert len(discard_piles_after(kf.scenario(**table), "play", "cowards-end")) == 1
    game = restored(kf.scenario(**table, deck=["Duma the Returned"]))
    assert len({tuple(each) for each in discard_piles_after(game, "play", "cowards-end")}) == 6


def test_two_orders_of_discarding_are_two_positions_for_a_card_that_reads_the_pile():
    def differ(**more):
        game = kf.scenario(hand=["Troll", "Krump"], **more)
        other = game.fork()
        for each, order in ((game, ("Troll", "Krump")), (other, ("Krump", "Troll"))):
            for title in order:
                each.discard(title)
        return game.moment.state.fingerprint() != other.moment.state.fingerprint()

    assert (differ(), differ(opponent_deck=["Grisly Exchange"])) == (False, True)


def test_a_pile_that_no_card_reads_is_not_ordered_though_the_other_is():
    game = kf.scenario([], ["Troll", "Krump"], hand=["Coward's End"], deck=["Echofly"])
    game.play("Coward's End")
    assert game.choice is None


def test_later_cards_read_a_discard_pile_only_through_the_words_that_keep_its_order():
    readers = [card for card in LIBRARY.values() if mentions(card, ("top_of_discard",))]
    assert {first_set(card.id).folder for card in readers} == {"age_of_ascension"}


@pytest.mark.rule("zone.abilities-in-discard")
def test_singing_scythe_is_a_move_from_the_discard_pile_only_while_you_are_haunted():
    game = restored(kf.scenario(hand=["Troll"], discard=["Singing Scythe", *["Krump"] * 8]))
    with refused(game, "zone.abilities-in-discard"):
        game.action("Singing Scythe")
    game.discard("Troll")
    assert "action singing-scythe" in moves(game)
    game.action("Singing Scythe")
    assert pile(game, "hand") == ["Singing Scythe"]


@pytest.mark.rule("zone.abilities-in-discard")
def test_singing_scythe_can_come_back_before_you_choose_a_house():
    game = kf.scenario(discard=["Singing Scythe", *["Krump"] * 9], active="opponent")
    game.end_turn("yes")
    assert (pile(game, "hand"), game.position()["step"]) == (["Singing Scythe"], "house")


@pytest.mark.rule("zone.abilities-in-discard")
def test_scooboo_may_replace_each_draw_until_it_has_left_the_pile():
    game = kf.scenario(hand=["Troll"] * 3, discard=["Scooboo"], deck=["Krump"] * 8, house="brobnar")
    game.end_turn()
    game.choose("no")
    game = restored(game)
    game.choose("yes")
    assert (sorted(pile(game, "hand")), pile(game, "discard")) == (
        ["Krump"] * 2 + ["Scooboo"] + ["Troll"] * 3,
        ["Krump"] * 3,
    )


@pytest.mark.parametrize(("cards", "saved"), [(2, False), (3, True)])
def test_paradox_shield_needs_a_card_for_each_point_of_power(cards, saved):
    game = kf.scenario(
        [kf.placed("Nexus", upgrades=["Paradox Shield"])],
        hand=["Coward's End"],
        deck=["Troll"] * cards,
        house="brobnar",
    )
    game.play("Coward's End")
    assert (game.find("Nexus").zone == "battleline", pile(game, "deck")) == (saved, [])


@pytest.mark.parametrize(("cards", "gained"), [(0, 3), (5, 3), (6, 0)])
def test_sabira_pays_whenever_a_shuffle_leaves_the_discard_pile_empty(cards, gained):
    game = kf.scenario(["Sabira the Medium"], hand=["Warfaline"], discard=["Troll"] * cards)
    game.play("Warfaline")
    game.choose("left")
    game.choose("you")
    assert pools(game) == (gained, 0)


@pytest.mark.rule("ability.do-as-much")
def test_myers_discards_a_card_even_if_it_has_no_play_ability():
    game = kf.scenario(hand=["Missile Officer Myers", "Troll"], house="star-alliance")
    game.discard("Missile Officer Myers")
    assert pile(game, "hand") == []
