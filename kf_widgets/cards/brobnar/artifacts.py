from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("gauntlet-of-command", action=ready_and_fight(one(FRIENDLY_CREATURES)))
