"""`TurnSummary`: what to keep beside a real table, on one page. Its sentences are the rules' own."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.engine.abilities import KEYWORDS
from kf_widgets.game.table import KEYWORD_RULES
from kf_widgets.text.folding import fold
from kf_widgets.text.language import say, settings
from kf_widgets.text.rules import RULEBOOK, RULES
from kf_widgets.widgets.base.base_widget import BaseWidget, Parts

STEPS = {
    "forge": ("forge.mandatory", "forge.cost", "forge.one-per-turn"),
    "house": ("house.choose", "archive.take"),
    "main": ("house.active-only", "main.any-number", "play.enters-exhausted", "turn.first-turn"),
    "ready": ("ready.all",),
    "draw": ("draw.to-six", "draw.reshuffle", "turn.check"),
}
TOPICS = {
    "using": ("reap.gain", "fight.who", "fight.damage-equals-power", "armor.per-turn", "damage.destroys", "use.omni"),
    "terms": ("play.aember-bonus", "capture.return", "stun.token", "damage.splash", "chain.draw-fewer", "chain.shed"),
    "keywords": tuple(KEYWORD_RULES[name] for name in KEYWORDS if RULES[KEYWORD_RULES[name]].on_sheet),
}


def _entries(rule_ids: Sequence[str]) -> list[Parts]:
    if rule_ids is TOPICS["keywords"]:
        rule_ids = sorted(rule_ids, key=lambda each: fold(RULES[each].title))
    return [{"title": RULES[each].title, "text": RULES[each].text} for each in rule_ids]


def _steps() -> list[Parts]:
    return [
        {"title": say(f"words.step.{step}"), "text": " ".join(RULES[each].text for each in rule_ids)}
        for step, rule_ids in STEPS.items()
    ]


class TurnSummary(BaseWidget):
    def __init__(self) -> None:
        super().__init__(_module="summary.js")

    def describe(self) -> Parts:
        return {
            "language": settings.language,
            "words": {
                name: say(f"glossary.summary.{name}", rulebook=RULEBOOK) for name in ("title", "print", "source")
            },
            "goal": RULES["win.three-keys"].text,
            "steps": _steps(),
            "topics": [{"title": say(f"glossary.summary.{x}"), "entries": _entries(ids)} for x, ids in TOPICS.items()],
        }

    def __repr__(self) -> str:
        steps = (f"{number}. {step['title']}: {step['text']}" for number, step in enumerate(_steps(), 1))
        return "\n".join([say("glossary.summary.title"), *steps])
