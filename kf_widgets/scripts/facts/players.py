"""Facts about a player: their numbers, their piles and their turn."""

from __future__ import annotations

from collections.abc import Callable

from kf_widgets.engine import stats
from kf_widgets.engine.cards import Card
from kf_widgets.engine.sides import Zone
from kf_widgets.engine.state import State
from kf_widgets.scripts.spelling import english_title
from kf_widgets.scripts.statements import Fact, Value, Who
from kf_widgets.scripts.story import Story


def seat_of(who: Who) -> int:
    return int(who == "opponent")


def _of_player(name: str, who: Who, read: Callable[[State, int], Value], python: str) -> Fact:
    return Fact(name, lambda story: read(story.state, seat_of(who)), who=who, python=lambda: python)


def _number(name: str, who: Who) -> Fact:
    return _of_player(name, who, lambda state, seat: getattr(state.sides[seat], name), f"{who}.{name}")


def aember(who: Who = "you") -> Fact:
    return _number("aember", who)


def keys(who: Who = "you") -> Fact:
    return _number("keys", who)


def chains(who: Who = "you") -> Fact:
    return _number("chains", who)


def at_check(who: Who = "you") -> Fact:
    return _of_player("at_check", who, stats.at_check, f"game.table().sides[{who}.seat].at_check")


def key_cost(who: Who = "you") -> Fact:
    return _of_player("key_cost", who, stats.key_cost, f"game.table().sides[{who}.seat].key_cost")


def tide_is_high(who: Who = "you") -> Fact:
    return _of_player("tide_is_high", who, lambda state, seat: state.tide == seat, f"game.tide == {who}.seat")


def pile_size(pile: Zone, who: Who = "you") -> Fact:
    name = "creatures" if pile == "battleline" else f"{pile}_size"
    return _of_player(name, who, lambda state, seat: len(state.sides[seat].pile(pile)), f"len({who}.{pile})")


def hand_size(who: Who = "you") -> Fact:
    return pile_size("hand", who)


def creatures(who: Who = "you") -> Fact:
    return pile_size("battleline", who)


def _along(pile: Zone, who: Who, attribute: str, read: Callable[[Story, Card], int | str]) -> Fact:
    def values(story: Story) -> list[int | str]:
        return [read(story, card) for card in story.state.sides[seat_of(who)].pile(pile)]

    return Fact(
        f"{attribute}_in_{pile}", values, who=who, python=lambda: f"[card.{attribute} for card in {who}.{pile}]"
    )


def titles_in(pile: Zone, who: Who = "you") -> Fact:
    """The English titles, from the left or from the top."""
    return _along(pile, who, "title", lambda story, card: english_title(story.view(card).printed.id))


def aember_on_creatures(who: Who = "you") -> Fact:
    """The Æmber on each creature, from the left."""
    return _along("battleline", who, "aember", lambda story, card: story.view(card).aember)


def damage_on_creatures(who: Who = "you") -> Fact:
    """The damage on each creature, from the left."""
    return _along("battleline", who, "damage", lambda story, card: story.view(card).damage)


def _turn_of(name: str, who: Who) -> Fact:
    return _of_player(name, who, lambda state, seat: state.active == seat, f"game.active_player == {who}.seat")


def your_turn() -> Fact:
    return _turn_of("your_turn", "you")


def opponents_turn() -> Fact:
    return _turn_of("opponents_turn", "opponent")
