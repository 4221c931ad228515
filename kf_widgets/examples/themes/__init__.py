"""The examples by theme. Each file maps the ids of rules to their cases."""

from kf_widgets.examples.example import Example
from kf_widgets.examples.themes import (
    abilities,
    aember,
    damage,
    errata,
    faces,
    fights,
    icons_and_houses,
    later_piles,
    piles,
    players,
    playing,
    wards_and_blows,
)

_THEMES = (
    icons_and_houses,
    later_piles,
    abilities,
    aember,
    damage,
    errata,
    faces,
    fights,
    piles,
    players,
    playing,
    wards_and_blows,
)
EXAMPLES = {rule: Example(rule, case) for theme in _THEMES for rule, case in theme.CASES.items()}
