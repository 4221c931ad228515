from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("harlock", SKIRMISH, fight=when(exists(FOE & JUST_DESTROYED), make_token()))
card("whimsical-conjuror", enhance("aember", "aember"), may_replace_icon(make_token(), of="aember"))
