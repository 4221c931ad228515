from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "fidgit",
    ELUSIVE,
    reap=discard(from_one_pile(their_archives=at_random(THEIR_ARCHIVES), their_deck=top_of_deck(1, OPPONENT)))
    >> play(THOSE & ACTIONS),
)
card(
    "keyforgery",
    before_forging(
        OPPONENT, choose_house(reveal(at_random(HAND)) >> when(exists(IT - OF_THAT_HOUSE), DESTROY_SELF >> stop_key()))
    ),
)
card("mug", play=take_aember(1, one(CREATURES)) >> deal(2, IT))
card(
    "hunter-or-hunted", play=either(ward(one(CREATURES)), move_counters("warded", one(CREATURES), one(CREATURES - IT)))
)
card("weasand", DEPLOY, ELUSIVE, destroyed_if(exists(SELF & ON_FLANK)), after_forging(EACH_PLAYER, gain(2)))
card(
    "gambling-den",
    at_start_of_each_turn(
        as_player(
            THAT_PLAYER, may(choose_house(reveal(TOP_CARD) >> when(exists(IT & OF_THAT_HOUSE), gain(2), lose(2))))
        )
    ),
)
card("symon", SKIRMISH, fight=put_on_deck(FOE & IN_PLAY))
card("no-safety-in-numbers", play=deal(3, CREATURES & of_house_with(3, CREATURES)))
