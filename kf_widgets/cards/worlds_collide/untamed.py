from kf_widgets.cards.library import card
from kf_widgets.engine.abilities import ConstantAbility
from kf_widgets.engine.rules import battleline, entering
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card(
    "vineapple-tree",
    keys_cost(sum_of(counters_on("growth"), SELF)),
    after_forging(EACH_PLAYER, remove_counters("growth", SELF)),
    action=put_counter("growth", SELF),
)
card(
    "creed-of-nurture",
    omni=DESTROY_SELF
    >> if_you_do(reveal(one(HAND & CREATURES)) >> copying(IT, this_turn(gains_its_text(one(CREATURES))))),
)
card("molephin", hazardous(3), after_stealing(OPPONENT, deal(THAT_MANY, ENEMY_CREATURES)))
card(
    "creed-of-nature",
    omni=DESTROY_SELF >> if_you_do(this_turn(gets(one(CREATURES), SKIRMISH, scaled(assault(1), POWER)))),
)
card(
    "unnatural-selection",
    play=holding(several(3, FRIENDLY_CREATURES) | several(3, ENEMY_CREATURES), destroy(CREATURES - PICKED), to="spare"),
)
card("ghosthawk", DEPLOY, play=may(each_neighbor(reap_with(IT))))


@verb
def _keep_its_place(context: Context, successor: ConstantAbility) -> None:
    """Remember the card just discarded, and the creatures on the left. Those that leave play drop off that list."""
    on_the_left = battleline.beyond(context.state, context.card, "left")
    set_up_lasting(context, successor, "this_turn", (*context.done_to, *on_the_left), tell=False)


@verb
def _take_its_place(context: Context) -> None:
    state, (successor, *on_the_left) = context.state, BOXED.find(context)
    if state.zone(successor) != "discard" or successor.printed.other_half:
        context.run.tell("no_target", "ability.do-as-much", context.you)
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
card("bramble-lynx", SKIRMISH, enters_ready_if(times("reaped") >= 1))
