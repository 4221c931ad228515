from kf_widgets.cards.library import card
from kf_widgets.engine.cards import Card
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

# Actions

card("begone", play=either(destroy(CREATURES & DIS), gain(1)))
card("blinding-light", play=choose_house(stun(CREATURES & OF_THAT_HOUSE)))
card("charge", play=this_turn(gets(CREATURES, play=deal(2, one(ENEMY_CREATURES)))))
card("cleansing-wave", play=heal(1, CREATURES) >> gain(count(THOSE)))
card("clear-mind", play=unstun(FRIENDLY_CREATURES & STUNNED))

card("doorstep-to-heaven", play=as_player(players_who(YOUR_AEMBER >= 6), lose(YOUR_AEMBER - 5)))
card("glorious-few", play=gain(CREATURES_BEHIND))
card("honorable-claim", play=capture(1, FRIENDLY_CREATURES & trait("knight")))
card("inspiration", play=choose(FRIENDLY_CREATURES, then=ready(IT) >> use(IT), to="ready_and_use"))
card("mighty-lance", play=deal(3, one(CREATURES) | one(neighbors_of(IT))))
card("oath-of-poverty", play=destroy(FRIENDLY & ARTIFACTS) >> gain(2 * THAT_MANY))


@verb
def _fight_different_enemies(context: Context, rounds: int) -> None:
    attacked: list[Card] = []
    for fighter in list(context.it) * rounds:
        if fighter in context.state.in_play:
            make_ready(context, fighter)
            make_fight(context, fighter, attacked)
            attacked += context.other


card("one-stood-against-many", play=choose(FRIENDLY_CREATURES, then=_fight_different_enemies(3)))

card("radiant-truth", play=stun(ENEMY_CREATURES - ON_FLANK))
card("shield-of-justice", play=this_turn(invulnerable(FRIENDLY_CREATURES)))
card("take-hostages", play=this_turn(after_fighting(FRIENDLY_CREATURES, capture(1, IT))))
card("terms-of-redress", play=capture(2, one(FRIENDLY_CREATURES)))
card("the-harder-they-come", play=purge(one(CREATURES & having(POWER >= 5))))
card("the-spirits-way", play=destroy(CREATURES & having(POWER >= 3)))
card("virtuous-works")

# Artifacts

card(
    "epic-quest",
    play=archive(FRIENDLY_CREATURES & trait("knight")),
    omni=when(times("played", house="sanctum") >= 7, DESTROY_SELF >> forge_for_free()),
)
card("gorm-of-omm", omni=DESTROY_SELF >> destroy(one(ARTIFACTS)))
card("hallowed-blaster", action=heal(3, one(CREATURES)))
card("potion-of-invulnerability", omni=DESTROY_SELF >> this_turn(invulnerable(FRIENDLY_CREATURES)))
card("round-table", gets(FRIENDLY_CREATURES & trait("knight"), TAUNT, power=1))
card("sigil-of-brotherhood", omni=DESTROY_SELF >> this_turn(may_use(FRIENDLY_CREATURES & SANCTUM)))
card("whispering-reliquary", action=return_to_hand(one(ARTIFACTS)))

# Creatures

card("bulwark", gets(NEIGHBORS, armor=2))
card("champion-anaphiel", TAUNT)
card("champion-tabris", fight=capture(1))
card("commander-remiel", reap=use(one(FRIENDLY_CREATURES - SANCTUM)))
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
card("lord-golgotha", before_fight=deal(3, neighbors_of(FOE)))
card("numquid-the-fair", play=repeat_while(destroy(one(ENEMY_CREATURES)), CREATURES_BEHIND > 0))
# An undamaged creature can be picked, but is not healed (damage.heal), so it gets no shield.
card("protectrix", reap=may(fully_heal(one(CREATURES)) >> when(THAT_MANY >= 1, this_turn(invulnerable(IT)))))
card("raiding-knight", play=capture(1))
card("sanctum-guardian", TAUNT, fight_reap=swap(SELF, one(OTHER & FRIENDLY_CREATURES)))
card("sequis", reap=capture(1))
card("sergeant-zakiel", play=may(ready_and_fight(one(NEIGHBORS))))
card("staunch-knight", gets(SELF & ON_FLANK, power=2))
card("the-vaultkeeper", prevents("stealing_aember", players=OPPONENT))
card("veemos-lightbringer", play=destroy(CREATURES & with_keyword(ELUSIVE)))

# Upgrades

card(
    "armageddon-cloak",
    gets(HOST, hazardous(2), instead_of("ending_destroyed", fully_heal(SELF) >> destroy(ORIGIN), SELF)),
)
card("mantle-of-the-zealot", gets(HOST, VERSATILE))
card("protect-the-weak", gets(HOST, TAUNT, armor=1))
card("shoulder-armor", gets(HOST & ON_FLANK, power=2, armor=2))
