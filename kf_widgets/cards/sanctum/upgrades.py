from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

_THE_CLOAK = found_by("the_upgrade", lambda context: (context.source.origin,))

card("armageddon-cloak", gets(HOST, hazardous(2), instead_of_destruction=fully_heal(SELF) >> destroy(_THE_CLOAK)))
card("mantle-of-the-zealot", gets(HOST, VERSATILE))
card("protect-the-weak", gets(HOST, TAUNT, armor=1))
card("seraphic-armor", gets(HOST, armor=1), play=fully_heal(HOST))
card("shoulder-armor", gets(HOST & ON_FLANK, power=2, armor=2))
