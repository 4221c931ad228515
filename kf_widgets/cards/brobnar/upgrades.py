from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("blood-of-titans", gets(HOST, power=5))
card(
    "cybergiant-rig",
    gets(HOST, at_end_of_your_turn(add_power_counters(-1, SELF))),
    play=fully_heal(HOST) >> add_power_counters(THAT_MANY, HOST),
)
card("phoenix-heart", gets(HOST, destroyed=return_to_hand(SELF) >> deal(3, CREATURES)))
card("yo-mama-mastery", gets(HOST, TAUNT), play=fully_heal(HOST))
