from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("biomatrix-backup", gets(HOST, destroyed=archive(SELF)))
card(
    "brain-stem-antenna",
    gets(HOST, after_playing(CREATURES & MARS, ready(SELF) >> this_turn(belongs_to(SELF, "mars")))),
)
card("containment-field", after_using(HOST, destroy(IT)))
card("jammer-pack", gets(HOST, keys_cost(2, OPPONENT)))
card("killzord-mk-9001", gets(HOST, SKIRMISH, power=2, armor=2, fight=gain_chains(1)))
card("red-planet-ray-gun", gets(HOST, reap=deal(count(CREATURES & MARS), one(CREATURES))))
