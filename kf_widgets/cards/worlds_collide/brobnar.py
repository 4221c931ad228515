from kf_widgets.cards.library import card
from kf_widgets.engine.terms import Cards, Context
from kf_widgets.engine.vocabulary import *

card("alaka", enters_ready_if(times("fought") >= 1))
card("alakas-brew", play=add_power_counters(2, one(CREATURES)))
card("ballcano", play=deal(4, CREATURES) >> gain_chains(2))
card("barn-razing", play=this_turn(after_fighting(FRIENDLY_CREATURES, lose(1, OPPONENT))))
card("berserker-slam", play=deal(4, one(CREATURES & ON_FLANK)) >> when(IT_IS_DESTROYED, lose(1, ITS_CONTROLLER)))
card("chieftains-brew", play=add_power_counters(2, one(CREATURES)))
card("cowfynes-brew", play=add_power_counters(2, one(CREATURES)))
card("fyre-breath", gets(HOST, power=3, before_fight=deal(2, neighbors_of(FOE))))
card("gravelguts", destroys_foe=add_power_counters(2, SELF))
card("grokes-brew", play=add_power_counters(2, one(CREATURES)))
card("gron-nine-toes", gets(SELF & DAMAGED, power=4))
card("grons-brew", play=add_power_counters(2, one(CREATURES)))
card(
    "guji-dinosaur-hunter",
    ELUSIVE,
    action=choose(
        CREATURES, when(exists(IT & (trait("dinosaur") | HOLDING_AEMBER)), deal(6, IT), deal(2, IT)), to="deal"
    ),
)
card("igon-the-green", destroyed=purge(SELF) >> return_to_hand(one(DISCARD & named("igon-the-terrible"))))
card("igon-the-terrible", play=when(~exists(ALL_PURGED & named("igon-the-green")), DESTROY_SELF), fight=steal(1))
card("irestaff", action=enrage(one(CREATURES)) >> add_power_counters(1, IT))
card("kaloch-stonefather", as_long_as(exists(SELF & IN_THE_CENTER), gets(FRIENDLY_CREATURES, SKIRMISH)))
card("mega-alaka", enters_ready_if(times("fought") >= 1))
card("mega-cowfyne", before_fight=deal(2, neighbors_of(FOE)))
card("mega-ganger-chieftain", play=may(ready_and_fight(one(NEIGHBORS))))
card("mega-groke", fight=lose(1, OPPONENT))
card("mega-gron-nine-toes", gets(SELF & DAMAGED, power=4))
card("mega-mogghunter", fight=deal(2, one(CREATURES & ON_FLANK)))
card("mega-narp", cannot_reap(NEIGHBORS))
card("mega-shorty", assault(4), reap=enrage(SELF))
card("mogghunter", fight=deal(2, one(CREATURES & ON_FLANK)))
card("mogghunters-brew", play=add_power_counters(2, one(CREATURES)))
card("narp", cannot_reap(NEIGHBORS))
card("narps-brew", play=add_power_counters(2, one(CREATURES)))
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
card("overrun", play=when(times("destroyed", OPPONENT, type="creature") >= 3, lose(2, OPPONENT)))
card(
    "power-of-fire",
    play=destroy(one(FRIENDLY_CREATURES)) >> if_you_do(lose(half(power_of(IT)), EACH_PLAYER)) >> gain_chains(1),
)
card(
    "ragnarok",
    ALPHA,
    play=this_turn(cannot_reap(CREATURES), after_fighting(FRIENDLY_CREATURES, gain(1)))
    >> this_turn(at_end_of_your_turn(destroy(CREATURES))),
)
card("ragwarg", after_reaping(CREATURES, when(THAT_MANY.equals(1), deal(2, IT))))
card("shattered-throne", after_fighting(CREATURES, capture(1, IT)))
card("shorty", assault(4), reap=enrage(SELF))
card("shortys-brew", play=add_power_counters(2, one(CREATURES)))
card("skoll", assault(3), after("assault_destroys", add_power_counters(1, one(FRIENDLY_CREATURES)), SELF))
card("slimy-jark", SKIRMISH, ELUSIVE, fight=enrage(FOE))
card("stilt-kin", SKIRMISH, after_playing(NEIGHBORS & trait("giant"), ready_and_fight(SELF)))
card(
    "the-big-one",
    after_playing(
        CREATURES,
        put_counter("fuse", SELF) >> when(own_counters("fuse") >= 10, destroy(CREATURES | ARTIFACTS)),
        by=EACH_PLAYER,
    ),
)
card("the-floor-is-lava", at_start_of_your_turn(deal(1, one(FRIENDLY_CREATURES) | one(ENEMY_CREATURES))))
card("warriors-refrain", play=stun(CREATURES & having(POWER <= 3)))
