from kf_widgets.cards.library import card
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card("airlock", action=discard(one(HAND - MARS)) >> if_you_do(draw(1)))
card("big-magnet", play=choose(FRIENDLY_CREATURES, then=attach(UPGRADES_IN_PLAY, IT, take_control=True)))
card("blorb", ELUSIVE, cannot_reap(SELF), destroyed=return_to_hand(one(DISCARD & named("blorb-hive"))))
card(
    "blorb-hive",
    omni=destroy(one(FRIENDLY_CREATURES))
    >> if_you_do(make_token(2, named="blorb"))
    >> when(count(FRIENDLY_CREATURES & named("blorb")) >= 10, DESTROY_SELF >> forge_for_free()),
)
card("borka-rikk", after_you_discard(MARS, make_token()))
card("braindart", play=enrage(one(ENEMY_CREATURES)) >> capture(1, IT, own_side=True))
card("clone-home", play=make_token() >> when(CREATURES_AHEAD > 0, archive(SELF)))
card("genetic-blast", play=choose(CREATURES, deal(2, CREATURES & sharing("name", IT)), to="deal"))
card("glylyx-weaponsmith", enhance("damage", "damage", "draw"))
_NAUTILIXIAN = one(FRIENDLY_CREATURES & named("nautilixian"))
card("green-aeronaut", action=this_turn(gets(_NAUTILIXIAN, splash_attack(3))))
card("grondal", at_start_of_your_turn(destroy(one(least_powerful(CREATURES)))), play=make_token(2))
card("grunt")
card("ironyx-banner", gets(FRIENDLY_CREATURES & trait("ironyx"), power=1, armor=1), play=make_token())
card("ironyx-propaganda", gets(HOST, fight_reap=make_token()))
card("ironyx-rebel", DEPLOY, play=ready(NEIGHBORS & MARS))
card("ironyx-vatminder", play_destroyed=make_token())
card("kaboom", play=put_in_archives(CREATURES & MARS) >> destroy(CREATURES) >> gain_chains(3))
card("martian-revolution", play=destroy(FRIENDLY_CREATURES) >> make_token(THAT_MANY))
card("memrox-the-red", prevents("leaving_archives", ~OWNED, YOU), action=gain(count(ARCHIVES)))
card("mk2-generator", ENTERS_READY, action=make_token())
card("myx-the-tallminded", keys_cost(count(FRIENDLY_CREATURES & MARS), OPPONENT))
card(
    "nautilixian",
    as_long_as(times("used", type="creature", house="mars") < 1, cannot_use(SELF)),
    invulnerable(FRIENDLY_CREATURES & trait("pilot")),
    prevents("being_destroyed", FRIENDLY_CREATURES & trait("pilot")),
)
card("nyyon-outpost", action=put_on_bottom(one(FRIENDLY_CREATURES)) >> if_you_do(make_token(2)))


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
card("r-evolution", gets(CREATURES & sharing("name", HOST), reap=deal(2, one(ENEMY_CREATURES))))
card("rebel", reap=deal(1, one(CREATURES)))
card(
    "red-aeronaut",
    play=search_for(up_to(1, (DECK | DISCARD) & named("nautilixian"))) >> put_into_play(IT),
    action=this_turn(gets(_NAUTILIXIAN, power=5)),
)
card(
    "replay-pod",
    gets(FRIENDLY_CREATURES & MARS, destroyed=put_under(SELF, ORIGIN)),
    action=return_to_hand(UNDER_IT) >> purge(SELF),
)
card("researcher", omni=reveal(one(HAND & MARS)) >> archive(IT))
card(
    "revo-hooligans",
    ELUSIVE,
    reap=put_counter("paint", one(ARTIFACTS)) >> while_it_is(with_counter("paint"), belongs_to(IT, "mars")),
)
card("scoop-up", play=abduct(one(FRIENDLY_CREATURES - MARS) | one(ENEMY_CREATURES - MARS), own_stay=True))
card("space-invaders", play=reveal(any_number(HAND & CREATURES)) >> make_tokens_of(IT))
card("suspended-animation", enhance("damage", "damage"), play=abduct(one(ENEMY_CREATURES & DAMAGED)))
card("white-aeronaut", action=ward(_NAUTILIXIAN) >> fully_heal(IT))
card("yxl-the-iron-captain", play=capture(2, FRIENDLY_CREATURES & trait("ironyx")))
card("yxlix-mesmerist", action=capture(1, one(CREATURES), own_side=True))
card("zizok", SKIRMISH, splash_attack(1), after("splash_destroys", ready(SELF), SELF))
