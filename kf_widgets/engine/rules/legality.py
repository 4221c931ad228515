"""What may be done, and why not. A move is legal exactly when it has no refusals."""

from __future__ import annotations

from collections.abc import Iterator

from kf_widgets.engine import stats
from kf_widgets.engine.abilities import Aspect
from kf_widgets.engine.cards import Card, Printed
from kf_widgets.engine.records import Move, MoveKind, Question, Refusal
from kf_widgets.engine.sources import Source, applying, own_abilities, total, unspent
from kf_widgets.engine.state import State
from kf_widgets.engine.terms import Context

MOST_PLAYS_AND_USES = 6
USES: tuple[MoveKind, ...] = ("reap", "fight", "action", "unstun")

Refusals = Iterator[Refusal]


def allowed(refusals: Refusals) -> bool:
    return next(refusals, None) is None


def legal_moves(state: State) -> list[Move]:
    if state.step == "house":
        return [Move("house", house=house) for house in choosable_houses(state)] or [Move("house")]
    if state.step != "main":
        return []
    side = state.sides[state.active]
    moves = []
    for card in side.hand:
        if allowed(_play_from_hand(state, card)):
            moves.append(Move("play", card))
        if allowed(_discard(state, card)):
            moves.append(Move("discard", card))
    for card in side.battleline + side.artifacts:
        if allowed(any_use(state, card)):
            moves += [Move(kind, card) for kind in permitted_uses(state, card) if allowed(use_for(state, kind, card))]
    moves.append(Move("end"))
    return moves


def refusals(state: State, move: Move) -> Refusals:
    """Every reason why the move is not legal, the most basic first."""
    kind, card = move.kind, move.card
    if state.step == "over":
        yield Refusal("game_over", "win.three-keys")
    elif kind == "house":
        yield from _house(state, move.house)
    elif state.step != "main":
        yield Refusal("choose_house_first", "turn.five-steps")
    elif card is None:
        return
    elif kind in ("play", "discard"):
        if state.place[card] != (state.active, "hand"):
            yield Refusal("not_in_hand", "play.active-house" if kind == "play" else "discard.from-hand")
        else:
            yield from _play_from_hand(state, card) if kind == "play" else _discard(state, card)
    elif card not in state.in_play:
        yield Refusal("not_in_play", "use.active-house")
    elif card.type == "upgrade":
        yield Refusal("upgrade_not_used", "upgrade.grants-text")
    elif state.in_play[card] != state.active:
        yield Refusal("not_yours", "use.active-house")
    else:
        if kind not in permitted_uses(state, card):
            yield Refusal("wrong_house", "house.active-only")
        yield from any_use(state, card)
        yield from use_for(state, kind, card)


def _barred(state: State, aspect: Aspect, card: Card | None) -> Refusals:
    for context in applying(state, aspect, card, state.active):
        yield Refusal(aspect, "ability.card-beats-rules", context.source.origin)


def _open_houses(state: State) -> list[str]:
    side = state.sides[state.active]
    controlled = (stats.house(state, card) for card, player in state.in_play.items() if player == state.active)
    return [*side.houses, *sorted(set(controlled).difference(side.houses))]


def _orders(state: State, aspect: Aspect) -> list[tuple[str | None, Source]]:
    return [(each.source.value or each.house, each.source) for each in applying(state, aspect, player=state.active)]


def choosable_houses(state: State) -> list[str]:
    """ "Cannot" beats "must", and an order to choose a house that isn't open is ignored."""
    barred = {house for house, _ in _orders(state, "cannot_choose")}
    demanded = {house for house, _ in _orders(state, "must_choose")}
    houses = [house for house in _open_houses(state) if house not in barred]
    return [house for house in houses if house in demanded] or houses


def _house(state: State, house: str | None) -> Refusals:
    choosable = choosable_houses(state)
    if state.step != "house":
        yield Refusal("house_already_chosen", "house.choose")
    elif house in choosable or (house is None and not choosable):
        return
    elif house not in _open_houses(state):
        yield Refusal("not_your_house", "house.choose")
    elif bars := [source for barred, source in _orders(state, "cannot_choose") if barred == house]:
        yield from (Refusal("cannot_choose", "ability.cannot-beats-must", source.origin) for source in bars)
    else:
        demands = (source for demanded, source in _orders(state, "must_choose") if demanded in choosable)
        yield from (Refusal("must_choose", "house.must-choose", source.origin) for source in demands)


def play_allowances(state: State, card: Card) -> list[Context]:
    grants = applying(state, "may_play", card, state.active)
    return unspent(state, grants) if grants else []


def _discard(state: State, card: Card) -> Refusals:
    if card.house != state.house:
        yield Refusal("wrong_house", "house.active-only")
    if state.first_turn_card_spent:
        yield Refusal("first_turn", "turn.first-turn")


def _play_from_hand(state: State, card: Card) -> Refusals:
    if not play_allowances(state, card):
        yield from _discard(state, card)
    yield from any_play(state, card)


def any_play(state: State, card: Card) -> Refusals:
    """What forbids playing the card even when an ability says to play it (play.restrictions)."""
    printed, side = card.printed, state.sides[state.active]
    yield from of_its_name(state, printed)
    if card.type == "upgrade" and not (side.battleline or state.sides[1 - state.active].battleline):
        yield Refusal("no_creature_to_upgrade", "upgrade.needs-creature")
    if rules := printed.play_rules:
        context = Context(state, Source(None, None, card, state.active, card))
        if "only_if" in rules and not rules["only_if"].args[0].holds(context):
            yield Refusal("play_condition", "play.restrictions", card)
        if "costs" in rules and side.aember < rules["costs"].args[0]:
            yield Refusal("cannot_afford", "play.restrictions", card, rules["costs"].args[0])
    yield from _barred(state, "cannot_play", card)
    yield from _unpaid(state, "play_toll", card)


def of_its_name(state: State, printed: Printed) -> Refusals:
    """What forbids playing any card with this name and these keywords."""
    if state.acted and "alpha" in printed.keywords:
        yield Refusal("alpha", "keyword.alpha")
    if _at_six(state, printed):
        yield Refusal("rule_of_six", "limit.rule-of-six")


def _at_six(state: State, printed: Printed) -> bool:
    if len(state.deeds) < MOST_PLAYS_AND_USES:
        return False
    times = [deed for deed in state.deeds if deed.card is printed and deed.kind in ("played", "used")]
    return len(times) >= MOST_PLAYS_AND_USES


def _unpaid(state: State, aspect: Aspect, card: Card) -> Refusals:
    toll = total(state, aspect, card, state.active)
    if toll > state.sides[state.active].aember:
        for context in applying(state, aspect, card, state.active):
            yield Refusal("cannot_pay", "aember.pay", context.source.origin, toll)


def is_of_active_house(state: State, card: Card) -> bool:
    """Can the card be used as one of the active house, without spending an allowance?"""
    return (
        stats.house(state, card) == state.house
        or bool(stats.keyword(state, card, "versatile"))
        or ("permitted", card) in state.marks
        or any(not each.source.ability.once for each in applying(state, "may_use", card, state.active))
    )


def use_allowances(state: State, card: Card) -> list[Context]:
    return [each for each in applying(state, "may_use", card, state.active) if each.source.ability.once]


def free_uses(state: State, card: Card) -> tuple[MoveKind, ...]:
    """The uses of a card outside the active house that need no allowance."""
    uses: tuple[MoveKind, ...] = ()
    if applying(state, "may_fight", card, state.active):
        uses += ("fight",)
    if own_abilities(state, card, "omni"):
        uses += ("action",)
    return (*uses, "unstun") if uses else ()


def permitted_uses(state: State, card: Card) -> tuple[MoveKind, ...]:
    """The uses that the card's house leaves open this turn."""
    return USES if is_of_active_house(state, card) or use_allowances(state, card) else free_uses(state, card)


def any_use(state: State, card: Card) -> Refusals:
    """What forbids every use of the card, even when an ability says to use it (use.by-ability)."""
    if card in state.exhausted:
        yield Refusal("exhausted", "ready.needed-to-use")
    if _at_six(state, card.printed):
        yield Refusal("rule_of_six", "limit.rule-of-six")
    yield from _barred(state, "cannot_use", card)
    if card.type == "artifact":
        yield from _unpaid(state, "use_toll", card)


def use_for(state: State, kind: MoveKind, card: Card) -> Refusals:
    """What forbids this one use of the card."""
    if kind == "unstun":
        if card not in state.stunned:
            yield Refusal("not_stunned", "stun.next-use")
    elif kind != "action" and card.type != "creature":
        yield Refusal("not_a_creature", "use.artifact")
    elif card in state.stunned:
        yield Refusal("stunned", "stun.next-use")
    elif kind == "fight":
        yield from _barred(state, "cannot_fight", card)
        enemies = state.sides[1 - state.in_play[card]].battleline
        if not any(allowed(attack(state, card, enemy)) for enemy in enemies):
            yield Refusal("no_legal_target" if enemies else "no_enemy", "fight.needs-target")
    else:
        if kind == "action" and not (own_abilities(state, card, "action") or own_abilities(state, card, "omni")):
            yield Refusal("no_action", "use.action-ability")
        yield from _barred(state, "cannot_reap" if kind == "reap" else "cannot_act", card)
        if (orders := applying(state, "must_fight", card)) and allowed(use_for(state, "fight", card)):
            yield from (Refusal("must_fight", "ability.card-beats-rules", each.source.origin) for each in orders)


def ignores(state: State, attacker: Card, keyword: str) -> bool:
    return any(keyword in each.source.value for each in applying(state, "ignores_keywords", attacker))


def attack(state: State, attacker: Card, target: Card) -> Refusals:
    """What forbids this creature to pick that card as its target."""
    if target.type != "creature" or state.in_play.get(target) != 1 - state.controller(attacker):
        yield Refusal("not_an_enemy_creature", "fight.choose-target")
        return
    guards = [card for card in stats.neighbors(state, target) if stats.keyword(state, card, "taunt")]
    if guards and not stats.keyword(state, target, "taunt") and not ignores(state, attacker, "taunt"):
        yield from (Refusal("taunt", "keyword.taunt", guard) for guard in guards)
    for context in applying(state, "cannot_attack", attacker):
        if context.source.value.test(context, target):
            yield Refusal("cannot_attack", "ability.card-beats-rules", context.source.origin)


def as_answer(state: State, question: Question, card: Card) -> Refusals:
    """Why the card doesn't answer the open question."""
    if card in question.answers:
        return
    if question.purpose == "attack" and question.source and (reasons := list(attack(state, question.source, card))):
        yield from reasons
    elif question.purpose == "attach":
        yield Refusal("not_a_creature_to_upgrade", "upgrade.attach")
    elif question.source and any(isinstance(answer, Card) for answer in question.answers):
        yield Refusal("not_a_target", "ability.follow-text", question.source)
    else:
        yield Refusal("no_card_wanted", question.rule)
