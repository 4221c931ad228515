from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("sidekick", play=make_tokens_of(one(HAND)))
