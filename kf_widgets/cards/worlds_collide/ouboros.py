from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("nizak-the-forgotten", gets(SELF & FIGHTING, INVULNERABILITY), destroys_foe=return_to_hand(FOE))
card("timequake", play=shuffle_in(FRIENDLY & UPGRADES_IN_PLAY | FRIENDLY) >> draw(count(THOSE & OWNED)))
