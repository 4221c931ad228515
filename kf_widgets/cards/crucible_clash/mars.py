from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "benny",
    ELUSIVE,
    reap=ready(OTHER & CREATURES & trait("martian")),
    destroyed=when(~exists(OTHER & FRIENDLY_CREATURES & MARS), purge(SELF)),
)
card(
    "experiment-q",
    enhance("mars"),
    gets(SELF, power=count(CREATURES & MARS)),
    play=stun(spread(count(CREATURES & MARS), CREATURES - MARS)),
)
card("further-testing-needed", play=put_in_archives(one(FRIENDLY & IN_PLAY)))
card("martian-propagandist", play_reap=this_turn(belongs_to(NEIGHBORS, "mars")))
card("pulse-cannon", action=stun(one(CREATURES)) >> stun(neighbors_of(IT)))
card(
    "sonic-waver",
    at_end_of_each_turn(when(~exists(CREATURES & STUNNED), purge(SELF))),
    enter_with(CREATURES - MARS, "stunned"),
    play=stun(one(CREATURES)),
)
card("special-agent-tnega", DEPLOY, hazardous(2), TAUNT, gets(SELF, power=2 * count(NEIGHBORS & MARS)))
card("stasis-nexus", action=purge(SELF) >> if_you_do(forge(6 - count(CREATURES & STUNNED))))
