"""The rulings by theme, in the order of their notebooks."""

from kf_widgets.rulings.themes import (
    aember,
    alpha_omega,
    archives,
    control,
    damage,
    destruction,
    fights,
    keys,
    playing,
    using,
)

THEMES = {
    "fights": fights.RULINGS,
    "damage": damage.RULINGS,
    "using": using.RULINGS,
    "aember": aember.RULINGS,
    "keys": keys.RULINGS,
    "archives": archives.RULINGS,
    "alpha-omega": alpha_omega.RULINGS,
    "playing": playing.RULINGS,
    "destruction": destruction.RULINGS,
    "control": control.RULINGS,
}
