"""The examples by theme. Each file maps the ids of rules to their cases."""

from kf_widgets.examples.example import Example
from kf_widgets.examples.themes import fights

EXAMPLES = {rule: Example(rule, case) for theme in (fights,) for rule, case in theme.CASES.items()}
