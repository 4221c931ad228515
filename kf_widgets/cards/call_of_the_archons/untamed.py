from kf_widgets.cards.library import card
from kf_widgets.engine import stats
from kf_widgets.engine.vocabulary import *

# Actions

card("cooperative-hunting", play=deal(1, spread(count(FRIENDLY_CREATURES), CREATURES)))
card("curiosity", play=destroy(CREATURES & trait("scientist")))
card("fertility-chant", play=gain(2, OPPONENT))
card("fogbank", play=on_their_next_turn(cannot_fight(ENEMY_CREATURES)))
card("full-moon", play=this_turn(after_playing(CREATURES, gain(1))))
card("grasping-vines", play=return_to_hand(up_to(3, ARTIFACTS)))
card("key-charge", play=lose(1) >> if_you_do(forge(optional=True)))
card("lifeweb", play=when(times("played", OPPONENT, type="creature", last_turn=True) >= 3, steal(2)))
card("lost-in-the-woods", play=shuffle_in(several(2, FRIENDLY_CREATURES) | several(2, ENEMY_CREATURES)))
card("mimicry", played_as_copy_of(pile("discard", OPPONENT) & ACTIONS, rule="ruling.mimicry"))
card("natures-call", play=return_to_hand(up_to(3, CREATURES)))
card("nocturnal-maneuver", play=exhaust(up_to(3, CREATURES)))
card("perilous-wild", play=destroy(CREATURES & with_keyword(ELUSIVE)))
card("regrowth", play=return_to_hand(one(DISCARD & CREATURES)))
card("save-the-pack", play=destroy(CREATURES & DAMAGED) >> gain_chains(1))
card("scout", play=this_turn(gets(up_to(2, FRIENDLY_CREATURES), SKIRMISH)) >> one_at_a_time(IT, fight_with(IT)))

_DIFFERENT_CREATURES_USED = times("used", type="creature") - times("used_again", type="creature")
card("stampede", play=when(_DIFFERENT_CREATURES_USED >= 3, steal(2)))

card("the-common-cold", play=deal(1, CREATURES) >> when(exists(CREATURES & MARS), may(destroy(CREATURES & MARS))))
card("troop-call", play=return_to_hand((DISCARD | FRIENDLY) & CREATURES & trait("niffle")))
card("vigor", play=heal_up_to(3, one(CREATURES)) >> when(THAT_MANY.equals(3), gain(1)))
card(
    "word-of-returning",
    play=deal(AEMBER_ON, ENEMY_CREATURES) >> take_aember(AEMBER_ON, ENEMY_CREATURES & HOLDING_AEMBER),
)

# Artifacts


_BEARS = named("ancient-bear")
card(
    "bear-flute",
    action=when(
        exists(_BEARS),
        fully_heal(one(_BEARS)),
        search(any_number((DECK | DISCARD) & _BEARS)) >> when(exists(THOSE), shuffle_in(DISCARD), shuffle_deck()),
    ),
)

card("nepenthe-seed", omni=DESTROY_SELF >> return_to_hand(one(DISCARD)))
card("ritual-of-balance", action=when(THEIR_AEMBER >= 6, steal(1)))
card("ritual-of-the-hunt", omni=DESTROY_SELF >> this_turn(may_use(FRIENDLY_CREATURES & UNTAMED)))
card("world-tree", action=put_on_deck(one(DISCARD & CREATURES)))

# Creatures

card("ancient-bear", assault(2))
card("bigtwig", cannot_attack(SELF, ~STUNNED), reap=stun(one(CREATURES)) >> exhaust(IT))
card("briar-grubbling", hazardous(5))
card("chota-hazri", play=lose(1) >> if_you_do(forge(optional=True)))
card("dew-faerie", ELUSIVE, reap=gain(1))
card("dust-pixie")
card("flaxia", play=when(CREATURES_AHEAD > 0, gain(2)))
card("fuzzy-gruen", play=gain(1, OPPONENT))
card("giant-sloth", as_long_as(times("discarded", house="untamed").equals(0), cannot_use(SELF)), action=gain(3))
card("halacor", gets(FRIENDLY_CREATURES & ON_FLANK, SKIRMISH))
card("hunting-witch", after_playing(OTHER & CREATURES, gain(1)))
card("inka-the-spider", POISON, play_reap=stun(one(CREATURES)))
card("kindrith-longshot", ELUSIVE, SKIRMISH, reap=deal(2, one(CREATURES)))
card("lupo-the-scarred", SKIRMISH, play=deal(2, one(ENEMY_CREATURES)))
card("mighty-tiger", play=deal(4, one(ENEMY_CREATURES)))
card("murmook", keys_cost(1, OPPONENT))
card("mushroom-man", gets(SELF, power=3 * (stats.KEYS_TO_WIN - YOUR_KEYS)))
card("niffle-ape", constant("ignores_keywords", SELF, value=("taunt", "elusive")))
card(
    "niffle-queen",
    gets(OTHER & FRIENDLY_CREATURES & trait("beast"), power=1),
    gets(OTHER & FRIENDLY_CREATURES & trait("niffle"), power=1),
)
card("piranha-monkeys", play_reap=deal(2, OTHER & CREATURES))
card("snufflegator", SKIRMISH)
card("teliga", after_playing(CREATURES, gain(1), by=OPPONENT))
card("witch-of-the-eye", reap=return_to_hand(one(DISCARD)))
card("witch-of-the-wilds", as_long_as(~active_house_is("untamed"), may_play_one(UNTAMED)))

# Upgrades

card("way-of-the-bear", gets(HOST, assault(2)))
card("way-of-the-wolf", gets(HOST, SKIRMISH))
