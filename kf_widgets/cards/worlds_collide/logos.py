from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("mimic-gel", playable_only_if(exists(CREATURES)), played_as_copy_of(CREATURES))
card("universal-recycle-bin", action=archive(one(PURGED)))
card("data-forge", play=forge(10 - count(HAND), optional=True))
card("information-exchange", play=when(THEY_STOLE_LAST_TURN, steal(2), steal(1)))
card(
    "reassembling-automaton",
    as_long_as(
        exists(OTHER & FRIENDLY_CREATURES),
        instead_of("ending_destroyed", fully_heal(SELF) >> exhaust(SELF) >> move_to_flank(SELF), SELF),
    ),
)

_REASSEMBLE = fully_heal(SELF) >> exhaust(SELF) >> move_to_flank(SELF)
_BOLSTER = when(exists(SELF & DAMAGED & READY), _REASSEMBLE >> add_power_counters(2, SELF), _REASSEMBLE)
card(
    "self-bolstering-automata",
    as_long_as(exists(OTHER & FRIENDLY_CREATURES), instead_of("ending_destroyed", _BOLSTER, SELF)),
)
card("thorium-plasmate", play=move_anywhere(one(ENEMY_CREATURES)) >> deal(NEIGHBORS_OF_ITS_HOUSE * 2, IT))
card("academy-training", belongs_to(HOST & FRIENDLY, "logos"), gets(HOST, reap=draw(1)))
card("groupthink-tank", action=deal(4, CREATURES & LIKE_A_NEIGHBOR))
card(
    "code-monkey", DEPLOY, play=remember(most_alike("house", NEIGHBORS)) >> archive(NEIGHBORS) >> when(X >= 2, gain(2))
)
