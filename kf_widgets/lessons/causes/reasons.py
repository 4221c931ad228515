"""How a fatal move lost the goal: the few claims that say most about it, and give least of the solution away."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from kf_widgets.engine.cards import Card
from kf_widgets.engine.records import Move, MoveKind
from kf_widgets.engine.rules import legality
from kf_widgets.engine.rules.legality import uses
from kf_widgets.engine.sources import lead_in_abilities
from kf_widgets.engine.state import State
from kf_widgets.lessons.causes import setbacks
from kf_widgets.lessons.causes.claims import Claim
from kf_widgets.lessons.causes.deeds import USES, Deed, name
from kf_widgets.lessons.causes.lines import Step
from kf_widgets.lessons.causes.needs import Inquiry
from kf_widgets.lessons.grading import SearchTooLong

MOVES: dict[str, MoveKind] = {kind: kind for kind in USES.values()}
OUTCOMES = ("free", "gain", "take", "draw", "destroy")
MOST_SETBACKS = 2


def reasons(inquiry: Inquiry, last: Step) -> list[Claim]:
    """`last` is the try's latest step, which may hold the opponent's reply."""
    kind = inquiry.fatal.move.kind if inquiry.fatal.move else None
    answered = list(islice(setbacks.answers(inquiry, last), MOST_SETBACKS))
    if kind == "end" and not _other_answer(inquiry):
        return [*answered, *_unused(inquiry)]
    if kind == "house" and not _other_answer(inquiry):
        return [_house_leaves(inquiry), *answered]
    if harm := list(islice(setbacks.harm(inquiry), MOST_SETBACKS)):
        return [*harm, *_better(inquiry)]
    wasted = list(islice((*setbacks.fizzled(inquiry), *setbacks.blunted(inquiry)), MOST_SETBACKS))
    better, blocked = _better(inquiry), _blocked(inquiry, certain=True)
    # In a puzzle, what the move had to bring about is the very thing to be found.
    coy = inquiry.lines.grader.exercise.puzzle
    if (reach := _only_reach(inquiry)) and (len(reach) > 1 or not blocked):
        return reach
    if blocked:
        purpose = [] if coy or wasted else _missed(inquiry, certain=True, kinds=("free", "destroy"))
        return [*wasted[:1], *blocked, *purpose, *answered]
    missed: list[Claim] = []
    if not better:
        certain = _missed(inquiry, certain=True, kinds=OUTCOMES)
        missed = [*certain, *(_blocked(inquiry, certain=False) if len(certain) < 2 else [])]
        missed = missed or _missed(inquiry, True, MOVES) or _missed(inquiry, False, (*OUTCOMES, *MOVES))
    elif not wasted and not (coy and len(inquiry.way) == 1):
        missed = _missed(inquiry, certain=True, kinds=OUTCOMES) or _guarded(inquiry, inquiry.named)
    return [*wasted, *missed, *answered, *better]


# What could have been done with the same move


def _better(inquiry: Inquiry) -> list[Claim]:
    return _other_answer(inquiry) or _too_early(inquiry)


def _other_answer(inquiry: Inquiry) -> list[Claim]:
    """The latest of the move's answers that could have been changed to keep the goal within reach."""
    fatal, lines = inquiry.fatal, inquiry.lines
    with suppress(SearchTooLong):
        if good := [step for step in lines.steps_of(fatal.origin, fatal.move) if lines.solvable(step.to)]:
            shared = max(_answered_alike(step, fatal) for step in good)
            asked, answer = fatal.made.given_answers()[shared]
            assert asked.question
            rule, source = asked.question.rule, asked.question.source
            moved = fatal.move.card if fatal.move else None
            return [Claim("other_answer", rule, source, moved, amount=shared, detail=(asked, answer))]
    return []


def _answered_alike(one: Step, other: Step) -> int:
    pairs = enumerate(zip(one.answers, other.answers, strict=False))
    return next(number for number, (mine, theirs) in pairs if mine != theirs)


def _too_early(inquiry: Inquiry) -> list[Claim]:
    fatal, lines = inquiry.fatal, inquiry.lines
    with suppress(SearchTooLong):
        if fatal.move and fatal.move.card and any(step.is_like(fatal) for step in inquiry.way[1:]):
            now = (step for step in lines.steps(fatal.origin) if step.is_like(fatal))
            if not any(lines.solvable(step.to) for step in now):
                return [Claim("too_early", "main.any-order", fatal.move.card, detail=fatal.move.kind)]
    return []


def _unused(inquiry: Inquiry) -> list[Claim]:
    move = inquiry.way[0].move
    return [Claim("unused", "main.any-number", move.card, detail=move.kind)] if move and move.card else []


def _house_leaves(inquiry: Inquiry) -> Claim:
    cards = dict.fromkeys(move.card for move in inquiry.fatal.made.legal if move.card and move.kind != "discard")
    return Claim("house_leaves", "house.active-only", cards=list(cards), detail=inquiry.after.house)


# What the goal needed


def _guard(state: State, target: Card) -> Claim | None:
    """The card that keeps all of the learner's creatures from attacking the target."""
    refusals = [uses.attack(state, fighter, target) for fighter in state.sides[0].battleline]
    if refusals and all(each and each[0] == refusals[0][0] for each in refusals) and refusals[0][0].by:
        return Claim("refused", refusals[0][0].rule, target, detail=refusals[0][0])
    return None


def _guarded(inquiry: Inquiry, targets: Iterable[Card]) -> list[Claim]:
    """A creature that is attacked on the way to the goal, and that no line can attack any more."""

    def attacked(steps: Iterable[Step]) -> set[Card | None]:
        return {event.other for step in steps for event in step.events if event.kind == "attacked"}

    cut_off = attacked(inquiry.way) - attacked(inquiry.lines.ahead(inquiry.fatal))
    return [guard for card in targets if card in cut_off and (guard := _guard(inquiry.after, card))][:1]


def _only_reach(inquiry: Inquiry) -> list[Claim]:
    """The moved card was the only one that could harm a card that had to go, and it went elsewhere."""
    card = inquiry.fatal.move.card if inquiry.fatal.move else None
    if not card or inquiry.needed is None or not any(aim.destroys for aim in inquiry.aims):
        return []
    for target in inquiry.named:
        deed = Deed("harm", name(card), name(target))
        guard = None if card in inquiry.before.in_play else _guard(inquiry.before, target)
        guard = guard if guard and _guard(inquiry.after, target) == guard else None
        astray = inquiry.needed[deed] and (not inquiry.possible[deed] or (guard and _other_answer(inquiry)))
        if astray and inquiry.harmers(target) == {name(card)}:
            return [Claim("only_reach", None, card, target), *([guard] if guard else [])]
    return []


def _needed(inquiry: Inquiry, deed: Deed, card: Card, certain: bool) -> Claim:
    amount, bound = inquiry.lost(certain)[deed], inquiry.possible[deed]
    return Claim("needed", None, card, amount=amount, bound=bound, detail=deed, certain=certain)


def _blocked(inquiry: Inquiry, certain: bool) -> list[Claim]:
    """A move that the goal needed, and what the fatal move did to rule it out."""
    moved = name(inquiry.fatal.move.card) if inquiry.fatal.move and inquiry.fatal.move.card else None
    for deed in sorted(inquiry.lost(certain), key=lambda deed: deed.card != moved):
        for card in inquiry.copies(deed.card) if deed.kind in MOVES else ():
            if obstacle := _obstacle(inquiry, Move(MOVES[deed.kind], card)):
                return [_needed(inquiry, deed, card, certain), obstacle]
    return []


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
            return Claim("spent", refusal.rule, card, detail="exhausted")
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
    return deed.kind != "destroy" or all(name(card) != deed.card for card in inquiry.named)


def _missed(inquiry: Inquiry, certain: bool, kinds: Iterable[str]) -> list[Claim]:
    """Something that a card had to do for the goal, and no longer can. The `kinds` are the most telling first."""
    lost = inquiry.lost(certain)
    for deed in (deed for kind in kinds for deed in lost if deed.kind == kind and _bears(inquiry, deed)):
        if card := next(inquiry.copies(deed.card), None):
            return [_needed(inquiry, deed, card, certain), *_why_not(inquiry, deed, card)]
    return []


def _why_not(inquiry: Inquiry, deed: Deed, card: Card) -> list[Claim]:
    if deed.kind in ("free", "destroy"):
        return _guarded(inquiry, [card])
    if gone := _gone(inquiry, card):
        fought = any(event.kind == "attacked" and event.card is card for event in inquiry.fatal.events)
        rewarded = gone.detail == "destroyed" and fought and lead_in_abilities(inquiry.before, card, "fight")
        return [Claim("spent", "fight.abilities", card, detail="fell_fighting") if rewarded else gone]
    steps = inquiry.lines.ahead(inquiry.fatal)
    events = [event for step in steps for event in step.events if event.cause and name(event.cause) == deed.card]
    if events and all(event.kind == "condition_unmet" for event in events):
        return [Claim("unmet", events[0].rule, card)]
    return []
