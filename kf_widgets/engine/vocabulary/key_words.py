"""Words for forging and unforging keys, for their colors, and for what may pay for them."""

from __future__ import annotations

from kf_widgets.engine import stats
from kf_widgets.engine.abilities import ConstantAbility
from kf_widgets.engine.key_colors import KeyColor, forged_colors
from kf_widgets.engine.rules import keys
from kf_widgets.engine.terms import Cards, Condition, Context, Effect, Number, Players, number
from kf_widgets.engine.vocabulary.constants import constant
from kf_widgets.engine.vocabulary.instead import instead_of
from kf_widgets.engine.vocabulary.selectors import EACH_PLAYER, SELF, YOU
from kf_widgets.engine.vocabulary.words import amount, condition, replacement, verb


def _colors(context: Context, player: int) -> set[str]:
    return set(forged_colors(context.state, player))


# Of both players together.
FORGED_KEYS = amount("forged_keys", lambda context: sum(side.keys for side in context.state.sides))
FORGED_COLORS = amount("forged_colors", lambda context: len(_colors(context, 0) | _colors(context, 1)))
COLOR_IN_COMMON = condition("color_in_common", lambda context: bool(_colors(context, 0) & _colors(context, 1)))
THEIR_KEY_COST = amount("their_key_cost", lambda context: stats.key_cost(context.state, 1 - context.you))
IN_FORGE_STEP = condition("in_forge_step", lambda context: context.state.step == "forge")


def has_key(color: KeyColor, who: Players = YOU) -> Condition:
    """Whether that key is forged, as in `has_key("red")`. With `EACH_PLAYER`, either player's will do."""

    def holds(context: Context) -> bool:
        return any(color in forged_colors(context.state, player) for player in who.find(context))

    return condition("has_key", holds, color, who)


@verb
def forge(
    context: Context, extra: Number = 0, *, optional: bool = False, color: KeyColor | None = None, at_least: int = 0
) -> None:
    """At the current cost, plus `extra`."""
    price = keys.KeyPrice(number(context, extra), at_least)
    forged = keys.forge(context.run, context.you, "forge.by-ability", price, color, optional)
    context.did(int(forged), forged)


@verb
def forge_for_free(context: Context) -> None:
    """Forge a key at no cost."""
    forged = keys.forge(context.run, context.you, "forge.by-ability", keys.FREE)
    context.did(int(forged), forged)


@verb
def unforge(context: Context) -> None:
    """One of your opponent's keys."""
    unforged = keys.unforge(context.run, 1 - context.you)
    context.did(int(unforged), unforged)


def keys_cost(extra: Number, whose: Players = EACH_PLAYER) -> ConstantAbility:
    """Keys cost this much more, or less if it is negative, as in `keys_cost(1, OPPONENT)`."""
    return constant("key_cost", players=whose, value=extra)


def cannot_forge(who: Players) -> ConstantAbility:
    """The players can't forge keys, as in `cannot_forge(YOU)`."""
    return constant("cannot_forge", players=who)


def before_forging(who: Players, effect: Effect) -> ConstantAbility:
    """When one of these players is about to pay for a key. It is still forged, unless the effect has `stop_key`."""
    return instead_of("forging_key", effect, players=who)


@replacement
def stop_key(context: Context) -> None:
    """The key of a `before_forging` is not forged, and nothing is spent."""
    context.stops_event = True


def spendable(cards: Cards, by: Players | None = None) -> ConstantAbility:
    """The Æmber on the cards can pay for their controller's keys, or for those of `by`."""
    return constant("spendable", cards, by)


def spent_as_aember() -> ConstantAbility:
    """This card can pay 1 toward its controller's key, and is then discarded."""
    return constant("spent_as_aember", SELF)


def spends_their_aember(most: int) -> ConstantAbility:
    """This much of your opponent's pool can pay for each of your keys."""
    return constant("spends_their_aember", players=YOU, value=most)


def color_costs(color: KeyColor, extra: int) -> ConstantAbility:
    """Both players' keys of this color cost this much more."""
    return constant("color_cost", value=(color, extra))


def additional_key(who: Players = EACH_PLAYER) -> ConstantAbility:
    """The players may forge one more key in step 1."""
    return constant("additional_key", players=who)


def needs_more_keys(more: int) -> ConstantAbility:
    """You need this many more keys to win."""
    return constant("keys_to_win", players=YOU, value=more)
