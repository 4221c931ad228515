from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("battlefield-evangelist", fight=make_token())
card("defender")
