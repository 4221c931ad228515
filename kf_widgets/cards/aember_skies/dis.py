from kf_widgets.cards.library import card
from kf_widgets.engine.rules import house_choice
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card("a-gift-of-aember", play=destroy(up_to(2, CREATURES)) >> for_each(THOSE, gain(1, ITS_CONTROLLER)))
card(
    "vapor-imp",
    enhance("discard", "discard"),
    reap=discard(at_random(HAND)) >> with_type_of(THOSE, on_their_next_turn(cannot_play(OPPONENT, OF_THAT_TYPE))),
)
card(
    "phantasmaquid",
    constant("right_flank_barred", players=OPPONENT),
    as_long_as(~exists(ENEMY_CREATURES), cannot_play(OPPONENT, CREATURES)),
    at_end_of_your_turn(when(~exists(ENEMY_CREATURES), DESTROY_SELF)),
)
card("trihard", play=as_player(EACH_PLAYER, discard(at_random(HAND, third(count(HAND))))))
card(
    "infernal-terran", play_reap=discard(one(HAND)) >> steal(1), scrap=discard(HAND) >> steal(icons_on(THOSE, "aember"))
)


@verb
def _choose_the_active_house(context: Context) -> None:
    run = context.run
    house_choice.change_active(run, run.ask("house", "house.active-changes", context.state.nameable_houses))


card("daat", ALPHA, play=_choose_the_active_house())
