from kf_widgets.cards.library import card
from kf_widgets.engine.terms import Condition
from kf_widgets.engine.vocabulary import *

card("archons-callback", OMEGA, play=draw(5))
card("armadrone", fight=steal(1))
card("armadrone-evil-twin", fight=steal(2))
card("austeralis-seaborg", reap=deal(2, one(CREATURES)) >> when(IT_IS_DESTROYED, raise_tide()))
card("backup-plan", play=repeat(CREATURES_BEHIND, archive(TOP_CARD)))
card("bilgewarden", play_reap=when(HIGH_TIDE, raise_tide(OPPONENT), raise_tide()))
card(
    "binary-moray",
    after_raising_tide(YOU, ready(SELF)),
    after_raising_tide(OPPONENT, exhaust(SELF)),
    reap=archive(one(HAND)),
)
card(
    "binary-moray-evil-twin",
    SKIRMISH,
    after_raising_tide(YOU, ready(SELF)),
    after_raising_tide(OPPONENT, exhaust(SELF)),
)
card(
    "captain-kresage",
    *(
        as_long_as(without_loops(count(OTHER & FRIENDLY_CREATURES & with_keyword(each))) > 0, gets(SELF, each))
        for each in (ELUSIVE, TAUNT, POISON, SKIRMISH)
    ),
)
card("captain-kresage-evil-twin", loses(CREATURES, ELUSIVE, TAUNT, POISON, SKIRMISH))
card("chronophage", gets(ENEMY & (CREATURES | ARTIFACTS), OMEGA))
card("dr-verokter", ELUSIVE, reap=put_on_deck(one(DISCARD & (UPGRADES | ACTIONS))))
card("final-analysis", play=destroy(CREATURES) >> as_player(EACH_PLAYER, draw(count(DESTROYED_THIS_WAY & FRIENDLY))))
card(
    "forgive-or-forget",
    play=either(archive(all_different("type", 2, DISCARD)), purge(up_to(2, DISCARD) | up_to(2, THEIR_DISCARD))),
)


def _you_control(card_id: str) -> Condition:
    return exists(IN_PLAY & FRIENDLY & named(card_id))


card(
    "groundbreaking-discovery",
    play=when(
        _you_control("dr-verokter") & _you_control("rooftop-laboratory") & _you_control("reckless-experimentation"),
        destroy(IN_PLAY) >> unforge() >> purge(SELF),
    ),
)
card("honors-keysis", play=forge(7 - times("played")) >> if_you_do(purge(SELF)))
card("hydrocataloguer", after_raising_tide(EACH_PLAYER, as_player(THAT_PLAYER, archive(TOP_CARD))))
card("isotropic-core", gets(FRIENDLY_CREATURES, hazardous(1)))
card("mechabuoy", at_start_of_each_turn(when(true_of(THAT_PLAYER, HIGH_TIDE), gain(1, THAT_PLAYER))))
card("mind-bullets", play=deal(times("played"), CREATURES))
card("old-egad", destroyed=ward(NEIGHBORS))
card("old-egad-evil-twin", destroyed=enrage(ENEMY_CREATURES))
card("pi-sweven", reap=when(HIGH_TIDE, draw(3)))
card("pi-sweven-evil-twin", reap=when(HIGH_TIDE, discard(at_random(THEIR_HAND))))
card("prof-garwynne", ELUSIVE, reap=may(return_to_hand(one(ARCHIVES))))
card("prof-garwynne-evil-twin", SKIRMISH, fight=may(return_to_hand(one(ARCHIVES))))
card("reckless-experimentation", gets(HOST, reap=play(TOP_CARD)))
card("rooftop-laboratory", enter_ready(CREATURES & trait("scientist")))
card(
    "ruins-of-archonis",
    as_long_as(
        THAT_MANY.equals(6),
        after_playing(
            ANY_CARD, when(exists(SELF & READY), take_aember(AEMBER_ON, SELF, to=THAT_PLAYER)), by=EACH_PLAYER
        ),
    ),
    play=place_aember(4, SELF) >> archive(one(HAND)),
)
card("science", play=this_turn(after_playing(OTHER & ACTIONS, gain(1))))
card("slrs-austeralis", action=exhaust(up_to(3, FRIENDLY_CREATURES & LOGOS)) >> repeat(THAT_MANY, play(TOP_CARD)))
card("static-charge", gets(HOST, at_start_of_your_turn(deal(2, NEIGHBORS))))
card(
    "submersive-principle", play=when(HIGH_TIDE, as_player(EACH_PLAYER, lose(half(YOUR_AEMBER))), lose(1, EACH_PLAYER))
)
card("talmage-steelheart", play=add_power_counters(times("played"), SELF))
card("talmage-steelheart-evil-twin", play=deal(times("played"), one(ENEMY_CREATURES)))
card("theory-or-conjecture", play=either(archive(top_of_deck(2)), play(TOP_CARD)))
card("think-twice", play=play(one(DISCARD & ACTIONS)) >> purge(IT & DISCARD))
card("tide-warp", at_start_of_your_turn(when(HIGH_TIDE, raise_tide(OPPONENT), raise_tide())))
