from kf_widgets.cards.library import card
from kf_widgets.engine.rules import aember
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card("bordan-the-redeemed", ELUSIVE, action=capture(2))
card("challe-the-safeguard", DEPLOY, TAUNT)
card("lion-bautrem", DEPLOY, gets(NEIGHBORS, power=2))
card("rothais-the-fierce", TAUNT, hazardous(4))


@verb
def _capture_what_was_reaped(context: Context) -> None:
    """Only the Æmber that the reap itself gave, so a second copy finds nothing (ruling.sir-marrows)."""
    state, pool = context.state, context.state.sides[context.player]
    before = pool.aember
    aember.capture(context.run, context.card, state.reaped_aember, context.player)
    state.reaped_aember -= before - pool.aember


card("sir-marrows", after_reaping(ENEMY_CREATURES, _capture_what_was_reaped()))
