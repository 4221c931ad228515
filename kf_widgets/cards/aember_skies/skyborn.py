from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "ley-earl-of-hurl",
    instead_of(
        "ending_destroyed", fully_heal(SELF) >> exhaust(SELF) >> ward(SELF) >> move_to_flank(SELF), SELF - ON_FLANK
    ),
)
card("refined-adhesive", instead_of("discarding_from_hand", reveal(IT) >> put_under(IT, HOST)))
card("flints-legend", play=store_aember(1, one(ARTIFACTS & named("treasure-island")), whose=OPPONENT))
card("raiding-party", fight=when(COLOR_IN_COMMON, steal(2), steal(1)))
card(
    "safe-port",
    play=when(has_key("yellow"), capture(2, one(FRIENDLY_CREATURES))) >> when(has_key("yellow", OPPONENT), steal(1)),
)
card("treasure-island", gets(FRIENDLY_CREATURES & SKYBORN, reap=store_aember(1, ORIGIN)), spendable(SELF))
card("flip-stallard", loses_abilities(ENEMY_CREATURES, "destroyed"))
card(
    "aero-ofore",
    gets(
        SELF & IN_THE_CENTER,
        reap=may(rearrange(OTHER & FRIENDLY_CREATURES)) >> capture(2, FRIENDLY_CREATURES & ON_FLANK),
    ),
)
card("universal-welcome", play=take_control(ENEMY_CREATURES & IN_THE_CENTER))
