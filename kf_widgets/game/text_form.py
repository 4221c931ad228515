"""A position as plain text: what a terminal shows, and what a notebook's stored output is checked against."""

from __future__ import annotations

from kf_widgets.engine.sides import Zone
from kf_widgets.game.table import TURN_STEPS, SideView, Table
from kf_widgets.text.language import say
from kf_widgets.text.names import house_name

SHOWN_ZONES: tuple[Zone, ...] = (
    "prophecies", "battleline", "artifacts", "playing", "hand", "deck", "discard", "archives", "purged",
)  # fmt: skip


def table_text(table: Table, prompt: str | None = None) -> str:
    lines = [_heading(table)]
    for player in (1 - table.viewer, table.viewer):
        lines += _side(table.sides[player])
    lines += [say("table.lasting", text=each.text) for each in table.lasting]
    if prompt:
        lines.append(say("table.question", text=prompt))
    return "\n".join(lines)


def _heading(table: Table) -> str:
    if table.winner is not None:
        return say("table.won", you=table.you(table.winner))
    step = say(f"words.step.{table.step}")
    if table.step not in TURN_STEPS:
        return step
    parts = [say("table.heading", you=table.you(table.active), number=TURN_STEPS.index(table.step) + 1, step=step)]
    if table.house:
        parts.append(say("table.house", house=house_name(table.house)))
    if table.first_turn:
        parts.append(say("table.first_turn"))
    return " · ".join(parts)


def _side(side: SideView) -> list[str]:
    houses = ", ".join(map(house_name, side.houses))
    lines = [say("table.side", name=side.name, houses=houses, aember=side.aember, keys=side.keys, chains=side.chains)]
    if side.conditions:
        lines.append(f"  {', '.join(each.name for each in side.conditions)}")
    if side.key_colors:
        lines.append(f"  {say('table.colored_keys', colors=side.colors_in_words())}")
    lines += [f"  {say(f'table.{card.reference}', card=card.title)}" for card in side.references]
    for zone in SHOWN_ZONES:
        if cards := getattr(side, zone):
            counted = zone == "deck" or None in cards
            content = say("table.cards", n=len(cards)) if counted else " | ".join(map(str, cards))
            lines.append(f"  {say(f'words.zone.{zone}')}: {content}")
    return lines
