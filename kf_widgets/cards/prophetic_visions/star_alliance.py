from kf_widgets.cards.library import card
from kf_widgets.engine import stats
from kf_widgets.engine.cards import Card
from kf_widgets.engine.terms import Cards, Context
from kf_widgets.engine.vocabulary import *

card("bridge-officer-zaro", fight=capture(3) >> if_you_do(ready(one(FRIENDLY_CREATURES - trait("alien")))))
card(
    "cosmic-recompense",
    play=repeat(2, choose(ENEMY_CREATURES, deal(3, IT) >> when(~IT_IS_DESTROYED, steal(1)), to="deal")),
    fate=this_turn(cannot_play(YOU), cannot_use(ANY_CARD), cannot_discard(YOU)),
)
card("cwo-tucheay", play_reap=fully_heal(one(FRIENDLY_CREATURES)) >> use(IT))
card("dal-33-t3r", reap=return_to_hand(several(2, ENEMY_CREATURES)), fate=purge(one(most_powerful(FRIENDLY_CREATURES))))
card("digital-signal", play=archive(several(count(THEIR_ARCHIVES), HAND)) >> discard(THEIR_ARCHIVES))
card("ensign-clark", enhance("aember", "capture"), fate=destroy(one(FRIENDLY & ARTIFACTS)))
card("further-investigations", play=destroy(any_number(FRIENDLY_CREATURES)) >> archive(several(THAT_MANY, HAND)))
card("galactic-tariff", gets(HOST, fight_reap=capture(1, own_side=True)))
card(
    "gleaming-the-cube",
    play=choose(FRIENDLY_CREATURES, ready(IT) >> use(IT), to="ready_and_use"),
    fate=discard(TOP_CARD) >> with_house_of(THOSE, activate_that_house()),
)
card("kaju-zhan", ignores_when_attacking(TAUNT, armor=True), fight=put_on_deck(one(ENEMY_CREATURES)))


def _next_to_one(name: str, sign: int) -> Cards:
    def test(context: Context, creature: Card) -> bool:
        state = context.state
        leads = (stats.power(state, each) - stats.power(state, creature) for each in stats.neighbors(state, creature))
        return any(lead * sign > 0 for lead in leads)

    return such_that(name, test)


card(
    "kasheek-fall", play=destroy(_next_to_one("next_to_stronger", 1)), fate=destroy(_next_to_one("next_to_weaker", -1))
)
card("omicron-callen", reap=destroy(OTHER & CREATURES), fate=destroy(FRIENDLY_CREATURES - LIKE_A_NEIGHBOR))
card("precision-striker", play_fight_reap=discard(top_of_deck(3, OPPONENT)) >> put_on_bottom(one(THOSE)))
card("recovery-operation", play=discard(bottom_of_deck(3)) >> put_on_deck(any_number(THOSE)))
card(
    "refit",
    play=may(attach(one(UPGRADES_IN_PLAY), one(CREATURES - host_of(IT)))),
    fate=destroy(one(upgrades_on(FRIENDLY_CREATURES))),
)
card("reservist-jones", DEPLOY, play=capture(2, times=count(NEIGHBORS - STAR_ALLIANCE)))
card(
    "sample-42-c",
    action=store_aember(1, whose=OPPONENT) >> when(sum_of(AEMBER_ON, SELF) >= 4, forge_for_free() >> purge(SELF)),
    fate=capture(half(YOUR_AEMBER), one(most_powerful(ENEMY_CREATURES)), off=YOU),
)
card(
    "sil-a-t8",
    enhance("star-alliance"),
    fight_reap=ready(up_to(count(NEIGHBORS & STAR_ALLIANCE), CREATURES - trait("robot"))),
)
card("spade-teller", play_fight_reap=choose_house(discard(TOP_CARD) >> when(exists(THOSE & OF_THAT_HOUSE), gain(1))))
card(
    "strategic-feint",
    play=deal(1, several(2, ENEMY_CREATURES)) >> exhaust(IT),
    fate=discard(TOP_CARD) >> with_type_of(THOSE, this_turn(cannot_play(YOU, OF_THAT_TYPE))),
)
card("yondars-log", play=when(OVERWHELMED, archive(HAND)))
