from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("akugyo", instead_of("gaining_aember", intercept(SELF), players=OPPONENT), fight=take_aember(2, SELF))
card("blue-aemberdrake", destroyed=gain(4) >> forge(color="blue"))
card("red-aemberdrake", destroyed=gain(4) >> forge(color="red"))
card("yellow-aemberdrake", destroyed=gain(4) >> forge(color="yellow"))
card("titanarpon", ELUSIVE, as_long_as(times("played", type="creature").equals(0), once(enter_ready(CREATURES))))
card("brunx-and-bongle", fight=when(FIRST_USE, may(ready(SELF) >> reap_with(SELF))))
card("belcher", action=discard_until(CREATURES) >> if_you_do(deal(power_of(THOSE), one(ENEMY_CREATURES))))
