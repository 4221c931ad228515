from kf_widgets.cards.library import card
from kf_widgets.engine.terms import Cards, Context
from kf_widgets.engine.vocabulary import *

card("nogi-smartfist", fight=draw(2) >> discard(at_random(HAND, 2)))


@verb
def _reveal_until_you_stop(context: Context, stopper: Cards) -> None:
    """From the top of your deck. The cards become `IT`."""
    deck, shown = context.state.sides[context.you].deck, []
    for each in deck:
        show(context, (each,))
        shown.append(each)
        if (
            stopper.test(context, each)
            or each is deck[-1]
            or not context.run.confirm("reveal_another", "ability.follow-text")
        ):
            break
    context.it = shown


card("old-boomy", reap=_reveal_until_you_stop(BROBNAR) >> when(exists(IT & BROBNAR), deal(2, SELF)) >> archive(IT))
card("skoll", assault(3), after("assault_destroys", add_power_counters(1, one(FRIENDLY_CREATURES)), SELF))
card("gron-nine-toes", gets(SELF & DAMAGED, power=4))
card("irestaff", action=enrage(one(CREATURES)) >> add_power_counters(1, IT))
card(
    "the-big-one",
    after_playing(
        CREATURES,
        put_counter("fuse", SELF) >> when(own_counters("fuse") >= 10, destroy(CREATURES | ARTIFACTS)),
        by=EACH_PLAYER,
    ),
)
card(
    "ragnarok",
    ALPHA,
    play=this_turn(cannot_reap(CREATURES), after_fighting(FRIENDLY_CREATURES, gain(1)))
    >> this_turn(at_end_of_your_turn(destroy(CREATURES))),
)
card("kaloch-stonefather", as_long_as(exists(SELF & IN_THE_CENTER), gets(FRIENDLY_CREATURES, SKIRMISH)))
card("alaka", enters_ready_if(times("fought") >= 1))
