from kf_widgets.cards.library import card
from kf_widgets.engine.replacements import RULE
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card("battlefield-evangelist", fight=make_token())
card("defender")


@replacement
def _divide_among_neighbors(context: Context) -> None:
    takers = neighbors_of(HOST).find(context)
    even, odd = divmod(context.done, len(takers))
    unlucky = context.run.ask("extra_damage", RULE, takers) if odd else None
    context.new_shares = [(each, share) for each in takers if (share := even + (each is unlucky))]
    for each, _ in context.new_shares:
        context.run.tell("redirected", RULE, context.player, context.it, other=each)


card("friendship", as_long_as(exists(neighbors_of(HOST)), instead_of("taking_damage", _divide_among_neighbors(), HOST)))

card("sariel-the-steadfast", as_long_as(~YOUR_TURN, constant("cannot_exhaust", FRIENDLY_CREATURES)))
card(
    "the-promised-blade",
    at_start_of_each_turn(choose_player(take_control(SELF, THAT_PLAYER), among=players_who(CREATURES_AHEAD <= 0))),
    omni=capture(1, one(FRIENDLY_CREATURES)),
)
card("knightapult", action=this_turn(next_may_enter(CREATURES, "ready", "anywhere")))
