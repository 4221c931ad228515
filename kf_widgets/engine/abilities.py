"""The kinds of ability that a card can have, and the moments and aspects of the game that they hook on to.

The effects, sets of cards and conditions inside an ability are those of `terms.py`. That module reads the state, which
holds cards, so here they are typed as `Any`.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, get_args

from kf_widgets.engine.term import Term

KeywordName = Literal[
    "alpha", "assault", "deploy", "elusive", "hazardous", "omega", "poison", "skirmish", "taunt",
    "treachery", "versatile", "splash-attack", "invulnerability", "entrench",
]  # fmt: skip
KEYWORDS: tuple[KeywordName, ...] = get_args(KeywordName)

# The lead-in of an ability that concerns its own card, such as "Play:".
Label = Literal[
    "play", "reap", "fight", "before_fight", "destroyed", "action", "omni", "fate", "scrap",
    "assault", "hazardous", "destroys_foe", "armor_prevents", "readying",
]  # fmt: skip
LABELS: frozenset[str] = frozenset(get_args(Label))

# Something that any card in play may be waiting for. See triggers.py.
Occasion = Literal[
    # of setup and of a turn
    "game_begins", "hand_dealt", "turn_starts", "house_chosen", "ready_step_ends", "draw_step_starts", "draw_step_ends",
    "turn_ends", "tide_raised", "prophecy_activated",
    # of Æmber and keys
    "aember_stolen", "creature_captures", "creature_exalted", "key_forged",
    # of playing a card
    "card_played", "played_from_discard", "icon_resolved", "draw_icon_resolved", "before_action_resolves",
    "action_resolved", "enters_play", "upgrade_attached",
    # of using one
    "card_used", "creature_reaps", "creature_attacks", "creature_fights", "card_readied",
    # of damage and destruction
    "creature_damaged", "damaged_by_icon", "card_destroyed", "destroyed_in_fight", "assault_destroys",
    "splash_destroys", "leaves_play",
    # of piles
    "card_drawn", "extra_card_drawn", "card_discarded", "deck_shuffled", "discard_shuffled_in", "archives_taken",
    "move_made",
]  # fmt: skip

# Something that an ability can prevent, or put something else in place of. See replacements.py.
Replaceable = Literal[
    "gaining_aember",  # from anywhere, into a player's pool
    "giving_up_aember",  # from a player's pool, to a theft or a capture
    "stealing_aember",
    "reaping_aember",
    "resolving_play",  # a "Play:" ability
    "forging_key",  # before it is paid for
    "spending_aember",  # on a key
    "readying_creatures",  # all of a player's, in step 4
    "dealing_damage",  # by a card, before anything can prevent it
    "being_dealt_damage",  # before armor
    "taking_damage",  # after armor
    "being_destroyed",  # before the card is tagged
    "ending_destroyed",  # as the tagged card would be discarded
    "leaving_play",
    "leaving_for_discard",
    "leaving_archives",
    "discarding_from_hand",
    "drawing_a_card",  # only if the player wishes
]

# A number that an ability can raise, lower or set. See numbers.py.
Quantity = Literal["power", "armor", "fight_damage", "damage_taken", "key_cost", "refill", "play_toll", "use_toll"]

# Anything else that a constant ability can say. A card can gain keywords and abilities with a lead-in, too.
Aspect = Quantity | Replaceable | KeywordName | Label | Literal[
    # of a card
    "face", "blank", "house", "flank", "standing", "controlled", "switched", "destroyed_at_once", "purged_at_once",
    "loses_keywords", "loses_abilities", "doubles_as", "gains_trait", "loses_traits",
    # of choosing a house, and of the steps of a turn
    "must_choose", "cannot_choose", "cannot_repeat_house", "skips_forge", "skips_ready", "skips_draw",
    "cannot_mulligan", "cannot_raise_tide",
    # of playing a card
    "may_play", "playable_as_active", "cannot_play", "right_flank_barred", "enters_ready", "enters_with",
    "resolves_again", "cannot_resolve_icons", "icons_resolve_again", "icon_substitute",
    # of using one
    "may_use", "may_reap", "may_fight", "cannot_use", "cannot_reap", "cannot_fight", "cannot_act", "use_cost",
    # of fights and damage
    "must_fight", "cannot_attack", "ignores_keywords", "taunts_further", "immune_to", "shares_fight_damage",
    "damage_doubled",
    # of readying
    "cannot_ready", "stays_exhausted", "cannot_exhaust",
    # of keys, and of where Æmber comes from
    "cannot_forge", "color_cost", "keys_to_win", "additional_key", "spendable", "spent_as_aember",
    "spends_their_aember", "reaps_from",
    # of piles
    "haunted", "top_card_shown", "cannot_discard", "cannot_take_archives", "move_from_discard",
]  # fmt: skip

PlayRuleName = Literal[
    "kept_in_hand", "from_discard", "archived_face_up", "opens_archives",
    "only_if", "costs", "enhance", "enters_ready", "enters_with", "copies", "as_upgrade",
    "once_attached", "attaches_to",
]  # fmt: skip

# The words for sets of cards that go only by what the cards in play are, and where they stand. See reach.py.
_BY_PLACE = frozenset((
    "and", "or", "not", "self", "host", "other", "friendly", "enemy", "creatures", "trait", "neighbors", "flank",
    "to_its", "house",
    "center", "left_flank", "right_flank", "neighbor_on", "all_on", "token_creatures", "upgraded",

))  # fmt: skip


class Ability(Term):
    """One sentence or keyword of a card."""


class Keyword(Ability):
    """A keyword, such as `TAUNT` or `assault(2)`. A card has it, or gives it, as in `gets(NEIGHBORS, TAUNT)`."""

    def __init__(self, name: KeywordName, value: Any = None) -> None:
        super().__init__(name, *(() if value is None else (value,)))
        self.keyword = name
        self.value = 1 if value is None else value


class LeadInAbility(Ability):
    """An ability with a lead-in: it resolves when its own card is played, reaps, is destroyed and so on."""

    def __init__(self, labels: tuple[Label, ...], effect: Any) -> None:
        super().__init__("own", labels, effect)
        self.labels = labels
        self.effect = effect


class PlayRule(Ability):
    """Text that works while the card is not in play: as it is played, or in a pile. The log cites `rule` for it."""

    def __init__(self, name: PlayRuleName, *args: Any, rule: str = "play.restrictions", **options: Any) -> None:
        super().__init__(name, *args, **options)
        self.rule = rule


class ConstantAbility(Ability):
    """An ability that applies all the while its card is in play, or its lasting effect lasts.

    It concerns `cards` and `players` (None: any), while `condition` holds. `hooks` maps each occasion or aspect that it
    touches to a value. One that works `once` is spent when it is used: for good if it is a lasting effect, and for the
    turn if it is on a card.
    """

    def __init__(
        self,
        name: str,
        hooks: Mapping[Aspect, Any] | Mapping[Occasion, Any],
        cards: Any = None,
        players: Any = None,
        condition: Any = None,
        once: bool = False,
    ) -> None:
        self.hooks: dict[str, Any] = {str(hook): value for hook, value in hooks.items()}
        scope = {"cards": cards, "players": players, "condition": condition, "once": once or None}
        super().__init__(name, **{key: value for key, value in scope.items() if value is not None}, **self.hooks)
        self.cards = cards
        self.players = players
        self.condition = condition
        self.once = once
        self.may_lower_power = (
            "face" in self.hooks or "switched" in self.hooks or _may_be_negative(self.hooks.get("power", 0))
        )
        self.goes_by_place = cards is not None and all(term.name in _BY_PLACE for term in cards.walk())
        self.needed_counter = _needed_counter(condition)

    def changed(self, *, condition: Any = None, once: bool = False) -> ConstantAbility:
        hooks: Any = self.hooks
        condition = self.condition if condition is None else condition
        return ConstantAbility(self.name, hooks, self.cards, self.players, condition, once or self.once)


def _needed_counter(condition: Term | None) -> str | None:
    """The counter that the condition asks the card to have, if that is all that it asks."""
    if condition is None or [term.name for term in condition.walk()] != ["it_is", "with_counter"]:
        return None
    return str(condition.args[0].args[0])


def _may_be_negative(change: int | Term) -> bool:
    if isinstance(change, int):
        return change < 0
    numbers = (part for term in change.walk() for part in term.args if isinstance(part, int))
    return any(term.name in ("sub", "set_to") for term in change.walk()) or min(numbers, default=0) < 0
