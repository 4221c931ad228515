"""What the search leaves out, or works out only once, changes no result."""

import random

import pytest

import kf_widgets as kf
from kf_widgets.bots import RandomBot
from kf_widgets.bots.judging import Judge
from kf_widgets.bots.spots import any_spot_will_do
from kf_widgets.engine import stats
from kf_widgets.engine.abilities import KEYWORDS
from kf_widgets.engine.records import Move
from kf_widgets.engine.search import Search, endings
from kf_widgets.engine.sources import applying

# Every way in which a listed card's reach depends on the table, and cards that move, take or change creatures.
SHIFTING = {
    "untamed": ["Niffle Queen", "Knoxx", "Panpaca, Anga", "Panpaca, Jaga", "Halacor", "Nature's Call"],
    "brobnar": ["King of the Crag", "Banner of Battle", "Blood of Titans", "Troll", "Bumpsy", "Tireless Crocag"],
    "sanctum": ["Bulwark", "Lion Bautrem", "Staunch Knight", "Shoulder Armor", "Round Table", "Haedroth's Wall"],
    "logos": ["Spectral Tunneler", "Experimental Therapy", "Replicator", "Harland Mindlock", "Sanctum Guardian"],
    "dis": ["Gub", "Collar of Subordination", "Flame-Wreathed", "Shadow of Dis", "Overlord Greking", "Fear"],
    "mars": ["Brain Stem Antenna", "Ixxyxli Fixfinger", "Yxili Marauder", "Hypnobeam", "Zorg", "Mindwarper"],
}  # fmt: skip


def shifting_game(seed):
    houses = random.Random(seed).sample(sorted(SHIFTING), 6)
    first, second = ([card for house in three for card in SHIFTING[house]] for three in (houses[:3], houses[3:]))
    return kf.scenario(
        deck=first * 2, opponent_deck=second * 2, houses=houses[:3], opponent_houses=houses[3:], seed=seed
    )


@pytest.mark.parametrize("seed", range(12))
def test_numbers_are_never_stale(seed):
    """A number that fills a ledger asks every ability afresh. It is compared after each event, even in mid-move."""
    moment, bot, changed = shifting_game(seed).moment, RandomBot(seed), 0
    while moment.state.winner is None and moment.state.turn < 40:
        moment = bot.decide(moment).made_at(moment)
        for state in [moment.state, *(state for _, state in moment.replay()[::3])]:
            for card in state.table():
                power = stats.power(state, card, [])
                assert stats.power(state, card) == power
                assert power == card.printed.power or card in stats.of_changed_power(state)
                assert stats.armor(state, card) == stats.armor(state, card, [])
                for name in filter(state.index.__contains__, KEYWORDS):
                    assert stats.keyword(state, card, name) == stats.keyword(state, card, name, [])
                changed += bool(applying(state, "power", card))
    assert changed > 20


def test_where_any_spot_will_do_both_flanks_lead_to_tables_of_the_same_worth():
    spared = 0
    for card in [card for card in kf.CARDS.values() if card.type == "creature" and not card.printed.is_token]:
        start = kf.scenario(["Dust Pixie", "Troll"], ["Urchin"], hand=[card.id], aember=7, opponent_aember=3).moment
        move = Move("play", start.state.sides[0].hand[0])
        if move in start.legal and any_spot_will_do(asked := start.after(move)):
            judge, spared = Judge(start.state, 0), spared + 1
            left, right = ({judge.value(end.state, ()) for end in endings(asked, spot)} for spot in (0, 1))
            assert left == right, card
    assert spared > 200


def test_the_spot_counts_beside_a_creature_that_helps_its_neighbors():
    game = kf.scenario(["Lion Bautrem", "Troll"], hand=["Krump"])
    game.play("Krump", flank=None)
    assert not any_spot_will_do(game.moment)


def test_a_search_merges_equal_situations_and_tells_apart_others_with_the_same_outline():
    game = kf.scenario(["Troll", "Krump", "Troll"], ["Urchin", "Dust Imp"], hand=["Punch", "Bumpsy"])
    search = Search(game.moment)
    found = list(search.breadth_first(lambda node: len(node.path()) < 6 and node.situation.state.active == 0))
    assert len({node.situation.state.fingerprint() for node in found}) == len(found) > 200
    assert len({node.situation.state.outline() for node in found}) < len(found)
