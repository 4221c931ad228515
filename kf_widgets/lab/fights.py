"""Any creatures against any others: who survives each fight, as the engine plays it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Move
from kf_widgets.engine.search import Search
from kf_widgets.game.entries import Entries, Entry
from kf_widgets.game.game import Game
from kf_widgets.game.scenario import scenario
from kf_widgets.game.table import CardView
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.trust import trust_notes

Survivors = Literal["attacker", "defender", "both", "neither", "depends", "forbidden"]

MOST_CREATURES = 40
MOST_PATHS = 200


class Cell(NamedTuple):
    """One fight, with nothing else on the table. `damage` is what the attacker and the defender are left with."""

    survivors: Survivors
    damage: tuple[int, int]
    start: Game

    def game(self) -> Game:
        """A new game in which the fight has been played, as far as its first real choice."""
        game = self.start.fork()
        if self.survivors != "forbidden":
            game.fight(game.players[0].battleline[0])
        return game

    def __repr__(self) -> str:
        return say(f"fights.{self.survivors}")


def _result(end: Moment, start: Moment) -> tuple[Survivors, tuple[int, int]]:
    attacker, defender = (side.battleline[0] for side in start.state.sides)
    fallen = {event.card for event in end.story if event.kind == "destroyed"}
    lives = [card in end.state.in_play or card not in fallen for card in (attacker, defender)]
    survivors: tuple[Survivors, ...] = ("neither", "defender", "attacker", "both")
    return survivors[2 * lives[0] + lives[1]], (end.state.damage.get(attacker, 0), end.state.damage.get(defender, 0))


def _alone(entry: Entry) -> CardView:
    line = scenario(you=[entry], opponent=["Groke"], deck=[], opponent_deck=[]).players[0]
    if line.artifacts:
        raise KeyForgeError(say("fights.not_a_fighter", card=line.artifacts[0].title))
    if not line.battleline:
        raise KeyForgeError(say("fights.falls_alone", card=line.discard[0].title))
    return line.battleline[0]


def _listed(entries: Entries) -> Sequence[Entry]:
    found = [entries] if isinstance(entries, str | Mapping) else entries
    if not isinstance(found, list | tuple) or not 0 < len(found) <= MOST_CREATURES:
        raise KeyForgeError(say("fights.how_many", most=MOST_CREATURES))
    return found


class FightTable:
    """`table[row, column]` is the fight in which that attacker attacks that defender."""

    def __init__(self, attackers: Entries, defenders: Entries | None = None) -> None:
        rows, columns = _listed(attackers), _listed(attackers if defenders is None else defenders)
        self.attackers, self.defenders = [_alone(each) for each in rows], [_alone(each) for each in columns]
        self._rules: dict[str, None] = {}
        self._cells = [[self._fight(attacker, defender) for defender in columns] for attacker in rows]

    def _fight(self, attacker: Entry, defender: Entry) -> Cell:
        game = scenario(you=[attacker], opponent=[defender])
        start, lines = game.moment, [side.battleline for side in game.moment.state.sides]
        if not all(lines) or (move := Move("fight", lines[0][0])) not in start.legal:
            return Cell("forbidden", (0, 0), game)
        search = Search(start)
        endings = [end.played_from(start) for end in islice(search.endings(search.root, move), MOST_PATHS)]
        self._rules.update(dict.fromkeys(event.rule for end in endings for event in end.story))
        results = [_result(end, start) for end in endings]
        if len({survivors for survivors, _ in results}) > 1:
            return Cell("depends", (0, 0), game)
        return Cell(*results[0], game)

    def __getitem__(self, place: tuple[int, int]) -> Cell:
        return self._cells[place[0]][place[1]]

    @property
    def notes(self) -> list[str]:
        return trust_notes(self._rules, (card.id for card in self.attackers + self.defenders))

    def __repr__(self) -> str:
        rows = [[say("fights.corner"), *(card.title for card in self.defenders)]]
        rows += [[card.title, *map(repr, cells)] for card, cells in zip(self.attackers, self._cells, strict=True)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
        return "\n".join([say("fights.title"), *lines, *self.notes])
