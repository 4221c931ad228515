"""Forging and unforging keys, and winning."""

from __future__ import annotations

from typing import NamedTuple

from kf_widgets.engine import replacements, stats, timing
from kf_widgets.engine.key_colors import colors_matter, forged_colors, unforged_colors
from kf_widgets.engine.memory import TriggerEvent, TurnRecord
from kf_widgets.engine.records import Ledger
from kf_widgets.engine.rules import spending
from kf_widgets.engine.rules.destruction import settle
from kf_widgets.engine.run import GameOver, Run
from kf_widgets.engine.sources import applying, index
from kf_widgets.engine.state import State


class KeyPrice(NamedTuple):
    """The current cost with `extra` added, but no less than `least`. With `extra` None, the key is free."""

    extra: int | None = 0
    least: int = 0

    def cost(self, state: State, player: int, color: str | None, ledger: Ledger = None) -> int:
        return 0 if self.extra is None else max(self.least, stats.key_cost(state, player, self.extra, ledger, color))

    def ledger(self, run: Run) -> Ledger:
        if self.extra is None or self.least:
            return None
        return [] if run.cause else run.ledger("key_cost", "color_cost")


CURRENT_COST, FREE = KeyPrice(), KeyPrice(None)


def forge_in_step(run: Run, player: int) -> None:
    """The one key of step 1, and any more that abilities allow there."""
    state = run.state
    forge(run, player, "forge.mandatory")
    for allowance in applying(state, "additional_key", player=player):
        if stats.at_check(state, player) and not applying(state, "cannot_forge", player=player):
            run.cause = allowance.card
            forged = forge(run, player, "forge.additional", optional=True)
            run.cause = None
            if not forged:
                return


def forge(
    run: Run, player: int, rule: str, price: KeyPrice = CURRENT_COST, color: str | None = None, optional: bool = False
) -> bool:
    """Forge a key, or the one of this color, if the player can. If not, the log says why."""
    state = run.state
    if color and color in forged_colors(state, player):
        run.tell("already_forged", "key.colors", player, detail=color)
        return False
    cost = price.cost(state, player, color, ledger := price.ledger(run))
    if not _can_forge(run, player, cost, ledger) or (optional and not run.confirm("forge", rule, cost)):
        return False
    if "forging_key" in index(state) and _is_stopped(run, player):
        return False
    if color is None and (color := _chosen_color(run, player, price)):
        cost = price.cost(state, player, color, ledger := price.ledger(run))
    _pay_and_flip(run, player, cost, color, rule, ledger)
    return True


def _can_forge(run: Run, player: int, cost: int, ledger: Ledger) -> bool:
    state = run.state
    held = stats.spendable(state, player)
    if held < cost:
        run.tell("short_of_key", "forge.not-enough", player, amount=held, detail=cost, ledger=ledger)
        return False
    if bars := applying(state, "cannot_forge", player=player):
        run.tell("forge_barred", "forge.prevented", player, (bars[0].source.origin,))
        return False
    return True


def _is_stopped(run: Run, player: int) -> bool:
    """Each ability that steps in gets its try, until one stops the key (forge.stopped)."""
    waiting = list(replacements.on_offer(run.state, "forging_key", player))
    while waiting:
        waiting.remove(context := replacements.pick(run, "forging_key", waiting))
        run.tell("forge_challenged", "forge.stopped", player, (context.card,))
        if replacements.carry_out(run, context).stops_event:
            run.tell("forge_stopped", "forge.stopped", player, (context.card,))
            return True
    return False


def _chosen_color(run: Run, player: int, price: KeyPrice) -> str | None:
    """None where no card cares, and for a key beyond the three."""
    state = run.state
    if not colors_matter(state):
        return None
    held = stats.spendable(state, player)
    affordable = [color for color in unforged_colors(state, player) if price.cost(state, player, color) <= held]
    purpose = "key_color" if player == state.active else "their_key_color"
    return run.ask(purpose, "key.colors", affordable) if affordable else None


def _pay_and_flip(run: Run, player: int, cost: int, color: str | None, rule: str, ledger: Ledger) -> None:
    state, side = run.state, run.state.sides[player]
    spending.spend(run, player, cost)
    if color:
        side.key_colors = (*forged_colors(state, player), color)
    side.keys += 1
    state.this_turn += (TurnRecord("forged", player),)
    run.tell("forged", rule, player, amount=cost, detail=side.keys, ledger=ledger)
    if color:
        run.tell("key_color", "key.colors", player, detail=color)
    end_if_won(run, player)
    if cost:
        replacements.replace(run, "spending_aember", player, amount=cost)
    settle(run)
    timing.window(run, TriggerEvent("key_forged", player, amount=cost))


def _forged_last_turn(state: State, player: int) -> range:
    """Where those keys stand among the player's forged ones, the oldest first."""
    forged, unforged = TurnRecord("forged", player), TurnRecord("unforged", player)
    end = state.sides[player].keys - state.this_turn.count(forged)
    return range(max(0, end - state.last_turn.count(forged) + state.this_turn.count(unforged)), end)


def unforge(run: Run, player: int, only_of_last_turn: bool = False) -> bool:
    """The active player picks the key where its color can matter. Otherwise it is the oldest."""
    state, side = run.state, run.state.sides[player]
    recent = _forged_last_turn(state, player)
    places = recent if only_of_last_turn else range(side.keys)
    if not places:
        run.tell("no_key_to_unforge", "forge.unforge", player)
        return False
    at, color = places[0], None
    if colors_matter(state) or side.key_colors:
        colors = forged_colors(state, player)
        on_offer = colors[places.start : places.stop]
        color = run.ask("unforge", "key.colors", on_offer) if colors_matter(state) else on_offer[0]
        at, side.key_colors = colors.index(color), tuple(each for each in colors if each != color)
    side.keys -= 1
    if at in recent:
        state.this_turn += (TurnRecord("unforged", player),)
    run.tell("unforged", "forge.unforge", player)
    if color:
        run.tell("key_color", "key.colors", player, detail=color)
    return True


def end_if_won(run: Run, player: int) -> None:
    if stats.has_won(run.state, player):
        run.state.winner = player
        run.state.step = "over"
        usual = stats.keys_to_win(run.state, player) == stats.KEYS_TO_WIN
        run.tell("won", "win.three-keys" if usual else "win.more-keys", player)
        raise GameOver
