"""How a fatal move lost the goal: the few claims that say most about it, and give least of the solution away."""

from __future__ import annotations

from kf_widgets.lessons.causes import alternatives, needs, replies, setbacks
from kf_widgets.lessons.causes.claims import Claim
from kf_widgets.lessons.causes.inquiry import Inquiry
from kf_widgets.lessons.causes.lines import Step

# The kinds of deed that say what a move was for, the most telling first.
OUTCOMES = ("free", "gain", "take", "draw", "destroy", "reveal", "fate")
MOST_SETBACKS = 2


def reasons(inquiry: Inquiry, last: Step) -> list[Claim]:
    """`last` is the try's latest step, which may hold the opponent's reply."""
    return [*replies.undone(inquiry, last), *_of_the_move(inquiry, last)]


def _of_the_move(inquiry: Inquiry, last: Step) -> list[Claim]:
    kind = inquiry.fatal.move.kind if inquiry.fatal.move else None
    answered, better = [*replies.answers(inquiry, last)][:MOST_SETBACKS], alternatives.better(inquiry)
    if kind == "end" and not better:
        return [*answered, *alternatives.unused(inquiry)]
    if kind == "house" and not better:
        return [alternatives.house_leaves(inquiry), *alternatives.house_ability(inquiry), *answered]
    if kind == "prophecy" and not better and (idle := setbacks.unfulfilled(inquiry)):
        return idle
    if harm := [*setbacks.harm(inquiry)][:MOST_SETBACKS]:
        # Æmber that is lost might have been made up for, so that is not all there is to say.
        about_aember = any(aim.gathers_aember or aim.denies_aember for aim in inquiry.aims)
        made = (claim for claim in answered if claim.certain)
        return [*harm, *((about_aember and needs.blocked(inquiry, certain=True)) or better), *made]
    wasted = ([*setbacks.fizzled(inquiry)] or [*setbacks.blunted(inquiry), *setbacks.doomed(inquiry)])[:MOST_SETBACKS]
    return [*_shortcomings(inquiry, wasted, better), *answered] or alternatives.needless(inquiry)


def _shortcomings(inquiry: Inquiry, wasted: list[Claim], better: list[Claim]) -> list[Claim]:
    """For a move that did no harm by itself, but took the place of a better one."""
    blocked = needs.blocked(inquiry, certain=True)
    if (reach := needs.only_reach(inquiry)) and (len(reach) > 1 or not blocked):
        return reach
    # In a puzzle of one move, what it is for is all that there is to find.
    moves = sum(bool(step.move and step.move.card) for step in inquiry.way)
    discreet = inquiry.lines.grader.exercise.puzzle and moves == 1
    if wasted and (blocked or better):
        return [*wasted[:1], *blocked] if blocked else [*wasted, *better]
    if blocked:
        plain = any(aim.destroys for aim in inquiry.aims)
        # What a card gives for reaping, for being played or by its fate goes without saying.
        obvious = blocked[0].card if blocked[0].detail.kind in ("reap", "play", "fate") else None
        purpose = [] if discreet or plain else needs.missed(inquiry, True, OUTCOMES, but_for=obvious)[:1]
        return [*blocked, *(purpose or needs.defences(inquiry))]
    if better:
        return [*(([] if discreet else needs.missed(inquiry, True, OUTCOMES)) or needs.defences(inquiry)), *better]
    found = needs.missed(inquiry, True, OUTCOMES)
    found += needs.blocked(inquiry, certain=False) if len(found) < 2 else []
    found = found or needs.missed(inquiry, True, needs.MOVES) or needs.hindered(inquiry)
    found = found or needs.missed(inquiry, False, (*OUTCOMES, *needs.MOVES))
    return [*wasted, *found]
