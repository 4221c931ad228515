"""What a deck is good and bad at, in sentences."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.bots.tally import FEWEST_GAMES, GameTally, TallyGap, differences, main_house
from kf_widgets.text.language import say
from kf_widgets.text.names import house_name


def strengths(tallies: Sequence[GameTally], houses: Sequence[str]) -> dict[str, str]:
    """By names such as "stolen.more" and "house". With nothing to tell, a sentence says why."""
    games = len(tallies)
    told = dict(_sentence(each, games) for each in differences(tallies))
    if main := main_house(tallies, houses):
        told["house"] = say("simulation.strengths.house", house=house_name(main[0]), share=round(100 * main[1]))
    lack = "nothing" if games >= FEWEST_GAMES else "too_soon"
    return told or {lack: say(f"simulation.strengths.{lack}", n=FEWEST_GAMES)}


def _sentence(difference: TallyGap, games: int) -> tuple[str, str]:
    measure, own, other = difference
    name = f"{measure}.{'more' if own > other else 'less'}"
    if measure == "first_key":
        return name, say(f"simulation.strengths.{name}", own=own, n=games)
    means = [f"{total / games:.1f}".replace(".", say("simulation.decimal_mark")) for total in (own, other)]
    return name, say(f"simulation.strengths.{name}", own=means[0], other=means[1])
