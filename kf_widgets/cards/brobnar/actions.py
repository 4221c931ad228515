from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "1-2-punch",
    play=choose(ENEMY_CREATURES, then=when(exists(IT & STUNNED), destroy(IT), stun(IT)), to="stun_or_destroy"),
)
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
card("first-blood", ALPHA, play=deal(1, spread(2 * count(FRIENDLY_CREATURES & BROBNAR), CREATURES)))
card("follow-the-leader", play=this_turn(may_fight(FRIENDLY_CREATURES)))
card("into-the-fray", play=this_turn(gets(one(FRIENDLY_CREATURES & BROBNAR), fight=ready(SELF))))
card("lava-ball", play=deal(4, one(CREATURES), splash=2))
card("loot-the-bodies", play=this_turn(after_destruction(ENEMY_CREATURES, gain(1))))
card(
    "might-makes-right",
    play=when(
        sum_of(POWER, FRIENDLY_CREATURES) >= 25,
        holding(
            any_number(FRIENDLY_CREATURES),
            then=when(sum_of(POWER, IT) >= 25, destroy(IT) >> if_you_do(forge_for_free())),
            to="destroy",
        ),
    ),
)
card("pound", play=deal(2, one(CREATURES), splash=1))
card("punch", play=deal(3, one(CREATURES)))
card("relentless-assault", play=one_at_a_time(FRIENDLY_CREATURES, ready_and_fight(IT), up_to=3))
card("smith", play=when(CREATURES_AHEAD > 0, gain(2)))
card("sound-the-horns", play=discard_until(CREATURES & BROBNAR) >> return_to_hand(IT))
card("take-that-smartypants", play=when(count(IN_PLAY & ENEMY & LOGOS) >= 3, steal(2)))
card(
    "the-flex",
    play=choose(FRIENDLY_CREATURES & BROBNAR & READY, then=exhaust(IT) >> gain(sum_of(POWER, IT) // 2), to="exhaust"),
)
card("tremor", play=stun(one(CREATURES) | neighbors_of(IT)))
card("unguarded-camp", play=capture(1, several(CREATURES_AHEAD, FRIENDLY_CREATURES)))
card("warsong", play=this_turn(after_fighting(FRIENDLY_CREATURES, gain(1))))
