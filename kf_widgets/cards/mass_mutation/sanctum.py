from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("aemberheart", action=exalt(one(FRIENDLY_CREATURES)) >> ward(IT) >> fully_heal(IT))
card("angry-mob", before_fight=may(discard_until(named("angry-mob")) >> return_to_hand(IT)))
card("ardent-hero", TAUNT, immune_to(CREATURES & trait("mutant") | CREATURES & having(POWER >= 5)))
card("baldric-the-bold", before_fight=when(exists(FOE & most_powerful(ENEMY_CREATURES)), gain(2)))
card("berinon", after_entering(CREATURES & trait("mutant"), enrage(SELF)), reap=capture(2))
card(
    "book-of-malefaction",
    after_stealing(OPPONENT, put_counter("warrant", SELF, THAT_MANY)),
    omni=remove_counters("warrant", SELF, 1) >> if_you_do(purge(one(CREATURES))),
)
card("bring-low", enhance("capture"), play=capture(1, spread(THEIR_AEMBER - 5, FRIENDLY_CREATURES)))
card("bull-wark", assault(2), gets(NEIGHBORS, assault(2)))
card(
    "burning-glare", enhance("damage"), play=either(stun(one(ENEMY_CREATURES)), stun(ENEMY_CREATURES & trait("mutant")))
)
card("call-to-action", play=ready(FRIENDLY_CREATURES & trait("knight")))
card("commandeer", play=this_turn(after_playing(OTHER, capture(1, one(FRIENDLY_CREATURES)))))
card("daemo-knight", destroyed=steal(1))
card("dino-knight", play=may(exalt(SELF)) >> if_you_do(deal(3, one(CREATURES))))
card("fangs-of-gizelhart", play=purge(one(most_powerful(CREATURES))))
card(
    "font-of-the-eye",
    omni=when(times("destroyed", OPPONENT, type="creature") >= 1, capture(1, one(FRIENDLY_CREATURES))),
)
card("general-xalvador", enhance("capture", "capture"))
card("gizelharts-standard", gets(FRIENDLY_CREATURES & HOLDING_AEMBER, armor=1), play=exalt(one(FRIENDLY_CREATURES)))
card("gizelharts-wrath", play=destroy(CREATURES & trait("mutant")))
card("gizelharts-zealot", ENTERS_READY, enters_with("enraged"))
card("lady-loreena", TAUNT, constant("taunts_further", SELF))
card("lieutenant-gorvenal", after_fighting(FRIENDLY_CREATURES, capture(1)))
card("lyco-knight", SKIRMISH)
card(
    "mad-prophet-gizelhart",
    gets(SELF & IN_THE_CENTER, action=fully_heal(CREATURES - trait("mutant")) >> gain(count(THOSE))),
)
card("master-of-the-grey", cannot_resolve_icons(OPPONENT))
card("purifier-of-souls", loses_abilities(ANY_CARD, "destroyed"))
card(
    "purify",
    play=purge(one(CREATURES & trait("mutant")))
    >> if_you_do(discard_until(CREATURES - trait("mutant"), ITS_CONTROLLER) >> put_into_play(IT, for_owner=True)),
)
card("scrivener-favian", enhance("capture", "capture"), may_replace_icon(steal(1), of="capture"))
card("seeker-of-truth", fight=may(fight_with(one(FRIENDLY_CREATURES - SANCTUM))))
card("squire-alys", play=capture(2))
card("techno-knight", reap=discard(one(HAND)) >> if_you_do(draw(1)))
card("umbra-knight", ELUSIVE)
card("xeno-knight", fight=look_at(top_of_deck(3)) >> return_to_hand(one(LOOKED_AT)) >> put_on_bottom(one(LOOKED_AT)))
