"""What the lines that reach the goal do, and no line through the fatal move can."""

from __future__ import annotations

from collections.abc import Iterable

from kf_widgets.engine.cards import Card
from kf_widgets.engine.records import Move, MoveKind
from kf_widgets.engine.rules import legality
from kf_widgets.engine.rules.legality import uses
from kf_widgets.engine.sources import lead_in_abilities
from kf_widgets.engine.state import State
from kf_widgets.lessons.causes import setbacks
from kf_widgets.lessons.causes.alternatives import other_answer
from kf_widgets.lessons.causes.claims import Claim
from kf_widgets.lessons.causes.deeds import USES, YIELDS, Deed, name
from kf_widgets.lessons.causes.inquiry import Deeds, Inquiry

MOVES: dict[str, MoveKind] = {kind: kind for kind in USES.values()}


def _guard(state: State, target: Card) -> Claim | None:
    """The card that keeps all of the learner's creatures from attacking the target."""
    refusals = [uses.attack(state, fighter, target) for fighter in state.sides[0].battleline]
    if refusals and all(each and each[0] == refusals[0][0] for each in refusals) and refusals[0][0].by:
        return Claim("refused", refusals[0][0].rule, target, detail=refusals[0][0])
    return None


def _defence(inquiry: Inquiry, target: Card) -> list[Claim]:
    """What an attack on the target gets past on the way to the goal, and no line can get past any more."""
    later = [event for step in inquiry.lines.ahead(inquiry.fatal) for event in step.events]
    attacks = [event for event in later if event.kind == "attacked" and event.other is target]
    if not any(event.kind == "attacked" and event.other is target for step in inquiry.way for event in step.events):
        return []
    if not attacks:
        guard = _guard(inquiry.after, target)
        states = (step.to.state for step in inquiry.lines.ahead(inquiry.fatal) if step.to.state.sides[0].battleline)
        return [guard] if guard and all(_guard(state, target) for state in states) else []
    dodged = [event for event in later if event.kind == "eluded" and event.card is target]
    return [Claim("elusive", dodged[0].rule, target)] if len(dodged) == len(attacks) else []


def defences(inquiry: Inquiry) -> list[Claim]:
    """Of a creature that the goal says to destroy."""
    targets = inquiry.named if any(aim.destroys for aim in inquiry.aims) else ()
    return [claim for target in targets for claim in _defence(inquiry, target)][:1]


def only_reach(inquiry: Inquiry) -> list[Claim]:
    """The moved card was the only one that could harm a card that had to go, and it went elsewhere."""
    card = inquiry.moved
    if not card or inquiry.needed is None or not any(aim.destroys for aim in inquiry.aims):
        return []
    for target in inquiry.named:
        deed = Deed("harm", name(card), name(target))
        guard = None if card in inquiry.before.in_play else _guard(inquiry.before, target)
        guard = guard if guard and _guard(inquiry.after, target) == guard else None
        astray = inquiry.needed[deed] and (not inquiry.possible[deed] or (guard and other_answer(inquiry)))
        if astray and inquiry.harmers(target) == {name(card)}:
            return [Claim("only_reach", None, card, target), *([guard] if guard else [])]
    return []


def _needed(inquiry: Inquiry, deed: Deed, card: Card, amount: int, certain: bool) -> Claim:
    return Claim("needed", None, card, amount=amount, bound=inquiry.possible[deed], detail=deed, certain=certain)


def _obstructed(inquiry: Inquiry, deeds: Deeds, certain: bool) -> list[Claim]:
    moved = inquiry.moved and name(inquiry.moved)
    for deed in sorted(deeds, key=lambda deed: deed.card != moved):
        for card in inquiry.copies(deed.card) if deed.kind in MOVES else ():
            if obstacle := _obstacle(inquiry, Move(MOVES[deed.kind], card)):
                return [_needed(inquiry, deed, card, deeds[deed], certain), obstacle]
        spent = _unmasked(inquiry, deed) or _kept_from_its_fate(inquiry, deed)
        if spent and spent.card:
            return [_needed(inquiry, deed, spent.card, deeds[deed], certain), spent]
    return []


def _unmasked(inquiry: Inquiry, deed: Deed) -> Claim | None:
    """The card that had to be played was face down as a token creature, which the move got destroyed."""
    for token in inquiry.tokens_made_of(deed.card) if deed.kind == "play" else ():
        card = inquiry.before.pieces(token)[0]
        if card in inquiry.after.sides[0].discard:
            return Claim("spent", "creature.token-leaves", card, token, detail="unmasked")
    return None


def _kept_from_its_fate(inquiry: Inquiry, deed: Deed) -> Claim | None:
    card, move = inquiry.moved, inquiry.fatal.move
    if not card or not move or deed != Deed("fate", name(card)) or "fate" not in card.printed.own:
        return None
    return Claim("spent", "prophecy.fulfill", card, detail="no_fate") if move.kind in ("play", "discard") else None


def blocked(inquiry: Inquiry, certain: bool) -> list[Claim]:
    """A move that the goal needed, and what the fatal move did to rule it out."""
    return _obstructed(inquiry, inquiry.lost(certain), certain)


def hindered(inquiry: Inquiry) -> list[Claim]:
    """The same, where the move can still be made, but only with the help of a card that was needed elsewhere."""
    return _obstructed(inquiry, inquiry.needed, certain=True) if inquiry.needed else []


def _obstacle(inquiry: Inquiry, wanted: Move) -> Claim | None:
    card, made = wanted.card, inquiry.fatal.move
    assert card
    if any(event.kind == "omega" for event in inquiry.fatal.events):
        played = (event.card for event in inquiry.fatal.events if event.kind == "played")
        last = next((each for each in played if each and "omega" in each.printed.keywords), None)
        return Claim("spent", "keyword.omega", last, detail="omega") if last and last is not card else None
    if made and card is made.card and made.kind == wanted.kind:
        return None
    if made and card is made.card and made.kind in ("play", "discard") and card not in inquiry.after.sides[0].hand:
        from_hand = made.kind == "discard" or wanted.kind == "discard"
        return Claim("spent", "discard.from-hand", card, detail=made.kind) if from_hand else None
    if inquiry.after.active != 0 or inquiry.after.winner is not None:
        return None
    earlier = {refusal.reason for refusal in legality.refusals(inquiry.before, wanted)}
    for refusal in legality.refusals(inquiry.after, wanted):
        if refusal.reason in earlier or refusal.reason == "not_in_hand":
            continue
        if refusal.reason == "not_in_play":
            return _gone(inquiry, card)
        if refusal.reason == "exhausted":
            stun = next((x for x in inquiry.fatal.events if x.kind == "shook_off_stun" and x.card is card), None)
            return Claim("spent", (stun or refusal).rule, card, detail="stunned" if stun else "exhausted")
        return Claim("refused", refusal.rule, card, detail=refusal)
    return None


def _gone(inquiry: Inquiry, card: Card) -> Claim | None:
    event = setbacks.departure(inquiry, card)
    return event and Claim("spent", event.rule, card, detail="destroyed" if event.kind == "destroyed" else "removed")


def _bears(inquiry: Inquiry, deed: Deed) -> bool:
    """Does the deed say more about the lost aims than that they are lost?"""
    if deed.kind in ("free", "gain"):
        return any(aim.gathers_aember for aim in inquiry.aims)
    if deed.kind == "take":
        return any(aim.denies_aember for aim in inquiry.aims)
    if deed.kind == "draw":
        return any(aim.wants("more", "cards_drawn", "hand_size") for aim in inquiry.aims)
    if deed.kind == "destroy":
        return inquiry.had_to_fall(deed) and all(name(card) != deed.card for card in inquiry.named)
    return True


def missed(inquiry: Inquiry, certain: bool, kinds: Iterable[str], but_for: Card | None = None) -> list[Claim]:
    """Something that a card had to do for the goal, and no longer can. The `kinds` are the most telling first."""
    lost = inquiry.lost(certain)
    for deed in (deed for kind in kinds for deed in lost if deed.kind == kind and _bears(inquiry, deed)):
        if (card := next(inquiry.copies(deed.card), None)) and not (but_for and name(but_for) == deed.card):
            return [_needed(inquiry, deed, card, lost[deed], certain), *_why_not(inquiry, deed, card)]
    return []


def _why_not(inquiry: Inquiry, deed: Deed, card: Card) -> list[Claim]:
    if deed.kind in ("free", "destroy"):
        return _defence(inquiry, card)
    if deed.kind in ("reveal", "fate"):
        return []
    if gone := _gone(inquiry, card):
        fought = any(event.kind == "attacked" and event.card is card for event in inquiry.fatal.events)
        rewarded = gone.detail == "destroyed" and fought and lead_in_abilities(inquiry.before, card, "fight")
        return [Claim("spent", "fight.abilities", card, detail="fell_fighting") if rewarded else gone]
    steps = inquiry.lines.ahead(inquiry.fatal)
    events = [event for step in steps for event in step.events if event.cause and name(event.cause) == deed.card]
    met = any(x.cause is card and (x.kind, x.player) in YIELDS for step in inquiry.way for x in step.events)
    unmet = [event for event in events if event.kind == "condition_unmet"]
    if met and unmet and not any((event.kind, event.player) in YIELDS for event in events):
        return [Claim("unmet", unmet[0].rule, card)]
    return []
