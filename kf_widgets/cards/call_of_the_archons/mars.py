from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

# Actions

card("ammonia-clouds", play=deal(3, CREATURES))
card("battle-fleet", play=reveal(any_number(HAND & MARS)) >> draw(THAT_MANY))
card("deep-probe", play=choose_house(reveal(THEIR_HAND) >> discard(IT & CREATURES & OF_THAT_HOUSE)))
card("emp-blast", play=stun(CREATURES & (MARS | trait("robot"))) >> destroy(ARTIFACTS))
card("hypnotic-command", play=capture(1, spread(count(FRIENDLY_CREATURES & MARS), ENEMY_CREATURES), own_side=True))
card("irradiated-aember", play=when(THEIR_AEMBER >= 6, deal(3, ENEMY_CREATURES)))
card("key-abduction", play=return_to_hand(CREATURES & MARS) >> forge(9 - count(HAND), optional=True))
card("martian-hounds", play=add_power_counters(2 * count(CREATURES & DAMAGED), one(CREATURES)))
card("martians-make-bad-allies", play=reveal(HAND) >> purge((IT & CREATURES) - MARS) >> gain(THAT_MANY))
card("mass-abduction", play=abduct(up_to(3, ENEMY_CREATURES & DAMAGED)))
card("mating-season", play=shuffle_in(CREATURES & MARS) >> as_player(EACH_PLAYER, gain(count(THOSE & OWNED))))
card("mothership-support", play=deal(2, spread(count(FRIENDLY_CREATURES & MARS & READY), CREATURES)))
card("orbital-bombardment", play=reveal(any_number(HAND & MARS)) >> deal(2, spread(THAT_MANY, CREATURES)))
card("phosphorus-stars", play=stun(CREATURES - MARS) >> gain_chains(2))
card("psychic-network", play=steal(count(FRIENDLY_CREATURES & MARS & READY)))
card("sample-collection", play=abduct(several(THEIR_KEYS, ENEMY_CREATURES)))
card("shatter-storm", play=lose(YOUR_AEMBER) >> lose(3 * THAT_MANY, OPPONENT))
card("soft-landing", play=this_turn(once(enter_ready(CREATURES | ARTIFACTS))))
card("squawker", play=either(ready(one(CREATURES & MARS)), stun(one(CREATURES - MARS))))
card("total-recall", play=gain(count(FRIENDLY_CREATURES & READY)) >> return_to_hand(FRIENDLY_CREATURES))

# Artifacts

card("combat-pheromones", omni=DESTROY_SELF >> this_turn(once(may_use(OTHER & MARS)), once(may_use(OTHER & MARS))))
card("commpod", action=reveal(any_number(HAND & MARS)) >> ready(up_to(THAT_MANY, CREATURES & MARS)))
card("crystal-hive", action=this_turn(after_reaping(CREATURES, gain(1))))
card("custom-virus", omni=DESTROY_SELF >> may(purge(one(HAND & CREATURES)) >> destroy(CREATURES & SHARING_A_TRAIT)))
card("feeding-pit", action=discard(one(HAND & CREATURES)) >> if_you_do(gain(1)))
card("incubation-chamber", omni=may(reveal(one(HAND & MARS & CREATURES)) >> archive(IT)))
card("invasion-portal", action=discard_until(CREATURES & MARS) >> return_to_hand(IT))
card("mothergun", action=reveal(any_number(HAND & MARS)) >> deal(THAT_MANY, one(CREATURES)))
card("sniffer", action=this_turn(loses(CREATURES, ELUSIVE)))

_OF_ANOTHER_NAME = such_that(
    "another_name", lambda context, card: all(card.printed.name != it.printed.name for it in context.it)
)
card(
    "swap-widget",
    action=return_to_hand(one(FRIENDLY_CREATURES & MARS & READY))
    >> if_you_do(put_into_play(one(HAND & CREATURES & MARS & _OF_ANOTHER_NAME)) >> ready(IT)),
)


# Creatures

card("blypyp", reap=this_turn(once(enter_ready(CREATURES & MARS))))
card(
    "chuff-ape",
    TAUNT,
    ENTERS_STUNNED,
    fight_reap=may(destroy(one(OTHER & FRIENDLY_CREATURES)) >> if_you_do(fully_heal(SELF))),
)
card("ether-spider", deals_in_fights(0), instead_of("gaining_aember", intercept(SELF), players=OPPONENT))
card("grabber-jammer", keys_cost(1, OPPONENT), fight_reap=capture(1))
card("grommid", cannot_play(YOU, CREATURES), destroys_foe=lose(1, OPPONENT))
card("john-smyth", ELUSIVE, fight_reap=ready(one((CREATURES & MARS) - trait("agent"))))
card("mindwarper", ELUSIVE, action=capture(1, one(ENEMY_CREATURES), own_side=True))
card("phylyx-the-disintegrator", ELUSIVE, action=lose(count(OTHER & FRIENDLY_CREATURES & MARS), OPPONENT))
card("qyxxlyx-plague-master", fight_reap=deal(3, CREATURES & trait("human"), ignore_armor=True))
card("tunk", after_playing(OTHER & CREATURES & MARS, fully_heal(SELF)))
card("ulyq-megamouth", fight_reap=use(one(FRIENDLY_CREATURES - MARS)))
card("uxlyx-the-zookeeper", ELUSIVE, reap=abduct(one(ENEMY_CREATURES)))
card("vezyma-thinkdrone", reap=may(archive(one(FRIENDLY))))
card("yxili-marauder", gets(SELF, power=AEMBER_ON), play=capture(count(FRIENDLY_CREATURES & MARS & READY)))
card("yxilo-bolter", fight_reap=deal(2, one(CREATURES)) >> when(IT_IS_DESTROYED, purge(IT)))
card("yxilx-dominator", TAUNT, ENTERS_STUNNED)
card("zorg", ENTERS_STUNNED, before_fight=stun(FOE | neighbors_of(FOE)))
card("zyzzix-the-many", fight_reap=may(reveal(one(HAND & CREATURES)) >> archive(IT) >> add_power_counters(3, SELF)))

# Upgrades

card("biomatrix-backup", gets(HOST, destroyed=archive(SELF)))
card(
    "brain-stem-antenna",
    gets(HOST, after_playing(CREATURES & MARS, ready(SELF) >> this_turn(belongs_to(SELF, "mars")))),
)
card("jammer-pack", gets(HOST, keys_cost(2, OPPONENT)))
card("red-planet-ray-gun", gets(HOST, reap=deal(count(CREATURES & MARS), one(CREATURES))))
