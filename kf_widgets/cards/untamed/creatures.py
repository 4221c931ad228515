from kf_widgets.cards.library import card
from kf_widgets.engine import stats
from kf_widgets.engine.vocabulary import *

card("aemberspine-mongrel", hazardous(3), after_reaping(ENEMY_CREATURES, gain(1)))
card("ancient-bear", assault(2))
card("bigtwig", cannot_attack(SELF, ~STUNNED), reap=stun(one(CREATURES)) >> exhaust(IT))
card("briar-grubbling", hazardous(5))
card("bumblebird", ALPHA, play=add_power_counters(2, OTHER & FRIENDLY_CREATURES & UNTAMED))
card("chota-hazri", play=lose(1) >> if_you_do(forge(optional=True)))
card("dew-faerie", ELUSIVE, reap=gain(1))
card("dharna", play=gain(count(FRIENDLY_CREATURES & DAMAGED)), reap=heal(2, one(FRIENDLY_CREATURES)))
# Text that changes how creatures enter play covers its own card too.
card("duskwitch", OMEGA, ELUSIVE, ENTERS_READY, enter_ready(CREATURES))
card("dust-pixie")
card("fanghouse", assault(3), hazardous(3))
card("flaxia", play=when(CREATURES_AHEAD > 0, gain(2)))
card("fuzzy-gruen", play=gain(1, OPPONENT))
card("giant-sloth", as_long_as(times("discarded", house="untamed").equals(0), cannot_use(SELF)), action=gain(3))
card("glimmer", ALPHA, play=return_to_hand(one(DISCARD)))
card("grovekeeper", at_end_of_your_turn(add_power_counters(1, NEIGHBORS)))
card("halacor", gets(FRIENDLY_CREATURES & ON_FLANK, SKIRMISH))
card("hunting-witch", after_playing(OTHER & CREATURES, gain(1)))
card("inka-the-spider", POISON, play_reap=stun(one(CREATURES)))
card("kindrith-longshot", ELUSIVE, SKIRMISH, reap=deal(2, one(CREATURES)))
card("knoxx", gets(SELF, power=3 * count(NEIGHBORS)))
card("lupo-the-scarred", SKIRMISH, play=deal(2, one(ENEMY_CREATURES)))
card("marmo-swarm", gets(SELF, power=YOUR_AEMBER))
card("mighty-tiger", play=deal(4, one(ENEMY_CREATURES)))
card("murmook", keys_cost(1, OPPONENT))
card("mushroom-man", gets(SELF, power=3 * (stats.KEYS_TO_WIN - YOUR_KEYS)))
card("niffle-ape", constant("ignores_keywords", SELF, value=("taunt", "elusive")))
card(
    "niffle-queen",
    gets(OTHER & FRIENDLY_CREATURES & trait("beast"), power=1),
    gets(OTHER & FRIENDLY_CREATURES & trait("niffle"), power=1),
)
card("panpaca-anga", gets(to_its("right"), power=2))
card("panpaca-jaga", SKIRMISH, gets(to_its("left"), SKIRMISH))
card("piranha-monkeys", play_reap=deal(2, OTHER & CREATURES))
card("pos-pixies", ELUSIVE, constant("robbed_from_supply", players=YOU))
card("roxador", SKIRMISH, deals_in_fights(2), fight=stun(FOE))

_ITS_BONUS = amount("bonus", lambda context: sum(each.printed.aember for each in context.it))

card("rustgnawer", fight=destroy(one(ARTIFACTS)) >> gain(_ITS_BONUS))
card("snufflegator", SKIRMISH)
card("tantadlin", deals_in_fights(2), fight=discard(at_random(THEIR_ARCHIVES)))
card("teliga", after_playing(CREATURES, gain(1), by=OPPONENT))
card("witch-of-the-eye", reap=return_to_hand(one(DISCARD)))
card("witch-of-the-wilds", as_long_as(~active_house_is("untamed"), may_play_one(UNTAMED)))
