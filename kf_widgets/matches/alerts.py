"""What the coach says unasked: of the opponent's key, of a turn that is ended too soon, and of a blunder."""

from __future__ import annotations

from functools import lru_cache

from kf_widgets.bots.hints.advantages import AIMS, Advantage
from kf_widgets.bots.hints.adviser import Hint
from kf_widgets.bots.hints.blunders import Blunder
from kf_widgets.bots.hints.foresight import Foresight
from kf_widgets.bots.hints.key_race import is_threatened, way_to
from kf_widgets.engine import stats
from kf_widgets.engine.history import Moment
from kf_widgets.guide import Button, Page, Paragraph
from kf_widgets.text.language import say
from kf_widgets.text.names import listed_titles

RULES_OF_AIMS = {"win": "win.three-keys", "stop": "turn.check", "check": "forge.mandatory"}


def key_alert(moment: Moment, hint: Hint | None, seed: int) -> list[Paragraph]:
    """If the opponent is about to forge. A hint that is shown below has searched further, and has the last word."""
    state, other = moment.state, 1 - moment.state.active
    prospect = _prospect(moment, seed) if stats.at_check(state, other) else None
    if prospect is None:
        return []
    if hint and any(AIMS.get(each.kind) in ("win", "stop") for each in hint.reason.claims):
        prospect = "stoppable"
    threat = "last" if state.sides[other].keys + 1 >= stats.keys_to_win(state, other) else "key"
    text = " ".join(say(f"coach.threat.{each}") for each in (threat, prospect))
    return [Paragraph(text, "task" if prospect == "stoppable" else "note", "turn.check")]


# A page is drawn several times for one moment.
@lru_cache(maxsize=1)
def _prospect(moment: Moment, seed: int) -> str | None:
    foresight = Foresight(moment, seed)
    if not is_threatened(foresight):
        return None
    return "stoppable" if way_to("stop", foresight) else "unstoppable"


def nudge(undone: Advantage) -> Paragraph:
    if undone.kind not in AIMS:
        return Paragraph(say("coach.nudge.unused"), "mistake", "main.any-number")
    return Paragraph(say(f"coach.nudge.{undone.kind}"), "mistake", RULES_OF_AIMS[AIMS[undone.kind]])


def blunder_page(blunder: Blunder, can_take_back: bool) -> Page:
    loss = blunder.loss
    text = say(f"coach.blunder.{loss.kind}", cards=listed_titles(loss.cards), n=loss.amount)
    buttons = [Button("take_back", say("coach.take_back"), primary=True)] if can_take_back else []
    paragraph = Paragraph(text, "mistake", RULES_OF_AIMS[AIMS[loss.kind]] if loss.kind in AIMS else None)
    return Page([paragraph], [*buttons, Button("play_on", say("coach.play_on"))], locked=False)
