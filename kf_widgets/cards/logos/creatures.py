from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("brain-eater", destroys_foe=draw(1))
card("hexpion", destroyed=archive(SELF) >> archive(TOP_CARD))
card("professor-sutterkin", reap=draw(count(FRIENDLY_CREATURES & LOGOS)))
card("research-smoko", destroyed=archive(TOP_CARD))
card("titan-mechanic", as_long_as(exists(SELF & ON_FLANK), keys_cost(-1)))
