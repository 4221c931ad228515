from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("animator", action=choose(ARTIFACTS, then=this_turn(belongs_to(IT), becomes(IT, "creature", power=3))))
card("auto-encoder", after_discarding(YOU, archive(TOP_CARD)))
card("the-archivist", ARCHIVED_FACE_UP, OPENS_ARCHIVES)
card("even-ivan", action=when((THEIR_AEMBER % 2).equals(0), steal(1)))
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
card(
    "cyber-clone", play=purge(one(OTHER & CREATURES)) >> if_you_do(copying(THOSE, while_in_play(takes_its_body(SELF))))
)
card("fission-bloom", enhance("draw"), action=this_turn(once(icons_resolve_again())))
card("chronus", enhance("draw", "draw"), after_your_draw_icon(may(archive(one(HAND)))))
card(
    "ultra-gravitron",
    play=archive(top_of_deck(5)),
    fight_reap=discard(one(ARCHIVES)) >> if_you_do(purge(one(CREATURES)) >> resolve_icons(THOSE)),
)
