"""Dealing and healing damage (timing.damage)."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from kf_widgets.engine import replacements, stats, timing
from kf_widgets.engine.abilities import Occasion
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import Fight, Tag, TriggerEvent
from kf_widgets.engine.numbers import work_out
from kf_widgets.engine.records import Contribution, Ledger
from kf_widgets.engine.rules import destruction
from kf_widgets.engine.run import Run
from kf_widgets.engine.sources import applying, index
from kf_widgets.engine.state import State

# By the rule that deals it, the damage that some cards wait for in particular.
SPLASH, _ICON = "keyword.splash-attack", "icon.damage"
_DESTROYS_AS: dict[str, Occasion] = {"keyword.assault": "assault_destroys", SPLASH: "splash_destroys"}


class Hit(NamedTuple):
    """Pending damage. `dealer` is the card whose power, keyword or ability deals it (damage.source)."""

    target: Card
    amount: int
    dealer: Card | None = None
    rule: str = "damage.tokens"
    poisonous: bool = False
    pierces: bool = False  # armor doesn't stop it
    ledger: Ledger = None  # what made its amount


class Harm(NamedTuple):
    damaged: list[Card]
    destroyed: list[Card]


def deal(run: Run, amounts: Mapping[Card, int], rule: str = "damage.tokens") -> Harm:
    """Damage that no card deals, such as that of a bonus icon."""
    return land(run, [Hit(card, amount, None, rule) for card, amount in amounts.items()])


def land(run: Run, hits: Sequence[Hit], fight: Fight | None = None) -> Harm:
    """Deal all the hits at once: those of a `fight`'s exchange of blows, or any others."""
    state, volley = run.state, _Volley(run)
    hits = [hit for hit in hits if hit.amount > 0]
    if "dealing_damage" in (constants := index(state)) or "immune_to" in constants:
        hits = _let_through(run, hits)
    for hit in _merged(hits) if len(hits) > 1 else hits:
        volley.strike(hit)
    dealt = volley.dealt
    if fight and "shares_fight_damage" in constants:
        for hit in _shared(run, dealt):
            volley.pass_on(hit, hit.target, hit.amount)
    lethal = {hit.target: "keyword.poison" for hit in dealt if hit.poisonous} | destruction.lethal(state)
    if "power" in constants:
        lethal |= _too_late_to_grow(state, [hit for hit in dealt if hit.target not in lethal])
    destroyed = []
    if lethal:
        destroyed = destruction.destroy(run, lethal, {hit.target: _tag(run, hit, fight) for hit in reversed(dealt)})
    afterwards = [block for block in volley.blocks if block.card not in destroyed] if volley.blocks else []
    if "creature_damaged" in (constants := index(state)) or "damaged_by_icon" in constants:
        afterwards += _damage_events(run, _merged(dealt))
    if afterwards:
        timing.window(run, *afterwards)
    return Harm([hit.target for hit in dealt], destroyed)


def _too_late_to_grow(state: State, dealt: Sequence[Hit]) -> dict[Card, str]:
    """Power that a creature gets from being damaged doesn't save it from that very damage."""
    doomed = {}
    for hit in _merged(dealt):
        card, damage = hit.target, state.damage.get(hit.target, 0)
        if damage >= card.printed.power and card in state.in_play:
            before = state.copy()
            before.add_tokens("damage", card, -hit.amount)
            if damage >= stats.power(before, card):
                doomed[card] = "damage.destroys"
    return doomed


def _let_through(run: Run, hits: Sequence[Hit]) -> list[Hit]:
    """The hits that are left once the abilities that care who deals them have had their say."""
    state, replaced = run.state, []
    for dealer in dict.fromkeys(hit.dealer for hit in hits):
        if dealer and replacements.on_offer(state, "dealing_damage", state.controller(dealer), dealer):
            run.tell("damage_replaced", replacements.RULE, state.controller(dealer), (dealer,))
            replacements.replace(run, "dealing_damage", state.controller(dealer), dealer)
            replaced.append(dealer)
    return [hit for hit in hits if hit.dealer not in replaced and not _is_immune(run, hit)]


def _is_immune(run: Run, hit: Hit) -> bool:
    for each in applying(run.state, "immune_to", hit.target):
        if hit.dealer and each.source.value.test(each, hit.dealer):
            run.tell("immune", "damage.source", run.state.controller(hit.target), (hit.target,), other=hit.dealer)
            return True
    return False


def _merged(hits: Iterable[Hit]) -> Iterable[Hit]:
    """What reaches one creature at one moment is one amount of damage."""
    by_target: dict[Card, Hit] = {}
    for hit in hits:
        if first := by_target.get(hit.target):
            hit = first._replace(amount=first.amount + hit.amount, poisonous=first.poisonous or hit.poisonous)
        by_target[hit.target] = hit
    return by_target.values()


def _shared(run: Run, dealt: Sequence[Hit]) -> Iterable[Hit]:
    """Damage that is also dealt to another creature has the same dealer, and is not passed on again."""
    shared = []
    for hit in dealt:
        for each in applying(run.state, "shares_fight_damage", hit.target):
            run.tell("damage_shared", "ability.constant", each.you, (each.card,), other=hit.target)
            shared.append(hit._replace(target=each.card, ledger=None))
    return _merged(hit for hit in shared if not _is_immune(run, hit))


def _tag(run: Run, hit: Hit, fight: Fight | None) -> Tag:
    """Whatever a fight's damage destroys falls in that fight, but only some of it falls fighting a creature."""
    card, dealer, foe, also = hit.target, hit.dealer, None, None
    if fight and card is fight.attacker:
        foe = fight.target
    elif fight and (card is fight.target or hit.rule == SPLASH):
        foe = fight.attacker
    if dealer and hit.rule in _DESTROYS_AS:
        also = TriggerEvent(_DESTROYS_AS[hit.rule], run.state.controller(dealer), dealer, card)
    return Tag(card, fight is not None, foe, also)


def _damage_events(run: Run, dealt: Iterable[Hit]) -> Iterable[TriggerEvent]:
    for hit in dealt:
        controller = run.state.controller(hit.target)
        yield TriggerEvent("creature_damaged", controller, hit.target)
        if hit.rule == _ICON:
            yield TriggerEvent("damaged_by_icon", controller, hit.target)


class _Volley:
    """Hits that land together: what of them was `dealt` and to whom, and the `blocks` that armor made."""

    __slots__ = ("blocks", "dealt", "run", "warded")

    def __init__(self, run: Run) -> None:
        self.run = run
        self.dealt: list[Hit] = []
        self.blocks: list[TriggerEvent] = []
        self.warded = run.state.holding("warded")

    def strike(self, hit: Hit) -> None:
        state, target, amount = self.run.state, hit.target, hit.amount
        if target not in state.in_play or self._is_shielded(target):
            return
        if not hit.pierces:
            amount -= self._absorb(target, amount)
        if not amount:
            return
        instead = replacements.replace(self.run, "taking_damage", state.in_play[target], target, amount)
        if instead is None:
            self._place(hit, target, amount)
            return
        for taker, share in [(instead.new_card, amount)] if instead.new_card else instead.new_shares:
            self.pass_on(hit, taker, share)

    def pass_on(self, hit: Hit, taker: Card, amount: int) -> None:
        """The damage is past the steps at which a ward or armor could stop it."""
        run = self.run
        if not replacements.is_prevented(run, "being_dealt_damage", run.state.in_play[taker], taker, by_tokens=False):
            self._place(hit, taker, amount)

    def _is_shielded(self, card: Card) -> bool:
        """One ward stops all that lands at once (ward.one-effect)."""
        state = self.run.state
        if card in self.warded and card not in state.holding("warded"):
            return True
        return replacements.is_prevented(self.run, "being_dealt_damage", state.in_play[card], card)

    def _absorb(self, card: Card, amount: int) -> int:
        run, state = self.run, self.run.state
        left = stats.armor_left(state, card)
        absorbed = min(amount, left)
        if absorbed and stats.is_ignored(state, card, "armor"):
            run.tell("armor_ignored", "ability.card-beats-rules", state.in_play[card], (card,))
            return 0
        if absorbed:
            armor = stats.armor(state, card, ledger := run.ledger("armor", "switched"))
            state.set_armor_used(card, armor - left + absorbed, armor)
            run.tell("armor", "armor.per-turn", state.in_play[card], (card,), absorbed, ledger=ledger)
            self.blocks.append(TriggerEvent("armor_prevents", state.in_play[card], card, amount=absorbed))
        return absorbed

    def _place(self, hit: Hit, taker: Card, amount: int) -> None:
        run, state = self.run, self.run.state
        ledger = list(hit.ledger) if hit.ledger else run.ledger("damage_taken", "damage_doubled")
        amount = work_out(state, "damage_taken", amount, taker, None, ledger)
        for doubling in applying(state, "damage_doubled", taker):
            if ledger is not None:
                ledger.append(Contribution("change", amount, doubling.source, "damage_taken", taker))
            amount *= 2
        state.add_tokens("damage", taker, amount)
        run.tell("damaged", hit.rule, state.in_play[taker], (taker,), amount, ledger=ledger)
        self.dealt.append(hit if (taker, amount) == hit[:2] else hit._replace(target=taker, amount=amount))


def heal(run: Run, card: Card, amount: int | None = None) -> int:
    """Heal that much damage, or all of it."""
    state = run.state
    damage = state.damage.get(card, 0)
    healed = damage if amount is None else min(amount, damage)
    state.add_tokens("damage", card, -healed)
    run.tell("healed", "damage.heal", state.controller(card), (card,), healed)
    return healed
