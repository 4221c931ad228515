from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "dark-memento",
    at_start_of_your_turn(when(~HAUNTED, repeat_while(discard(TOP_CARD), ~HAUNTED))),
    scrap=repeat_while(choose_player(discard(top_of_deck(1, THAT_PLAYER))), ~true_of(THAT_PLAYER, HAUNTED)),
)
card("echofly", action=return_to_hand(one(DISCARD & ACTIONS)), scrap=archive(topmost(ACTIONS)))
card("future-is-past", play=as_player(EACH_PLAYER, swap_deck_and_discard() >> shuffle_deck()))
card(
    "junkyard-cemetery",
    as_long_as(count(PURGED | DISCARD) >= 10, constant("haunted", players=YOU)),
    action=purge(one(DISCARD)),
)
card("protective-playmate", TAUNT, as_long_as(HAUNTED, gets(SELF, power=6)), as_long_as(~HAUNTED, gets(SELF, ELUSIVE)))
card("return-to-rubble", play=shuffle_in(top_of_discard(10)) >> if_you_do(destroy(CREATURES)))
card(
    "scooboo",
    from_discard(
        as_long_as(
            YOUR_TURN, instead_of("drawing_a_card", discard(top_of_deck(3)) >> return_to_hand(SELF), players=YOU)
        )
    ),
)
card(
    "singing-scythe",
    from_discard(as_long_as(HAUNTED, constant("move_from_discard", value=return_to_hand(SELF)))),
    gets(HOST, reap=when(HAUNTED, purge(one(EITHER_DISCARD)))),
)
card("call-of-need", play=search_for(up_to(1, DECK), shown=False) >> discard(IT))
card(
    "animating-force",
    attaches_to(ARTIFACTS),
    play=choose(host_of(SELF), then=take_control(IT) >> animate(becomes(IT, "creature", VERSATILE, power=4))),
    scrap=gain(1),
)
card(
    "poltergeistoids",
    once_attached(belongs_to(host_of(SELF), "geistoid")),
    play=purge(one(EITHER_DISCARD)) >> if_you_do(play(one(PURGED & (CREATURES | ARTIFACTS))) >> attach(SELF, THOSE)),
)
card("harvest-skimmer", reap=discard(TOP_CARD) >> when(exists(THOSE & CREATURES), gain(1)))
card(
    "miss-chievous",
    after_entering(FRIENDLY_CREATURES & GEISTOID, discard(top_of_deck(2, EACH_PLAYER))),
    reap=play(topmost(CREATURES)),
)
