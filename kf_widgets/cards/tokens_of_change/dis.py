from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("beyond-all-darkness", play=this_turn(after_destruction(CREATURES, make_token())))
card("catena-fiend", fight=steal(1) >> deal(3, one(FRIENDLY_CREATURES)))
card(
    "codex-of-true-names",
    action=DESTROY_SELF
    >> if_you_do(
        return_to_hand(FRIENDLY_CREATURES & named("catena-fiend"))
        >> repeat(THAT_MANY, return_to_hand(one(ENEMY_CREATURES)))
    ),
)
card("facet", destroyed=when(YOUR_TURN, gain(1)))
card("gate-warden", as_long_as(exists(FRIENDLY & TOKEN_CREATURES), cannot_reap(ENEMY_CREATURES)), play=make_token())
card("havoc", enhance("damage", "damage", "discard"), play=make_token())
card("levy-of-souls", action=make_token() >> on_their_next_turn(keys_cost(count(FRIENDLY & TOKEN_CREATURES))))
card("snare", destroyed=when(YOUR_TURN, lose(1, OPPONENT)))
card("the-amasser", after_drawing(OPPONENT, make_token(at="right")))
card("the-forsaken", after_discarding(OPPONENT, make_token(at="left")))
card("thrall", destroyed=discard(at_random(THEIR_HAND)))
card("unbinding", play=make_token() >> when(times("destroyed", type="creature") >= 1, archive(SELF)))
