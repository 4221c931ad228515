from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("calv-1n", playable_as_upgrade(gets(HOST, fight_reap=draw(1))), fight_reap=draw(1))
card("explo-rover", SKIRMISH, playable_as_upgrade(gets(HOST, SKIRMISH)))
card("lay-of-the-land", play=look_at(top_of_deck(3)) >> put_on_deck(LOOKED_AT) >> draw(1))
card("helmsman-spears", fight_reap=discard(any_number(HAND)) >> draw(THAT_MANY))
card(
    "book-of-leq",
    action=reveal(TOP_CARD)
    >> when(exists(IT - STAR_ALLIANCE), with_house_of(IT, activate_that_house()), end_your_turn()),
)
card("we-can-all-win", play=until_end_of_your_next_turn(keys_cost(-2)))
card(
    "quintrino-flux",
    play=holding(
        one(FRIENDLY_CREATURES) | one(ENEMY_CREATURES), destroy(CREATURES & sharing("power", CREATURES & PICKED))
    ),
)
