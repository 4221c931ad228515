"""Putting cards in the archives, and taking them from there in step 2."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import TriggerEvent
from kf_widgets.engine.rules import zones
from kf_widgets.engine.rules.destruction import settle
from kf_widgets.engine.run import Run
from kf_widgets.engine.sources import applying
from kf_widgets.engine.triggers import announce

RULE = "archive.take"


def archive(run: Run, cards: Sequence[Card]) -> list[Card]:
    """Returns those that got there. A card whose own text says so is archived face up."""
    state = run.state
    shown = tuple(card for card in cards if "archived_face_up" in card.printed.play_rules)
    state.revealed += shown
    archived = zones.send(run, cards, "archives", "archived", "archive.only-by-ability")
    if shown:
        state.face_up |= {piece for card in shown for piece in state.pieces(card) if state.zone(piece) == "archives"}
    return archived


def offer(run: Run) -> None:
    """The active player may take their archives into their hand."""
    state, player = run.state, run.state.active
    archives: Sequence[Card] = state.sides[player].archives
    if not archives:
        return
    if bars := applying(state, "cannot_take_archives", player=player):
        run.tell("archives_barred", "ability.card-beats-rules", player, (bars[0].source.origin,))
        return
    if any("opens_archives" in card.printed.play_rules for card in archives):
        archives = _picked_out(run, archives)
    elif not run.confirm("take_archives", RULE, len(archives)):
        return
    if archives:
        zones.send(run, archives, "hand", "taken_from_archives", RULE)
        announce(state, TriggerEvent("archives_taken", player))
        settle(run)


def _picked_out(run: Run, archives: Sequence[Card]) -> list[Card]:
    """Card by card, so that each selection is reached in one way."""
    wanted = []
    for card in archives:
        if run.ask("take_from_archives", "ability.card-beats-rules", ("yes", "no"), source=card) == "yes":
            wanted.append(card)
    return wanted
