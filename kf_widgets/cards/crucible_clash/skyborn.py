from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("curse-of-forgery", TREACHERY, before_forging(YOU, purge(SELF) >> stop_key()))
card("endurance", enhance("skyborn"), gets(NEIGHBORS & SKYBORN, reap=ready_and_fight(SELF)))
card("heart-of-steel", play=play(one(DISCARD & CREATURES & SKYBORN)))
card(
    "journey-onward",
    play=choose(
        FRIENDLY_CREATURES & SKYBORN, this_turn(gets(IT, fight=steal(1))) >> ready_and_fight(IT), to="ready_and_fight"
    ),
)
card("long-way-home", play=put_in_archives(FRIENDLY_CREATURES & SKYBORN))
card("ripper-jack", play=steal(1), fight=return_to_hand(SELF))
card(
    "sir-lorcas",
    as_long_as(has_key("red"), gets(SELF, SKIRMISH)),
    as_long_as(has_key("yellow"), gets(SELF, ELUSIVE)),
    as_long_as(has_key("blue"), gets(SELF, TAUNT)),
)
card("wheel-of-fire", gets(HOST, assault(2), hazardous(2), splash_attack(2)))
