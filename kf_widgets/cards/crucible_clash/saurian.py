from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "bellatoran-recruiter",
    enhance("saurian"),
    fight_reap=choose(
        FRIENDLY_CREATURES - trait("dinosaur"),
        this_turn(gets(IT, power=2, armor=2)) >> ready_and_fight(IT),
        to="ready_and_fight",
    ),
)
card("decree-of-primus", play=move_aember(AEMBER_ON, one(CREATURES), one(CREATURES - IT)))
card("edict-of-conscription", action=DESTROY_SELF >> this_turn(belongs_to(FRIENDLY_CREATURES, "saurian")))
card("glorious-tradition", action=exalt(ENEMY_CREATURES & ON_FLANK))
card("laurel-wreath", gets(HOST, power=AEMBER_ON), play=exalt(HOST))
card("legate-scipio", enhance("saurian", "saurian"), play=may(exalt(CREATURES & SAURIAN)))
card("praetorian-kentro", enhance("saurian"), gets(FRIENDLY_CREATURES & SAURIAN, power=1))
card(
    "stand-and-fight",
    play=remember(one(FRIENDLY_CREATURES), to="ready_and_fight")
    >> exalt(REMEMBERED | one(ENEMY_CREATURES))
    >> ready_and_fight(REMEMBERED),
)
