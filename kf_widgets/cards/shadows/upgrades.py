from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("bonerot-venom", after_using(HOST, deal(2, IT)))
card("duskrunner", gets(HOST, reap=steal(1)))
card("ring-of-invisibility", gets(HOST, ELUSIVE, SKIRMISH))
card("silent-dagger", gets(HOST, reap=deal(4, one(CREATURES & ON_FLANK))))
