from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

# Actions

card("anger", play=ready_and_fight(one(FRIENDLY_CREATURES)))
card("barehanded", play=put_on_deck(ARTIFACTS))
card("blood-money", play=place_aember(2, one(ENEMY_CREATURES)))
card("brothers-in-battle", play=choose_house(this_turn(may_fight(FRIENDLY_CREATURES & OF_THAT_HOUSE))))
card("burn-the-stockpile", play=when(THEIR_AEMBER >= 7, lose(4, OPPONENT)))
card(
    "champions-challenge",
    play=choose(most_powerful(ENEMY_CREATURES), then=destroy(ENEMY_CREATURES - IT), to="spare")
    >> choose(most_powerful(FRIENDLY_CREATURES), then=destroy(FRIENDLY_CREATURES - IT), to="spare")
    >> ready_and_fight(one(FRIENDLY_CREATURES)),
)
card("cowards-end", play=destroy(CREATURES - DAMAGED) >> gain_chains(3))
card("follow-the-leader", play=this_turn(may_fight(FRIENDLY_CREATURES)))
card("lava-ball", play=deal(4, one(CREATURES), splash=2))
card("loot-the-bodies", play=this_turn(after_destruction(ENEMY_CREATURES, gain(1))))
card("punch", play=deal(3, one(CREATURES)))
card("relentless-assault", play=one_at_a_time(FRIENDLY_CREATURES, ready_and_fight(IT), up_to=3))
card("smith", play=when(CREATURES_AHEAD > 0, gain(2)))
card("sound-the-horns", play=discard_until(CREATURES & BROBNAR) >> return_to_hand(IT))
card("take-that-smartypants", play=when(count(IN_PLAY & ENEMY & LOGOS) >= 3, steal(2)))
card("tremor", play=stun(one(CREATURES) | neighbors_of(IT)))
card("unguarded-camp", play=capture(1, several(CREATURES_AHEAD, FRIENDLY_CREATURES)))
card("warsong", play=this_turn(after_fighting(FRIENDLY_CREATURES, gain(1))))

# Artifacts

card("autocannon", after_entering(CREATURES, deal(1, IT)))
card("banner-of-battle", gets(FRIENDLY_CREATURES, power=1))
card("cannon", action=deal(2, one(CREATURES)))
card("gauntlet-of-command", action=ready_and_fight(one(FRIENDLY_CREATURES)))
card("iron-obelisk", keys_cost(count(FRIENDLY_CREATURES & BROBNAR & DAMAGED), OPPONENT))
card("mighty-javelin", omni=DESTROY_SELF >> deal(4, one(CREATURES)))
card("pile-of-skulls", as_long_as(YOUR_TURN, after_destruction(ENEMY_CREATURES, capture(1, one(FRIENDLY_CREATURES)))))
card("screechbomb", omni=DESTROY_SELF >> lose(2, OPPONENT))
card("the-warchest", action=gain(times("destroyed_in_fight", OPPONENT, type="creature")))

# Creatures

card("bilgum-avalanche", after_forging(YOU, deal(2, ENEMY_CREATURES)))
card("bumpsy", play=lose(1, OPPONENT))
card("earthshaker", play=destroy(CREATURES & having(POWER <= 3)))
card("firespitter", before_fight=deal(1, ENEMY_CREATURES))
card("ganger-chieftain", play=may(ready_and_fight(one(NEIGHBORS))))
card("grenade-snib", destroyed=lose(2, OPPONENT))
card("headhunter", fight=gain(1))
card("hebe-the-huge", play=deal(2, (OTHER & CREATURES) - DAMAGED))
card("kelifi-dragon", playable_only_if(YOUR_AEMBER >= 7), fight_reap=gain(1) >> deal(5, one(CREATURES)))
card("king-of-the-crag", gets(ENEMY_CREATURES & BROBNAR, power=-2))
card("krump", destroys_foe=lose(1, OPPONENT))
card("lomir-flamefist", play=when(THEIR_AEMBER >= 7, lose(2, OPPONENT)))
card("looter-goblin", ELUSIVE, reap=this_turn(after_destruction(ENEMY_CREATURES, gain(1))))
card("mugwump", destroys_foe=fully_heal(SELF) >> add_power_counters(1, SELF))
card("pingle-who-annoys", ELUSIVE, after_entering(ENEMY_CREATURES, deal(1, IT)))
card("rock-hurling-giant", as_long_as(YOUR_TURN, after_you_discard(BROBNAR, may(deal(4, one(CREATURES))))))
card("rogue-ogre", at_end_of_your_turn(when(times("played").equals(1), heal(2, SELF) >> capture(1))))
card("smaaash", play=stun(one(CREATURES)))
card(
    "tireless-crocag",
    VERSATILE,
    cannot_reap(SELF),
    as_long_as(~exists(ENEMY_CREATURES), constant("destroyed_at_once", SELF)),
)
card("troll", reap=heal(3, SELF))
card("valdr", as_long_as(exists(UNDER_ATTACK & ON_FLANK), constant("fight_damage", SELF & ATTACKING, value=2)))
card("wardrummer", play=return_to_hand(OTHER & FRIENDLY_CREATURES & BROBNAR))

# Upgrades

card("blood-of-titans", gets(HOST, power=5))
card("phoenix-heart", gets(HOST, destroyed=return_to_hand(SELF) >> deal(3, CREATURES)))
card("yo-mama-mastery", gets(HOST, TAUNT), play=fully_heal(HOST))
