"""Which lesson, ruling or example a rule's page shows."""

from __future__ import annotations

from kf_widgets.examples.example import Example
from kf_widgets.lessons.course import EXERCISES
from kf_widgets.lessons.examples import example_of
from kf_widgets.lessons.kinds import Lesson
from kf_widgets.rulings import Ruling, ruling_on

# Rules that a lesson shows without citing them. An example's board hides no card, so it could not.
IN_A_LESSON = {"zone.visibility": "archives/put-away"}


def shown_for(rule_id: str) -> Example | Lesson | Ruling | None:
    """What was made for the rule comes first, and then a lesson; but a ruling on a single card shows itself."""
    from kf_widgets.examples.themes import EXAMPLES  # Most pages show no rule, and need not wait for these.

    if rule_id in EXAMPLES:
        return EXAMPLES[rule_id]
    if rule_id in IN_A_LESSON:
        return EXERCISES[IN_A_LESSON[rule_id]]
    lesson, ruling = example_of(rule_id), ruling_on(rule_id)
    return (ruling or lesson) if rule_id.startswith("ruling.") else (lesson or ruling)
