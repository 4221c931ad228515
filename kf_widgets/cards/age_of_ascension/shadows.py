from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

# Actions

card("dusk-chronicles", play=when(THEY_HAVE_MORE, draw(1), when(YOU_HAVE_MORE, archive(one(HAND)))))
card("furtive-investors", play=when(THEY_HAVE_MORE, gain(THEIR_KEYS)))
card("heist-night", ALPHA, play=steal(count(FRIENDLY_CREATURES & trait("thief"))))
card("lethal-distraction", play=this_turn(constant("damage_taken", one(CREATURES), value=2)))
card("life-for-a-life", play=destroy(one(FRIENDLY_CREATURES)) >> if_you_do(deal(6, one(CREATURES))))
card("nightforge", play=when(times("forged").equals(0), forge(4, optional=True)))
card("perplexing-sophistry", play=when(YOU_HAVE_MORE, discard(at_random(THEIR_HAND)) >> draw(1)))
card("rigged-lottery", play=as_player(EACH_PLAYER, discard(top_of_deck(5)) >> gain(count(THOSE & SHADOWS))))
card("sack-of-coins", play=deal(1, spread(YOUR_AEMBER, CREATURES)))
card("sucker-punch", ALPHA, play=deal(2, one(ENEMY_CREATURES)) >> when(IT_IS_DESTROYED, archive(SELF)))
card("swindle", ALPHA, OMEGA, play=steal(3))
card("throwing-stars", play=deal(1, up_to(3, CREATURES)) >> gain(DESTROYED_BY_IT))
card("whistling-darts", play=deal(1, ENEMY_CREATURES))

# Artifacts

card("guard-disguise", action=DESTROY_SELF >> when(THEIR_AEMBER <= 3, steal(3)))
card("hideaway-hole", omni=DESTROY_SELF >> until_your_next_turn(gets(FRIENDLY_CREATURES, ELUSIVE)))
card("shard-of-greed", action=gain(SHARDS))

# Creatures

card("brend-the-fanatic", SKIRMISH, play=gain(1, OPPONENT), destroyed=steal(3))
card("gamgee", ELUSIVE, reap=when(THEY_HAVE_MORE, steal(1)))
card("knuckles-bolton", ELUSIVE, SKIRMISH)
card("lamindra", DEPLOY, ELUSIVE, gets(NEIGHBORS, ELUSIVE))
card("little-niff", OMEGA, DEPLOY, ELUSIVE, after_fighting(NEIGHBORS, steal(1)))
card("murkens", play=play(from_one_pile(their_archives=at_random(THEIR_ARCHIVES), their_deck=top_of_deck(1, OPPONENT))))
card("plague-rat", ELUSIVE, play=deal(count(CREATURES & trait("rat")), CREATURES - trait("rat")))
card("redlock", SKIRMISH, at_end_of_your_turn(when(times("played", type="creature").equals(0), gain(1))))
card("ronnie-wristclocks", play=when(THEIR_AEMBER >= 7, steal(2), steal(1)))
card("scowly-caper", SKIRMISH, TREACHERY, VERSATILE, at_end_of_your_turn(destroy(one(NEIGHBORS))))
card("yantzee-gang", action=steal(1))

# Upgrades

card("bonerot-venom", after_using(HOST, deal(2, IT)))
