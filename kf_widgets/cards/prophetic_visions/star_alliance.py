from kf_widgets.cards.library import card
from kf_widgets.engine import stats
from kf_widgets.engine.cards import Card
from kf_widgets.engine.terms import Cards, Context
from kf_widgets.engine.vocabulary import *

card("recovery-operation", play=discard(bottom_of_deck(3)) >> put_on_deck(any_number(THOSE)))
card(
    "sample-42-c",
    action=store_aember(1, whose=OPPONENT) >> when(sum_of(AEMBER_ON, SELF) >= 4, forge_for_free() >> purge(SELF)),
    fate=capture(half(YOUR_AEMBER), one(most_powerful(ENEMY_CREATURES)), off=YOU),
)


def _next_to_one(name: str, sign: int) -> Cards:
    def test(context: Context, creature: Card) -> bool:
        state = context.state
        leads = (stats.power(state, each) - stats.power(state, creature) for each in stats.neighbors(state, creature))
        return any(lead * sign > 0 for lead in leads)

    return such_that(name, test)


card(
    "kasheek-fall", play=destroy(_next_to_one("next_to_stronger", 1)), fate=destroy(_next_to_one("next_to_weaker", -1))
)

card("kaju-zhan", ignores_when_attacking(TAUNT, armor=True), fight=put_on_deck(one(ENEMY_CREATURES)))
card(
    "refit",
    play=may(attach(one(UPGRADES_IN_PLAY), one(CREATURES - host_of(IT)))),
    fate=destroy(one(upgrades_on(FRIENDLY_CREATURES))),
)
card(
    "cosmic-recompense",
    play=repeat(2, deal(3, one(ENEMY_CREATURES)) >> when(~IT_IS_DESTROYED, steal(1))),
    fate=this_turn(cannot_play(YOU), cannot_use(ANY_CARD), cannot_discard(YOU)),
)
