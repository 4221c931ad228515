from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "arcenomometer",
    enhance("logos", "logos"),
    action=on_their_next_turn(after_playing(ANY_CARD, lose(1, OPPONENT), by=OPPONENT)),
)
card("articulated-ren", hazardous(1), at_end_of_your_turn(may(exhaust(one(FRIENDLY_CREATURES))) >> if_you_do(draw(1))))
card("brillix-ponder", enhance("logos"), scrap=draw(1))
card("captain-nemo", fight=destroy(one(ARTIFACTS) | one(CREATURES)))
card("cmd-prompt", reap=this_turn(may_play_one(~LOGOS)))
card("connectome-transfer", play=put_in_archives(CREATURES & ON_FLANK))
card(
    "de-animator",
    ELUSIVE,
    becomes(with_counter("mineralize"), "artifact"),
    gets(with_counter("mineralize"), action=DESTROY_SELF),
    play_reap=put_counter("mineralize", one(CREATURES)),
)
card("de-doss", gets(HOST, cannot_play(OPPONENT, CREATURES & having(power_of(SELF) < POWER))))

_BOTH_ARCHIVES = pile("archives", EACH_PLAYER)
card("empyrean-charge", play=forge(6 - count(_BOTH_ARCHIVES)) >> discard(_BOTH_ARCHIVES))
card("ezra-paws", play_reap=reveal(THEIR_HAND) >> draw(1))
card("holo-camo", invulnerable(HOST & READY))
card("minervas-wings", cannot_fight(HOST), cannot_reap(HOST), gets(HOST, action=draw(2)))
card("nautilus", play_fight=ward(one(CREATURES)) >> draw(1))
card("placeholder", play=repeat_once(move_to_flank(one(CREATURES)) >> deal(2, IT), ~IT_IS_DESTROYED))
card("quantum-compass", omni=archive(TOP_CARD))
card("quantum-mouse", enhance("draw", "draw", "discard"), may_resolve_icon_as("discard", of="draw"))
card(
    "reallocation-accessory",
    gets(
        HOST, reap=archive(one(HAND)) >> choose_player(deal(1, spread(count(pile("archives", THAT_PLAYER)), CREATURES)))
    ),
)
card("rm-foler", reap=destroy(one(ENEMY_CREATURES)) >> if_you_do(draw(1)))
card("root-access", play=discard(bottom_of_deck(1, OPPONENT)) >> deal(2, ENEMY_CREATURES & sharing("house", THOSE)))
card("skippy-the-glorious", play_reap=archive(TOP_CARD), scrap=use(one(ENEMY & ARTIFACTS)) >> if_you_do(draw(1)))
card(
    "titan-sentry",
    constant("cannot_take_archives", players=EACH_PLAYER),
    play_reap=choose_player(put_in_archives(at_random(pile("hand", THAT_PLAYER)))),
)
card("void-shields", gets(HOST, at_end_of_your_turn(ward(SELF))))
card("weigh-the-anchor", play=stun(spread(CREATURES_BEHIND, ENEMY_CREATURES)))
card("wurm-tunnel", enhance("capture", "capture"), play=return_to_supply(1, one(CREATURES)) >> if_you_do(draw(2)))
