from kf_widgets.cards.library import card
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card("prospector", destroyed=draw(1))
card("gezdrutyo-the-arcane", action=steal(2) >> flip_face_down(SELF))
card(
    "corner-the-market",
    play=on_their_next_turn(cannot_play(OPPONENT), after_discarding(OPPONENT, may(archive(IT & THEIR_DISCARD)))),
)
card("cursed-relic", enhance(*["aember"] * 6), UNPLAYABLE, KEPT_IN_HAND)
card("scrapscrounger", reap=swap_with_hand(one(DISCARD & ARTIFACTS), one(HAND)))
card("shrewd-investor", ELUSIVE, play=may(gain(1, OPPONENT) >> capture(4)))


@replacement
def _never_arrive(context: Context) -> None:
    context.run.tell("gain_replaced", "effect.replacement", context.player, (context.card,), context.done)


card(
    "staff-up",
    play=this_turn(instead_of("gaining_aember", _never_arrive() >> repeat(THAT_MANY, make_token()), players=YOU)),
)
