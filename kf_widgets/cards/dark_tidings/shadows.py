from kf_widgets.cards.library import card
from kf_widgets.engine import stats
from kf_widgets.engine.rules.damage import Hit
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card(
    "widespread-corruption",
    after_reaping(CREATURES, as_player(THAT_PLAYER, capture_what_was_reaped(one(ENEMY_CREATURES)))),
)


@verb
def _stir_up(context: Context) -> None:
    context.verb = "choose"
    pair = [*targets_in_play(context, one(CREATURES)), *targets_in_play(context, one(neighbors_of(IT)))]
    if len(pair) == 2:
        land_hits(context, [Hit(struck, stats.power(context.state, by), by) for by, struck in (pair, pair[::-1])])


card("stir-up-trouble", play=_stir_up())

card("kerwollop", play=deal(1, CREATURES) >> gain(count(DESTROYED_THIS_WAY)))
card("loot-or-pillage", play=either(steal(1), capture(3, one(FRIENDLY_CREATURES))))
card("monty-bank", play=choose_number(2, repeat(X, exalt(SELF))), action=steal(sum_of(AEMBER_ON, SELF)))
