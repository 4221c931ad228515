from kf_widgets.cards.library import card
from kf_widgets.engine.terms import Context, Players
from kf_widgets.engine.vocabulary import *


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
card("blossom-drake", gets(SELF, power=count(ARTIFACTS)), blank(ARTIFACTS))
card("cephaloist", as_long_as(YOUR_AEMBER >= 4, cannot_steal()))
card("chonkers", SKIRMISH, destroys_foe=double_power_counters(SELF), play=add_power_counters(1, SELF))
card("commune", OMEGA, play=lose(YOUR_AEMBER) >> gain(4))
card("daemo-beast", SKIRMISH, destroyed=steal(1))
card("dark-faerie", SKIRMISH, fight=gain(2))
card("dark-harbinger", after_playing(ACTIONS & UNTAMED, ready(SELF)))
card("dark-queen-gloriana", enhance("aember", "aember"), play=return_to_hand(one(FRIENDLY_CREATURES - UNTAMED)))
card("dino-beast", SKIRMISH, play=may(exalt(SELF)) >> if_you_do(deal(3, one(CREATURES))))
card("eunoia", destroys_foe=gain(1) >> heal(2, SELF))
card("fandangle", as_long_as(YOUR_AEMBER >= 4, enter_ready(CREATURES - UNTAMED)))
card("floomf", SKIRMISH, fight=add_power_counters(2, one(CREATURES & trait("beast"))))
card("glorianas-attendant", enhance("aember", "aember"))
card(
    "growth-surge",
    play=add_power_counters(3, one(CREATURES & ON_FLANK))
    >> add_power_counters(2, one(neighbors_of(IT)))
    >> add_power_counters(1, neighbors_of(IT) - PICKED),
)
card("keyfrog", destroyed=forge())
card("look-what-i-found", OMEGA, play=return_to_hand(one_of_each("type", DISCARD)))
card("lumilu", reap=gain(count(OTHER & FRIENDLY_CREATURES & trait("beast"))))
card(
    "mercy-malkin-queen",
    SKIRMISH,
    after_entering(FRIENDLY_CREATURES & trait("cat"), ward(IT)),
    fight=ready(one(FRIENDLY_CREATURES & trait("beast"))),
)
card("mushroom-with-a-view", omni=heal(1, FRIENDLY_CREATURES))
card(
    "mutation-of-cunning",
    play=choose(CREATURES, then=until_your_next_turn(gets(IT, ELUSIVE), gains_trait(IT, "mutant"))),
)
card(
    "mutation-of-fury",
    play=choose(CREATURES, then=until_your_next_turn(gets(IT, assault(3)), gains_trait(IT, "mutant"))),
)
card(
    "mutation-of-instinct",
    play=choose(CREATURES, then=until_your_next_turn(gets(IT, SKIRMISH), gains_trait(IT, "mutant"))),
)
card(
    "niffle-kong",
    play=search_for(any_number((DECK | DISCARD) & CREATURES & trait("niffle"))) >> return_to_hand(IT),
    fight_reap=may(destroy(one(FRIENDLY_CREATURES & trait("niffle"))))
    >> if_you_do(deal(3, one(CREATURES)) >> steal(1) >> destroy(one(ENEMY & ARTIFACTS))),
)
card(
    "pismire",
    as_long_as(
        count(FRIENDLY_CREATURES & trait("mutant")) > count(ENEMY_CREATURES & trait("mutant")), keys_cost(2, OPPONENT)
    ),
)
card("rapid-evolution", play=add_power_counters(YOUR_AEMBER, one(CREATURES)))
card("reclaimed-by-nature", play=purge(one(ARTIFACTS)) >> resolve_icons(THOSE))
card(
    "resurgence",
    enhance("draw"),
    play=return_to_hand(one(DISCARD & CREATURES))
    >> when(exists(THOSE & trait("mutant")), return_to_hand(one(DISCARD & CREATURES))),
)
card("sacro-beast", SKIRMISH)
card(
    "savage-clash",
    play=holding(
        one(most_powerful(ENEMY_CREATURES)) | one(least_powerful(FRIENDLY_CREATURES)),
        destroy(CREATURES - PICKED),
        to="spare",
    ),
)
card("techno-beast", SKIRMISH, reap=discard(one(HAND)) >> if_you_do(draw(1)))
card("trimble", gets(CREATURES & trait("mutant"), SKIRMISH))
card("umbra-beast", ELUSIVE, SKIRMISH)
card("vaults-blessing", play=as_player(EACH_PLAYER, gain(count(FRIENDLY_CREATURES & trait("mutant")))))
card("wild-bounty", enhance("aember", "aember"), play=this_turn(once(icons_resolve_again())))
card(
    "xeno-beast",
    SKIRMISH,
    fight=look_at(top_of_deck(3)) >> return_to_hand(one(LOOKED_AT)) >> put_on_bottom(one(LOOKED_AT)),
)
