"""`Game`: what clicks, typed calls, lessons and bots all drive."""

from __future__ import annotations

import secrets
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self, get_args

from kf_widgets.decks.deck import Deck
from kf_widgets.engine.actions import Opening
from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Move, MoveKind, Spot
from kf_widgets.engine.rules.legality import player_moves, uses
from kf_widgets.game.choice import Choice, Option, choice_at
from kf_widgets.game.dealing import dealt
from kf_widgets.game.log import Log, LogLine, log_line, read_log
from kf_widgets.game.naming import Answer, CardName, find_answer, find_card, went_unasked
from kf_widgets.game.offers import as_meant
from kf_widgets.game.player import Player
from kf_widgets.game.positions.fields import Field
from kf_widgets.game.positions.reading import read_position
from kf_widgets.game.positions.writing import write_position
from kf_widgets.game.reasons import Reason, Reasons, against_answer, against_move, refuse, worded
from kf_widgets.game.search_progress import MOST_PATHS, Progress, say_progress
from kf_widgets.game.sight import Sight
from kf_widgets.game.table import CardView, Table
from kf_widgets.game.text_form import table_text
from kf_widgets.game.timeline import Seating, Timeline, decision
from kf_widgets.game.traits import Observable, Published
from kf_widgets.text.errors import IllegalMove, KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import find_house, recognise, shortened

if TYPE_CHECKING:
    from kf_widgets.lab.outcomes import Outcomes
    from kf_widgets.lab.why import Explanation
    from kf_widgets.storage.paths import PathLike

MOVE_KINDS: tuple[MoveKind, ...] = get_args(MoveKind)
COMMON_KINDS = tuple(kind for kind in MOVE_KINDS if kind not in player_moves.KINDS)
WITHOUT_A_CARD = ("house", "end", "tide")


class Frame(NamedTuple):
    """One line of the log, with the table just after it."""

    line: LogLine
    table: Table


class Game(Timeline):
    """A game of KeyForge between two decks, from setup on. `kf.scenario` starts one from any position.

    The same `seed` and the same decisions give the same game. `first` is who begins (0 or 1; by default, chance
    decides), and `chains` what each player starts with. A forbidden move raises `IllegalMove` and changes nothing.
    """

    step: Published[str] = Published(lambda _, now: now.state.step, '"setup", one of the five steps, or "over".')
    active_player: Published[int] = Published(lambda _, now: now.state.active, "Whose turn it is: 0 or 1.")
    house: Published[str | None] = Published(lambda _, now: now.state.house, "The active house, once it is chosen.")
    choice: Published[Choice | None] = Published(lambda _, now: choice_at(now), "The open question, or None.")
    winner: Published[int | None] = Published(
        lambda _, now: now.state.winner, "0 or 1, or None while the game goes on."
    )

    _players: tuple[Player, ...] = ()

    def __init__(
        self,
        deck: Deck,
        other_deck: Deck,
        seed: int | None = None,
        *,
        first: int | None = None,
        chains: Sequence[int] = (0, 0),
    ) -> None:
        state = dealt((deck, other_deck), Field(chains, "chains"))
        state.chance = secrets.randbits(64) if seed is None else seed_from(seed)
        opening = Opening(None if first is None else Field(first, "first").player())
        self._moment = Moment(state).after(opening).straight_from(None)
        self.seating = Seating((deck.name, other_deck.name))

    @classmethod
    def from_position(cls, position: Mapping[str, Any]) -> Self:
        """A game that goes on from a position, such as `game.position()` returns."""
        return cls.at(read_position(Field(position, "position")), Seating(editable=True))

    @classmethod
    def at(cls, moment: Moment, seating: Seating) -> Self:
        game = cls.__new__(cls)
        game._moment, game.seating = moment, seating
        return game

    def position(self) -> dict[str, Any]:
        """All that the game remembers, hidden cards included, as JSON data."""
        return write_position(self._moment)

    def fork(self) -> Self:
        """An independent copy, with the same history and no observers."""
        twin = type(self).__new__(type(self))
        twin._moment, twin.undone, twin.seating = self._moment, self.undone, self.seating
        return twin

    def __copy__(self) -> Self:
        return self.fork()

    def __deepcopy__(self, memo: object) -> Self:
        return self.fork()

    @property
    def players(self) -> tuple[Player, ...]:
        """The two players. In a scenario, you are the first."""
        if not self._players:
            self._players = (Player(self, 0), Player(self, 1))
        return self._players

    @property
    def tide(self) -> int | str | None:
        """The player for whom the tide is high, or "neutral". None in a game without the tide."""
        return self._moment.state.tide

    def _observables(self) -> Sequence[Observable]:
        return (self, *self._players)

    # Moves

    def legal_moves(self) -> list[Move]:
        """Every move allowed now; none while a question is open."""
        return self._moment.legal.copy()

    @decision
    def do(self, move: Move, *answers: Answer) -> None:
        """Start a move, and run until it ends or needs a decision that `answers` doesn't hold."""
        start = self._moment
        if not isinstance(move, Move) or move not in start.legal:
            move = self.checked_move(move)
        self._finish(start, start.made(move), answers)

    @decision
    def choose(self, answer: Answer, *more: Answer) -> None:
        """Answer the open question: with one of `choice.options`, a card, a house, "left", "yes", True, a number."""
        start = self._moment
        if start.question is None:
            raise IllegalMove(say("errors.no_question"), "choice.active-player")
        if isinstance(answer, Option) and answer.moment is start:
            self._finish(start, start.made(answer.number), more)
        else:
            self._finish(start, start, (answer, *more))

    def choose_house(self, house: str | None, *answers: Answer) -> None:
        """Step 2. None is for the turn in which cards forbid every house."""
        self.do(_house_move(house), *answers)

    @decision
    def play(self, card: CardName, *answers: Answer, flank: str | int | None = None) -> None:
        """Play a card from hand, as in `play("Groke", flank="left")` or `play("Pound", "Umbra")`."""
        if not isinstance(flank, int | None) and not recognise(flank, "answer", ("left", "right")):
            raise KeyForgeError(say("errors.bad_flank", name=shortened(flank)))
        start = self._moment
        moment = start.after(self.checked_move(self._move("play", card)))
        if flank is not None and moment.question and isinstance(moment.question.answers[0], Spot):
            answers = (flank, *answers)
        self._finish(start, moment, answers)

    @decision
    def discard(self, card: CardName, *answers: Answer) -> None:
        self.do(self._move("discard", card), *answers)

    @decision
    def reap(self, card: CardName, *answers: Answer) -> None:
        self.do(self._move("reap", card), *answers)

    @decision
    def fight(self, card: CardName, target: CardName | None = None, *answers: Answer) -> None:
        """Attack with a creature. The target can be left out if only one is possible, or to be asked for it."""
        start = self._moment
        moment = start.after(self.checked_move(self._move("fight", card)))
        if target is None and moment.question and len(moment.question.answers) == 1:
            moment = moment.answered(0)
        self._finish(start, moment, answers if target is None else (target, *answers))

    @decision
    def action(self, card: CardName, *answers: Answer) -> None:
        """Use a card's "Action:" or "Omni:" ability."""
        self.do(self._move("action", card), *answers)

    @decision
    def unstun(self, card: CardName, *answers: Answer) -> None:
        """Use a stunned creature, which exhausts it and removes the stun."""
        self.do(self._move("unstun", card), *answers)

    def raise_tide(self, *answers: Answer) -> None:
        """Make the tide high for you, and take 3 chains."""
        self.do(Move("tide"), *answers)

    @decision
    def prophesy(self, prophecy: CardName, *answers: Answer) -> None:
        """Make a prophecy active with a card from hand under it, as in `prophesy("Overreach", "Punch")`."""
        self.do(self._move("prophecy", prophecy), *answers)

    def end_turn(self, *answers: Answer) -> None:
        """Finish step 3: ready, draw, and run on to the opponent's choice of a house."""
        self.do(Move("end"), *answers)

    def _move(self, kind: MoveKind, name: CardName) -> Move:
        moment = self._moment
        state = moment.state
        card = find_card(
            self.sight(state.active),
            name,
            lambda card: Move(kind, card) in moment.legal,
            lambda card: state.place[card] == (state.active, "hand") and kind in ("play", "discard"),
            lambda card: state.in_play.get(card) == state.active,
            lambda card: card in state.in_play,
        )
        return as_meant(moment, Move(kind, card))

    def named_move(self, kind: str, subject: CardName | None) -> Move:
        known = next((each for each in MOVE_KINDS if each == kind), None)
        if known is None:
            raise KeyForgeError(say("errors.unknown_move", name=shortened(kind), kinds=", ".join(COMMON_KINDS)))
        if known in WITHOUT_A_CARD:
            return _house_move(subject) if known == "house" else Move(known)
        if subject is None:
            raise KeyForgeError(say("errors.needs_card", kind=kind))
        return self._move(known, subject)

    def checked_move(self, move: Move) -> Move:
        """The move, if it is legal. It may come from another game in the same position."""
        known = isinstance(move, Move) and move.kind in MOVE_KINDS
        if not known or (move.card is None) != (move.kind in WITHOUT_A_CARD):
            raise KeyForgeError(say("errors.unknown_move", name=shortened(move), kinds=", ".join(COMMON_KINDS)))
        if move.card and move.card not in self._moment.state.place:
            move = self._move(move.kind, move.card)
        refuse(against_move(self._moment, move))
        return move

    def _finish(self, start: Moment, moment: Moment, answers: Sequence[Answer]) -> None:
        """Give the answers, and only then move on, so that a refused one changes nothing."""
        reveal = self.seating.reveal
        for answer in answers:
            try:
                if moment.question is None:
                    raise IllegalMove(say("errors.unused_answer", name=shortened(answer)), "ability.follow-text")
                moment = moment.answered(find_answer(moment, answer, reveal))
            except IllegalMove:
                if moment is start or not went_unasked(moment, answer, reveal):
                    raise
        self.move_to(moment if moment.parent is start else moment.straight_from(start))

    # Looking

    def sight(self, viewer: int | None = None, reveal: bool | None = None) -> Sight:
        moment = self._moment
        viewer = next(each for each in (viewer, self.seating.viewer, moment.state.active) if each is not None)
        viewer = Field(viewer, "viewer").player()
        reveal = self.seating.reveal if reveal is None else reveal
        return Sight(moment.state, viewer, reveal, moment.question, self.seating.numbered)

    def find(self, card: CardName) -> CardView:
        """A card as it is now: one in play if there is one, otherwise one in any pile that you may look at."""
        sight = self.sight()
        return sight.card(find_card(sight, card, sight.state.in_play.__contains__))

    def why_not(self, kind: str, card: CardName | None = None, target: CardName | None = None) -> list[Reason]:
        """Every rule and card that forbids a move, as in `why_not("fight", "Groke", "Umbra")`. None: it is legal.

        The kind "choose" asks why a card doesn't answer the open question.
        """
        moment = self._moment
        state, sight = moment.state, self.sight(moment.state.active)
        if kind == "choose":
            if card is None or moment.question is None:
                raise KeyForgeError(say("errors.needs_card", kind=kind) if card is None else say("errors.no_question"))
            meant = find_card(sight, card, moment.question.answers.__contains__, state.in_play.__contains__)
            return Reasons(against_answer(moment, meant))
        move = self.named_move(kind, card)
        reasons = against_move(moment, move)
        if move.kind == "fight" and move.card and target is not None:
            foe = find_card(sight, target, lambda each: state.in_play.get(each) == 1 - state.active)
            reasons += worded(state, uses.attack(state, move.card, foe), foe)
        return Reasons(reasons)

    def table(self, viewer: int | None = None, reveal: bool | None = None) -> Table:
        """A snapshot of what one player sees. By default, it is seen as `seating` says."""
        return self.sight(viewer, reveal).table(self.seating.names)

    @property
    def log(self) -> Log:
        """What has happened, each line with its rule."""
        return self.log_for()

    def log_for(self, viewer: int | None = None, reveal: bool | None = None, last: int | None = None) -> Log:
        sight = self.sight(viewer, reveal)
        last = None if last is None else Field(last, "last").number()
        return read_log(self._moment, sight.viewer, sight.reveal, last, sight.numbered)

    def frames(self, viewer: int | None = None, reveal: bool | None = None) -> list[Frame]:
        """The latest move, line by line."""
        sight = self.sight(viewer, reveal)
        return [
            Frame(
                log_line(event, state.turn, sight.viewer, sight.reveal, sight.numbered),
                Sight(state, sight.viewer, sight.reveal).table(self.seating.names),
            )
            for event, state in self._moment.replay()
        ]

    # These need the layers above this one, so each imports its own.

    def why(self, subject: CardName | Player | None, what: str | None = None) -> Explanation:
        """Explain a card's "power", "armor" or "keywords", or a player's "key cost" or "cards drawn".

        A player is one of `game.players`, "you" or "opponent"; left out, it is the active one.

        >>> import kf_widgets as kf
        >>> kf.scenario(you=["Groke", "Knoxx"]).why("Knoxx", "power").parts
        (Printed: 3 [power.current], Knoxx: +3 [power.current])
        """
        from kf_widgets.lab.why import why

        return why(self, subject, what)

    def outcomes(
        self,
        kind: str | Move = "choose",
        card: CardName | None = None,
        *,
        limit: int = MOST_PATHS,
        progress: Progress | None = say_progress,
    ) -> Outcomes:
        """Every result of a move, as in `outcomes("play", "Pound")`; with no move, of the question that is open.

        The game itself doesn't change. At most `limit` paths are followed, and the answer says if there were more.

        >>> import kf_widgets as kf
        >>> game = kf.scenario(hand=["Pound"], opponent=["Umbra", "Groke"])
        >>> [outcome.routes for outcome in game.outcomes("play", "Pound")]
        [[Umbra], [Groke]]
        """
        from kf_widgets.lab.outcomes import outcomes

        return outcomes(self, kind, card, limit, progress)

    def save(self, path: PathLike, history: bool = True) -> Path:
        """Write the whole game, or without `history` just its position, as JSON that `kf.load` opens.

        It works in the middle of a choice too. If the save fails, a file that was there is left whole.
        """
        from kf_widgets.game.saving.files import save

        return save(self, path, history)

    def code(self, history: bool = False) -> str:
        """The position, or with `history` the whole game, as a code that `kf.load` opens. It shows hidden cards."""
        from kf_widgets.game.saving.codes import code

        return code(self, history)

    def as_scenario(self) -> str:
        """The `kf.scenario(...)` call that rebuilds this position, hidden cards included.

        In the middle of a choice, after the end, or in a turn with no house, it is a call of `kf.Game.from_position`.
        """
        from kf_widgets.game.saving.as_scenario import as_scenario

        return as_scenario(self)

    def _repr_mimebundle_(self, **_: object) -> object:
        from kf_widgets.widgets import display

        return display.game_bundle(self)

    def __repr__(self) -> str:
        return table_text(self.table(), self.choice.prompt if self.choice else None)


def _house_move(house: object) -> Move:
    return Move("house", house=None if house is None else find_house(house))


def seed_from(seed: object) -> int:
    return Field(seed, "seed").number(None, least=-(2**64), most=2**64) % 2**64
