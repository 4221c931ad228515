"""Who plays a match, what they may take back, and what may be shown while the screen changes hands."""

from __future__ import annotations

from dataclasses import replace
from itertools import islice

from kf_widgets.bots import BOTS
from kf_widgets.bots.entrants import Entrant, entrant
from kf_widgets.bots.opponent import Opponent
from kf_widgets.bots.surprises import sure_part
from kf_widgets.engine.history import Moment
from kf_widgets.engine.visibility import as_seen
from kf_widgets.game.game import Game
from kf_widgets.game.log import LogLine, latest_first, log_line
from kf_widgets.game.sight import Sight
from kf_widgets.game.table import Table
from kf_widgets.game.timeline import decision
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened
from kf_widgets.text.seats import numbered_names

PERSON = "person"
OPPONENTS = (*BOTS, PERSON)
# Among the choices, a user's own bot; and the bot that can take its place.
OWN, STAND_IN = "own", "beginner"
# A viewer who sits in neither seat, and so knows no secret.
ONLOOKER = 2
LINES_TOLD_ON_THE_COVER = 100


def checked_opponent(name: object) -> str:
    if not isinstance(name, str) or name.strip().lower() not in OPPONENTS:
        known = ", ".join(f'"{each}"' for each in OPPONENTS)
        raise KeyForgeError(say("play.unknown_opponent", name=shortened(name), known=known))
    return name.strip().lower()


def chosen_opponent(given: object) -> str | Entrant:
    """One of `OPPONENTS`, or a user's own bot."""
    if isinstance(given, str) or given is None:
        return checked_opponent(given)
    bot = entrant(given)
    return bot.name if bot.is_built_in and bot.name in BOTS else bot


def names(opponent: str, own_bot: str = "") -> tuple[str, str]:
    """Not the decks' names, which can be alike or missing."""
    if opponent == PERSON:
        return numbered_names()
    return say("words.you"), own_bot or say(f"play.opponents.{opponent}")


class MatchGame(Game):
    """Against a bot, undo goes back to the person's last decision. Between people, it stops at what can't be unseen."""

    bot: Opponent | None = None

    def _undo_leads_to(self, now: Moment) -> Moment | None:
        before = now.parent
        if before is None:
            return None
        if self.bot:
            before = self.bot.rewound(before)
            return None if self.bot.is_due(before) else before
        return None if is_final(before, now) else before

    def rehearsal(self) -> MatchGame:
        """A fork in which undo goes as far as here."""
        twin = self.fork()
        twin.bot = self.bot
        return twin

    @property
    def can_undo(self) -> bool:
        return self._undo_leads_to(self.moment) is not None

    def can_undo_to(self, earlier: Moment) -> bool:
        now: Moment | None = self.moment
        while now and now is not earlier:
            now = self._undo_leads_to(now)
        return now is earlier

    @decision
    def undo(self) -> None:
        latest, earlier = self._moment, self._undo_leads_to(self._moment)
        if earlier is None:
            raise KeyForgeError(say("play.undo_stops" if latest.parent and not self.bot else "errors.nothing_to_undo"))
        self.move_to(earlier, (*self.undone, latest))

    def go_from(self, start: Moment, end: Moment) -> None:
        """Nothing happens if a typed move has meanwhile taken the game elsewhere."""
        self.atomically(lambda: self.move_to(end) if self.moment is start else None)


def is_final(before: Moment, after: Moment) -> bool:
    """Whether the change ends a turn, or shows the player something that was hidden or left to chance."""
    old, new = before.state, after.state
    handed_over = (old.turn, old.active) != (new.turn, new.active)
    drawn = any(new.place[card][1] != "deck" for side in old.sides for card in side.deck)
    return handed_over or drawn or sure_part([before, after], old.active) == 1


def covered_table(moment: Moment, seat: int, names: tuple[str, str]) -> tuple[Table, list[LogLine]]:
    """The table from `seat`, and the latest lines of its log, with the secrets of both players left out."""
    table = replace(Sight(moment.state, ONLOOKER, reveal=False).table(names), viewer=seat)
    latest = [*islice(latest_first(moment), LINES_TOLD_ON_THE_COVER)][::-1]
    return table, [log_line(as_seen(event, ONLOOKER), turn, seat, False, numbered=True) for event, turn in latest]
