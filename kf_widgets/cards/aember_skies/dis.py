from kf_widgets.cards.library import card
from kf_widgets.engine.rules import house_choice
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card("a-gift-of-aember", play=destroy(up_to(2, CREATURES)) >> for_each(THOSE, gain(1, ITS_CONTROLLER)))
card("cauterize-vitality", play=destroy(one(CREATURES | ARTIFACTS)) >> if_you_do(lose(icons_on(IT), OPPONENT)))
card("chauncey", action=destroy(one(OTHER & FRIENDLY_CREATURES) | SELF) >> when(THAT_MANY >= 2, gain(3)))
card("clipped-wings", play=either(purge(at_random(THEIR_HAND)), shuffle_in(THEIR_ARCHIVES)))


@verb
def _choose_the_active_house(context: Context) -> None:
    run = context.run
    house_choice.change_active(run, run.ask("house", "house.active-changes", context.state.nameable_houses))


card("daat", ALPHA, play=_choose_the_active_house())
card("delta-p", play=repeat_while(destroy(one(ENEMY_CREATURES)), OVERWHELMED))
card("demonic-shelf", action=put_face_up_under(one(FRIENDLY_CREATURES)) >> deal(3, spread(count(UNDER_IT), CREATURES)))
card("ecstacy-siphon", play=deal(1, spread(count(THEIR_HAND), ENEMY_CREATURES)))
card(
    "fiendish-apprentice", enhance("dis", "dis"), play=deal(3, spread(count(FRIENDLY_CREATURES & DIS), ENEMY_CREATURES))
)
card(
    "infernal-terran", play_reap=discard(one(HAND)) >> steal(1), scrap=discard(HAND) >> steal(icons_on(THOSE, "aember"))
)
card("infinity-strop", play=deal(2, one(CREATURES)) >> when(IT_IS_DESTROYED, deal(4, CREATURES & sharing("house", IT))))
card("monsquito", fight=fully_heal(SELF) >> deal(2, one(CREATURES)))
card("pendras-box", gets(HOST, reap=exalt(SELF | NEIGHBORS)))
card(
    "phantasmaquid",
    constant("right_flank_barred", players=OPPONENT),
    as_long_as(~exists(ENEMY_CREATURES), cannot_play(OPPONENT, CREATURES - with_keyword(TREACHERY))),
    at_end_of_your_turn(when(~exists(ENEMY_CREATURES), DESTROY_SELF)),
)
card("searine", enhance("dis"), scrap=deal(2, one(FRIENDLY_CREATURES)))
card("slayer", SKIRMISH, splash_attack(3), destroyed_if(~exists(ENEMY_CREATURES)))
card("suspendamander", fight=choose_house(on_their_next_turn(cannot_play(OPPONENT, ACTIONS & OF_THAT_HOUSE))))
card("talon-of-invidius", play=exalt(SELF, times=3), destroyed=move_aember(AEMBER_ON, SELF, one(ENEMY_CREATURES)))
card("they-tell-no-tales", play=choose_house(destroy(CREATURES & OF_THAT_HOUSE)) >> gain_chains(2))
card("tomb-of-agony", gets(HOST, reap=purge(one(ENEMY_CREATURES))))
card("trihard", play=as_player(EACH_PLAYER, discard(at_random(HAND, third(count(HAND))))))
card(
    "vapor-imp",
    enhance("discard", "discard"),
    reap=discard(at_random(HAND)) >> with_type_of(THOSE, on_their_next_turn(cannot_play(OPPONENT, OF_THAT_TYPE))),
)
card("ven-omawk", POISON, refills(-1, OPPONENT))
