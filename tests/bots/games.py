"""Games between bots, with decks of any cards."""

import random

import kf_widgets as kf


def any_deck(dice):
    houses = dice.sample(sorted({card.house for card in kf.CARDS.values()}), 3)
    pools = (sorted(card.id for card in kf.CARDS.values() if card.house == house) for house in houses)
    return kf.Deck([card for pool in pools for card in dice.sample(pool, 12)])


def opening(seed):
    dice = random.Random(seed)
    return kf.Game(any_deck(dice), any_deck(dice), seed=seed).moment
