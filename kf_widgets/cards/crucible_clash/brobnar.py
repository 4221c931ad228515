from kf_widgets.cards.library import card
from kf_widgets.engine import stats
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card(
    "badger", enhance("brobnar"), play_reap=this_turn(after_playing(CREATURES & BROBNAR, deal(3, one(ENEMY_CREATURES))))
)


def _its_brobnar_neighbors(context: Context) -> int:
    return len(BROBNAR.among(context, stats.neighbors(context.state, context.candidate)))


card("born-to-rock", gets(FRIENDLY_CREATURES & BROBNAR, power=amount("its_brobnar_neighbors", _its_brobnar_neighbors)))
card("honored-battlemaster", enhance("aember", "discard"), action=ready_and_fight(one(NEIGHBORS)))
card("incite-violence", play=this_turn(gets(FRIENDLY_CREATURES, splash_attack(1))))
card("snarri-warrior-poet", ELUSIVE, after_fighting(FRIENDLY_CREATURES, draw(1)))
card("uberking-tablets", action=choose(CREATURES, either(ready(IT), exhaust(IT)) >> if_you_do(deal(2, IT))))
card("wild-grumpus", hazardous(3), gets(SELF & ON_FLANK, SKIRMISH), gets(SELF - ON_FLANK, TAUNT))
card("worthy-adversaries", play=deal(1, several(2, ENEMY_CREATURES)) >> exalt(CREATURES & DAMAGED))
