"""What the guide says in a guided game. The help fades as the learner's turns go by."""

from __future__ import annotations

from typing import Literal

from kf_widgets.bots import Decision
from kf_widgets.engine import stats
from kf_widgets.engine.cards import Card
from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Move, Spot
from kf_widgets.game.log import log_line
from kf_widgets.guide import Paragraph, telling
from kf_widgets.lessons.kinds import Lesson
from kf_widgets.text.card_text import card_text
from kf_widgets.text.names import title

Help = Literal["full", "reminders", "on_request"]

LAST_TURN_OF_FULL_HELP = 3
LAST_TURN_OF_REMINDERS = 6
UNTOLD = frozenset(("ended_step", "readied_all", "entered_exhausted", "hand_full", "drew"))
WORTH_TELLING = ("forge.mandatory", "turn.check", "damage.destroys", "aember.steal", "capture.take")


def round_of(moment: Moment) -> int:
    return (moment.state.turn + 1) // 2


def help_at(moment: Moment, games_played: int) -> Help:
    if round_of(moment) <= LAST_TURN_OF_FULL_HELP:
        return "reminders" if games_played else "full"
    return "reminders" if round_of(moment) <= LAST_TURN_OF_REMINDERS and not games_played else "on_request"


def instruction(lesson: Lesson, moment: Moment, help: Help, suggested: Move | int) -> Paragraph:
    """What the learner is to do now."""
    name, rule = _situation(moment, suggested)
    if help == "full" or name == "mulligan":
        return Paragraph(lesson.words(f"full.{name}"), "task", rule)
    if help == "reminders":
        return Paragraph(lesson.words(f"reminder.{name}") or lesson.words("reminder.main"), "task")
    return Paragraph(lesson.words("on_your_own"), "task")


def _situation(moment: Moment, suggested: Move | int) -> tuple[str, str]:
    state, question = moment.state, moment.question
    if question:
        if isinstance(question.answers[0], Spot):
            return "place", question.rule
        return question.purpose if question.purpose in ("mulligan", "attack") else "answer", question.rule
    if state.step == "house":
        return "house", "house.choose"
    if state.first_turn:
        return "first_turn_over" if state.first_turn_card_spent else "first_turn", "turn.first-turn"
    assert isinstance(suggested, Move)
    if suggested.kind == "end":
        return "end", "draw.to-six"
    return ("play", "play.active-house") if suggested.kind in ("play", "discard") else ("use", "use.creature")


def news(lesson: Lesson, moment: Moment, help: Help) -> list[Paragraph]:
    """As the learner's turn begins: a key that they have forged, and one that the opponent is about to."""
    state, told = moment.state, []
    if state.step != "house" or moment.question:
        return []
    if any(event.kind == "forged" and event.player == 0 for event in moment.events):
        left = stats.KEYS_TO_WIN - state.sides[0].keys
        told.append(Paragraph(lesson.words("forged", n=left), "success", "forge.mandatory"))
    if help != "on_request" and stats.at_check(state, 1):
        told.append(Paragraph(lesson.words("their_check"), "note", "turn.check"))
    return told


def latest_move(moment: Moment) -> list[Paragraph]:
    """The move just made, in a few lines. A card that was played is read out, since an action is gone at once."""
    lines = [log_line(event, moment.state.turn, 0, False) for event in moment.events if event.kind not in UNTOLD]
    told = [Paragraph(line.text) for line in telling(lines, WORTH_TELLING)]
    played = next((event.card for event in moment.events if event.kind == "played"), None)
    if played and (text := card_text(played.printed)):
        told.insert(1, Paragraph(f"**{title(played)}** — {' '.join(text)}"))
    return told


def pointed_at(decision: Decision, moment: Moment) -> list[str]:
    """The handle of the suggested card, since its title could also point at another copy."""
    choice = decision.choice
    card = choice.card if isinstance(choice, Move) else moment.question and moment.question.answers[choice]
    return [str(card.handle)] if isinstance(card, Card) else []
