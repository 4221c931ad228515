"""Words for numbers, and for conditions."""

from __future__ import annotations

from kf_widgets.engine import stats
from kf_widgets.engine.memory import TurnRecord, TurnRecordKind
from kf_widgets.engine.terms import Amount, Cards, Condition, Context, Players
from kf_widgets.engine.vocabulary.selectors import ENEMY_CREATURES, FRIENDLY, FRIENDLY_CREATURES, OPPONENT, YOU, trait
from kf_widgets.engine.vocabulary.words import amount, condition, number_for

YOUR_AEMBER = amount("your_aember", lambda context: context.state.sides[context.you].aember)
THEIR_AEMBER = amount("their_aember", lambda context: context.state.sides[1 - context.you].aember)
YOUR_KEYS = amount("your_keys", lambda context: context.state.sides[context.you].keys)
THEIR_KEYS = amount("their_keys", lambda context: context.state.sides[1 - context.you].keys)
# How much the last verb really did (ability.this-way).
THAT_MANY = amount("that_many", lambda context: context.done)
DESTROYED_BY_IT = amount("destroyed_by_it", lambda context: len(context.destroyed))

# Of the card that a filter or a verb is looking at.
POWER = amount("power", lambda context: stats.power(context.state, context.candidate))
DAMAGE_ON = amount("damage_on", lambda context: context.state.damage.get(context.candidate, 0))
AEMBER_ON = amount("aember_on", lambda context: context.state.aember.get(context.candidate, 0))


def count(cards: Cards) -> Amount:
    """How many cards there are, as in `gain(count(FRIENDLY_CREATURES))`."""
    return amount("count", lambda context: len(cards.find(context)), cards)


def _share(whole: Amount, parts: int, up: bool) -> Amount:
    return amount("ceildiv", lambda context: -(-whole.value(context) // parts), whole, parts) if up else whole // parts


def half(whole: Amount, *, up: bool = False) -> Amount:
    """Rounded down, or `up`."""
    return _share(whole, 2, up)


def third(whole: Amount, *, up: bool = False) -> Amount:
    """Rounded down, or `up`."""
    return _share(whole, 3, up)


def sum_of(value: Amount, cards: Cards) -> Amount:
    """As in `sum_of(POWER, IT)`."""

    def add_up(context: Context) -> int:
        outer = getattr(context, "candidate", context.card)
        result = sum(number_for(context, value, card) for card in cards.find(context))
        context.candidate = outer
        return result

    return amount("sum_of", add_up, value, cards)


def times(
    kind: TurnRecordKind,
    by: Players = YOU,
    *,
    type: str | None = None,
    house: str | None = None,
    last_turn: bool = False,
) -> Amount:
    """How often it was done this turn, or in the one before, with a card of that type and house."""

    def fits(record: TurnRecord) -> bool:
        if not record.kind.startswith(kind) or (house and house not in record.houses):
            return False
        return type is None or record.type == type

    def value(context: Context) -> int:
        players = by.find(context)
        this_turn = context.state.last_turn if last_turn else context.state.this_turn
        return sum(record.player in players and fits(record) for record in this_turn)

    return amount("times", value, kind, by, type, house, last_turn)


def exists(cards: Cards) -> Condition:
    """Whether there is such a card, as in `when(exists(ENEMY_CREATURES), gain(1))`."""
    return condition("exists", lambda context: bool(cards.find(context)), cards)


def active_house_is(house: str) -> Condition:
    """As in `when(active_house_is("Mars"), draw(1))`."""
    return condition("active_house", lambda context: context.state.house == house, house)


YOUR_TURN = condition("your_turn", lambda context: context.state.active == context.you)
IT_IS_DESTROYED = condition("it_is_destroyed", lambda context: bool(context.destroyed))
THEY_FORGED_LAST_TURN = times("forged", OPPONENT, last_turn=True) >= 1
CREATURES_AHEAD = count(FRIENDLY_CREATURES) - count(ENEMY_CREATURES)
CREATURES_BEHIND = count(ENEMY_CREATURES) - count(FRIENDLY_CREATURES)
THEY_HAVE_MORE = THEIR_AEMBER > YOUR_AEMBER
YOU_HAVE_MORE = YOUR_AEMBER > THEIR_AEMBER
SHARDS = count(FRIENDLY & trait("shard"))
