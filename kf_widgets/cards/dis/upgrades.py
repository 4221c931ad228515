from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("collar-of-subordination", constant("controlled", HOST))
card("flame-wreathed", gets(HOST, hazardous(2), power=2))
card("soulkeeper", gets(HOST, destroyed=destroy(one(most_powerful(ENEMY_CREATURES)))))
