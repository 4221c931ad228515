from kf_widgets.cards.library import card
from kf_widgets.engine.rules import aember
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card(
    "abond-the-armorsmith",
    gets(OTHER & FRIENDLY_CREATURES, armor=1),
    action=this_turn(gets(OTHER & FRIENDLY_CREATURES, armor=1)),
)
card("anahita-the-trader", reap=take_control(one(FRIENDLY & ARTIFACTS), OPPONENT) >> if_you_do(pay(2, OPPONENT)))


@verb
def _return_to_supply(context: Context, most: int) -> None:
    returned = min(most, context.state.aember.get(context.card, 0))
    aember.add_tokens(context.state.aember, context.card, -returned)
    context.run.tell("aember_to_supply", "aember.move", context.you, (context.card,), returned)


card("aubade-the-grim", play=capture(3), reap=_return_to_supply(1))
card("baron-mengevin", after_you_discard(SANCTUM, capture(1)))
card("barrister-joya", cannot_reap(ENEMY_CREATURES))
card("bordan-the-redeemed", ELUSIVE, action=capture(2))
card("brobnar-ambassador", ELUSIVE, fight_reap=this_turn(may_play_or_use_one(BROBNAR)))
card("bulwark", gets(NEIGHBORS, armor=2))
card("challe-the-safeguard", DEPLOY, TAUNT)
card("champion-anaphiel", TAUNT)
card("champion-tabris", fight=capture(1))
card("commander-remiel", reap=use(one(FRIENDLY_CREATURES - SANCTUM)))
card("dis-ambassador", ELUSIVE, fight_reap=this_turn(may_play_or_use_one(DIS)))
card("duma-the-martyr", destroyed=fully_heal(OTHER & FRIENDLY_CREATURES) >> draw(2))
card("francus", destroys_foe=capture(1))
card("gatekeeper", play=when(THEIR_AEMBER >= 7, capture(THEIR_AEMBER - 5)))
card("grey-monk", gets(FRIENDLY_CREATURES, armor=1), reap=heal(2, one(CREATURES)))
card("hayyel-the-merchant", after_playing(ARTIFACTS, gain(1)))
card("horseman-of-death", play=return_to_hand(DISCARD & CREATURES & trait("horseman")))
card("horseman-of-famine", play_fight_reap=destroy(one(least_powerful(CREATURES))))
card("horseman-of-pestilence", play_fight_reap=deal(1, CREATURES - trait("horseman")))
card(
    "horseman-of-war",
    play=this_turn(
        may_fight(FRIENDLY_CREATURES), cannot_reap(FRIENDLY_CREATURES), constant("cannot_act", FRIENDLY_CREATURES)
    ),
)
card("jehu-the-bureaucrat", after_you_choose("sanctum", gain(2)))
card("lady-maxena", play=stun(one(CREATURES)), action=return_to_hand(SELF))
card("lion-bautrem", DEPLOY, gets(NEIGHBORS, power=2))
card("logos-ambassador", ELUSIVE, fight_reap=this_turn(may_play_or_use_one(LOGOS)))
card("lord-golgotha", before_fight=deal(3, neighbors_of(FOE)))
card("mars-ambassador", ELUSIVE, fight_reap=this_turn(may_play_or_use_one(MARS)))
card("maruck-the-marked", armor_prevents=capture(THAT_MANY))
card("mother-northelle", ELUSIVE, reap=take_aember(1, one(FRIENDLY_CREATURES & HOLDING_AEMBER)))
card("numquid-the-fair", play=repeat_while(destroy(one(ENEMY_CREATURES)), CREATURES_BEHIND > 0))
card("opal-knight", play=destroy(CREATURES & having((POWER % 2).equals(0))))
card("prince-derric-unifier", play=when(houses_among(FRIENDLY_CREATURES) >= 3, gain(3)))
# An undamaged creature can be picked, but is not healed (damage.heal), so it gets no shield.
card("protectrix", reap=may(fully_heal(one(CREATURES)) >> when(THAT_MANY >= 1, this_turn(invulnerable(IT)))))
card("raiding-knight", play=capture(1))
card("rothais-the-fierce", TAUNT, hazardous(4))
card("sanctum-guardian", TAUNT, fight_reap=swap(SELF, one(OTHER & FRIENDLY_CREATURES)))
card("sequis", reap=capture(1))
card("sergeant-zakiel", play=may(ready_and_fight(one(NEIGHBORS))))
card("shadows-ambassador", ELUSIVE, fight_reap=this_turn(may_play_or_use_one(SHADOWS)))


@verb
def _capture_what_was_reaped(context: Context) -> None:
    """Only the Æmber that the reap itself gave, so a second copy finds nothing (ruling.sir-marrows)."""
    state, pool = context.state, context.state.sides[context.player]
    before = pool.aember
    aember.capture(context.run, context.card, state.reaped_aember, context.player)
    state.reaped_aember -= before - pool.aember


card("sir-marrows", after_reaping(ENEMY_CREATURES, _capture_what_was_reaped()))
card("staunch-knight", gets(SELF & ON_FLANK, power=2))
card("the-grey-rider", DEPLOY, play_fight_reap=may(ready_and_fight(one(NEIGHBORS))))
card("the-vaultkeeper", constant("cannot_be_robbed", players=YOU))
card("untamed-ambassador", ELUSIVE, fight_reap=this_turn(may_play_or_use_one(UNTAMED)))
card("veemos-lightbringer", play=destroy(CREATURES & with_keyword(ELUSIVE)))
