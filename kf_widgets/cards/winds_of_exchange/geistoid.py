from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("curse-of-forgetfulness", TREACHERY, at_end_of_your_turn(purge(top_of_discard())))
card("ecto-charge", play=forge(20 - count(DISCARD), at_least=6) >> if_you_do(purge(SELF)))
