"""A finished match: its race, its replay, and the review, which is worked out a slice at a time."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate

from kf_widgets.bots import Decision
from kf_widgets.bots.analysis import review_in_slices, standings
from kf_widgets.engine.history import Moment
from kf_widgets.engine.stats import keys_to_win
from kf_widgets.guide import Button, Page, Paragraph, button
from kf_widgets.matches.pace import latest_move, read_out
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.seats import you


class LookingBack:
    def __init__(self, end: Moment, seats: Sequence[int], numbered: bool) -> None:
        self._end, self.numbered = end, numbered
        self.standings = standings(end)
        self._reviewing = {seat: review_in_slices(end, seat) for seat in seats}
        self.reviews = {seat: next(steps) for seat, steps in self._reviewing.items()}
        self._moments = [moment for moment in end.lineage() if moment.question is None]
        self._at: int | None = None
        self.stopped = False

    @property
    def most_keys(self) -> int:
        """The most that a player needed, or had."""
        needed = (keys_to_win(self._end.state, seat) for seat in (0, 1))
        return max(*needed, *(keys for each in self.standings for keys in each.keys))

    @property
    def unreviewed(self) -> list[int]:
        return [seat for seat, so_far in self.reviews.items() if so_far.done < so_far.total]

    def review_further(self) -> None:
        for seat in self.unreviewed[:1]:
            self.reviews[seat] = next(self._reviewing[seat])

    def summary(self, seat: int) -> str:
        so_far = self.reviews[seat]
        if self.stopped and seat in self.unreviewed:
            return say("analysis.stopped", done=so_far.done, total=so_far.total)
        return so_far.summary_for(you(seat, seat, self.numbered))

    def better_line(self, turn: int) -> tuple[Moment, ...]:
        """The start of a turn, and each moment of the better line that has been found for it."""
        findings = (each for so_far in self.reviews.values() for each in so_far.findings)
        found = next((each for each in findings if each.turn == turn), None)
        if found is None:
            raise KeyForgeError(say("play.no_such_finding", turn=turn))
        return tuple(accumulate(found.choices, lambda now, each: Decision(each, "").made_at(now), initial=found.start))

    @property
    def replayed(self) -> Moment | None:
        """The moment that the replay shows, if it is on."""
        return None if self._at is None else self._moments[self._at]

    def replay(self, step: str) -> None:
        """Go to the "start", "back", "forward", to the "previous_turn" or the "next_turn", or "stop"."""
        at, last = self._at or 0, len(self._moments) - 1
        turns = [moment.state.turn for moment in self._moments]
        self._at = {
            "start": 0,
            "back": max(at - 1, 0),
            "forward": min(at + 1, last),
            "previous_turn": turns.index(turns[max(at - 1, 0)]),
            "next_turn": next((number for number, turn in enumerate(turns) if turn > turns[at]), last),
            "stop": None,
        }[step]

    def ending_page(self, names: tuple[str, str]) -> Page:
        state = self._end.state
        assert state.winner is not None
        key = "person" if self.numbered else "lost" if state.winner else "won"
        most, fewest = state.sides[state.winner].keys, state.sides[1 - state.winner].keys
        result = say(f"play.result.{key}", name=names[state.winner], most=most, fewest=fewest)
        done, total = sum(x.done for x in self.reviews.values()), sum(x.total for x in self.reviews.values())
        doing, press = ("stopped", "go_on") if self.stopped else ("working", "stop")
        working = say(f"analysis.{doing}", done=done, total=total, you=you(0, 0, self.numbered))
        below = working if self.unreviewed else say("play.see_below")
        paragraphs = [Paragraph(result, "note" if key == "lost" else "success", "win.three-keys"), Paragraph(below)]
        buttons = [Button("replay:start", say("play.button.replay"))]
        buttons += [Button(f"review:{press}", say(f"analysis.{press}"))] if self.unreviewed else []
        return Page(paragraphs, buttons, locked=False)

    def replay_page(self) -> Page:
        assert self._at is not None
        moment, first, last = self._moments[self._at], self._at == 0, self._at == len(self._moments) - 1
        buttons = [
            button("back", disabled=first),
            button("forward", primary=True, disabled=last),
            button("stop"),
            Button("previous_turn", say("play.button.previous_turn"), disabled=first),
            Button("next_turn", say("play.button.next_turn"), disabled=last),
        ]
        progress = say("play.replaying", turn=moment.state.turn, n=self._at + 1, total=len(self._moments))
        buttons = [each._replace(id=f"replay:{each.id}") for each in buttons]
        told = latest_move(moment, self.numbered)
        return Page([*told[:1], *read_out(moment), *told[1:]], buttons, progress=progress)
