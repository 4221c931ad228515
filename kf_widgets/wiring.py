"""Gives `Game` the methods that live in the layers above it, so that it need not import them."""

from __future__ import annotations

from kf_widgets.game.game import Game
from kf_widgets.game.saving.as_scenario import as_scenario
from kf_widgets.game.saving.codes import code
from kf_widgets.game.saving.files import save
from kf_widgets.lab.outcomes import outcomes
from kf_widgets.lab.why import why


def teach_the_lab_questions() -> None:
    Game.why = why
    Game.outcomes = outcomes
    Game.save = save
    Game.code = code
    Game.as_scenario = as_scenario
