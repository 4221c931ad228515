"""A drawing as the page draws it (figure.js). types.d.ts has the same shapes."""

from __future__ import annotations

from kf_widgets.engine.cards import Card
from kf_widgets.game.reference import card
from kf_widgets.game.sight import face_of
from kf_widgets.game.table import Cards, CardView, SideView
from kf_widgets.lessons.kitchen.drawings import NUMBERS, Drawing, IdentityCard, Piles, PrintedCard, TableTop
from kf_widgets.lessons.kitchen.symbols import with_symbols
from kf_widgets.scripts.story import Story
from kf_widgets.text.catalogue import FALLBACK, section
from kf_widgets.text.language import say
from kf_widgets.text.names import house_name
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.cards.card_parts import whole_card

WORDS = "kitchen.words."


def drawing_parts(drawing: Drawing) -> Parts:
    words = {key.removeprefix(WORDS): say(key) for key in section("kitchen", FALLBACK) if key.startswith(WORDS)}
    labels = {part: drawing.label(part) for part in drawing.parts}
    caption = say(f"kitchen.{drawing.name}.caption")
    return {"name": drawing.name, "caption": caption, "labels": labels, "words": words} | _shown(drawing)


def _shown(drawing: Drawing) -> Parts:
    match drawing:
        case IdentityCard():
            houses = [{"id": house, "name": house_name(house)} for house in drawing.houses]
            return {"houses": houses, "each": NUMBERS["each"], "cards": [_printed(_face(x)) for x in drawing.loose]}
        case PrintedCard():
            return {"card": _printed(_face(drawing.title))}
        case TableTop():
            return {"sides": [*map(_side, drawing.table.sides)]}
        case Piles():
            table = drawing.game and Story(drawing.game.moment, drawing.game.moment)
            cards = [_printed(table.view(table.copies(title)[0])) for title in drawing.cards] if table else []
            return {"of": drawing.of, "sizes": list(drawing.sizes), "cards": cards}
    return {}


def _face(title: str) -> CardView:
    return face_of(Card(1, card(title).printed, owner=0), 0, "hand")


def _printed(view: CardView) -> Parts:
    lines = [[word._asdict() for word in with_symbols(line)] for line in view.text]
    printing = next(iter(card(view.id).printings.values()))
    return whole_card(view) | {"lines": lines, "number": printing.number}


def _face_up(cards: Cards) -> list[Parts]:
    return [whole_card(each) | {"upgrades": _face_up(each.upgrades)} for each in cards if each]


def _side(side: SideView) -> Parts:
    return {
        "houses": list(side.houses),
        "aember": side.aember,
        "keys": [number < side.keys for number in range(NUMBERS["keys"])],
        "chains": side.chains,
        "hand": len(side.hand),
        "archives": len(side.archives),
        "battleline": _face_up(side.battleline),
        "artifacts": _face_up(side.artifacts),
        "discard": _face_up(side.discard),
    }
