"""A move in slow motion: its log lines, grouped into the timing windows in which they happened."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from kf_widgets.engine.cards import Card
from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Event
from kf_widgets.engine.state import State
from kf_widgets.engine.visibility import as_seen
from kf_widgets.game.game import Game
from kf_widgets.game.log import LogLine, log_line
from kf_widgets.game.positions.fields import Field
from kf_widgets.game.reasons import Reason
from kf_widgets.game.table import Table
from kf_widgets.lab.decisions import action_label
from kf_widgets.lab.missed_abilities import Frames, gone_too_soon, no_fight_ability
from kf_widgets.text.language import say
from kf_widgets.text.trust import trust_notes

Effect = Literal["done", "triggered", "prevented", "nothing"]

# For each window: the rule that lists it, and the kinds of event, or the moments of abilities, that open it.
WINDOWS: dict[str, tuple[str, str]] = {
    "setup": ("setup.shuffle", "took_seat @game_begins @hand_dealt"),
    "edit": ("", "edited"),
    "turn_start": ("timing.turn", "turn_began @turn_starts"),
    "forge": ("timing.turn", "forged short_of_key forge_barred forge_skipped spent_from_card"),
    "after_forge": ("timing.turn", "@key_forged"),
    "house": ("timing.turn", "chose_house no_house"),
    "after_house": ("timing.turn", "@house_chosen"),
    "archives": ("timing.turn", "taken_from_archives @archives_taken"),
    "play": ("timing.play", "played put_into_play"),
    "bonus": (
        "timing.play",
        "bonus icon_idle icon_replaced icons_barred icons_repeated @icon_resolved @draw_icon_resolved",
    ),
    "after_play": (
        "timing.play",
        "@play @card_played @enters_play @played_from_discard @before_action_resolves @action_resolved",
    ),
    "action_done": ("timing.play", "action.resolve-and-discard"),
    "discard": ("discard.from-hand", "discarded"),
    "after_discard": ("timing.each-time", "@card_discarded @scrap"),
    "reap": ("timing.reap", "reaped"),
    "after_reap": ("timing.reap", "@reap @creature_reaps"),
    "use": ("timing.action", "used shook_off_stun"),
    "action": ("timing.action", "@action @omni"),
    "after_use": ("timing.action", "@card_used"),
    "tide": ("tide.raise", "tide_raised @tide_raised"),
    "prophecy": ("prophecy.activate", "prophesied @prophecy_activated"),
    "fate": ("prophecy.fulfill", "fulfilled @fate"),
    "attack": ("timing.fight", "began_fight attacked"),
    "before_fight": ("timing.fight", "@before_fight @creature_attacks @assault @hazardous"),
    "blows": ("timing.fight", "traded_blows struck eluded skirmished fight_skipped"),
    "after_armor": ("timing.damage", "@armor_prevents @creature_damaged @damaged_by_icon"),
    "after_fight": ("timing.fight", "@fight @creature_fights"),
    "tagged": ("timing.destroy", "destroyed"),
    "last_words": ("timing.destroy", "@destroyed"),
    "rescue": ("effect.replacement", "rescued"),
    "leave": ("timing.destroy", "timing.destroy purged_instead"),
    "after_destruction": (
        "timing.destroy",
        "@card_destroyed @destroys_foe @leaves_play @destroyed_in_fight @assault_destroys @splash_destroys",
    ),
    "response": (
        "timing.each-time",
        "@card_drawn @extra_card_drawn @deck_shuffled @discard_shuffled_in @move_made @upgrade_attached "
        "@aember_stolen @creature_captures @creature_exalted @card_readied",
    ),
    "ready": ("timing.turn", "ended_step omega readied_all turn_cut_short @readying @ready_step_ends"),
    "draw": (
        "timing.turn",
        "drew hand_full chained chain_shed reshuffled nothing_to_draw @draw_step_starts @draw_step_ends",
    ),
    "turn_end": ("timing.end-of-turn", "@turn_ends lasting_ended check"),
}
OPENED_BY = {opener: window for window, (_, openers) in WINDOWS.items() for opener in openers.split()}
# These have windows of their own even when an ability sets them off.
NESTING = ("play", "bonus", "icons", "action_done", "reap", "use", "attack", "tagged", "fate")

PREVENTED = "armor eluded skirmished invulnerable rescued redirected intercepted purged_instead chained refused"
PREVENTED += " theft_barred token_spent prevented forge_barred forge_skipped"
PREVENTED += " forge_stopped gain_replaced"
PREVENTED += " invulnerability immune damage_replaced stays_exhausted stays_ready readying_replaced"
PREVENTED += " tide_barred icons_barred discard_barred"
NOTHING = "no_target condition_unmet not_done nothing_counted picked_none declined lost_track fight_skipped hand_full"
NOTHING += " already_stunned already_ready short_of_key nothing_to_draw"
NOTHING += " already_forged no_key_to_unforge"
NOTHING += " token_kept token_lacking not_stunned"
NOTHING += " no_tide tide_already_high no_token no_such_token no_card_for_token icon_idle"
NOTHING_AT_ZERO = (
    "gained",
    "lost",
    "stole",
    "captured",
    "healed",
    "was_paid",
    "aember_to_supply",
    "aember_stored",
    "aember_taken",
    "aember_passed",
)


def _effect(event: Event) -> Effect:
    if event.kind == "ability":
        return "triggered"
    if event.kind in PREVENTED.split():
        return "prevented"
    idle = event.kind in NOTHING.split() or (event.kind in NOTHING_AT_ZERO and not event.amount)
    return "nothing" if idle else "done"


def _windows(events: Sequence[Event]) -> Iterator[str]:
    """An ability's events stay in the window in which it began, also after others have interrupted it."""
    current: str | None = None
    resolving: dict[Card | None, str] = {}
    for at, event in enumerate(events):
        opened = OPENED_BY.get(event.kind) or OPENED_BY.get(event.rule)
        if event.kind == "put_into_play" and event.cards and event.cards[0].form == "token":
            opened = None  # making one is a part of its ability, and no play
        if event.kind == "ability":
            current = OPENED_BY[f"@{event.detail}"]
            # "After it is used" shares its window with the abilities of the reap or the fight.
            uses = [
                each.kind for each in events[:at] if each.kind in ("reaped", "began_fight", "used", "shook_off_stun")
            ]
            if current == "after_use" and uses:
                current = {"reaped": "after_reap", "began_fight": "after_fight"}.get(uses[-1], current)
            resolving[event.card] = current
        elif event.cause is None or opened in NESTING:
            current = current if current == "setup" and opened == "draw" else opened or current
        elif not (current in ("play", "reap") and event.rule.partition(".")[0] in ("play", "upgrade", "reap")):
            current = resolving.get(event.cause, current)
        # What comes before any window, such as a toll, is part of the first.
        yield current or next((OPENED_BY[each.kind] for each in events if each.kind in OPENED_BY), "play")


class WindowStep(NamedTuple):
    """One line of the log. Steps count from 1, and `state` is the game just after this one."""

    number: int
    line: LogLine
    effect: Effect
    state: State

    def __repr__(self) -> str:
        mark = "" if self.effect in ("done", "triggered") else f"({say(f'lab.labels.effect.{self.effect}')}) "
        return f"{self.number}. {mark}{self.line!r}"


class Window(NamedTuple):
    """A point in the rules' order of events, and what happened at it. `silences` tell what never came of it."""

    id: str
    title: str
    rule: str
    steps: tuple[WindowStep, ...]
    silences: tuple[Reason, ...]

    def __repr__(self) -> str:
        heading = f"{self.title} [{self.rule}]" if self.rule else self.title
        return "\n".join([heading, *(f"  {each!r}" for each in (*self.steps, *self.silences))])


def _window(name: str, steps: tuple[WindowStep, ...], frames: Frames, resumed: bool, finished: bool) -> Window:
    first, end = steps[0].number - 1, steps[-1].number
    silences: tuple[Reason, ...] = ()
    if name == "leave" and first:
        silences = tuple(gone_too_soon(frames[first - 1][1], frames[first:end]))
    elif name == "blows" and finished:
        silences = tuple(no_fight_ability(frames[:end], frames[end:]))
    title = say(f"lab.windows.{name}")
    return Window(name, say("lab.resumed", window=title) if resumed else title, WINDOWS[name][0], steps, silences)


@dataclass(frozen=True, repr=False)
class Unfolding:
    """`notes` say what it rests on. `waiting` is the question at which a half-made move has stopped."""

    title: str
    windows: tuple[Window, ...]
    waiting: str | None
    notes: tuple[str, ...]
    _game: Game

    @property
    def steps(self) -> list[WindowStep]:
        return [step for window in self.windows for step in window.steps]

    @property
    def silences(self) -> list[Reason]:
        return [each for window in self.windows for each in window.silences]

    def table(self, step: int) -> Table:
        """The table just after a step; 0 is before the move."""
        return self.looking_at(step).table()

    def looking_at(self, step: int) -> Game:
        """A game for questions such as `why`. It can't be played on, since a step is only a part of a move."""
        step = Field(step, "step").number(None, most=len(self.steps))
        state = self.steps[step - 1].state if step else self._game.moment.before
        return Game.at(Moment(state), self._game.seating._replace(viewer=self._game.table().viewer))

    def __repr__(self) -> str:
        waiting = [say("table.question", text=self.waiting)] if self.waiting else []
        return "\n".join([self.title, *map(repr, self.windows), *waiting, *self.notes])


def _resting_on(events: Sequence[Event], viewer: int, reveal: bool) -> list[str]:
    """The trust notes for a run of events."""
    at_work = (event for event in events if event.kind in ("ability", "played", "attacked", "reaped"))
    seen = (as_seen(event, viewer, reveal) for event in at_work)
    cards = [card.id for event in seen for card in (event.card, event.other) if card]
    return trust_notes((event.rule for event in events), cards)


def unfold(game: Game) -> Unfolding:
    """The latest move, step by step: what triggered, in what order, what was prevented, and what did nothing.

    >>> import kf_widgets as kf
    >>> game = kf.scenario(you=["Sir Marrows"], opponent=["Redlock"])
    >>> game.fight("Sir Marrows", "Redlock")
    >>> [window.id for window in unfold(game).windows]
    ['attack', 'blows', 'tagged', 'leave']
    """
    moment, sight = game.moment, game.sight()
    if moment.action is None:
        return Unfolding(say("lab.labels.no_move"), (), None, (), game.fork())
    frames = moment.replay()
    events = [event for event, _ in frames]
    steps = (
        WindowStep(
            number, log_line(event, state.turn, sight.viewer, sight.reveal, sight.numbered), _effect(event), state
        )
        for number, (event, state) in enumerate(frames, 1)
    )
    windows: list[Window] = []
    finished = moment.question is None and moment.state.winner is None
    for name, group in groupby(zip(_windows(events), steps, strict=True), key=lambda pair: pair[0]):
        own = tuple(step for _, step in group)
        opener = events[own[0].number - 1]
        resumed = opener.cause is not None and opener.kind != "ability" and name not in NESTING
        windows.append(_window(name, own, frames, resumed, finished))
    notes = tuple(_resting_on(events, sight.viewer, sight.reveal))
    return Unfolding(
        action_label(moment.action), tuple(windows), game.choice.prompt if game.choice else None, notes, game.fork()
    )
