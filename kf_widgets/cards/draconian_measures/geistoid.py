from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("apoptosis", play=purge(one(DISCARD)) >> if_you_do(capture(2, one(FRIENDLY_CREATURES))))
card("dammater", play=draw(3) >> discard(several(2, HAND)) >> archive(one(HAND)))
card(
    "fading-apparition",
    ENTRENCH,
    as_long_as(IS_EXHAUSTED, constant("reaps_from", players=YOU, value=FRIENDLY_CREATURES)),
)
card("ghost-town", action=when(HAUNTED, archive(one(HAND)), discard(one(HAND))))
card("gigantor", fight_reap=choose_player(purge(up_to(3, pile("discard", THAT_PLAYER))) >> draw(THAT_MANY)))
card(
    "hammer-smythe",
    reap=deal(2, one(CREATURES)) >> when(IT_IS_DESTROYED, add_power_counters(2, one(FRIENDLY_CREATURES))),
)
card("haunting-measures", play=discard(top_of_deck(6)) >> may(return_to_hand(one(THOSE - GEISTOID))))
card("holographic-banshee", enhance("geistoid", "geistoid"), gets(FRIENDLY_CREATURES & GEISTOID, VERSATILE))
card("janky-jimmy", fight=when(OVERWHELMED, capture(1, one(ENEMY_CREATURES), own_side=True), capture(1)))
card(
    "ol-switcheroo",
    enhance("capture", "capture"),
    play=capture(1, one(FRIENDLY_CREATURES)) >> take_control(IT, OPPONENT),
)
card("out-of-ideas", play=shuffle_in(SELF | top_of_discard()))
card("paranormal-palisade", ENTRENCH, gets(SELF & EXHAUSTED, TAUNT, armor=4))
card("phantasm-cloak", gets(HOST, reap=when(HAUNTED, gain(2))))
card(
    "recyclops",
    enhance("discard", "power", "power"),
    reap=discard(one(HAND)) >> if_you_do(add_power_counters(2, one(CREATURES))),
)
card("reduce-reuse", play=when(HAUNTED, deal(5, one(CREATURES)), return_to_hand(one(CREATURES))))
card("spikey-goeff", TAUNT, as_long_as(OVERWHELMED, gets(SELF, hazardous(2))), scrap=deal(2, one(CREATURES)))
card("techno-shade", fight_reap=shuffle_in(at_random(THEIR_HAND)))
card(
    "trash-heap",
    play=destroy(CREATURES) >> as_player(EACH_PLAYER, reveal(HAND) >> discard(HAND & CREATURES)) >> refill(EACH_PLAYER),
)
card(
    "varghasts-vengeance",
    omni=name_card(until_your_next_turn(cannot_play(EACH_PLAYER, WITH_THAT_NAME), cannot_use(WITH_THAT_NAME)))
    >> gain_chains(2),
    scrap=purge(one(THEIR_DISCARD)) >> as_player(OPPONENT, shuffle_in(DISCARD)),
)
card("wraith-construct", at_start_of_your_turn(discard(one(HAND))))
