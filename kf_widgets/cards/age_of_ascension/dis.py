from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

# Actions

card("banish", play=archive(one(ENEMY_CREATURES)))
card("binding-irons", play=gain_chains(3, OPPONENT))
card("cull-the-weak", play=destroy(one(least_powerful(ENEMY_CREATURES))))
card("exhume", play=may(play(one(DISCARD & CREATURES))))
card("misery-exploit", play=gain(count(ENEMY_CREATURES & DAMAGED)))
card("not-finished-with-you", play=shuffle_in(any_number(DISCARD & CREATURES)))
card("ortannus-binding", play=deal(2, one(FRIENDLY_CREATURES)))
card("pain-reaction", play=deal(2, one(ENEMY_CREATURES)) >> when(IT_IS_DESTROYED, deal(2, neighbors_of(IT))))
card("shadow-of-dis", play=until_your_next_turn(constant("blank", ENEMY_CREATURES)))
card("unlocked-gateway", OMEGA, play=destroy(CREATURES))

# Artifacts

card("orb-of-invidius", after_reaping(CREATURES, stun(IT)))
card("shard-of-pain", action=deal(1, spread(SHARDS, ENEMY_CREATURES)))

_DOOMED = with_counter("doom")
card("wretched-doll", action=when(exists(_DOOMED), destroy(CREATURES & _DOOMED), put_counter("doom", one(CREATURES))))


# Creatures

card("aember-imp", ELUSIVE, after_reaping(CREATURES, stun(IT)))
card("ancient-yurk", play=discard(several(3, HAND)))
card("angwish", keys_cost(sum_of(DAMAGE_ON, SELF), OPPONENT))
card("bloodshard-imp", after_reaping(CREATURES, destroy(IT)))
card("bronze-key-imp", ELUSIVE, cannot_forge(players_who(YOUR_KEYS.equals(0))))
card("gold-key-imp", ELUSIVE, cannot_forge(players_who(YOUR_KEYS.equals(2))))
card("gub", gets(SELF - ON_FLANK, TAUNT, power=5))
card("neffru", after_destruction(CREATURES, gain(1, ITS_OWNER)))
card("old-yurk", play=discard(several(2, HAND)))
card("onyx-knight", play=destroy(CREATURES & having((POWER % 2).equals(1))))
card(
    "ortannu-the-chained",
    reap=return_to_hand(DISCARD & named("ortannus-binding")) >> deal(2, spread(THAT_MANY, CREATURES), splash=2),
)
card("silver-key-imp", ELUSIVE, cannot_forge(players_who(YOUR_KEYS.equals(1))))
card("skullion", play=destroy(one(FRIENDLY_CREATURES)))
card("spyyyder", SKIRMISH, as_long_as(exists(UNDER_ATTACK & ON_FLANK), gets(SELF & ATTACKING, POISON)))
card("streke", ELUSIVE, as_long_as(~exists(SELF & ON_FLANK), refills(-1, OPPONENT)))
card("tezmal", ELUSIVE, reap=choose_house(on_their_next_turn(cannot_choose_it(OPPONENT))))
card("yurk", play=discard(one(HAND)))

# Upgrades

card("soulkeeper", gets(HOST, destroyed=destroy(one(most_powerful(ENEMY_CREATURES)))))
