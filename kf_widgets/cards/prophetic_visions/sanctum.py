from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "benevolent-charity",
    enhance("capture", "capture", "capture"),
    play=return_to_supply(AEMBER_ON, FRIENDLY_CREATURES),
    fate=capture(1, ENEMY_CREATURES & HOLDING_AEMBER),
)
card("brigadier-ols", enhance("sanctum"), gets(SELF, armor=2 * count(NEIGHBORS & SANCTUM)))
card("broken-intent", play=either(as_player(EACH_PLAYER, discard(ARCHIVES)), purge(one(EITHER_DISCARD & ACTIONS))))
card("chanel-the-wise", gets(OTHER & FRIENDLY_CREATURES, power=3), scrap=add_power_counters(5, one(FRIENDLY_CREATURES)))
card("collective-calm", gets(CREATURES, reap=gain(1)), after_fighting(FRIENDLY_CREATURES, DESTROY_SELF))
card("dame-margaret", DEPLOY, TAUNT, gets(SELF, armor=2 * THEIR_KEYS))
card(
    "dissonant-chord",
    play=deal(3, one(CREATURES)) >> when(IT_IS_DESTROYED, stun(neighbors_of(IT))),
    fate=stun(FRIENDLY_CREATURES & HOLDING_AEMBER),
)
card("divine-seal", play=put_on_bottom(one(CREATURES)), fate=purge(bottom_of_deck()))
card("emerald-duelist", TAUNT, fight=capture(1, NEIGHBORS))
card("garnet-squire", enhance("damage", "damage"), at_end_of_your_turn(heal(1, SELF) >> when(THAT_MANY >= 1, gain(1))))
card(
    "greedy-reprisal",
    play=repeat(THEIR_AEMBER, destroy(one(CREATURES))),
    fate=deal(2, spread(sum_of(ARMOR, ENEMY_CREATURES), FRIENDLY_CREATURES)),
)
card("grey-warden", DEPLOY, fight_reap=ready(one(NEIGHBORS & SANCTUM)))

# A creature that the damage destroys counts as it last was, with its Æmber.
_HIT_AN_ENEMY = choose(ENEMY_CREATURES, remember(sum_of(AEMBER_ON, IT)) >> deal(2, IT), to="deal")
card("jayne-the-bard", reap=repeat_once(_HIT_AN_ENEMY, X >= 1), scrap=exalt(several(2, FRIENDLY_CREATURES)))
card(
    "lightbearer-kelvin",
    fight=choose_player(discard(bottom_of_deck(1, THAT_PLAYER)) >> put_into_play(THOSE & CREATURES)),
)
card(
    "luminous-boom",
    enhance("sanctum"),
    play=may(discard(one(HAND & SANCTUM))) >> if_you_do(capture(THEIR_AEMBER, one(FRIENDLY_CREATURES))),
)
card("oracle-zan", reap=return_to_supply(AEMBER_ON, one(FRIENDLY_CREATURES)) >> heal(2, spread(THAT_MANY, CREATURES)))
card("relegated-relics", play=shuffle_in(ARTIFACTS), fate=purge(ARTIFACTS))
card("sir-jaune", play=capture(third(THEIR_AEMBER)), fate=lose(third(YOUR_AEMBER)))
card(
    "tealnar",
    gets(FRIENDLY_CREATURES, fight=heal(3, NEIGHBORS)),
    fate=fully_heal(CREATURES) >> gain(count(THOSE), OPPONENT),
)
card(
    "trade-blows",
    play=repeat_while(
        deal(1, one(ENEMY_CREATURES)) >> when(exists(IT) & ~IT_IS_DESTROYED, may(deal(1, one(FRIENDLY_CREATURES)))),
        YOU_DID,
    ),
)
card(
    "trenks-creed",
    play=either(
        capture(THEIR_AEMBER, one(most_powerful(CREATURES)), off=OPPONENT),
        return_to_supply(AEMBER_ON, one(most_powerful(CREATURES))),
    ),
)
