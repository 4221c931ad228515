"""Which part of the goal a move has put out of reach, and how near the best line after it comes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations

from kf_widgets.engine import stats
from kf_widgets.engine.records import Contribution
from kf_widgets.engine.visibility import sees
from kf_widgets.lessons.causes.aims import Aim, aims_of
from kf_widgets.lessons.causes.claims import Claim
from kf_widgets.lessons.causes.lines import Step
from kf_widgets.scripts.statements import SEATS, Equality, Fact
from kf_widgets.scripts.story import Story


class Shortfall:
    """`steps` are the fatal one and all that can follow it. `aims` are those that were lost."""

    def __init__(self, goal: Fact, before: Story, steps: Sequence[Step]) -> None:
        self._steps = steps
        self._all = [self._one_sided(aim) for aim in aims_of(goal)]
        wanted = [aim for aim in self._all if not aim.is_about_time] or self._all
        alone = [aim for aim in wanted if self._within(aim) and not self._can_have(aim)]
        pair = next((pair for pair in combinations(wanted, 2) if not alone and not self._can_have(*pair)), ())
        # One is enough to tell, and the plainest is one that held until this very move.
        broken = [aim for aim in alone if aim.part.holds(before)]
        self.aims: Sequence[Aim] = (broken or alone)[:1] or pair or wanted
        self._alone = bool(alone) or len(wanted) == 1

    def _one_sided(self, aim: Aim) -> Aim:
        """To ask for just a number that every line stays on one side of is to ask for more, or for less."""
        if isinstance(aim.part, Equality) and aim.way == "other" and isinstance(number := aim.part.value, int):
            values = [aim.fact.of(step.to.story) for step in self._steps]
            if aim.fact.name == "keys" and aim.fact.who == "opponent":
                return aim._replace(way="less", number=number)
            if all(isinstance(value, int) and value < number for value in values):
                return aim._replace(way="more", number=number)
            if all(isinstance(value, int) and value > number for value in values):
                return aim._replace(way="less", number=number)
        return aim

    def _within(self, *aims: Aim) -> list[Step]:
        """The steps that end at a time when the aims count. An opponent who pays for a key has not been robbed."""
        robs = any(aim.denies_aember and aim.fact.name != "keys" for aim in aims)
        terms = [each for each in self._all if each.is_about_time or (robs and each.wants("less", "keys"))]
        return [step for step in self._steps if all(each.part.holds(step.to.story) for each in terms)]

    def _can_have(self, *aims: Aim) -> bool:
        return any(all(aim.part.holds(step.to.story) for aim in aims) for step in self._within(*aims))

    def claims(self) -> Iterator[Claim]:
        deadline = any(aim.is_about_time and aim.way == ("less" if aim.fact.kinds else "more") for aim in self._all)
        yield Claim("out_of_reach" if self._alone else "not_together", detail=self.aims, amount=deadline)
        if self._alone and (steps := self._within(self.aims[0])):
            yield from _at_best(self.aims[0], steps)


def _at_best(aim: Aim, steps: Sequence[Step]) -> Iterator[Claim]:
    if aim.wants("more", "destroyed") or aim.wants("less", "in_play"):
        yield from _worst_wound(aim, steps)
    elif (aim.fact.name in ("keys", "at_check") and aim.way != "other") or aim.calls_check:
        yield from _nearest_key(aim, steps)
        yield from _nearest_offer(aim, steps)
    elif aim.way != "other":
        values = [value for step in steps if type(value := aim.fact.of(step.to.story)) is int]
        # That there was none, where one was wanted, has been said already.
        if len(values) == len(steps) and (aim.way, aim.number) != ("more", 1):
            yield Claim("at_best", amount=max(values) if aim.way == "more" else min(values), detail=[aim])


def _worst_wound(aim: Aim, steps: Sequence[Step]) -> Iterator[Claim]:
    card, *copies = aim.cards(steps[0].to.story)
    states = [step.to.state for step in steps if card in step.to.state.in_play]
    if not copies and states and all(stats.is_creature(state, card) for state in states):
        state = min(states, key=lambda state: stats.power(state, card) - state.damage.get(card, 0))
        if damage := state.damage.get(card, 0):
            yield Claim("at_best", card=card, amount=damage, bound=stats.power(state, card), detail=[aim])
            if not steps[0].to.over and any(card in each.armor_used for each in states):
                yield Claim("armored", card=card, amount=stats.armor(state, card))


def _nearest_offer(aim: Aim, steps: Sequence[Step]) -> Iterator[Claim]:
    """For a key that only a card's ability could forge in time, if there is never enough for it."""
    if not aim.wants("more", "keys", who="you") or any(_purse(aim, step) for step in steps):
        return
    offers = [x for step in steps[1:] for x in step.events if x.kind in ("short_of_key", "forged") and x.player == 0]
    offered_already = any(x.kind in ("short_of_key", "forged", "declined") and x.player == 0 for x in steps[0].events)
    if offers and not offered_already and all(offer.kind == "short_of_key" for offer in offers):
        best = max(offers, key=lambda offer: offer.amount - offer.detail)
        if best.cause and sees(steps[0].to.state, best.cause, 0):
            yield Claim("cannot_afford", card=best.cause, amount=best.amount, bound=best.detail)


def _purse(aim: Aim, step: Step) -> tuple[int, int] | None:
    """The Æmber that the aim's player has for a key after this step, or had in its step 1, and the key's cost."""
    state, player = step.made.state if aim.calls_check else step.to.state, SEATS[aim.fact.who] or 0
    if aim.fact.name != "keys":
        return stats.spendable(state, player), stats.key_cost(state, player)
    # The learner's step 1 follows the reply, and the opponent's comes before it.
    state, events = (step.made.state, step.made.story) if player else (state, step.events)
    last = next((event for event in reversed(events) if event.kind != "won"), None)
    if last and last.player == player and last.kind == "short_of_key" and not last.cause:
        return last.amount, last.detail
    if last and last.player == player and last.kind == "forged" and last.rule == "forge.mandatory":
        return stats.spendable(state, player) + last.amount, last.amount
    return None


def _changed_since_check(step: Step) -> bool:
    """By the end of the step, effects that wait for the opponent's turn have begun, and they may have forged."""
    before, after = step.made.before, step.made.state
    repriced = bool(after.lasting) and stats.key_cost(before, 0) != stats.key_cost(after, 0)
    return repriced or after.sides[1].keys != before.sides[1].keys


def _nearest_key(aim: Aim, steps: Sequence[Step]) -> Iterator[Claim]:
    """Only if every line can be measured, and on each the numbers alone say why it fails."""
    if aim.calls_check and any(_changed_since_check(step) for step in steps if step.to.over):
        return
    if aim.fact.name != "at_check":
        steps = [step for step in steps if step.to.over]
    purses = [(purse, step) for step in steps if (purse := _purse(aim, step))]
    if not purses or len(purses) < len(steps):
        return
    sign = 1 if aim.way == "more" else -1
    (held, cost), step = max(purses, key=lambda each: sign * (each[0][0] - each[0][1]))
    if (held < cost) == (aim.way == "more"):
        yield Claim("at_best", amount=held, bound=cost, detail=[aim])
        player, ledger = SEATS[aim.fact.who] or 0, list[Contribution]()
        still_costs = stats.key_cost(step.made.state if player else step.to.state, player, 0, ledger)
        if still_costs == cost and any(each.source for each in ledger):
            yield Claim("key_cost", "forge.current-cost", detail=ledger)
