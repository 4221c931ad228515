from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("bad-omen", as_long_as(THEIR_AEMBER.equals(6), after("turn_ends", fulfill(), by=OPPONENT)))
card("go-forth-and-conquer", as_long_as(~YOUR_TURN, after_fighting(ENEMY_CREATURES, fulfill())))
card("look-how-far-youve-come", as_long_as(~YOUR_TURN, after_playing(CREATURES, fulfill(), by=OPPONENT)))
card("overreach", as_long_as(~YOUR_TURN, after_reaping(ENEMY_CREATURES, fulfill())))
card("the-early-bird", as_long_as(THEY_HAVE_MORE, after("turn_ends", fulfill(), by=OPPONENT)))
card("the-second-mouse", as_long_as(YOU_HAVE_MORE, after("turn_ends", fulfill(), by=OPPONENT)))
card("wounds-into-wisdom", as_long_as(~YOUR_TURN, after("creature_damaged", fulfill(), FRIENDLY_CREATURES)))
