"""The pages that any widget can visit by name, such as "card/troll". A name may come from a link."""

from __future__ import annotations

from collections.abc import Callable

from kf_widgets.rulings import RULINGS
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened
from kf_widgets.text.rules import RULES
from kf_widgets.widgets.ask.fight_board import FightBoard
from kf_widgets.widgets.base.base_widget import Visitable
from kf_widgets.widgets.cards.card_widget import CardWidget
from kf_widgets.widgets.lab.entrances import lab_named
from kf_widgets.widgets.rules.rule_page import RulePage, example_board, glossary_page
from kf_widgets.widgets.rules.ruling_page import RulingPage

# By the name's first part. Each is given the rest of the name.
DESTINATIONS: dict[str, Callable[[str], Visitable]] = {
    "lab": lab_named,
    "card": CardWidget,
    "ruling": lambda slug: RulingPage(RULINGS[slug]),
    "rule": lambda rule_id: RulePage(RULES[rule_id]),
    "example": example_board,
    "glossary": lambda _: glossary_page(),
    "fight": FightBoard.named,
}


def destination(name: str) -> Visitable:
    kind, _, rest = name.partition("/")
    if kind not in DESTINATIONS:
        raise KeyForgeError(say("sheet.unknown", name=shortened(name)))
    return DESTINATIONS[kind](rest)
