from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

# Only the active player plays cards or takes their archives, so prophecies of those needn't ask whose turn it is.
card("bad-omen", at_end_of_their_turn(when(THEIR_AEMBER.equals(6), fulfill())))
card("go-forth-and-conquer", as_long_as(~YOUR_TURN, after_fighting(ENEMY_CREATURES, fulfill())))
card("look-how-far-youve-come", after_playing(CREATURES, fulfill(), by=OPPONENT))
card("overreach", as_long_as(~YOUR_TURN, after_reaping(ENEMY_CREATURES, fulfill())))
card("the-early-bird", at_end_of_their_turn(when(THEY_HAVE_MORE, fulfill())))
card("the-second-mouse", at_end_of_their_turn(when(YOU_HAVE_MORE, fulfill())))
card("wounds-into-wisdom", as_long_as(~YOUR_TURN, after_damage_to(FRIENDLY_CREATURES, fulfill())))
card(
    "ask-again-later",
    after_choosing(
        None, choose_house(reveal(TOP_CARD) >> when(exists(IT - OF_THAT_HOUSE), fulfill()), of=YOU), OPPONENT
    ),
)
card("expect-the-unexpected", as_long_as(~YOUR_TURN, after("deck_shuffled", fulfill(), by=OPPONENT)))
card("fate-laughs-at-your-plans", after("archives_taken", fulfill(), by=OPPONENT))
card("forge-ahead-with-confidence", as_long_as(~YOUR_TURN, after_forging(OPPONENT, fulfill())))
card(
    "heads-i-win",
    at_end_of_your_turn(may(flip_prophecy())),
    after_playing(CREATURES & LIKE_A_NEIGHBOR, fulfill(), by=OPPONENT),
)
card("it-only-gets-worse", as_long_as(~YOUR_TURN, after_stealing(OPPONENT, fulfill())))
card("outlook-not-so-good", as_long_as(~exists(IN_PLAY & OF_ACTIVE_HOUSE), after_choosing(None, fulfill(), OPPONENT)))
card("signs-point-to-yes", at_end_of_their_turn(when(THEIR_AEMBER >= THEIR_KEY_COST, fulfill())))
card("stars-aligned", at_start_of_their_turn(when(count(FRIENDLY_CREATURES).equals(count(ENEMY_CREATURES)), fulfill())))
card(
    "tails-you-lose",
    at_end_of_your_turn(may(flip_prophecy())),
    after_playing(CREATURES & UNLIKE_A_NEIGHBOR, fulfill(), by=OPPONENT),
)
card("the-cards-will-tell", as_long_as(~YOUR_TURN, after("extra_card_drawn", fulfill(), by=OPPONENT)))
card(
    "the-end-is-nigh",
    as_long_as(
        ~YOUR_TURN & (times("destroyed", EACH_PLAYER, type="creature") >= 3), after_destruction(CREATURES, fulfill())
    ),
)
card(
    "treat-each-action-as-your-last",
    as_long_as(times("played", OPPONENT, type="action").equals(2), after_playing(ACTIONS, fulfill(), by=OPPONENT)),
)
card(
    "trust-your-feelings",
    after(
        "prophecy_activated",
        choose_house(from_now_on(once(as_long_as(THAT_HOUSE_IS_ACTIVE, after_choosing(None, fulfill(), OPPONENT))))),
        SELF,
    ),
)
card("wasteful-regret", as_long_as(~YOUR_TURN, after_discarding(OPPONENT, fulfill())))
