"""Which lesson, ruling or example a rule's page shows."""

from __future__ import annotations

from kf_widgets.examples.example import Example
from kf_widgets.lessons.course import EXERCISES
from kf_widgets.lessons.examples import example_of, later_example_of
from kf_widgets.lessons.kinds import Lesson
from kf_widgets.rulings import RULINGS, Ruling, ruling_on

# The lesson's id or the ruling's slug, for rules that one of them shows without citing them.
SHOWN_ELSEWHERE = {
    "zone.visibility": "archives/put-away",
    "timing.nested": "smite-hits-after-the-fight",
    "errata.after-fight-reap": "fight/live-to-tell",
}


def shown_for(rule_id: str) -> Example | Lesson | Ruling | None:
    """A later rule's own lesson comes first, then an example, and then any lesson; but a card's ruling shows itself."""
    return later_example_of(rule_id) or demonstration_of(rule_id)


def demonstration_of(rule_id: str) -> Example | Lesson | Ruling | None:
    """For a reader who wants the rule shown, and not taught: its example, even if it has a lesson of its own."""
    from kf_widgets.examples.themes import EXAMPLES  # Most pages show no rule, and need not wait for these.

    if rule_id in EXAMPLES:
        return EXAMPLES[rule_id]
    if name := SHOWN_ELSEWHERE.get(rule_id):
        return RULINGS[name] if name in RULINGS else EXERCISES[name]
    lesson, ruling = example_of(rule_id), ruling_on(rule_id)
    return (ruling or lesson) if rule_id.startswith("ruling.") else (lesson or ruling)
