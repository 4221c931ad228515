"""Abilities that a player might expect in a move, but that never resolved. The log has no line for those."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from kf_widgets.engine.memory import TriggerEvent
from kf_widgets.engine.records import Event
from kf_widgets.engine.state import State
from kf_widgets.engine.triggers import is_live, triggered
from kf_widgets.game.reasons import Reason
from kf_widgets.text.language import say
from kf_widgets.text.names import title

Frames = Sequence[tuple[Event, State]]


def gone_too_soon(before: State, leaving: Frames) -> Iterator[Reason]:
    """Cards that wait for a destruction, but leave play with the cards destroyed."""
    tagged = {tag.card for tag in before.tagged}
    fallen = [card for event, _ in leaving for card in event.cards if card in tagged]
    waiting = triggered(before, [TriggerEvent("card_destroyed", before.controller(card), card) for card in fallen])
    for card in dict.fromkeys(each.source.card for each in waiting if not is_live(leaving[-1][1], each)):
        yield Reason(say("lab.silent.gone_too_soon", card=title(card)), "timing.destroy", card.handle)


def no_fight_ability(earlier: Frames, later: Frames) -> Iterator[Reason]:
    """The "Fight:" ability of the latest attacker, if the rest of the move doesn't resolve it."""
    event, state = next(frame for frame in reversed(earlier) if frame[0].kind == "attacked")
    attacker = event.cards[0]
    resolves = any((each.kind, each.detail, each.card) == ("ability", "fight", attacker) for each, _ in later)
    if triggered(state, [TriggerEvent("fight", event.player, attacker, event.other)]) and not resolves:
        skipped = any(each.kind == "fight_skipped" for each, _ in earlier[-1:])
        key, rule = ("no_fight", "fight.skipped") if skipped else ("attacker_gone", "fight.abilities")
        yield Reason(say(f"lab.silent.{key}", card=title(attacker)), rule, attacker.handle)
