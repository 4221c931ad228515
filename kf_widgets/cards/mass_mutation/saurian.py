from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "deusillus",
    play=capture(THEIR_AEMBER) >> deal(5, one(ENEMY_CREATURES)),
    fight_reap=return_to_supply(1) >> deal(2, ENEMY_CREATURES),
)
card("high-priest-torvus", reap=may(exalt(SELF)) >> if_you_do(this_turn(once(after_your_action(return_to_hand(IT))))))
card(
    "curia-saurus",
    gets(CREATURES & HOLDING_AEMBER, destroyed=move_aember(1, SELF, one(most_powerful(ENEMY_CREATURES)))),
)
card("humble", play=exhaust(one(CREATURES)) >> if_you_do(return_to_supply(3, IT)))
card(
    "monument-to-shrix",
    spendable(SELF),
    action=when(
        exists(DISCARD & named("citizen-shrix")), choose_player(store_aember(1, whose=THAT_PLAYER)), store_aember(1)
    ),
)
card(
    "optio-gorkus",
    ELUSIVE,
    gets(NEIGHBORS, destroyed=move_aember(AEMBER_ON, SELF, one(NEIGHBORS & named("optio-gorkus")))),
)
card("patronage", play=take_aember(half(AEMBER_ON, up=True), one(CREATURES)) >> take_aember(AEMBER_ON, IT, to=OPPONENT))
card("siren-horn", gets(HOST, before_fight=move_aember(1, SELF, FOE)))
card("spoils-of-battle", play=capture(1, one(FRIENDLY_CREATURES)) >> capture(1, CREATURES & HOLDING_AEMBER))
card("citizen-shrix", play_reap=exalt(SELF) >> steal(1))
card("dreadbone-decimus", play_fight=may(exalt(SELF) >> destroy(one(CREATURES & having(power_of(SELF) > POWER)))))
card("amphora-captura", enhance("aember", "aember", "damage", "damage", "draw", "draw"), may_resolve_icon_as("capture"))
