from collections import Counter

from kf_widgets.cards.library import card
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card("ornar-skullface", assault(3), scrap=deal(3, one(CREATURES)))
card("plummet", play=discard(HAND) >> deal(THAT_MANY, CREATURES))
card(
    "beanstalk",
    enter_ready(CREATURES & trait("giant")),
    action=search_for(up_to(1, (DECK | DISCARD) & CREATURES & trait("giant"))) >> return_to_hand(IT),
)
card("blunderbore", fight=when(HAUNTED, lose(2, OPPONENT), lose(1, OPPONENT)))


@verb
def _redistribute_all_damage(context: Context) -> None:
    state, creatures = context.state, CREATURES.find(context)
    context.verb = "redistribute_damage"
    if gathered := sum(state.damage.get(each, 0) for each in creatures):
        shares = Counter(pick_cards(context, creatures, gathered, gathered, repeats=True))
        for each in creatures:
            state.set_tokens("damage", each, shares[each])
        context.run.tell("all_damage_moved", "damage.move", context.you, list(shares), gathered)


card("concussive-transfer", play=deal(3, one(CREATURES)) >> _redistribute_all_damage())

card("down-to-size", play=this_turn(power_is(one(ENEMY_CREATURES), 1), armor_is(IT, 0)))
card(
    "fling",
    play=destroy(one(FRIENDLY_CREATURES))
    >> if_you_do(deal(power_of(DESTROYED_THIS_WAY), one(ENEMY_CREATURES), splash=3)),
)
card(
    "returning-champion", play=deal(3, SELF), fight=when(HAUNTED, move_counters("damage", SELF, one(OTHER & CREATURES)))
)
card(
    "curse-of-cowardice",
    TREACHERY,
    at_end_of_your_turn(when(times("fought").equals(0), lose(2)) >> when(~exists(FRIENDLY_CREATURES), DESTROY_SELF)),
)
