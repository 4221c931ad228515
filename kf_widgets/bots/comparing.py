"""How two ends of one turn differ, in things that a player can count."""

from __future__ import annotations

from typing import NamedTuple

from kf_widgets.engine import stats
from kf_widgets.engine.state import State
from kf_widgets.text.catalogue import Numbered
from kf_widgets.text.language import say
from kf_widgets.text.seats import You


class Difference(NamedTuple):
    """`amount` more of something, or less if it is negative. `what` is a key under `more` and `less` in the texts."""

    what: str
    amount: int
    is_gain: bool

    @property
    def text(self) -> str:
        return self.text_for(True)

    def text_for(self, you: You) -> str:
        """`you` is the player whose turn it was."""
        what = self.what
        if isinstance(you, Numbered):
            you = Numbered(1 - you.seat) if what.startswith("their_") else you
            what = what.replace("your_", "their_")
        return say(f"analysis.{'more' if self.amount > 0 else 'less'}.{what}", n=abs(self.amount), you=you)


def differences(actual: State, better: State, seat: int) -> tuple[Difference, ...]:
    if better.winner == seat != actual.winner:
        return (Difference("win", 1, is_gain=True),)
    if actual.winner == 1 - seat != better.winner:
        return (Difference("loss", -1, is_gain=True),)
    found = []
    for player, whose in ((seat, "your"), (1 - seat, "their")):
        had, would_have = _counts(actual, player), _counts(better, player)
        for what in had:
            # Æmber that went on a key is no loss.
            spent = what == "aember" and had["keys"] != would_have["keys"]
            if (amount := would_have[what] - had[what]) and not spent:
                found.append(Difference(f"{whose}_{what}", amount, (amount > 0) == (player == seat)))
    if check := stats.at_check(better, seat) - stats.at_check(actual, seat):
        found.append(Difference("check", check, check > 0))
    if chains := better.sides[seat].chains - actual.sides[seat].chains:
        found.append(Difference("chains", chains, chains < 0))
    return tuple(found)


def _counts(state: State, player: int) -> dict[str, int]:
    side = state.sides[player]
    return {
        "keys": side.keys,
        "aember": stats.spendable(state, player),
        "creatures": len(side.battleline),
        "artifacts": len(side.artifacts),
    }
