"""The pages that any widget can visit by name, such as "card/troll". A name may come from a link."""

from __future__ import annotations

from collections.abc import Callable

from kf_widgets.rulings import RULINGS
from kf_widgets.text.errors import KeyForgeError, UnknownName
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened
from kf_widgets.text.rules import RULES
from kf_widgets.widgets.ask.fight_board import FightBoard
from kf_widgets.widgets.base.base_widget import Visitable
from kf_widgets.widgets.base.linking import name_as_sent
from kf_widgets.widgets.cards.card_widget import CardWidget
from kf_widgets.widgets.lab.entrances import lab_named
from kf_widgets.widgets.rules.rule_page import RulePage, example_board, glossary_page
from kf_widgets.widgets.rules.ruling_page import RulingPage


def _ruling_page(slug: str, varied: bool = False) -> RulingPage:
    try:
        ruling = RULINGS[slug]
    except UnknownName:
        # Its own message speaks of Python.
        raise UnknownName(say("sheet.unknown_ruling", name=shortened(slug))) from None
    page = RulingPage(ruling)
    if varied:
        page.board.show(ruling, varied=True)
    return page


def _path_board(name: str) -> Visitable:
    # Imported on first use, so that a card or a rule shows sooner.
    from kf_widgets.widgets.decks.path_board import PathBoard

    return PathBoard.named(name)


# By the name's first part. Each is given the rest of the name.
DESTINATIONS: dict[str, Callable[[str], Visitable]] = {
    "lab": lab_named,
    "card": CardWidget,
    "ruling": _ruling_page,
    "variation": lambda slug: _ruling_page(slug, varied=True),
    "rule": lambda rule_id: RulePage(RULES[rule_id]),
    "example": example_board,
    "glossary": lambda _: glossary_page(),
    "fight": FightBoard.named,
    "path": _path_board,
}


def destination(name: str) -> Visitable:
    kind, _, rest = name_as_sent(name).partition("/")
    if kind not in DESTINATIONS:
        raise KeyForgeError(say("sheet.unknown", name=shortened(name)))
    try:
        return DESTINATIONS[kind](rest)
    except UnknownName as error:
        raise UnknownName(say("sheet.not_found", error=error)) from None
