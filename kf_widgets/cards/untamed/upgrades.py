from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("way-of-the-porcupine", gets(HOST, hazardous(3)))
