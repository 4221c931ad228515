"""Finding a puzzle's themes: what every one of its solutions does, and with which cards."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from kf_widgets.engine.cards import Card
from kf_widgets.engine.rules.legality.uses import guards_of
from kf_widgets.engine.state import State
from kf_widgets.puzzles.goals import Challenge
from kf_widgets.puzzles.solutions import Solutions
from kf_widgets.puzzles.themes import THEMES, Themes
from kf_widgets.puzzles.turn_graph import Edge, is_scrap

# A theme, and the ids of its cards.
Finding = tuple[str, ...]

_HARMS = ("damaged", "destroyed", "purged")
_MOVES_AEMBER = ("gained", "stole", "captured", "lost")


def themes_of(challenge: Challenge, solutions: Solutions) -> Themes:
    moves_ahead = solutions.shared(lambda edge: [edge.move])
    # That the key is forged last of all is no discovery.
    forging = {edge.move for edge in solutions.good_edges() if edge.after.winner == 0}

    def findings(edge: Edge) -> Iterator[Finding]:
        yield from against_the_grain(edge)
        yield from _in_events(challenge, edge)
        if edge.move.kind == "house" and edge.move.house not in biggest_houses(edge.before):
            yield ("house",)
        if edge.move.kind == "tide":
            yield ("tide",)
        if edge.move.card and is_scrap(edge.move):
            yield "scrap", edge.move.card.id
        if edge.move.card and not solutions.is_last(edge):
            good_before, good_after = ({each.move for each in solutions.good[node]} for node in (edge.start, edge.end))
            too_early = set(edge.start.situation.legal) - good_before - forging
            for move in too_early & good_after & moves_ahead(edge.end):
                if move.card and move.card is not edge.move.card:
                    yield "order", edge.move.card.id, move.card.id

    found = {theme: cards for theme, *cards in sorted(solutions.shared(findings)(solutions.graph.root))}
    return {theme: found[theme] for theme in THEMES if theme in found}


def biggest_houses(state: State) -> list[str]:
    """Those with the most cards in your hand and on your side of the table."""
    you = state.sides[0]
    counts = Counter(card.house for card in you.hand + you.battleline + you.artifacts)
    return [house for house in you.houses if counts[house] == max(counts[each] for each in you.houses)]


def against_the_grain(edge: Edge) -> Iterator[Finding]:
    """Harming your own creature, or helping an enemy, where the other side's could have been picked."""
    for picked, offered in edge.choices():
        if isinstance(picked, Card) and any(isinstance(each, Card) and each.owner != picked.owner for each in offered):
            for event in edge.events:
                harms_it = event.kind in _HARMS and picked in event.cards
                if harms_it and picked.owner == 0 and event.cause and event.cause is not picked:
                    yield "friendly_fire", event.cause.id, picked.id
                if event.kind == "attached" and event.card and picked.owner == 1 and event.other is picked:
                    yield "gift", event.card.id, picked.id


def _in_events(challenge: Challenge, edge: Edge) -> Iterator[Finding]:
    before, for_aember = edge.before, challenge.kind != "clear"
    fallen = [event.card for event in edge.events if event.kind == "destroyed"]
    spared = all(card.id != challenge.threat for card in fallen if card)
    for event in edge.events:
        kind, card, cause = event.kind, event.card, event.cause
        useful = kind in _MOVES_AEMBER and event.amount if for_aember else kind in _HARMS
        if useful and cause and cause.owner == 0 and cause in fallen and "destroyed" in cause.printed.own:
            yield "sacrifice", cause.id
        if for_aember and kind == "stole" and event.player == 0 and event.amount:
            yield ("steal",)
        if card is None:
            continue
        if card.owner == 0:
            if kind == "played" and card is edge.move.card and _has_left_the_hand_before(edge, card):
                yield "replay", card.id
            if kind == "readied" and ("used", card) in before.marks:
                yield "second_wind", card.id
            if kind in ("reaped", "began_fight", "used") and before.house not in card.houses:
                yield "other_house", card.id
            if kind == "captured" and challenge.kind == "stop" and event.amount:
                yield "capture", card.id
        else:
            if kind == "eluded":
                yield "elusive", card.id
            if kind == "recovered" and challenge.kind in ("forge", "win"):
                yield "recover", card.id
            if kind in ("destroyed", "returned", "purged") and _guards(before, card, challenge.threat) and spared:
                yield "taunt", card.id, challenge.threat


def _has_left_the_hand_before(edge: Edge, card: Card) -> bool:
    """It began on the table, or has been played already."""
    played = (record.card for record in edge.before.this_turn if record.kind == "played")
    return card in edge.start.path()[0].situation.state.in_play or card.printed in played


def _guards(state: State, card: Card, threat: str) -> bool:
    return any(each.id == threat and card in guards_of(state, each) for each in state.sides[1].battleline)
