from kf_widgets.cards.library import card
from kf_widgets.engine.terms import Context, Players
from kf_widgets.engine.vocabulary import *

card("keyfrog", destroyed=forge())
card("chonkers", SKIRMISH, destroys_foe=double_power_counters(SELF), play=add_power_counters(1, SELF))
card("look-what-i-found", OMEGA, play=return_to_hand(one_of_each("type", DISCARD)))
card("blossom-drake", gets(SELF, power=count(ARTIFACTS)), blank(ARTIFACTS))
card(
    "mutation-of-cunning",
    play=choose(CREATURES, then=until_your_next_turn(gets(IT, ELUSIVE), gains_trait(IT, "mutant"))),
)
card("wild-bounty", enhance("aember", "aember"), play=this_turn(once(icons_resolve_again())))
card("fandangle", as_long_as(YOUR_AEMBER >= 4, enter_ready(CREATURES - UNTAMED)))


def _in_the_order_chosen(context: Context) -> tuple[int, int]:
    """The hands have been shown, so it gives nothing away to ask only if both have creatures."""
    state = context.state
    both = all(any(card.type == "creature" for card in side.hand) for side in state.sides)
    answer = context.run.ask("first_player", "timing.simultaneous", ("you", "opponent")) if both else "you"
    return (state.active, 1 - state.active) if answer == "you" else (1 - state.active, state.active)


card(
    "aemberlution",
    OMEGA,
    play=destroy(CREATURES)
    >> as_player(EACH_PLAYER, reveal(HAND))
    >> as_player(
        Players(_in_the_order_chosen, "each_player_in_turn"),
        put_into_play(HAND & CREATURES, arriving="ready", in_any_order=True),
    ),
)
