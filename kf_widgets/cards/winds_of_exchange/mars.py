from kf_widgets.cards.library import card
from kf_widgets.engine.terms import Context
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

_NAUTILIXIAN = one(FRIENDLY_CREATURES & named("nautilixian"))
card("green-aeronaut", action=this_turn(gets(_NAUTILIXIAN, splash_attack(3))))

card("white-aeronaut", action=ward(_NAUTILIXIAN) >> fully_heal(IT))
card(
    "red-aeronaut",
    play=search_for(up_to(1, (DECK | DISCARD) & named("nautilixian"))) >> put_into_play(IT),
    action=this_turn(gets(_NAUTILIXIAN, power=5)),
)


def _is_the_fourth_pilot(context: Context) -> bool:
    used = (each for each in context.state.this_turn if each.kind == "used" and each.player == context.you)
    is_new = context.state.marks.count(("used", context.it[0])) <= 1
    return is_new and sum(each.card is not None and "pilot" in each.card.traits for each in used) == 4


_TORPEDOES = this_turn(gets(_NAUTILIXIAN, fight=destroy(ENEMY_CREATURES)))
card(
    "purple-aeronaut",
    as_long_as(
        condition("fourth_pilot", _is_the_fourth_pilot), after_using(FRIENDLY_CREATURES & trait("pilot"), _TORPEDOES)
    ),
)
