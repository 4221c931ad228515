from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "atrocity",
    at_start_of_their_turn(
        discard(top_of_deck(1, OPPONENT)) >> for_each_house_of(THOSE, this_turn(must_choose(OPPONENT))) >> deal(1, SELF)
    ),
)
card("carrion-wyrm", reap=destroy(one(ENEMY_CREATURES)), scrap=put_on_deck(one(ENEMY_CREATURES)))
card("chasm-vespid", SKIRMISH, splash_attack(1), fate=archive(FRIENDLY_CREATURES - ON_FLANK))
card("coup-de-grace", play=destroy(CREATURES & DAMAGED), fate=deal(4, FRIENDLY_CREATURES))
card("cryptic-collapse", play=discard(HAND) >> capture(1, spread(THAT_MANY, ENEMY_CREATURES), own_side=True))
card("eddy-of-dis", play=shuffle_in(at_random(THEIR_HAND)), fate=as_player(OPPONENT, shuffle_in(DISCARD) >> draw(1)))
card(
    "embellish-imp", after_destruction(ENEMY_CREATURES, steal(1)), fate=destroy(one(most_powerful(FRIENDLY_CREATURES)))
)
card("grave-bounty", play=purge(one(DISCARD)) >> if_you_do(lose(2, OPPONENT)), fate=purge(top_of_discard(2)))
card("hamstrung", play=choose_player(discard(top_of_deck(1, THAT_PLAYER)) >> purge(THOSE & CREATURES)))
card("ifraneye", play=discard(HAND), reap=discard(at_random(THEIR_HAND, 2)))
card("oh-you-shouldnt-have", fate=gain(3, OPPONENT))
card(
    "parasitic-arachnoid",
    destroyed=capture(1, one(ENEMY_CREATURES), own_side=True),
    fate=capture(2, one(FRIENDLY_CREATURES), own_side=True),
)
card("pied-viper", ELUSIVE, after_reaping(ENEMY_CREATURES, when(OVERWHELMED, take_control(IT))))
card("poised-strike", after_readying(HOST, destroy(HOST)), fate=this_turn(skips("ready", YOU)))
card(
    "relativity-imp",
    as_long_as(times("forged") >= 2, cannot_forge(YOU)),
    after_forging(YOU, when(YOUR_TURN & IN_FORGE_STEP, forge(optional=True))),
)
card("remmys-horror", play=destroy(one(CREATURES) | one(ARTIFACTS)) >> purge(at_random(THEIR_HAND)))
card("skorpeon", enhance("dis"), reap=deal(2, spread(count(NEIGHBORS & DIS), ENEMY_CREATURES)))
card(
    "solo",
    as_long_as(~exists(OTHER & FRIENDLY_CREATURES), gets(SELF, power=20, fight=gain(3))),
    fate=destroy(CREATURES),
)
card(
    "soul-lock",
    constant("cannot_use", sharing("house", UNDER_IT & FACE_UP), OPPONENT),
    action=discard(UNDER_IT) >> put_face_up_under(one(ENEMY_CREATURES)),
)
card("strug", play_destroyed=lose(1, OPPONENT), fate=lose(2))
card(
    "traumatic-echo",
    play=purge(one(DISCARD)) >> with_type_of(THOSE, on_their_next_turn(cannot_play(OPPONENT, OF_THAT_TYPE))),
)
