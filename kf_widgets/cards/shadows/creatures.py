from kf_widgets.cards.library import card
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card("bad-penny", destroyed=return_to_hand(SELF))
card("brend-the-fanatic", SKIRMISH, play=gain(1, OPPONENT), destroyed=steal(3))
card("bulleteye", ELUSIVE, reap=destroy(one(CREATURES & ON_FLANK)))
card("carlo-phantom", ELUSIVE, SKIRMISH, after_playing(ARTIFACTS, steal(1)))
card("deipno-spymaster", ELUSIVE, omni=this_turn(may_use(one(FRIENDLY_CREATURES))))
card("dodger", fight=steal(1))
card("faygin", ELUSIVE, reap=return_to_hand(one((CREATURES | DISCARD) & named("urchin"))))
card("gamgee", ELUSIVE, reap=when(THEY_HAVE_MORE, steal(1)))
card("knuckles-bolton", ELUSIVE, SKIRMISH)
card("lamindra", DEPLOY, ELUSIVE, gets(NEIGHBORS, ELUSIVE))
card("little-niff", OMEGA, DEPLOY, ELUSIVE, after_fighting(NEIGHBORS, steal(1)))
card("macis-asp", SKIRMISH, POISON)
card("mack-the-knife", ELUSIVE, VERSATILE, action=deal(1, one(CREATURES)) >> when(IT_IS_DESTROYED, gain(1)))
card("magda-the-rat", ELUSIVE, play=steal(2) >> from_now_on(when_this_leaves_play(steal(2, OPPONENT))))
card("mooncurser", SKIRMISH, POISON, fight=steal(1))
card("murkens", play=play(from_one_pile(their_archives=at_random(THEIR_ARCHIVES), their_deck=top_of_deck(1, OPPONENT))))
card("nexus", ELUSIVE, reap=use(one(ENEMY & ARTIFACTS)))
card("noddy-the-thief", ELUSIVE, action=steal(1))
card("old-bruno", ELUSIVE, play=capture(3))
card("plague-rat", ELUSIVE, play=deal(count(CREATURES & trait("rat")), CREATURES - trait("rat")))
card("redlock", SKIRMISH, at_end_of_your_turn(when(times("played", type="creature").equals(0), gain(1))))
card("ronnie-wristclocks", play=when(THEIR_AEMBER >= 7, steal(2), steal(1)))
card("scowly-caper", SKIRMISH, TREACHERY, VERSATILE, at_end_of_your_turn(destroy(one(NEIGHBORS))))
card("selwyn-the-fence", fight_reap=take_aember(1, one(FRIENDLY & HOLDING_AEMBER)))
card("shadow-self", deals_in_fights(0), constant("damage_redirected", NEIGHBORS - trait("specter")))
card("silvertooth", ENTERS_READY)
card("smiling-ruth", ELUSIVE, reap=when(times("forged") >= 1, take_control(one(ENEMY_CREATURES & ON_FLANK))))


def _is_yours_but_foreign(context: Context) -> bool:
    state, artifact = context.state, context.candidate
    return state.in_play[artifact] == context.you and artifact.house not in state.sides[context.you].houses


card(
    "sneklifter",
    play=take_control(one(ENEMY & ARTIFACTS))
    >> from_now_on(as_long_as(condition("yours_but_foreign", _is_yours_but_foreign), belongs_to(IT, "shadows"))),
)
card("umbra", SKIRMISH, fight=steal(1))
card("urchin", ELUSIVE, play=steal(1))
card("yantzee-gang", action=steal(1))
