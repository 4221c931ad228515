from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "bandit-culver",
    ELUSIVE,
    enhance("shadows"),
    as_long_as(times("discarded", house="shadows").equals(1), after_you_discard(SHADOWS, steal(1))),
)
card(
    "bondsman-belvan",
    fight_reap=look_at(top_of_deck(1, OPPONENT)) >> may(discard(IT)),
    fate=take_control(one(FRIENDLY & ARTIFACTS), OPPONENT),
)
card(
    "brutal-consequences",
    play=deal(3, one(CREATURES)) >> when(IT_IS_DESTROYED, purge(IT)),
    fate=purge(one(FRIENDLY_CREATURES & EXHAUSTED)),
)
card(
    "burnished-nickles",
    ELUSIVE,
    enhance("damage", "damage", "damage"),
    destroyed=return_to_hand(one(OTHER & CREATURES)),
)
card("cap-reigns", ELUSIVE, gets(ENEMY_CREATURES, reap=pay(1)))
card("chummy", before_fight=when(exists(FOE & least_powerful(ENEMY_CREATURES)), steal(1)), fate=pay(2))
card("cover-fire", play=lose(half(THEIR_AEMBER), OPPONENT) >> steal(1))
card("covetous-idol", as_long_as(THEY_HAVE_MORE, refills(1, YOU)))
card("cursed-loot", TREACHERY, after_playing(ANY_CARD, discard(at_random(HAND)) >> when(~exists(HAND), DESTROY_SELF)))
card("disabled-security", play=discard(top_of_deck(3, OPPONENT)) >> play(one(THOSE)))
card("evasive-maneuvers", play=this_turn(invulnerable(FRIENDLY_CREATURES)), fate=deal(2, FRIENDLY_CREATURES))
card("fallguy", TAUNT, destroyed=steal(1))
card("feldars-plan", play=on_their_next_turn(after_playing(ANY_CARD, steal(1), by=OPPONENT)))
card("gone-pear-shaped", play=discard(pile("archives", EACH_PLAYER)), fate=this_turn(cannot_reap(CREATURES)))
card("hoodwink", play=reveal(HAND) >> steal(count(IT - SHADOWS)) >> purge(SELF))
card("mickey-the-carver", hazardous(2), as_long_as(~active_house_is("shadows"), after_choosing(None, steal(1))))
card("ox-sarbane", gets(ENEMY_CREATURES, fight_reap=exhaust(FRIENDLY_CREATURES & sharing("house", SELF))))
card("porter-cilla", reap=put_on_deck(at_random(THEIR_HAND)))
card("predatory-lending", play=exalt(one(ENEMY_CREATURES)) >> enrage(IT), fate=pay(count(ENEMY_CREATURES & SHADOWS)))
card(
    "sleight",
    destroyed=shuffle_in(CREATURES),
    fate=repeat(count(ENEMY_CREATURES & SHADOWS), shuffle_in(one(FRIENDLY_CREATURES))),
)
card("thunk", play=deal(2, one(ENEMY_CREATURES)) >> exhaust(IT), fate=destroy(CREATURES & EXHAUSTED))
