"""Results that differ are listed apart and say how, and many abilities at once are searched to the end."""

import random

import pytest

import kf_widgets as kf
from kf_widgets.cards.sets import card_ids, is_later
from kf_widgets.lab import orders

FIRST_CARDS = [kf.card(each) for each in card_ids() if not is_later(each)]
LAST_WORDS = sorted(card.id for card in FIRST_CARDS if card.type == "creature" and "destroyed" in card.printed.own)
MEDDLERS = ["archimedes", "archimedes", "dust-imp", "grenade-snib", "brend-the-fanatic"]


def test_it_matters_whose_elusive_is_spent():
    found = kf.scenario(["Troll", "Groke"], ["Urchin", "Dew Faerie"], hand=["Anger"]).outcomes("play", "Anger")
    spent = [change for outcome in found for change in outcome.changes if "elusive is spent" in change]
    assert [change.partition(":")[0] for change in spent] == ["Urchin", "Dew Faerie"] * 2


@pytest.mark.parametrize(
    ("you", "opponent", "card", "named"),
    [
        (["Troll"], ["Troll"], "Punch", ["Troll (friendly, place 1): damage", "Troll (enemy, place 1): damage"]),
        ([], ["Troll", "Troll"], "Punch", ["Troll (enemy, place 1): damage", "Troll (enemy, place 2): damage"]),
        (["Troll"], ["Troll"], "Blood of Titans", ["to Troll (friendly, place 1)", "to Troll (enemy, place 1)"]),
        (["Cannon"], ["Cannon"], "Poltergeist", ["Cannon (friendly): to", "Cannon (enemy): to"]),
    ],
)
def test_a_change_says_which_copy_of_a_card_it_means(you, opponent, card, named):
    found = kf.scenario(you, opponent, hand=[card]).outcomes("play", card)
    assert len(found) == len(named)
    for outcome, words in zip(found, named, strict=True):
        assert words in "\n".join(outcome.changes)


def wiped(yours, theirs, their_aember=2):
    game = kf.scenario(yours, theirs, hand=["Gateway to Dis"], aember=3, opponent_aember=their_aember)
    return game.outcomes("play", "Gateway to Dis", limit=2000, progress=None)


@pytest.mark.parametrize("seed", range(3))
def test_six_destroyed_abilities_a_side_are_searched_to_the_end(seed):
    dice = random.Random(seed)
    found = wiped(dice.sample(LAST_WORDS, 6), dice.sample(LAST_WORDS, 6))
    assert found.complete
    assert found[-1].game().choice is None


def test_abilities_that_others_cancel_are_searched_to_the_end():
    line = ["Dust Imp", "Archimedes", "Bad Penny", "Truebaru", "Dextre", "Grenade Snib"]
    assert wiped(line, line).complete


@pytest.mark.parametrize(
    "cards",
    [
        ["grenade-snib", "archimedes", "truebaru", "dust-imp", "truebaru", "grenade-snib"],
        ["brend-the-fanatic", "archimedes", "grenade-snib", "dust-imp", "grenade-snib"],
        *(random.Random(seed).choices([*LAST_WORDS, *MEDDLERS], k=5) for seed in range(12)),
    ],
)
def test_the_chosen_orders_give_all_that_every_order_gives(cards, monkeypatch):
    monkeypatch.setattr(orders, "FEW", 1)
    chosen = wiped(cards[:3], cards[3:], 0)
    monkeypatch.setattr(orders, "FEW", 99)
    every = wiped(cards[:3], cards[3:], 0)
    assert every.complete
    assert sorted(sorted(each.changes) for each in chosen) == sorted(sorted(each.changes) for each in every)


@pytest.mark.parametrize(("reader", "tops"), [("Memette", {"Urchin", "Dust Pixie"}), ("Troll", set())])
def test_the_order_of_a_discard_pile_makes_a_result_only_if_a_card_goes_by_it(reader, tops):
    game = kf.scenario(["Urchin", "Dust Pixie"], hand=["Gateway to Dis", reader])
    found = game.outcomes("play", "Gateway to Dis")
    told = [change for outcome in found for change in outcome.changes if "from the top" in change]
    assert len(found) == (len(tops) or 1)
    assert {change.split(" | ")[1] for change in told} == tops


def test_the_cards_that_refill_a_hand_are_counted_even_where_all_is_seen():
    (outcome,) = kf.Lab(kf.scenario(["Troll"])).outcomes("end")
    assert outcome.changes == ["It is your opponent's turn", "6 cards: to your hand"]


def test_a_copied_body_is_told_in_one_sentence():
    (outcome,) = kf.scenario(opponent=["Troll"], hand=["Cyber-Clone"]).outcomes("play", "Cyber-Clone")
    assert outcome.changes[-1] == (
        "Lasting: Cyber-Clone has the power of Troll and gains its armor, traits and keywords while it is in play."
    )
