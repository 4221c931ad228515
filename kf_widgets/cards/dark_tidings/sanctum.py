from kf_widgets.cards.library import card
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card("aja-the-inconspicuous", invulnerable(SELF - ON_FLANK))
card("almsmaster", DEPLOY, TAUNT, play=capture(1, NEIGHBORS))
card("almsmaster-evil-twin", DEPLOY, gets(NEIGHBORS, destroyed=steal(1)))
card("avenging-aura", play=this_turn(gets(FRIENDLY_CREATURES, scaled(assault(1), THEIR_KEYS))))
card("badgemagus", DEPLOY, fight=each_neighbor(ready_and_fight(IT)))
card("dry-the-river", gets(CREATURES, as_long_as(LOW_TIDE, cannot_reap(SELF))))
card("first-or-last", play=either(purge(most_powerful(CREATURES)), purge(least_powerful(CREATURES))))
card("grand-melee", play=destroy(CREATURES - LIKE_A_NEIGHBOR))
card("grey-augur", gets(NEIGHBORS, fight=gain(1)))
card("grey-augur-evil-twin", gets(NEIGHBORS, reap=gain(1) >> exalt(SELF)))
card("hammer-gram", play=deal(3, one(CREATURES)) >> stun(IT))


@verb
def _gain_along_its_house(context: Context) -> None:
    """Step to the left for as long as the next creature shares a house with the last."""
    while alike := (neighbor_on("left", IT) & sharing("house", IT)).find(context):
        gain(1).resolve(context)
        context.it = alike
    tell_condition_unmet(context)


card("harmonic-ritual", play=choose(FRIENDLY_CREATURES, then=_gain_along_its_house()))
card("heal-or-harm", play=either(fully_heal(one(CREATURES)) >> gain(1), ready_and_fight(one(FRIENDLY_CREATURES))))
card("holdfast", after_damage_to(NEIGHBORS, ready(SELF)))
card("honor-or-glory", play=either(deal(3, CREATURES & ON_FLANK), deal(3, CREATURES - ON_FLANK)))
card("laerie-of-the-lake", as_long_as(HIGH_TIDE, gets(FRIENDLY_CREATURES, armor=2)))
card("laerie-of-the-lake-evil-twin", as_long_as(HIGH_TIDE, gets(SELF, armor=5)))
card("light-everlasting", play=play(one(DISCARD & CREATURES & SANCTUM), arriving="anywhere"))
card("lightsmith-clariel", before_fight=may(this_turn(power_and_armor_switched(SELF))))
card("lightsmith-clariel-evil-twin", action=this_turn(power_and_armor_switched(one(CREATURES))))
card("marshal-ewer", play_fight=raise_tide())
card("orphiel-seas-chosen", as_long_as(HIGH_TIDE, gets(SELF, SKIRMISH, fight=gain(2))))
card("orphion-lands-chosen", as_long_as(LOW_TIDE, gets(SELF, armor=3, reap=capture(2))))
card("redhand-registry", after_stealing(OPPONENT, on_their_next_turn(skips("forge", OPPONENT))))
card("seneschal-sargassa", after_raising_tide(EACH_PLAYER, as_player(THAT_PLAYER, capture(2, one(FRIENDLY_CREATURES)))))
card("seneschal-sargassa-evil-twin", after_raising_tide(EACH_PLAYER, capture(2)))
card(
    "sgs-illuminator",
    action=exhaust(up_to(4, FRIENDLY_CREATURES & SANCTUM)) >> repeat(THAT_MANY, stun(one(CREATURES)) >> exalt(IT)),
)
card("shifting-battlefield", play=move_anywhere(one(FRIENDLY_CREATURES)) >> capture(1, IT))
card("sir-bevor", TAUNT)
card("sir-bevor-evil-twin", POISON)
card("strange-ordination", playable_only_if(HIGH_TIDE))
card("taxing-journey", play=capture(1, one(FRIENDLY_CREATURES)) >> capture(1, neighbors_of(IT) & sharing("house", IT)))
card("the-corpulent-collector", play=capture(THEIR_AEMBER) >> deal(AEMBER_ON, SELF))
card("trial-by-water", play=reset_tide() >> until_your_next_turn(cannot_raise_tide(EACH_PLAYER)))
card("urien-the-circumspect", reap=gain(sum_of(ARMOR, SELF)))
card("urien-the-circumspect-evil-twin", reap=lose(sum_of(ARMOR, SELF), OPPONENT))
