"""One creature against another, each way round, as the engine plays it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from kf_widgets.engine.records import Move
from kf_widgets.game.game import Game
from kf_widgets.game.reasons import Reason, against_move
from kf_widgets.game.reference import card
from kf_widgets.game.scenario import scenario
from kf_widgets.lab.fights import MOST_PATHS, FightTable
from kf_widgets.lab.gathering import NamedCard
from kf_widgets.lab.outcomes import Outcome, outcomes_of
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.trust import trust_notes

# The rules of every fight, which explain no particular one.
_ROUTINE = ("fight.who", "fight.choose-target", "damage.tokens", "timing.destroy")
_DECIDING = ("keyword.", "armor.", "effect.", "ward.", "fight.skipped", "fight.modified-damage")
_BLOWS = ("traded_blows", "struck")
# What an ability may do that bears on who survives.
_HARM_OR_HELP = ("damaged", "healed", "destroyed")


class PossibleEnd(NamedTuple):
    """The choices or the luck that lead to it, and what it changes on the table."""

    route: str
    changes: list[str]


class Attack:
    """The creatures are alone on the table. `survivors` and `damage` are as in `kf.fight_table`."""

    def __init__(self, attacker: str, defender: str) -> None:
        """Each is a card, or the name of a `NamedCard`."""
        self.pieces = NamedCard.named(attacker), NamedCard.named(defender)
        self.attacker, self.defender = (card(each.card) for each in self.pieces)
        entries = [each.entry for each in self.pieces]
        for piece, player in zip(self.pieces, scenario(*entries).players, strict=True):
            if not player.battleline:
                raise KeyForgeError(say("ask.fight.cannot_stand", card=piece.title))
        self._cell = FightTable(*entries)[0, 0]
        self.survivors, self.damage = self._cell.survivors, self._cell.damage
        self._fighters = [side.battleline[0] for side in self._cell.start.moment.state.sides]
        self._move = Move("fight", self._fighters[0])

    def start(self) -> Game:
        """A new game, just before the fight."""
        return self._cell.start.fork()

    def game(self) -> Game:
        """A new game in which the fight has been played, as far as its first real choice."""
        return self._cell.game()

    @cached_property
    def _outcomes(self) -> Sequence[Outcome]:
        return () if self.survivors == "forbidden" else outcomes_of(self.start(), self._move, MOST_PATHS)

    @cached_property
    def _played(self) -> Game:
        """To its end, if every choice on the way leads to the same one."""
        return self._outcomes[0].game() if len(self._outcomes) == 1 else self.game()

    @property
    def title(self) -> str:
        return say("ask.fight.title", attacker=self.pieces[0].title, defender=self.pieces[1].title)

    @property
    def table(self) -> str:
        """What it assumes."""
        is_plain = not any(each.tokens or each.upgrades for each in self.pieces)
        table = say("ask.fight.table" if is_plain else "ask.fight.table_as_stated")
        has_token = self.attacker.printed.is_token or self.defender.printed.is_token
        return f"{table} {say('ask.fight.token')}" if has_token else table

    @property
    def _names(self) -> tuple[str, str]:
        first, second = self.attacker.title, self.defender.title
        if first != second:
            return first, second
        return say("ask.fight.attacking", card=first), say("ask.fight.defending", card=second)

    @property
    def verdict(self) -> str:
        attacker, defender = self._names
        returned = self.survivors == "both" and any(line.kind == "destroyed" for line in self._played.log)
        return say(
            f"ask.fight.result.{'returned' if returned else self.survivors}", attacker=attacker, defender=defender
        )

    @property
    def aftermath(self) -> list[str]:
        """The damage that is left, and who has left play undestroyed. Nothing, if it can end in several ways."""
        if len(self._outcomes) != 1:
            return []
        end = self._played.moment
        accounted_for = {*end.state.in_play, *(event.card for event in end.story if event.kind == "destroyed")}
        fates = zip(self._fighters, self._names, self.damage, strict=True)
        return [
            say("ask.fight.damage" if n else "ask.fight.left", card=name, n=n)
            for fighter, name, n in fates
            if n or fighter not in accounted_for
        ]

    @property
    def lines(self) -> list[Reason]:
        """The log, up to a choice that matters; or why the attack is forbidden."""
        if self.survivors == "forbidden":
            return against_move(self._played.moment, self._move)
        return [Reason(line.text, line.rule) for line in self._played.log]

    @property
    def deciding_lines(self) -> list[str]:
        """Those of the log in which a keyword, armor or an ability changed the plain trade of blows."""
        log, story = self._played.log, self._played.moment.story
        is_modified = any(part.source for x in story if x.kind in _BLOWS for part in x.ledger or ())
        kinds = ("rescued", *(_BLOWS if is_modified else ()))
        deciding = {at for at, line in enumerate(log) if line.rule.startswith(_DECIDING) or line.kind in kinds}
        for at in (at for at, line in enumerate(log) if line.kind == "ability"):
            if done := [*takewhile(lambda line: line.kind in _HARM_OR_HELP, log[at + 1 :])]:
                deciding.update(range(at, at + 1 + len(done)))
        return [log[at].text for at in sorted(deciding)]

    @property
    def ends(self) -> list[PossibleEnd]:
        """Each way in which it can end, if there are several."""
        several = self._outcomes if len(self._outcomes) > 1 else ()
        # A route's first answer is the target, which is the same in all.
        routes = (each.routes[0]._replace(answers=each.routes[0].answers[1:]) for each in several)
        return [PossibleEnd(repr(route), each.changes) for route, each in zip(routes, several, strict=True)]

    @property
    def question(self) -> str:
        """What the fight asks before its ends part, if it does."""
        return self._played.choice.prompt if self._played.choice else ""

    def __repr__(self) -> str:
        lines = [" ".join([f"{self.title}:", self.verdict, *self.aftermath]), *(f"  {x!r}" for x in self.lines)]
        if ends := self.ends:
            lines += [f"  {text}" for text in (self.question, say("ask.fight.ends", n=len(ends))) if text]
            lines += [f"    {end.route}: {'; '.join(end.changes)}" for end in ends]
        return "\n".join(lines)


class Matchup:
    """`attacks` has the fight that was asked about, and then the other way round, unless that is the same."""

    def __init__(self, attacker: str, defender: str) -> None:
        pairs = dict.fromkeys([(attacker, defender), (defender, attacker)])
        self.attacks = tuple(Attack(*pair) for pair in pairs)

    @property
    def rules(self) -> list[str]:
        """The ids of those in its logs, but for the routine ones. The deciding ones come first."""
        cited = dict.fromkeys(line.rule for attack in self.attacks for line in attack.lines)
        return sorted((each for each in cited if each not in _ROUTINE), key=lambda each: not each.startswith(_DECIDING))

    @property
    def notes(self) -> list[str]:
        """The table that it assumes, and what it rests on."""
        rules = (line.rule for attack in self.attacks for line in attack.lines)
        return [self.attacks[0].table, *trust_notes(rules, (attack.attacker.id for attack in self.attacks))]

    def __repr__(self) -> str:
        return "\n".join([*map(repr, self.attacks), *self.notes])
