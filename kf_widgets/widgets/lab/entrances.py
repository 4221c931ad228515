"""The labs that can be visited by name, such as "lab/card/troll"."""

from __future__ import annotations

from kf_widgets.game.reference import card
from kf_widgets.lab.trials import trial
from kf_widgets.rulings import RULINGS
from kf_widgets.rulings.ruling import Case
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened
from kf_widgets.widgets.lab.widget import Lab


def lab_named(name: str) -> Lab:
    """`name` is what follows "lab/"."""
    match name.split("/", 1):
        case ["card", card_id]:
            return Lab(trial(card(card_id)))
        case ["ruling", slug]:
            return _of_case(RULINGS[slug].case)
        case ["variation", slug]:
            return _of_case(RULINGS[slug].variation)
    raise KeyForgeError(say("sheet.unknown", name=shortened(f"lab/{name}")))


def _of_case(case: Case) -> Lab:
    return Lab(case.stops()[-1].story.rewound())
