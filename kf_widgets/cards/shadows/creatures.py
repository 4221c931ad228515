from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("bad-penny", destroyed=return_to_hand(SELF))
card("knuckles-bolton", ELUSIVE, SKIRMISH)
card("lamindra", DEPLOY, ELUSIVE, gets(NEIGHBORS, ELUSIVE))
card("plague-rat", ELUSIVE, play=deal(count(CREATURES & trait("rat")), CREATURES - trait("rat")))
card("redlock", SKIRMISH, at_end_of_your_turn(when(times("played", type="creature").equals(0), gain(1))))
card("umbra", SKIRMISH, fight=steal(1))
card("yantzee-gang", action=steal(1))
