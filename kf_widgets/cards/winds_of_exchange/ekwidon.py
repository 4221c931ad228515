from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("prospector", destroyed=draw(1))
card("gezdrutyo-the-arcane", action=steal(2) >> flip_face_down(SELF))
