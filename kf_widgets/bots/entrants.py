"""What a user may give as a bot (a name, a class, an object or a function), and the sentence when theirs fails."""

from __future__ import annotations

import inspect
import sysconfig
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from kf_widgets.bots.base import MOST_ANSWERS, MOST_TURN_RECORDS, Bot, Decision, decision_by
from kf_widgets.bots.beginner import BeginnerBot
from kf_widgets.bots.imagined_game import Misplay
from kf_widgets.bots.random_bot import RandomBot
from kf_widgets.bots.searcher import SearcherBot
from kf_widgets.engine.records import Move
from kf_widgets.engine.situation import Situation
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import listed, shortened

BOTS: dict[str, type[Bot]] = {"random": RandomBot, "beginner": BeginnerBot, "searcher": SearcherBot}
PACKAGE = Path(__file__).parents[1]
LIBRARIES = ("stdlib", "purelib", "platlib")
# Our bots find a way out at their own limits, and a user's may have left that to them.
PATIENCE = 2


class BotFailed(KeyForgeError):
    """A user's bot has raised an error, which is the `__cause__`, or has returned what can't be played."""

    def _render_traceback_(self) -> list[str]:
        cause = self.__cause__
        if cause is None:
            return [str(self)]
        lines = [*traceback.format_list(_own_frames(cause)), *traceback.format_exception_only(cause)]
        return ["".join(lines), str(self)]


class Entrant(NamedTuple):
    """A bot as it was given, with the name by which it is shown."""

    name: str
    given: Any

    @property
    def is_built_in(self) -> bool:
        return _class_of(self.given) in BOTS.values()

    def seated(self, seed: int) -> Bot:
        """A class gives a new bot with this seed. An object plays as it is."""
        bot = self.given
        if isinstance(bot, WatchedBot):
            return bot
        if isinstance(bot, type):
            with _blaming(lambda cause: say("own_bots.cannot_make", name=self.name, cause=cause)):
                bot = bot(seed=seed) if "seed" in inspect.signature(bot).parameters else reseeded(bot(), seed)
        return bot if self.is_built_in else WatchedBot(self.name, bot, seed)


def entrant(given: object) -> Entrant:
    if isinstance(given, str):
        if (name := given.strip().lower()) not in BOTS:
            known = listed(map(repr, BOTS), "or")
            raise KeyForgeError(say("simulation.unknown_bot", name=shortened(given), bots=known))
        return Entrant(name, BOTS[name])
    if method := _stray_method(_class_of(given)):
        raise KeyForgeError(say("own_bots.stray_method", name=shortened(_name_of(given)), method=method))
    if not _can_play(given):
        raise KeyForgeError(say("own_bots.not_a_bot", name=shortened(_name_of(given) if _has_a_name(given) else given)))
    return Entrant(shortened(_name_of(given)), given)


def reseeded(bot: Any, seed: int) -> Any:
    """The seed is added to the bot's own, so that bots which differ in theirs still play differently."""
    if isinstance(bot, Bot) and type(bot.seed) is int:
        vars(bot)["seed"] = bot.seed + seed
    return bot


class WatchedBot(Bot):
    """A user's bot, whose every fault becomes a `BotFailed`."""

    def __init__(self, name: str, bot: Any, seed: int) -> None:
        super().__init__(seed)
        self._name, self._bot = name, bot

    def decide(self, moment: Situation) -> Decision:
        bot, state = self._bot, moment.state
        is_asked = moment.question is not None
        with _blaming(lambda cause: say("own_bots.failed", name=self._name, turn=state.turn, cause=cause), is_asked):
            if len(state.this_turn) > PATIENCE * MOST_TURN_RECORDS or len(moment.answers) > PATIENCE * MOST_ANSWERS:
                raise Misplay(say("own_bots.endless"))
            if hasattr(bot, "decide"):
                return _checked(bot.decide(moment), moment)
            return decision_by(getattr(bot, "act", bot), moment, self.seed)


def _checked(decision: object, moment: Situation) -> Decision:
    if not isinstance(decision, Decision):
        raise Misplay(say("own_bots.no_decision", value=shortened(repr(decision))))
    choice = decision.choice
    allowed = range(len(moment.question.answers)) if moment.question else moment.legal
    if not isinstance(choice, Move | int) or choice not in allowed:
        raise Misplay(say("own_bots.illegal_decision", value=shortened(repr(choice))))
    return decision


@contextmanager
def _blaming(sentence: Callable[[str], str], is_asked: bool = False) -> Iterator[None]:
    try:
        yield
    except Misplay as error:
        raise BotFailed(sentence(str(error))) from None
    except (Exception, SystemExit) as error:
        raised, frames = f"{type(error).__name__}: {error}".rstrip(".: "), _own_frames(error)
        where = {"line": frames[-1].lineno, "function": frames[-1].name} if frames else {}
        cause = say("own_bots.raised_at" if where else "own_bots.raised", error=raised, **where)
        raise BotFailed(sentence(f"{cause} {say('own_bots.question_open')}" if is_asked else cause)) from error


def _own_frames(error: BaseException) -> list[traceback.FrameSummary]:
    """Without those of libraries such as `random`, unless the bot itself is installed as one."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not _lies_in(frame, PACKAGE)]
    libraries = [sysconfig.get_path(name) for name in LIBRARIES]
    return [frame for frame in frames if not _lies_in(frame, *libraries)] or frames


def _lies_in(frame: traceback.FrameSummary, *folders: Path | str) -> bool:
    return any(map(Path(frame.filename).is_relative_to, folders))


def _stray_method(kind: type) -> str | None:
    """A method that is plainly meant to be `act`, in a subclass that changes nothing about how its parent decides."""
    parent = next((each for each in kind.__mro__ if each in (Bot, *BOTS.values())), None)
    if parent is None:
        return None
    own = {name: each for name, each in inspect.getmembers(kind, callable) if each != getattr(parent, name, None)}
    methods = {name: each for name, each in own.items() if inspect.isfunction(each) and not name.startswith("__")}
    if own.keys() & {"act", "decide"} or any(hasattr(parent, name) for name in methods):
        return None
    return next((name for name, each in methods.items() if each.__code__.co_argcount > 1), None)


def _class_of(given: object) -> type:
    return given if isinstance(given, type) else type(given)


def _can_play(given: object) -> bool:
    kind = _class_of(given)
    if issubclass(kind, Bot):
        return kind.has_a_mind()
    return any(callable(getattr(given, each, None)) for each in ("act", "decide")) or (
        callable(given) and not isinstance(given, type)
    )


def _has_a_name(given: object) -> bool:
    return isinstance(given, type | Bot)


def _name_of(given: object) -> str:
    own, kind = getattr(given, "name", None), _class_of(given)
    if isinstance(own, str) and own.strip():
        return " ".join(own.split())
    built_in = next((name for name, each in BOTS.items() if each is kind), None)
    # A `functools.partial` goes by its function.
    return built_in or str(getattr(getattr(given, "func", given), "__name__", kind.__name__)).strip("<>")
