"""What may be done, and why not. A move is legal exactly when the checks that explain it return no refusals."""

from __future__ import annotations

from functools import lru_cache

from kf_widgets.engine.cards import Card
from kf_widgets.engine.records import Move, Question, Refusal
from kf_widgets.engine.rules.legality import houses, piles, player_moves, plays, uses
from kf_widgets.engine.rules.legality.common import Refusals
from kf_widgets.engine.sources import index
from kf_widgets.engine.state import State

END = Move("end")
# Looking a move up is quicker than making it again.
_move = lru_cache(maxsize=4096)(Move)


def legal_moves(state: State) -> list[Move]:
    if state.step == "house":
        return [_move("house", None, house) for house in houses.choosable(state)] or [Move("house")]
    if state.step != "main":
        return []
    side, constants = state.sides[state.active], index(state)
    moves = []
    permits = "may_play" in constants or "playable_as_active" in constants
    for card in side.hand:
        may_be_permitted = permits or card.printed.other_half
        if not may_be_permitted and state.house not in card.houses:
            continue  # as most are, so it is worth not asking why
        if plays.from_hand(state, card):
            if may_be_permitted and not plays.as_a_move(state, constants, card):
                moves.append(_move("play", card))
            continue
        if not plays.any_play(state, constants, card):
            moves.append(_move("play", card))
        may_be_kept = card.printed.play_rules or "cannot_discard" in constants
        if not (may_be_kept and piles.against_discarding(state, card)):
            moves.append(_move("discard", card))
    for card in uses.worth_asking_about(state, constants):
        kinds = uses.permitted(state, constants, card)
        if kinds and not uses.any_use(state, constants, card):
            for kind in kinds:
                if not uses.for_kind(state, constants, kind, card, kinds):
                    moves.append(_move(kind, card))
    if side.prophecies or state.tide is not None:
        moves += player_moves.allowed(state)
    if "move_from_discard" in constants:
        moves += piles.moves_from_discard(state)
    moves.append(END)
    return moves


def refusals(state: State, move: Move) -> Refusals:
    """Every reason why the move is not legal, the most basic first."""
    kind, card, constants = move.kind, move.card, index(state)
    if state.step == "over":
        return (Refusal("game_over", "win.three-keys"),)
    if kind == "house":
        return houses.against(state, move.house)
    if state.step != "main":
        return (Refusal("choose_house_first", "turn.five-steps"),)
    if kind in player_moves.KINDS:
        return player_moves.against(state, move)
    if card is None:
        return ()
    if kind in ("play", "discard"):
        if state.place[card] != (state.active, "hand"):
            return (Refusal("not_in_hand", "play.active-house" if kind == "play" else "discard.from-hand"),)
        if kind == "discard":
            return plays.from_hand(state, card) + piles.against_discarding(state, card)
        return plays.as_a_move(state, constants, card)
    if kind == "action" and piles.has_a_move(state, card):
        return piles.against_its_move(state, card)
    if card not in state.in_play:
        return (Refusal("not_in_play", "use.active-house"),)
    if card.type == "upgrade":
        return (Refusal("upgrade_not_used", "upgrade.grants-text"),)
    if state.in_play[card] != state.active:
        return (Refusal("not_yours", "use.active-house"),)
    kinds = uses.permitted(state, constants, card)
    by_house = () if kind in kinds else (plays.WRONG_HOUSE,)
    return by_house + uses.any_use(state, constants, card) + uses.for_kind(state, constants, kind, card, kinds)


def as_answer(state: State, question: Question, card: Card) -> Refusals:
    """Why the card doesn't answer the open question."""
    if card in question.answers:
        return ()
    if question.purpose == "attack" and question.source and (reasons := uses.attack(state, question.source, card)):
        return reasons
    if question.purpose == "attach":
        return (Refusal("not_a_creature_to_upgrade", "upgrade.attach"),)
    if question.source and any(isinstance(answer, Card) for answer in question.answers):
        return (Refusal("not_a_target", "ability.follow-text", question.source),)
    return (Refusal("no_card_wanted", question.rule),)
