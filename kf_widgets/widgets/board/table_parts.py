"""A table, its log and what can be done on it, as the parts that view.js reads."""

from __future__ import annotations

from collections.abc import Container, Sequence

from kf_widgets.engine.key_colors import KEY_COLORS
from kf_widgets.engine.vocabulary import SOMETHING_ELSE
from kf_widgets.game.choice import Choice, Option
from kf_widgets.game.conditions import ConditionView
from kf_widgets.game.log import LogLine
from kf_widgets.game.offers import Offer
from kf_widgets.game.table import TURN_STEPS, CardView, SideView, Table
from kf_widgets.text.catalogue import LANGUAGES, lookup
from kf_widgets.text.folding import fold
from kf_widgets.text.language import once_for_each_language, say, settings
from kf_widgets.text.names import house_name
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.board.remarks import placed_card_parts
from kf_widgets.widgets.cards.card_parts import handles, labels, rule_parts

ZONES = ("hand", "deck", "discard", "archives", "purged", "battleline", "artifacts", "playing", "prophecies")
TIDE_SIGNS = {"on": "▲", "off": "▼", "neutral": ""}


@once_for_each_language
def word_parts() -> Parts:
    other = LANGUAGES[(LANGUAGES.index(settings.language) + 1) % len(LANGUAGES)]
    return {
        "language": settings.language,
        "other_language": {"code": other, "name": lookup("language.name", other)},
        "words": labels() | {f"zones.{zone}": say(f"words.zone.{zone}") for zone in (*ZONES, "under")},
        "steps": [
            {"id": step, "name": say(f"words.step.{step}"), "short": say(f"board.steps.{step}")} for step in TURN_STEPS
        ],
    }


class CardParts:
    """Describes the cards of one board. A move changes few of them, and the others keep their parts."""

    def __init__(self) -> None:
        self._kept: dict[int, tuple[object, Parts]] = {}

    def of(self, card: CardView) -> Parts:
        # Views compare without their printed faces, which the lab can change.
        faces = [each.printed for each in (card, card.really, *card.upgrades, *card.under) if each]
        key = (card, faces, settings.language)
        if (kept := self._kept.get(card.handle)) is None or kept[0] != key:
            kept = self._kept[card.handle] = (key, placed_card_parts(card))
        return kept[1]


def table_parts(table: Table, cards: CardParts) -> Parts:
    turn = {name: getattr(table, name) for name in ("active", "step", "house", "winner", "turn")}
    parts: Parts = {"table": turn | {"bottom": table.viewer}}
    for player, side in enumerate(table.sides):
        parts[f"side/{player}"] = {
            "name": side.name,
            "houses": [{"id": house, "name": house_name(house)} for house in side.houses],
            **{name: getattr(side, name) for name in ("aember", "keys", "key_cost", "chains", "keys_to_win")},
            "key_colors": list(side.key_colors),
            "conditions": list(map(_condition, side.conditions)),
            "check": side.at_check and table.winner is None,
            "labels": _counts_in_words(side),
            "effects": [{"text": each.text, "cards": each.handles} for each in table.lasting if each.player == player],
            "zones": {zone: handles(getattr(side, zone)) for zone in (*ZONES, "references")},
        }
        for card in (card for zone in (*ZONES, "references") for card in getattr(side, zone) if card):
            parts |= cards.of(card)
        parts |= rule_parts(each.rule for each in side.conditions)
    return parts


def _counts_in_words(side: SideView) -> Parts:
    keys = "colored_keys" if side.key_colors else "keys"
    return {
        "aember": say("board.counts.aember", n=side.aember, cost=side.key_cost),
        "keys": say(f"board.counts.{keys}", n=side.keys, of=side.keys_to_win, colors=side.colors_in_words()),
        "chains": say("board.counts.chains", n=side.chains),
    }


def _condition(condition: ConditionView) -> Parts:
    short = {"tide": TIDE_SIGNS[condition.state], "haunted": f"{condition.n}/{condition.of}"}.get(condition.id, "")
    facts = {name: getattr(condition, name) for name in ("id", "state", "name", "rule")}
    return facts | {"short": short, "text": condition.meaning}


def log_parts(lines: Sequence[LogLine], first_number: int) -> Parts:
    parts = rule_parts(line.rule for line in lines)
    for number, line in enumerate(lines, first_number):
        facts = {"text": line.text, "rule": line.rule, "kind": line.kind, "cards": line.handles, "turn": line.turn}
        parts[f"log/{number}"] = {"number": number, **facts}
    return parts


def offer_parts(offers: Sequence[Offer], step: str) -> Parts:
    """Each card's menu, and the buttons in the middle of the table."""
    parts = rule_parts(reason.rule for offer in offers for reason in offer.reasons)
    for move, label, reasons in offers:
        # During step 2 the houses need all the room.
        if move.kind == "end" and step == "house":
            continue
        refusals = [{"text": reason.text, "rule": reason.rule} for reason in reasons]
        entry = {"kind": move.kind, "subject": move.house, "label": label, "refusals": refusals}
        parts.setdefault(f"moves/{move.card.handle}" if move.card else "buttons", []).append(entry)
    return parts


def _option(option: Option) -> Parts:
    entry: Parts = {"index": option.number, "label": option.label}
    if option.kind == "card":
        entry["card"] = option.value.handle
    elif option.kind == "spot":
        entry["place"] = {"player": option.value.side, "index": option.value.slot}
    elif option.kind == "house":
        entry["house"] = option.value
    elif option.word in KEY_COLORS:
        entry["color"] = option.word
    return entry


def _in_reading_order(choice: Choice) -> list[Option]:
    """Names go by the alphabet of the language shown."""
    if not choice.purpose.startswith("name_"):
        return choice.all_options
    return sorted(choice.all_options, key=lambda option: (option.value == SOMETHING_ELSE, fold(option.label)))


def choice_parts(choice: Choice, drawn: Container[str]) -> Parts:
    """The card that asks is named only if it is `drawn`: a token creature on its way into play is still hidden."""
    source = choice.source.handle if choice.source and f"card/{choice.source.handle}" in drawn else None
    options = list(map(_option, _in_reading_order(choice)))
    question: Parts = {"source": source, "rule": choice.rule, "picked": choice.picked, "options": options}
    question |= {"shown": shown} if (shown := [card.handle for card in choice.shown]) else {}
    question |= {"ordering": True} if "order" in choice.purpose else {}
    return {"choice": question} | rule_parts([choice.rule])
