from kf_widgets.cards.library import card
from kf_widgets.engine.abilities import LeadInAbility
from kf_widgets.engine.terms import Cards, Context
from kf_widgets.engine.vocabulary import *

card(
    "catch-and-release",
    play=return_to_hand(CREATURES)
    >> as_player(players_who(count(HAND) > 6), repeat_while(discard(at_random(HAND)), count(HAND) > 6))
    >> gain_chains(2),
)


@verb
def _reveal_random_cards(context: Context, cards: Cards) -> None:
    """One after another, for as long as you like. The last becomes `IT`."""
    run, left = context.run, list(cards.find(context))
    context.it = ()
    while left and (not context.it or run.confirm("reveal_another", "ability.repeat")):
        context.it = (left.pop(left.index(run.pick_at_random(left))),)
        show(context, context.it)


card("plunder", play=_reveal_random_cards(THEIR_HAND) >> discard(IT))
card("physaloha", enhance("damage", "damage"), stays_exhausted(CREATURES & DAMAGED))
card(
    "offering-to-kiligog",
    LeadInAbility(("omni",), destroy(one(FRIENDLY_CREATURES)) >> if_you_do(put_under(one(DISCARD & CREATURES)))),
    omni=make_tokens_of(UNDER_IT),
)
card("bryozoarch", instead_of("resolving_play", destroy(FRIENDLY_CREATURES & ON_LEFT_FLANK), ACTIONS, OPPONENT))
