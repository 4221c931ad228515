"""Setting up a game, and the five steps of a turn (timing.turn)."""

from __future__ import annotations

from kf_widgets.engine import stats, timing
from kf_widgets.engine.abilities import Aspect, Occasion
from kf_widgets.engine.memory import Lasting, TriggerEvent, TurnStep
from kf_widgets.engine.rules import archives, drawing, house_choice, keys, readying, zones
from kf_widgets.engine.rules.destruction import settle
from kf_widgets.engine.run import Run
from kf_widgets.engine.sources import applying, index
from kf_widgets.engine.state import State
from kf_widgets.engine.triggers import triggered

SKIPPED_BY: dict[TurnStep, Aspect] = {"forge": "skips_forge", "ready": "skips_ready", "draw": "skips_draw"}


def set_up(run: Run, first: int | None) -> None:
    """From two decks on the table to the first player's choice of house."""
    state = run.state
    for player in (0, 1):
        run.tell("took_seat", "setup.identity-card", player)
        if power := state.sides[player].archon_power:
            run.tell("has_archon_power", "setup.archon-power", player, power)
        zones.shuffle_deck(run, player, "setup.shuffle")
    run.tell("keys_set_out", "setup.keys", 0)
    run.tell("supply_set_out", "setup.common-supply", 0)
    state.active = first = run.roll(2) if first is None else first
    run.tell("goes_first", "setup.first-player", first)
    _in_turn(run, first, "game_begins")
    drawing.refill(run, first, stats.HAND_SIZE + 1, "setup.starting-hands")
    drawing.refill(run, 1 - first, stats.HAND_SIZE, "setup.starting-hands")
    _in_turn(run, first, "hand_dealt")
    for state.active in (first, 1 - first):
        _offer_mulligan(run, state.active)
    state.active, state.first_turn = first, True
    begin_turn(run)


def _in_turn(run: Run, first: int, occasion: Occasion) -> None:
    """Before the first turn, each player makes their own decisions."""
    for run.state.active in (first, 1 - first):
        timing.window_on(run, occasion, run.state.active)
    run.state.active = first


def _offer_mulligan(run: Run, player: int) -> None:
    if bars := applying(run.state, "cannot_mulligan", player=player):
        run.tell("mulligan_barred", "setup.archon-power", player, (bars[0].source.origin,))
        return
    side = run.state.sides[player]
    size = len(side.hand) - 1
    if run.ask("mulligan", "setup.mulligan", ("keep", "mulligan"), amount=size) == "keep":
        run.tell("kept_hand", "setup.mulligan", player)
        return
    for card in side.hand:
        run.state.put(card, player, "deck")
    run.state.set_pile(player, "deck", run.shuffled(side.deck))
    run.tell("mulliganed", "setup.mulligan", player)
    drawing.draw(run, player, size, "setup.mulligan")


def _enter_step(run: Run, step: TurnStep) -> None:
    run.state.step = step
    run.state.acted = run.state.step_ending = False


def _is_skipped(run: Run, step: TurnStep) -> bool:
    """If the active player skips the step, the log says why."""
    player = run.state.active
    if skips := applying(run.state, SKIPPED_BY[step], player=player):
        rule = "forge.prevented" if step == "forge" else "turn.skipped-step"
        run.tell(f"{step}_skipped", rule, player, (skips[0].source.origin,))
    return bool(skips)


def begin_turn(run: Run) -> None:
    """Step 1, up to the choice of a house."""
    state, player = run.state, run.state.active
    _enter_step(run, "forge")
    run.tell("turn_began", "turn.alternate", player, amount=state.turn)
    settle(run)
    timing.window_on(run, "turn_starts", player)
    if not _is_skipped(run, "forge"):
        keys.forge_in_step(run, player)
    _enter_step(run, "house")


def choose_house(run: Run, house: str | None) -> None:
    """Step 2."""
    state, player = run.state, run.state.active
    state.house = house
    run.tell(*(("chose_house", "house.choose") if house else ("no_house", "house.none")), player, detail=house)
    if house and "house_chosen" in index(state):
        # No more can join these, for one of them may change the active house, and that is no choice.
        waiting = triggered(state, [TriggerEvent("house_chosen", player)])
        timing.resolve_all(run, waiting, waiting.copy)
    archives.offer(run)
    _enter_step(run, "main")


def end_turn(run: Run) -> None:
    """Steps 4 and 5, and on into the next turn."""
    state, player = run.state, run.state.active
    if state.turn_ending:
        run.tell("turn_cut_short", "turn.skipped-step", player)
    else:
        run.tell(*(("omega", "keyword.omega") if state.step_ending else ("ended_step", "turn.five-steps")), player)
        _ready_step(run)
        _draw_step(run)
    timing.window_on(run, "turn_ends", player)

    _expire(run)
    settle(run)
    if stats.at_check(state, player):
        run.tell("check", "turn.check", player, amount=stats.spendable(state, player))
    _hand_over(state)
    begin_turn(run)


def _ready_step(run: Run) -> None:
    _enter_step(run, "ready")
    if not _is_skipped(run, "ready"):
        readying.ready_step(run)


def _draw_step(run: Run) -> None:
    state, player = run.state, run.state.active
    _enter_step(run, "draw")
    if _is_skipped(run, "draw"):
        return
    state.in_draw_step = True
    timing.window_on(run, "draw_step_starts", player)
    drawing.refill(run, player)
    timing.window_on(run, "draw_step_ends", player)
    state.in_draw_step = False


def _next_player(state: State) -> int:
    return state.active if state.extra_turns else 1 - state.active


def _expire(run: Run) -> None:
    state = run.state

    def ends_now(lasting: Lasting) -> bool:
        its_turn_is_next = lasting.controller == _next_player(state)
        return lasting.duration == "this_turn" or (lasting.duration == "until_your_next_turn" and its_turn_is_next)

    if state.lasting:
        ended = dict.fromkeys((each.controller, each.source) for each in state.lasting if ends_now(each))
        state.set_lasting(each for each in state.lasting if not ends_now(each))
        for controller, source in ended:
            run.tell("lasting_ended", "effect.lasting", controller, (source,))


def _hand_over(state: State) -> None:
    def wakes(lasting: Lasting) -> bool:
        if lasting.controller == state.active:
            return lasting.duration in ("your_next_turn", "through_your_next_turn")
        return lasting.duration == "opponents_next_turn"

    choices = house_choice.latest_choices(state)
    state.active, state.turn_ending = _next_player(state), False
    state.turn += 1
    if state.extra_turns:
        state.extra_turns -= 1  # and the last turn is still the opponent's
        kept = [each for each in state.last_turn if each.kind != "chose_house"]
    else:
        kept = [each for each in state.this_turn if each.kind in ("played", "played_as_upgrade", "forged", "stole")]
    state.last_turn = (*kept, *choices)
    state.end_turn()
    if state.lasting:
        state.set_lasting(each._replace(duration="this_turn") if wakes(each) else each for each in state.lasting)
