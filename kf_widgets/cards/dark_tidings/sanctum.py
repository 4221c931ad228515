from kf_widgets.cards.library import card
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card("redhand-registry", after_stealing(OPPONENT, on_their_next_turn(skips("forge", OPPONENT))))
card("holdfast", after_damage_to(NEIGHBORS, ready(SELF)))
card("lightsmith-clariel", before_fight=may(this_turn(power_and_armor_switched(SELF))))
card("lightsmith-clariel-evil-twin", action=this_turn(power_and_armor_switched(one(CREATURES))))
card("urien-the-circumspect", reap=gain(sum_of(ARMOR, SELF)))
card("avenging-aura", play=this_turn(gets(FRIENDLY_CREATURES, scaled(assault(1), THEIR_KEYS))))
card("trial-by-water", play=reset_tide() >> until_your_next_turn(cannot_raise_tide(EACH_PLAYER)))
card("strange-ordination", playable_only_if(HIGH_TIDE))
card("dry-the-river", gets(CREATURES, as_long_as(LOW_TIDE, cannot_reap(SELF))))
card("honor-or-glory", play=either(deal(3, CREATURES & ON_FLANK), deal(3, CREATURES - ON_FLANK)))


@verb
def _gain_along_its_house(context: Context) -> None:
    """Step to the left for as long as the next creature shares a house with the last."""
    while alike := (neighbor_on("left", IT) & sharing("house", IT)).find(context):
        gain(1).resolve(context)
        context.it = alike
    context.run.tell("condition_unmet", "ability.follow-text", context.you)


card("harmonic-ritual", play=choose(FRIENDLY_CREATURES, then=_gain_along_its_house()))
card("light-everlasting", play=play(one(DISCARD & CREATURES & SANCTUM), arriving="anywhere"))
