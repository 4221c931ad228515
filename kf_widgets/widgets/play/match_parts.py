"""What match.js lays over a match's board: the cards that a bot plays, a turn's summary, and the cover."""

from __future__ import annotations

from collections import Counter

from kf_widgets.game.sight import face_of
from kf_widgets.matches.match import Match
from kf_widgets.matches.recap import Recap, RecapLine
from kf_widgets.text.language import say
from kf_widgets.text.names import house_name, title
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.cards.card_parts import whole_card


def match_parts(match: Match) -> Parts:
    cover = {"title": say("play.next", name=match.names[match.viewer]), "ready": say("play.button.ready")}
    return {
        "on_show": [whole_card(face_of(card, card.owner, "playing")) for card in match.on_show],
        "recap": match.recap and _recap(match.recap, match.game.seating.numbered),
        "cover": cover if match.covered else None,
        "spare_buttons": [{"id": each.id, "label": each.label} for each in match.spare_buttons()],
    }


def _recap(recap: Recap, numbered: bool) -> Parts:
    return {
        "title": recap.title(numbered),
        "house": recap.house and {"id": recap.house, "name": house_name(recap.house)},
        "lines": [*map(_line, recap.lines(numbered))],
        "close": say("play.recap.close"),
    }


def _line(line: RecapLine) -> Parts:
    copies = Counter((card.id, title(card)) for card in line.cards)
    cards = [{"id": id, "title": name, "copies": count} for (id, name), count in copies.items()]
    return {"name": line.name, "text": line.text, "cards": cards}
