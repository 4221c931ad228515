"""Abilities that change how a card enters play (play.enters-play-text): ready, with a status, or anywhere in line."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import ActiveAbility, Lasting
from kf_widgets.engine.rules import counters
from kf_widgets.engine.run import Run
from kf_widgets.engine.sources import applying, index, spend
from kf_widgets.engine.state import State
from kf_widgets.engine.terms import Context

Arrival = Literal["ready", "anywhere", "stunned", "enraged", "warded"]
RULE = "play.enters-play-text"


def offered_ways(run: Run, card: Card, player: int) -> tuple[Arrival, ...]:
    """What the effects that wait for the next card to enter play do to this one, if the player wants that."""
    ways: tuple[Arrival, ...] = ()
    for each in applying(run.state, "enters_with", card, player):
        if each.source.ability.once:
            spend(run.state, each.source)
            new = not set(each.source.value).issubset(ways)
            if new and run.ask("may", RULE, ("yes", "no"), source=each.source.origin) == "yes":
                ways += each.source.value
    return ways


def goes_anywhere(state: State, card: Card, controller: int, ways: Sequence[Arrival]) -> bool:
    """Deploy counts even if the card only gains it by entering play, on its new controller's side."""
    if "anywhere" in ways or "deploy" in card.printed.keywords:
        return True
    if "deploy" not in index(state):
        return False
    arrived = state.copy()
    arrived.find_afresh(card)
    arrived.put(card, controller, "playing")
    return bool(applying(arrived, "deploy", card))


def readier(state: State, card: Card, player: int, played: bool, ways: Sequence[Arrival]) -> Card | None:
    """The card whose text has this one enter ready, if any. It is in its place by now, so its own text counts."""
    if not (ways or card.printed.play_rules or "enters_ready" in index(state)):
        return None
    # Those that work once are about the next card *played*.
    readiers = [
        each for each in applying(state, "enters_ready", card, player) if played or not each.source.ability.once
    ]
    for each in readiers:
        if each.source.ability.once:
            spend(state, each.source)
    if readiers:
        return readiers[0].source.origin
    return card if "ready" in ways or _own_text_says(state, card, player, "enters_ready") else None


def put_statuses(run: Run, card: Card, player: int, ways: Sequence[Arrival]) -> None:
    state = run.state
    statuses: list[str] = [way for way in ways if way not in ("ready", "anywhere")]
    if _own_text_says(state, card, player, "enters_with"):
        statuses.append(card.printed.play_rules["enters_with"].args[0])
    for each in applying(state, "enters_with", card, player):
        statuses += () if each.source.ability.once else each.source.value
    for status in dict.fromkeys(statuses):
        counters.put(run, status, card, rule=RULE)


def outdate_changes_of_house(state: State, card: Card) -> None:
    """Lasting effects count as newer than any card's text, so a card that comes after one joins their list."""
    changes = index(state).get("house", ())
    if any(each.lasting for each in changes):
        own = [each for each in changes if each.card is card and not each.lasting]
        joining = [Lasting(each.ability, card, each.controller, "while_source_in_play") for each in own]
        state.set_lasting((*(each for each in state.lasting if each not in joining), *joining))


def _own_text_says(state: State, card: Card, player: int, name: str) -> bool:
    rule = card.printed.play_rules.get(name)
    if rule is None or "only_if" not in rule.options:
        return rule is not None
    return bool(rule.options["only_if"].holds(Context(state, ActiveAbility(rule, None, card, player, card))))
