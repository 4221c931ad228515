from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("beasts-bane", play=destroy(one(CREATURES & trait("beast"))))
_PURGE_ONE_OF_FIVE = choose_player(reveal(top_of_deck(5, THAT_PLAYER)) >> purge(one(IT)) >> shuffle_deck(THAT_PLAYER))
card("borr-nit", reap=_PURGE_ONE_OF_FIVE)
card("borr-nits-touch", play=_PURGE_ONE_OF_FIVE)
card("buzzle", SKIRMISH, play_fight=may(purge(one(NEIGHBORS))) >> if_you_do(ready(SELF)))
card("demons-bane", play=destroy(one(CREATURES & trait("demon"))))
card("dendrix", fight=discard(at_random(THEIR_HAND)))
card("dexus", after_playing(ENEMY_CREATURES & ON_RIGHT_FLANK, lose(1, OPPONENT), by=OPPONENT))
card("dinosaurs-bane", play=destroy(one(CREATURES & trait("dinosaur"))))
card("draining-touch", play=destroy(one(CREATURES - HOLDING_AEMBER)))
card(
    "ee-on-the-fringes",
    ELUSIVE,
    as_long_as(YOUR_TURN, after_you_discard(DIS, may(purge(one(EITHER_DISCARD & DIS))) >> if_you_do(steal(1)))),
)
card("etaromme", reap=destroy(one(CREATURES & of_house_with(most_alike("house", CREATURES), CREATURES))))
card("festering-touch", play=deal(DAMAGE_ON.at_most(1) * 2 + 1, up_to(2, CREATURES)))
card("giants-bane", play=destroy(one(CREATURES & trait("giant"))))
card("gleeful-mayhem", play=deal(5, one_of_each("house", CREATURES)))
card(
    "greater-oxtet", TAUNT, after("ready_step_ends", purge(one(HAND)) >> if_you_do(add_power_counters(2, SELF)), by=YOU)
)
card("harbinger-of-doom", destroyed=destroy(CREATURES))
card(
    "harvest-time",
    play=name_trait(purge(IN_PLAY & WITH_THAT_TRAIT) >> as_player(EACH_PLAYER, gain(count(THOSE & FRIENDLY)))),
)
card("humans-bane", play=destroy(one(CREATURES & trait("human"))))
card("impspector", destroyed=purge(at_random(THEIR_HAND)))
card(
    "infurnace",
    play=choose_player(purge(up_to(2, pile("discard", THAT_PLAYER))) >> lose(icons_on(THOSE, "aember"), OPPONENT)),
)
card("lesser-oxtet", ELUSIVE, play=purge(HAND), reap=on_their_next_turn(keys_cost(3)))
card("lilithal", fight_reap=capture(1))
card(
    "lord-invidius",
    ELUSIVE,
    gets(
        SELF & IN_THE_CENTER,
        reap=take_control(one(ENEMY_CREATURES & ON_FLANK))
        >> exhaust(IT)
        >> while_it_is(FRIENDLY, belongs_to(IT, "dis")),
    ),
)
card(
    "malison",
    fight=may(move_anywhere(one(ENEMY_CREATURES)))
    >> if_you_do(when(exists(IT & ON_FLANK), capture(1, IT, own_side=True))),
)
card("noname", gets(SELF, power=count(ALL_PURGED)), play_fight_reap=purge(one(EITHER_DISCARD)))
card(
    "obsidian-forge",
    action=destroy(any_number(FRIENDLY_CREATURES)) >> forge(6 - THAT_MANY, optional=True) >> if_you_do(DESTROY_SELF),
)
card("rotgrub", play=lose(1, OPPONENT), reap=archive(SELF))
card("scientists-bane", play=destroy(one(CREATURES & trait("scientist"))))
card("sinestra", after_playing(ENEMY_CREATURES & ON_LEFT_FLANK, lose(1, OPPONENT), by=OPPONENT))
card("snag", fight=for_each_house_of(FOE, on_their_next_turn(must_choose(OPPONENT))))
card(
    "snaglet",
    ELUSIVE,
    action=choose_house(on_their_next_turn(as_long_as(THAT_HOUSE_IS_ACTIVE, after_choosing(None, steal(2), OPPONENT)))),
)
card(
    "snags-mirror",
    after_choosing(None, with_active_house(as_player(THAT_PLAYER, on_their_next_turn(cannot_choose_it(OPPONENT))))),
)
card("soul-fiddle", action=enrage(one(CREATURES)))
card("the-evil-eye", play=on_their_next_turn(keys_cost(3)))
card("thieves-bane", play=destroy(one(CREATURES & trait("thief"))))
