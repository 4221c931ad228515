"""An hour of teaching with real cards. Its words are in plan.toml, and its results are the engine's."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kf_widgets.game.game import Game
from kf_widgets.game.scenario import scenario
from kf_widgets.lessons.course.outline import GAME, KITCHEN_TABLE, PUZZLES, START
from kf_widgets.lessons.kitchen.drawings import NUMBERS
from kf_widgets.scripts.facts.cards import armor_of, damage_on, power_of
from kf_widgets.scripts.facts.events import cards_drawn, damage_taken, happened
from kf_widgets.scripts.facts.players import aember, hand_size, keys
from kf_widgets.scripts.moves import AnyMove, discard, end_turn, fight, reap
from kf_widgets.scripts.statements import Fact
from kf_widgets.scripts.story import Story, play_out, starting_point
from kf_widgets.text.language import say

# The blocks of the hour, in order, with their minutes.
BLOCKS = {"goal": 3, "table": 5, "turn": 7, "positions": 8, "open": 12, "race": 20, "close": 5}
# Each usual mistake, with the rule that corrects it.
MISTAKES = {
    "forge": "forge.mandatory",
    "house": "house.active-only",
    "at_once": "play.enters-exhausted",
    "hoard": "discard.from-hand",
    "wounded": "damage.power-unchanged",
    "armor": "armor.refresh",
    "capture": "capture.return",
}
# Where to send a learner afterwards, by what they want.
ONWARD = {"rules": START, "practice": GAME, "cardboard": KITCHEN_TABLE, "challenge": PUZZLES[0]}


class Demonstration(NamedTuple):
    """A position to lay out with any decks. Its texts use the facts `given` at the start and `found` at the end."""

    name: str
    start: Game
    script: Sequence[AnyMove]
    given: Mapping[str, Fact]
    found: Mapping[str, Fact]

    def words(self, part: str) -> str:
        start = starting_point(self.start)
        before, after = Story(start, start), play_out(start, self.script)
        values = {name: fact.of(before) for name, fact in self.given.items()}
        values |= {name: fact.of(after) for name, fact in self.found.items()}
        return say(f"plan.positions.{self.name}.{part}", **NUMBERS, **values)


DEMONSTRATIONS = (
    Demonstration(
        "forge",
        scenario(you=["Groke"], aember=5),
        [reap("Groke"), end_turn()],
        given={"pool": aember()},
        found={"pool_after": aember(), "forged": keys()},
    ),
    Demonstration(
        "fight",
        scenario(you=["Sir Marrows"], opponent=["Redlock"]),
        [fight("Sir Marrows", "Redlock")],
        given={"power": power_of("Sir Marrows"), "armor": armor_of("Sir Marrows"), "enemy": power_of("Redlock")},
        found={"dealt": damage_taken("Redlock"), "taken": damage_on("Sir Marrows")},
    ),
    Demonstration(
        "discard",
        scenario(hand=["Tremor", "Coward's End", "Umbra", "Redlock", "Knoxx", "Regrowth"]),
        [discard("Tremor"), discard("Coward's End"), end_turn()],
        given={"held": hand_size()},
        found={"discarded": happened("discarded"), "drawn": cards_drawn()},
    ),
)
