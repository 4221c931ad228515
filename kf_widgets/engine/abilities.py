"""The kinds of ability that a card can have, and the moments and aspects of the game that they hook on to."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, get_args

from kf_widgets.engine.terms import Cards, Condition, Effect, Players, Term

KeywordName = Literal[
    "alpha", "assault", "deploy", "elusive", "hazardous", "omega", "poison", "skirmish", "taunt",
    "treachery", "versatile",
]  # fmt: skip
KEYWORDS: tuple[KeywordName, ...] = get_args(KeywordName)

# The lead-in of an ability that concerns its own card, such as "Play:".
Label = Literal[
    "play", "reap", "fight", "before_fight", "destroyed", "action", "omni",
    "assault", "hazardous", "destroys_foe", "armor_prevents", "instead_of_destruction",
]  # fmt: skip
LABELS: frozenset[str] = frozenset(get_args(Label))

# Something that any card in play may be waiting for.
Occasion = Literal[
    "turn_starts", "turn_ends", "key_forged", "house_chosen", "card_played", "card_discarded", "card_used",
    "enters_play", "leaves_play", "card_destroyed", "creature_reaps", "creature_attacks", "creature_fights",
]  # fmt: skip

# Something that a constant ability can change. Keywords and labels are aspects too: a card can gain them.
Aspect = KeywordName | Label | Literal[
    # of a card
    "power", "armor", "no_armor", "loses_keywords", "blank", "house", "flank", "standing", "controlled",
    "enters_ready", "destroyed_at_once", "purged_instead", "spendable",
    # of damage and fights
    "invulnerable", "extra_damage", "damage_redirected", "fight_damage", "fight_bonus",
    "cannot_attack", "ignores_keywords", "must_fight",
    # of what a player may do
    "cannot_play", "cannot_use", "cannot_reap", "cannot_fight", "cannot_act", "play_toll", "use_toll",
    "may_play", "may_use", "may_fight", "must_choose", "cannot_choose",
    # of a player's keys, hand and Æmber
    "key_cost", "cannot_forge", "skips_forge", "takes_spent", "refill",
    "cannot_be_robbed", "robbed_from_supply", "gains_captured", "reaps_steal",
]  # fmt: skip


class Ability(Term):
    """One sentence or keyword of a card."""


class Keyword(Ability):
    def __init__(self, name: KeywordName, value: int | None = None) -> None:
        super().__init__(name, *(() if value is None else (value,)))
        self.keyword = name
        self.value = 1 if value is None else value


class LeadInAbility(Ability):
    """An ability with a lead-in: it resolves when its own card is played, reaps, is destroyed and so on."""

    def __init__(self, labels: tuple[Label, ...], effect: Effect) -> None:
        super().__init__("own", labels, effect)
        self.labels = labels
        self.effect = effect


class PlayRule(Ability):
    """Text that works while the card is being played, before it is in play."""

    def __init__(self, name: Literal["only_if", "costs", "enters_ready", "enters_stunned", "copies"], *args: Any):
        super().__init__(name, *args)


class ConstantAbility(Ability):
    """An ability that applies all the while its card is in play, or its lasting effect lasts.

    It concerns `cards` and `players` (None: any), while `condition` holds. `hooks` maps each occasion or aspect that it
    touches to a value. One that works `once` is spent when it is used: for good if it is a lasting effect, and for the
    turn if it is on a card.
    """

    def __init__(
        self,
        name: str,
        hooks: Mapping[Aspect, Any] | Mapping[Occasion, Effect],
        cards: Cards | None = None,
        players: Players | None = None,
        condition: Condition | None = None,
        once: bool = False,
    ) -> None:
        self.hooks: dict[str, Any] = {str(hook): value for hook, value in hooks.items()}
        scope = {"cards": cards, "players": players, "condition": condition, "once": once}
        super().__init__(name, **{key: value for key, value in scope.items() if value}, **self.hooks)
        self.cards = cards
        self.players = players
        self.condition = condition
        self.once = once

    def changed(self, *, condition: Condition | None = None, once: bool = False) -> ConstantAbility:
        hooks: Any = self.hooks
        return ConstantAbility(
            self.name, hooks, self.cards, self.players, condition or self.condition, once or self.once
        )
