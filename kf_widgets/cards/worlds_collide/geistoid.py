from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("the-grim-reaper", enters_ready_if(HAUNTED), reap=purge(one(ENEMY_CREATURES) | one(FRIENDLY_CREATURES)))
