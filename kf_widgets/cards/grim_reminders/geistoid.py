from kf_widgets.cards.library import card
from kf_widgets.engine.abilities import ConstantAbility
from kf_widgets.engine.terms import Effect
from kf_widgets.engine.vocabulary import *

card("a-strong-feeling", play=ready(FRIENDLY_CREATURES & HOLDING_AEMBER) >> return_to_supply(1, FRIENDLY_CREATURES))
card("aelbia-stray", enters_ready_if(HAUNTED), reap=capture(1))
_YOUR_CLOCKS = FRIENDLY_CREATURES & trait("clock")


def _strikes_at(hour: int, chime: Effect) -> ConstantAbility:
    return at_end_of_your_turn(put_counter("time", _YOUR_CLOCKS) >> when(own_counters("time") >= hour, chime))


card("ancestral-timekeeper", _strikes_at(12, purge(SELF) >> if_you_do(take_another_turn())))
card(
    "animating-force",
    attaches_to(ARTIFACTS),
    play=choose(host_of(SELF), then=take_control(IT) >> animate(becomes(IT, "creature", VERSATILE, power=4))),
    scrap=gain(1),
)
card("be-our-geist", play=play(one(pile("discard", HAUNTED_PLAYERS) & CREATURES)))
card("boiler", destroyed=deal(6, ENEMY_CREATURES & ON_FLANK), scrap=deal(1, ENEMY_CREATURES))
card("boo", play=choose_player(discard(top_of_deck(10, THAT_PLAYER))))
card("call-of-need", play=search_for(up_to(1, DECK), shown=False) >> discard(IT))
card("chronometer", _strikes_at(6, DESTROY_SELF >> if_you_do(purge(one(EITHER_DISCARD)))))
card(
    "cursed-tomb",
    enhance("capture", "capture", "discard"),
    gets(CREATURES - HOLDING_AEMBER, destroyed=purge(SELF)),
    as_long_as(~exists(CREATURES), constant("purged_at_once", SELF)),
)
card(
    "dark-memento",
    at_start_of_your_turn(when(~HAUNTED, repeat_while(discard(TOP_CARD), ~HAUNTED))),
    scrap=repeat_while(choose_player(discard(top_of_deck(1, THAT_PLAYER))), ~true_of(THAT_PLAYER, HAUNTED)),
)
card("darklamp", gets(FRIENDLY_CREATURES & HOLDING_AEMBER, ELUSIVE), play=capture(1))
card(
    "dimo-elderghast",
    enhance("capture", "capture"),
    gets(FRIENDLY_CREATURES & HOLDING_AEMBER, destroyed=when(HAUNTED, gain(sum_of(AEMBER_ON, SELF)))),
)
card("echofly", action=return_to_hand(one(DISCARD & ACTIONS)), scrap=archive(topmost(ACTIONS)))
card(
    "empathic-malice",
    enhance("capture", "capture"),
    play=capture(3, one(FRIENDLY_CREATURES)) >> when(HAUNTED, put_on_bottom(SELF)),
)
card(
    "energy-vampirism",
    play=capture(1, one(CREATURES), own_side=True) >> deal(1, spread(sum_of(AEMBER_ON, IT), CREATURES)),
)
card("future-is-past", play=as_player(EACH_PLAYER, swap_deck_and_discard() >> shuffle_deck()))
card(
    "hallowed-eve-festival",
    play=discard(top_of_deck(5)) >> capture(1, spread(count(THOSE & GEISTOID), FRIENDLY_CREATURES)),
)
card("harvest-skimmer", reap=discard(TOP_CARD) >> when(exists(THOSE & CREATURES), gain(1)))
card("haunted-house", at_start_of_your_turn(when(~HAUNTED, discard(TOP_CARD))), omni=when(HAUNTED, gain(1)))
card("in-here-somewhere", play=when(HAUNTED, archive(several(2, DISCARD)), discard(top_of_deck(5))))
card("infiltrator", SKIRMISH, TREACHERY, VERSATILE, at_end_of_your_turn(destroy(NEIGHBORS)))
card("island-of-misfit-toys", action=return_to_hand(DISCARD & GEISTOID) >> purge(SELF))
card("junk-restoration", enhance("discard", "discard"), play=discard(top_of_deck(3)) >> may(return_to_hand(one(THOSE))))
card(
    "junkyard-cemetery",
    as_long_as(count(PURGED | DISCARD) >= 10, constant("haunted", players=YOU)),
    action=purge(one(DISCARD)),
)
card(
    "kaspara",
    gets(SELF, power=YOUR_AEMBER + THEIR_AEMBER),
    gets(FRIENDLY_CREATURES & GEISTOID, play_destroyed=gain(1, EACH_PLAYER)),
)
card("memette", play_destroyed=archive(top_of_discard()))
card(
    "mender",
    play_reap=purge(one(EITHER_DISCARD)) >> fully_heal(CREATURES & trait("robot")) >> ward(CREATURES & trait("robot")),
)
card(
    "miss-chievous",
    after_entering(FRIENDLY_CREATURES & GEISTOID, discard(top_of_deck(2, EACH_PLAYER))),
    reap=play(topmost(CREATURES)),
)
card("phantasmal-visit", play=stun(one(CREATURES)) >> exhaust(IT) >> when(HAUNTED, archive(SELF)))
card("plow-sword", action=put_on_bottom(one(EITHER_DISCARD & CREATURES)) >> if_you_do(deal(3, one(CREATURES))))
card(
    "poltergeistoids",
    once_attached(belongs_to(host_of(SELF), "geistoid")),
    play=purge(one(EITHER_DISCARD)) >> if_you_do(play(one(PURGED & (CREATURES | ARTIFACTS))) >> attach(SELF, THOSE)),
)
card("precocious-fragment", reap=when(HAUNTED, gain(1), discard(TOP_CARD)))
card("protective-playmate", TAUNT, as_long_as(HAUNTED, gets(SELF, power=6)), as_long_as(~HAUNTED, gets(SELF, ELUSIVE)))
card("purse-a-phone", keys_cost(-2), destroyed=return_to_hand(one(DISCARD & named("shadys"))))
card(
    "reaver",
    enhance("capture", "discard", "discard"),
    reap=take_aember(1, one(FRIENDLY_CREATURES)) >> if_you_do(discard(one(HAND))),
)
card("replicative-growth", play=this_turn(gets(FRIENDLY_CREATURES, reap=take_aember(1, SELF))))
card("return-to-rubble", play=shuffle_in(top_of_discard(10)) >> if_you_do(destroy(CREATURES)))
card(
    "scooboo",
    from_discard(
        as_long_as(
            YOUR_TURN, instead_of("drawing_a_card", discard(top_of_deck(3)) >> return_to_hand(SELF), players=YOU)
        )
    ),
)
card("shadys", action=play(one(DISCARD & CREATURES)) >> when(exists(THOSE & named("purse-a-phone")), DESTROY_SELF))
card(
    "singing-scythe",
    from_discard(
        as_long_as(HAUNTED, constant("move_from_discard", value=return_to_hand(SELF))),
        as_long_as(HAUNTED, at_start_of_your_turn(may(return_to_hand(SELF)))),
    ),
    gets(HOST, reap=when(HAUNTED, purge(one(EITHER_DISCARD)))),
)
card("snippy", SKIRMISH, play=deal(2, one(CREATURES)), scrap=destroy(one(ENEMY_CREATURES & ON_FLANK)))
card("soul-vial", gets(FRIENDLY_CREATURES & HOLDING_AEMBER, destroyed=archive(SELF)))
_SPECTERS = CREATURES & trait("specter")
card("soultender", play_reap=return_to_supply(AEMBER_ON, _SPECTERS) >> fully_heal(_SPECTERS) >> ward(_SPECTERS))
_MACHINES = ARTIFACTS | CREATURES & (trait("cyborg") | trait("robot"))
# The card that a token creature was, or both halves of a gigantic one.
_THEIR_CARDS = found_by("their_cards", lambda context: pieces_of(context, context.done_to))
card(
    "spontaneous-awakening",
    once_attached(belongs_to(host_of(SELF), "geistoid")),
    play=when(
        THEY_ARE_HAUNTED,
        destroy(one(ENEMY & _MACHINES)) >> if_you_do(play(_THEIR_CARDS & EITHER_DISCARD) >> attach(SELF, THOSE)),
    ),
)
card(
    "synchronizer",
    gets(_YOUR_CLOCKS, destroyed=move_counters("time", SELF, ORIGIN, half(own_counters("time"), up=True))),
    omni=move_counters("time", SELF, one(_YOUR_CLOCKS)),
)
card("tangler", reap=stun(one(CREATURES)) >> stun(neighbors_of(IT)), scrap=stun(one(CREATURES)))
card("thoughtcatcher", enhance("capture", "capture"), gets(FRIENDLY_CREATURES & HOLDING_AEMBER, destroyed=draw(1)))
card("tick-tock", _strikes_at(3, DESTROY_SELF >> if_you_do(archive(up_to(3, HAND | DISCARD)))))
card("touchstone", reap=when(HAUNTED, draw(2), discard(top_of_deck(2))))
card("tribute-collector", TAUNT, play_fight=capture(1, one(FRIENDLY_CREATURES)))
card(
    "varad-the-indulgent",
    gets(SELF, power=AEMBER_ON),
    after_fighting(OTHER & FRIENDLY_CREATURES & GEISTOID, capture(1)),
)
card("veil-of-ectoplasm", play=capture(1, spread(count(DISCARD & GEISTOID), FRIENDLY_CREATURES)))
card("webstur", TAUNT, fight=repeat(sum_of(DAMAGE_ON, SELF), may(discard(top_of_deck(1, EACH_PLAYER)))))
card("well-of-memory", play=purge(any_number(HAND)) >> return_to_hand(several(THAT_MANY, DISCARD)), action=DESTROY_SELF)
card("winds-of-death", play=archive(EITHER_DISCARD & CREATURES) >> destroy(CREATURES))
