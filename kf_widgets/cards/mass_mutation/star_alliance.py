from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("access-denied", cannot_reap(HOST))
card(
    "ambassador-liu",
    action=discard(one(HAND))
    >> if_you_do(
        when(exists(IT & (DIS | SHADOWS)), steal(1))
        >> when(exists(IT & (LOGOS | UNTAMED)), gain(2))
        >> when(exists(IT & (SANCTUM | SAURIAN)), capture(3))
    ),
)
card("ant1-10ny", at_end_of_your_turn(take_aember(1, SELF, to=OPPONENT)), play=capture(THEIR_AEMBER))
card("armory-officer-nel", enhance("draw"), after_entering(UPGRADES, draw(1)))
card("away-team", destroyed=put_in_archives(upgrades_on(SELF)))
card("blast-shielding", gets(HOST, armor=2), after_using(HOST, may(attach(SELF, one(neighbors_of(HOST))))))
card("commander-dhrxgar", after_attaching_to(SELF | NEIGHBORS, gain(1)))
card("crewman-jorg", enhance("capture"), action=when(~exists(NEIGHBORS & STAR_ALLIANCE), steal(1)))
_SORT_THE_TOP_THREE = look_at(top_of_deck(3)) >> return_to_hand(one(LOOKED_AT)) >> put_on_bottom(one(LOOKED_AT))
card("daemo-alien", fight=_SORT_THE_TOP_THREE, destroyed=steal(1))
card("detention-coil", cannot_fight(HOST))
card("dino-alien", play=may(exalt(SELF)) >> if_you_do(deal(3, one(CREATURES))), fight=_SORT_THE_TOP_THREE)
card("ensign-el-samra", enhance("draw", "draw", "draw"), action=reveal(one(HAND)) >> resolve_icons(IT))
card("hadron-collision", play=remove_counters("warded", one(CREATURES)) >> deal(3, IT, ignore_armor=True))
card("hapless-cadet", TAUNT, destroyed=lose(3, OPPONENT))
card("hayden-oswin", reap=gain(count(upgrades_on(SELF))))
card("hold-the-line", play=when(OVERWHELMED, draw(CREATURES_BEHIND)))
card(
    "jon-cargo",
    reap=discard(TOP_CARD) >> remember(THOSE) >> reveal(HAND) >> archive(HAND & sharing("house", REMEMBERED)),
)
card("kartanoo", reap=use(one(ARTIFACTS)))
card("lcdr-trigon", reap=discard(TOP_CARD) >> resolve_icons(THOSE))
card("lyco-alien", SKIRMISH, fight=_SORT_THE_TOP_THREE)
card("matter-maker", play_as_active(UPGRADES))
card("mutagenesis-researcher", enhance("aember", "capture", "damage", "draw"))
card(
    "new-frontiers",
    play=choose_house(reveal(top_of_deck(3)) >> archive(IT & OF_THAT_HOUSE) >> discard(IT - OF_THAT_HOUSE)),
)
card("observ-u-max", gets(HOST, fight_reap=capture(1)))
card("particle-sweep", play=choose(CREATURES, when(exists(IT & trait("mutant")), destroy(IT), deal(2, IT)), to="deal"))
card("sacro-alien", fight=_SORT_THE_TOP_THREE)
card("scout-pete", play_fight_reap=look_at(TOP_CARD) >> may(discard(IT)))
card("securi-droid", TAUNT, playable_as_upgrade(gets(HOST, TAUNT)))
card("stealthster", ELUSIVE, playable_as_upgrade(gets(HOST, ELUSIVE)))
card("subdue", play=deal(1, one(CREATURES)) >> stun(IT))
card("subject-kirby", play_fight_reap=this_turn(may_play_one(CREATURES - STAR_ALLIANCE)))
card("survey", enhance("draw"), play=look_at(top_of_deck(2)) >> discard(one(LOOKED_AT)))
card("techno-alien", fight=_SORT_THE_TOP_THREE, reap=discard(one(HAND)) >> if_you_do(draw(1)))
card("teleporter-chief-tink", ELUSIVE, action=swap(SELF, one(OTHER & FRIENDLY_CREATURES)) >> this_turn(may_use(IT)))
card("umbra-alien", ELUSIVE, fight=_SORT_THE_TOP_THREE)
card("z-force-agent-14", fight=gain(count(upgrades_on(SELF))))
card("z-particle-tracker", gets(HOST, fight=search_for(up_to(1, DECK & UPGRADES)) >> return_to_hand(IT)))
card("z-ray-blaster", gets(HOST, power=3, before_fight=deal(3, neighbors_of(FOE))))
card("z-wave-emitter", at_start_of_your_turn(ward(HOST)))
