from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "the-red-baron",
    as_long_as(has_key("red"), gets(SELF, reap=steal(1))),
    as_long_as(has_key("red", OPPONENT), gets(SELF, ELUSIVE)),
)
