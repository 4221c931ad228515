"""Games and positions for the bots' tests."""

import random

import kf_widgets as kf
from kf_widgets.cards.sets import ALL_SETS, FIRST_SETS
from kf_widgets.engine.history import Moment
from kf_widgets.game.sight import Sight


def any_deck(dice):
    """Of the first two sets, so that a seed gives the same game whatever other cards there are."""
    cards = [kf.CARDS[card_id] for card_id in kf.CARDS if any(card_id in ALL_SETS[code].facts for code in FIRST_SETS)]
    houses = dice.sample(sorted({card.house for card in cards}), 3)
    pools = (sorted(card.id for card in cards if card.house == house) for house in houses)
    return kf.Deck([card for pool in pools for card in dice.sample(pool, 12)])


def opening(seed):
    dice = random.Random(seed)
    return kf.Game(any_deck(dice), any_deck(dice), seed=seed).moment


def win_to_find():
    """Key Charge wins, but only after both reaps, and the larger house is Brobnar."""
    hand = ["Key Charge", "Troll", "Krump", "Bumpsy", "Groke"]
    return kf.scenario(you=["Knoxx", "Ancient Bear"], hand=hand, aember=5, keys=2, step="house")


def key_to_stop():
    """It takes both steals, and the larger house is Brobnar."""
    return kf.scenario(hand=["Urchin", "Urchin", "Troll", "Krump", "Groke"], opponent_aember=7, step="house")


def sight(moment, seat):
    return Sight(moment.state, seat, reveal=False, question=moment.question)


def scrambled(state, hidden, dice):
    """The state with the hidden cards of each owner in each other's places."""
    state, swap = state.copy(), {}
    for owner in (0, 1):
        cards = [card for card in hidden if card.owner == owner]
        swap |= zip(cards, dice.sample(cards, len(cards)), strict=True)

    def swapped(pile):
        return tuple(swap.get(card, card) for card in pile)

    for side in state.sides:
        side.hand, side.deck, side.archives = map(swapped, (side.hand, side.deck, side.archives))
    state.under = {holder: swapped(pile) for holder, pile in state.under.items()}
    state.holder = {swap.get(card, card): holder for card, holder in state.holder.items()}
    state.place = {swap.get(card, card): place for card, place in state.place.items()}
    return state


def look_alike(moment, dice):
    """Another moment that looks the same to the player who decides, or None if the scramble showed."""
    seat = moment.state.active
    start = Moment(moment.before) if moment.question else moment
    hidden = [card for card in moment.state.place if not any(sight(x, seat).sees(card) for x in (start, moment))]
    state = scrambled(start.state, hidden, dice)
    if state.chance == moment.state.chance:
        state.chance = dice.getrandbits(64)
    twin = Moment(state)
    if moment.question:
        twin = twin.after(moment.action)
        for answer in moment.answers:
            twin = twin.answered(answer) if twin.question and answer < len(twin.question.answers) else twin
    same = twin.question == moment.question and sight(twin, seat).table() == sight(moment, seat).table()
    return twin if same else None


def opening_in(code, seed):
    """Between two generated decks of one set."""
    return kf.Game(kf.random_deck(2 * seed, set=code), kf.random_deck(2 * seed + 1, set=code), seed=seed).moment
