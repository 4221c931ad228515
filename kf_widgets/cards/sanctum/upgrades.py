from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("protect-the-weak", gets(HOST, TAUNT, armor=1))
