from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("cauldron", omni=put_face_up_under(TOP_CARD) >> when(count(UNDER_IT) >= 3, play(UNDER_IT)))
card("sabira-the-medium", after("discard_shuffled_in", gain(3), by=YOU))
card("the-circle-of-life", play=gain(2, HAUNTED_PLAYERS))
