"""What follows from a player's piles: being haunted, and whether the order of a discard pile can matter."""

from __future__ import annotations

from functools import lru_cache

from kf_widgets.engine.cards import READ_DISCARD_ORDER, Printed, mentions
from kf_widgets.engine.needs import cards_saying
from kf_widgets.engine.sources import applying, index
from kf_widgets.engine.state import State

HAUNTING_PILE = 10


def who_is_haunted(state: State) -> tuple[bool, bool]:
    first, second = state.sides
    by_pile = len(first.discard) >= HAUNTING_PILE, len(second.discard) >= HAUNTING_PILE
    if "haunted" not in (index(state) if state.index is None else state.index):
        return by_pile
    by_ability = applying(state, "haunted", player=0), applying(state, "haunted", player=1)
    return by_pile[0] or bool(by_ability[0]), by_pile[1] or bool(by_ability[1])


def is_haunted(state: State, player: int) -> bool:
    return who_is_haunted(state)[player]


def shows_top_card(state: State, player: int) -> bool:
    """Does the player play with the top card of their deck revealed?"""
    return bool(applying(state, "top_card_shown", player=player))


@lru_cache(maxsize=4096)
def _reads_the_other_pile(printed: Printed) -> bool:
    terms = (term for ability in printed.abilities for term in ability.walk())
    looks_across = any(term.name in READ_DISCARD_ORDER and term.args[-1].name != "you" for term in terms)
    return looks_across or "treachery" in printed.keywords


def order_is_read(state: State, player: int) -> bool:
    """Is there a card in the game that goes by the order of this player's discard pile?"""
    if not state.ordered_discards:
        return False

    def reads_it(printed: Printed, *holders: int) -> bool:
        return mentions(printed, READ_DISCARD_ORDER) and (player in holders or _reads_the_other_pile(printed))

    if any(side.token and reads_it(side.token, seat) for seat, side in enumerate(state.sides)):
        return True
    cards = [card for card in cards_saying(state.roster, *READ_DISCARD_ORDER) if card in state.place]
    cards += [card for card in state.in_play if card.form]
    return any(
        reads_it(each.printed, card.owner, state.controller(card))
        for card in cards
        for each in (card, *state.pieces(card))
    )


def top_is_read(state: State, player: int) -> bool:
    """Does the player own a card that goes by the top card of their discard pile alone?"""
    return any(card.owner == player and not card.form for card in cards_saying(state.roster, "top_of_discard"))
