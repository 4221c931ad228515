from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "captain-kresage",
    *(
        as_long_as(without_loops(count(OTHER & FRIENDLY_CREATURES & with_keyword(each))) > 0, gets(SELF, each))
        for each in (ELUSIVE, TAUNT, POISON, SKIRMISH)
    ),
)
card("final-analysis", play=destroy(CREATURES) >> as_player(EACH_PLAYER, draw(count(DESTROYED_THIS_WAY & FRIENDLY))))
card("bilgewarden", play_reap=when(HIGH_TIDE, raise_tide(OPPONENT), raise_tide()))
card("mechabuoy", at_start_of_each_turn(when(true_of(THAT_PLAYER, HIGH_TIDE), gain(1, THAT_PLAYER))))
card("tide-warp", at_start_of_your_turn(when(HIGH_TIDE, raise_tide(OPPONENT), raise_tide())))
card("hydrocataloguer", after_raising_tide(EACH_PLAYER, as_player(THAT_PLAYER, archive(TOP_CARD))))
card(
    "forgive-or-forget",
    play=either(archive(all_different("type", 2, DISCARD)), purge(up_to(2, DISCARD) | up_to(2, THEIR_DISCARD))),
)
card("armadrone", fight=steal(1))
card("armadrone-evil-twin", fight=steal(2))
card("think-twice", play=play(one(DISCARD & ACTIONS)) >> purge(IT & DISCARD))
card("chronophage", gets(ENEMY & (CREATURES | ARTIFACTS), OMEGA))
card("mind-bullets", play=deal(times("played"), CREATURES))
