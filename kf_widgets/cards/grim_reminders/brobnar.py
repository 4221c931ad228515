from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("ornar-skullface", assault(3), scrap=deal(3, one(CREATURES)))
card("plummet", play=discard(HAND) >> deal(THAT_MANY, CREATURES))
card(
    "beanstalk",
    enter_ready(CREATURES & trait("giant")),
    action=search_for(up_to(1, (DECK | DISCARD) & CREATURES & trait("giant"))) >> return_to_hand(IT),
)
card("blunderbore", fight=when(HAUNTED, lose(2, OPPONENT), lose(1, OPPONENT)))
