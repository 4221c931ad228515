from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("the-amasser", after("card_drawn", make_token(at="right"), by=OPPONENT))
