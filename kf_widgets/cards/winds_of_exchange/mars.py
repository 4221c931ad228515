from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("grunt")
card("memrox-the-red", prevents("leaving_archives", ~OWNED, YOU), action=gain(count(ARCHIVES)))
card(
    "replay-pod",
    gets(FRIENDLY_CREATURES & MARS, destroyed=put_under(SELF, ORIGIN)),
    action=return_to_hand(UNDER_IT) >> purge(SELF),
)
card("scoop-up", play=abduct(one(FRIENDLY_CREATURES - MARS) | one(ENEMY_CREATURES - MARS), own_stay=True))
card("zizok", SKIRMISH, splash_attack(1), after("splash_destroys", ready(SELF), SELF))
card(
    "nautilixian",
    as_long_as(times("used", type="creature", house="mars") < 1, cannot_use(SELF)),
    invulnerable(FRIENDLY_CREATURES & trait("pilot")),
    prevents("being_destroyed", FRIENDLY_CREATURES & trait("pilot")),
)
card("big-magnet", play=choose(FRIENDLY_CREATURES, then=attach(UPGRADES_IN_PLAY, IT, take_control=True)))
card("blorb", ELUSIVE, cannot_reap(SELF), destroyed=return_to_hand(one(DISCARD & named("blorb-hive"))))
card(
    "blorb-hive",
    omni=destroy(one(FRIENDLY_CREATURES))
    >> if_you_do(make_token(2, named="blorb"))
    >> when(count(FRIENDLY_CREATURES & named("blorb")) >= 10, DESTROY_SELF >> forge_for_free()),
)
card("space-invaders", play=reveal(any_number(HAND & CREATURES)) >> make_tokens_of(IT))
