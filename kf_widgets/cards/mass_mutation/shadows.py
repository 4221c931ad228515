from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("bo-nithing", play=steal(THEIR_KEYS))
card("borrow", play=take_control(one(ENEMY & ARTIFACTS)) >> while_it_is(FRIENDLY, belongs_to(IT, "shadows")))
card("boss-zarek", enhance("capture", "capture", "capture"), gets(FRIENDLY_CREATURES & HOLDING_AEMBER, ELUSIVE))
card("daemo-thief", ELUSIVE, destroyed=steal(1))
card("dark-wave", play=deal(2, CREATURES - trait("mutant")))
card("dino-thief", ELUSIVE, play=may(exalt(SELF)) >> if_you_do(deal(3, one(CREATURES))))
card("doom-sigil", gets(CREATURES, POISON), destroyed_if(~exists(CREATURES)))
card("francis-the-economist", SKIRMISH, fight=gain(1, EACH_PLAYER))
card("johnny-longfingers", gets(FRIENDLY_CREATURES & trait("mutant"), destroyed=steal(1)))
card("liam-say", ELUSIVE, at_start_of_your_turn(may(deal(1, one(CREATURES)))))
card("look-over-there", play=choose(CREATURES, deal(2, IT) >> when(~IT_IS_DESTROYED, steal(1)), to="deal"))
card("lucky-dice", omni=DESTROY_SELF >> on_their_next_turn(invulnerable(FRIENDLY_CREATURES)))
card("lyco-thief", ELUSIVE, SKIRMISH)
card(
    "mastermindy",
    ELUSIVE,
    at_end_of_your_turn(put_counter("scheme", SELF)),
    action=remove_counters("scheme", SELF) >> steal(THAT_MANY),
)
card("miasma-bomb", enhance("damage"), action=DESTROY_SELF >> on_their_next_turn(skips("forge", OPPONENT)))
card("mole", gets(HOST, spendable(SELF, by=OPPONENT)))
card("mutant-cutpurse", enhance("damage", "damage", "damage"))
card("opportunist", gets(HOST, ELUSIVE), play=capture(1, HOST))
card("pincerator", at_end_of_each_turn(deal(1, CREATURES & ON_FLANK)))
card("rad-penny", play=steal(1), destroyed=shuffle_in(SELF))
card("ransack", play=repeat_while(steal(1) >> discard(TOP_CARD), exists(THOSE & SHADOWS)))
card("reckless-rizzo", ELUSIVE, action=steal(2) >> until_your_next_turn(loses(SELF, ELUSIVE)))
card("sacro-thief", ELUSIVE)
card("safe-house", action=archive(one(FRIENDLY_CREATURES)))
card(
    "shadowsaurus",
    action=take_aember(AEMBER_ON, one(ENEMY_CREATURES), to=OPPONENT)
    >> if_you_do(take_control(IT) >> while_it_is(FRIENDLY, belongs_to(IT, "shadows"))),
)
card("shoulder-id", TAUNT, cannot_fight(SELF), instead_of("dealing_damage", steal(1), SELF))
card("splinter", enhance(*["damage"] * 6))
card("subtle-otto", play=discard(at_random(THEIR_HAND)))
card("techno-thief", ELUSIVE, reap=discard(one(HAND)) >> if_you_do(draw(1)))
card("tempting-offer", enhance("capture"), play=return_to_hand(one(ENEMY_CREATURES)) >> if_you_do(gain(1, OPPONENT)))
card("the-shadowsmith", gets(CREATURES & trait("mutant"), ELUSIVE))
card("vandalize", play=look_at(top_of_deck(3, OPPONENT)) >> discard(one(LOOKED_AT)) >> put_on_deck(LOOKED_AT))
card(
    "xeno-thief",
    ELUSIVE,
    fight=look_at(top_of_deck(3)) >> return_to_hand(one(LOOKED_AT)) >> put_on_bottom(one(LOOKED_AT)),
)
