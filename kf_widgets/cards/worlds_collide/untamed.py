from kf_widgets.cards.library import card
from kf_widgets.engine.abilities import ConstantAbility
from kf_widgets.engine.rules import battleline, entering
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card("bramble-lynx", SKIRMISH, enters_ready_if(times("reaped") >= 1))
card("cauldron-boil", play=deal(DAMAGE_ON, CREATURES))
card(
    "creed-of-nature",
    omni=DESTROY_SELF >> if_you_do(this_turn(gets(one(CREATURES), SKIRMISH, scaled(assault(1), POWER)))),
)
card(
    "creed-of-nurture",
    omni=DESTROY_SELF
    >> if_you_do(reveal(one(HAND & CREATURES)) >> copying(IT, this_turn(gains_its_text(one(CREATURES))))),
)
card("deepwood-druid", DEPLOY, play_reap=fully_heal(one(NEIGHBORS)))
card("eldest-bear", assault(3), gets(SELF & IN_THE_CENTER, before_fight=gain(2)))
card("fangtooth-cavern", at_end_of_your_turn(destroy(one(least_powerful(CREATURES)))))


@verb
def _keep_its_place(context: Context, successor: ConstantAbility) -> None:
    """Remember the card just discarded, and the creatures on the left. Those that leave play drop off that list."""
    on_the_left = battleline.beyond(context.state, context.card, "left")
    set_up_lasting(context, successor, "this_turn", (*context.done_to, *on_the_left), tell=False)


@verb
def _take_its_place(context: Context) -> None:
    state, (successor, *on_the_left) = context.state, BOXED.find(context)
    if state.zone(successor) != "discard" or successor.printed.other_half:
        tell_no_target(context)
        return
    line = state.sides[context.you].battleline
    slot = next((line.index(each) + 1 for each in on_the_left if each in line), 0)
    entering.put_into_play(
        context.run, successor, context.you, place=None if "treachery" in successor.printed.keywords else slot
    )


card(
    "gebuk",
    destroyed=discard(TOP_CARD)
    >> when(exists(THOSE & CREATURES), _keep_its_place(when_this_leaves_play(_take_its_place()))),
)
card("ghosthawk", DEPLOY, play=may(each_neighbor(reap_with(IT))))
card("giant-gnawbill", after_choosing(None, destroy(one(ARTIFACTS & OF_ACTIVE_HOUSE))))
card("harmonia", ELUSIVE, after_playing(CREATURES, when(OVERWHELMED, gain(1))))
card("imprinted-murmook", ELUSIVE, keys_cost(-1, YOU))
card("instrument-of-silence", gets(HOST, SKIRMISH, fight=gain(1)))
card("kangaphant", gets(CREATURES, reap=DESTROY_SELF))
card(
    "low-dawn",
    play=when(count(DISCARD & CREATURES & UNTAMED) >= 3, gain(2)) >> shuffle_in(DISCARD & CREATURES & UNTAMED),
)
card("mab-the-mad", reap=shuffle_in(SELF))
card("molephin", hazardous(3), after_stealing(OPPONENT, deal(THAT_MANY, ENEMY_CREATURES)))
card("moor-wolf", SKIRMISH, play=ready(OTHER & CREATURES & trait("wolf")))
card("musthic-murmook", keys_cost(1), play=deal(4, one(CREATURES)))
card("nepeta-gigantica", action=stun(one(CREATURES & having(POWER >= 5) | CREATURES & trait("giant"))))
card("song-of-the-wild", play=this_turn(gets(FRIENDLY_CREATURES, reap=gain(1))))
card("the-feathered-shaman", ELUSIVE, fight_reap=ward(NEIGHBORS))
card("the-fittest", play=add_power_counters(1, FRIENDLY_CREATURES))
card("toad", cannot_reap(SELF))
card(
    "unnatural-selection",
    play=holding(several(3, FRIENDLY_CREATURES) | several(3, ENEMY_CREATURES), destroy(CREATURES - PICKED), to="spare"),
)
card("unsuspecting-prey", play=deal(2, up_to(3, CREATURES - DAMAGED)))
card(
    "vineapple-tree",
    keys_cost(own_counters("growth")),
    after_forging(EACH_PLAYER, remove_counters("growth", SELF)),
    action=put_counter("growth", SELF),
)
card("wild-spirit", gets(HOST, reap=capture(1)))
card("xenos-bloodshadow", ELUSIVE, hazardous(6), POISON, SKIRMISH)
