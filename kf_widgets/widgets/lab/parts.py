"""The lab's panels, as the parts that static/lab.js reads."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Protocol

from kf_widgets.engine.abilities import KEYWORDS
from kf_widgets.engine.cards import HOUSES, Card
from kf_widgets.engine.state import State
from kf_widgets.game.card_search import CardFilter, filter_choices, matching
from kf_widgets.game.game import Game
from kf_widgets.game.positions.card_entries import NUMBERED_KEYWORDS
from kf_widgets.game.positions.reading import MOST
from kf_widgets.game.positions.references import MADE_UP
from kf_widgets.game.reference import CardFacts
from kf_widgets.game.table import Sight
from kf_widgets.lab.branches import Branches
from kf_widgets.lab.placing import OWNERS_PILES
from kf_widgets.lab.resuming import editable_state
from kf_widgets.lab.unfolding import Unfolding
from kf_widgets.lab.why import why
from kf_widgets.text.catalogue import FALLBACK, LANGUAGES, lookup, section
from kf_widgets.text.folding import fold
from kf_widgets.text.language import say
from kf_widgets.text.names import house_name
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.cards.card_parts import rule_parts

LABELS = "lab.labels."
MOST_FOUND = 100


class Line(Protocol):
    @property
    def text(self) -> str: ...
    @property
    def rule(self) -> str: ...


def word_parts() -> Parts:
    words = {key.removeprefix(LABELS): say(key) for key in section("lab", FALLBACK) if key.startswith(LABELS)}
    words |= {name: say(f"words.{name}") for name in ("aember", "keys", "chains", "made_up", "you", "opponent")}
    keywords = [
        {"id": name, "name": say(f"words.keyword.{name}", n="").strip(), "numbered": name in NUMBERED_KEYWORDS}
        for name in KEYWORDS
    ]
    houses = [{"id": house, "name": house_name(house)} for house in HOUSES]
    return {"lab/words": words, "lab/lists": {"houses": houses, "keywords": keywords, "most": MOST}}


def told(name: str, lines: Iterable[Line], **more: object) -> Parts:
    """A part made of sentences, each with its rule."""
    entries = [{"text": line.text, "rule": line.rule} for line in lines]
    return {name: {"lines": entries, **more}} | rule_parts(entry["rule"] for entry in entries)


def found_cards(wanted: CardFilter) -> list[CardFacts]:
    return matching(wanted) if wanted.title.strip() or wanted.house else []


def search_parts(wanted: CardFilter) -> Parts:
    def entry(card: CardFacts) -> Parts:
        titles = (lookup(f"titles.{card.id}", language) or "" for language in LANGUAGES)
        typed = fold(wanted.title)
        alias = None if typed in fold(card.title) else next((each for each in titles if typed in fold(each)), None)
        facts = {name: getattr(card, name) for name in ("id", "title", "house", "type")}
        numbers = {"power": card.printed.power, "armor": card.printed.armor}
        return facts | numbers | {"alias": alias, "kind": say(f"words.type.{card.type}"), "text": card.text}

    cards = found_cards(wanted)
    found = {"cards": list(map(entry, cards[:MOST_FOUND])), "more": len(cards) > MOST_FOUND}
    return {"lab/search": {"title": wanted.title, "house": wanted.house, **found}}


def build_parts(game: Game, selected: int | None) -> Parts:
    state = editable_state(game.moment)
    sides = [{"houses": side.houses, **{name: getattr(side, name) for name in MOST}} for side in state.sides]
    turn = {name: getattr(state, name) for name in ("active", "step", "house", "first_turn")}
    parts: Parts = {"lab/position": {"sides": sides, **turn}}
    if card := next((card for card in state.place if card.handle == selected), None):
        parts["lab/selected"] = _selected(state, card)
    return parts


def _selected(state: State, card: Card) -> Parts:
    view = Sight(state, 0, reveal=True).card(card)
    player, zone = state.place[card]
    pile = () if card in state.holder else state.sides[player].pile(zone)
    facts = ("handle", "title", "type", "owner", "controller", "zone", "damage", "aember", "power_counters", "doom")
    entry: Parts = {name: getattr(view, name) for name in (*facts, "exhausted", "stunned", "armor")}
    entry |= {"house": card.house, "armor_used": view.armor - view.armor_left, "fixed_owner": zone in OWNERS_PILES}
    entry |= {"attacked": ("attacked", card) in state.marks, "at": pile.index(card) if pile else 0, "of": len(pile)}
    if card.id == MADE_UP:
        printed = card.printed
        entry["printed"] = {"power": printed.power, "armor": printed.armor, "keywords": printed.keywords}
        entry["printed"] |= {"traits": printed.traits, "all_traits": list(filter_choices()["trait"].items())}
    return entry


def number_parts(game: Game) -> Parts:
    """The players' numbers that can be asked about."""
    return {
        "lab/numbers": {what: [why(game, each, what).value for each in game.players] for what in ("key_cost", "draw")}
    }


def step_parts(unfolding: Unfolding, step: int) -> Parts:
    windows = [
        {
            "id": window.id,
            "title": window.title,
            "rule": window.rule,
            "silences": [{"text": each.text, "rule": each.rule} for each in window.silences],
            "steps": [
                {"number": each.number, "text": each.line.text, "rule": each.line.rule, "effect": each.effect}
                | {"cards": each.line.handles}
                for each in window.steps
            ],
        }
        for window in unfolding.windows
    ]
    lines: list[Line] = [*(each.line for each in unfolding.steps), *unfolding.silences]
    rules = [each.rule for each in unfolding.windows] + [each.rule for each in lines]
    facts = {"title": unfolding.title, "windows": windows, "waiting": unfolding.waiting, "notes": unfolding.notes}
    return {"lab/steps": facts, "lab/step": {"at": step, "of": len(unfolding.steps)}} | rule_parts(rules)


def timeline_parts(branches: Branches) -> Parts:
    lines = []
    for line in range(1, len(branches) + 1):
        fork = branches.fork_of(line)
        decisions = branches.decisions(line)
        label = decisions[fork or min(1, len(decisions) - 1)].label
        lines.append({"number": line, "name": say("lab.timeline.line", n=line), "fork": fork, "label": label})
    current = [{"kind": each.kind, "label": each.label} for each in branches.decisions()]
    return {"lab/timeline": {"lines": lines, "line": branches.line, "decisions": current, "at": branches.position}}
