from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("berinon", after_entering(CREATURES & trait("mutant"), enrage(SELF)), reap=capture(2))
card(
    "purify",
    play=purge(one(CREATURES & trait("mutant")))
    >> if_you_do(discard_until(CREATURES - trait("mutant"), ITS_CONTROLLER) >> put_into_play(IT, for_owner=True)),
)
card("bring-low", enhance("capture"), play=capture(1, spread(THEIR_AEMBER - 5, FRIENDLY_CREATURES)))
card("ardent-hero", TAUNT, immune_to(CREATURES & trait("mutant") | CREATURES & having(POWER >= 5)))
card("lady-loreena", TAUNT, constant("taunts_further", SELF))
card("purifier-of-souls", loses_abilities(ANY_CARD, "destroyed"))
card("scrivener-favian", enhance("capture", "capture"), may_replace_icon(steal(1), of="capture"))
card("master-of-the-grey", cannot_resolve_icons(OPPONENT))
