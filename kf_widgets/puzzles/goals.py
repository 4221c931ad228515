"""What each kind of puzzle asks for."""

from __future__ import annotations

from typing import Literal, NamedTuple, get_args

from kf_widgets.engine import stats
from kf_widgets.engine.state import State
from kf_widgets.puzzles.tables import Position
from kf_widgets.scripts.facts.events import destroyed, happened, turn_ended
from kf_widgets.scripts.facts.players import keys
from kf_widgets.scripts.spelling import card_ids, english_title
from kf_widgets.scripts.statements import Fact

PuzzleKind = Literal["win", "forge", "stop", "clear"]
KINDS: tuple[PuzzleKind, ...] = get_args(PuzzleKind)


def script_name(card_id: str) -> str:
    """As a lesson names the card: by its English title, unless that means another card."""
    return english_title(card_id) if card_ids().get(english_title(card_id)) == card_id else card_id


class Challenge(NamedTuple):
    """A table, and what is to be done on it in one turn. `threat` is the creature to destroy."""

    kind: PuzzleKind
    table: Position
    threat: str = ""

    def goal(self) -> Fact:
        match self.kind:
            case "win":
                return keys() >= stats.KEYS_TO_WIN
            case "forge":
                # Not the cost once the turn has passed, which Lash of Broken Dreams raises only for that while.
                return turn_ended() & (happened("check", who="you") >= 1)
            case "stop":
                return turn_ended() & (keys("opponent") <= self.opponent_keys)
            case "clear":
                return destroyed(script_name(self.threat), "opponent")

    @property
    def opponent_keys(self) -> int:
        return int(self.table["players"][1].get("keys", 0))

    def margin(self, state: State) -> int | None:
        """With how much Æmber or damage to spare the goal is met here, or below 0 missed. None: no number tells."""
        if self.kind == "clear":
            threat = next((card for card in state.sides[1].battleline if card.id == self.threat), None)
            return state.damage.get(threat, 0) - stats.power(state, threat) if threat else None
        if self.kind == "forge":
            return stats.spendable(state, 0) - stats.key_cost(state, 0)
        if self.kind == "stop":
            cost_ahead = 0 if state.sides[1].keys > self.opponent_keys else stats.key_cost(state, 1)
            return cost_ahead - stats.spendable(state, 1) - 1
        return stats.spendable(state, 0) if state.winner == 0 else None
