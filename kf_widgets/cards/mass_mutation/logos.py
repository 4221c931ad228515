from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "adaptoid",
    enhance("capture", "damage", "draw"),
    after_playing(
        WITH_ICONS,
        either(
            this_turn(gets(SELF, armor=2)), this_turn(gets(SELF, assault(2))), this_turn(gets(SELF, fight=steal(1)))
        ),
    ),
)
card("animator", action=choose(ARTIFACTS, then=this_turn(belongs_to(IT), becomes(IT, "creature", power=3))))
card("auto-encoder", after_discarding(YOU, archive(TOP_CARD)))
card(
    "auto-vac-5150",
    action=may(discard(one(ARCHIVES))) >> if_you_do(on_their_next_turn(keys_cost(3)), archive(one(HAND))),
)
card("bot-bookton", reap=play(TOP_CARD))
card("causal-loop", play=archive(one(HAND)) >> archive(SELF))
card("chronus", enhance("draw", "draw"), after_your_draw_icon(may(archive(one(HAND)))))
card(
    "cyber-clone", play=purge(one(OTHER & CREATURES)) >> if_you_do(copying(THOSE, while_in_play(takes_its_body(SELF))))
)

_DISCARD_TO_DRAW = discard(one(HAND)) >> if_you_do(draw(1))
card("daemo-bot", reap=_DISCARD_TO_DRAW, destroyed=steal(1))
card("diametric-charge", play=deal(1, one(CREATURES), splash=2))
card("dino-bot", play=may(exalt(SELF)) >> if_you_do(deal(3, one(CREATURES))), reap=_DISCARD_TO_DRAW)
card("eclectic-inquiry", play=archive(top_of_deck(2)))
card("even-ivan", action=when((THEIR_AEMBER % 2).equals(0), steal(1)))
card("fission-bloom", enhance("draw"), action=this_turn(once(icons_resolve_again())))
card("forge-compiler", after_forging(OPPONENT, DESTROY_SELF >> ward(FRIENDLY_CREATURES)))
card("infomorph", enhance("draw", "draw"))
card("krrrzzzaaap", play=destroy(CREATURES - trait("mutant")) >> gain_chains(1))
card("lethologica", play=discard_until(LOGOS) >> return_to_hand(IT))
card("library-card", action=purge(SELF) >> if_you_do(this_turn(after_playing(ANY_CARD, draw(1)))))
card("lyco-bot", SKIRMISH, reap=_DISCARD_TO_DRAW)
card("mind-over-matter", play=put_in_archives(CREATURES))
card("munchling", SKIRMISH, fight=may(discard(one((HAND | ARCHIVES) & LOGOS))) >> if_you_do(gain(1)))
card("mutagenic-serum", omni=DESTROY_SELF >> this_turn(may_use(FRIENDLY_CREATURES & trait("mutant"))))
card(
    "novu-dynamo",
    at_start_of_your_turn(may(discard(one((HAND | ARCHIVES) & LOGOS))) >> if_you_do(gain(1), DESTROY_SELF)),
)
card("odd-clawde", action=when((THEIR_AEMBER % 2).equals(1), steal(1)))
card("opposition-research", enhance("damage"), play=on_their_next_turn(cannot_reap(ENEMY_CREATURES)))
card("professor-terato", gets(CREATURES & trait("mutant"), reap=draw(1)))
card("q-mechs", play=draw(1), destroyed=archive(SELF))
card("sacro-bot", reap=_DISCARD_TO_DRAW)
card("the-archivist", ARCHIVED_FACE_UP, OPENS_ARCHIVES)
card("titan-engineer", as_long_as(exists(SELF - ON_FLANK), keys_cost(1)))
card(
    "ultra-gravitron",
    play=archive(top_of_deck(5)),
    fight_reap=discard(one(ARCHIVES)) >> if_you_do(purge(one(CREATURES)) >> resolve_icons(THOSE)),
)
card("umbra-bot", ELUSIVE, reap=_DISCARD_TO_DRAW)
card(
    "xeno-bot",
    fight=look_at(top_of_deck(3)) >> return_to_hand(one(LOOKED_AT)) >> put_on_bottom(one(LOOKED_AT)),
    reap=_DISCARD_TO_DRAW,
)
